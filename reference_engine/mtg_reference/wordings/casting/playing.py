"""Leave to play or cast cards: now (608.2g), for a while, or by a static ability (601.3)."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.abilities import (
    END_OF_TURN,
    IN_EXILE,
    ON_BATTLEFIELD,
    ON_STACK,
    Ability,
    Price,
    Static,
    Under,
)
from ...model.context import Context, Result
from ...model.objects import GameObject
from ...model.references import ONE, THIS
from ...model.tree import Change, Filter, Instruction, Node, Selector, walk
from ...procedures import playing_now
from ...procedures.permissions import FREE, MayBePlayed, Permission, WayToCast
from ...queries import influence
from ...reader.grammar import include, phrase, scanner, vocabulary, wording
from ...reader.parser import Line
from ...reader.scope import Mention, Scope
from ...table import rule
from ...tracking import effects
from ..costs import price_for
from ..filters import ANYTHING, CARD, OPPONENT, PERMANENT, SPELL, All, In, OwnedBy, all_of
from ..lasting import Lasting
from ..pronouns import Treated
from ..selectors import Every, Such, Top
from ..sentences import Amendment, altered


class PlayIt(Lasting, frozen=True):
    """With no duration, the cards may be played now."""

    asks_for_itself = True
    cards: Selector
    leave: MayBePlayed
    most: int | None = None  # how many of them
    open_ended: bool = False  # it covers cards that come to be there later

    def bind(self, scope: Scope) -> Node:
        if not scope.notes.get("may"):
            raise UnreadError("the player is not given a choice to play it")
        if self.until and self.most and (self.most > 1 or self.until != END_OF_TURN):
            raise UnreadError("it limits how many may be played over several turns")
        has_a_card = any(one.places == IN_EXILE and one.selector != THIS for one in scope.mentions)

        def may_be_played(said: Mention) -> bool:
            is_itself = said.selector == THIS and not said.places
            return said.places not in (ON_BATTLEFIELD, ON_STACK) and not (is_itself and has_a_card)

        cards = scope.among(self.cards, may_be_played)
        done = scope.done[:]
        leave, scope.done = scope.aside(self.leave), done
        return replace(self, cards=cards, leave=leave, until=scope.aside(self.until))

    def participle(self) -> str:
        return "allowed" if self.until else "cast"

    def _cards(self, ctx: Context) -> list[GameObject]:
        return [one for one in influence.objects(ctx, self.cards) if one.zone not in ("battlefield", "stack")]

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        """In "for each card, you may cast it", the player casts them in any order (608.2f)."""
        if self.until or self.most or not contexts[1:] or len({ctx.actor for ctx in contexts}) > 1:
            return await Lasting.do_together(self, contexts)
        lots = [self._cards(ctx) for ctx in contexts]
        played = (await self._play_now(contexts[0], list(chain(*lots)))).things
        theirs = [tuple(card for card in lot if card in played) for lot in lots]
        return [Result(bool(cards), cards, len(cards)) for cards in theirs]

    async def do(self, ctx: Context) -> Result:
        cards = self._cards(ctx)
        if self.until is None:
            return await self._play_now(ctx, cards)
        leave = replace(self.leave, once=bool(self.most), text=f"{ctx.ability.text} ({ctx.game.tick()})")
        effects.begin(
            ctx, Static(self.cards, (self.change(leave),)), self.until, None if self.open_ended else cards
        )
        return Result(bool(cards))

    def change(self, leave: MayBePlayed) -> Change:
        """From the hand, it is only another cost to choose."""
        if In("hand") in walk(self.cards) and self.open_ended and leave.price and not leave.once:
            return Under(WayToCast("alternative", leave.price, those=leave.those, riders=leave.riders))
        return Under(leave)

    @rule("608.2g")
    async def _play_now(self, ctx: Context, cards: list[GameObject]) -> Result:
        leave, played = self.leave, list[GameObject]()
        allows = partial(leave.those.fits, ctx) if leave.those else None
        permission = Permission(leave.price, None, "", leave.riders, leave.also, leave.any_mana, allows)
        while len(played) != self.most and (
            one := await playing_now.offer(ctx, cards, permission, lands_too=leave.as_land)
        ):
            played += one
        return Result(bool(played), tuple(played), len(played))


class _Terms(NamedTuple):
    price: Price | None = None
    also: Price = FREE


def _on_terms(play: PlayIt, terms: _Terms | None) -> PlayIt:
    return replace(play, leave=replace(play.leave, **(terms or _Terms())._asdict()))


def _with_leave(instruction: Instruction, **changes: Any) -> Instruction | None:
    return altered(instruction, PlayIt, lambda one: replace(one, leave=replace(one.leave, **changes)))


class _AboutThatSpell(Amendment, frozen=True):
    any_mana: str = ""
    rider: Ability | None = None

    def amend(self, previous: Instruction) -> Instruction | None:
        if self.rider:
            return _with_leave(previous, riders=(self.rider,))
        return _with_leave(previous, any_mana=self.any_mana)


class _Place(NamedTuple):
    cards: Selector
    open_ended: bool
    of_each: bool = False  # "each opponent's graveyard"


@wording("place to play from", "from (<whole zone> | <some zone>)")
def _from_a_zone(whole: Filter | None, some: Filter | None) -> _Place:
    return _Place(Every(all_of(CARD, whole or some)), True, OwnedBy(OPPONENT) in walk(whole))


phrase("place to play from", "from the top of <whose> library", lambda whose: _Place(Top(ONE, whose), True))
phrase("place to play from", "from among <pronoun>", lambda those: _Place(those, False))
phrase("place to play from", "from among [the] <bare>", lambda those: _Place(those, True))
vocabulary(
    "place to play from", {"from among those exiled cards": _Place(Treated("exiled", CARD, True), False)}
)
phrase("spells", "<nouns>", lambda noun: noun if noun.places() == ON_STACK else None)
phrase("a spell", "(a | an) <noun>", lambda noun: noun if noun.places() == ON_STACK else None)


@wording("plays", "<(play | cast)> (<singled out> | <bare>)")
def _those(verb: str, named: Selector | None, cards: Every) -> PlayIt | None:
    parts = cards.filter.parts if cards and isinstance(cards.filter, All) else ()
    if not named and (CARD not in parts or SPELL in parts or PERMANENT in parts):
        return None
    return PlayIt(named or cards, MayBePlayed(as_land=verb == "play"), open_ended=not named)


@wording("plays", "<(play | cast)> (<self> | <pronoun>) from <zone>")
def _from_there(verb: str, this: Selector | None, that: Selector, zone: Filter) -> PlayIt:
    return PlayIt(Such(this or that, zone), MayBePlayed(as_land=verb == "play"))


@wording("plays", "<(play | cast)> (any number of | <(one of)>) <pronoun>")
def _some_of(verb: str, one: str | None, those: Selector) -> PlayIt:
    return PlayIt(those, MayBePlayed(as_land=verb == "play"), 1 if one else None)


@wording(
    "plays",
    "cast (<a spell> | [any number of | up to <integer>] <spells>) <place to play from> [with <feature>]",
)
def _spells_from(
    one: Filter | None, most: int | None, many: Filter, place: _Place, feature: Filter | None
) -> PlayIt | None:
    if place.of_each and (one or most):
        return None  # that is so many from each of them
    leave = MayBePlayed(all_of(one or many, feature), as_land=False)
    return PlayIt(place.cards, leave, 1 if one else most, place.open_ended)


@wording("plays", "play (lands | <(a land)>) [(and | or) cast (<spells> | <a spell>)] <place to play from>")
def _lands_from(a_land: str | None, many: Filter | None, one: Filter | None, place: _Place) -> PlayIt | None:
    if (a_land and many) or (one and not a_land):
        return None
    leave = MayBePlayed(many or one, as_spell=bool(many or one))
    return PlayIt(place.cards, leave, 1 if a_land else None, place.open_ended)


@scanner("paying")
def _paying(line: Line, at: int) -> Iterator[tuple[int, Price]]:
    """A cost whose verb ends in -ing."""
    word = line.words[at]
    for stem in (word[:-3], f"{word[:-3]}e", word[:-4]) if word.endswith("ing") else ():
        for end, action in line.phrases_as_if("action", at, stem):
            if price := price_for(action):
                yield end, price


vocabulary("terms of play", {"without paying (its | their) mana cost[s]": _Terms(FREE)})
phrase(
    "terms of play",
    "by <paying,and> rather than paying (its | their) mana cost[s]",
    lambda prices: _Terms(sum(prices, FREE)),
)
phrase(
    "terms of play",
    "by <paying,and> in addition to paying (its | their) other costs",
    lambda prices: _Terms(None, sum(prices, FREE)),
)
phrase("play", "<plays> [<terms of play>]", _on_terms)
phrase(
    "play",
    "<plays> <duration> <terms of play>",
    lambda play, until, terms: _on_terms(replace(play, until=until), terms),
)
include("action", "play")
phrase(
    "any mana",
    "((you | they) may spend mana as though it were mana of any <(color | type)> | mana of any type can"
    " be spent) to cast (it | them | that spell | those spells | a spell this way | spells this way)",
    lambda what: what or "type",
)
phrase(
    "action",
    "<play> [<duration>] [,] and <any mana>",
    lambda play, until, any_mana: _with_leave(replace(play, until=play.until or until), any_mana=any_mana),
)
phrase("sentence", "[if you cast a spell this way ,] <any mana> .", _AboutThatSpell)
phrase(
    "sentence",
    "if (that spell | <a spell> cast this way) would be put into"
    " (a | your | their | its owner 's) graveyard [this turn] , <spell goes elsewhere> instead .",
    lambda such, rider: _AboutThatSpell(rider=replace(rider, such=such or ANYTHING)),
)


@wording("plays", "play a land from <zone> or cast <a spell> from <zone>")
def _land_or_spell(zone: Filter, spell: Filter, again: Filter) -> PlayIt | None:
    return PlayIt(Every(all_of(CARD, zone)), MayBePlayed(spell), 1, True) if zone == again else None


phrase("sentence", "<if cast this way> .", lambda rider: _AboutThatSpell(rider=rider))
