"""Removing counters from objects and players."""

from msgspec.structs import replace

from ...asking import naming
from ...events import counters
from ...model.abilities import Price
from ...model.context import Context, Result
from ...model.objects import Entity
from ...model.references import ACTOR
from ...model.tree import Amount, Instruction, Node, Selector
from ...queries import values
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ..amounts import Comparison, ThatMuch, counted
from ..flow import Pay
from ..qualifiers import Bearing
from ..selectors import Some, within
from .placing import holders


async def choose_kind(ctx: Context, entity: Entity) -> str | None:
    """One of the kinds of counter that it has. Nobody is asked unless there are several."""
    kinds = values.kinds_of_counter(entity)
    return await naming.word(ctx, "Which kind of counter?", kinds) if kinds[1:] else next(iter(kinds), None)


class RemoveCounters(Instruction, frozen=True):
    payable = True
    amount: Amount | None  # none for all
    kind: str | None
    holder: Selector
    up_to: bool = False

    def participle(self) -> str:
        return "removed"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        if isinstance(bound.holder, Some) and bound.amount and not self.up_to:
            bound = replace(
                bound, holder=within(bound.holder, Bearing(Comparison(">=", bound.amount), self.kind))
            )
        counted(scope, self.key, None if self.up_to else bound.amount)
        return bound

    @rule("118.3")
    def is_possible(self, ctx: Context) -> bool:
        if isinstance(self.holder, Some):
            return self.holder.is_available(ctx)
        needed = self.amount.count(ctx) if self.amount and not self.up_to else 0
        return any(values.counters(one, self.kind) >= needed for one in holders(ctx, self.holder))

    @rule("122.1")
    async def do(self, ctx: Context) -> Result:
        await self.holder.choose(ctx)
        in_full = isinstance(self.holder, Some) or self.is_possible(ctx)
        removed = {one: await self._remove_from(ctx, one) for one in holders(ctx, self.holder)}
        things = tuple(one for one, count in removed.items() if count)
        return Result(in_full and bool(removed), things, sum(removed.values()))

    async def _remove_from(self, ctx: Context, holder: Entity) -> int:
        there = values.counters(holder, self.kind)
        wanted = min(there, self.amount.count(ctx)) if self.amount else there
        if self.up_to and wanted:
            wanted = await naming.number(ctx, "How many counters?", wanted)
        if self.kind or wanted == there:
            kinds = [self.kind] if self.kind else values.kinds_of_counter(holder)
            return sum(counters.remove(ctx.game, holder, kind, wanted, ctx.actor) for kind in kinds)
        for _ in range(wanted):
            if kind := await choose_kind(ctx, holder):
                counters.remove(ctx.game, holder, kind, 1, ctx.actor)
        return wanted


phrase(
    "action",
    "remove [<(up to)>] <count> [<counter kind>] counter[s] from <objects>",
    lambda up_to, amount, kind, holder: RemoveCounters(amount, kind, holder, bool(up_to)),
)
phrase(
    "action",
    "remove <(all | any number of)> [<counter kind>] counters from <objects>",
    lambda how, kind, holder: RemoveCounters(None, kind, holder, how != "all"),
)
phrase("action", "lose all [<counter kind>] counters", lambda kind: RemoveCounters(None, kind, ACTOR))
phrase("action", "pay <energy>", lambda amount: RemoveCounters(amount, "energy", ACTOR))  # 107.14
vocabulary("action", {"pay any amount of {E}": RemoveCounters(None, "energy", ACTOR, up_to=True)})
phrase(
    "action",
    "pay <mana> and <energy>",
    lambda mana, amount: Pay(Price(mana, (RemoveCounters(amount, "energy", ACTOR),))),
)
phrase("term", "the amount of {E} paid this way", lambda: ThatMuch("removed"))
phrase("each", "{E} paid this way", lambda: ThatMuch("removed"))
phrase("tally", "<counter kind> counter[s] removed this way", lambda _: ThatMuch("removed"))
