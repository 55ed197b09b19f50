""" "Half X", where a later sentence says which way to round (107.1a)."""

from ..errors import UnreadError
from ..model.tree import Amount, Instruction, Node, rewritten, walk
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from .amounts import X, halved
from .drawing import DrawCards
from .sentences import Amendment


class _HalfOfX(Amount, frozen=True):
    def bind(self, scope: Scope) -> Node:
        raise UnreadError("it does not say which way to round")


class _Rounded(Amendment, frozen=True):
    way: str

    def amend(self, previous: Instruction) -> Instruction | None:
        return (
            rewritten(previous, {_HalfOfX(): halved(X(), self.way)}.get)
            if _HalfOfX() in walk(previous)
            else None
        )


vocabulary("several", {"half x": _HalfOfX()})
phrase("sentence", "round <(up | down)> each time .", _Rounded)
phrase("action", "draw half x cards , rounded <(up | down)>", lambda way: DrawCards(halved(X(), way)))
