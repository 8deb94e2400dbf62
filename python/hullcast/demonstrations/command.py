"""The command line."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium

from hullcast.demonstrations.playing import play
from hullcast.evaluate import setting, task_named
from hullcast.files import Refused
from hullcast.levels import Level
from hullcast.pilot import STYLES, Pilot

if TYPE_CHECKING:
    from hullcast.demonstrations.writer import Writer

MOST_LOSSES = 200  # in a row, before --wins-only gives up
MOST_SEED = 2**62  # HDF5 keeps a seed in 64 bits


def whole_from(low: int) -> Any:
    def number(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= MOST_SEED:
            raise argparse.ArgumentTypeError(f"write a whole number from {low} to 2**62")
        return int(text)

    return number


def chance(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError("write a chance from 0 to 1, such as 0.1")
    return float(text)


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        "python -m hullcast.demonstrations",
        description="Saves episodes of the pilot, a script that knows the map, as a new Minari data set.",
        epilog="It goes in $MINARI_DATASETS_PATH, or ~/.minari/datasets. Ctrl-C keeps the finished episodes.",
    )
    add = made.add_argument
    add("task", type=task_named, help="such as Combat-v0")
    add("--episodes", type=whole_from(1), required=True, metavar="N", help="how many to save")
    add("--name", help="such as mine/combat-v0 (default: hullcast/TASK/pilot-v0, or the next free version)")
    add("--set", type=setting, action="append", default=[], metavar="NAME=VALUE", help="for gymnasium.make")
    add("--first-seed", type=whole_from(0), default=0, metavar="SEED", help="the rest count up (default: 0)")
    add("--style", choices=STYLES, default="loud", help="fight, or sneak (default: loud)")
    add("--handicap", action="store_true", help="give the pilot a person's reactions and aim")
    add("--noise", type=chance, default=0.0, metavar="CHANCE", help="of a random action at each step")
    add("--wins-only", action="store_true", help="pass over episodes that are not won")
    return made


def settings_of(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = dict(arguments.set)
    if "task" in settings:
        raise Refused("the task is the first argument, and not a setting")
    # So that the environment can be recovered from any folder.
    level = settings.get("level")
    if isinstance(level, str) and level.lower().startswith("wolf3d:"):
        settings["level"] = f"wolf3d:{Path(level.partition(':')[2]).expanduser().absolute()}"
    elif isinstance(level, str) and (made := Level(level)).text is not None and made.name == level:
        settings["level"] = str(Path(level).absolute())
    return settings


def description_of(arguments: argparse.Namespace) -> str:
    sentences = [
        f"Episodes of {arguments.task.title()}-v0, played by Hullcast's scripted pilot.",
        "No person and no learned policy played.",
        "The pilot knows the map, what lies on it and where the goal is, which the observations do not tell.",
        f"Its style was {arguments.style}{', with a handicap' if arguments.handicap else ''}.",
    ]
    if arguments.noise:
        sentences.append(f"Each action had a chance of {arguments.noise:g} of being random instead.")
    if arguments.wins_only:
        sentences.append("Only episodes that were won are kept.")
    return " ".join([*sentences, 'infos["pilot_action"] is its own choice at each observation.'])


@contextmanager
def caught_signals() -> Iterator[list[int]]:
    """They are only noted, so that none cuts a write short."""
    caught: list[int] = []
    stops = (getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name))
    before = {
        each: signal.signal(each, lambda number, _: caught.append(number))
        for each in stops
        if signal.getsignal(each) != signal.SIG_IGN  # as under nohup
    }
    try:
        yield caught
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


class Progress:
    """One line on a terminal, and otherwise a line for each tenth."""

    def __init__(self, total: int) -> None:
        self._total, self._tenths, self._is_open = total, -1, False

    def show(self, kept: int, played: int) -> None:
        line = f"[{'#' * (30 * kept // self._total):.<30}] {kept}/{self._total}"
        line += f", of {played} played" if played > kept else ""
        tenths = 10 * kept // self._total
        if sys.stderr.isatty():
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._is_open = True
        elif tenths != self._tenths:
            print(line, file=sys.stderr, flush=True)
        self._tenths = tenths

    def close(self) -> None:
        if self._is_open:
            print(file=sys.stderr)


def collect(
    arguments: argparse.Namespace, env: gymnasium.Env[Any, Any], writer: "Writer", caught: list[int]
) -> None:
    pilot = Pilot(env, style=arguments.style, handicap=arguments.handicap)
    kept = losses = 0
    with closing(Progress(arguments.episodes)) as progress:
        for played in count(1):
            episode = play(
                env, pilot, arguments.first_seed + played - 1, arguments.noise, lambda: bool(caught)
            )
            if episode is None:
                return
            if episode.outcome == "won" or not arguments.wins_only:
                writer.add(episode)
                kept, losses = kept + 1, 0
            elif (losses := losses + 1) == MOST_LOSSES:
                raise ValueError(f"the pilot won none of {MOST_LOSSES} episodes in a row")
            del episode  # before the next is played
            progress.show(kept, played)
            if kept == arguments.episodes:
                return


def summary_of(writer: "Writer") -> str:
    if not writer.episodes:
        return "Nothing was saved."
    megabytes = sum(path.stat().st_size for path in writer.path.rglob("*")) / 1e6
    return (
        f"Saved {writer.name}: {writer.episodes:,} episode{'s' * (writer.episodes > 1)}, "
        f"{writer.wins:,} won, {writer.steps:,} steps, {megabytes:,.1f} MB in {writer.path}"
    )


def run(arguments: argparse.Namespace) -> int:
    # Not at the top, so that --help needs no Minari.
    from hullcast.demonstrations.writer import Writer

    task = arguments.task
    made_with = {key: getattr(arguments, key) for key in ("style", "handicap", "noise", "wins_only")}
    with closing(gymnasium.make(f"hullcast/{task.title()}-v0", **settings_of(arguments))) as env:
        writer = Writer(arguments.name, f"hullcast/{task}/pilot", env, description_of(arguments), made_with)
        with caught_signals() as caught:
            try:
                try:
                    collect(arguments, env, writer, caught)
                finally:
                    writer.flush()
            finally:
                print(summary_of(writer))
    return 128 + caught[0] if caught and writer.episodes < arguments.episodes else 0


def main() -> int:
    try:
        return run(parser().parse_args())
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except (ImportError, OSError, TypeError, ValueError) as error:
        print(f"hullcast.demonstrations: {error}", file=sys.stderr)
        return 2 if isinstance(error, Refused) else 1
