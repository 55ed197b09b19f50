"""Telling when attackers or blockers are due."""

from collections.abc import Hashable


class Declarations:
    """Each player declares once in a step (508.1, 509.1).

    An engine may go on listing the declaration as legal after it is made, or reject one only by asking for it
    again. A `step` is anything that differs from one declaration step to the next, in an extra combat too.
    """

    def __init__(self) -> None:
        self._made: set[tuple[Hashable, Hashable]] = set()

    def is_due(self, step: Hashable, player: Hashable) -> bool:
        return (step, player) not in self._made

    def made(self, step: Hashable, player: Hashable) -> None:
        self._made.add((step, player))
