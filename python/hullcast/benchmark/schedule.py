"""Plays a model's episodes side by side: from the journal as far as that goes, and then by calls."""

import threading
from collections import deque
from collections.abc import Sequence

from hullcast.benchmark.budget import Budget, Halted
from hullcast.benchmark.folder import Folder
from hullcast.benchmark.journal import JournalError
from hullcast.benchmark.scores import record, unplayed
from hullcast.benchmark.suite import Case
from hullcast.benchmark.transport import post
from hullcast.planning import Episode, Json, Model, Request

BACKOFF_STEP = 0.05  # seconds
MOST_FAILURES = 3  # episodes that the server ends, with no reply between, before the run halts


class Schedule:
    """`turns` is how many of each episode's are behind it."""

    def __init__(
        self, cases: Sequence[Case], model: Model, vision: bool, budget: Budget, folder: Folder
    ) -> None:
        self._model, self._vision, self._budget, self._folder = model, vision, budget, folder
        self._journal = budget.journal
        # Episodes that the server always refuses would halt each resumed run before it got to the rest.
        self._waiting = deque(sorted(cases, key=lambda case: self._journal.last_call_failed(case.name)))
        self._failures = 0
        self._error: Exception | None = None
        self._threads: list[threading.Thread] = []
        self.turns = dict.fromkeys(cases, 0)
        self.records: dict[Case, Json] = {}

    def start(self, jobs: int) -> None:
        self._threads = [
            threading.Thread(target=self._work, daemon=True) for _ in range(min(jobs, len(self._waiting)))
        ]
        for thread in self._threads:
            thread.start()

    def wait(self, seconds: float) -> bool:
        """Whether it has ended. Raises what a thread raised."""
        for thread in self._threads:
            thread.join(seconds)
            if thread.is_alive():
                return False
        if self._error:
            raise self._error
        return True

    def _work(self) -> None:
        while not self._error:
            try:
                case = self._waiting.popleft()
            except IndexError:
                return
            try:
                self.records[case] = self._play(case)
            except Exception as error:  # for the main thread
                self._error = error
                self._budget.halt(str(error))

    def _play(self, case: Case) -> Json:
        entries = self._journal.entries[case.name]
        if self._budget.cause and not entries:
            return unplayed(case, self._budget.cause)
        episode = case.open("model", model=self._model, vision=self._vision)
        for entry in entries:
            if not episode.poll() or episode.result()["hash"] != entry.state:
                raise JournalError(f"{self._journal.path}: the replies in it do not fit {case.name}")
            episode.replay(entry.reply)
        known, halt = len(entries), {}
        try:
            self._call_until_over(case, episode)
        except Halted as cause:
            halt = {"outcome": "stopped", "stopped": str(cause)}
        path = self._folder.keep_recording("model", case, episode, is_new=len(entries) > known)
        result = record(case, episode, path) | halt
        if result["score"] is not None:
            self.turns[case] = case.turns
        elif not halt:
            self._failures += 1
            if self._failures >= MOST_FAILURES:
                self._budget.halt(result["stopped"])
        return result

    def _call_until_over(self, case: Case, episode: Episode) -> None:
        request = episode.poll()
        while not episode.outcome:
            if request:
                so_far = episode.result()
                self.turns[case] = so_far["turns"]
                with self._budget.call(case.name, so_far["hash"], int(request.tokens)):
                    self._call(case, episode, request)
            elif self._budget.halted.wait(BACKOFF_STEP):
                raise Halted(self._budget.cause)
            request = episode.poll(0 if request else BACKOFF_STEP)

    def _call(self, case: Case, episode: Episode, request: Request) -> None:
        try:
            response = post(request)
            episode.receive(response.status, response.body, response.wait)
        except TimeoutError:
            episode.poll(request.seconds)
            return
        except ConnectionError as cause:
            episode.connection_lost(str(cause))
        reply = episode.last_reply()
        self._journal.add_reply(case.name, reply)
        if reply["kind"] != "server error":
            self._failures = 0
