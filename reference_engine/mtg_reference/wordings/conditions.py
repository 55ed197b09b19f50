"""Conditions: what follows "if", "unless" and "as long as"."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from mtgconform.protocol import Step

from ..model.context import Context
from ..model.game import COMBAT_STEPS
from ..model.objects import Entity, GameObject, Player
from ..model.references import ACTOR, ONE, YOU, EventSize, ResultSize
from ..model.tree import Amount, Condition, Filter, Node, Selector, rewritten, walk
from ..queries import influence
from ..reader.grammar import include, phrase, scanner, vocabulary, wording
from ..reader.parser import Line
from ..reader.scope import Mention, Scope
from ..table import rule
from .amounts import SOME, Comparison, Count, CountersOn, Measure, Variety, all_fitting
from .filters import (
    ANYTHING,
    IS_ACTOR,
    IS_YOU,
    OPPONENT,
    PERMANENT,
    PLAYER,
    TAPPED,
    YOURS,
    APlayer,
    ControlledBy,
    In,
    InState,
    Is,
    actors,
    all_of,
)
from .nouns import Other
from .qualifiers import AttachedTo, ProtectedBy, Sharing
from .selectors import Every, Top
from .words import third_person


class Compare(Condition, frozen=True):
    amount: Amount
    comparison: Comparison

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        if isinstance(bound.amount, Count) and bound.comparison.sign == ">=" and bound.comparison != SOME:
            those = bound.amount.filter  # "those permanents", if nothing else could be meant
            scope.mentions.insert(
                0, Mention(Every(those), those.nouns(), those.places(), plural=True, weak=True)
            )
        is_known = scope.that_much in (EventSize(), bound.amount)
        if not is_known and not isinstance(bound.amount, Count):  # "that much" is the number just tested
            scope.that_much = bound.amount if isinstance(bound.amount, ResultSize) else None
        elif scope.that_much == EventSize() and scope.last("rolled"):
            scope.that_much = None  # it may be the size of the event, or the result
        if compared := bound.compared():
            scope.notes["compared"] = compared
        return bound

    def compared(self) -> tuple[Amount, Amount] | None:
        return (self.amount, self.comparison.amount) if self.comparison.sign in ("<", ">") else None

    def holds(self, ctx: Context) -> bool:
        return self.comparison.holds_for(ctx, self.amount.value(ctx))


def _bound_apart(scope: Scope, subject: Selector, such: Filter) -> tuple[Selector, Filter]:
    """What something is attached to, or shares a color with, is something else."""
    subject, is_relation = scope.bind(subject), isinstance(such, Sharing | AttachedTo)
    return subject, scope.among(such, lambda one: not is_relation or one.selector != subject)


class Fits(Condition, frozen=True):
    subject: Selector
    filter: Filter

    def bind(self, scope: Scope) -> Node:
        return Fits(*_bound_apart(scope, self.subject, self.filter))

    def holds(self, ctx: Context) -> bool:
        found = [_as_revealed(ctx, one) for one in influence.known(ctx, self.subject)]
        if "card" in self.filter.nouns():  # it asks about the card that a permanent has become
            found = [ctx.now(one) if PERMANENT.fits(ctx, one) else one for one in found]
        return bool(found) and all(self.filter.fits(ctx, entity) for entity in found)


@rule("708.12")
def _as_revealed(ctx: Context, entity: Entity) -> Entity:
    if isinstance(entity, GameObject) and entity.face_down and entity in ctx.game.shown:
        return replace(entity, now=entity.printed)
    return entity


class Stays(Condition, frozen=True):
    """It is still the same object, and fits."""

    subject: Selector
    filter: Filter = ANYTHING

    def bind(self, scope: Scope) -> Node:
        return Stays(*_bound_apart(scope, self.subject, self.filter))

    def holds(self, ctx: Context) -> bool:
        return any(self.filter.fits(ctx, entity) for entity in influence.affected(ctx, self.subject))


class Not(Condition, frozen=True):
    condition: Condition

    def holds(self, ctx: Context) -> bool:
        return not self.condition.holds(ctx)


class Joined(Condition, frozen=True):
    word: Literal["and", "or"]
    parts: tuple[Condition, ...]

    def holds(self, ctx: Context) -> bool:
        return (all if self.word == "and" else any)(part.holds(ctx) for part in self.parts)


def both(*parts: Condition | None) -> Condition | None:
    said = tuple(filter(None, parts))
    return Joined("and", said) if len(said) > 1 else next(iter(said), None)


class During(Condition, frozen=True):
    """It is the turn of a player who fits and, if any are given, one of these steps."""

    active: Filter = PLAYER
    steps: tuple[Step, ...] = ()

    def holds(self, ctx: Context) -> bool:
        in_step = not self.steps or ctx.game.step in self.steps
        return in_step and any(self.active.fits(ctx, player) for player in ctx.game.turn.side)


class ForSome(Condition, frozen=True):
    """It holds for at least one such player, who is then the sentence's subject."""

    who: Filter
    condition: Condition

    def bind(self, scope: Scope) -> Node:
        who, before = scope.bind(self.who), scope.mentions[:]
        scope.mention(ACTOR, PLAYER)
        condition, scope.mentions = scope.bind(self.condition), before
        if isinstance(who, Is) and (compared := condition.compared()):
            scope.notes["compared"] = tuple(rewritten(one, {ACTOR: who.selector}.get) for one in compared)
        return ForSome(who, condition)

    def holds(self, ctx: Context) -> bool:
        found = [one for one in all_fitting(ctx, self.who) if isinstance(one, Player)]
        return any(self.condition.holds(replace(ctx, acting=player)) for player in found)


class CastUsing(Condition, frozen=True):
    """The spell, or the spell that this permanent was, was cast in that way or with that optional cost."""

    announced = True
    word: str

    @rule("607.2i")
    def holds(self, ctx: Context) -> bool:
        cast_as = ctx.source.cast_as
        return cast_as is not None and (cast_as.way == self.word or bool(cast_as.paid.get(self.word)))


def exists(description: Filter, how_many: Comparison = SOME) -> Condition:
    return Compare(Count(description), how_many)


def of_player(who: Filter, condition: Condition) -> Condition:
    """A `player state` speaks of ACTOR. It is put in terms of a named player, or tried for each who fits."""
    if isinstance(who, Is) and who.selector == YOU:
        return rewritten(condition, lambda node: YOU if node == ACTOR else None)
    return ForSome(who, condition)


phrase("so many", "<how many> <noun or nouns>", lambda how_many, noun: (noun, how_many))
phrase("so many", "another <noun>", lambda noun: (all_of(noun, Other(noun, than_this_if_such=True)), SOME))


def _controls(some: tuple[Filter, Comparison]) -> Condition:
    return exists(all_of(some[0], ControlledBy(IS_ACTOR)), some[1])


phrase("player state", "control <so many,and>", lambda some: both(*map(_controls, some)))
phrase(
    "player state",
    "control <so many,or>",
    lambda some: Joined("or", tuple(map(_controls, some))) if some[1:] else None,
)
phrase("player state", "don't control <so many>", lambda some: Not(_controls(some)))
phrase(
    "player state",
    "have <comparison> life",
    lambda comparison: Compare(Measure(ACTOR, "life total"), comparison),
)
phrase("player state", "have <how many> card[s] in hand", lambda how_many: exists(actors("hand"), how_many))
phrase("player state", "have <so many>", lambda some: exists(*some) if some[0].places() else None)
phrase(
    "player state",
    "have <how many> <counter kind> counter[s]",
    lambda how_many, kind: Compare(CountersOn(kind, ACTOR), how_many),
)
third_person("player state, of one", "player state")


@scanner("somebody")
def _somebody(line: Line, at: int) -> Iterator[tuple[int, Filter]]:
    if line.words[at] != "each":
        yield from line.phrases("whoever", at)


@wording("fact", "<somebody> (<player state> | <player state, of one>)")
def _state_of(who: Filter, state: Condition | None, of_one: Condition) -> Condition | None:
    """What "your opponents" or "your team" control is counted together."""
    if isinstance(who, Is) or not (state or who == APlayer("team")):
        return of_player(who, state or of_one)
    together = rewritten(state or of_one, {ControlledBy(IS_ACTOR): ControlledBy(who)}.get)
    return None if ACTOR in walk(together) else together


phrase("fact", "each <whole side> <player state, of one>", lambda who, state: Not(ForSome(who, Not(state))))
vocabulary("whole side", {"player": PLAYER, "opponent": OPPONENT})
phrase("fact", "there (is | are | 's) <so many>", lambda some: exists(*some) if some[0].places() else None)
phrase(
    "fact", "<so many> (is | are) (in | on) <zone>", lambda some, zone: exists(all_of(some[0], zone), some[1])
)
phrase("fact", "there (is | are) <how many> <tally>", lambda how_many, tally: Compare(tally, how_many))
phrase("fact", "<whole zone> has <how many> card[s] in it", exists)
phrase(
    "fact",
    "a <zone name> has <how many> card[s] in it",
    lambda zone, how_many: ForSome(PLAYER, exists(actors(zone), how_many)),
)
phrase("fact", "<term> is <comparison>", Compare)
phrase(
    "fact",
    "<possessive> mana value was <comparison>",
    lambda of, how: Compare(Measure(of, "mana value"), how),
)
phrase(
    "fact",
    "<bare> have total <measure> <comparison>",
    lambda those, measure, comparison: Compare(Measure(those, measure), comparison),
)


def _is(subject: Selector, complement: Filter) -> Condition:
    """Where something is can't be told from its last known information."""
    return Stays(subject, complement) if complement.places() else Fits(subject, complement)


phrase("fact", "<singled out> (is | 's | are | was) <complement>", _is)
phrase(
    "fact",
    "<singled out> (isn't | (is | 's) not | wasn't) <complement>",
    lambda that, complement: Not(_is(that, complement)),
)
phrase("fact", "<singled out> (has | had) <feature>", Fits)
phrase(
    "fact", "<singled out> (doesn't | didn't) have <feature>", lambda that, feature: Not(Fits(that, feature))
)
phrase(
    "fact",
    "you control <singled out>",
    lambda that: None if isinstance(that, Every) else Stays(that, all_of(PERMANENT, YOURS)),
)
phrase(
    "fact",
    "<singled out> remain[s] (on the battlefield | <(tapped | exiled)>)",
    lambda that, how: Stays(that, {None: PERMANENT, "tapped": TAPPED, "exiled": In("exile")}[how]),
)
vocabulary(
    "fact", {"it 's your turn": During(IS_YOU), "(it 's not | it isn't) your turn": Not(During(IS_YOU))}
)
include("condition", "fact")
phrase("condition", "<fact> <(and | or)> [if] <fact>", lambda one, word, two: Joined(word, (one, two)))

STEP_NAMES: dict[str, tuple[Step, ...]] = {
    "untap step[s]": ("untap",),
    "upkeep [step[s]]": ("upkeep",),
    "draw step[s]": ("draw",),
    "(first | precombat) main phase[s]": ("main-1",),
    "postcombat main phase[s]": ("main-2",),
    "main phase[s]": ("main-1", "main-2"),
    "declare attackers step": ("attackers",),
    "declare blockers step": ("blockers",),
    "end step[s]": ("end",),
    "cleanup step": ("cleanup",),
}
vocabulary("step", STEP_NAMES)
phrase("whose turn", "<whose>", lambda who: who.filter if isinstance(who, Every) else Is(who))
vocabulary("whose turn", {"an opponent 's": OPPONENT, "(each | the | any)": PLAYER, "each of your": IS_YOU})
phrase("time", "during <whose turn> (turn[s] | <step>)", lambda who, steps: During(who, steps or ()))
vocabulary(
    "time",
    {"during combat": During(steps=COMBAT_STEPS), "during turns other than yours": Not(During(IS_YOU))},
)


@wording("player state", "control <bound> <nouns> with different <differences>")
def _controls_different(how_many: Comparison, those: Filter, what: str) -> Condition:
    return Compare(Variety(what, all_of(those, ControlledBy(IS_ACTOR))), how_many)


phrase(
    "fact",
    "<so many> (is | are) <(attacking | blocking)>",
    lambda some, state: exists(all_of(some[0], InState(state)), some[1]),
)


phrase(
    "fact",
    "<so many> (has | have) <feature>",
    lambda some, feature: (
        exists(all_of(some[0], feature), some[1]) if some[0].places() and some[1] != SOME else None
    ),
)
phrase(
    "fact",
    "the top card of <whose> library is <complement>",
    lambda whose, complement: Fits(Top(ONE, whose), complement),
)
phrase("fact", "<whoever> protects <singled out>", lambda who, battle: Fits(battle, ProtectedBy(who)))


def at_present(condition: Condition) -> Condition:
    """What has left its zone is no longer anything, whatever it was last known to be."""
    return rewritten(condition, lambda one: Stays(one.subject, one.filter) if isinstance(one, Fits) else None)
