"""Trigger events. `happening` is a verb phrase in the plural, and the subject goes into its `who`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import Step

from ..model.abilities import ANYWHERE, IN_HAND, ON_BATTLEFIELD, ON_STACK
from ..model.context import About, Context
from ..model.events import (
    Attacks,
    BecomesBlocked,
    BecomesTapped,
    BecomesTarget,
    BeginStep,
    Blocks,
    Casts,
    ChangesControl,
    Damage,
    Draw,
    Event,
    GainLife,
    IsTappedForMana,
    LoseLife,
    Move,
    PlaysLand,
    TurnFaceUp,
    Untap,
)
from ..model.references import THIS, YOU, EventSize, OfEvent, This
from ..model.tree import Condition, Filter, Node, Trigger, walk
from ..procedures.blocking import GoesUnblocked
from ..reader.grammar import include, phrase, vocabulary, wording
from ..reader.scope import PLAYERS, Mention, Scope
from ..table import rule
from .filters import (
    ANYTHING,
    IS_YOU,
    OPPONENT,
    PERMANENT,
    PLAYER,
    TAPPED,
    UNTAPPED,
    YOURS,
    ControlledBy,
    In,
    Is,
    Non,
    PastFact,
    all_of,
)
from .pronouns import SELF, Self
from .selectors import Attached
from .words import third_person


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
        is_cast = (
            self.kind is Casts and isinstance(self.other, Is) and isinstance(self.other.selector, Self | This)
        )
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

    def ends_up_in(self) -> frozenset[str] | None:
        return self.destination.places() if self.destination else ANYWHERE - ON_BATTLEFIELD

    def has_size(self) -> bool:
        return False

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
        return self.ends_up_in() if is_self and not self.has_a_permanent() else None


class MovesIt(Party, frozen=True):
    """A player sacrifices, discards or mills something."""

    verb: str
    what: Filter

    def second(self) -> Filter:
        return self.what

    def has_size(self) -> bool:
        return False

    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def looks_back(self, event: Event) -> bool:
        return self.verb == "sacrifice" or self.works_in() is not None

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


ENTERS, DIES, LEAVES = Moves(None, PERMANENT), Moves(PERMANENT, In("graveyard")), Moves(PERMANENT, None)
ATTACKS, BLOCKS, IS_BLOCKED = Happens(Attacks), Happens(Blocks, once=True), Happens(BecomesBlocked)


def of_this(happening: Party) -> Party:
    return replace(happening, who=Is(SELF))


vocabulary(
    "happening",
    {
        "enter [the battlefield]": ENTERS,
        "enter [the battlefield] under your control": Moves(None, all_of(PERMANENT, YOURS)),
        "die": DIES,
        "leave the battlefield": LEAVES,
        "attack": ATTACKS,
        "block": BLOCKS,
        "become blocked": IS_BLOCKED,
        "attack and (isn't | aren't) blocked": Happens(GoesUnblocked),
        "become tapped": Happens(BecomesTapped),
        "become untapped": Happens(Untap),
        "are turned face up": Happens(TurnFaceUp),
        "are tapped for mana": Happens(IsTappedForMana),
        "gain life": Happens(GainLife),
        "lose life": Happens(LoseLife),
        "die under your control": Moves(all_of(PERMANENT, YOURS), In("graveyard")),
        "leave the battlefield under your control": Moves(all_of(PERMANENT, YOURS), None),
        "enter [the battlefield] under an opponent 's control": Moves(
            None, all_of(PERMANENT, ControlledBy(OPPONENT))
        ),
        "enter [the battlefield] tapped": Moves(None, all_of(PERMANENT, TAPPED)),
        "enter [the battlefield] untapped": Moves(None, all_of(PERMANENT, UNTAPPED)),
    },
)
phrase("happening", "are put into <zone> from (<zone> | anywhere)", lambda to, origin: Moves(origin, to))
phrase("happening", "leave <zone>", lambda origin: None if origin == PERMANENT else Moves(origin, None))
phrase("happening", "attack <one>", lambda defender: Happens(Attacks, defender))
phrase("happening", "block <one>", lambda attacker: Happens(Blocks, attacker))
phrase("happening", "become blocked by <one>", lambda blocker: Happens(Blocks, blocker, reversed=True))
phrase("happening", "become the target of <one>", lambda spell: Happens(BecomesTarget, spell))
vocabulary("damage", {"damage": (None,), "combat damage": (True,), "noncombat damage": (False,)})
phrase("happening", "deal <damage> [to <one>]", lambda kind, to: Deals(Damage, to, True, to is None, *kind))
phrase("happening", "are dealt <damage>", lambda kind: Deals(Damage, None, False, True, *kind))
phrase("happening", "tap <one> for mana", lambda land: Happens(IsTappedForMana, land, reversed=True))
phrase("happening", "enter [the battlefield] from <zone>", lambda origin: Moves(origin, PERMANENT))
phrase(
    "happening", "are returned to <zone>", lambda to: Moves(PERMANENT, to) if to.places() == IN_HAND else None
)

# A `verb on` is a player's, and gives the happening once it has its object.
Verb = Callable[[Filter], Party]


def verb_on(word: str, verb: Verb) -> None:
    vocabulary("verb on", {word: verb})
    phrase("happening", f"{word} <one>", verb)
    phrase("happening", f"{word} one or more <nouns>", lambda those: replace(verb(those), together=True))


for _word in ("sacrifice", "discard", "mill"):
    verb_on(_word, partial(MovesIt, _word))
verb_on("cast", partial(Happens, Casts))
verb_on("draw", partial(Happens, Draw))
phrase("happening", "play <one>", lambda land: Happens(PlaysLand, land) if "land" in land.nouns() else None)
third_person("verb on, of one", "verb on")
third_person("happening, of one", "happening")
include("any happening", "happening", "happening, of one")


def event_of(who: Filter, together: bool, happenings: tuple[Party, ...]) -> Trigger | None:
    if who == IS_YOU and happenings[0] == ATTACKS:  # 508.3d
        return None if happenings[1:] else replace(ATTACKS, who=YOURS, together=True)
    if who.places() == PLAYERS and any(getattr(one, "kind", None) is Attacks for one in happenings):
        return None
    if happenings[0] == BLOCKS and (
        blocker := getattr(happenings[-1], "other", None)
    ):  # "blocks or becomes blocked by ..."
        happenings = (Happens(Blocks, blocker), *happenings[1:])
    parts = tuple(replace(one, who=who, together=together or one.together) for one in happenings)
    if any(one.works_in() for one in parts[1:]) or (parts[1:] and parts[0].works_in()):
        return None
    if who.places() == ON_BATTLEFIELD and any(
        isinstance(one, Moves) and not one.has_a_permanent() for one in parts
    ):
        return None
    return parts[0] if len(parts) == 1 else EitherEvent(parts)


phrase("plain event", "<one> <any happening,or>", lambda who, happenings: event_of(who, False, happenings))
phrase(
    "plain event",
    "one or more <nouns> <happening,or>",
    lambda who, happenings: event_of(who, True, happenings),
)
phrase(
    "plain event",
    "a spell or ability <whoever> controls causes <one> to be put into <zone> from <zone>",
    lambda by, who, to, origin: Moves(origin, to, by, who=who),
)


@wording("plain event", "<one> is put into <zone>")
def _is_put_into(who: Filter, zone: Filter) -> Trigger | None:
    is_permanent = who.places() == ON_BATTLEFIELD or (
        isinstance(who, Is) and isinstance(who.selector, Attached)
    )
    return Moves(PERMANENT, zone, who=who) if is_permanent else None


include("event", "plain event")
vocabulary("trigger", {"at end of combat on your turn": StepBegins(("end-combat",), who=IS_YOU)})
phrase("trigger", "(when | whenever) <event>", lambda event: event)
phrase(
    "trigger",
    "when <fact>",
    lambda fact: None if any(isinstance(one, Trigger | PastFact) for one in walk(fact)) else Ever(fact),
)
phrase(
    "trigger", "at the beginning of <whose turn> <step>", lambda whose, steps: StepBegins(steps, who=whose)
)
phrase(
    "trigger",
    "at the beginning of (combat on <whose turn> turn | each combat)",
    lambda whose: StepBegins(("begin-combat",), who=whose or PLAYER),
)
phrase(
    "trigger",
    "at the beginning of the <step> of <player>",
    lambda steps, whose: StepBegins(steps, who=Is(whose)),
)
vocabulary("trigger", {"at end of combat": StepBegins(("end-combat",), who=PLAYER)})
phrase(
    "delay", "at the beginning of <whose turn> next <step>", lambda whose, steps: StepBegins(steps, who=whose)
)
phrase(
    "delay", "at the beginning of the next turn 's upkeep", lambda: StepBegins(("upkeep",), True, who=PLAYER)
)
vocabulary("delay", {"at (end of combat | the end of combat)": StepBegins(("end-combat",), who=PLAYER)})
phrase(
    "delay", "when you lose control of <pronoun>", lambda that: Happens(ChangesControl, IS_YOU, who=Is(that))
)
vocabulary("happening", {"are put into exile": Moves(None, In("exile"))})
phrase(
    "happening",
    "are put into <zone> from anywhere other than <zone>",
    lambda to, origin: Moves(Non(origin), to),
)
