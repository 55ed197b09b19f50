"""Instructions that begin an effect, and how long it lasts (611.2)."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from ..errors import UnreadError
from ..model.abilities import END_OF_TURN, FOREVER, Ability, Body, Static, Triggered, Until
from ..model.context import Context, Result
from ..model.events import IsTappedForMana
from ..model.objects import Entity
from ..model.references import EACH, EventSize, OfEvent, ResultOf, ResultSize
from ..model.tree import Change, Instruction, Layer, Node, Selector, Target, Trigger, rewritten, walk
from ..procedures.mana import Adds
from ..queries import influence
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects, triggers
from .chosen import ask_for_choices
from .pronouns import IT
from .selectors import Every, acted_on


class Lasting(Instruction, frozen=True, kw_only=True):
    """The sentence's duration, wherever it stands, ends up in `until`."""

    until: Until | None = None


class Apply(Lasting, frozen=True):
    """A continuous effect. Without a duration, in a line of its own, it is read as a static ability."""

    affects: Selector
    changes: tuple[Change, ...]

    def bind(self, scope: Scope) -> Node:
        affects = scope.bind(self.affects)
        if self.affects.is_plural() and IT in walk(self.until):
            raise UnreadError("the effect would last for a different time on each")
        with scope.each(affects):
            changes = scope.bind(self.changes)
        bound = replace(self, affects=affects, changes=changes, until=scope.aside(self.until))
        acted_on(scope, affects, self.key)
        return bound

    @rule("611.2")
    async def do(self, ctx: Context) -> Result:
        await self.affects.choose(ctx)
        await ask_for_choices(ctx, self.changes)
        affected = [one for one in influence.affected(ctx, self.affects) if self._can_change(ctx, one)]
        until, changes = self.until or FOREVER, self.changes
        if isinstance(self.affects, Every) and until.point != "its next untap":
            if of_rules := tuple(one for one in changes if one.layer is Layer.RULES):
                effects.begin(
                    ctx, Static(effects.with_choices_fixed(ctx, self.affects), _fixed(ctx, of_rules)), until
                )  # 611.2c
            changes = tuple(one for one in changes if one not in of_rules)
        for group in ([one] for one in affected) if EACH in walk(changes) else [affected]:
            if group and changes:
                effects.begin(
                    ctx, Static(self.affects, _fixed(replace(ctx, each=group[0]), changes)), until, group
                )  # 611.2c
        return Result(bool(affected), tuple(affected), len(affected))

    def _can_change(self, ctx: Context, entity: Entity) -> bool:
        """Not the card that a permanent has become by dying."""
        return (
            entity in self.affects.select(ctx)
            or getattr(entity, "zone", "") not in ("graveyard", "hand", "library")
            or self.changes[0].layer is Layer.RULES
        )


def _fixed(ctx: Context, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    return tuple(effects.fixed(ctx, change) for change in changes)


class Begin(Lasting, frozen=True):
    """A replacement or prevention effect. Without a duration, in a line of its own, it is a static ability."""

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
    """A delayed triggered ability; with no `trigger`, a reflexive one. It triggers once unless it has a duration."""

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

    @rule("605.1b")
    def _is_mana(self) -> bool:
        adds = any(isinstance(one, Adds) for one in walk(self.body)) and not self.body.modes[0].targets
        return adds and self.trigger is not None and self.trigger.watches() == (IsTappedForMana,)

    @rule("603.7", "603.7a", "603.7c", "603.7d", "603.7e")
    async def do(self, ctx: Context) -> None:
        remember_the_event(ctx, self.key)
        ability = Triggered(
            self.body,
            self.trigger or Trigger(),
            once=self.until is None or getattr(self.trigger, "next_only", False),
            is_mana=self._is_mana(),
            text=ctx.ability.text,
        )
        if self.trigger:
            effects.begin(replace(ctx, acting=None), ability, self.until or FOREVER)
        else:
            triggers.trigger(replace(ctx.fork(), acting=None), ability)  # 603.12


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
phrase("duration", "for as long as <condition>", lambda condition: Until(as_long_as=condition))
