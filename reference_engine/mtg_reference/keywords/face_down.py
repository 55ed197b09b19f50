"""Morph, megamorph and disguise; manifest and cloak (708)."""

from collections.abc import Sequence
from functools import cache

from mtgconform.protocol import Special

from ..asking import choices
from ..events import permanents, replacement, zones
from ..model.abilities import ANYWHERE, Ability, Price, SpecialAbility
from ..model.context import Context, Result
from ..model.events import Event, PutCounters, TurnFaceUp
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import ResultOf
from ..model.tree import Instruction, Node, Selector
from ..procedures import bills, paying
from ..procedures.acting import SPECIAL_BY_RULE
from ..procedures.permissions import WayToCast
from ..queries import visibility
from ..reader.grammar import phrase, vocabulary
from ..reader.parser import unbound
from ..reader.scope import Scope
from ..table import rule
from ..tracking import faces, moves, triggers
from ..wordings.filters import CREATURE, Having, any_of
from ..wordings.selectors import Top
from ..wordings.when import Happens
from .defining import keyword


class _TurnUpFor(SpecialAbility, frozen=True):
    price: Price
    with_counter: bool = False

    @rule("702.37e", "702.168d")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return _can_turn_up(ctx.game, card) and self in faces.if_face_up(ctx.game, card).having(_TurnUpFor)

    @rule("116.2b", "702.37e", "702.168d")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, self.price), action.pay)
        card.marks["x"] = ctx.x  # 702.37f
        counters = [PutCounters(card, 1, "+1/+1")] if self.with_counter else []  # 702.37b
        await permanents.turn_face_up(ctx.game, card, *counters)


def _can_turn_up(game: Game, card: GameObject) -> bool:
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
def _ward_two() -> tuple[Ability, ...]:
    return (Scope(frozenset(), False).ability(unbound("keyword", "ward {2}")),)


faces.WHILE_FACE_DOWN["disguise"] = _ward_two
vocabulary("feature", {"(a morph ability | morph abilities)": any_of([Having("morph"), Having("megamorph")])})


class Manifest(Instruction, frozen=True):
    what: Selector
    cloaks: bool = False

    def participle(self) -> str:
        return "cloaked" if self.cloaks else "manifested"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(ResultOf(self.key), CREATURE, plural=bound.what.is_plural())
        return bound

    @rule("701.40e", "701.58e")
    async def do(self, ctx: Context) -> Result:
        cards = await choices.objects(ctx, self.what)
        lots = [[card] for card in cards] if isinstance(self.what, Top) else [cards]
        arrived = [one for lot in lots for one in await manifest(ctx, lot, cloaks=self.cloaks)]
        return Result(bool(arrived), tuple(arrived), len(arrived))


@rule("701.40a", "701.58a", "708.3")
async def manifest(ctx: Context, cards: Sequence[GameObject], *, cloaks: bool = False) -> list[GameObject]:
    proposed = [moves.proposal(ctx.game, card, "battlefield", ctx, ctx.actor) for card in cards]
    for move in proposed:
        move.result.face_down, move.result.marks["manifested"] = True, 1
        move.result.face_down_abilities = _ward_two() if cloaks else ()  # 701.58a
        faces.show_face(move.result)
    return await zones.make(ctx.game, proposed)


class ManifestsDread(Event):
    pass


class ManifestDread(Instruction, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.mention(ResultOf(self.key), CREATURE, plural=False)
        return self

    @rule("701.62a")
    async def do(self, ctx: Context) -> Result:
        cards = ctx.actor.zones["library"][:2]
        visibility.show(ctx.game, cards, [ctx.actor])
        arrived = await manifest(ctx, await choices.pick(ctx.game, ctx.actor, ctx, "Manifest which?", cards))
        await zones.put(ctx.game, cards, "graveyard", ctx)
        triggers.notice(ctx.game, ManifestsDread(ctx.actor))  # 701.62b
        return Result(True, tuple(arrived), len(arrived))


class _TurnUpManifested(SpecialAbility, frozen=True):
    @rule("701.40b", "701.58b")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return (
            _can_turn_up(ctx.game, card) and "Creature" in card.printed.types and bool(card.printed.mana_cost)
        )

    @rule("701.40b", "701.58b")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        ctx.x = 0  # 107.3g
        await paying.pay(ctx, bills.total(ctx, Price(card.printed.mana_cost or "")), action.pay)
        await permanents.turn_face_up(ctx.game, card)


def _if_manifested(card: GameObject) -> list[SpecialAbility]:
    return [_TurnUpManifested(word) for word in ("manifest", "cloak") if "manifested" in card.marks]


SPECIAL_BY_RULE.append(_if_manifested)
phrase("action", "<(manifest | cloak)> <objects>", lambda verb, what: Manifest(what, verb == "cloak"))
vocabulary("action", {"manifest dread": ManifestDread()})
vocabulary("happening", {"manifest dread": Happens(ManifestsDread)})
