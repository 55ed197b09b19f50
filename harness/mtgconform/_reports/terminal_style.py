"""What a terminal can show. Every status has a sign and a word, so colour is never the only signal."""

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TextIO

import click

from .._text import inert

# A sign, the same in ASCII, and a colour.
_MARKS = {
    "pass": ("✓", "+", "green"),
    "fail": ("✗", "x", "red"),
    "error": ("!", "!", "magenta"),
    "blocked": ("⊘", "/", "yellow"),
    "partial": ("◐", "~", "yellow"),
    "incomplete": ("…", ":", "cyan"),
    "unsupported": ("○", "o", "yellow"),
    "untested": ("?", "?", "blue"),
    "untestable": ("·", ".", "bright_black"),
}
_WIDEST = 120
_NARROWEST = 40


@dataclass(frozen=True)
class Terminal:
    width: int = 100
    colour: bool = False
    unicode: bool = True

    @staticmethod
    def of(stream: TextIO) -> "Terminal":
        """Honours `NO_COLOR`, `FORCE_COLOR`, `TERM=dumb` and `COLUMNS`."""
        live = stream.isatty() and os.environ.get("TERM") != "dumb"
        return Terminal(
            width=max(_NARROWEST, min(shutil.get_terminal_size((100, 24)).columns, _WIDEST)),
            colour=not os.environ.get("NO_COLOR") and (live or os.environ.get("FORCE_COLOR", "0") not in "0"),
            unicode=(stream.encoding or "").lower().startswith("utf"),
        )

    def paint(self, text: str, status: str) -> str:
        return click.style(text, fg=_MARKS[status][2]) if self.colour else text

    def bold(self, text: str) -> str:
        return click.style(text, bold=True) if self.colour else text

    def dim(self, text: str) -> str:
        return click.style(text, dim=True) if self.colour else text

    def mark(self, status: str, word: str = "") -> str:
        """`✓ pass`, for a rule's status or a game's verdict."""
        return self.paint(f"{_MARKS[status][not self.unicode]} {word or status}", status)

    def fit(self, text: str, width: int) -> str:
        return text.ljust(width) if len(text) <= width else text[: width - 1] + ("…" if self.unicode else "~")

    def heading(self, title: str, note: str = "") -> Iterator[str]:
        note = f" {note}" if note else ""
        rule = ("─" if self.unicode else "-") * max(2, self.width - len(title) - len(note) - 1)
        yield ""
        yield f"{self.bold(title)} {self.dim(rule)}{note}"

    def wrap(self, lead: str, text: str, *, dim: bool = False) -> Iterator[str]:
        """`text` after `lead`, with its later lines lined up under its first. A pipe gets the same."""
        indent = len(click.unstyle(lead))
        room = max(self.width - indent, 16)
        for line in textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False) or [""]:
            yield lead + (self.dim(line) if dim else line)
            lead = " " * indent


def show(lines: Iterable[str], stream: TextIO, *, commands: bool = False) -> None:
    """Print lines. A reader that has gone, such as `head`, is no reason to change the exit status.

    Unless they are meant as `commands` to a CI runner, what it would take for one is broken up.
    """
    text = "".join(f"{line}\n" for line in lines)
    try:
        stream.write(text if commands else inert(text))
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(text: str) -> None:
    show([text], sys.stdout)


class Progress:
    """One line that rewrites itself on a terminal. Anywhere else it prints nothing."""

    _BAR = 24
    _INTERVAL = 0.1

    def __init__(self, stream: TextIO, *, wanted: bool = True) -> None:
        self._stream = stream
        self._terminal = Terminal.of(stream)
        self._live = wanted and stream.isatty() and os.environ.get("TERM") != "dumb"
        self._next = 0.0

    def say(self, text: str) -> None:
        if self._live:
            with suppress(OSError):
                self._stream.write(f"\r{text[: self._terminal.width - 1]}\x1b[K")
                self._stream.flush()
            self._next = 0.0

    @property
    def is_due(self) -> bool:
        """Whether `count` would show anything now."""
        return self._live and time.monotonic() >= self._next

    def count(self, label: str, done: int, total: int, note: str = "") -> None:
        if self.is_due:
            full, empty = "━─" if self._terminal.unicode else "#-"
            bar = (full * (self._BAR * done // max(total, 1))).ljust(self._BAR, empty)
            self.say(f"{label} {bar} {done}/{total}{note}")
            self._next = time.monotonic() + self._INTERVAL
