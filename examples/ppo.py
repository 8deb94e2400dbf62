"""Trains PPO on any task, in PyTorch, and scores it on the test seeds. docs/ppo.md has the options."""

import argparse
import json
import os
import pickle
import shlex
import signal
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TextIO

import gymnasium
import numpy as np

from hullcast import RAY_KINDS, STATE_FIELDS, VOCABULARY
from hullcast.evaluate import TEST_SEEDS, mean_interval, protocol, setting, share_interval, task_named
from hullcast.files import Files, Kind, Refused
from hullcast.plot import Series, add_chart_output, chart
from hullcast.settings import PICTURES, Settings

try:
    import torch
    from torch import Tensor, nn
except ModuleNotFoundError:
    sys.exit("ppo.py: this needs PyTorch: pip install torch")

Inputs = dict[str, Tensor]

HORIZON, EPOCHS, MINIBATCHES = 32, 2, 4
DISCOUNT, TRACE, CLIP, ENTROPY, RATE, MOST_GRADIENT = 0.99, 0.9, 0.2, 0.01, 1.5e-3, 0.5
HIDDEN, MEMORY, FILTERS = 128, 64, (16, 32)
CURVE_POINTS, LEAST_EPISODES, SAVE_SECONDS = 40, 50, 30
FORMAT = "hullcast ppo 1"

# The other fields of `state` tell more than a player could sense, so the network never gets them.
SENSED = [
    STATE_FIELDS.index(name) for name in ["health", "loaded", "ammo", "pace", "crouched", "hurt", "keys"]
]
PRIVILEGED = ("rays", "depth", "labels")
# Kinds that call for the same response share an input, which halves the first layer's work.
RAY_GROUPS = ("cover obstacle", "door", "exit key objective", "pickup", "survivor", "enemy")
GROUPS_OF_KIND = torch.tensor([[float(kind in group.split()) for group in RAY_GROUPS] for kind in RAY_KINDS])


@dataclass
class Config:
    """What makes one run differ from another. A checkpoint goes on only with the same."""

    task: str
    settings: dict[str, Any]
    train_settings: dict[str, Any]
    memory: bool
    worlds: int
    seed: int

    def keywords(self, split: str, changes: dict[str, Any]) -> dict[str, Any]:
        usual, settings = protocol(self.task, split), self.settings | changes
        if "level" in settings:  # of which nothing can be held out
            usual = {name: value for name, value in usual.items() if name not in ("split", "combinations")}
        return usual | settings


def make_envs(task: str, worlds: int, device: str, keywords: dict[str, Any]) -> Any:
    name = f"hullcast:hullcast/{task.title()}-v0"
    return gymnasium.make_vec(name, worlds, autoreset_mode="same_step", device=device, **keywords)


def usual_settings(task: str, pixels: bool) -> dict[str, Any]:
    if not pixels:
        return {"obs": "rays+state", "rays": 25, "frame_skip": 4}
    obs = "+".join([*Settings(task=task).observations(), "state"])
    return {"obs": obs, "width": 48, "height": 32, "channels": "last", "frame_skip": 4}


def inputs_of(observations: dict[str, Any]) -> Inputs:
    """A batch of observations as `numbers`, and perhaps a `picture` and `words`."""
    inputs, numbers, pictures = {}, [], []
    for name, array in observations.items():
        x = torch.from_dlpack(array)
        if name in PICTURES:
            pictures.append(x.float().mul_(4 / 255).sub_(1) if x.dtype == torch.uint8 else 1 / (1 + x))
        elif name == "rays":
            groups = nn.functional.embedding(x[..., 1].long(), GROUPS_OF_KIND.to(x.device))
            numbers += [4 / (1 + x[..., 0]) - 1, groups]
        elif name == "instruction":
            inputs["words"] = nn.functional.one_hot(x.flatten(1).long(), len(VOCABULARY)).amax(1).float()
            numbers.append(inputs["words"])
        else:
            numbers.append(x[..., SENSED] if name == "state" else x)
    if pictures:
        inputs["picture"] = torch.cat(pictures, -1) if len(pictures) > 1 else pictures[0]
    inputs["numbers"] = torch.cat([x.new_zeros(len(x), 0).float(), *(each.flatten(1) for each in numbers)], 1)
    return inputs


def joined(batches: list[Inputs], join: Callable[[list[Tensor]], Tensor]) -> Inputs:
    return {name: join([each[name] for each in batches]) for name in batches[0]}


class Network(nn.Module):
    """The actor and the critic share every layer but the last."""

    def __init__(self, sample: Inputs, actions: int, memory: bool) -> None:
        super().__init__()
        if "picture" in sample:
            first = nn.Conv2d(sample["picture"].shape[-1], FILTERS[0], 4, stride=4)
            self.convolutions = nn.ModuleList([first, nn.Conv2d(*FILTERS, 3, stride=2, padding=1)])
            if "words" in sample:
                self.gates = nn.ModuleList(nn.Linear(len(VOCABULARY), count) for count in FILTERS)
        size = self.encode({name: x.cpu() for name, x in sample.items()}).shape[1]
        self.body = nn.Sequential(nn.Linear(size, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU())
        self.gru = nn.GRUCell(HIDDEN, MEMORY) if memory else None
        self.memory_size = MEMORY if memory else 0
        self.head = nn.Linear(HIDDEN + self.memory_size, actions + 1)
        for layer in self.modules():
            if isinstance(layer, nn.Linear | nn.Conv2d) and layer.bias is not None:
                nn.init.orthogonal_(layer.weight, 0.01 if layer is self.head else 2**0.5)
                nn.init.zeros_(layer.bias)

    def encode(self, inputs: Inputs) -> Tensor:
        if "picture" not in inputs:
            return inputs["numbers"]
        x = inputs["picture"].permute(0, 3, 1, 2)
        for index, convolution in enumerate(self.convolutions):
            x = convolution(x).relu_()
            if "words" in inputs:
                # The instruction scales each filter, so "red" can mean the same with every shape.
                x = x * (1 + self.gates[index](inputs["words"]))[:, :, None, None]
        return torch.cat([x.permute(0, 2, 3, 1).flatten(1), inputs["numbers"]], 1)

    def forward(self, inputs: Inputs, state: Tensor, starts: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Log chances, values and the GRU's last state. `starts` is [steps, worlds], and true at an
        episode's first step. The inputs and outputs have those two axes as one."""
        x = self.body(self.encode(inputs))
        if self.gru is not None:
            states = []
            for step, goes_on in zip(x.unflatten(0, starts.shape), ~starts[..., None], strict=True):
                states.append(state := self.gru(step, state * goes_on))
            x = torch.cat([x, torch.cat(states)], 1)
        out = self.head(x)
        return out[:, :-1].log_softmax(1), out[:, -1], state


class Actor:
    """Plays a batch of worlds, and keeps what it remembers of each."""

    def __init__(self, network: Network, worlds: int) -> None:
        self.network, self.device = network, network.head.weight.device
        self.state = torch.zeros(worlds, network.memory_size, device=self.device)

    def tensor(self, array: Any) -> Tensor:
        return torch.as_tensor(array, device=self.device)

    def act(self, inputs: Inputs, starts: Any, draws: Any) -> tuple[Tensor, Tensor, Tensor]:
        """Actions, their log chances, and values. `draws` are uniform from 0 to 1, one for each world."""
        with torch.no_grad():
            logs, values, self.state = self.network(inputs, self.state, self.tensor(starts)[None])
        actions = (logs[:, :-1].exp().cumsum(1) < self.tensor(draws)[:, None]).sum(1)
        return actions, logs.gather(1, actions[:, None])[:, 0], values

    def values(self, inputs: Inputs, worlds: Any) -> Tensor:
        """Of what those worlds show next in the same episode. It changes no memory."""
        with torch.no_grad():
            starts = self.tensor(np.zeros((1, len(worlds)), bool))
            values: Tensor = self.network(inputs, self.state[worlds], starts)[1]
        return values


def advantages_of(rewards: Tensor, values: Tensor, ends: Tensor, last_values: Tensor) -> Tensor:
    """Generalised advantage estimates, over [steps, worlds]. Nothing crosses an episode's end."""
    advantages = rewards + DISCOUNT * ~ends * torch.cat([values[1:], last_values[None]]) - values
    for step in reversed(range(len(rewards) - 1)):
        advantages[step] += DISCOUNT * TRACE * ~ends[step] * advantages[step + 1]
    return advantages


class Learner:
    def __init__(self, config: Config, device: str = "cpu", saved: dict[str, Any] | None = None) -> None:
        self.config, self.device = config, device
        self.steps: int = saved["steps"] if saved else 0
        self.cpu_seconds: float = saved["cpu_seconds"] if saved else 0
        self.curve: list[list[float]] = saved["curve"] if saved else []  # steps, mean return, share won
        self.random = np.random.default_rng([config.seed, self.steps])
        self.envs = make_envs(
            config.task, config.worlds, device, config.keywords("train", config.train_settings)
        )
        # Far above the test seeds.
        self.inputs = inputs_of(self.envs.reset(seed=int(self.random.integers(2**40, 2**62)))[0])
        torch.manual_seed(config.seed)
        self.network = Network(self.inputs, len(self.envs.action_names), config.memory).to(device)
        self.optimizer = torch.optim.Adam(self.network.parameters(), RATE, eps=1e-5, fused=True)
        if saved:
            self.network.load_state_dict(saved["network"])
            self.optimizer.load_state_dict(saved["optimizer"])
        self.actor = Actor(self.network, config.worlds)
        self.starts, self.returns = np.ones(config.worlds, bool), np.zeros(config.worlds)
        self.finished: list[tuple[float, bool]] = []  # each episode's return, and whether it was won

    def step(self) -> tuple[Inputs, dict[str, Tensor]]:
        inputs, starts, tensor = self.inputs, self.starts, self.actor.tensor
        actions, logs, values = self.actor.act(inputs, starts, self.random.random(len(starts)))
        observations, rewards, terminated, truncated, info = self.envs.step(actions.cpu().numpy())
        self.inputs, self.starts = inputs_of(observations), terminated | truncated
        self.returns += rewards
        for world in np.flatnonzero(self.starts):
            self.finished.append((self.returns[world], info["final_info"]["is_success"][world]))
            self.returns[world] = 0
        rewards = tensor(rewards).float()
        # The network cannot see the clock, so an episode that is cut short is worth what would have followed.
        if len(cut := np.flatnonzero(truncated & ~terminated)):
            last = [{name: torch.from_dlpack(x) for name, x in info["final_obs"][i].items()} for i in cut]
            rewards[cut] += DISCOUNT * self.actor.values(inputs_of(joined(last, torch.stack)), cut)
        taken = {"actions": actions, "logs": logs, "values": values, "rewards": rewards}
        return inputs, taken | {"starts": tensor(starts), "ends": tensor(self.starts)}

    def gather(self) -> tuple[Inputs, dict[str, Tensor]]:
        """A rollout, as [steps, worlds]."""
        steps = [self.step() for _ in range(HORIZON)]
        inputs, rollout = (joined(list(part), torch.stack) for part in zip(*steps, strict=True))
        last = self.actor.values(self.inputs, np.arange(self.config.worlds))
        rollout["advantages"] = advantages_of(rollout["rewards"], rollout["values"], rollout["ends"], last)
        return inputs, rollout

    def improve(self, inputs: Inputs, state: Tensor, batch: dict[str, Tensor]) -> None:
        logs, values, _ = self.network(inputs, state, batch["starts"].view(HORIZON, -1))
        ratios = (logs.gather(1, batch["actions"][:, None])[:, 0] - batch["logs"]).exp()
        advantages = (batch["advantages"] - batch["advantages"].mean()) / (batch["advantages"].std() + 1e-8)
        gain = torch.min(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
        error = values - (batch["values"] + batch["advantages"])
        entropy = -(logs.exp() * logs).sum(1)
        self.optimizer.zero_grad()
        (error.square() / 2 - gain - ENTROPY * entropy).mean().backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), MOST_GRADIENT)
        self.optimizer.step()

    def update(self, total_steps: int) -> None:
        start, state = time.process_time(), self.actor.state
        rollout = self.gather()
        self.optimizer.param_groups[0]["lr"] = RATE * (1 - self.steps / total_steps)
        for _ in range(EPOCHS):
            # A minibatch is some worlds' whole rollouts, so that the GRU can go through them in order.
            for worlds in self.actor.tensor(self.random.permutation(len(state))).chunk(MINIBATCHES):
                inputs, batch = (
                    {name: x.index_select(1, worlds).flatten(0, 1) for name, x in part.items()}
                    for part in rollout
                )
                self.improve(inputs, state[worlds], batch)
        self.steps += HORIZON * self.config.worlds
        self.cpu_seconds += time.process_time() - start

    def save(self, path: Path) -> None:
        saved = {name: getattr(self, name) for name in ("steps", "cpu_seconds", "curve")}
        saved |= {"network": self.network.state_dict(), "optimizer": self.optimizer.state_dict()}
        if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
            raise PermissionError(f"{path} is read-only")
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            with partial.open("wb") as file:
                torch.save({"format": FORMAT, "config": asdict(self.config), **saved}, file)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def load(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        try:
            saved = (
                torch.load(file, map_location="cpu", weights_only=True) if file.peek(2)[:2] == b"PK" else 0
            )
        except (pickle.UnpicklingError, RuntimeError, OSError):
            saved = None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise Refused(f"{path} is not a checkpoint of this program")
    return saved


@contextmanager
def deferred_interrupts() -> Iterator[list[int]]:
    """Ctrl-C and SIGTERM add their number to the list, so that no update is left half done."""
    caught: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(number, lambda got, _: caught.append(got)) for number in numbers]
    try:
        yield caught
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


def train(learner: Learner, steps: int, checkpoint: Path | None, log: TextIO) -> None:
    start = saved_at = time.monotonic()
    checkpoint = checkpoint if learner.steps < steps else None
    with deferred_interrupts() as caught:
        if checkpoint:
            learner.save(checkpoint)  # so that a path that cannot be written costs no training
        while learner.steps < steps and not caught:
            learner.update(steps)
            is_due = learner.steps >= (learner.curve[-1][0] if learner.curve else 0) + steps / CURVE_POINTS
            if (is_due or learner.steps >= steps) and len(learner.finished) >= LEAST_EPISODES:
                mean, won = np.mean(learner.finished, axis=0).tolist()
                learner.curve.append([learner.steps, round(mean, 3), round(won, 3)])
                learner.finished.clear()
                done = f"{time.monotonic() - start:5.0f} s {learner.steps:10,} steps"
                print(f"{done}   return {mean:6.2f}   won {won:4.0%}", file=log, flush=True)
            if checkpoint and time.monotonic() > saved_at + SAVE_SECONDS:
                learner.save(checkpoint)
                saved_at = time.monotonic()
        if checkpoint:
            learner.save(checkpoint)
    if caught:
        raise KeyboardInterrupt


def play(envs: Any, network: Network | None) -> list[dict[str, Any]]:
    """Each world's first episode, so that short ones count for no more. With no network it is random."""
    count = envs.num_envs
    observations, _ = envs.reset(seed=TEST_SEEDS[0])
    # As hullcast.evaluate seeds NumPy, so that both play the same episodes.
    randoms = [np.random.RandomState(TEST_SEEDS[0] + world) for world in range(count)]
    actor = Actor(network, count) if network else None
    returns, playing, episodes = np.zeros(count), np.ones(count, bool), {}
    while playing.any():
        draws = np.array([random.random_sample() for random in randoms])
        if actor:
            actions = actor.act(inputs_of(observations), ~playing, draws)[0].cpu().numpy()
        else:
            actions = (draws * len(envs.action_names)).astype(int)
        observations, rewards, terminated, truncated, info = envs.step(actions * playing)
        returns += rewards * playing
        for world in np.flatnonzero(playing & (terminated | truncated)).tolist():
            outcome = info["final_info"]["outcome"][world]
            episodes[world] = {
                "seed": TEST_SEEDS[0] + world,
                "return": float(returns[world]),
                "outcome": outcome,
            }
            playing[world] = False
    return [episodes[world] for world in range(count)]


def summary(episodes: list[dict[str, Any]]) -> dict[str, dict[str, float]]:
    return {
        "return": mean_interval([each["return"] for each in episodes]),
        "won": share_interval(sum(each["outcome"] == "won" for each in episodes), len(episodes)),
    }


def make_policy(env: gymnasium.Env[Any, Any]) -> Callable[[Any], int]:
    """For hullcast.evaluate, which calls it for each episode. PPO_CHECKPOINT names the file."""
    if "PPO_CHECKPOINT" not in os.environ:
        raise Refused("set PPO_CHECKPOINT to a file that ppo.py --checkpoint wrote")
    saved = load(Path(os.environ["PPO_CHECKPOINT"]))
    config, given = Config(**saved["config"]), env.spec.kwargs if env.spec else {}
    if not ({"task": config.task} | config.settings).items() <= given.items():
        words = " ".join(f"--set {shlex.quote(f'{name}={value}')}" for name, value in config.settings.items())
        raise Refused(f"that checkpoint plays {config.task.title()}-v0 {words}")

    def inputs(observation: dict[str, Any]) -> Inputs:
        return inputs_of({name: x[None] for name, x in observation.items()})

    actions = len(env.get_wrapper_attr("action_names"))
    network = Network(inputs(env.observation_space.sample()), actions, config.memory)
    network.load_state_dict(saved["network"])
    actor = Actor(network, 1)
    return lambda observation: int(actor.act(inputs(observation), [False], np.random.random_sample(1))[0])


def config_of(arguments: argparse.Namespace) -> Config:
    settings = usual_settings(arguments.task, arguments.pixels) | dict(arguments.set)
    for name, _ in arguments.set + arguments.train_set + arguments.test_set:
        if name in ("task", "device", "action", "autoreset_mode", "num_envs", "own_task"):
            raise Refused(f"{name} is not a setting that ppo.py can change")
    for name, _ in arguments.train_set + arguments.test_set:
        if name in ("obs", "rays", "width", "height", "channels", "frame_stack", "byte_images"):
            raise Refused(f"{name} shapes the network, so it goes with --set")
    observed = Settings(obs=settings["obs"]).observations()
    if (
        arguments.pixels == set(observed).isdisjoint(PICTURES)
        or arguments.pixels
        and settings["channels"] != "last"
    ):
        raise Refused('an obs with a picture goes with --pixels, and channels="last"')
    # A list gives a dict even for one observation.
    settings["obs"] = "+".join(observed) if len(observed) > 1 else list(observed)
    worlds = arguments.worlds or (64 if arguments.pixels else 128)
    return Config(
        arguments.task, settings, dict(arguments.train_set), arguments.memory, worlds, arguments.seed
    )


def resumed(path: Path | None, config: Config) -> dict[str, Any] | None:
    if not path or not path.exists():
        return None
    saved = load(path)
    for name, value in asdict(config).items():
        if saved["config"][name] != value:
            raise Refused(f"{path} is of another run: it has {name} {saved['config'][name]}, not {value}")
    return saved


def plot(learner: Learner, trained: float, random: float) -> str:
    if not (curve := [(steps / 1e6, mean) for steps, mean, _ in learner.curve]):
        raise ValueError("too few episodes ended to draw a curve: raise --steps")
    lines = [
        Series("PPO, in training", "#1f77b4", curve),
        Series("PPO, on the test seeds", "#ff7f0e", [(learner.steps / 1e6, trained)], joined=False),
        Series("random", "#7f7f7f", [(x, random) for x in (0, learner.steps / 1e6)]),
    ]
    return chart(f"PPO on {learner.config.task.title()}-v0", ("millions of steps", "mean return"), lines)


def training_of(learner: Learner, words: list[str]) -> dict[str, Any]:
    config = learner.config
    observed = Settings(obs=config.settings["obs"]).observations()
    return {
        "command": shlex.join(["python", "examples/ppo.py", *words]),
        "steps": learner.steps,
        "minutes": round(learner.cpu_seconds / 60, 2),
        "memory": config.memory,
        "sees": ", ".join("the HUD's fields of state" if name == "state" else name for name in observed),
        "privileged": [name for name in observed if name in PRIVILEGED],
        "settings": config.keywords("train", config.train_settings),
        "curve": learner.curve,
    }


def run(arguments: argparse.Namespace, words: list[str], files: Files) -> None:
    if arguments.plot is not None:
        add_chart_output(files, arguments.plot)
    checkpoint = Path(arguments.checkpoint).resolve() if arguments.checkpoint else None
    if checkpoint and checkpoint.suffix != ".pt":
        raise Refused("--checkpoint writes a PyTorch file: name a .pt file")
    if arguments.device != "cpu" and not torch.cuda.is_available():
        raise ValueError(f"PyTorch finds no GPU for --device {arguments.device}")
    config = config_of(arguments)
    keywords = config.keywords("test", dict(arguments.test_set))
    # The test worlds come first, so that a wrong setting costs no training.
    with closing(make_envs(config.task, arguments.episodes, arguments.device, keywords)) as tests:
        learner = Learner(config, arguments.device, resumed(checkpoint, config))
        with closing(learner.envs):
            train(learner, arguments.steps, checkpoint, sys.stderr if arguments.json else sys.stdout)
        episodes = play(tests, learner.network)
        scores = {"random": summary(play(tests, None)), "trained": summary(episodes)}
    means = {who: {name: part["mean"] for name, part in each.items()} for who, each in scores.items()}
    report: dict[str, Any] = means | scores["trained"]
    if arguments.json:
        training = training_of(learner, words)
        report |= {"task": config.task, "settings": keywords, "training": training, "episodes": episodes}
    print(json.dumps(report))
    if arguments.plot:
        drawing = plot(learner, means["trained"]["return"], means["random"]["return"])
        files.write(arguments.plot, Kind.SVG, drawing.encode())


def count(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", nargs="?", type=task_named, default="combat", help="default: Combat-v0")
    parser.add_argument("--pixels", action="store_true", help="learn from the player's view, and not rays")
    parser.add_argument("--memory", action="store_true", help="give the network a GRU")
    parser.add_argument("--steps", type=count, default=5_000_000, help="in all, with a checkpoint's")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--worlds", type=count, help="to train in at once (default: 128, or 64 with pixels)")
    parser.add_argument("--episodes", type=count, default=len(TEST_SEEDS), help="to score it on")
    parser.add_argument("--device", default="cpu", help="cuda puts the network and the drawing on a GPU")
    for option, where in (("--set", "both"), ("--train-set", "training"), ("--test-set", "scoring")):
        about = f"a setting of the environment, for {where.replace('both', 'training and scoring')}"
        parser.add_argument(
            option, type=setting, action="append", default=[], metavar="NAME=VALUE", help=about
        )
    parser.add_argument(
        "--checkpoint", metavar="FILE.pt", help="save to this, and go on from it if it exists"
    )
    parser.add_argument("--plot", metavar="FILE.svg", help="draw the learning curve")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with every episode")
    arguments = parser.parse_args(words)
    # Matrices this small gain little from more threads, and the results would depend on how many.
    torch.set_num_threads(1)
    try:
        with Files() as files:
            run(arguments, words, files)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        print(f"ppo.py: {error}", file=sys.stderr)
        return 2 if isinstance(error, Refused) else 1
    except KeyboardInterrupt:
        kept = "run the same command to go on" if arguments.checkpoint else "--checkpoint would keep a run"
        print(f"ppo.py: stopped; {kept}", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
