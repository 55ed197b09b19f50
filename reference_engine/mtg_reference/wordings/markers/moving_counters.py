"""Moving, copying and doubling the counters that something has."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import naming, sharing
from ...asking.prompts import asked_again
from ...errors import UnreadError
from ...events import carrying_out, counters, replacement
from ...model.context import NOT_DONE, Context, Result
from ...model.events import Proposed, PutCounters
from ...model.objects import GameObject
from ...model.references import ACTOR, ONE
from ...model.tree import Amount, Instruction, Node, Proposing, Selector, Target
from ...queries import influence, values
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..nouns import other
from ..pronouns import IT
from .placing import PlaceCounters, SoMany, holders
from .removing import RemoveCounters, take_counters


class MoveCounters(Instruction, frozen=True):
    amount: Amount | None  # none for all
    kind: str | None
    giver: Selector
    taker: Selector
    any_number: bool = False

    def bind(self, scope: Scope) -> Node:
        amount, giver = scope.bind(self.amount), scope.bind(self.giver)
        taker = scope.among(self.taker, lambda said: said.selector != giver)
        return replace(self, amount=amount, giver=giver, taker=taker)

    @rule("122.5")
    def _ends(self, ctx: Context) -> list[tuple[GameObject, GameObject]]:
        """Unless both the removing and the putting can be done, neither is."""
        return [
            (giver, taker)
            for giver in influence.permanents(ctx, self.giver)
            for taker in influence.permanents(ctx, self.taker)
            if giver is not taker and self._kinds(ctx, giver, taker)
        ]

    @rule("122.5")
    def _kinds(self, ctx: Context, giver: GameObject, taker: GameObject) -> list[str]:
        named = [kind for kind in values.kinds_of_counter(giver) if self.kind in (None, kind)]
        return [kind for kind in named if not replacement.is_forbidden(ctx.game, PutCounters(taker, 1, kind))]

    def is_possible(self, ctx: Context) -> bool:
        return bool(self._ends(ctx))

    @rule("122.5")
    async def do(self, ctx: Context) -> Result:
        moved: Counter[tuple[GameObject, str]] = Counter()
        for giver, taker in self._ends(ctx):
            taken = await take_counters(
                ctx, giver, self._kinds(ctx, giver, taker), self.amount, self.any_number
            )
            moved.update({(taker, kind): count for kind, count in taken.items()})
        put = [PutCounters(taker, count, kind, cause=ctx) for (taker, kind), count in moved.items()]
        await carrying_out.happen(ctx.game, *put)
        return Result(bool(put))


class SameCounters(Proposing, frozen=True):
    """As many of each kind as the model has, or had, are put on another. With no model, on itself."""

    model: Selector | None
    on: Selector
    kind: str | None = None

    @rule("122.8", "122.9", "701.10e")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        await self.on.choose(ctx)
        return [
            PutCounters(holder, values.counters(model, kind), kind, cause=ctx)
            for holder in holders(ctx, self.on)
            for model in (self.model.select(ctx) if self.model else [holder])
            for kind in values.kinds_of_counter(model)
            if self.kind in (None, kind)
        ]


class ChosenCounter(Instruction, frozen=True):
    """ "Your choice of a flying counter or a lifelink counter"."""

    kinds: tuple[str, ...]
    on: Selector

    async def do(self, ctx: Context) -> Result:
        if not holders(ctx, self.on):
            return NOT_DONE
        kind = await naming.word(ctx, "Which kind of counter?", self.kinds)
        return await carrying_out.follow(ctx, PlaceCounters((SoMany(ONE, kind),), self.on))


@wording(
    "action",
    "move (<count> | <(all | any number of)>) [<counter kind>] counter[s] from <object> onto <singled out>",
)
def _move(
    amount: Amount | None, how: str | None, kind: str | None, giver: Selector, taker: Selector
) -> Instruction | None:
    return None if taker.is_plural() else MoveCounters(amount, kind, giver, taker, how == "any number of")


phrase(
    "action",
    "put <possessive> [<counter kind>] counters on <objects>",
    lambda model, kind, on: SameCounters(model, on, kind),
)
phrase(
    "action",
    "double the number of (<counter kind> counters | each kind of counter) (on <objects> | you have)",
    lambda kind, on: SameCounters(None, on or ACTOR, kind),
)
phrase("a counter", "[a | an] <counter kind> [counter]", lambda kind: kind)
phrase("action", "put your choice of <a counter,or> on <singled out>", ChosenCounter)


class _OfThoseCounters(Instruction, frozen=True):
    """ "Those counters" are of the kind that was last counted."""

    instruction: RemoveCounters | SameCounters

    def bind(self, scope: Scope) -> Node:
        if "kind of counter" not in scope.notes:
            raise UnreadError("no counters have been mentioned")
        return replace(self.instruction, kind=scope.notes["kind of counter"], key=self.key).bind(scope)


vocabulary(
    "action",
    {"remove (those counters | all of them [from it])": _OfThoseCounters(RemoveCounters(None, None, IT))},
)
phrase("action", "put those counters on <objects>", lambda on: _OfThoseCounters(SameCounters(IT, on)))
phrase("target", "a second target <noun>", lambda noun: Target(other(noun)))


class _SpreadCounters(Instruction, frozen=True):
    """The player says how many are moved, and then shares them out."""

    kind: str
    giver: Selector
    takers: Selector

    async def do(self, ctx: Context) -> None:
        takers = [
            one
            for one in influence.permanents(ctx, self.takers)
            if not replacement.is_forbidden(ctx.game, PutCounters(one, 1, self.kind))  # 122.5
        ]
        for giver in influence.permanents(ctx, self.giver) if takers else ():
            total = await naming.number(ctx, "Move how many?", values.counters(giver, self.kind))
            shares = await _shared_out(ctx, total, takers) if total and takers[1:] else {takers[0]: total}
            counters.remove(ctx.game, giver, self.kind, total, ctx.actor)
            put = [PutCounters(taker, count, self.kind, cause=ctx) for taker, count in shares.items()]
            await carrying_out.happen(ctx.game, *put)


@asked_again
async def _shared_out(ctx: Context, total: int, takers: list[GameObject]) -> dict[GameObject, int]:
    there = [one for one in takers if one.present]
    return await sharing.divide(
        ctx.game, ctx.actor, ctx.source, "Move them where?", total, there, lambda _: None
    )


phrase("action", "move any number of <counter kind> counters from <self> onto <bare>", _SpreadCounters)
