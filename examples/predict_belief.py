"""Predicts a guard's belief from what an intruder has sensed, and draws the two side by side.

The intruder wanders, and marks what it sees and hears on a map. A small convolutional network reads that map,
and says of each cell whether the guard takes it to be unknown, free or occupied. The labels come from the
guard's own mind. It needs PyTorch, PettingZoo and Pillow.
"""

import argparse
import json
from typing import Any

import numpy as np
import torch
from PIL import Image, ImageDraw
from torch import nn

import hullcast

SIDE, RAYS, FRAME_SKIP, SAMPLE_EVERY = 19, 32, 10, 24  # a sample every four seconds
PLANES = ("floor", "solid", "visited", "guard_seen", "guard_heard", "guard_lately", "seconds")
FLOOR, SOLID, VISITED, SEEN, HEARD, LATELY, SECONDS = range(len(PLANES))
COLOURS = np.array([(16, 20, 30), (70, 150, 190), (240, 235, 220)])  # unknown, free, occupied
ENEMY, DOOR = hullcast.RAY_KINDS.index("enemy"), hullcast.RAY_KINDS.index("door")
STEPS = hullcast.SOUND_KINDS.index("enemy_step")
BEARINGS = np.radians((np.arange(RAYS) + 0.5) / RAYS * 360 - 180)


def cells(pose: Any, bearings: Any, distances: Any) -> tuple[Any, Any]:
    angles = np.radians(pose[2]) + bearings
    x, y = pose[0] + distances * np.cos(angles), pose[1] + distances * np.sin(angles)
    return y.astype(int).clip(0, SIDE - 1), x.astype(int).clip(0, SIDE - 1)


def mark(sensed: Any, observation: Any, pose: Any) -> None:
    """Adds a step's rays and sounds to the map. Of the world it uses only the intruder's own pose."""
    distances, kinds = observation["rays"].T
    sensed[FLOOR][cells(pose, BEARINGS, np.linspace(0, 0.95, 12)[:, None] * distances)] = 1
    is_guard = kinds == ENEMY
    sensed[SOLID][cells(pose, BEARINGS[~is_guard], distances[~is_guard] + 0.05)] = 1
    sensed[VISITED, int(pose[1]), int(pose[0])] = 1
    seen = cells(pose, BEARINGS[is_guard], distances[is_guard])
    levels = observation["sound"][:, STEPS]
    heard = cells(pose, np.flatnonzero(levels) * np.pi / 4, 0.8 * 7 * (1 - levels[levels > 0]))
    sensed[LATELY] *= 0.97
    sensed[SEEN][seen] = sensed[HEARD][heard] = sensed[LATELY][seen] = sensed[LATELY][heard] = 1
    sensed[SECONDS] += FRAME_SKIP / 60 / 30


def wander(observation: Any, generator: np.random.Generator) -> list[float]:
    """Makes for open space and doors, and away from a guard in view."""
    distances, kinds = observation["rays"].T
    room = np.where(kinds == DOOR, distances + 3, distances).clip(0, 5)
    room = np.minimum(room, np.minimum(np.roll(room, 1), np.roll(room, -1)) + 1)
    fear = np.cos(BEARINGS[:, None] - BEARINGS[kinds == ENEMY]).max(axis=1, initial=0)
    best = BEARINGS[np.argmax(room + 2 * np.cos(BEARINGS) - 8 * fear + generator.normal(0, 0.6, RAYS))]
    opens = kinds[RAYS // 2] == DOOR and generator.random() < 0.3
    return [np.cos(best), np.sin(best), np.degrees(best) / (12 * FRAME_SKIP), opens, 0, 0, 0]


def collect(split: str, seeds: range) -> tuple[Any, Any]:
    """Maps, and for each the guard's belief as classes. No layout is in both splits."""
    env = hullcast.hide_and_seek.parallel_env(
        guards=1,
        intruders=1,
        survivors=6,
        built_in="guards",
        obs="rays+sound",
        rays=RAYS,
        fov=360,
        action="continuous",
        frame_skip=FRAME_SKIP,
        max_ticks=1920,
        split=split,
    )
    maps, beliefs = [], []
    for seed in seeds:
        generator, sensed = np.random.default_rng(seed), np.zeros((len(PLANES), SIDE, SIDE), np.float32)
        observations, infos = env.reset(seed=seed)
        for step in range(1, 10**6):
            action = wander(observations["intruder_0"], generator)
            observations, _, _, _, infos = env.step({"intruder_0": action})
            mark(sensed, observations["intruder_0"], env.worlds.poses[0])
            if step % SAMPLE_EVERY == 0:
                maps.append(sensed.copy())
                beliefs.append(infos["intruder_0"]["beliefs"][0])
            if not env.agents:
                break
    odds = np.array(beliefs)
    return torch.tensor(np.array(maps)), torch.tensor((odds <= -0.2) + 2 * (odds >= 0.2))


class Predictor(nn.Module):  # type: ignore[misc]
    """It reads only the listed planes. The rooms are always in the same places, so it learns a plane too."""

    def __init__(self, planes: list[int], width: int = 16) -> None:
        super().__init__()
        self.planes, self.places = planes, nn.Parameter(torch.randn(width, SIDE, SIDE) / 2)
        self.first, self.last = nn.Conv2d(len(planes), width, 3, padding=1), nn.Conv2d(width, 3, 1)
        self.layers = nn.ModuleList(
            nn.Conv2d(width, width, 3, padding=gap, dilation=gap) for gap in (2, 4, 6, 1)
        )

    def forward(self, maps: Any) -> Any:
        hidden = self.first(maps[:, self.planes]) + self.places
        for layer in self.layers:
            hidden = hidden + layer(hidden.relu())
        return self.last(hidden.relu())


def train(planes: list[int], maps: Any, labels: Any, updates: int) -> Predictor:
    torch.manual_seed(0)
    model = Predictor(planes)
    optimiser = torch.optim.Adam(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=updates)
    for update in range(updates):
        rows = torch.randint(len(maps), (32,))
        given, wanted = (each[rows].rot90(update % 4, (-2, -1)) for each in (maps, labels))
        if update % 8 >= 4:
            given, wanted = given.flip(-1), wanted.flip(-1)
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(given), wanted).backward()
        optimiser.step()
        schedule.step()
    model.requires_grad_(False)
    return model


def draw(maps: Any, labels: Any, chances: dict[str, Any], path: str, zoom: int = 7) -> None:
    """The intruder's path is white, and the guard is red where seen and amber where heard."""
    paints = np.array([(40, 52, 70), (150, 160, 175), (255, 255, 255), (255, 70, 60), (255, 190, 60)])
    sensed = np.full((len(maps), SIDE, SIDE, 3), COLOURS[0])
    for plane in (FLOOR, SOLID, VISITED, HEARD, SEEN):
        sensed[maps[:, plane].numpy() > 0] = paints[plane]
    rows = {"sensed by\nthe intruder": sensed, "the guard's\ntrue belief": COLOURS[labels.numpy()]}
    rows |= {name: each.permute(0, 2, 3, 1).numpy() @ COLOURS for name, each in chances.items()}
    side, margin = SIDE * zoom, 100
    picture = Image.new("RGB", (margin + len(maps) * (side + 6), len(rows) * (side + 6) + 6), (0, 0, 0))
    for row, (title, tiles) in enumerate(rows.items()):
        top = 6 + row * (side + 6)
        ImageDraw.Draw(picture).text((8, top + side // 2 - 14), title, font_size=13)
        for column, tile in enumerate(tiles):
            pixels = tile.astype(np.uint8).repeat(zoom, 0).repeat(zoom, 1)
            picture.paste(Image.fromarray(pixels), (margin + column * (side + 6), top))
    picture.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=600, help="to train on; a quarter as many test")
    parser.add_argument("--updates", type=int, default=500)
    parser.add_argument("--picture", help="a PNG file to write")
    given = parser.parse_args()
    torch.set_num_threads(1)
    training = collect("train", range(given.episodes))
    maps, labels = collect("test", range(1_000_000, 1_000_000 + given.episodes // 4))
    met = maps[:, [SEEN, HEARD]].flatten(1).any(1)
    models = {
        "the clock alone": [SECONDS],
        "no sign of the guard": [FLOOR, SOLID, VISITED, SECONDS],
        "all that it sensed": list(range(len(PLANES))),
    }
    logits = {name: train(planes, *training, given.updates)(maps) for name, planes in models.items()}
    for name, each in logits.items():
        bits = nn.functional.cross_entropy(each, labels, reduction="none") / np.log(2)
        right = (each.argmax(1) == labels).float()
        scores = {
            "bits": bits,
            "accuracy": right,
            "bits_once_met": bits[met],
            "accuracy_once_met": right[met],
        }
        print(
            json.dumps({"from": name} | {key: round(float(value.mean()), 3) for key, value in scores.items()})
        )
    print(json.dumps({"trained_on": len(training[0]), "tested_on": len(maps), "met": int(met.sum())}))
    if given.picture:
        rows = met.nonzero()[:, 0]
        rows = rows[torch.linspace(0, len(rows) - 1, 6).long()]  # evenly spaced, and not chosen
        shown = {"predicted": "all that it sensed", "with no sign\nof the guard": "no sign of the guard"}
        chances = {title: logits[name][rows].softmax(1) for title, name in shown.items()}
        draw(maps[rows], labels[rows], chances, given.picture)


if __name__ == "__main__":
    main()
