"""Keywords that let a card be cast from its owner's graveyard."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from msgspec.structs import replace

from ...asking import choices
from ...errors import UnreadError
from ...model.abilities import ANYWHERE, IN_EXILE, IN_GRAVEYARD, ON_STACK, Ability, Keyword, Price, Static
from ...model.context import Announcement, Context
from ...model.events import Move
from ...model.objects import GameObject
from ...model.references import THIS, Known
from ...model.tree import Change, Condition, Instruction, Layer, Node, rewritten, walk
from ...procedures.permissions import FREE, CantCast, WayToCast
from ...queries import finding, values
from ...reader.grammar import include, phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...wordings.arriving import EntersWith
from ...wordings.casting.countering import GoesElsewhere
from ...wordings.casting.how_it_was_cast import cast_using
from ...wordings.conditions import CastUsing, Fits
from ...wordings.filters import In, OfType, all_of, any_of
from ...wordings.granting import Gain
from ...wordings.lasting import Apply
from ...wordings.lines import standing
from ...wordings.pronouns import SELF, SUBJECT
from ...wordings.qualifiers import Named
from ...wordings.sentences import Amendment
from ...wordings.spell_qualities import CastFrom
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
        replace(
            _THEN_EXILED[0], itself=True, zones=ON_STACK, only_while=Fits(THIS, CastFrom(In("graveyard")))
        ),  # 702.127a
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


class GainWayForItsCost(Change, frozen=True):
    """It gains flashback or escape, with its own mana cost as the cost."""

    layer = Layer.ABILITY
    word: str
    also: Price = FREE

    def bind(self, scope: Scope) -> Node:
        return self

    def apply(self, ctx: Context, obj: GameObject) -> None:
        faces = obj.now.faces if obj.now.layout in ("split", "aftermath", "adventure", "modal_dfc") else ()
        for face in faces or (obj.now,):
            if face.mana_cost is not None:  # 118.6
                gained = _with_cost(self.word, Price(face.mana_cost) + self.also, face.name)
                obj.now = replace(obj.now, abilities=(*obj.now.abilities, gained))


@cache
def _with_cost(word: str, price: Price, name: str) -> Ability:
    way = cast(WayToCast, (_flashback if word == "flashback" else _escape)(price)[0])
    return Scope(frozenset(), False).ability(
        Keyword((word,), (replace(way, those=all_of(way.those, Named(name))),))
    )


class _CostUnsaid(Change, frozen=True):
    layer = Layer.ABILITY
    word: str

    def bind(self, scope: Scope) -> Node:
        raise UnreadError(f"it does not say what the {self.word} cost is")


class _CostIs(Amendment, frozen=True):
    change: GainWayForItsCost

    def amend(self, previous: Instruction) -> Instruction | None:
        unsaid = _CostUnsaid(self.change.word)
        return rewritten(previous, {unsaid: self.change}.get) if unsaid in walk(previous) else None


def _standing_grant(
    before: Condition | None, grant: Instruction, cost: _CostIs
) -> tuple[Ability, ...] | None:
    amended = cost.amend(grant)
    return standing(before, amended, None, None) if amended else None


phrase("deed", "(gain | have) <(flashback | escape)>", lambda word: Apply(SUBJECT, (_CostUnsaid(word),)))
phrase(
    "what the cost is",
    "(the | its) <(flashback | escape)> cost is equal to (its | that card 's | the card 's) mana cost [plus <price>] .",
    lambda word, also: _CostIs(GainWayForItsCost(word, also or FREE)),
)
include("sentence", "what the cost is")
phrase("standing", "[<while> ,] <clauses> . <what the cost is>", _standing_grant)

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
