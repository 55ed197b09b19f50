"""Keyword actions that put counters on: proliferate, monstrosity, adapt, bolster, support and blight."""

from collections.abc import Sequence

from ...asking import choices
from ...events import carrying_out
from ...model.abilities import ON_BATTLEFIELD
from ...model.context import About, Context
from ...model.events import Event, Proposed, PutCounters
from ...model.objects import Player
from ...model.references import ONE, EventSize, Number, ResultOf
from ...model.tree import Amount, Instruction, Node, Proposing, Target
from ...queries import finding, values
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import PLAYERS, Scope
from ...table import rule
from ...tracking import triggers
from ...wordings.amounts import TWO
from ...wordings.filters import CREATURE, IS_ACTOR, IS_THIS, ControlledBy, Non, all_of, state_word
from ...wordings.life_totals import one_for_each_total
from ...wordings.markers.placing import PlaceCounters, SoMany
from ...wordings.replacing.multiplying import about_event
from ...wordings.selectors import Some
from ...wordings.when import Happens


class Proliferates(Event):
    pass


class BecomesMonstrous(Event):
    x: int

    def size(self) -> int:
        return self.x


class Proliferate(Instruction, frozen=True):
    amount: Amount = ONE  # of times

    async def do(self, ctx: Context) -> None:
        for _ in range(self.amount.count(ctx)):
            await self._once(ctx)

    @rule("701.34a")
    async def _once(self, ctx: Context) -> None:
        game = ctx.game
        able = [one for one in finding.there(game, PLAYERS | ON_BATTLEFIELD) if values.counters(one, None)]
        picked = await choices.pick(game, ctx.actor, ctx, "Proliferate", able, 0, len(able))
        poisoned = [one for one in picked if isinstance(one, Player) and one.totals.poison]
        spared = set(poisoned) - set(await one_for_each_total(ctx, poisoned, ctx.actor))  # 701.34b
        more = [
            PutCounters(one, 1, kind, cause=ctx)
            for one in picked
            for kind in values.kinds_of_counter(one)
            if kind != "poison" or one not in spared
        ]
        await carrying_out.happen(game, *more)
        triggers.notice(game, Proliferates(ctx.actor))


class Monstrosity(Instruction, frozen=True):
    amount: Amount

    @rule("701.37a", "701.37b")
    async def do(self, ctx: Context) -> None:
        permanent, count = ctx.source, self.amount.count(ctx)
        if permanent.is_permanent and "monstrous" not in permanent.marks:
            permanent.marks["monstrous"] = count
            await carrying_out.happen(ctx.game, PutCounters(permanent, count, "+1/+1", cause=ctx))
            triggers.notice(ctx.game, BecomesMonstrous(permanent, count))


class _Monstrous(Happens, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.x = EventSize()  # 701.37c
        return Happens.bind(self, scope)

    def match(self, ctx: Context, event: Event) -> About | None:
        return about_event(event) if self.who.fits(ctx, event.subject) else None


class Adapt(Proposing, frozen=True):
    amount: Amount

    @rule("701.46a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        if not ctx.source.is_permanent or ctx.source.counters.get("+1/+1"):
            return []
        return [PutCounters(ctx.source, self.amount.count(ctx), "+1/+1", cause=ctx)]


class Bolster(Proposing, frozen=True):
    amount: Amount

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(ResultOf(self.key), CREATURE, weak=True)
        return bound

    @rule("701.39a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        creatures = finding.creatures_of(ctx.game, (ctx.actor,))
        least = min(map(values.toughness, creatures), default=0)
        weakest = [one for one in creatures if values.toughness(one) == least]
        picked = await choices.pick(ctx.game, ctx.actor, ctx, "Bolster", weakest)
        return [PutCounters(one, self.amount.count(ctx), "+1/+1", cause=ctx) for one in picked]


@rule("701.41a")
def _support(amount: Amount) -> Instruction:
    others = all_of(CREATURE, Non(IS_THIS))
    targets = (
        Target(others, 0, amount.number) if isinstance(amount, Number) else Target(others, 0, None, amount)
    )
    return PlaceCounters((SoMany(ONE, "+1/+1"),), targets)


@rule("701.68a")
def _blight(amount: Amount) -> Instruction:
    return PlaceCounters((SoMany(amount, "-1/-1"),), Some(all_of(CREATURE, ControlledBy(IS_ACTOR))))


vocabulary("action", {"proliferate [again]": Proliferate(), "proliferate twice": Proliferate(TWO)})
phrase("action", "proliferate <number> times", Proliferate)
phrase("action", "monstrosity <number>", Monstrosity)
phrase("action", "adapt <number>", Adapt)
phrase("action", "bolster <number>", Bolster)
phrase("action", "support <number>", _support)
phrase("action", "blight <number>", _blight)  # 701.68a
vocabulary(
    "happening", {"proliferate": Happens(Proliferates), "become monstrous": _Monstrous(BecomesMonstrous)}
)
state_word("monstrous", lambda game, obj: "monstrous" in obj.marks)
