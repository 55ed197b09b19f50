"""Setting a card aside to cast it later: foretell, plot, warp and rebound."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform.protocol import Special

from ...events import zones
from ...model.abilities import (
    ANYWHERE,
    FOREVER,
    IN_EXILE,
    IN_HAND,
    ON_STACK,
    Ability,
    Body,
    Modifier,
    Price,
    Replacement,
    SpecialAbility,
    Static,
    Under,
)
from ...model.characteristics import read_mana_cost
from ...model.context import Context, Effect
from ...model.events import Casts, Event, Move, Proposed
from ...model.game import Game
from ...model.objects import GameObject, Player
from ...model.references import ONE, THIS, YOU, Known
from ...model.tree import Change, Condition, Instruction, Layer, Node, Selector, rewritten
from ...procedures import bills, paying
from ...procedures.activating import SorceryTiming
from ...procedures.permissions import FREE, MayBePlayed, WayToCast
from ...queries import influence, players
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import effects, moves, triggers
from ...wordings.casting.countering import GoesElsewhere
from ...wordings.casting.how_it_was_cast import CastWith
from ...wordings.casting.playing import PlayIt
from ...wordings.conditions import Fits, both
from ...wordings.filters import IS_YOU, In, Non, OfType, OwnedBy, all_of
from ...wordings.history import happened
from ...wordings.lasting import Later
from ...wordings.pronouns import SUBJECT
from ...wordings.qualifiers import Named
from ...wordings.selectors import Such, Top
from ...wordings.spell_qualities import CastFrom
from ...wordings.when import Happens, StepBegins, of_this
from ..defining import keyword, plain
from .alternative_costs import once_resolved


class _AfterTurn(Condition, frozen=True):
    number: int

    def holds(self, ctx: Context) -> bool:
        return ctx.game.turn.number > self.number


def while_it_stays(game: Game, card: GameObject, player: Player, modifier: Modifier) -> None:
    effects.begin(
        Context(game, card, player, modifier), Static(Known((card,)), (Under(modifier),)), FOREVER, [card]
    )


class _Foretell(SpecialAbility, frozen=True):
    @rule("702.143a", "116.2h")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return players.is_active(ctx.game, ctx.controller)

    @rule("702.143a", "702.143b")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, Price("{2}")), action.pay)
        move = moves.proposal(ctx.game, card, "exile", ctx)
        move.result.face_down, move.result.shown_to = True, (card.owner,)
        move.result.marks["foretold"] = ctx.game.turn.number
        await zones.make(ctx.game, [move])


class _ForetoldEarlier(Condition, frozen=True):
    @rule("702.143a")
    def holds(self, ctx: Context) -> bool:
        now = ctx.game.turn.number
        return ctx.source.marks.get("foretold", now) < now


@keyword("foretell", "<keyword cost>")
def _foretell(price: Price) -> Sequence[Ability]:  # 702.143
    later = WayToCast("foretell", price, opens="exile", zones=IN_EXILE, only_while=_ForetoldEarlier())
    return [_Foretell("foretell", zones=IN_HAND), later]


class _MakeForetold(Instruction, frozen=True):
    cards: Selector
    discount: int

    @rule("702.143d")
    async def do(self, ctx: Context) -> None:
        for card in influence.objects(ctx, self.cards):
            card.shown_to, card.marks["foretold"] = (card.owner,), ctx.game.turn.number
            for face in (one for one in card.copiable.faces or (card.copiable,) if one.mana_cost):
                cost = re.sub(
                    r"\{(\d+)\}", lambda n: f"{{{max(0, int(n[1]) - self.discount)}}}", face.mana_cost or ""
                )
                later = _AfterTurn(ctx.game.turn.number)
                way = WayToCast(
                    "foretell", Price(cost), opens="exile", those=Named(face.name), only_while=later
                )
                while_it_stays(ctx.game, card, card.owner, way)


phrase(
    "sentence",
    "<pronoun> becomes foretold . its foretell cost is its mana cost reduced by <mana> .",
    lambda cards, by: _MakeForetold(cards, read_mana_cost(by).generic),
)
vocabulary("cast so", {"foretold": "foretell"})  # 702.143c


@rule("702.170c", "702.170d")
def make_plotted(game: Game, card: GameObject) -> None:
    timing = both(_AfterTurn(game.turn.number), SorceryTiming())
    way = WayToCast("plot", FREE, opens="exile", only_while=timing)
    while_it_stays(game, card, card.owner, way)
    triggers.notice(game, _Plotted(card))


class _Plotted(Event):
    pass


class _BecomesPlotted(Happens, frozen=True):
    def works_in(self) -> frozenset[str]:
        return IN_EXILE


class _Plot(SpecialAbility, frozen=True):
    price: Price

    @rule("702.170a", "116.2k")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return players.has_sorcery_timing(ctx.game, ctx.controller)

    @rule("702.170a", "702.170b")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, self.price), action.pay)
        for exiled in await zones.put(ctx.game, [card], "exile", ctx):
            make_plotted(ctx.game, exiled)


class _MakePlotted(Instruction, frozen=True):
    cards: Selector

    async def do(self, ctx: Context) -> None:
        for card in influence.objects(ctx, self.cards):
            if card.zone == "exile":
                make_plotted(ctx.game, card)


@keyword("plot", "<keyword cost>")
def _plot(price: Price) -> Sequence[Ability]:  # 702.170
    return [_Plot("plot", price, zones=IN_HAND)]


vocabulary("deed", {"become plotted": _MakePlotted(SUBJECT)})
phrase("trigger", "when <self> becomes plotted", lambda _: of_this(_BecomesPlotted(_Plotted)))


class _WarpOut(Instruction, frozen=True):
    @rule("702.185a")
    async def do(self, ctx: Context) -> None:
        for card in await zones.put(ctx.game, influence.permanents(ctx, THIS), "exile", ctx):
            leave = MayBePlayed(as_land=False, only_while=_AfterTurn(ctx.game.turn.number))
            while_it_stays(ctx.game, card, card.owner, leave)


@keyword("warp", "<keyword cost>")
def _warp(price: Price) -> Sequence[Ability]:  # 702.185
    later = Later(StepBegins(("end",)), Body.of(_WarpOut()))
    return [WayToCast("warp", price, zones=IN_HAND), once_resolved("warp", later)]


vocabulary("fact", {"a spell was warped this turn": happened(Happens(Casts, CastWith("warp")))})  # 702.185c


class _Rebound(GoesElsewhere, frozen=True):
    @rule("702.88a", "702.88b", "702.88c")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        await GoesElsewhere.replace(self, effect, events)
        for move in events:
            recasting = PlayIt(Known((move.result,)), MayBePlayed(as_land=False, price=FREE))
            await Later(StepBegins(("upkeep",), who=IS_YOU), Body.of(recasting)).do(effect.ctx.fork())
        return events

    def commutes(self) -> bool:
        return True


_FROM_YOUR_HAND = Fits(THIS, CastFrom(all_of(In("hand"), OwnedBy(IS_YOU))))
plain(
    "rebound", _Rebound(only_resolved=True, itself=True, zones=ON_STACK, only_while=_FROM_YOUR_HAND)
)  # 702.88


class _PlotsFromAnywhere(Change, frozen=True):
    layer = Layer.ABILITY

    @rule("702.170f")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        def anywhere(part: Node) -> Node | None:
            return replace(part, zones=ANYWHERE) if isinstance(part, _Plot) else None

        obj.now = replace(obj.now, abilities=tuple(rewritten(one, anywhere) for one in obj.now.abilities))


_TOP_NONLAND = Such(Top(ONE, YOU), Non(OfType("Land")))
vocabulary(
    "ability",
    {
        "you may plot nonland cards from the top of your library .": Static(
            _TOP_NONLAND, (_PlotsFromAnywhere(),)
        )
    },
)
