"""Problems in a file, each with its place."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from .._errors import CommandError
from .._text import counted, one_line

MOST_PER_FILE = 20
_LONGEST_QUOTE = 60


class Problem(NamedTuple):
    """One problem. The message gives the cause and the fix; lines and columns count from 1."""

    path: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return one_line(f"{self.path}:{self.line}:{self.column}: {self.message}")


class InvalidInput(CommandError):
    """One or more files that can't be used."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return str(self.problems[0])
        files = len({problem.path for problem in self.problems})
        summary = f"{len(self.problems)} problems in {counted(files, 'file')}"
        return "\n".join([summary, *map(str, self.problems)])


def quoted(text: str) -> str:
    """Something typed, cut short and set off for a message."""
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}...`"


def nearest(word: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The valid spelling closest to `word`, in any letter case, if one is close."""
    spellings = {option.casefold(): option for option in valid}
    found = get_close_matches(word[:200].casefold(), spellings, n=1, cutoff=cutoff)
    return spellings[found[0]] if found else None


def suggestion(word: str, valid: Iterable[str]) -> str:
    """The end of a message about a wrong word: the nearest spelling, or else what there is."""
    options = list(valid)
    if close := nearest(word, options):
        return f"did you mean {quoted(close)}?"
    return f"use one of {', '.join(options[:30])}{', ...' * (len(options) > 30)}"
