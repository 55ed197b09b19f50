"""Instructions that begin an effect, and how long it lasts (611.2)."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from ..errors import UnreadError
from ..model.abilities import (
    END_OF_TURN,
    FOREVER,
    IN_HAND,
    ON_STACK,
    Ability,
    Body,
    Keyword,
    Static,
    Triggered,
    Under,
    Until,
)
from ..model.context import Context, Result
from ..model.events import IsTappedForMana
from ..model.objects import Entity
from ..model.references import ACTOR, EACH, YOU, EventSize, Known, OfEvent, ResultOf, ResultSize
from ..model.tree import (
    Change,
    Condition,
    Instruction,
    Layer,
    Node,
    Selector,
    Target,
    Trigger,
    rewritten,
    walk,
)
from ..procedures.attacking import AttackCost, CantAttack, MustAttack
from ..procedures.blocking import BlockCost, CantBeBlocked, CantBlock, MustBeBlocked, MustBlock
from ..procedures.mana import Adds
from ..procedures.turn_based import DoesntUntap
from ..queries import influence
from ..reader.grammar import vocabulary, wording
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from ..tracking import effects, triggers
from .chosen import ask_for_choices
from .conditions import at_present
from .flow import If, Steps
from .pronouns import Subject
from .selectors import Defending, Every, Some, acted_on, settled


class Lasting(Instruction, frozen=True, kw_only=True):
    """The sentence's duration, wherever it stands, ends up in `until`."""

    until: Until | None = None


class Apply(Lasting, frozen=True):
    """A continuous effect. Without a duration, in a line of its own, it is read as a static ability."""

    affects: Selector
    changes: tuple[Change, ...]

    def bind(self, scope: Scope) -> Node:
        named = self.affects.named if isinstance(self.affects, Subject) else self.affects
        gone = _sacrificed(scope) if named and named.is_pronoun else []
        affects = scope.among(self.affects, lambda one: not gone or settled(one.selector) not in gone)
        with scope.each(affects):
            changes, until = scope.bind(self.changes), scope.aside(self.until)
        check_fit(scope, affects, changes)
        bound = replace(self, affects=affects, changes=changes, until=until)
        acted_on(scope, affects, self.key)
        return bound

    @rule("611.2")
    async def do(self, ctx: Context) -> Result:
        await self.affects.choose(ctx)
        await ask_for_choices(ctx, self.changes)
        affected = [one for one in influence.affected(ctx, self.affects) if self._can_change(ctx, one)]
        until, changes = self.until or FOREVER, self.changes
        if isinstance(self.affects, Every) and until.point != "its next untap" and EACH not in walk(until):
            if of_rules := tuple(one for one in changes if one.layer is Layer.RULES):
                effects.begin(
                    ctx, Static(effects.with_choices_fixed(ctx, self.affects), _fixed(ctx, of_rules)), until
                )  # 611.2c
            changes = tuple(one for one in changes if one not in of_rules)
        one_by_one = EACH in walk((changes, until)) or Defending() in walk(changes)  # 508.5a
        for group in ([one] for one in affected) if one_by_one else [affected]:
            if group and changes:
                effects.begin(
                    ctx,
                    Static(self.affects, _fixed(replace(ctx, each=group[0]), changes)),
                    _for_one(until, group[0]),
                    group,
                )  # 611.2c
        return Result(bool(affected), tuple(affected), len(affected))

    def _can_change(self, ctx: Context, entity: Entity) -> bool:
        """Not the card that a permanent has become by dying."""
        return (
            entity in self.affects.select(ctx)
            or getattr(entity, "zone", "") not in ("graveyard", "hand", "library")
            or self.changes[0].layer is Layer.RULES
        )


def _sacrificed(scope: Scope) -> list[Selector]:
    """In "you may sacrifice a Blood token. If you do, it gets +2/+2", "it" is not the token."""
    sacrifices = tuple(one for one in scope.done if one.participle() == "sacrificed")
    return [settled(one) for one in walk(sacrifices) if isinstance(one, Some)]


def _for_one(until: Until, entity: Entity) -> Until:
    return rewritten(until, lambda one: Known((entity,)) if one == EACH else None)


_OF_PERMANENTS = (
    CantBlock,
    CantBeBlocked,
    MustAttack,
    MustBlock,
    MustBeBlocked,
    DoesntUntap,
    AttackCost,
    BlockCost,
)
_OF_PLAYERS = ("hexproof", "shroud", "protection")


def check_fit(scope: Scope, affects: Selector, changes: tuple[Change, ...]) -> None:
    """Refuse changes that would do nothing to such a thing, since "they" must then mean something else."""
    said = scope.about(affects)
    places = PLAYERS if affects in (YOU, ACTOR) else (said and said.places)
    rules = [one.modifier for one in changes if isinstance(one, Under)]
    if places in (PLAYERS, ON_STACK) and any(isinstance(one, _OF_PERMANENTS) for one in rules):
        raise UnreadError("that can only be said of a permanent")
    if places == ON_STACK and any(isinstance(one, CantAttack) for one in rules):
        raise UnreadError("a spell does not attack")
    if places == IN_HAND and any(one.layer is Layer.MODIFY_SIZE for one in changes):
        raise UnreadError("cards in a hand get no bonus")
    for change in changes if places == PLAYERS else ():
        given = [] if isinstance(change, Under) else [one for one in walk(change) if isinstance(one, Ability)]
        names = [one.name for one in given if isinstance(one, Keyword)]
        if not change.reaches_players or (given and not (names and set(names) <= set(_OF_PLAYERS))):
            raise UnreadError("that can only be said of an object")


def _fixed(ctx: Context, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    return tuple(effects.fixed(ctx, change) for change in changes)


class Begin(Lasting, frozen=True):
    """A replacement or prevention effect. Alone in a line, with no duration, it is a static ability."""

    ability: Ability

    def bind(self, scope: Scope) -> Node:
        if self.until is None and not getattr(self.ability, "once", False):
            raise UnreadError("it does not say how long the effect lasts")
        with remembering_the_event(scope, self.key):
            return scope.bind_fields(self)

    async def do(self, ctx: Context) -> None:
        remember_the_event(ctx, self.key)
        effects.begin(ctx, effects.with_choices_fixed(ctx, self.ability), self.until or FOREVER)


class Later(Lasting, frozen=True):
    """A delayed trigger or, with no `trigger`, a reflexive one. With no duration it triggers once."""

    trigger: Trigger | None
    body: Body
    body_first: bool = False

    def bind(self, scope: Scope) -> Node:
        with remembering_the_event(scope, self.key):
            before = scope.mentions[:]
            trigger = scope.aside(self.trigger) if self.body_first else scope.bind(self.trigger)
            if self.body_first and scope.targets is not None and len(self.body.modes) == 1:
                body = Body.of(scope.bind(self.body.modes[0].instruction))  # its targets are chosen now
            else:
                body = scope.bind(self.body)
            scope.mentions = before
        return replace(self, trigger=trigger, body=body)

    def continued_by(self, step: Instruction) -> Instruction | None:
        waiting = {one.key for one in walk(self.body) if isinstance(one, Instruction)} - {0}
        if not any(getattr(one, "key", 0) in waiting for one in walk(step)):
            return None
        if self.body.modes[1:]:
            raise UnreadError("it speaks of what only one mode does")
        (mode,) = self.body.modes
        whole = replace(mode, instruction=Steps((mode.instruction, step)))
        return replace(self, body=replace(self.body, modes=(whole,)))

    def _proviso(self) -> Condition | None:
        """An "if" that comes straight after the trigger condition is an intervening one (603.4)."""
        opening = self.body.modes[0].instruction
        while isinstance(opening, Steps):
            opening = opening.steps[0]
        if self.body_first or self.body.modes[1:] or not isinstance(opening, If):
            return None
        return opening.condition if opening.first == "condition" and not opening.otherwise else None

    @rule("605.1b")
    def _is_mana(self) -> bool:
        adds = any(isinstance(one, Adds) for one in walk(self.body)) and not self.body.modes[0].targets
        return adds and self.trigger is not None and self.trigger.watches() == (IsTappedForMana,)

    @rule("405.6a", "513.2", "603.7", "603.7a", "603.7b", "603.7c", "603.7d", "603.7e", "610.2")
    async def do(self, ctx: Context) -> None:
        remember_the_event(ctx, self.key)
        ability = Triggered(
            self.body,
            self.trigger or Trigger(),
            self._proviso(),
            once=self.until is None or getattr(self.trigger, "next_only", False),
            is_mana=self._is_mana(),
            text=ctx.ability.text,
        )
        if self.trigger:
            effects.begin(replace(ctx, acting=None), ability, self.until or FOREVER)
        elif not ability.provided or ability.provided.holds(replace(ctx, acting=None)):
            triggers.trigger(replace(ctx.fork(), acting=None), ability)  # 603.12, 603.12a


@contextmanager
def remembering_the_event(scope: Scope, key: int) -> Iterator[None]:
    """An effect that waits has an event of its own, so the present one's parties are kept as results."""
    kept = {
        OfEvent("subjects"): ResultOf(-2 * key),
        OfEvent("others"): ResultOf(-2 * key - 1),
        EventSize(): ResultSize(-2 * key),
    }
    mentions, that_much = scope.mentions, scope.that_much
    scope.mentions = [one._replace(selector=rewritten(one.selector, kept.get)) for one in mentions]
    scope.that_much = that_much and rewritten(that_much, kept.get)
    start = len(mentions)
    yield
    scope.mentions = mentions + [one for one in scope.mentions[start:] if isinstance(one.selector, Target)]
    scope.that_much = that_much


def remember_the_event(ctx: Context, key: int) -> None:
    ctx.results[-2 * key] = Result(things=ctx.about.subjects, amount=ctx.about.amount)
    ctx.results[-2 * key - 1] = Result(things=ctx.about.others)


vocabulary(
    "duration",
    {
        "(until end of turn | this turn)": END_OF_TURN,
        "(until end of combat | this combat)": Until("end of combat"),
        "until your next turn": Until("your next turn"),
        "until your next upkeep": Until("your next upkeep"),
        "until the end of your next turn": Until("the end of your next turn"),
        "for the rest of the game": FOREVER,
    },
)


@wording("duration", "for as long as <condition>")
@rule("611.2b")
def _for_as_long_as(condition: Condition) -> Until:
    return Until(as_long_as=at_present(condition))
