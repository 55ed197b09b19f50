"""The flags that ask for reports, which `run`, `merge` and `report` share.

Each format is imported only when it is asked for, to keep start-up short.
"""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import click

from .._errors import CommandError
from .._outputs import Output, Written, check_outputs, write_outputs
from .._reports.terminal_style import show
from .._results.model import Results
from .._results.stored import encode_results
from .._text import printable

_FILE = click.Path(dir_okay=False, path_type=Path)
_Arguments = Sequence[Sequence[str]]  # for each run, the flags that start its engine again
_KINDS = {"json": "results", "junit": "junit", "badge": "badge", "markdown": "markdown", "html": "html"}

OUTPUT_FLAGS = (
    click.option("--html", type=_FILE, help="Write a report that opens in a browser, with no network."),
    click.option("--markdown", type=_FILE, help="Write a Markdown report, fit for a job summary."),
    click.option("--junit", type=_FILE, help="Write JUnit XML, with a suite for each rule."),
    click.option("--badge", type=_FILE, help="Write an SVG badge with the score."),
    click.option("--annotations", is_flag=True, help="Print each new failure as a GitHub annotation."),
    click.option("--details", is_flag=True, help="Print every rule and every failure, however many."),
)


@dataclass(frozen=True)
class Outputs:
    files: tuple[Output, ...]
    annotations: bool
    details: bool

    @staticmethod
    def take(arguments: dict[str, Any]) -> "Outputs":
        """Remove the flags' values from a command's arguments."""
        paths = {name: arguments.pop(name, None) for name in _KINDS}
        files = tuple(Output(f"--{name}", path, _KINDS[name]) for name, path in paths.items() if path)
        return Outputs(files, arguments.pop("annotations"), arguments.pop("details"))

    def check(self, inputs: Iterable[Path | None], engines: int = 1) -> None:
        """Raise `CommandError` before any work is done."""
        single = [output.flag for output in self.files if output.kind not in ("html", "markdown")]
        single += ["--annotations"] * self.annotations
        if engines > 1 and single:
            raise CommandError(f"{single[0]} is about one engine: give it one results file, not {engines}")
        check_outputs(self.files, inputs)

    def write(self, runs: Sequence[Results], arguments: _Arguments, *, complete: bool = True) -> Written:
        contents = ((output, partial(_content, output.kind, runs, arguments)) for output in self.files)
        return write_outputs(contents, complete=complete)

    def annotate(self, run: Results, stream: TextIO) -> None:
        if self.annotations:
            from .._reports.annotations import annotations

            show(annotations(run), stream, commands=True)


def complain(problems: Iterable[str]) -> None:
    show((f"error: {printable(problem)}" for problem in problems), sys.stderr)


def _content(kind: str, runs: Sequence[Results], arguments: _Arguments) -> str | bytes:
    match kind:
        case "junit":
            from .._reports.junit import junit

            return junit(runs[0])
        case "badge":
            from .._reports.badge import badge

            return badge(runs[0])
        case "markdown":
            from .._reports.markdown import markdown

            return markdown(runs)
        case "html":
            from .._reports.html import html

            return html(runs, arguments)
    return encode_results(runs[0])
