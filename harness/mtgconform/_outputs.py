"""The files that a command is asked to write: checked before the work, and written each on its own."""

import os
import re
import stat
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from ._errors import CommandError
from ._files import is_stream, write_atomically

STDOUT = Path("-")

# How each kind of output begins, in every release.
KINDS = {
    "results": rb'\{\s*"format":\s*\d+,\s*"engine":\s*\{[^}]*\},\s*"suite"',
    "proof": rb'\{\s*"format":\s*\d+,\s*"engine":\s*\{[^}]*\},\s*"whole_suite"',
    "survey": rb'\{\s*"format":\s*\d+,\s*"seed"',
    "coverage": rb'\{\s*"format":\s*\d+,\s*"editions"',
    "card check": rb'\{\s*"format":\s*\d+,\s*"read"',
    "exploration": rb'\{\s*"format":\s*\d+,\s*"engine":\s*\{[^}]*\},\s*"seed"',
    "html": rb"(?is)\s*<!doctype html>.*<title>[^<]*(Rules conformance|mtgconform)",
    "markdown": rb"# Rules conformance: ",
    "junit": rb'<\?xml[^>]*>\s*<testsuites name="mtgconform',
    "badge": rb'<svg [^>]*aria-label="mtgconform',
}
_JSON = ("results", "proof", "survey", "coverage", "card check", "exploration")


class Output(NamedTuple):
    flag: str
    path: Path
    kind: str  # one of `KINDS`

    def write(self, content: str | bytes) -> None:
        if self.path != STDOUT:
            write_atomically(self.path, content)
            return
        try:
            click.echo(content, nl=False)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or else Python tries again as it exits
            if not isinstance(error, BrokenPipeError):
                raise CommandError(f"cannot write to stdout: {error.strerror}") from error


class Written(NamedTuple):
    notes: list[str]
    problems: list[str]


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Path | None] = ()) -> None:
    """Raise `CommandError` if an output can't be written, or would cost a file that is not its own kind."""
    taken = {os.path.realpath(path) for path in inputs if path}
    for flag, path, kind in outputs:
        if path == STDOUT:
            if kind not in _JSON:
                raise CommandError(f"{flag} needs a file; only --json takes -")
            continue
        check_writable(flag, path)
        if is_stream(path):
            continue
        if os.path.realpath(path) in taken:
            raise CommandError(f"{flag} would overwrite {path}, which this command also uses")
        taken.add(os.path.realpath(path))
        if not _is_free_for(kind, path):
            raise CommandError(
                f"{flag} would overwrite {path}, which is some other kind of file; "
                f"put the name of the file to write after {flag}, or delete this one"
            )


def check_writable(flag: str, path: Path) -> None:
    try:
        with suppress(FileNotFoundError):
            if stat.S_ISDIR(path.stat().st_mode):
                raise CommandError(f"{flag} needs a file, and {path} is a folder")
        if not is_stream(path):
            folder = next(one for one in Path(os.path.realpath(path)).parents if one.exists())
            tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error


def write_outputs(contents: Iterable[tuple[Output, Callable[[], str | bytes]]], *, complete: bool) -> Written:
    """One that fails costs no other. What an unfinished run has goes beside an earlier file, not over it."""
    written = Written([], [])
    for output, content in contents:
        path = output.path
        try:
            if not complete and path != STDOUT and not is_stream(path) and _start_of(path):
                output = output._replace(path=path.with_name(f"{path.stem}.partial{path.suffix}"))
                check_outputs([output])
                written.notes.append(f"The run did not finish, so {path} is kept; see {output.path}.")
            output.write(content())
        except CommandError as error:
            written.problems.append(str(error))
    return written


def _is_free_for(kind: str, path: Path) -> bool:
    start = _start_of(path).removeprefix(b"\xef\xbb\xbf")
    return not start.strip() or bool(re.match(KINDS[kind], start))


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(16 * 1024)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
