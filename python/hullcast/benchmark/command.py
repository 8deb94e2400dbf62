"""The command line."""

import argparse
import json
import os
import shlex
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from hullcast.benchmark import baselines, report, suite
from hullcast.benchmark.budget import Budget
from hullcast.benchmark.folder import Folder, default_path
from hullcast.benchmark.journal import Journal, JournalError
from hullcast.benchmark.page import Entry, counted
from hullcast.benchmark.schedule import Schedule
from hullcast.benchmark.scores import record
from hullcast.planning import Json, Model
from hullcast.serving.site import console_files

# The default caps, for each turn. A call's prompt is under 3,000 tokens, and its frame under 1,000.
CALLS_A_TURN, TOKENS_A_TURN, TOKENS_A_FRAME = 1.5, 5000, 1000
INTERRUPTED = "the run was interrupted"


def between(low: float, high: float, kind: type = int) -> Callable[[str], float]:
    def number(text: str) -> float:
        value: float = kind(text)
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"write a number from {low:,} to {high:,}")
        return value

    return number


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        "python -m hullcast.benchmark",
        description="Scores a language model that plays from twelve rays. A key comes from HULLCAST_API_KEY.",
        epilog="The same command resumes a run, and pays for no reply twice.",
    )
    add = made.add_argument
    add("--endpoint", required=True, metavar="URL", help="such as http://127.0.0.1:8080/v1")
    add("--model", required=True, metavar="NAME", help="the model to ask for")
    add("--episodes", type=between(1, suite.EPISODES), default=5, metavar="N", help="of each task (5)")
    add("--tasks", nargs="+", choices=suite.TASKS, metavar="TASK", help=f"some of {', '.join(suite.TASKS)}")
    add("--vision", action="store_true", help="send the frame too, which is scored apart")
    add("--out", type=Path, metavar="FOLDER", help="for the results (one in hullcast-results)")
    add("--jobs", type=between(1, 256), default=4, metavar="N", help="calls side by side (4)")
    add("--max-calls", type=between(0, 10**9), metavar="N", help=f"in all ({CALLS_A_TURN} for each turn)")
    add(
        "--max-tokens", type=between(0, 10**12), metavar="N", help=f"in all ({TOKENS_A_TURN:,} for each turn)"
    )
    add("--max-reply-tokens", type=between(1, 10**6), metavar="N", help="in one reply (as needed, to 25,600)")
    add(
        "--call-timeout",
        type=between(0.001, 10**6, float),
        metavar="SECONDS",
        help="for a reply (60 or more)",
    )
    add("--dry-run", action="store_true", help="say the most that it can spend, and stop")
    add("--json", action="store_true", help="print the results as JSON")
    return made


def say(text: str) -> None:
    print(text, file=sys.stderr)


def caps_of(arguments: argparse.Namespace, turns: int, others: tuple[int, int] = (0, 0)) -> tuple[int, int]:
    """A default is for these turns alone, so it is on top of what `others` in the folder have spent."""
    calls, tokens = arguments.max_calls, arguments.max_tokens
    tokens_a_turn = TOKENS_A_TURN + TOKENS_A_FRAME * arguments.vision
    return (
        others[0] + int(CALLS_A_TURN * turns) if calls is None else calls,
        others[1] + tokens_a_turn * turns if tokens is None else tokens,
    )


class Baselines:
    """They play on the episodes that the model has a score for, so that the two compare."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._records: dict[suite.Case, list[Json]] = {}

    def catch_up(self, records: dict[suite.Case, Json]) -> None:
        for case, each in list(records.items()):
            if each["score"] is not None and case not in self._records:
                self._records[case] = [self._play(player, case) for player in baselines.PLAYERS]

    def _play(self, player: str, case: suite.Case) -> Json:
        episode = baselines.play(player, case)
        return record(case, episode, self._folder.keep_recording(player, case, episode, is_new=False))

    def entries(self, cases: Sequence[suite.Case]) -> list[Entry]:
        played = [self._records[case] for case in cases if case in self._records]
        tasks = [case.task for case in cases]
        return [
            Entry(player.replace("-", " "), [each[index] for each in played], baseline=True, needs=tasks)
            for index, player in enumerate(baselines.PLAYERS)
        ]


def see_through(schedule: Schedule, budget: Budget, scale: Baselines) -> None:
    """The first interruption waits for the replies that are being paid for, and the second does not."""
    progress, caught = report.Progress(schedule), []

    def catch(number: int, _: object) -> None:
        caught.append(number)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, catch)
    try:
        is_over = False
        while not is_over:
            is_over = schedule.wait(0.1)
            if caught and not budget.cause:
                budget.halt(INTERRUPTED)
                progress.end_line()
                say("Waiting for the calls that are under way. Interrupt again to drop them.")
            progress.show(budget.journal.calls, budget.journal.tokens)
            scale.catch_up(schedule.records)
    finally:
        progress.end_line()


def check(model: Model, case: suite.Case) -> None:
    if not model.name:
        raise ValueError("--model needs a name")
    case.open("model", model=model)
    try:
        url = urlsplit(model.endpoint.strip())
        is_whole = bool(url.hostname) and url.port != 0
    except ValueError:  # its message may quote a password
        is_whole = False
    if not is_whole:
        raise ValueError("the endpoint's host or port is malformed")


def run(arguments: argparse.Namespace, model: Model, cases: list[suite.Case], turns: int) -> int:
    console_files()  # a package without them fails before anything is paid for
    folder = Folder(arguments.out or default_path(model, arguments.vision))
    terms = {
        "suite": suite.VERSION,
        "model": model.name,
        "vision": arguments.vision,
        "replyTokens": arguments.max_reply_tokens,
    }
    with closing(Journal(folder.journal, terms)) as journal:
        names = {case.name for case in cases}
        calls, tokens = journal.spent_on(names)
        others = journal.calls - calls, journal.tokens - tokens
        if journal.calls:
            say(f"Resuming {folder.path}, after {journal.calls:,} calls and {journal.tokens:,} tokens.")
        budget, scale = Budget(journal, *caps_of(arguments, turns, others)), Baselines(folder)
        schedule = Schedule(cases, model, arguments.vision, budget, folder)
        schedule.start(arguments.jobs)
        see_through(schedule, budget, scale)

        records, spent = [schedule.records[case] for case in cases], journal.spent_on(names)
        facts = {"calls": f"{spent[0]:,}", "tokens": f"{spent[1]:,}"}
        entries = [Entry(model.name, records, arguments.vision, facts=facts), *scale.entries(cases)]
        results = terms | entries[0].summary | {"calls": spent[0], "tokens": spent[1], "episodes": records}
        results["baselines"] = {entry.name: entry.summary for entry in entries[1:]}
        folder.keep_results(results, entries)

    if arguments.json or results["scored"]:
        print(json.dumps(results) if arguments.json else report.table(entries), flush=True)
    for line in report.unscored(records):
        say(line)
    if results["unscored"]:
        say(f"Run it again{' with a higher cap' if budget.is_spent else ''} to go on from here.")
    if results["scored"]:
        say(f"The results are in {folder.page}. To watch the episodes:")
        say(f"  python -m hullcast.serving {shlex.quote(str(folder.path))}")
    return 0 if not results["unscored"] else 130 if budget.cause == INTERRUPTED else 1


def main() -> int:
    options = parser()
    arguments = options.parse_args()
    model = Model(
        arguments.model.strip(),
        arguments.endpoint,
        os.environ.get("HULLCAST_API_KEY", ""),
        call_seconds=arguments.call_timeout or 0,
        reply_tokens=arguments.max_reply_tokens or 0,
    )
    cases = suite.cases(arguments.episodes, arguments.tasks)
    try:
        check(model, cases[0])
    except ValueError as error:
        options.error(str(error))
    turns = sum(case.turns for case in cases)
    calls, tokens = caps_of(arguments, turns)
    say(f"Suite {suite.VERSION}: {counted(len(cases), 'episode')}, of up to {turns:,} turns in all.")
    say(f"It will spend at most {calls:,} calls and {tokens:,} tokens.")
    if arguments.dry_run:
        if arguments.json:
            print(json.dumps({"turns": turns, "maxCalls": calls, "maxTokens": tokens}))
        return 0
    try:
        return run(arguments, model, cases, turns)
    except (JournalError, OSError, ValueError) as error:
        say(f"{options.prog}: {error}")
        return 1
