"""What has happened "this turn" or "last turn": as a fact, as a description and as a number.

`past` is any `happening` with its verb in the past tense, so a new happening needs no wording here.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from msgspec.structs import replace

from ..model.abilities import ON_BATTLEFIELD, ON_STACK
from ..model.characteristics import Characteristics
from ..model.context import About, Context
from ..model.events import Activates, Attacks, Casts, Damage, Event, GainLife, LoseLife
from ..model.game import Turn
from ..model.objects import Entity, GameObject, Player
from ..model.references import Known, Number
from ..model.tree import Amount, Condition, Filter, Node, Selector, Trigger, walk
from ..procedures.resolving import Resolves
from ..queries import finding
from ..reader.grammar import phrase, scanner, vocabulary, wording
from ..reader.parser import Line
from ..reader.scope import Scope
from ..table import rule
from .amounts import NONE, SOME, Comparison, OfThePast
from .conditions import Compare, Fits, Joined, Not, of_player
from .filters import IS_ACTOR, IS_THIS, PERMANENT, YOURS, ControlledBy, Is, Non, OfObjects, all_of
from .happenings import Verb, event_of
from .pronouns import Self
from .selectors import Attached
from .when import ATTACKS, ENTERS, Deals, Happens, Moves, Party

_PAST = {
    "was": "are", "were": "are", "been": "are", "became": "become", "cast": "cast", "dealt": "deal",
    "drew": "draw", "drawn": "draw", "left": "leave", "lost": "lose", "put": "put",
}  # fmt: skip


def _in_the_past(category: str, of: str) -> None:
    @scanner(category, lambda word: word.lower().endswith("ed") or word.lower() in _PAST)
    def scan(line: Line, at: int) -> Iterator[tuple[int, object]]:
        word = line.words[at]
        stems = [word[:-1], word[:-2], word[:-3], f"{word[:-3]}y"] if word.endswith("ed") else []
        for stem in [_PAST[word]] if word in _PAST else stems:
            yield from line.phrases_as_if(of, at, stem)


@contextmanager
def _as_they_were(turn: Turn, event: Event) -> Iterator[None]:
    """An event is judged by what its parties were at the time."""
    then = turn.parties.get(event, ())
    now = [(obj, obj.now, obj.controller) for obj, _, _ in then]
    _put_back(then)
    yield
    _put_back(now)


@rule("608.2i", "800.4i")
def matches_in(ctx: Context, turn: Turn, awaited: Trigger, before: Event | None = None) -> list[About]:
    found = []
    for event in takewhile(lambda one: one is not before, turn.log):
        if type(event) in awaited.watches():
            with _as_they_were(turn, event):
                found.append(awaited.match(ctx, event))
    return list(filter(None, found))


class Times(Amount, frozen=True):
    """How often it has happened; with `in_all`, how much there was of it."""

    event: Trigger
    last_turn: bool = False
    in_all: bool = False

    def bind(self, scope: Scope) -> Node:
        that_much, event = scope.that_much, scope.aside(self.event)
        scope.that_much = that_much
        return replace(self, event=event)

    def matches(self, ctx: Context) -> list[About]:
        looked_at = ctx.game.earlier_turns[-1:] if self.last_turn else [ctx.game.turn]
        if ctx.source.was_spell and self.event.watches() == (Casts,) and Non(IS_THIS) in walk(self.event):
            ctx = replace(ctx, source=ctx.source.was_spell)  # "another spell" than the one that it was
        return [about for turn in looked_at for about in matches_in(ctx, turn, self.event)]

    def value(self, ctx: Context) -> int:
        return sum(about.amount if self.in_all else 1 for about in self.matches(ctx))


class Subjects(Times, frozen=True):
    """How many different players or objects it has happened to."""

    def value(self, ctx: Context) -> int:
        return len({one for about in self.matches(ctx) for one in about.subjects})


class Underwent(OfThePast, frozen=True):
    """It is a subject of such an event. A player attacks when a creature of theirs does."""

    times: Times

    def fits(self, ctx: Context, entity: Entity) -> bool:
        event = self.times.event
        if isinstance(entity, Player) and isinstance(event, Happens) and event.kind is Attacks:
            return bool(Times(replace(event, who=ControlledBy(Is(Known((entity,)))))).matches(ctx))
        return any(entity in about.subjects for about in self.times.matches(ctx))


def happened(event: Trigger, how_many: Comparison = SOME, last_turn: bool = False) -> Condition:
    return Compare(Times(event, last_turn), how_many)


def _fact(who: Filter, what: Party, last_turn: bool) -> Condition | None:
    event = event_of(who, False, (what,))
    if event is None:
        return None
    return (
        _About(who.selector, happened(event, SOME, last_turn))
        if isinstance(who, Is) and isinstance(who.selector, Self | Attached)
        else happened(event, SOME, last_turn)
    )


def _nobody(who: Filter, what: Party, last_turn: bool) -> Condition | None:
    fact = _fact(who, what, last_turn)
    return Not(fact) if fact and isinstance(who, Is) else None


def _so_often(
    who: Filter, what: Party, how_many: Comparison, last_turn: bool, in_all: bool = False
) -> Condition:
    """Each player's deeds are counted apart."""
    return of_player(who, Compare(Times(replace(what, who=IS_ACTOR), last_turn, in_all), how_many))


_in_the_past("past", "happening")
_in_the_past("past verb", "verb on")
vocabulary("which turn", {"this turn": False, "last turn": True})
vocabulary("perfect", {"('ve | have | has | 's)": True})
vocabulary("life change", {"gained": Happens(GainLife), "lost": Happens(LoseLife)})
phrase("fact", "<one> [<perfect>] <past> <which turn>", lambda who, _, what, turn: _fact(who, what, turn))
phrase("fact", "<one> (haven't | hasn't) <past> <which turn>", _nobody)
phrase(
    "fact",
    "<one> wasn't dealt damage <which turn>",
    lambda who, turn: _nobody(who, Deals(Damage, once=True), turn),
)
phrase("fact", "<one> didn't <happening> <which turn>", _nobody)
phrase(
    "fact",
    "you (attacked | 've attacked) with a creature this turn",
    lambda: happened(replace(ATTACKS, who=YOURS)),
)
phrase(
    "fact", "you didn't attack with a creature this turn", lambda: happened(replace(ATTACKS, who=YOURS), NONE)
)
phrase("fact", "no spells were cast <which turn>", lambda turn: happened(Happens(Casts), NONE, turn))


@wording("fact", "(<bound> | no) <nouns> [have] <past> <which turn>")
def _so_many(how_many: Comparison | None, who: Filter, what: Party, last_turn: bool) -> Condition | None:
    event = event_of(who, False, (what,))
    return Compare(Subjects(event, last_turn), how_many or NONE) if event else None


@wording("fact", "you [<perfect>] attacked with <bound> <nouns> this turn")
def _attacked_with(_: object, how_many: Comparison, attackers: Filter) -> Condition:
    return Compare(Subjects(replace(ATTACKS, who=all_of(attackers, YOURS))), how_many)


@wording("fact", "<whoever> [<perfect>] <past verb> <bound> <nouns> <which turn>")
def _did_to_so_many(
    who: Filter, _: object, verb: Verb, how_many: Comparison, what: Filter, turn: bool
) -> Condition:
    return _so_often(who, verb(what), how_many, turn)


@wording("fact", "<whoever> [<perfect>] <life change> <bound> life <which turn>")
def _so_much_life(who: Filter, _: object, change: Party, how_much: Comparison, turn: bool) -> Condition:
    return _so_often(who, change, how_much, turn, in_all=True)


@wording("fact", "<whoever> had <just one> enter the battlefield under (your | their) control <which turn>")
def _had_enter(who: Filter, what: Filter, last_turn: bool) -> Condition:
    return of_player(
        who, happened(replace(ENTERS, who=all_of(what, ControlledBy(IS_ACTOR))), SOME, last_turn)
    )


def _outlasts_them(what: Party) -> bool:
    """Whether it counts those that may be gone by now: what died, or what came to a player."""
    if not isinstance(what, Moves):
        return False
    came_to_someone = any(isinstance(one, ControlledBy) for one in walk(what.destination))
    return came_to_someone or (what.origin is not None and what.origin.places() == ON_BATTLEFIELD)


@wording("qualifier", "(that | who) [<perfect>] <past> this turn")
def _that_did(_: object, what: Party) -> Filter | None:
    """What has died is no longer there to be described: see `_that_left`."""
    return None if _outlasts_them(what) else Underwent(Times(what))


@wording("qualifier", "(that | who) didn't <happening> this turn")
def _that_did_not(what: Party) -> Filter | None:
    return None if _outlasts_them(what) else Non(Underwent(Times(what)))


@wording("qualifier", "[that was | that were] dealt <damage> by <one> this turn")
def _dealt_damage_by(kind: tuple[bool | None], source: Filter) -> Filter:
    return Underwent(Times(Deals(Damage, source, False, False, *kind)))


@wording("tally", "<noun or nouns> that <past> this turn")
def _that_left(who: Filter, what: Party) -> Amount | None:
    return Times(replace(what, who=who)) if _outlasts_them(what) else None


@wording("tally", "<noun or nouns> <whoever> [<perfect>] <past verb> this turn")
def _that_someone_did(what: Filter, who: Filter, _: object, verb: Verb) -> Amount:
    return Times(replace(verb(what), who=who))


@wording("term", "the [total] [amount of] life <whoever> [<perfect>] <life change> this turn")
@wording("each", "1 life <whoever> [<perfect>] <life change> this turn")
def _life_so_far(who: Filter, _: object, change: Party) -> Amount:
    return Times(replace(change, who=who), in_all=True)


@wording("term", "the [amount of] damage [already] dealt to <one> this turn")
def _damage_so_far(recipient: Filter) -> Amount:
    return Times(Happens(Damage, who=recipient), in_all=True)


class TimesResolved(Amount, frozen=True):
    """This ability of this object, this turn, counting the present time."""

    def value(self, ctx: Context) -> int:
        objects = [one.subject for one in finding.this_turn(ctx.game, Resolves)]
        said = [obj.announcement.ctx for obj in objects if isinstance(obj, GameObject) and obj.announcement]
        return sum(one.source is ctx.source and one.ability.text == ctx.ability.text for one in said)


@wording("fact", "this is the <ordinal> time this ability has resolved this turn", "it 's the <ordinal> time")
def _nth_resolution(nth: int) -> Condition:
    return Compare(TimesResolved(), Comparison("=", Number(nth)))


def _put_back(states: Sequence[tuple[GameObject, Characteristics, Player]]) -> None:
    for obj, characteristics, controller in states:
        obj.now, obj.controller = characteristics, controller


class _About(Condition, frozen=True):
    """After it, "it" is its subject."""

    subject: Selector
    condition: Condition

    def bind(self, scope: Scope) -> Node:
        scope.bind(self.subject)
        return scope.bind(self.condition)


@wording("tally", "<noun or nouns> put into <zone> from <zone> this turn")
def _put_there(who: Filter, to: Filter, origin: Filter) -> Amount | None:
    return Times(Moves(origin, to, who=who)) if origin == PERMANENT else None


@wording("fact", "<singled out> <past> or <past> this turn")
def _did_either(that: Selector, one: Party, two: Party) -> Condition | None:
    facts = tuple(filter(None, (_fact(Is(that), what, False) for what in (one, two))))
    return Joined("or", facts) if facts[1:] else None


phrase(
    "tally",
    "<noun or nouns> you attacked with this turn",
    lambda those: Subjects(replace(ATTACKS, who=all_of(those, YOURS))),
)


@wording("qualifier", "whose controller was dealt <damage> by <one> this turn")
def _whose_controller_was_hit(kind: tuple[bool | None], source: Filter) -> Filter:
    return ControlledBy(_dealt_damage_by(kind, source))


class _WasActivated(OfObjects, frozen=True):
    @rule("700.10")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        abilities = [one.other for one in finding.this_turn(ctx.game, Activates)]
        return any(
            isinstance(one, GameObject) and one.announcement and one.announcement.ctx.source is obj
            for one in abilities
        )


vocabulary("qualifier", {"that was activated this turn": _WasActivated()})


class _IsSettled(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return not obj.summoning_sick


phrase(
    "fact",
    "you 've controlled <self> continuously since the beginning of your most recent turn",
    lambda this: Fits(this, all_of(YOURS, _IsSettled())),
)


@wording("tally", "<noun or nouns> cast this turn")
def _cast_so_far(spells: Filter) -> Amount | None:
    return Times(Happens(Casts, spells)) if spells.places() == ON_STACK else None
