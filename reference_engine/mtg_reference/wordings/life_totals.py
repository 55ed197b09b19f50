"""Gaining and losing life, and setting and exchanging life totals (119)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import choices
from ..events import life, replacement
from ..model.context import Context
from ..model.events import GainLife, LoseLife, Proposed
from ..model.objects import Player
from ..model.references import ACTOR, EACH
from ..model.tree import Amount, Instruction, Node, Proposing, Selector
from ..queries import influence
from ..reader.grammar import phrase
from ..reader.scope import Scope
from ..table import rule
from .amounts import TWO, UNSAID, Measure, counted, halved, times
from .costs import PayingLife
from .selectors import Together


class ChangeLife(Proposing, frozen=True):
    amount: Amount
    gains: bool

    def participle(self) -> str:
        return "gained" if self.gains else "lost"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        counted(scope, self.key, bound.amount)
        return bound

    @rule("119.3")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return [(GainLife if self.gains else LoseLife)(ctx.actor, self.amount.count(ctx), cause=ctx)]


class SetLife(Proposing, frozen=True):
    whose: Selector
    amount: Amount

    def bind(self, scope: Scope) -> Node:
        whose = scope.bind(self.whose)
        with scope.each(whose):
            return replace(self, whose=whose, amount=scope.bind(self.amount))

    @rule("119.5")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return [
            life.change_to(ctx, player, self.amount.value(replace(ctx, each=player)))
            for player in await one_for_each_total(ctx, influence.players(ctx, self.whose))
        ]


@rule("810.9d")
async def one_for_each_total(
    ctx: Context, named: Sequence[Player], chooser: Player | None = None
) -> list[Player]:
    """A team that shares life and poison is affected once, through one member. The team chooses, unless told."""
    found = []
    for total in {id(player.totals): player.totals for player in named}.values():
        members = [player for player in named if player.totals is total]
        found += (
            await choices.pick(ctx.game, chooser or members[0], ctx, "Which of the team?", members)
            if members[1:]
            else members
        )
    return found


class ExchangeLife(Proposing, frozen=True):
    between: Selector

    @rule("701.12a", "701.12c")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        pair = influence.players(ctx, self.between)
        if len(pair) != 2:
            return []  # 701.12a
        changes = [life.change_to(ctx, one, other.totals.life) for one, other in (pair, pair[::-1])]
        if any(one.size() and replacement.is_forbidden(ctx.game, one) for one in changes):
            return []  # 119.7, 119.8
        return changes


def _doubled(whose: Selector) -> Instruction:
    return SetLife(whose, times(TWO, Measure(EACH, "life total")))  # 701.10d


phrase(
    "action",
    "<(gain | lose)> [<count>] life",
    lambda verb, amount: ChangeLife(amount or UNSAID, verb == "gain"),
)
phrase(
    "action",
    "lose half (your | their) life , rounded <(up | down)>",
    lambda way: ChangeLife(halved(Measure(ACTOR, "life total"), way), False),
)
phrase(
    "action",
    "pay half (your | their) life , rounded <(up | down)>",
    lambda way: PayingLife(halved(Measure(ACTOR, "life total"), way)),
)
phrase("action", "pay life equal to <amount>", PayingLife)
phrase("clause", "<whose> life total becomes [equal to] <amount>", SetLife)
phrase("action", "double <whose> life total", _doubled)
phrase("action", "exchange life totals with <player>", lambda other: ExchangeLife(Together((ACTOR, other))))
phrase(
    "clause", "<player> exchange life totals", lambda both: ExchangeLife(both) if both.is_plural() else None
)
