"""A replacement or prevention effect: the event that it waits for, and what it makes of it (614.1, 615.1)."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace

from ...asking import choices
from ...events import replacement
from ...model.abilities import Ends, Replacement
from ...model.context import About, Context, Effect, Result
from ...model.events import BeginStep, BeginTurn, Move, Proposed
from ...model.references import ResultSize
from ...model.tree import Condition, Filter, Instruction, Node, walk
from ...reader.scope import Scope
from ...table import rule
from ..amounts import ThatMuch
from ..chosen import ask_for_choices
from ..filters import ANYTHING
from ..flow import in_order
from ..lasting import Begin
from ..life_totals import ChangeLife
from ..when import Party


class Alteration(Node, frozen=True):
    """What becomes of the events that an effect applies to."""

    alters: ClassVar[tuple[type, ...]]
    prevents: ClassVar[bool] = False

    def can_apply(self, ctx: Context, event: Any) -> bool:
        return True

    async def apply(self, effect: Effect[Replacement], events: list[Any]) -> Sequence[Proposed]:

        raise NotImplementedError


class _Preventing(Instruction, frozen=True):
    """Stands for the prevention itself, so that the rest of the effect can ask how much it came to."""

    def participle(self) -> str:
        return "prevented"


_PREVENTING = _Preventing(key=-1)


class Outcome(NamedTuple):
    alteration: Alteration | None
    then: Instruction | None = None
    optional: bool = False


class Replacing(Replacement, frozen=True):
    would: Party
    provided: Condition | None = None  # "while ...", which may speak of the event
    alteration: Alteration | None = None  # with none, the event doesn't happen at all
    then: Instruction | None = None
    optional: bool = False

    @property
    def prevents(self) -> bool:  # type: ignore[override]
        return bool(self.alteration and self.alteration.prevents)

    def bind(self, scope: Scope) -> Node:
        would, provided = scope.bind(self.would), scope.aside(self.provided)
        alteration, before = scope.bind(self.alteration), scope.done[:]
        if self.prevents:
            scope.done.append(_PREVENTING)
            if ThatMuch("prevented") in walk(self.then):
                scope.that_much = ResultSize(_PREVENTING.key)
        then, scope.done = scope.bind(self.then), before
        return replace(self, would=would, provided=provided, alteration=alteration, then=then)

    def watches(self) -> tuple[type, ...]:
        return self.would.watches()

    def named_ends(self) -> Ends:
        names_source, names_recipient = self.would.second() is not None, self.would.who != ANYTHING
        return "both" if names_source == names_recipient else "source" if names_source else "recipient"

    def applies(self, ctx: Context, event: Proposed) -> bool:
        about = self.would.match(ctx, event)
        if about is None:
            return False
        ctx = replace(ctx, event=event, about=about)
        if self.provided and not self.provided.holds(ctx):
            return False
        if self.prevents and self.then and not self.once:
            return True  # 615.12
        return not self.alteration or self.alteration.can_apply(ctx, event)

    @rule("614.1", "614.1a", "614.6")
    async def replace(self, effect: Effect[Replacement], events: list[Proposed]) -> Sequence[Proposed]:
        ctx = effect.ctx
        about = sum(filter(None, (self.would.match(ctx, event) for event in events)), About())
        if self.optional and not await self._is_wanted(replace(ctx, about=about)):
            return events
        left: Sequence[Proposed] = []
        if self.alteration:
            left = await self.alteration.apply(effect, events)
        if not self.then:
            return left
        rest = replacement.instead(effect, events[0], self.then, about)  # 615.5
        if self.prevents:  # what it goes on to do is a new event, so the other effects get a fresh turn
            rest.applied = ctx.game.replacing | {effect.key}
        rest.ctx.results[_PREVENTING.key] = Result(amount=about.amount - sum(one.size() for one in left))
        rest.ctx.moved |= {one.subject: one.result for one in left if isinstance(one, Move)}
        if isinstance(events[0], BeginTurn | BeginStep):
            ctx.game.after_skip.append(rest)  # 614.10b
            return left
        if self.prevents and isinstance(self.then, ChangeLife):
            return [*left, *await self.then.events(rest.ctx)]  # 120.4c
        return [*left, rest]

    async def _is_wanted(self, ctx: Context) -> bool:
        is_possible = not self.then or self.then.is_possible(ctx)
        return is_possible and await choices.accept(ctx, ctx.controller, self.text)


class Asked(Filter, frozen=True):
    """A description that leaves a choice, which is made as the effect begins."""

    async def choose(self, ctx: Context) -> None:
        raise NotImplementedError


class Await(Begin, frozen=True):
    """Begin a replacement or prevention effect."""

    ability: Replacing

    def bind(self, scope: Scope) -> Node:
        start, bound = len(scope.mentions), Begin.bind(self, scope)
        scope.mentions[start:] = [one._replace(weak=False) for one in scope.mentions[start:]]
        return bound

    async def make_choices(self, ctx: Context) -> None:
        for one in walk(self.ability.would):
            if isinstance(one, Asked):
                await one.choose(ctx)
        await ask_for_choices(ctx, self.ability.would)

    async def do(self, ctx: Context) -> None:
        await self.make_choices(ctx)
        await Begin.do(self, ctx)

    def followed_by(self, more: Instruction) -> "Await":
        then = in_order([*filter(None, [self.ability.then]), more])
        return replace(self, ability=replace(self.ability, then=then))
