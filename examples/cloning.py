"""Behaviour cloning in PyTorch: learns to copy a data set's actions, and then plays on the test seeds.

python -m hullcast.demonstrations Combat-v0 --episodes 300 --noise 0.1 --name combat-v0 \\
    --set obs=rays --set rays=45 --set frame_skip=4 --set split=train
python examples/cloning.py combat-v0

The data set must have obs=rays and discrete actions.
"""

import sys
from typing import Any

import minari
import numpy as np
import torch

from hullcast import RAY_KINDS
from hullcast.evaluate import TEST_SEEDS, share_interval

EPOCHS, BATCH = 8, 256


def features(rays: Any) -> Any:
    """For each ray: nearness, and its kind as one-hot."""
    rays = torch.as_tensor(rays)
    kinds = torch.nn.functional.one_hot(rays[..., 1].long(), len(RAY_KINDS))
    return torch.cat([1 / (1 + rays[..., :1]), kinds], -1).flatten(-2)


def train(dataset: Any) -> Any:
    rays = np.concatenate([episode.observations for episode in dataset])
    labels = torch.as_tensor(np.concatenate([episode.infos["pilot_action"] for episode in dataset]))
    linear, relu = torch.nn.Linear, torch.nn.ReLU()
    inputs, outputs = len(features(rays[0])), int(dataset.action_space.n)
    net = torch.nn.Sequential(linear(inputs, 128), relu, linear(128, 128), relu, linear(128, outputs))
    optimizer = torch.optim.Adam(net.parameters())
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(rays)).split(BATCH):
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(net(features(rays[rows.numpy()])), labels[rows]).backward()
            optimizer.step()
    return net


def report(name: str, env: Any, policy: Any) -> None:
    total, wins = 0.0, 0
    for seed in TEST_SEEDS:
        (observation, info), over = env.reset(seed=seed), False
        while not over:
            observation, reward, terminated, truncated, info = env.step(policy(observation))
            total, over = total + reward, terminated or truncated
        wins += info["is_success"]
    won = "{mean:.0%} ({low:.0%} to {high:.0%})".format(**share_interval(wins, len(TEST_SEEDS)))
    print(f"{name}: mean return {total / len(TEST_SEEDS):.2f}, wins {won}")


def main(name: str) -> None:
    torch.manual_seed(0)
    dataset = minari.load_dataset(name)
    net, env = train(dataset), dataset.recover_environment(split="test")
    env.action_space.seed(0)
    report("random", env, lambda _: env.action_space.sample())
    with torch.no_grad():
        report("cloned", env, lambda rays: int(torch.multinomial(net(features(rays)).softmax(-1), 1)))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
