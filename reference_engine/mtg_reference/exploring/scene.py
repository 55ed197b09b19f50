"""A game in the making: a position round one part of a card, and what the players will try in it."""

import re
from collections.abc import Callable
from functools import cached_property, partial
from random import Random

from msgspec import Struct
from msgspec.structs import asdict, replace

from mtgconform import protocol as p

from ..model.abilities import Ability, Activated, Enchant, Price, Resolving, Static
from ..model.characteristics import PERMANENT_TYPES, Characteristics
from ..model.tree import Condition, Node, walk
from ..reader.scope import PLAYERS
from . import answering, crowds
from .aiming import Habits
from .props import ALEX, BIANCA, Extra, Props
from .rehearsal import Rehearsal
from .stage import THE_CARD, NoSceneError, Stage
from .understanding import written

ITSELF = "itself"
Focus = Extra | str
"""What something is to happen to: a new extra, a card's id, or ITSELF: the card or what it is attached to."""
Attempt = Callable[[Rehearsal], object]
_DEEPEST_LIBRARY = 30


class Role(Struct, frozen=True, dict=True):
    """One part of a card, for which games are wanted."""

    facts: p.CardFacts
    card: Characteristics
    face: int
    part: Ability
    mode: int = 0

    @property
    def shown(self) -> Characteristics:
        return self.card.faces[self.face] if self.card.faces else self.card

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.shown.types)

    @cached_property
    def tree(self) -> Ability:
        """The part, without its other modes."""
        part = self.part
        if not isinstance(part, Resolving) or len(part.body.modes) == 1:
            return part
        modes = (part.body.modes * 2)[self.mode : self.mode + max(part.body.least, 1)]
        return replace(part, body=replace(part.body, modes=modes))

    @cached_property
    def gist(self) -> str:
        """Its text and its tree, in which to look for cues."""
        return f"{self.part.text} {written(self.tree)}"

    @cached_property
    def threshold(self) -> int:
        """The number that its conditions turn on."""
        conditions = tuple(one for one in walk(self.tree) if isinstance(one, Condition))
        return next(iter(crowds.numbers_in(conditions)), 3)

    @cached_property
    def kinds_of_counter(self) -> list[str]:
        kinds = (asdict(node).get("kind") for node in walk(self.tree))
        return list(dict.fromkeys(kind for kind in kinds if isinstance(kind, str) and kind))


class Setting(Struct, frozen=True):
    """All that varies between the games for one role."""

    plot: "Plot"
    focus: Focus = ITSELF
    circumstances: tuple[Callable[["Scene"], None], ...] = ()
    sequel: tuple["Plot", Focus] | None = None
    willing: bool = True
    aim: int = 0
    spare: int = 0  # how far a condition's count is above its number
    host: str = ALEX  # whose permanent it is attached to
    cast_first: bool = False  # it gets to the battlefield by being cast
    three_players: bool = False
    probes: bool = False  # what is not allowed is tried first


class Scene:
    def __init__(self, role: Role, setting: Setting, props: Props, seed: int) -> None:
        self.role, self.setting, self.props = role, setting, props
        self.stage = stage = Stage(props, Random(f"{seed} {role.facts.name}"))
        self.moves: list[Attempt] = []
        self.telling: list[str] = []
        self.turn = ALEX  # whose it will be once the moves so far are made
        self.host: str | None = None
        self.is_placed = False
        self.all_tapped = False  # the extras, lands aside
        self._counters: dict[str, int] = {}
        stage.put(role.facts, "hand", ALEX)
        self.gather(role.tree)
        if re.search(r"librar|Scry|Surveil|Mill|Explore", role.gist):
            stage.library_size += min(max(crowds.numbers_in(role.tree), default=0), _DEEPEST_LIBRARY)
            for owner in (ALEX, BIANCA) * 3:
                stage.another(owner, "library")

    @property
    def habits(self) -> Habits:
        return Habits(self.setting.willing, self.role.mode, self.setting.aim, tuple(self.telling))

    def gather(self, node: Node) -> None:
        for wanted in crowds.wanted_by(self.props, node):
            if wanted.is_tested or not wanted.is_awaited:
                found = crowds.gather(self.stage, wanted, self.setting.spare)
                self.telling += [id for id in found if id not in self.telling and not wanted.is_tested]

    def spare_lands(self, node: Node, *owners: str) -> None:
        """For the costs in it that a player may be asked to pay."""
        for price in dict.fromkeys(one for one in walk(node) if isinstance(one, Price)):
            for owner in owners:
                self.stage.lands(owner, price.mana, x=2)

    def owner_of(self, focus: Focus) -> str:
        if isinstance(focus, Extra):
            return focus.owner
        return self.stage.cards[(self.host or THE_CARD) if focus == ITSELF else focus].owner

    def find(self, focus: Focus, zone: p.Zone = "battlefield") -> str:
        """Its id, once it and the card itself have been put where they are needed."""
        if focus == ITSELF and zone != "battlefield":
            self.stage.change(THE_CARD, zone=zone)
            return THE_CARD
        self.place()
        if not isinstance(focus, Extra):
            return (self.host or THE_CARD) if focus == ITSELF else focus
        if zone != "battlefield" and focus.facts.layout == "token":
            raise NoSceneError
        if zone == "battlefield" and PERMANENT_TYPES.isdisjoint(focus.facts.types):
            raise NoSceneError
        return self.stage.add(focus._replace(zone=zone, state=focus.state if zone == "battlefield" else ""))

    def give_counters(self, counters: dict[str, int]) -> None:
        self._counters |= counters
        if self.stage.cards[THE_CARD].zone == "battlefield":
            self.stage.change(THE_CARD, counters=self.stage.cards[THE_CARD].counters | counters)

    def place(self) -> None:
        """Put the card where its part works."""
        role, is_placed, self.is_placed = self.role, self.is_placed, True
        if is_placed:
            return
        if "battlefield" not in role.part.zones or not role.is_permanent:
            zones: tuple[p.Zone, ...] = ("hand", "graveyard", "exile")
            self.stage.change(THE_CARD, zone=next((one for one in zones if one in role.part.zones), "hand"))
        else:
            self._place_permanent()

    def _place_permanent(self) -> None:
        role, shown = self.role, self.role.shown
        if role.face and (
            role.card.layout not in ("transform", "modal_dfc") or PERMANENT_TYPES.isdisjoint(role.card.types)
        ):
            raise NoSceneError
        for sizing in shown.having(Static) if "*" in (role.facts.toughness or "") else ():
            self.gather(sizing)
        counters = {"+1/+1": 3} if shown.toughness == 0 and "*" not in (role.facts.toughness or "") else {}
        if "Planeswalker" in shown.types:
            cost = role.part.loyalty if isinstance(role.part, Activated) else None
            counters["loyalty"] = max([shown.loyalty or 3, *(1 - n for n in crowds.numbers_in(cost))])
        if shown.defense:
            counters["defense"] = shown.defense
        self.stage.change(
            THE_CARD,
            zone="battlefield",
            controller=ALEX,
            counters=counters | self._counters,
            attached_to=self.find_host(),
            transformed=bool(role.face),
            protector=BIANCA if shown.defense else None,
        )

    def find_host(self) -> str | None:
        """What it will be attached to, if it is an Aura or an Equipment whose ability needs that."""
        role, stage = self.role, self.stage
        for enchant in role.shown.having(Enchant):
            if enchant.filter.places() == PLAYERS:
                return BIANCA
            fits = self.props.fitting(enchant.filter) & self.props.in_zone["battlefield"]
            self.host = stage.add(stage.choose(fits & self.props.owned[self.setting.host] or fits))
        if "Equipment" in role.shown.subtypes and not (isinstance(role.part, Activated) and role.part.word):
            self.host = stage.creature(ALEX)
        return self.host

    def in_turn_of(self, player: str, step: p.Step = "main-1") -> None:
        if not self.moves:
            self.stage.turn, self.stage.step = player, step
        elif self.turn != player or step != "main-1":
            self.then(lambda table: table.advance(player, step))
            self.then(Rehearsal.resolve)
        self.turn = player

    def then(self, move: Attempt) -> None:
        self.moves.append(move)

    def play(self, edition: str) -> Rehearsal:
        stage = self.stage
        for extra, id in stage.extras if self.all_tapped else ():
            if extra.zone == "battlefield" and (
                "Land" not in extra.facts.types or id in (self.host, *self.telling)
            ):
                stage.change(id, tapped=True)
        if self.setting.three_players:
            stage.seat_a_third()
        table = Rehearsal(stage.start(edition), partial(answering.answers, self.habits))
        if not table.is_as_set_up():
            raise NoSceneError
        for move in self.moves:
            if not isinstance(table.pending, p.GameOver):
                move(table)
        return table


Plot = Callable[[Scene, Focus], None]
