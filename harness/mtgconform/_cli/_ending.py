"""How `run` and `merge` both end: apply the gate, write the files that were asked for, and report."""

import functools
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

import click

from .._gate.account import change_lines
from .._gate.gate import Gate
from .._gate.scope import Scope
from .._outputs import STDOUT
from .._reports.terminal import report_lines, verdict_lines
from .._reports.terminal_style import Terminal, show
from .._results.model import Results
from .._text import one_line
from ._gating import GATE_FLAGS, take_gate
from ._outputs import OUTPUT_FLAGS, Outputs, complain
from ._settings import current_settings

_FLAGS = (
    click.option(
        "--json",
        type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
        help="Write the results here. With -, they go to stdout and the report to stderr.",
    ),
)


@dataclass(frozen=True, kw_only=True)
class Ending:
    gate: Gate
    outputs: Outputs

    @property
    def writes_files(self) -> bool:
        return bool(self.outputs.files) or self.outputs.annotations

    @property
    def stream(self) -> TextIO:
        """Where the report goes."""
        return sys.stderr if any(output.path == STDOUT for output in self.outputs.files) else sys.stdout

    def conclude(
        self,
        results: Results,
        scope: Scope,
        *,
        arguments: Sequence[str] = (),
        logs: Mapping[tuple[str, str], str] | None = None,
    ) -> int:
        """Gives the exit status. A file that can't be written never hides a broken gate."""
        terminal, details = Terminal.of(self.stream), self.outputs.details
        decision = self.gate.settle(results, scope)
        results = decision.results
        notes, problems = self.outputs.write([results], [arguments], complete=results.complete)
        lines = report_lines(
            results, terminal, arguments=arguments, logs=logs, known=decision.known, details=details
        )
        show(lines, self.stream)
        self.outputs.annotate(results, self.stream)
        show(
            [*change_lines(self.gate, decision, terminal, details=details), *map(one_line, notes)],
            self.stream,
        )
        show(verdict_lines(decision.breaches, terminal), self.stream)
        complain(problems := [*decision.problems, *problems])
        return 1 if decision.breaches else 2 if problems else 0


def ending_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags, and call the command with one argument in their place: `ending: Ending`."""

    @functools.wraps(command)
    def with_ending(**arguments: Any) -> None:
        ending = Ending(gate=take_gate(arguments), outputs=Outputs.take(arguments))
        inputs = [ending.gate.baseline, current_settings().file, arguments.get("cards")]
        ending.outputs.check([*inputs, *arguments.get("shards", ())])
        command(ending=ending, **arguments)

    decorated: Callable[..., None] = with_ending
    for flag in reversed((*_FLAGS, *OUTPUT_FLAGS, *GATE_FLAGS)):
        decorated = flag(decorated)
    return decorated
