"""What the commands that print a report and can write it as JSON have in common."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from .._errors import CommandError
from .._outputs import STDOUT, Output, write_outputs
from .._reports.terminal_style import Terminal, show
from .._text import one_line

_Command = TypeVar("_Command", bound=Callable[..., Any])

jobs_option = click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), metavar="N", help="Use N workers.  [default: up to 4]"
)


def json_option(what: str) -> Callable[[_Command], _Command]:
    return click.option(
        "--json",
        "json_file",
        type=click.Path(allow_dash=True, path_type=Path),
        metavar="FILE",
        help=f"Write {what}. With -, it goes to stdout and the report to stderr.",
    )


def report(
    lines: Callable[[Terminal], Iterable[str]],
    data: msgspec.Struct,
    outputs: list[Output],
    complete: bool = True,
) -> None:
    stream = sys.stderr if any(output.path == STDOUT for output in outputs) else sys.stdout
    show(lines(Terminal.of(stream)), stream)
    contents = [(one, lambda: msgspec.json.format(msgspec.json.encode(data)) + b"\n") for one in outputs]
    notes, problems = write_outputs(contents, complete=complete)
    show(map(one_line, notes), stream)
    if problems:
        raise CommandError("\n".join(problems))
