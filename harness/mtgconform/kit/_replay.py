"""Undo for an engine that has none."""

from collections.abc import Callable
from typing import Generic, TypeVar

_Game = TypeVar("_Game")
_Result = TypeVar("_Result")


class Replay(Generic[_Game, _Result]):
    """A game that remembers its moves. `begin` must make the same game each time, chance included."""

    def __init__(self, begin: Callable[[], _Game]) -> None:
        self._begin = begin
        self._moves: list[Callable[[_Game], _Result]] = []
        self.results: list[_Result] = []  # of each move
        self.game = begin()

    def make(self, move: Callable[[_Game], _Result]) -> None:
        """A move that raises is not remembered. Whatever it half did stays until `roll_back`."""
        self.results.append(move(self.game))
        self._moves.append(move)

    def mark(self) -> int:
        return len(self._moves)

    def roll_back(self, mark: int) -> None:
        """Play a new game as far as the mark."""
        del self._moves[mark:], self.results[mark:]
        self.game = self._begin()
        for move in self._moves:
            move(self.game)
