"""What is shown while a run goes on: progress, or the exchange with the engine."""

import sys
from collections import Counter
from contextlib import suppress
from typing import TextIO

from .._engines.worker import Traced
from .._reports.terminal_style import Progress, Terminal, show
from .._results.model import Result
from .._text import one_line
from .interrupts import Signals
from .run import Run


class Tracer:
    """Prints each request after `>` and each reply after `<`, as the JSON lines that they are."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._terminal = Terminal.of(stream)
        self._game: tuple[str, str] | None = None

    def __call__(self, game: str, edition: str, traced: Traced) -> None:
        if self._game != (game, edition):
            self._game = game, edition
            show(self._terminal.heading(one_line(game), edition), self._stream)
        line = one_line(traced.line.decode())
        show([f"< {line}" if traced.is_reply else self._terminal.bold(f"> {line}")], self._stream)


def watch(run: Run, jobs: int, tracer: Tracer | None, signals: Signals) -> None:
    """Load and play until a signal comes, with progress on a terminal."""
    progress = Progress(sys.stderr, wanted=tracer is None)
    verdicts: Counter[str] = Counter()

    def played(result: Result) -> None:
        verdicts[result.verdict] += 1
        if progress.is_due:
            note = "".join(f", {count} {verdict}" for verdict, count in verdicts.items() if verdict != "pass")
            progress.count("Playing", verdicts.total(), run.planned, note)

    try:
        with suppress(KeyboardInterrupt):
            signals.stop_work = True
            run.plan.load(lambda done, total: progress.count("Loading", done, total))
            progress.say("Starting the engine")
            if not signals.status:
                run.play(jobs, played, tracer)
            signals.stop_work = False
    finally:
        progress.say("")
