"""Measures and prints the table of baselines. Run it from the checkout's root.

python -m bench.baselines                                  # print the kept results
python -m bench.baselines --measure --write                # measure all but PPO, and update the page
python -m bench.baselines --measure --rows maze combat --policies script
python -m bench.baselines --add ppo result.json            # take in a learner's result
python -m bench.baselines --tune stealth                   # search for better numbers for a row's script
"""

import argparse
import json
import sys
from pathlib import Path

from hullcast.evaluate import TEST_SEEDS

from . import markdown, results
from .rows import ROWS
from .tune import tune

POLICIES = sorted({policy for row in ROWS.values() for policy in row.policies()})
TUNABLE = [name for name, row in ROWS.items() if row.scripts["script"].tuning]


def measure(folder: Path, rows: list[str], policies: list[str]) -> None:
    cells = [(row, policy) for row in rows for policy in ROWS[row].policies() if policy in policies]
    if not cells:
        raise ValueError("none of those rows has any of those policies")
    for number, (row, policy) in enumerate(cells, 1):
        print(f"{number} of {len(cells)}: {policy} on {row}", file=sys.stderr)
        results.keep(folder, row, policy, results.result_of(*ROWS[row].play(policy, TEST_SEEDS)))


def run(arguments: argparse.Namespace) -> None:
    if (arguments.rows or arguments.policies) and not arguments.measure:
        raise ValueError("--rows and --policies choose what to --measure")
    if arguments.tune:
        if arguments.write:
            raise ValueError("--tune changes no result, so there is nothing to --write")
        print(tune(ROWS[arguments.tune]))
        return
    arguments.results.mkdir(exist_ok=True)
    if arguments.measure:
        measure(arguments.results, arguments.rows or list(ROWS), arguments.policies or POLICIES)
    for policy, path in arguments.add or ():
        results.add(arguments.results, policy, json.loads(Path(path).read_bytes()))
    kept = results.load(arguments.results)
    print(*markdown.tables(kept), sep="\n", end="")
    if arguments.write:
        markdown.DOCUMENT.write_bytes(
            markdown.with_tables(markdown.DOCUMENT.read_bytes().decode(), kept).encode()
        )


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m bench.baselines", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument("--measure", action="store_true", help="play the cells again, and keep the results")
    jobs.add_argument(
        "--add",
        nargs=2,
        action="append",
        metavar=("POLICY", "FILE"),
        help="keep a report that follows the protocol",
    )
    jobs.add_argument("--tune", choices=TUNABLE, metavar="ROW", help=", ".join(TUNABLE))
    parser.add_argument("--rows", nargs="+", choices=ROWS, metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--policies", nargs="+", choices=POLICIES, metavar="POLICY", help=", ".join(POLICIES))
    parser.add_argument(
        "--results", type=Path, default=results.FOLDER, metavar="FOLDER", help="where they are kept"
    )
    parser.add_argument("--write", action="store_true", help="put the tables in docs/baselines.md")
    try:
        run(parser.parse_args())
    except (OSError, ValueError) as error:
        print(f"bench.baselines: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
