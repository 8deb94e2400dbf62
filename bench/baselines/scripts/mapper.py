"""For Memory: it maps what it has seen, by its exact pose, and takes the shortest way."""

from typing import Any

import numpy as np

import hullcast

from .script import FULL_TURN, Array, Observation, Script, actions_of, column
from .seeker import BORDER, HORIZON, SETTINGS, SLOPES, hue_of

UNSEEN, FLOOR, SOLID = range(3)
NEIGHBOURS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])
ALONG_A_RAY = np.linspace(0, 0.95, 16)[:, None, None]


class Mapper:
    def __init__(self, env: Any, seeds: range, _: None) -> None:
        self._env, self._worlds = env, np.arange(len(seeds))
        side = env.batch.settings.size
        self._cells = np.full((len(seeds), side, side), SOLID, np.int8)  # by world, x and y
        self._cells[:, 1:-1, 1:-1] = UNSEEN
        self._balls = np.zeros((len(seeds), 8, 2), int)  # by hue; one that is yet to be seen is at 0, 0

    def _look(self, observation: Observation, place: Array, angle: Array) -> None:
        inner, worlds = slice(BORDER, -BORDER), column(self._worlds)
        depth, cos, sin = (
            observation["depth"][:, HORIZON, inner],
            column(np.cos(angle)),
            column(np.sin(angle)),
        )
        rays, origin = np.stack([cos - SLOPES[inner] * sin, sin + SLOPES[inner] * cos]), place.T[..., None]
        x, y = (origin[:, None] + (rays * depth)[:, None, :, ::3] * ALONG_A_RAY).astype(int)
        self._cells[worlds, x, y] = FLOOR
        hits = (origin + rays * (depth + 0.001)).astype(int)
        self._cells[worlds, hits[0], hits[1]] = SOLID
        seer, ray = np.nonzero(observation["labels"][:, HORIZON, inner] == hullcast.LABELS.index("scenery"))
        hues = hue_of(observation["rgb"][:, HORIZON, inner][seer, ray])
        self._balls[seer, hues] = hits[:, seer, ray].T
        self._cells[worlds, self._balls[..., 0], self._balls[..., 1]] = SOLID

    def _next_cells(self, here: Array, ball: Array) -> Array:
        """Toward the ball, or else the nearest cell that it has not seen. It takes those to be open."""
        knows, is_open = ball[:, 0] > 0, self._cells != SOLID
        reached = (self._cells == UNSEEN) & ~knows[:, None, None]
        reached[self._worlds, ball[:, 0], ball[:, 1]] = knows
        near, chosen, waiting = here[:, None] + NEIGHBOURS, here.copy(), self._worlds
        while len(waiting):
            is_near = reached[column(np.arange(len(waiting))), near[waiting, :, 0], near[waiting, :, 1]]
            found = is_near.any(axis=1)
            chosen[waiting[found]] = near[waiting[found], is_near[found].argmax(axis=1)]
            grown = np.zeros_like(reached)
            grown[:, 1:-1] = reached[:, 2:] | reached[:, :-2]
            grown[:, :, 1:-1] |= reached[:, :, 2:] | reached[:, :, :-2]
            grown &= is_open[waiting] & ~reached
            goes_on = ~found & grown.any(axis=(1, 2))
            reached, waiting = (reached | grown)[goes_on], waiting[goes_on]
        return chosen

    def __call__(self, observation: Observation) -> Array:
        pose = self._env.pose.astype(float)
        place, angle = pose[:, :2], np.radians(pose[:, 2])
        self._look(observation, place, angle)
        ball = self._balls[self._worlds, hue_of(observation["rgb"][:, 0, 0])]
        x, y = (self._next_cells(place.astype(int), ball) + 0.5 - place).T
        aside = (np.arctan2(y, x) - angle + np.pi) % (2 * np.pi) - np.pi
        return actions_of(self._env, forward=np.cos(aside), strafe=np.sin(aside), turn=aside / FULL_TURN)


MAPPER = Script(Mapper, SETTINGS)
