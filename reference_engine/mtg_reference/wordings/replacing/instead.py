"""The sentence "If [this] would happen, [that] instead".

| Category | Is | Add to it for |
|---|---|---|
| `would do` | A `Party` without its subject: "draw a card" | An event that can be replaced |
| `would` | A whole one: "damage would be dealt to you" | One with another shape |
| `alteration` | An `Alteration`: "exile it" | An event that still happens, but differently |

Any other instruction simply takes the event's place.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace

from ...asking import choices
from ...events import replacement
from ...events.drawing import DrawSeveral
from ...model.abilities import END_OF_TURN, ON_BATTLEFIELD, Ends, Replacement, Until
from ...model.context import About, Context, Effect, Result
from ...model.events import (
    BeginStep,
    BeginTurn,
    Damage,
    Destroy,
    Draw,
    GainLife,
    Lose,
    LoseLife,
    Move,
    Proposed,
    Untap,
)
from ...model.references import ResultSize
from ...model.tree import Condition, Filter, Instruction, Node, walk
from ...reader.grammar import include, phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ..amounts import ThatMuch
from ..chosen import ask_for_choices
from ..filters import ANYTHING
from ..flow import By, May, Steps, in_order
from ..lasting import Begin
from ..life_totals import ChangeLife
from ..lines import standing
from ..pronouns import Pronoun, Subject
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


class DoNothing(Instruction, frozen=True):
    """What a skipped event is replaced with (614.10)."""

    async def do(self, ctx: Context) -> None:
        return None


#: The events that any instruction can take the place of. The others can only be altered.
_DISPENSABLE = (BeginStep, BeginTurn, Damage, Destroy, Draw, DrawSeveral, GainLife, Lose, LoseLife, Untap)


_SOURCE_AGAIN = {Subject(Pronoun(noun)) for noun in ("", "source", "creature", "spell")}


def awaiting(
    would: Party,
    outcome: Outcome,
    until: Until | None = None,
    provided: Condition | None = None,
    once: bool = False,
) -> Await | None:
    alteration = outcome.alteration
    if not set(would.watches()) <= set(alteration.alters if alteration else _DISPENSABLE):
        return None
    if would.watches() == (Damage,) and not alteration and _SOURCE_AGAIN & set(walk(outcome.then)):
        return None  # "it deals ... instead" is still the same damage
    ability = Replacing(would, provided, *outcome, once=once, zones=would.works_in() or ON_BATTLEFIELD)
    return Await(ability, until=until)


def _in_its_place(instruction: Instruction) -> Outcome | None:
    """With "may", it is the replacement that is optional."""
    if isinstance(instruction, May):
        return Outcome(None, instruction.body, True)
    first = instruction.body if isinstance(instruction, By) else instruction
    return None if isinstance(first, May) else Outcome(None, instruction)


phrase("would", "<one> would <would do>", lambda who, what: replace(what, who=who))
phrase("outcome", "(instead <qualified> | <qualified> instead)", lambda one, two: _in_its_place(one or two))
phrase("outcome", "you may instead <clauses>", lambda instruction: Outcome(None, instruction, True))
phrase(
    "outcome",
    "[<(you may)>] <alteration> instead",
    lambda may, alteration: Outcome(alteration, None, bool(may)),
)
phrase("outcome", "instead <alteration>", Outcome)
phrase("and then", "(, | [,] and | , then) <clauses>", lambda more: more)
phrase(
    "outcome",
    "(instead <alteration> <and then> | <alteration> <and then> instead)",
    lambda one, more, two, rest: Outcome(one or two, more or rest),
)
phrase("outcome", "<alteration> instead <and then>", Outcome)
vocabulary("action", {"skip that (draw | step | turn)": DoNothing()})

phrase("while it would", "while <condition>", lambda condition: condition)
include("while it would", "time")
phrase(
    "replacement",
    "if <would> [<duration>] [<while it would>] , <outcome>",
    lambda would, until, provided, outcome: awaiting(would, outcome, until, provided),
)
phrase(
    "replacement",
    "the next time <would> this turn , <outcome>",
    lambda would, outcome: awaiting(would, outcome, END_OF_TURN, once=True),
)
include("statement", "replacement")
phrase(
    "standing",
    "[<while> ,] <replacement> [, where x is <amount>] . [<effect>]",
    lambda before, what, x, more: standing(before, what.followed_by(more) if more else what, None, x),
)
phrase(
    "statement",
    "<clauses> [,] and <replacement>",
    lambda first, then: Steps((first, then)) if then.until else None,
)
