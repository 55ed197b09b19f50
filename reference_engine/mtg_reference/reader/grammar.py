"""The grammar: every wording, filed under its category in a trie of words and phrases."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from .patterns import Path, Slot, paths_of
from .splitting import split

if TYPE_CHECKING:
    from .parser import Line

Build = Callable[..., Any]
Scan = Callable[["Line", int], Iterable[tuple[int, Any]]]
_B = TypeVar("_B", bound=Build)
_S = TypeVar("_S", bound=Scan)


class Branch:
    """A point in the trie: what may come next, and the wordings that end here."""

    __slots__ = ("endings", "phrases", "words")

    def __init__(self) -> None:
        self.words: dict[str, Branch] = {}
        self.phrases: dict[str, Branch] = {}
        self.endings: list[tuple[Build, int, tuple[Slot, ...]]] = []

    def add(self, path: Path, build: Build, count: int) -> None:
        branch = self
        for part in path:
            if isinstance(part, str):
                branch = branch.words.get(part) or branch.words.setdefault(part, Branch())
            elif part.category:
                branch = branch.phrases.get(part.category) or branch.phrases.setdefault(
                    part.category, Branch()
                )
        branch.endings.append((build, count, tuple([part for part in path if isinstance(part, Slot)])))


CATEGORIES: dict[str, Branch] = {}
SCANNERS: dict[str, list[tuple[Scan, Callable[[str], object]]]] = {}
#: The file and line of the statement that entered each wording, whose mark says which rules it stands for.
ORIGINS: dict[tuple[str, Build], tuple[str, int]] = {}


def _origin() -> tuple[str, int]:
    frame = sys._getframe()
    while frame.f_back and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


def phrase(category: str, pattern: str, build: Build) -> None:
    """Add a wording. `build` gets a value for each `<...>`, and gives the phrase's value or None to refuse.

    Values must be hashable. A category can't begin with itself: see `patterns.py` for lists.
    """
    root = CATEGORIES.setdefault(category, Branch())
    paths, count = paths_of(pattern)
    ORIGINS[category, build] = _origin()
    for path in paths:
        root.add(path, build, count)


def wording(category: str, *patterns: str) -> Callable[[_B], _B]:
    """`phrase` as a decorator, for one or more patterns that give the same values."""

    def enter(build: _B) -> _B:
        for pattern in patterns:
            phrase(category, pattern, build)
        return build

    return enter


def vocabulary(category: str, meanings: Mapping[str, object]) -> None:
    """Add patterns that each have one fixed value."""
    for pattern, meaning in meanings.items():
        phrase(category, pattern, lambda meaning=meaning: meaning)


def lexicon(category: str, meanings: Mapping[str, object]) -> None:
    """`vocabulary` for a long list of plain words."""
    root = CATEGORIES.setdefault(category, Branch())
    origin = _origin()
    for words, meaning in meanings.items():
        root.add(tuple(split(words.lower())), build := lambda meaning=meaning: meaning, 0)
        ORIGINS[category, build] = origin


def include(category: str, *others: str) -> None:
    """Every phrase of the others is one of `category` too."""
    for other in others:
        phrase(category, f"<{other}>", lambda value: value)


def scanner(category: str, begins: Callable[[str], object] = lambda word: True) -> Callable[[_S], _S]:
    """For words that can't be listed. The function yields the end and value of each phrase there.

    `begins` rules out, for speed, first words with which it could find nothing.
    """

    def enter(scan: _S) -> _S:
        SCANNERS.setdefault(category, []).append((scan, begins))
        return scan

    return enter


def root_of(category: str) -> Branch | None:
    """Lists and repetitions are defined when they are first needed."""
    if category not in CATEGORIES and category not in SCANNERS:
        item, _, conjunction = category.partition(",")
        if conjunction:
            phrase(category, f"<{item}>", lambda one: (one,))
            phrase(category, f"<{item}> {conjunction} <{item}>", lambda one, two: (one, two))
            phrase(
                category, f"<{item}> , <{item}> , <{item};{conjunction}>", lambda a, b, rest: (a, b, *rest)
            )
            phrase(f"{item};{conjunction}", f"{conjunction} <{item}>", lambda last: (last,))
            phrase(f"{item};{conjunction}", f"<{item}> , <{item};{conjunction}>", lambda a, rest: (a, *rest))
        elif category.endswith("+"):
            phrase(category, f"<{item[:-1]}> <{item[:-1]}*>", lambda first, rest: (first, *rest))
        elif category.endswith("*"):
            phrase(category, f"[<{item[:-1]}+>]", lambda some: some or ())
        else:
            raise KeyError(f"the grammar has no category {category}")
    return CATEGORIES.get(category)
