"""For Combat, Assault, Rescue, Stealth and Contract: one reactive script, whose numbers can be tuned.

All that it remembers is the way that it last went.
"""

from typing import Any, NamedTuple

import numpy as np

from . import rays
from .script import FULL_TURN, Array, Observation, Policy, Script, actions_of, column, gumbel_noise

THINGS = ("pickup", "key", "objective", "survivor", "exit", "enemy")  # which hide the wall behind them


class Roaming(NamedTuple):
    """It takes the way with the best score. These weigh its parts."""

    radius: Any = 0.25  # that it keeps clear
    enough: Any = 1.5  # cells of room, beyond which more does not count
    depth: Any = 0.03  # a long view
    momentum: Any = 0.6  # the way that it last went
    hand: Any = 0.1  # to the right of that
    goal: Any = 0.4  # the bearing in `state`
    arrival: Any = 1.0  # the same, when nothing is in the way
    door: Any = 0.3
    pickup: Any = 0.3
    charge: Any = 0.0  # toward the nearest enemy, or if negative away
    standoff: Any = 3.0  # cells from it, within which it backs off
    nerve: Any = 2.0  # it also backs off when `noticed` is above this
    retreat: Any = 0.5
    circle: Any = 0.5  # round it
    noise: Any = 0.05
    engage: Any = 10.0  # cells within which it faces an enemy, and fires
    run: Any = 0.1  # it runs if this is above 0, with no enemy in sight
    run_near: Any = 0.1  # and with one
    sneak: Any = -0.1  # likewise
    sneak_near: Any = -0.1


def roam(env: Any, seeds: range, how: Roaming) -> Policy:
    weights, noises = Roaming(*map(column, how)), gumbel_noise(seeds, rays.COUNT)
    last_way = np.zeros(len(seeds))

    def toward(bearing: Array) -> Array:
        """The cosine of the angle between that and each ray."""
        return np.asarray(np.cos(column(bearing)) * rays.AHEAD + np.sin(column(bearing)) * rays.ASIDE)

    def policy(observation: Observation) -> Array:
        distances, noise = observation["rays"][..., 0], next(noises)
        ahead, right, to_goal = (rays.field(observation, f"task_{n}") for n in ("ahead", "right", "distance"))
        to_enemy, enemy = rays.nearest(observation, "enemy")
        is_door, sees = rays.are(observation, "door"), np.isfinite(to_enemy)
        room = rays.room_along(
            distances + np.float32(2) * (is_door | rays.are(observation, *THINGS)), how.radius
        )
        goal = column(ahead) * rays.AHEAD + column(right) * rays.ASIDE

        score = np.minimum(room, weights.enough) + weights.depth * np.minimum(room, 8) + weights.noise * noise
        score += weights.momentum * toward(last_way) + weights.hand * toward(last_way + np.pi / 2)
        score += weights.goal * goal + weights.arrival * ((goal > 0.98) & (room > 32 * column(to_goal) - 0.8))
        score += weights.door * is_door + weights.pickup * rays.are(observation, "pickup", "key")
        backs_off = (to_enemy < how.standoff) | (rays.field(observation, "noticed") > how.nerve)
        approach = column(np.where(backs_off, -how.retreat, how.charge))
        score += column(sees) * (
            approach * toward(enemy) + weights.circle * np.abs(toward(enemy + np.pi / 2))
        )
        choice = score.argmax(axis=1)

        on_target, fights = rays.field(observation, "on_target"), to_enemy < how.engage
        turn = np.where(fights, rays.aim(enemy, on_target, noise[:, 0]), rays.BEARINGS[choice])
        turn = turn.clip(-FULL_TURN, FULL_TURN)
        last_way[:] = rays.BEARINGS[choice] - turn
        is_shut = (is_door | rays.are(observation, "objective", "exit"))[:, rays.COUNT // 2]
        return actions_of(
            env,
            forward=np.cos(last_way + turn / 2),
            strafe=np.sin(last_way + turn / 2),
            turn=turn / FULL_TURN,
            fire=on_target * fights,
            use=rays.field(observation, "can_use") * (is_shut | (to_enemy < 1.5)) * (noise[:, 1] > 0),
            run=np.where(sees, how.run_near, how.run),
            sneak=np.where(sees, how.sneak_near, how.sneak),
            heal=rays.field(observation, "health") < 0.5,
        )

    return policy


def roamer(how: Roaming) -> Script:
    return Script(roam, rays.SETTINGS, how)


# Combat and Rescue are won as it is. Contract's episodes are too long to have been tuned on.
COMBAT = RESCUE = CONTRACT = roamer(Roaming())
ASSAULT = roamer(
    Roaming(
        radius=0.29,
        enough=1.68,
        depth=0.06,
        momentum=0.79,
        hand=0.13,
        goal=0.06,
        arrival=0.24,
        pickup=0.43,
        standoff=3.19,
        retreat=0.54,
        circle=0.6,
        engage=9.67,
    )
)
STEALTH = roamer(
    Roaming(
        radius=0.22,
        enough=2.04,
        depth=0.04,
        momentum=0.61,
        hand=0.15,
        goal=0.39,
        arrival=1.09,
        door=0.24,
        pickup=0,
        standoff=5.87,
        nerve=0.09,
        retreat=1.58,
        circle=0.1,
        noise=0.06,
        engage=0,
        run=0,
        run_near=0,
        sneak_near=1,
    )
)
