"""Gathering what is wrong with one case, so that a run shows more than its first mistake."""

from types import TracebackType
from typing import Any

from .._input import Document, InvalidInput, Problem
from .._input.problems import MOST_PER_FILE

Node = dict[str, Any]
Key = str | int


class Mistake(Exception):
    """Something wrong with `container[key]`, with that key itself if `at_key`, or with the container."""

    def __init__(self, container: Any, key: Key | None, message: str, *, at_key: bool = False) -> None:
        super().__init__(message)
        self.container, self.key, self.at_key = container, key, at_key


class Mistakes:
    """`with mistakes:` notes a `Mistake` in its block and carries on after it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._problems: set[Problem] = set()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> bool:
        if not isinstance(error, Mistake):
            return False
        self._problems.add(
            self._document.problem(error.container, error.key, str(error), at_key=error.at_key)
        )
        if len(self._problems) >= MOST_PER_FILE:
            self.raise_any()
        return True

    def raise_any(self) -> None:
        if self._problems:
            raise InvalidInput(sorted(self._problems)) from None
