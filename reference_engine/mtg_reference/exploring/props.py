"""Finding, among some plain cards, those that fit a description and those that just miss it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from msgspec.structs import replace

from mtgconform.protocol import CardFacts, PlayerSetup, Position, Start, Zone

from .. import printing, setting_up
from ..editions import Edition
from ..errors import UnsupportedError
from ..model.abilities import Ability
from ..model.characteristics import MANA_OF_LAND_TYPE, PERMANENT_TYPES, Characteristics, read_mana_cost
from ..model.context import Context
from ..model.objects import GameObject
from ..model.references import ACTOR, Number
from ..model.tree import Filter, rewritten, walk
from ..wordings.filters import All, Either, In, Non

ALEX, BIANCA, CARISSA = "p1", "p2", "p3"
SOME_X = 2
ZONES: tuple[Zone, ...] = ("battlefield", "graveyard", "hand", "library", "stack", "exile")
_STATES = ("tapped", "+1/+1", "-1/-1", "token")
_WITH_STATES = 5  # of the first creatures; every other kind of permanent can be tapped


class Extra(NamedTuple):
    """A plain card, and a place for it."""

    facts: CardFacts
    zone: Zone
    owner: str
    state: str = ""  # one of `_STATES`


class Props:
    """A set of extras is an integer, with a bit for each. The plainer an extra, the lower its bit."""

    def __init__(self, cards: tuple[CardFacts, ...]) -> None:
        self.cards = {facts.name: facts for facts in cards if _is_read(facts)}
        self.vanilla = [one for one in self.cards.values() if "Creature" in one.types and not one.text]
        self.extras = list(self._extras())
        self.bit = {extra: 1 << place for place, extra in enumerate(self.extras)}
        self.everything = (1 << len(self.extras)) - 1
        self.in_zone = {zone: self._those(lambda one, zone=zone: one.zone == zone) for zone in ZONES}
        self.owned = {id: self._those(lambda one, id=id: one.owner == id) for id in (ALEX, BIANCA)}
        self.named = dict.fromkeys(self.cards, 0)
        for extra, bit in self.bit.items():
            self.named[extra.facts.name] |= bit
        self._ctx = _bare_context()
        self._objects = [self._object(extra) for extra in self.extras]
        self._fitting = lru_cache(maxsize=4096)(self._fit_one_by_one)

    def _extras(self) -> Iterator[Extra]:
        creatures = [facts for facts in self.cards.values() if "Creature" in facts.types][:_WITH_STATES]
        for state in ("", *_STATES):
            for facts in self.cards.values():
                is_permanent = not PERMANENT_TYPES.isdisjoint(facts.types)
                if facts.layout == "token":
                    zones = ZONES[:1] if state == "token" else ()
                elif state:
                    can_be = facts in creatures or (state == "tapped" and "Creature" not in facts.types)
                    zones = ZONES[:1] if can_be and is_permanent else ()
                else:
                    zones = ZONES if is_permanent else ZONES[1:]
                for zone in (one for one in zones if one != "stack" or "Land" not in facts.types):
                    yield from (Extra(facts, zone, owner, state) for owner in (BIANCA, ALEX))

    def _those(self, test: Callable[..., bool]) -> int:
        return sum(bit for extra, bit in self.bit.items() if test(extra))

    def _object(self, extra: Extra) -> GameObject:
        owner = self._ctx.game.player(extra.owner)
        obj = GameObject.new("extra", printing.characteristics(extra.facts), owner, extra.zone)
        obj.tapped, obj.kind = extra.state == "tapped", "token" if extra.state == "token" else "card"
        obj.now = replace(obj.now, every_creature_type="changeling" in obj.now.keywords)
        obj.counters = {extra.state: 1} if "/" in extra.state else {}
        return obj

    def members(self, extras: int) -> Iterator[Extra]:
        while extras:
            lowest = extras & -extras
            yield self.extras[lowest.bit_length() - 1]
            extras ^= lowest

    def saying(self, pattern: str) -> CardFacts | None:
        """The first whose text has this in it."""
        return next((facts for facts in self.cards.values() if re.search(pattern, facts.text)), None)

    def land_for(self, mana: str) -> CardFacts | None:
        """A basic land that makes it. `S` is snow mana."""
        for facts in (one for one in self.cards.values() if "Basic" in one.supertypes):
            made = MANA_OF_LAND_TYPE[facts.subtypes[0]] if facts.subtypes else "C"
            if mana == ("S" if "Snow" in facts.supertypes else made):
                return facts
        return None

    def fitting(self, description: Filter, instead: dict[Filter, int] | None = None) -> int:
        """`instead` gives some of its parts another meaning. A part that no extra can fit is passed over."""
        if instead and description in instead:
            return instead[description]
        match description:
            case All():
                return reduce(
                    and_, (self.fitting(one, instead) for one in description.parts), self.everything
                )
            case Either():
                return (
                    reduce(or_, (self._narrowly(one, instead) for one in description.parts))
                    or self.everything
                )
            case Non():
                return self.everything & ~self._narrowly(description.part, instead)
        return self._fitting(description) or self.everything

    def _narrowly(self, description: Filter, instead: dict[Filter, int] | None) -> int:
        """None, if it is about something that an extra can't be."""
        if instead and description in instead:
            return instead[description]
        is_possible = isinstance(description, Non | Either) or any(map(self._fitting, _words(description)))
        lacking = isinstance(description, All) and not all(
            self._fitting(one) for one in description.parts if not isinstance(one, Non | Either | All)
        )
        return self.fitting(description, instead) if is_possible and not lacking else 0

    def says_what(self, description: Filter) -> bool:
        """Whether it describes cards, and not just a player, a zone or something that the text has named."""
        return any(self._fitting(word) for word in _words(description) if not isinstance(word, In))

    def differences(self, description: Filter) -> Iterator[int]:
        """For each way to get one word of it wrong, the extras that would show it."""
        right = self.fitting(description)
        for word in _words(description):
            if self._fitting(word):
                meanings = [self.everything, 0, *map(self._fitting, _off_by_one(word))]
                yield from (right ^ self.fitting(description, {word: wrong}) for wrong in meanings)

    def _fit_one_by_one(self, word: Filter) -> int:
        if ACTOR in walk(word):  # who may be either player
            return 0
        try:
            return sum(1 << place for place, obj in enumerate(self._objects) if word.fits(self._ctx, obj))
        except (LookupError, AttributeError, AssertionError, NotImplementedError, UnsupportedError):
            return 0  # only a game can tell


def _words(description: Filter) -> Iterator[Filter]:
    if isinstance(description, All | Either):
        yield from (word for part in description.parts for word in _words(part))
    elif isinstance(description, Non):
        yield from _words(description.part)
    else:
        yield description


def _off_by_one(word: Filter) -> Iterator[Filter]:
    for number in (node for node in walk(word) if isinstance(node, Number)):
        yield from (rewritten(word, {number: Number(number.number + by)}.get) for by in (1, -1))


def mana_value(facts: CardFacts) -> int:
    cost = read_mana_cost(facts.mana_cost or "")
    return cost.generic + len(cost.symbols)


def _is_read(facts: CardFacts) -> bool:
    try:
        printing.characteristics(facts)
    except UnsupportedError:
        return False
    return True


def _bare_context() -> Context:
    players = tuple(PlayerSetup(id=id, name=id) for id in (ALEX, BIANCA))
    position = Position(players=players, cards=(), turn=ALEX, step="main-1")
    game = setting_up.new_game(Start(edition="", position=position, facts=()), Edition())
    alex = game.player(ALEX)
    ctx = Context(game, GameObject.new("source", Characteristics(), alex, "battlefield"), alex, Ability())
    ctx.x = SOME_X
    return ctx


@lru_cache(maxsize=4)
def props_of(cards: tuple[CardFacts, ...]) -> Props:
    return Props(cards)
