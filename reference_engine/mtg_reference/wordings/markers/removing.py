"""Removing counters from objects and players."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices, naming
from ...events import counters
from ...model.abilities import Price
from ...model.context import NOT_DONE, Context, Result
from ...model.objects import Entity
from ...model.references import ACTOR, ONE
from ...model.tree import Amount, Filter, Instruction, Node, Selector
from ...queries import finding, values
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ..amounts import Comparison, ThatMuch, counted
from ..flow import Pay
from ..qualifiers import Bearing
from ..selectors import Some, within
from .placing import holders


class RemoveCounters(Instruction, frozen=True):
    payable = True
    amount: Amount | None  # none for all
    kind: str | None
    holder: Selector
    up_to: bool = False
    least: int = 0  # of those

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
        needed = self.amount.count(ctx) if self.amount and not self.up_to else self.least
        return any(values.counters(one, self.kind) >= needed for one in holders(ctx, self.holder))

    @rule("122.1")
    async def do(self, ctx: Context) -> Result:
        await self.holder.choose(ctx)
        in_full = isinstance(self.holder, Some) or self.is_possible(ctx)
        if self.kind == "energy" and not in_full:  # it is paid, and so not in part (118.3)
            return NOT_DONE
        removed = {
            one: (
                await take_counters(ctx, one, _kinds(one, self.kind), self.amount, self.up_to, self.least)
            ).total()
            for one in holders(ctx, self.holder)
        }
        things = tuple(one for one, count in removed.items() if count)
        return Result(in_full and bool(removed), things, sum(removed.values()))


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
vocabulary("action", {"pay one or more {E}": RemoveCounters(None, "energy", ACTOR, True, 1)})
phrase(
    "action",
    "remove one or more [<counter kind>] counters from <singled out>",
    lambda kind, holder: RemoveCounters(None, kind, holder, True, 1),
)
phrase("term", "the amount of {E} paid this way", lambda: ThatMuch("removed"))
phrase("each", "{E} paid this way", lambda: ThatMuch("removed"))
phrase("tally", "<counter kind> counter[s] removed this way", lambda _: ThatMuch("removed"))


def _kinds(holder: Entity, kind: str | None) -> Sequence[str]:
    return [kind] if kind else values.kinds_of_counter(holder)


async def take_counters(
    ctx: Context, holder: Entity, among: Sequence[str], amount: Amount | None, up_to: bool, least: int = 0
) -> Counter[str]:
    """Remove so many of those kinds, or all. The player says how many, and which, where that is open."""
    there = sum(values.counters(holder, kind) for kind in among)
    wanted = min(there, amount.count(ctx)) if amount else there
    if up_to and wanted:
        wanted = await naming.number(ctx, "How many counters?", wanted, least)
    taken: Counter[str] = Counter()
    while taken.total() < wanted:
        kinds = [kind for kind in among if values.counters(holder, kind)]
        is_open = len(kinds) > 1 and wanted < there
        chosen = await naming.word(ctx, "Which kind of counter?", kinds) if is_open else kinds[0]
        taken[chosen] += counters.remove(
            ctx.game, holder, chosen, 1 if is_open else wanted - taken.total(), ctx.actor
        )
    return taken


class RemoveAmong(Instruction, frozen=True):
    """So many counters from among several permanents, picked one counter at a time."""

    payable = True
    amount: Amount
    kind: str | None
    among: Filter

    def participle(self) -> str:
        return "removed"

    def _able(self, ctx: Context) -> list[Entity]:
        return [one for one in finding.fitting(ctx, self.among) if values.counters(one, self.kind)]

    def is_possible(self, ctx: Context) -> bool:
        return sum(values.counters(one, self.kind) for one in self._able(ctx)) >= self.amount.count(ctx)

    async def do(self, ctx: Context) -> Result:
        removed = 0
        for _ in range(self.amount.count(ctx)):
            for holder in await choices.pick(ctx.game, ctx.actor, ctx, "Remove a counter", self._able(ctx)):
                removed += (await take_counters(ctx, holder, _kinds(holder, self.kind), ONE, False)).total()
        return Result(amount=removed)


phrase("action", "remove <count> [<counter kind>] counter[s] from among <nouns>", RemoveAmong)
