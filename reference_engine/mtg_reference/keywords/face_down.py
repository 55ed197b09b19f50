"""Morph, megamorph and disguise (708)."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from mtgconform.protocol import Special

from ..events import permanents, replacement
from ..model.abilities import ANYWHERE, Ability, Price, SpecialAbility
from ..model.characteristics import FACE_DOWN, Characteristics
from ..model.context import Context
from ..model.events import PutCounters, TurnFaceUp
from ..model.game import Game
from ..model.objects import GameObject
from ..procedures import bills, paying
from ..procedures.permissions import WayToCast
from ..reader.grammar import vocabulary
from ..reader.parser import unbound
from ..reader.scope import Scope
from ..table import rule
from ..tracking import faces
from ..wordings.filters import Having, any_of
from .defining import keyword


class _TurnUpFor(SpecialAbility, frozen=True):
    price: Price
    with_counter: bool = False

    @rule("702.37e", "702.168d")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        if not can_turn_up(ctx.game, card) or self not in faces.if_face_up(ctx.game, card).having(_TurnUpFor):
            return False
        # If it can't be paid, a manifested card may still turn up for its mana cost (701.40c).
        return paying.can_afford(ctx, bills.total(ctx, self.price), with_anything=True)

    @rule("116.2b", "702.37e", "702.168d")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, self.price), action.pay)
        if "{X}" in self.price.mana:
            card.marks["turned up for x"] = ctx.x  # 702.37f
        counters = [PutCounters(card, 1, "+1/+1")] if self.with_counter else []  # 702.37b
        await permanents.turn_face_up(ctx.game, card, *counters)


def can_turn_up(game: Game, card: GameObject) -> bool:
    return card.face_down and not replacement.is_forbidden(game, TurnFaceUp(card))


@rule("702.37a", "702.37c", "702.168a", "702.168b")
def _face_down_for_three(word: str) -> WayToCast:
    return WayToCast(word, Price("{3}"), face_down=True, zones=ANYWHERE)


@keyword("morph", "<keyword cost>")
def _morph(price: Price) -> Sequence[Ability]:  # 702.37
    return [_face_down_for_three("morph"), _TurnUpFor("morph", price)]


@keyword("megamorph", "<keyword cost>")
def _megamorph(price: Price) -> Sequence[Ability]:  # 702.37b
    return [
        _face_down_for_three("megamorph"),
        _face_down_for_three("morph"),
        _TurnUpFor("megamorph", price, True),
    ]


@keyword("disguise", "<keyword cost>")
def _disguise(price: Price) -> Sequence[Ability]:  # 702.168
    return [_face_down_for_three("disguise"), _TurnUpFor("disguise", price)]


@cache
def with_ward() -> Characteristics:
    return replace(FACE_DOWN, abilities=(Scope(frozenset(), False).ability(unbound("keyword", "ward {2}")),))


faces.WHILE_FACE_DOWN["disguise"] = with_ward
vocabulary("feature", {"(a morph ability | morph abilities)": any_of([Having("morph"), Having("megamorph")])})
