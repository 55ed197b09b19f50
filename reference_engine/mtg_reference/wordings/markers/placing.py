"""Putting counters on objects, and giving them to players."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...events import replacement
from ...model.context import Context, Result
from ...model.events import Proposed, PutCounters
from ...model.objects import Entity, GameObject
from ...model.references import ACTOR, ONE, ZERO, Number
from ...model.tree import Amount, Instruction, Node, Proposing, Selector, Target, walk
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ..amounts import UNSAID, counted, times
from ..flow import Steps
from ..pronouns import IT
from ..selectors import Every, Some, acted_on


class SoMany(Node, frozen=True):
    """A number of counters of one kind."""

    amount: Amount
    kind: str


def scaled_counters(lots: tuple[SoMany, ...], each: Amount) -> tuple[SoMany, ...]:
    return tuple(SoMany(times(lot.amount, each), lot.kind) for lot in lots)


def holders(ctx: Context, selector: Selector) -> list[Entity]:
    """Those that counters can be put on: not the card that a permanent has become by dying."""
    named = selector.select(ctx)
    return [
        one
        for one in influence.affected(ctx, selector)
        if one in named or (isinstance(one, GameObject) and one.zone in ("battlefield", "exile"))
    ]


class PlaceCounters(Proposing, frozen=True):
    payable = True
    lots: tuple[SoMany, ...]
    on: Selector
    is_cost: bool = False
    named: int = 0  # the key of all that it names, even those that get no counter

    def scaled(self, each: Amount) -> Instruction:
        return replace(self, lots=scaled_counters(self.lots, each))

    def added_up(self, count: Amount) -> Instruction:
        return self.scaled(count)

    def bind(self, scope: Scope) -> Node:
        on = scope.permanent(self.on) if "/" in self.lots[0].kind else scope.bind(self.on)
        with scope.each(on):
            lots = scope.bind(self.lots)
        acted_on(scope, on, named := scope.new_key() if isinstance(on, Every) else self.key)
        counted(scope, self.key, lots[-1].amount)
        return replace(self, lots=lots, on=on, is_cost=scope.in_cost, named=named)

    def is_possible(self, ctx: Context) -> bool:
        if isinstance(self.on, Some):
            return self.on.is_available(ctx)
        return any(not replacement.is_forbidden(ctx.game, event) for event in self._proposed(ctx))

    @rule("122.1", "122.6")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        await self.on.choose(ctx)
        if isinstance(self.on, Every):
            ctx.results[self.named] = Result(things=tuple(holders(ctx, self.on)))
        return [replace(event, by_effect=not self.is_cost) for event in self._proposed(ctx)]

    def _proposed(self, ctx: Context) -> list[PutCounters]:
        if isinstance(self.on, Target) and self.on.divides:
            shared = ctx.targets.get(self.on.slot, ())
            return [
                PutCounters(one.entity, one.share, self.lots[0].kind, cause=ctx) for one in shared
            ]  # 601.2d
        return [
            PutCounters(
                one,
                lot.amount.count(replace(ctx, each=one) if self.on.is_plural() else ctx),
                lot.kind,
                cause=ctx,
            )
            for one in holders(ctx, self.on)
            for lot in self.lots
        ]


phrase("counters", "<count> [additional | more] <counter kind> counter[s]", SoMany)
phrase("counters", "another <counter kind> counter", lambda kind: SoMany(ONE, kind))
phrase("counters", "<counter kind> counters", lambda kind: SoMany(UNSAID, kind))
phrase("action", "put <counters,and> on <objects>", PlaceCounters)
phrase(
    "action",
    "put <counters> on <objects> and <counters> on <objects>",
    lambda one, first, two, second: Steps((PlaceCounters((one,), first), PlaceCounters((two,), second))),
)
phrase(
    "action",
    "put [a number of] <counter kind> counters equal to <amount> on <objects>",
    lambda kind, amount, on: (
        None if IT in walk(amount) and on != IT else PlaceCounters((SoMany(amount, kind),), on)
    ),
)
phrase(
    "action",
    "distribute <counters> among <target>",
    lambda lot, among: PlaceCounters((SoMany(ZERO, lot.kind),), replace(among, divides=lot.amount)),
)
phrase("action", "get <counters>", lambda lot: PlaceCounters((lot,), ACTOR))
vocabulary("energy symbol", {"{E}": True})
phrase("energy", "<energy symbol+>", lambda symbols: Number(len(symbols)))
phrase("energy", "<several> {E}", lambda amount: amount)  # 107.14
vocabulary("energy", {"an amount of {E}": UNSAID})
phrase("action", "get <energy>", lambda amount: PlaceCounters((SoMany(amount, "energy"),), ACTOR))
