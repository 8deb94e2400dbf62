"""What the tools do, and every word that they answer with.

An answer is made from the exchange's line and frame, the counts of turns and seconds, and the outcome.
The pilot knows the map, so its goals and reasons are left out.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hullcast.benchmark import suite
from hullcast.benchmark.page import counted
from hullcast.mcp.levels import Levels, Mistake, task_case
from hullcast.mcp.recordings import RecordingFile
from hullcast.planning import Episode, Model

SECONDS = 1200

ENDINGS = {
    "won": "You won",
    "died": "You died",
    "failed": "You failed the goal",
    "timeout": "You ran out of time",
    "out of turns": "You ran out of turns",
}
STATUSES = {"taken": "taken", "refused": "refused, as it could not be obeyed just then"}


@dataclass(frozen=True)
class Answer:
    text: str
    frame: str | None = None  # a PNG, in base64


@dataclass
class Run:
    episode: Episode
    case: suite.Case | None
    file: RecordingFile
    pilot_seconds: float = 0
    is_saved: bool = True


def rules_for_tools(instructions: str) -> str:
    """A model's instructions, but for how to reply."""
    return re.sub(r"(?m)^Reply with .*$", "Give each plan by calling act.", instructions)


class Game:
    """One run at a time. Its calls must not overlap."""

    def __init__(
        self,
        levels: Levels,
        recordings: Path,
        *,
        vision: bool = False,
        on_start: Callable[[Episode], None] = lambda _: None,
    ) -> None:
        self.levels = levels
        self._recordings, self._vision, self._on_start = recordings, vision, on_start
        self._run: Run | None = None

    def _current(self) -> Run:
        if not self._run:
            raise Mistake("No level has been started. Call start_level first.")
        return self._run

    def _playing(self) -> Run:
        run = self._current()
        if run.episode.outcome:
            raise Mistake(self.look().text)
        return run

    def start(self, player: str, level: str, settings: Mapping[str, int]) -> Answer:
        """`settings` has the seed and the difficulty, if they were given."""
        name = level.strip().lower()
        options: dict[str, Any] = {"model": Model(player), "vision": self._vision}
        if not (case := task_case(name)):
            episode = self.levels.open(name, seconds=SECONDS, **options, **settings)
        elif settings:
            raise Mistake("A task has its own seed and difficulty. Leave them out, and choose by its number.")
        else:
            episode = case.open(**options)
        left = "The last run is left unfinished. " if self._run and not self._run.episode.outcome else ""
        self._run = Run(episode, case, RecordingFile(self._recordings, name))
        self._on_start(episode)
        rules = rules_for_tools((episode.observation or {}).get("instructions", ""))
        return self.look(f"{left}A new run has begun.\n\n{rules}\n")

    def look(self, *before: str) -> Answer:
        run = self._current()
        seen, result = run.episode.observation, run.episode.result()
        lines = list(before)
        if seen:
            turns = f"{result['turns']} of {run.case.turns}" if run.case else result["turns"]
            limit = run.case.seconds if run.case else SECONDS
            lines += [
                seen["line"],
                f"turns used: {turns} | seconds used: {result['seconds']:.1f} of {limit:g}",
            ]
        else:
            piloted = f", of which the pilot drove {run.pilot_seconds:.1f}" if run.pilot_seconds else ""
            score = f" The score is {result['score']:.2f} of 1." if run.case else ""
            lines.append(
                f"{ENDINGS[result['outcome']]}, after {counted(result['turns'], 'turn')} and "
                f"{result['seconds']:.1f} seconds{piloted}.{score} "
                "The run is over. Call start_level to play another."
            )
        if not run.is_saved:
            lines.append(
                "The recording could not be saved. Tell the user: the cause is in this server's log."
            )
        return Answer("\n".join(lines), seen.get("frame") if seen else None)

    def _end_turn(self, run: Run, *before: str) -> Answer:
        """Saves before it answers, so that no way of stopping the server loses a turn that was answered."""
        run.is_saved = run.file.save(run.episode.recording())
        return self.look(*before)

    def act(self, plan: Mapping[str, Any]) -> Answer:
        run = self._playing()
        seen = run.episode.act(plan)
        if seen and "error" in seen:
            raise self._wasted(run, seen["error"])
        return self._end_turn(run)

    def waste_turn(self, cause: str) -> Mistake:
        """As with any other reply that is no plan."""
        run = self._playing()
        run.episode.act("")
        return self._wasted(run, cause)

    def _wasted(self, run: Run, cause: str) -> Mistake:
        return Mistake(self._end_turn(run, f"That was no plan, and it used a turn: {cause}.").text)

    def command_pilot(self, orders: str, seconds: float, quiet: bool) -> Answer:
        run = self._playing()
        if run.case:
            raise Mistake(
                "The pilot takes no part in the benchmark's tasks. Use act, or start another level."
            )
        began = run.episode.result()["seconds"]
        try:
            receipts = run.episode.command(orders, seconds, quiet=quiet)
        except ValueError as error:
            raise Mistake(f"The pilot did not drive: {error}") from None
        driven = run.episode.result()["seconds"] - began
        run.pilot_seconds += driven
        heard = (f'"{each["order"]}": {STATUSES[each["status"]]}.' for each in receipts)
        return self._end_turn(run, " ".join([f"The pilot drove for {driven:.1f} seconds.", *heard]))
