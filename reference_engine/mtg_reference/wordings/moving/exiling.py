"""Exiling, for good or until something happens (406, 610.3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ...asking import choices
from ...events import carrying_out, zones
from ...model.abilities import FOREVER, AsSoonAs
from ...model.context import NOT_DONE, Context, Result
from ...model.events import Move, Proposed
from ...model.game import Game
from ...model.objects import Entity, GameObject, Player
from ...model.tree import Condition, Filter, Instruction, Node, Selector, walk
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, moves
from ..filters import In, Is, OfObjects, all_of
from ..markers.placing import SoMany
from ..pronouns import Treated
from ..qualifiers import Bearing
from .handling import Handling
from .manners import ArrivesFaceDown, ArrivesWithCounters, Manner, in_that_manner


class Exile(Handling, frozen=True):
    manners: tuple[Manner, ...] = ()

    def participle(self) -> str:
        return "exiled"

    def ends_up_in(self) -> str:
        return "exile"

    @rule("406.2", "701.13a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        proposed = [exiling(ctx, one) for one in await choices.objects(ctx, self.what)]
        return await in_that_manner(ctx, proposed, self.manners)


def exiling(ctx: Context, obj: GameObject) -> Move:
    move = moves.proposal(ctx.game, obj, "exile", ctx)
    move.exiled_by = None if obj is ctx.now(ctx.source) else ctx.source
    move.result.chosen["link"] = moves.link_of(ctx)
    move.result.chosen["exiled by"] = ctx.actor
    return move


class HasLeft(Condition, frozen=True):
    """The permanent is no longer the object that it was."""

    permanent: Selector

    def holds(self, ctx: Context) -> bool:
        return not any(one.present for one in self.permanent.select(ctx))


class ExileUntil(Instruction, frozen=True):
    exile: Exile
    until: Condition

    def bind(self, scope: Scope) -> Node:
        return replace(self, exile=scope.bind(self.exile), until=scope.aside(self.until))

    @rule("610.3")
    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        if self.until.holds(contexts[0]):
            return [NOT_DONE] * len(contexts)  # 610.3a, 610.3b
        results = await carrying_out.follow_together(contexts, self.exile)
        for ctx, result in zip(contexts, results, strict=True):
            gone = [(ctx.now(one), one) for one in result.things]
            way_back = _ComeBack(tuple((card, was.zone) for card, was in gone if isinstance(was, GameObject)))
            effects.begin(ctx, AsSoonAs(way_back, only_while=self.until), FOREVER)
        return results


class _ComeBack(Instruction, frozen=True):
    cards: tuple[tuple[Entity, Zone], ...]  # each with the zone that it came from

    @rule("610.3")
    async def do(self, ctx: Context) -> None:
        cards = list(self.cards)
        cards += _also_due(ctx.game)  # 610.3d
        proposed = [
            moves.proposal(ctx.game, card, zone, ctx, card.owner)  # 610.3c
            for card, zone in cards
            if isinstance(card, GameObject)
        ]
        await zones.make(ctx.game, proposed)


def _also_due(game: Game) -> list[tuple[Entity, Zone]]:
    """The cards of other such effects that end at this moment. They come back together."""
    return [
        card
        for effect in game.at_work(AsSoonAs)
        if isinstance(way_back := effect.ability.instruction, _ComeBack)
        and (due := effect.ability.only_while)
        and due.holds(effect.ctx)
        for card in way_back.cards
    ]


@wording("action", "exile <handled> [<(face down)>] [<with counters>]")
def _exile(what: Selector, down: str | None, lots: tuple[SoMany, ...] | None) -> Instruction | None:
    if {In("graveyard"), In("hand")} & set(walk(what)) and any(
        isinstance(one, Bearing) for one in walk(what)
    ):
        return None  # cards there have no counters, so they are to get them
    return Exile(
        what, (*([ArrivesFaceDown()] if down else []), *([ArrivesWithCounters(lots)] if lots else []))
    )


phrase("action", "exile <handled> until <return condition>", lambda what, end: ExileUntil(Exile(what), end))
phrase("return condition", "<singled out> leaves the battlefield", HasLeft)


class ExiledBy(OfObjects, frozen=True):
    player: Filter

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        now = ctx.now(obj)
        exiler = now.chosen.get("exiled by") if isinstance(now, GameObject) else None
        return isinstance(exiler, Player) and self.player.fits(ctx, exiler)


phrase("qualifier", "<whoever> exiled this way", lambda who: all_of(Is(Treated("exiled")), ExiledBy(who)))
