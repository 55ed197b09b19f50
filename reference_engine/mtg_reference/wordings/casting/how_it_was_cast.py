"""Looking back at how a spell was cast, and at the spell that a permanent was (400.7d)."""

from collections.abc import Iterator

from ...model.abilities import ON_STACK
from ...model.context import About, Context
from ...model.events import Casts
from ...model.objects import GameObject
from ...model.references import THIS, YOU
from ...model.tree import Amount, Condition, Filter, Node, Selector, walk
from ...reader.grammar import phrase, scanner, wording
from ...reader.parser import Line
from ...reader.scope import Scope
from ...table import rule
from ..amounts import NONE, SOME, Count
from ..conditions import CastUsing, Compare, During, Fits, Joined, Not, both
from ..filters import ANYTHING, IS_THIS, IS_YOU, Either, Is, Non, OfObjects, all_of
from ..history import Times, matches_in
from ..pronouns import IT, SELF
from ..selectors import ExiledWithThis
from ..spell_qualities import CastFrom
from ..when import Happens


class CastWith(OfObjects, frozen=True):
    word: str
    times: int = 1

    @rule("400.7d", "702.33e", "702.138b", "702.143c")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        if self.word == "foretell" and obj.zone == "exile":  # a foretold card has yet to be cast
            return "foretold" in obj.marks
        cast_as = obj.cast_as
        return (
            cast_as is not None
            and max(cast_as.way == self.word, cast_as.paid.get(self.word, 0)) >= self.times
        )


class TimesPaid(Amount, frozen=True):
    word: str

    def value(self, ctx: Context) -> int:
        cast_as = ctx.source.cast_as
        return cast_as.paid.get(self.word, 0) if cast_as else 0


class _Mentioning(CastUsing, frozen=True):
    """After it, "it" is this object."""

    def bind(self, scope: Scope) -> Node:
        scope.bind(SELF)
        return CastUsing(self.word)


@scanner("itself")
def _itself(line: Line, at: int) -> Iterator[tuple[int, bool]]:
    """Gives whether a later "it" may mean the object. A spell is "it" only where it deals damage."""
    for end, _ in line.phrases("self", at):
        rest = " ".join(line.words[end:]).partition(",")[2]
        yield end, line.words[end - 1] != "spell" or rest.startswith((" it deals", " instead it deals"))


def cast_using(word: str, is_mentioned: bool) -> Condition:
    return _Mentioning(word) if is_mentioned else CastUsing(word)


def _was(word: str, itself: bool | None, that: Selector | None, negated: str | None = None) -> Condition:
    fact = Fits(that, CastWith(word)) if that else cast_using(word, bool(itself))
    return Not(fact) if negated else fact


# `cast so` is a participle such as "kicked", and `cost name` a keyword with a cost. Keywords enter their own.
phrase(
    "fact",
    "(<itself> | <pronoun>) (was | <(wasn't)>) <cast so>",
    lambda this, that, no, word: _was(word, this, that, no),
)
phrase(
    "fact",
    "(<itself> 's | its | his | her) <cost name> cost (was | <(wasn't)>) paid",
    lambda this, word, no: _was(word, this, None, no),
)
phrase("fact", "the <cost name> cost was paid", CastUsing)
phrase("adjective", "<cast so>", CastWith)
phrase("fact", "it 's <cast so>", lambda word: Fits(IT, CastWith(word)))


class _CastEarlier(Times, frozen=True):
    """Before the spell whose casting triggered this."""

    def matches(self, ctx: Context) -> list[About]:
        return matches_in(ctx, ctx.game.turn, self.event, ctx.event)


@wording("each", "<each noun> you 've cast [<(before it | before that spell)>] this turn")
def _spells_cast(spells: Filter, before: str | None) -> Amount | None:
    """Where "you've cast" follows a plain noun, it is read as any other deed is."""
    is_plain = not before and not any(isinstance(one, Either) for one in walk(spells))
    if is_plain or spells.places() != ON_STACK:
        return None
    return (_CastEarlier if before else Times)(Happens(Casts, spells, who=Is(YOU)))


@wording("each", "<each noun> exiled with it")
def _exiled_for_it(cards: Filter) -> Amount:
    return Count(all_of(cards, Is(ExiledWithThis())))


phrase(
    "fact",
    "you cast this spell during your main phase",
    lambda: both(Fits(THIS, CastFrom(by=IS_YOU)), During(IS_YOU, ("main-1", "main-2"))),
)


class _CastThisGame(Times, frozen=True):
    def matches(self, ctx: Context) -> list[About]:
        every_turn = (*ctx.game.earlier_turns, ctx.game.turn)
        return [about for turn in every_turn for about in matches_in(ctx, turn, self.event)]


@wording("fact", "you 've cast another <spell noun> this game")
def _cast_another(spell: Filter) -> Condition:
    return Compare(_CastThisGame(Happens(Casts, all_of(spell, Non(IS_THIS)), who=IS_YOU)), SOME)


@wording("fact", "this spell is the first spell you 've cast this game")
def _is_the_first() -> Condition:
    none_yet = Compare(_CastThisGame(Happens(Casts, who=IS_YOU)), NONE)
    return Joined("and", (Fits(SELF, ANYTHING), none_yet))  # "it" is then this spell
