"""Milling (701.17)."""

from collections import Counter
from collections.abc import Sequence

from ...events import zones
from ...events.carrying_out import carries_out
from ...model.context import Context
from ...model.events import Measured, Proposed
from ...model.game import Game
from ...model.objects import Entity, GameObject, Player
from ...model.references import ONE, ResultOf
from ...model.tree import Amount, Instruction, Node, Proposing
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Mention, Scope
from ...table import rule
from ...tracking import moves
from ..amounts import TWO, UNSAID, Arithmetic, Count
from ..filters import actors
from ..moving.the_rest import begin_group

_WHERE_MILLED = frozenset({"graveyard", "exile"})  # 701.17c


class Mills(Measured):
    subject: Player
    cards: tuple[GameObject, ...] = ()

    def things(self) -> tuple[Entity, ...]:
        return self.cards


@carries_out(Mills)
@rule("701.17a", "701.17c", "701.17d")
async def _mill(game: Game, events: list[Mills]) -> None:
    taken = Counter[Player]()  # one player may mill for several reasons at once
    for event in events:
        event.cards = tuple(event.subject.zones["library"][taken[event.subject] :][: event.amount])
        event.amount = len(event.cards)
        taken[event.subject] += event.amount
    await zones.make(
        game,
        [
            moves.proposal(game, card, "graveyard", event.cause, verb="mill")
            for event in events
            for card in event.cards
        ],
    )


class Mill(Proposing, frozen=True):
    payable = True
    amount: Amount

    def participle(self) -> str:
        return "milled"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        card, plural = frozenset({"card"}), self.amount != ONE
        scope.mentions.append(Mention(ResultOf(self.key), card, _WHERE_MILLED, plural, weak=not plural))
        scope.notes.setdefault("where", {})[self.key] = _WHERE_MILLED
        scope.notes.setdefault("moved by", []).append(self.key)
        begin_group(scope, self.key, _WHERE_MILLED)
        return bound

    @rule("701.17b")
    def is_possible(self, ctx: Context) -> bool:
        return self.amount.count(ctx) <= len(ctx.actor.zones["library"])

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return [Mills(ctx.actor, self.amount.count(ctx), cause=ctx)]


def _half_of_it(way: str) -> Instruction:
    return Mill(
        Arithmetic(Count(actors("library")), "over, rounded up" if way == "up" else "over, rounded down", TWO)
    )


phrase("action", "mill <count> card[s]", Mill)
vocabulary("action", {"mill cards": Mill(UNSAID)})
phrase("action", "mill half (their | your) library , rounded <(up | down)>", _half_of_it)
