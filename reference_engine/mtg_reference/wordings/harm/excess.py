"""Damage beyond what is lethal (120.4a, 120.10)."""

from msgspec.structs import replace

from ...errors import UnreadError
from ...events.damage import ExcessDamage
from ...model.context import Context
from ...model.tree import Amount, Instruction, Node
from ...queries import finding
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ..amounts import SOME, ThatMuch
from ..conditions import Compare
from ..sentences import Amendment, altered
from ..when import Deals
from .dealing import DealDamage


class ExcessDealt(Amount, frozen=True):
    """By this spell or ability."""

    def bind(self, scope: Scope) -> Node:
        if not scope.last("dealt"):
            raise UnreadError("no damage has been dealt")
        scope.that_much = self
        return self

    def value(self, ctx: Context) -> int:
        return sum(one.amount for one in finding.this_turn(ctx.game, ExcessDamage) if one.by is ctx.on_stack)


class _Spills(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, DealDamage, lambda one: replace(one, spills=True))


vocabulary("sentence", {"excess damage is dealt to that creature 's controller instead .": _Spills()})
vocabulary(
    "term",
    {
        "the [amount of] excess damage dealt this way": ExcessDealt(),
        "(that excess damage | the excess)": ThatMuch(),
    },
)
vocabulary(
    "fact",
    {
        "excess damage (was | is) dealt [to (it | that (creature | permanent))] this way": Compare(
            ExcessDealt(), SOME
        )
    },
)
phrase("happening", "are dealt excess <damage>", lambda kind: Deals(ExcessDamage, None, False, False, *kind))
