"""Casting a card as it is discarded or drawn: madness and miracle."""

from collections.abc import Sequence

from ...asking import choices
from ...events import zones
from ...events.drawing import AsDrawn
from ...model.abilities import END_OF_TURN, IN_HAND, Ability, Body, Price, Replacement, Triggered
from ...model.context import Context, Effect
from ...model.events import Draw, Move, Proposed
from ...model.tree import Instruction, Node, Trigger
from ...procedures import playing_now
from ...procedures.permissions import KEYS_OF_WAYS, Permission
from ...queries import finding
from ...reader.grammar import lexicon
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, moves, triggers
from ...wordings.filters import IS_THIS, In
from ...wordings.when import Moves
from ..defining import keyword


class _CastFor(Instruction, frozen=True):
    word: str
    price: Price

    def bind(self, scope: Scope) -> Node:
        scope.skip_keys(KEYS_OF_WAYS)
        return scope.bind_fields(self)

    @rule("702.35a", "702.35b", "702.94a")
    async def do(self, ctx: Context) -> None:
        card = ctx.source
        await playing_now.offer(ctx, [card], Permission(self.price, word=self.word))
        if self.word == "madness":
            await zones.put(ctx.game, [card], "graveyard", ctx)
        card.shown_to = ()


class _Madness(Replacement, frozen=True):
    casting: Triggered

    def watches(self) -> tuple[type, ...]:
        return (Move,)

    def applies(self, ctx: Context, event: Move) -> bool:
        return event.verb == "discard" and event.to == "graveyard"

    @rule("702.35a")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            moves.send_elsewhere(effect.ctx.game, move, "exile")
            ctx = Context(effect.ctx.game, move.result, move.subject.owner, self.casting)
            effects.begin(ctx, self.casting, END_OF_TURN)
        return events


@keyword("madness", "<keyword cost>")
def _madness(price: Price) -> Sequence[Ability]:  # 702.35
    exiled = Moves(None, In("exile"), who=IS_THIS)
    casting = Triggered(Body.of(_CastFor("madness", price)), exiled, once=True, text="madness")
    return [_Madness(casting, itself=True, zones=IN_HAND)]  # 702.35a


class _Miracle(AsDrawn, frozen=True):
    casting: Triggered

    @rule("702.94a", "702.94b", "121.9")
    async def drawn(self, ctx: Context) -> None:
        is_first = sum(draw.subject is ctx.controller for draw in finding.this_turn(ctx.game, Draw)) == 1
        if is_first and await choices.accept(ctx, ctx.controller, f"Reveal {ctx.source} as a miracle?"):
            ctx.source.shown_to = tuple(ctx.game.players)
            triggers.trigger(ctx, self.casting)


@keyword("miracle", "<keyword cost>")
def _miracle(price: Price) -> Sequence[Ability]:  # 702.94
    return [
        _Miracle(Triggered(Body.of(_CastFor("miracle", price)), Trigger(), text="miracle"), zones=IN_HAND)
    ]


lexicon("cost name", {"madness": "madness", "miracle": "miracle"})
