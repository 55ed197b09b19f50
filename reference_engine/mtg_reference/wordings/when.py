"""The kinds of trigger event. Their words are in `happenings.py`."""

from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import Step

from ..errors import UnreadError
from ..model.abilities import ANYWHERE, IN_GRAVEYARD, IN_HAND, ON_BATTLEFIELD, ON_STACK
from ..model.context import About, Context
from ..model.events import (
    Attacks,
    BecomesBlocked,
    BeginStep,
    Blocks,
    Casts,
    Event,
    Move,
)
from ..model.references import THIS, YOU, EventSize, OfEvent, This
from ..model.tree import Condition, Filter, Node, Trigger, walk
from ..reader.scope import PLAYERS, Mention, Scope
from ..table import rule
from .filters import (
    ANYTHING,
    CARD,
    OPPONENT,
    PERMANENT,
    All,
    In,
    Is,
    OwnedBy,
)
from .pronouns import SELF, Self
from .selectors import Behind


class Party(Trigger, frozen=True, kw_only=True):
    """An event with a subject and perhaps a second party, as "it" and "that ..." then refer to them."""

    who: Filter = ANYTHING
    together: bool = False  # "one or more"
    next_only: bool = False

    def second(self) -> Filter | None:
        return None

    def ends_up_in(self) -> frozenset[str] | None:
        return None

    def once_for(self, event: Any) -> object:
        return True if self.together else None

    def bind(self, scope: Scope) -> Node:
        who = scope.bind(self.who)
        bound = replace(scope.bind_fields(replace(self, who=ANYTHING)), who=who)
        named = who.selector if isinstance(who, Is) else None
        if second := bound.second():
            is_this = isinstance(second, Is) and second.selector in (THIS, YOU)
            selector = second.selector if isinstance(second, Is) and is_this else OfEvent("others")
            for many in dict.fromkeys((False, self.together)) if selector != YOU else ():
                scope.mention(selector, second, weak=who.places() != PLAYERS, plural=many)
        if named != YOU:
            places = bound.ends_up_in() or who.places()
            nouns = bound.subject_nouns()
            if named not in (None, THIS) and second and "creature" in second.nouns() and not is_this:
                nouns = frozenset({"permanent"})  # beside "equipped creature", "that creature" is the other
            scope.mentions.append(Mention(THIS if named == THIS else OfEvent(), nouns, places, self.together))
        scope.that_much = EventSize() if self.together or self.has_size() else None
        return bound

    def subject_nouns(self) -> frozenset[str]:
        """What "that ..." may call its subject."""
        return self.who.nouns()

    def has_size(self) -> bool:
        """Whether one such event has a number for "that much" to mean."""
        return True


class Happens(Party, frozen=True):
    """An event of that kind. With `reversed`, `who` is its second party and `other` its subject."""

    kind: type[Event]
    other: Filter | None = None
    reversed: bool = False
    once: bool = False  # for its subject, however many second parties there are

    def second(self) -> Filter | None:
        return self.other

    def subject_nouns(self) -> frozenset[str]:
        """In "deals damage to a creature, destroy that creature", it is the later of the two."""
        nouns = self.who.nouns()
        if not self.other or isinstance(self.other, Is) or self.who.places() != ON_BATTLEFIELD:
            return nouns
        return nouns - self.other.nouns() | {"permanent"} | nouns & {"controlled"}

    def has_size(self) -> bool:
        return self.kind.size is not Event.size

    def watches(self) -> tuple[type[Event], ...]:
        return (self.kind,)

    def match(self, ctx: Context, event: Event) -> About | None:
        subjects, others = (
            (event.others(), (event.subject,)) if self.reversed else ((event.subject,), event.others())
        )
        if not all(self.who.fits(ctx, one) for one in subjects) or not all(
            self.other.fits(ctx, one) for one in others if self.other
        ):
            return None
        return About(subjects, others, event.size() or 1, None if self.other else subjects)

    def once_for(self, event: Event) -> object:
        return self.together or ((event.others() if self.reversed else event.subject) if self.once else None)

    def works_in(self) -> frozenset[str] | None:
        spell = self.other.parts[0] if isinstance(self.other, All) and self.other.parts else self.other
        is_cast = self.kind is Casts and isinstance(spell, Is) and isinstance(spell.selector, Self | This)
        return ON_STACK if is_cast else None


class Deals(Happens, frozen=True):
    combat: bool | None = None

    def match(self, ctx: Context, event: Any) -> About | None:
        return Happens.match(self, ctx, event) if self.combat in (None, event.combat) else None

    @rule("603.2c")
    def once_for(self, event: Event) -> object:
        """ "One or more creatures deal damage to a player" happens to each such player."""
        return event.subject if self.together and self.other else Happens.once_for(self, event)


class Moves(Party, frozen=True):
    origin: Filter | None
    destination: Filter | None
    caused_by: Filter | None = None

    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def bind(self, scope: Scope) -> Node:
        if scope.notes.get("granted") and self.works_in():
            raise UnreadError("an ability that was given is lost in the zone where it would work")
        bound = Party.bind(self, scope)
        if self.destination and OwnedBy(OPPONENT) in walk(self.destination) and not self.together:
            scope.mentions.insert(0, Mention(Behind(OfEvent(), "owner"), OPPONENT.nouns(), PLAYERS))
        return bound

    def ends_up_in(self) -> frozenset[str] | None:
        return self.destination.places() if self.destination else ANYWHERE - ON_BATTLEFIELD

    def has_size(self) -> bool:
        return False

    def is_about_the_move(self, event: Move) -> bool:
        return event.to != "battlefield" or self.destination is not None  # not "leaves your graveyard"

    def has_a_permanent(self) -> bool:
        return any(end and end.places() == ON_BATTLEFIELD for end in (self.origin, self.destination))

    def looks_back(self, event: Event) -> bool:
        places = self.origin.places() if self.origin else None
        return (
            isinstance(event, Move)
            and event.subject.zone in (places or ())
            and event.subject.zone in ("battlefield", "graveyard")
            and event.to != "battlefield"
        )

    @rule("603.6", "603.6a", "603.6c", "700.4")
    def match(self, ctx: Context, event: Move) -> About | None:
        if self.origin and not self.origin.fits(ctx, event.subject):
            return None
        if self.destination and not (event.to and self.destination.fits(ctx, event.result)):
            return None
        if self.caused_by and not (event.cause and self.caused_by.fits(ctx, event.cause.controller)):
            return None
        obj = event.subject if self.looks_back(event) else event.result
        return About((obj,), amount=1) if self.who.fits(ctx, obj) else None

    @rule("113.6k")
    def works_in(self) -> frozenset[str] | None:
        is_self = isinstance(self.who, Is) and isinstance(self.who.selector, Self | This)
        if not is_self or self.has_a_permanent():
            return None
        is_looked_back_at = self.origin and self.origin.places() == IN_GRAVEYARD
        return IN_GRAVEYARD if is_looked_back_at else self.ends_up_in()


class MovesIt(Party, frozen=True):
    """A player sacrifices, discards or mills something."""

    verb: str
    what: Filter

    def bind(self, scope: Scope) -> Node:
        bound = Party.bind(self, scope)
        if self.verb == "sacrifice" and not self.together:  # "that card" is what the permanent became
            scope.mentions.insert(0, Mention(OfEvent("others"), CARD.nouns(), IN_GRAVEYARD, weak=True))
        return bound

    def second(self) -> Filter:
        return self.what

    def has_size(self) -> bool:
        return False

    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def looks_back(self, event: Event) -> bool:
        is_sacrifice = isinstance(event, Move) and event.verb == self.verb == "sacrifice"
        return is_sacrifice or self.works_in() is not None

    def works_in(self) -> frozenset[str] | None:
        is_itself = isinstance(self.what, Is) and isinstance(self.what.selector, Self | This)
        return IN_HAND if is_itself and self.verb == "discard" else None

    def match(self, ctx: Context, event: Move) -> About | None:
        if event.verb != self.verb or not event.by or not self.who.fits(ctx, event.by):
            return None
        return About((event.by,), (event.subject,), 1) if self.what.fits(ctx, event.subject) else None


class StepBegins(Party, frozen=True):
    steps: tuple[Step, ...]
    next_turn: bool = False

    def bind(self, scope: Scope) -> Node:
        that_much = scope.that_much  # a step has no size, so a delayed "that many" looks further back
        bound = Party.bind(self, scope)
        scope.that_much = that_much
        return bound

    def watches(self) -> tuple[type[Event], ...]:
        return (BeginStep,)

    @rule("503.1a", "513.1a", "603.2b")
    def match(self, ctx: Context, event: BeginStep) -> About | None:
        whose = [one for one in event.subject.side if self.who.fits(ctx, one)]
        too_soon = self.next_turn and any(
            one.ctx is ctx and one.turn == ctx.game.turn.number for one in ctx.game.effects
        )
        return About(tuple(whose), named=()) if event.step in self.steps and whose and not too_soon else None


class Ever(Trigger, frozen=True):
    """A state trigger (603.8)."""

    condition: Condition

    def watches(self) -> tuple[type[Event], ...]:
        return ()

    def match(self, ctx: Context, event: None) -> About | None:
        return About() if self.condition.holds(ctx) else None


class EitherEvent(Trigger, frozen=True):
    parts: tuple[Trigger, ...]

    def watches(self) -> tuple[type[Event], ...]:
        return tuple(kind for part in self.parts for kind in part.watches())

    def _for(self, event: Event) -> list[Trigger]:
        return [part for part in self.parts if type(event) in part.watches()]

    def looks_back(self, event: Event) -> bool:
        return any(part.looks_back(event) for part in self._for(event))

    def match(self, ctx: Context, event: Event) -> About | None:
        return next(filter(None, (part.match(ctx, event) for part in self._for(event))), None)

    def once_for(self, event: Event) -> object:
        return self._for(event)[0].once_for(event)

    def is_about_the_move(self, event: Move) -> bool:
        return any(part.is_about_the_move(event) for part in self._for(event))


ENTERS, DIES, LEAVES = Moves(None, PERMANENT), Moves(PERMANENT, In("graveyard")), Moves(PERMANENT, None)
ATTACKS, BLOCKS, IS_BLOCKED = Happens(Attacks), Happens(Blocks, once=True), Happens(BecomesBlocked)


def of_this(happening: Party) -> Party:
    return replace(happening, who=Is(SELF))
