"""Finding, among some plain cards, those that fit a description and those that just miss it."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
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
from ..wordings.filters import All, Either, In, InState, Non

ALEX, BIANCA, CARISSA = "p1", "p2", "p3"
SOME_X = 2
ZONES: tuple[Zone, ...] = ("battlefield", "graveyard", "hand", "library", "stack", "exile")
_STATES = ("tapped", "+1/+1", "-1/-1", "token")
STATES_BY_HAND = ("face-down", "enchanted", "equipped", "modified")  # for made-up extras only
_WITH_STATES = 5  # of the first creatures; every other kind of permanent can be tapped


class Extra(NamedTuple):
    """A plain card, and a place for it."""

    facts: CardFacts
    zone: Zone
    owner: str
    state: str = ""  # one of `_STATES` or `STATES_BY_HAND`, or a kind of counter

    @property
    def counters(self) -> dict[str, int]:
        kind = "+1/+1" if self.state == "modified" else self.state
        return {} if kind in ("", "tapped", "token", *STATES_BY_HAND) else {kind: 1}


class Props:
    """A set of extras is an integer, with a bit for each. The plainer an extra, the lower its bit."""

    def __init__(self, cards: tuple[CardFacts, ...]) -> None:
        self.cards = {facts.name: facts for facts in cards if is_read(facts)}
        self.vanilla = [one for one in self.cards.values() if "Creature" in one.types and not one.text]
        self.extras: list[Extra] = []
        self.bit: dict[Extra, int] = {}
        self.in_zone, self.owned = dict.fromkeys(ZONES, 0), dict.fromkeys((ALEX, BIANCA), 0)
        self.named: dict[str, int] = {}
        self.made_up = 0
        self._ctx = _bare_context()
        self._take(list(self._extras()), lambda word: 0)

    def with_also(self, cards: Sequence[tuple[CardFacts, str]]) -> "Props":
        """With these made-up cards, each in its state, as the least plain extras."""
        wider = copy(self)
        wider.bit, wider.named = dict(self.bit), dict(self.named)
        wider.in_zone, wider.owned = dict(self.in_zone), dict(self.owned)
        extras = (one for facts, state in cards for one in _placed(facts, state))
        wider._take(list(dict.fromkeys(extras)), self._fitting)
        wider.made_up = wider.everything & ~self.everything
        return wider

    def _take(self, extras: list[Extra], fitting_so_far: Callable[[Filter], int]) -> None:
        first, self.extras = len(self.extras), self.extras + extras
        for place, extra in enumerate(extras, first):
            self.bit[extra] = bit = 1 << place
            self.in_zone[extra.zone] |= bit
            self.owned[extra.owner] |= bit
            self.named[extra.facts.name] = self.named.get(extra.facts.name, 0) | bit
        self.everything = (1 << len(self.extras)) - 1
        objects, ctx = [(extra, self._object(extra)) for extra in extras], self._ctx
        self._fitting: Callable[[Filter], int] = lru_cache(maxsize=4096)(
            lambda word: fitting_so_far(word) | _fit_one_by_one(ctx, word, objects) << first
        )

    def _extras(self) -> Iterator[Extra]:
        creatures = [facts for facts in self.cards.values() if "Creature" in facts.types][:_WITH_STATES]
        for state in ("", *_STATES):
            for facts in self.cards.values():
                can_be = (
                    not state or facts in creatures or (state == "tapped" and "Creature" not in facts.types)
                )
                if state == "token" if facts.layout == "token" else can_be:
                    yield from _placed(facts, state)

    def _object(self, extra: Extra) -> GameObject:
        owner = self._ctx.game.player(extra.owner)
        obj = GameObject.new("extra", printing.characteristics(extra.facts), owner, extra.zone)
        obj.tapped, obj.kind = extra.state == "tapped", "token" if extra.state == "token" else "card"
        obj.now = replace(obj.now, every_creature_type="changeling" in obj.now.keywords)
        obj.counters = extra.counters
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

    def fitting_every(self, words: Sequence[Filter]) -> int:
        """No word is passed over."""
        return reduce(and_, map(self._fitting, words), self.everything)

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


def _placed(facts: CardFacts, state: str) -> Iterator[Extra]:
    """For each player, in each zone where it can be so."""
    zones = ZONES[:1] if state else ZONES
    for zone in zones[PERMANENT_TYPES.isdisjoint(facts.types) :]:
        if zone != "stack" or "Land" not in facts.types:
            yield from (Extra(facts, zone, owner, state) for owner in (BIANCA, ALEX))


def _fit_one_by_one(ctx: Context, word: Filter, objects: Sequence[tuple[Extra, GameObject]]) -> int:
    if ACTOR in walk(word):  # who may be either player
        return 0
    state = word.word if isinstance(word, InState) else None
    try:
        fit = (extra.state == state or word.fits(ctx, obj) for extra, obj in objects)
        return sum(1 << place for place, fits in enumerate(fit) if fits)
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


def is_read(facts: CardFacts) -> bool:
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
