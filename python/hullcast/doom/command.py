"""The command line of `python -m hullcast.doom`."""

import argparse
import json
import math
import sys
from pathlib import Path

from hullcast.doom.console import Cabinet, serve
from hullcast.doom.film import Film
from hullcast.doom.memory import Memory
from hullcast.doom.run import Json, Run, Terms
from hullcast.doom.wads import FREEDOOM, Map, Wad
from hullcast.files import write_whole


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**32:
        raise argparse.ArgumentTypeError("write a whole number from 0 to 4294967295")
    return int(text)


def amount(text: str) -> float:
    if not 0 <= (value := float(text)) < math.inf:
        raise argparse.ArgumentTypeError("write a number of 0 or more")
    return value


def timed_order(text: str) -> tuple[float, str]:
    when, _, words = text.partition(":")
    return (float(when), words) if when.strip().replace(".", "", 1).isdecimal() else (0, text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m hullcast.doom", description="Lets the pilot play a map of DOOM."
    )
    add = parser.add_argument
    add(
        "--wad",
        type=Path,
        default=FREEDOOM[0],
        metavar="FILE",
        help="a game, or maps for one (default: Freedoom)",
    )
    add("--iwad", type=Path, metavar="FILE", help="the game that a WAD of maps is for (default: Freedoom)")
    add("--map", help="such as E1M1 (default: the first)")
    add("--skill", type=int, choices=range(1, 6), default=Terms.skill, help="(default: 3)")
    add("--seed", type=whole_number, default=0)
    add("--seconds", type=amount, default=Terms.seconds, help="the most game time to play (default: 600)")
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
    add("--memory", type=Path, metavar="FILE", help="where the pilot keeps what it learns from run to run")
    add("--curiosity", type=amount, metavar="SHARE", help="how often it tries another goal, to learn")
    add("--record", type=Path, metavar="FILE", help="save a recording, for the console")
    add("--console", action="store_true", help="serve the console on this machine, and play there")
    add("--port", type=whole_number, default=8666, help="for --console; 0 is any (default: 8666)")
    add("--json", action="store_true", help="print one JSON object")
    asked = parser.parse_args()
    if asked.curiosity is not None and not asked.memory:
        parser.error("--curiosity needs --memory")
    if asked.console and (asked.record or asked.json or any(when for when, _ in asked.order)):
        parser.error(
            "--console takes no --record, --json or timed order: the page has Export, and a box for orders"
        )
    return asked


def play(run: Run, asked: argparse.Namespace) -> None:
    orders = sorted(asked.order, key=lambda order: order[0])
    for _, text in orders:
        try:
            run.check_order(text)
        except ValueError as error:
            print(f"hullcast.doom: {error}", file=sys.stderr)
            sys.exit(2)
    film = Film(run) if asked.record else None
    if film:
        write_whole(asked.record, film.content())
    try:
        while not run.outcome:
            while orders and orders[0][0] <= run.seconds:
                run.order(orders.pop(0)[1])
            when, reason = run.seconds, run.reason
            (film or run).step()
            if asked.explain and run.reason != reason:
                print(f"{when:8.2f}  {run.reason}", file=sys.stderr if asked.json else sys.stdout)
    finally:
        if film:
            write_whole(asked.record, film.content())
        if film and film.is_full:
            print(
                f"{asked.record}: warning: it ends early, at the limit of a recording's size", file=sys.stderr
            )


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
    asked = parse()
    level = Map(Wad(asked.wad, asked.iwad), asked.map)
    memory = Memory(asked.memory) if asked.memory else None
    if memory and asked.curiosity is not None:
        memory.set_curiosity(asked.curiosity)
    terms = Terms(
        asked.skill,
        asked.seed,
        asked.seconds,
        not asked.no_monsters,
        bool(asked.console or asked.record),
        memory,
    )
    if asked.console:
        wads = [level.wad, *(Wad(path) for path in FREEDOOM if path != level.wad.path)]
        try:
            serve(Cabinet(wads, level, terms, [text for _, text in asked.order]), asked.port)
        finally:
            if memory:
                memory.save(asked.memory)
        return
    with Run(level, terms) as run:
        play(run, asked)
        print(json.dumps(run.result()) if asked.json else describe(run.result()))
    if memory:
        memory.save(asked.memory)
