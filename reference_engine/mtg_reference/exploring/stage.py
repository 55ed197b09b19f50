"""Building a position, a card at a time."""

from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import CardFacts, CardSetup, Chance, PlayerSetup, Position, Start, Step, Zone

from ..errors import IllegalError, RequestError, UnsupportedError
from ..model.characteristics import read_mana_cost
from .props import ALEX, BIANCA, CARISSA, Extra, Props

THE_CARD = "c1"  # the card that the game is about is placed first
_NAMES = {ALEX: "Alex", BIANCA: "Bianca", CARISSA: "Carissa"}
_BORNE = {"enchanted": "^Enchant creature", "equipped": "^Equipped creature"}
_VARIETY = 3  # among how many of the plainest extras the seed chooses


class NoSceneError(Exception):
    """The game that was asked for can't be made with these props, or the rules don't settle it."""


UNPLAYABLE = (NoSceneError, IllegalError, RequestError, UnsupportedError)


def other_than(player: str) -> str:
    return BIANCA if player == ALEX else ALEX


class Stage:
    def __init__(self, props: Props, random: Random) -> None:
        self.props, self.random = props, random
        self.cards: dict[str, CardSetup] = {}
        self.facts: dict[str, CardFacts] = {}
        self.players = {id: PlayerSetup(id=id, name=_NAMES[id], life=20) for id in (ALEX, BIANCA)}
        self.turn = ALEX
        self.step: Step = "main-1"
        self.scripted: tuple[Chance, ...] = ("coin", "die", "random")
        self.library_size = 8
        self.rules: dict[str, Any] = {}  # further fields of the position
        self.generic = ""  # the mana that pays generic costs, if that matters
        self.extras: list[tuple[Extra, str]] = []  # with their ids
        self.present = 0  # the same, as a set
        self._names = 0

    def put(self, facts: CardFacts, zone: Zone, owner: str, **status: Any) -> str:
        id, is_permanent = f"c{len(self.cards) + 1}", zone == "battlefield"
        facts = self.facts.setdefault(facts.name, facts)
        if is_permanent and "counters" not in status and (facts.loyalty or "").isdecimal():
            status["counters"] = {"loyalty": int(facts.loyalty or 0)}
        if facts.layout == "token":
            status |= {"token": True, "facts": replace(facts, name="")}
        controller = owner if is_permanent else None
        self.cards[id] = CardSetup(
            id=id, name=facts.name, zone=zone, owner=owner, controller=controller, **status
        )
        self._names |= self.props.named.get(facts.name, 0)
        return id

    def change(self, id: str, **status: Any) -> None:
        self.cards[id] = replace(self.cards[id], **status)

    def change_player(self, id: str, **status: Any) -> None:
        self.players[id] = replace(self.players[id], **status)

    def choose(self, among: int) -> Extra:
        """One of the plainest, with a name that is new to the stage if there is one."""
        if not among:
            raise NoSceneError
        first = list(islice(self.props.members(among & ~self._names or among), _VARIETY))
        return self.random.choice([one for one in first if _is_as_plain(one, first[0])])

    def add(self, extra: Extra) -> str:
        """A spell waits in its owner's hand."""
        status: dict[str, Any] = {}
        if extra.counters:
            loyalty = {"loyalty": int(extra.facts.loyalty)} if extra.facts.loyalty else {}
            status = {"counters": extra.counters | loyalty}
        elif extra.state in ("tapped", "token", "face-down"):
            status = {extra.state.replace("-", "_"): True}
        if extra.zone == "battlefield" and "Aura" in extra.facts.subtypes:
            status["attached_to"] = self.creature(extra.owner)
        id = self.put(extra.facts, "hand" if extra.zone == "stack" else extra.zone, extra.owner, **status)
        self.extras.append((extra, id))
        self.present |= self.props.bit.get(extra, 0)
        if extra.state in _BORNE and (borne := self.props.saying(_BORNE[extra.state])):
            self.put(borne, "battlefield", extra.owner, attached_to=id)
        return id

    def facts_of(self, id: str) -> CardFacts:
        return self.facts[self.cards[id].name]

    def ids(self, among: int) -> list[str]:
        return [id for extra, id in self.extras if self.props.bit.get(extra, 0) & among]

    def creatures(self, owner: str) -> list[str]:
        return [
            id
            for extra, id in self.extras
            if (extra.zone, extra.owner, extra.state) == ("battlefield", owner, "")
            and "Creature" in extra.facts.types
        ]

    def creature(self, owner: str) -> str:
        """A plain one that the player controls."""
        return next(iter(self.creatures(owner)), None) or self.another(owner, "battlefield")

    def another(self, owner: str, zone: Zone) -> str:
        """One more plain creature card."""
        extra = self.choose(self.props.in_zone[zone] & self.props.owned[BIANCA])
        return self.add(extra._replace(owner=owner))

    def saying(self, text: str, owner: str, zone: Zone = "battlefield") -> str:
        """One more of the plain card that has this in its text."""
        facts = self.props.saying(text)
        if facts is None:
            raise NoSceneError
        return self.add(Extra(facts, zone, owner))

    def strongest(self, owner: str, count: int) -> list[str]:
        creatures = sorted(self.props.vanilla, key=lambda one: -int(one.power or 0))
        return [self.add(Extra(facts, "battlefield", owner)) for facts in creatures[:count]]

    def lands(self, owner: str, mana: str, x: int = 0) -> list[str]:
        """Basic lands that pay exactly that."""
        cost = read_mana_cost(mana)
        needed = [min(symbol - {"P", "2"}) for symbol in cost.symbols]
        usual = self.generic or next((one for one in needed if one not in "CS"), "W")
        lands = [self.props.land_for(one) for one in [*needed, *usual * (cost.generic + cost.xs * x)]]
        if None in lands:
            raise NoSceneError
        return [self.add(Extra(land, "battlefield", owner)) for land in lands if land]

    def put_on_top(self, id: str) -> None:
        self.cards = {id: self.cards[id]} | self.cards

    def seat_a_third(self) -> None:
        self.players[CARISSA] = PlayerSetup(id=CARISSA, name=_NAMES[CARISSA], life=20)
        for extra, _ in [one for one in self.extras if one[0].owner == BIANCA][:3]:
            self.add(extra._replace(owner=CARISSA))

    def start(self, edition: str) -> Start:
        filler = self.props.land_for("W")
        hosts = (self.cards.get(card.attached_to or "") for card in self.cards.values())
        is_astray = any(host and host.zone != "battlefield" for host in hosts)
        if filler is None or is_astray or not all(map(_can_be_listed, self.cards.values())):
            raise NoSceneError
        self.facts.setdefault(filler.name, filler)  # it is also what a case fills a library with
        for player in list(self.players) * self.library_size:
            self.put(filler, "library", player)
        position = Position(
            players=tuple(self.players.values()),
            cards=tuple(self.cards.values()),
            turn=self.turn,
            step=self.step,
            scripted=self.scripted,
            **self.rules,
        )
        return Start(edition=edition, position=position, facts=tuple(self.facts.values()))


def _can_be_listed(card: CardSetup) -> bool:
    """Only a permanent has a status."""
    status = (
        card.tapped,
        card.summoning_sick,
        card.chosen,
        card.attached_to,
        card.transformed,
        card.face_down,
    )
    return card.zone == "battlefield" or not (any(status) or card.token or card.controller)


def _is_as_plain(one: Extra, other: Extra) -> bool:
    return (one.state, one.facts.types, one.facts.text) == (other.state, other.facts.types, other.facts.text)
