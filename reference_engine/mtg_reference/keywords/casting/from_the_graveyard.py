"""Keywords that let a card be cast from its owner's graveyard."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import ANYWHERE, IN_EXILE, IN_GRAVEYARD, ON_STACK, Ability, Price, Static
from ...model.context import Announcement, Context
from ...model.events import Move
from ...model.references import Known
from ...model.tree import Condition
from ...procedures.permissions import CantCast, WayToCast
from ...queries import finding, values
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...wordings.arriving import EntersWith
from ...wordings.casting.countering import GoesElsewhere
from ...wordings.casting.how_it_was_cast import cast_using
from ...wordings.conditions import CastUsing
from ...wordings.filters import OfType, any_of
from ...wordings.granting import Gain
from ...wordings.pronouns import SELF
from ...wordings.tapping import Tapping
from ..defining import keyword, payment

_THEN_EXILED = (GoesElsewhere(instead_of=ANYWHERE - IN_EXILE, text="Exile it as it leaves the stack"),)
_INSTANT_OR_SORCERY = any_of([OfType("Instant"), OfType("Sorcery")])


def _way(word: str, price: Price | None, **more: Any) -> WayToCast:
    return WayToCast(word, price, opens="graveyard", zones=IN_GRAVEYARD, **more)


@keyword("flashback", "<keyword cost>")
def _flashback(price: Price) -> Sequence[Ability]:  # 702.34
    return [_way("flashback", price, riders=_THEN_EXILED, those=_INSTANT_OR_SORCERY)]  # 702.34a


@keyword("escape", "<keyword cost>")
def _escape(price: Price) -> Sequence[Ability]:  # 702.138
    return [_way("escape", price)]  # 702.138a


@keyword("retrace")
def _retrace() -> Sequence[Ability]:  # 702.81
    return [_way("retrace", None, also=payment("discard a land card"))]  # 702.81a


@keyword("jump-start")
def _jump_start() -> Sequence[Ability]:  # 702.133
    discarding = payment("discard a card")
    return [
        _way("jump-start", None, also=discarding, riders=_THEN_EXILED, those=_INSTANT_OR_SORCERY)
    ]  # 702.133a


@keyword("aftermath")
def _aftermath() -> Sequence[Ability]:  # 702.127
    return [
        _way("aftermath", None, implied=True),  # 702.127a
        CantCast(zones=ANYWHERE - IN_GRAVEYARD),  # 702.127a
        replace(_THEN_EXILED[0], itself=True, zones=ON_STACK),  # 702.127a
    ]


@keyword("disturb", "<keyword cost>")
def _disturb(price: Price) -> Sequence[Ability]:  # 702.146
    return [_way("disturb", price, face=1)]  # 702.146a


class _DiscardedThisTurn(Condition, frozen=True):
    @rule("702.187b")
    def holds(self, ctx: Context) -> bool:
        discarded = [move.result for move in finding.this_turn(ctx.game, Move) if move.verb == "discard"]
        return any(card.present and card.id == ctx.source.id for card in discarded)


@keyword("mayhem", "<keyword cost>")
def _mayhem(price: Price) -> Sequence[Ability]:  # 702.187
    return [_way("mayhem", price, only_while=_DiscardedThisTurn())]


class _Harmonize(WayToCast, frozen=True):
    @rule("702.180a", "702.180b")
    async def prepare(self, announcement: Announcement) -> Price:
        ctx = announcement.ctx
        able = [one for one in finding.creatures_of(ctx.game, (ctx.controller,)) if not one.tapped]
        picked = await choices.pick(ctx.game, ctx.controller, ctx, "Tap a creature?", able, 0)
        announcement.discount = "".join(f"{{{max(0, values.power(one))}}}" for one in picked)
        return Price("", tuple(Tapping(Known((one,)), False) for one in picked))


@keyword("harmonize", "<keyword cost>")
def _harmonize(price: Price) -> Sequence[Ability]:  # 702.180
    return [_Harmonize("harmonize", price, opens="graveyard", riders=_THEN_EXILED, zones=IN_GRAVEYARD)]


_ESCAPED = CastUsing("escape")
phrase(
    "fact", "(<itself> | <(it)>) escaped", lambda this, it: cast_using("escape", bool(this or it))
)  # 702.138b
phrase(
    "ability",
    "<self> escapes <with counters> .",
    lambda _, lots: EntersWith(SELF, lots=lots, only_while=_ESCAPED),  # 702.138c
)
phrase(
    "ability",
    "<self> escapes with <quoted> [.]",
    lambda _, ability: Static(SELF, (Gain((ability,)),), only_while=_ESCAPED),  # 702.138d
)
vocabulary("cost name", {"mayhem": "mayhem"})
