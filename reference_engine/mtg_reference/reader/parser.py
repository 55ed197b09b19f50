"""Finding every reading of a line. Each category is tried once at each word, so the cost stays small."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from ..errors import UnreadError
from .grammar import SCANNERS, Branch, root_of
from .lookahead import worth_trying
from .splitting import tokens_of

_Found = dict[tuple[int, Any], None]  # each end and value, in order
_MOST_WORDS = 300
_MOST_READINGS = 2000


class Line:
    def __init__(self, text: str, names: Sequence[Sequence[str]] = ()) -> None:
        """`names` are what the card calls itself, as tokens."""
        self.text, self.written = text, tokens_of(text)
        self.words = [*(token.lower() for token in self.written), ""]
        self.names = names
        firsts = {name[0] for name in names if name}
        self._unless_a_name = [*(None if word in firsts else word for word in self.written), ""]
        self.reached = 0  # the first word that no wording could take
        self._found: dict[tuple[str, int], _Found] = {}

    def readings(self, category: str) -> list[Any]:
        """The distinct values of the whole line as that category."""
        if len(self.written) > _MOST_WORDS:
            raise UnreadError(f"it is longer than {_MOST_WORDS} words")
        return [value for end, value in self.phrases(category, 0) if end == len(self.written)]

    def why_unread(self) -> str:
        rest = self.written[self.reached : self.reached + 5]
        if not rest:
            is_open = self.written and self.written[-1][-1].isalnum()
            return "it ends too soon, or lacks a full stop" if is_open else "its parts don't make a whole"
        if rest[0] in ".,:;" and self.reached:  # a mark alone would say little
            rest[0] = self.written[self.reached - 1] + rest[0]
        return f'reading stopped at "{" ".join(rest)}"'

    def phrases(self, category: str, start: int) -> _Found:
        found = self._found.get((category, start))
        if found is None:
            found = {}
            if root := root_of(category):
                self._follow(root, start, (), found)
            for scan, _ in SCANNERS.get(category, ()):
                for end, value in scan(self, start):
                    found[end, value], self.reached = None, max(self.reached, end)
            self._found[category, start] = found
        return found

    def phrases_as_if(self, category: str, start: int, word: str) -> _Found:
        """Those that would start there if that were the first word: for a verb in another form."""
        found: _Found = {}
        if (root := root_of(category)) and (branch := root.words.get(word)):
            self.reached = max(self.reached, start + 1)
            self._follow(branch, start + 1, (), found)
        return found

    def _follow(self, branch: Branch, at: int, values: tuple[Any, ...], found: _Found) -> None:
        for build, count, slots in branch.endings:
            arguments: list[Any] = [None] * count
            given = iter(values)
            for slot in slots:
                arguments[slot.position] = next(given) if slot.category else slot.words
            if (value := build(*arguments)) is not None:
                found[at, value] = None
                if len(found) > _MOST_READINGS:
                    raise UnreadError("it has too many readings")
        if following := branch.words.get(self.words[at]):
            self.reached = max(self.reached, at + 1)
            self._follow(following, at + 1, values, found)
        word = self._unless_a_name[at]
        for category, following in branch.phrases.items() if word is None else worth_trying(branch, word):
            for end, value in self.phrases(category, at):
                self._follow(following, end, (*values, value), found)


@cache
def unbound(category: str, text: str) -> Any:
    """A phrase of card text as the grammar reads it, for a keyword or a token that stands for one."""
    readings = Line(text).readings(category)
    if len(readings) != 1:
        raise ValueError(f"{text!r} has {len(readings)} readings as {category}")
    return readings[0]
