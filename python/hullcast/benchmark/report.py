"""What the command prints: its progress, and its table."""

import shutil
import sys
from collections import Counter
from collections.abc import Sequence

from hullcast.benchmark.page import Entry, counted, number, span
from hullcast.benchmark.schedule import Schedule
from hullcast.planning import Json

BAR = 20  # characters


class Progress:
    """One line on a terminal, and otherwise a line for each tenth."""

    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._tenths, self._is_open = schedule, 0, False

    def show(self, calls: int, tokens: int) -> None:
        turns = self._schedule.turns
        share = sum(turns.values()) / sum(case.turns for case in turns)
        scored = sum(each["score"] is not None for each in list(self._schedule.records.values()))
        line = f"[{'#' * int(BAR * share):.<{BAR}}] {scored}/{len(turns)} episodes, "
        line += f"{calls:,} calls, {tokens:,} tokens"
        if sys.stderr.isatty():
            sys.stderr.write(f"\r{line[: shutil.get_terminal_size().columns - 1]}\x1b[K")
            sys.stderr.flush()
            self._is_open = True
        elif int(10 * share) > self._tenths:
            self._tenths = int(10 * share)
            print(line, file=sys.stderr)

    def end_line(self) -> None:
        if self._is_open:
            print(file=sys.stderr)
        self._is_open = False


def table(entries: Sequence[Entry]) -> str:
    """The model comes first."""
    model = entries[0]
    rows = [["", "the model", *(entry.name for entry in entries[1:])]]
    for task in model.summary["tasks"]:
        rows += [[task, *(number(each.summary["tasks"].get(task, {}).get("score")) for each in entries)]]
    rows += [["score", *(number(each.summary["score"]) for each in entries)]]
    rows += [["95% interval", *(span(each.summary) if each.summary["interval"] else "" for each in entries)]]
    return "\n".join(f"{row[0]:14}{''.join(f'{cell:>15}' for cell in row[1:])}".rstrip() for row in rows)


def unscored(records: Sequence[Json]) -> list[str]:
    causes = Counter(each["stopped"] for each in records if each["score"] is None)
    return [f"Not scored: {counted(count, 'episode')}, as {cause}." for cause, count in causes.items()]
