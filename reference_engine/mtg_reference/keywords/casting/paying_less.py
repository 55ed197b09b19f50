"""Keywords that reduce a cost, or let objects stand in for mana."""

from collections.abc import Sequence

from ...model.abilities import ON_STACK, Ability, Price, Replacement
from ...model.characteristics import read_mana_cost
from ...model.context import Context, Effect
from ...model.events import Move, Proposed
from ...model.objects import Entity
from ...model.references import ChosenX, Number
from ...model.tree import Filter, Node, Selector
from ...procedures.bills import CostChange, Helped, PaysWith
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ...wordings.amounts import Count
from ...wordings.arriving import Entering
from ...wordings.filters import (
    CARD,
    CREATURE,
    IS_ACTOR,
    OPPONENT,
    PERMANENT,
    UNTAPPED,
    YOURS,
    ControlledBy,
    Is,
    OfType,
    actors,
    all_of,
    any_of,
)
from ...wordings.flow import Pay
from ...wordings.pronouns import SELF
from ..defining import keyword, plain


@keyword("affinity", "for <nouns>")
def _affinity(those: Filter) -> Sequence[Ability]:  # 702.41
    return [CostChange(times=Count(all_of(those, YOURS)), zones=ON_STACK)]  # 702.41a


plain(
    "convoke", PaysWith("convoke", all_of(CREATURE, YOURS, UNTAPPED), for_colors=True, zones=ON_STACK)
)  # 702.51
plain("delve", PaysWith("delve", all_of(CARD, actors("graveyard")), exiled=True, zones=ON_STACK))  # 702.66
plain("undaunted", CostChange(times=Count(OPPONENT), zones=ON_STACK))  # 702.125

_ARTIFACT = all_of(OfType("Artifact"), PERMANENT)
plain("improvise", PaysWith("improvise", all_of(_ARTIFACT, YOURS, UNTAPPED), zones=ON_STACK))  # 702.126


class _Convokers(Selector, frozen=True):
    @rule("702.51c")
    def select(self, ctx: Context) -> Sequence[Entity]:
        return ctx.source.cast_as.helpers if ctx.source.cast_as else ()


class _Convoked(Filter, frozen=True):
    def bind(self, scope: Scope) -> Node:
        """They are looked for in no zone, since one that has left the battlefield still counts."""
        return Is(_Convokers(), frozenset())


phrase("qualifier", "that convoked (it | <self>)", lambda _: _Convoked())


@wording("cost", "waterbend <mana>")
@rule("701.67a", "701.67b")
def _waterbend(mana: str) -> Price:
    helpers = all_of(any_of([_ARTIFACT, CREATURE]), ControlledBy(IS_ACTOR), UNTAPPED)
    most = ChosenX() if mana == "{X}" else Number(read_mana_cost(mana).generic)
    return Price(mana, (Helped(PaysWith("waterbend", helpers), most),))


phrase("action", "waterbend <mana>", lambda mana: Pay(_waterbend(mana)))


class _Compleated(Entering, frozen=True):
    @rule("702.150a")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            if cast_as := move.result.cast_as:
                move.counters["loyalty"] = move.counters.get("loyalty", 0) - 2 * cast_as.life_for_mana
        return events


plain("compleated", _Compleated(SELF))  # 702.150
