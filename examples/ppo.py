"""Trains PPO on Combat-v0's rays, in NumPy alone: python examples/ppo.py [--steps N] [--plot FILE.svg]"""

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator
from typing import Any, cast

# Matrices this small gain nothing from more threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

import gymnasium
import numpy as np
from numpy.typing import NDArray

from hullcast import RAY_KINDS
from hullcast.files import Files, Kind, Refused
from hullcast.plot import Series, add_chart_output, chart

Array = NDArray[Any]

WORLDS, HORIZON, EPOCHS, MINIBATCH, HIDDEN = 128, 64, 3, 1024, 64
DISCOUNT, TRACE, CLIP, ENTROPY, RATE = 0.98, 0.9, 0.2, 0.01, 1.5e-3
SETTINGS: dict[str, Any] = {
    "obs": "rays",
    "rays": 25,
    "frame_skip": 3,
    "autoreset_mode": "same_step",
    "max_episode_steps": 1200,
}
ENEMY, PICKUP = RAY_KINDS.index("enemy"), RAY_KINDS.index("pickup")


def features(rays: Array) -> Array:
    distance, kind = rays[..., 0], rays[..., 1]
    return np.concatenate([1 / (1 + distance), kind == ENEMY, kind == PICKUP], axis=-1, dtype=np.float32)


class Network:
    """Two hidden layers, trained by Adam."""

    def __init__(self, sizes: list[int], random: np.random.Generator) -> None:
        shapes = list(zip(sizes, sizes[1:], strict=False))
        self.weights = [
            (random.standard_normal(shape) / np.sqrt(shape[0])).astype(np.float32) for shape in shapes
        ]
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(outputs, np.float32) for _, outputs in shapes]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights + self.biases]
        self.updates = 0
        self.inputs: list[Array] = []

    def __call__(self, x: Array) -> Array:
        self.inputs = [x]
        for weight, bias in zip(self.weights[:-1], self.biases, strict=False):
            self.inputs.append(np.tanh(self.inputs[-1] @ weight + bias))
        return np.asarray(self.inputs[-1] @ self.weights[-1] + self.biases[-1])

    def descend(self, slope: Array, rate: float) -> None:
        """`slope` is the loss's, with respect to the last call's outputs."""
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        slope = slope.astype(np.float32)
        for weight, x in zip(self.weights[::-1], self.inputs[::-1], strict=True):
            of_weights.insert(0, x.T @ slope)
            of_biases.insert(0, slope.sum(0))
            slope = slope @ weight.T * (1 - x**2)
        self.updates += 1
        step = rate * (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for value, gradient, (mean, square) in zip(
            self.weights + self.biases, of_weights + of_biases, self.moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            value -= step * mean / (np.sqrt(square) + 1e-7)


def log_softmax(logits: Array) -> Array:
    shifted = logits - logits.max(1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(1, keepdims=True)))


class Learner:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.envs = cast(Any, gymnasium.make_vec("hullcast:hullcast/Combat-v0", WORLDS, **SETTINGS))
        self.x = features(self.envs.reset(seed=seed * WORLDS)[0])
        self.actor = Network([self.x.shape[1], HIDDEN, HIDDEN, len(self.envs.action_names)], self.random)
        self.critic = Network([self.x.shape[1], HIDDEN, HIDDEN, 1], self.random)
        self.running = np.zeros(WORLDS)
        self.finished: list[tuple[float, bool]] = []  # each episode's return, and whether it was won

    def step(self) -> tuple[Array, ...]:
        x, logs = self.x, log_softmax(self.actor(self.x))
        actions = (logs + self.random.gumbel(size=logs.shape)).argmax(1)
        rays, rewards, terminated, truncated, info = self.envs.step(actions)
        done = terminated | truncated
        self.x = features(rays)
        self.running += rewards
        for world in np.flatnonzero(done):
            self.finished.append((self.running[world], info["final_info"]["is_success"][world]))
            self.running[world] = 0
            if not terminated[world]:
                rewards[world] += DISCOUNT * self.critic(features(info["final_obs"][world])).item()
        return x, actions, logs[np.arange(WORLDS), actions], self.critic(x)[:, 0], rewards, done

    def gather(self) -> list[Array]:
        x, actions, logs, values, rewards, done = map(
            np.array, zip(*(self.step() for _ in range(HORIZON)), strict=True)
        )
        following = np.concatenate([values[1:], self.critic(self.x).T])
        advantages = rewards + DISCOUNT * following * ~done - values
        for t in reversed(range(HORIZON - 1)):
            advantages[t] += DISCOUNT * TRACE * ~done[t] * advantages[t + 1]
        return [
            each.reshape(HORIZON * WORLDS, *each.shape[2:])
            for each in (x, actions, logs, advantages, advantages + values)
        ]

    def improve(self, batch: list[Array], rate: float) -> None:
        x, actions, old_logs, advantages, returns = batch
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        logs = log_softmax(self.actor(x))
        chances, taken = np.exp(logs), np.eye(logs.shape[1])[actions]
        ratio = np.exp((logs * taken).sum(1) - old_logs)
        pull = ratio * advantages * ((ratio - 1) * np.sign(advantages) < CLIP)
        spread = chances * (logs - (chances * logs).sum(1, keepdims=True))
        self.actor.descend((ENTROPY * spread - pull[:, None] * (taken - chances)) / len(x), rate)
        self.critic.descend((self.critic(x) - returns[:, None]) / len(x), rate)

    def train(self, steps: int) -> Iterator[int]:
        for done in range(0, steps, HORIZON * WORLDS):
            everything = self.gather()
            for _ in range(EPOCHS):
                for chosen in self.random.permutation(HORIZON * WORLDS).reshape(-1, MINIBATCH):
                    self.improve([each[chosen] for each in everything], RATE * (1 - done / steps))
            yield done + HORIZON * WORLDS

    def score(self) -> tuple[float, float]:
        """The mean return and the share won, over one episode of each world on layouts not trained on."""
        self.x = features(self.envs.reset(seed=1 << 40)[0])
        returns, won, playing = np.zeros(WORLDS), 0, np.ones(WORLDS, bool)
        while playing.any():
            self.running, self.finished = returns * playing, []
            *_, done = self.step()
            for world, (total, success) in zip(np.flatnonzero(done), self.finished, strict=True):
                if playing[world]:
                    returns[world], won = total, won + int(success)
            playing &= ~done
            returns[playing] = self.running[playing]
        return float(returns.mean()), won / WORLDS


def run(arguments: argparse.Namespace, files: Files) -> None:
    if arguments.plot is not None:
        add_chart_output(files, arguments.plot)
    start, curve = time.monotonic(), []
    # An untrained actor picks each action alike.
    random_return, random_won = Learner(arguments.seed).score()
    learner = Learner(arguments.seed)
    for steps in learner.train(arguments.steps):
        if len(learner.finished) >= 200:
            mean, won = np.mean(learner.finished, axis=0)
            curve.append((steps / 1e6, float(mean)))
            print(
                f"{time.monotonic() - start:5.0f} s {steps:10,} steps   return {mean:6.2f}   won {won:4.0%}",
                flush=True,
            )
            learner.finished.clear()
    trained_return, trained_won = learner.score()
    print(
        json.dumps(
            {
                "random": {"return": random_return, "won": random_won},
                "trained": {"return": trained_return, "won": trained_won},
            }
        )
    )
    if arguments.plot and not curve:
        raise ValueError("too few episodes ended to draw a curve: raise --steps")
    if arguments.plot:
        lines = [
            Series("PPO", "#1f77b4", curve),
            Series("random", "#7f7f7f", [(x, random_return) for x in (0, curve[-1][0])]),
        ]
        drawing = chart("PPO on Combat-v0, from rays alone", ("millions of steps", "mean return"), lines)
        files.write(arguments.plot, Kind.SVG, drawing.encode())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", metavar="FILE.svg", help="draw the learning curve")
    try:
        with Files() as files:
            run(parser.parse_args(), files)
    except (OSError, ValueError) as error:
        print(f"ppo.py: {error}", file=sys.stderr)
        return 2 if isinstance(error, Refused) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
