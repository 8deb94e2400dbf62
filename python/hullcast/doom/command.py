"""The command line of `python -m hullcast.doom`."""

import argparse
import json
import math
import os
import sys
from contextlib import ExitStack
from pathlib import Path

from hullcast.doom.console import ConsoleApi, serve
from hullcast.doom.memory import Memory
from hullcast.doom.recorder import Recorder
from hullcast.doom.run import Json, Run, RunSettings
from hullcast.doom.wads import FREEDOOM, Map, Wad
from hullcast.files import Files, Kind, Refused

PORT = 8666


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**32:
        raise argparse.ArgumentTypeError("write a whole number from 0 to 4294967295")
    return int(text)


def amount(text: str) -> float:
    if not 0 <= (value := float(text)) < math.inf:
        raise argparse.ArgumentTypeError("write a number of 0 or more")
    return value


def share(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError("write a number from 0 to 1")
    return value


def timed_order(text: str) -> tuple[float, str]:
    when, _, words = text.partition(":")
    return (float(when), words) if when.strip().replace(".", "", 1).isdecimal() else (0, text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m hullcast.doom", description="Lets the pilot play a map of DOOM."
    )
    add = parser.add_argument
    add("--wad", type=Path, metavar="FILE", help="a game, or maps for one (default: --iwad, or Freedoom)")
    add("--iwad", type=Path, metavar="FILE", help="the game that a WAD of maps is for (default: Freedoom)")
    add("--map", help="such as E1M1 (default: the first)")
    add("--skill", type=int, choices=range(1, 6), default=RunSettings.skill, help="(default: 3)")
    add("--seed", type=whole_number, default=0)
    add(
        "--seconds",
        type=amount,
        default=RunSettings.seconds,
        help="the most game time to play (default: 600)",
    )
    add("--no-monsters", action="store_true")
    add(
        "--order",
        type=timed_order,
        action="append",
        default=[],
        metavar="TEXT",
        help='"12: don\'t fire" gives it after 12 seconds',
    )
    add("--explain", action="store_true", help="tell each change of goal or reason")
    add("--memory", metavar="FILE", help="where the pilot keeps what it learns from run to run")
    add("--curiosity", type=share, metavar="SHARE", help="how often it tries another goal, to learn")
    add("--record", metavar="FILE", help="save a recording, for the console")
    add("--console", action="store_true", help="serve the console on this machine, and play there")
    add("--port", type=whole_number, help=f"for --console; 0 is any (default: {PORT})")
    add("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    if "" in (arguments.record, arguments.memory, arguments.map):
        parser.error("--record, --memory and --map each need a name")
    if arguments.curiosity is not None and not arguments.memory:
        parser.error("--curiosity needs --memory")
    if arguments.port is not None and not arguments.console:
        parser.error("--port needs --console")
    if arguments.console and (
        arguments.record or arguments.json or arguments.explain or any(when for when, _ in arguments.order)
    ):
        parser.error(
            "--console takes no --record, --json, --explain or timed order: "
            "the page has Export, the reasons, and a box for orders"
        )
    return arguments


def warn(words: str) -> None:
    print(f"hullcast.doom: warning: {words}", file=sys.stderr)


def check_orders(run: Run, orders: list[tuple[float, str]]) -> None:
    for when, text in orders:
        try:
            run.check_order(text)
        except ValueError as error:
            raise Refused(*error.args) from None
        if when and when >= run.settings.seconds:
            raise Refused(
                f'the order "{text.strip()}" is due at {when:g} seconds, '
                f"and the run ends at {run.settings.seconds:g}; raise --seconds"
            )


def play(run: Run, arguments: argparse.Namespace, files: Files) -> None:
    orders = sorted(arguments.order, key=lambda order: order[0])
    recorder = Recorder(run) if arguments.record else None
    # A new file is there from the start. An earlier recording stays until this one can take its place.
    if recorder and not files.is_stream(arguments.record) and not os.path.exists(arguments.record):
        files.write(arguments.record, Kind.RECORDING, recorder.content())
    try:
        while not run.outcome:
            while orders and orders[0][0] <= run.seconds:
                run.order(orders.pop(0)[1])
            when, reason = run.seconds, run.reason
            (recorder or run).step()
            if arguments.explain and run.reason != reason:
                print(f"{when:8.2f}  {run.reason}", file=sys.stderr if arguments.json else sys.stdout)
    finally:
        if recorder:
            files.write(arguments.record, Kind.RECORDING, recorder.content())
        if recorder and recorder.is_full:
            warn(f"{arguments.record} ends early, at the limit of a recording's size")
    for when, text in orders:
        warn(f'the order "{text.strip()}" was not given: it was due at {when:g} seconds, after the run ended')


def describe(result: Json) -> str:
    eye = result["eye"]
    lines = [
        f"{result['outcome']} after {result['seconds']:.2f} seconds",
        f"  shots    {result['shots']}",
        f"  damage   {result['damageDealt']} dealt, {result['damageTaken']} taken",
        f"  pilot    decisions {result['decisions']}, stuck events {result['stuckEvents']}",
        f"  eye      agreed on {eye['agreement']:.0%} of columns, ranged {eye['rangeError']:.1%} off",
        f"  depth    {eye['depthScale']} units a step, as measured",
        f"  lastly   {result['lastReason']}",
        *(f'  order    "{order["text"]}" {order["status"]}: {order["reason"]}' for order in result["orders"]),
    ]
    return "\n".join(lines)


def main() -> None:
    arguments = parse()
    level = Map(Wad(arguments.wad or arguments.iwad or FREEDOOM[0], arguments.iwad), arguments.map)
    with Files() as files, ExitStack() as ending:
        for path in (level.wad.path, level.wad.game_for(level.name)):
            files.add_input(str(path))
        if arguments.record:
            files.add_output(arguments.record, Kind.RECORDING)
        memory = Memory(files.open_memory(arguments.memory)) if arguments.memory else None
        if memory and arguments.curiosity is not None:
            memory.set_curiosity(arguments.curiosity)
        watched = bool(arguments.console or arguments.record)
        settings = RunSettings(
            arguments.skill, arguments.seed, arguments.seconds, not arguments.no_monsters, watched, memory
        )

        def save_memory_at_the_end() -> None:
            if memory:
                ending.callback(files.save_memory, arguments.memory, memory.handle)

        if arguments.console:
            wads = [level.wad, *(Wad(path) for path in FREEDOOM if path != level.wad.path)]
            api = ConsoleApi(wads, level, settings, [text for _, text in arguments.order])
            save_memory_at_the_end()
            return serve(api, PORT if arguments.port is None else arguments.port)
        with Run(level, settings) as run:
            check_orders(run, arguments.order)
            save_memory_at_the_end()
            play(run, arguments, files)
            print(json.dumps(run.result()) if arguments.json else describe(run.result()))
