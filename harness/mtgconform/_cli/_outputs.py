"""The flags that ask for reports, which `run`, `merge` and `report` share.

Each format is imported only when it is asked for, to keep start-up short.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TextIO

import click

from .._errors import CommandError
from .._files import check_output, write_atomically
from .._reports.terminal_style import show
from .._results.model import Results

_FILE = click.Path(dir_okay=False, path_type=Path)

OUTPUT_FLAGS = (
    click.option("--html", type=_FILE, help="Write a report that opens in a browser, with no network."),
    click.option("--markdown", type=_FILE, help="Write a Markdown report, fit for a job summary."),
    click.option("--junit", type=_FILE, help="Write JUnit XML, with a suite for each rule."),
    click.option("--badge", type=_FILE, help="Write an SVG badge with the score."),
    click.option("--annotations", is_flag=True, help="Print each new failure as a GitHub annotation."),
    click.option("--details", is_flag=True, help="Print every rule and every failure, however many."),
)


@dataclass(frozen=True, kw_only=True)
class Outputs:
    html: Path | None
    markdown: Path | None
    junit: Path | None
    badge: Path | None
    annotations: bool
    details: bool

    @staticmethod
    def take(arguments: dict[str, Any]) -> "Outputs":
        """Remove the flags' values from a command's arguments."""
        return Outputs(**{field.name: arguments.pop(field.name) for field in fields(Outputs)})

    @property
    def wanted(self) -> list[str]:
        return [field.name for field in fields(self) if field.name != "details" and getattr(self, field.name)]

    def check(self, others: Sequence[Path | None], engines: int = 1) -> None:
        """Raise `CommandError` before any work is done. `others` are files that no report may replace."""
        taken = {os.path.realpath(path) for path in others if path}
        for name in self.wanted:
            if engines > 1 and name not in ("html", "markdown"):
                raise CommandError(f"--{name} is about one engine: give it one results file, not {engines}")
            path = getattr(self, name)
            if not isinstance(path, Path):
                continue
            check_output(f"--{name}", path)
            if path.exists() and not path.is_file():
                continue
            if path == Path("-"):
                raise CommandError(f"--{name} needs a file; only --json takes -")
            if os.path.realpath(path) in taken:
                raise CommandError(f"--{name} would overwrite {path}, which this command also uses")
            taken.add(os.path.realpath(path))

    def write(self, runs: Sequence[Results]) -> None:
        """One file that can't be written does not cost the others."""
        problems = []
        for path, content in self._files(runs):
            try:
                write_atomically(path, content)
            except CommandError as error:
                problems.append(str(error))
        if problems:
            raise CommandError("; ".join(problems))

    def annotate(self, run: Results, stream: TextIO) -> None:
        if self.annotations:
            from .._reports.annotations import annotations

            show(annotations(run), stream, commands=True)

    def _files(self, runs: Sequence[Results]) -> Iterator[tuple[Path, str]]:
        if self.junit:
            from .._reports.junit import junit

            yield self.junit, junit(runs[0])
        if self.badge:
            from .._reports.badge import badge

            yield self.badge, badge(runs[0])
        if self.markdown:
            from .._reports.markdown import markdown

            yield self.markdown, markdown(runs)
        if self.html:
            from .._reports.html import html

            yield self.html, html(runs)
