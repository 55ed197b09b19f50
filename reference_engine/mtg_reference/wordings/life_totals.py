"""Gaining and losing life, and setting and exchanging life totals (119)."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from ..asking import choices, naming
from ..events import carrying_out, life, replacement
from ..model.abilities import FOREVER, Static
from ..model.context import Context, Result
from ..model.events import GainLife, LoseLife, Proposed
from ..model.objects import Entity, Player
from ..model.references import ACTOR, EACH, Known, Number, ResultSize
from ..model.tree import Amount, Filter, Instruction, Node, Proposing, Selector
from ..queries import influence
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects
from .amounts import TWO, UNSAID, Comparison, Measure, ThatMuch, counted, halved, measured, times
from .choosing_words import ChosenNumber
from .conditions import Joined
from .costs import PayingLife
from .filters import IS_YOU, PLAYER
from .history import happened
from .selectors import Every, Together
from .sizes import SetSize
from .when import Happens


class ChangeLife(Proposing, frozen=True):
    amount: Amount
    gains: bool

    def participle(self) -> str:
        return "gained" if self.gains else "lost"

    def added_up(self, count: Amount) -> Instruction:
        return replace(self, amount=times(self.amount, count))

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
    """A team that shares life and poison is affected through one member, whom by default it chooses."""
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
        if any(replacement.is_forbidden(ctx.game, one) for one in changes):
            return []  # 119.7, 119.8
        return changes


def _doubled(whose: Selector) -> Instruction:
    return SetLife(whose, times(TWO, Measure(EACH, "life total")))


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
phrase("action", "double <whose> life total", _doubled)  # 701.10d
phrase("action", "exchange life totals with <player>", lambda other: ExchangeLife(Together((ACTOR, other))))
phrase(
    "clause", "<player> exchange life totals", lambda both: ExchangeLife(both) if both.is_plural() else None
)


class ExchangeWithSize(Instruction, frozen=True):
    whose: Selector
    creature: Selector
    measure: str

    @rule("701.12a", "701.12g")
    async def do(self, ctx: Context) -> None:
        for player, creature in product(
            influence.players(ctx, self.whose), influence.permanents(ctx, self.creature)
        ):
            total, change = (
                Number(player.totals.life),
                life.change_to(ctx, player, measured(creature, self.measure)),
            )
            if change.size() and replacement.is_forbidden(ctx.game, change):
                continue  # 119.7, 119.8
            size = SetSize(total, None) if self.measure == "power" else SetSize(None, total)
            effects.begin(ctx, Static(Known((creature,)), (size,)), FOREVER, [creature])
            await carrying_out.happen(ctx.game, change)


class PayAnyLife(Instruction, frozen=True):
    def participle(self) -> str:
        return "paid"

    def bind(self, scope: Scope) -> Node:
        scope.that_much = ResultSize(self.key)
        return self

    async def do(self, ctx: Context) -> Result:
        most = ctx.actor.totals.life if life.can_pay(ctx.game, ctx.actor, 1) else 0
        amount = await naming.number(ctx, "How much life?", most)
        await life.pay(ctx.game, ctx.actor, amount)
        ctx.source.chosen["life"] = amount  # 607.2g
        return Result(amount=amount)


phrase("action", "exchange <whose> life total with <possessive> <(power | toughness)>", ExchangeWithSize)
vocabulary("action", {"pay any amount of life": PayAnyLife()})
phrase("term", "the life paid as (it | <self>) entered [the battlefield]", lambda _: ChosenNumber("life"))
phrase(
    "term",
    "the <(highest | lowest)> life total among all players",
    lambda taken: Measure(Every(PLAYER), "life total", taken),
)


class WithLife(Filter, frozen=True):
    comparison: Comparison

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return isinstance(entity, Player) and self.comparison.holds_for(ctx, entity.totals.life)


phrase("qualifier", "(with | who has) <bound> life", WithLife)
vocabulary("each", {"1 life (you | they) (gained | lost)": ThatMuch()})
vocabulary("term", {"the amount of life (you | they) (gained | lost)": ThatMuch()})
vocabulary(
    "fact",
    {
        "you ['ve] gained or lost life this turn": Joined(
            "or", tuple(happened(Happens(kind, who=IS_YOU)) for kind in (GainLife, LoseLife))
        )
    },
)
