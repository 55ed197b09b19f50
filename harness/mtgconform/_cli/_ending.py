"""How `run` and `merge` both end: write the files that were asked for, report, and apply the gate."""

import functools
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TextIO

import click

from .._files import check_output
from .._gate.account import change_lines
from .._gate.gate import Gate
from .._gate.scope import Scope
from .._reports.terminal import report_lines, verdict_lines
from .._reports.terminal_style import Terminal, show
from .._results.model import Results
from .._results.stored import encode_results, write_results
from ._gating import GATE_FLAGS, take_gate
from ._outputs import OUTPUT_FLAGS, Outputs

_STDOUT = Path("-")

# Each flag is a field of `Ending`.
_FLAGS = (
    click.option(
        "--json",
        type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
        help="Write the results here. With -, they go to stdout and the report to stderr.",
    ),
)


@dataclass(frozen=True, kw_only=True)
class Ending:
    json: Path | None
    gate: Gate
    outputs: Outputs

    @property
    def writes_files(self) -> bool:
        return self.json is not None or bool(self.outputs.wanted)

    @property
    def stream(self) -> TextIO:
        """Where the report goes."""
        return sys.stderr if self.json == _STDOUT else sys.stdout

    def conclude(
        self,
        results: Results,
        scope: Scope,
        *,
        arguments: Sequence[str] = (),
        logs: Mapping[tuple[str, str], str] | None = None,
    ) -> int:
        """Gives the exit status."""
        terminal = Terminal.of(self.stream)
        decision = self.gate.decide(results, scope)
        results = decision.results
        try:
            self.gate.save(decision)
            self._write(results)
        finally:  # a long run is worth its report even if a file can't be written
            lines = report_lines(
                results,
                terminal,
                arguments=arguments,
                logs=logs,
                known=decision.known,
                details=self.outputs.details,
            )
            show(lines, self.stream)
        self.outputs.annotate(results, self.stream)
        show(change_lines(self.gate, decision, terminal), self.stream)
        show(verdict_lines(decision.breaches, terminal), self.stream)
        return 1 if decision.breaches else 0

    def _write(self, results: Results) -> None:
        if self.json == _STDOUT:
            click.echo(encode_results(results), nl=False)
        elif self.json:
            write_results(self.json, results)
        self.outputs.write([results])


def ending_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags, and call the command with one argument in their place: `ending: Ending`."""

    @functools.wraps(command)
    def with_ending(**arguments: Any) -> None:
        arguments["gate"] = take_gate(arguments)
        arguments["outputs"] = Outputs.take(arguments)
        ending = Ending(**{field.name: arguments.pop(field.name) for field in fields(Ending)})
        if ending.json and ending.json != _STDOUT:
            check_output("--json", ending.json)
        ending.outputs.check([ending.json, ending.gate.baseline, *arguments.get("shards", ())])
        command(ending=ending, **arguments)

    decorated: Callable[..., None] = with_ending
    for flag in reversed((*_FLAGS, *OUTPUT_FLAGS, *GATE_FLAGS)):
        decorated = flag(decorated)
    return decorated
