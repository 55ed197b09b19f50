"""A game in the making: a position round one part of a card, and what the players will try in it."""

import re
from collections.abc import Callable
from random import Random

from msgspec import Struct

from mtgconform import protocol as p

from ..model.abilities import Activated, Enchant, Price, Static, Triggered
from ..model.characteristics import PERMANENT_TYPES
from ..model.tree import Node, parts_of, walk
from ..reader.scope import PLAYERS
from ..wordings.conditions import Fits
from ..wordings.filters import CREATURE
from . import answering, crowds
from .aiming import Habits
from .props import ALEX, BIANCA, SOME_X, Extra, Props, mana_value
from .rehearsal import Rehearsal
from .role import Role
from .stage import THE_CARD, NoSceneError, Stage

ITSELF = "itself"
AIMED_AT = "aimed at"  # the permanent that the plot before was likeliest to choose
Focus = Extra | str
"""What something is to happen to: a new extra, a card's id, or ITSELF: the card or what it is attached to."""
Attempt = Callable[[Rehearsal], object]
_DEEPEST_LIBRARY = 30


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
    every_mode: bool = False  # as many as may be chosen
    bare: bool = False  # nothing fits its descriptions but its targets
    misses: bool = True  # there are cards that just miss its conditions
    probes: bool = False  # what is not allowed is tried first
    x: int = SOME_X
    improvised: bool = False  # two plots with one focus share the permanent, and only the last may be refused


class Scene:
    def __init__(self, role: Role, setting: Setting, props: Props, seed: int) -> None:
        self.role, self.setting, self.props = role, setting, props
        self.stage = stage = Stage(props, Random(f"{seed} {role.facts.name}"))
        self.moves: list[Attempt] = []
        self.telling: list[str] = []
        self.turn = ALEX  # whose it will be once the moves so far are made
        self.host: str | None = None
        self.commander: str | None = None  # Alex's
        self.needed: list[str] = []  # without which the card would be sacrificed
        self.found: dict[Extra, str] = {}  # the foci that are on the battlefield
        self.is_placed = self.is_cast = self.is_animated = False
        self.has_fought = False  # in the turn that the moves so far come to
        self.has_a_spell = False  # one is left on the stack, for the card to answer
        self.all_tapped = False  # the extras, lands aside
        self.table: Rehearsal | None = None  # once play has begun
        self._counters: dict[str, int] = {}
        self._at_first: list[Attempt] = []
        stage.put(role.facts, "hand", ALEX)
        self.gather(role.tree)
        if re.search(r"librar|Scry|Surveil|[Mm]ill|Explore|Discover|Manifest", role.gist):
            stage.library_size += min(max(crowds.numbers_in(role.tree), default=0), _DEEPEST_LIBRARY)
            for owner in (ALEX, BIANCA) * 3:
                stage.another(owner, "library")
            if "Discover" in role.gist and props.vanilla:
                stage.add(Extra(min(props.vanilla, key=mana_value), "library", ALEX))

    @property
    def habits(self) -> Habits:
        setting = self.setting
        return Habits(
            setting.willing,
            self.role.mode,
            setting.aim,
            tuple(self.telling),
            setting.every_mode,
            "AnyMay(" in self.role.gist,
            setting.x,
        )

    def gather(self, node: Node) -> None:
        for wanted in crowds.wanted_by(self.props, node):
            if wanted.is_target if self.setting.bare else wanted.is_tested or not wanted.is_awaited:
                found = crowds.gather(self.stage, wanted, self.setting.spare, misses=self.setting.misses)
                if not wanted.is_tested:
                    self.telling += [id for id in found if id not in self.telling]
                elif "Fits(Target(" in self.role.gist:  # "if it has mana value 2 or less"
                    self.telling = list(dict.fromkeys([*found, *self.telling]))

    def spare_lands(self, node: Node, *owners: str) -> None:
        """For the costs in it that a player may be asked to pay."""
        for price in dict.fromkeys(one for one in walk(node) if isinstance(one, Price)):
            for owner in owners:
                self.stage.lands(owner, price.mana, x=2)

    def owner_of(self, focus: Focus) -> str:
        if isinstance(focus, Extra):
            return focus.owner
        if focus == AIMED_AT:
            focus = self.find(focus)
        return self.stage.cards[(self.host or THE_CARD) if focus == ITSELF else focus].owner

    def find(self, focus: Focus, zone: p.Zone = "battlefield") -> str:
        """Its id, once it and the card itself have been put where they are needed."""
        if focus == AIMED_AT:
            there = (
                id for id in self.telling if id in self.stage.cards and self.stage.cards[id].zone == zone
            )
            if not (focus := next(there, "")):
                raise NoSceneError
        if focus == ITSELF and zone != "battlefield":
            self.stage.change(THE_CARD, zone=zone)
            return THE_CARD
        self.place()
        if not isinstance(focus, Extra):
            return (self.host or THE_CARD) if focus == ITSELF else focus
        if self.commander and (zone, focus.owner, focus.facts.types) == ("battlefield", ALEX, ("Creature",)):
            return self.commander
        if zone != "battlefield" and focus.facts.layout == "token":
            raise NoSceneError
        if zone == "battlefield" and PERMANENT_TYPES.isdisjoint(focus.facts.types):
            raise NoSceneError
        if zone != "battlefield":
            return self.stage.add(focus._replace(zone=zone, state=""))
        if not (self.setting.improvised and focus in self.found):
            self.found[focus] = self.stage.add(focus._replace(zone=zone))
        return self.found[focus]

    def give_counters(self, counters: dict[str, int]) -> None:
        self._counters |= counters
        if self.stage.cards[THE_CARD].zone == "battlefield":
            self.stage.change(THE_CARD, counters=self.stage.cards[THE_CARD].counters | counters)

    def place(self) -> None:
        """Put the card where its part works."""
        role, is_placed, self.is_placed = self.role, self.is_placed, True
        if is_placed:
            return
        if not role.is_permanent or ("battlefield" not in role.part.zones and "Haunted" not in role.gist):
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
        for state in (one for one in shown.having(Triggered) if re.match("When you control no", one.text)):
            for wanted in crowds.wanted_by(self.props, state.trigger)[:1]:
                self.needed += [self.stage.add(one) for one in crowds.examples(self.props, wanted)[:1]]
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
            fits = self._as_asked(fits & self.props.owned[self.setting.host] or fits)
            is_deadly = re.search(r"/-\d", role.facts.text)  # the first prop is the toughest
            self.host = stage.add(stage.choose(fits & -fits if is_deadly else fits))
        attaches_it = "Attach(This" in role.gist or (isinstance(role.part, Activated) and role.part.word)
        if "Equipment" in role.shown.subtypes and not attaches_it:
            every = self.props.fitting(CREATURE) & self.props.in_zone["battlefield"] & self.props.owned[ALEX]
            asked = self._as_asked(every)
            self.host = stage.creature(ALEX) if asked == every else stage.add(stage.choose(asked))
        return self.host

    def _as_asked(self, hosts: int) -> int:
        """Those that meet a condition on what it is attached to, or miss it in a game that is to."""
        for asked in parts_of(self.role.tree, Fits)[:1]:
            fits = self.props.fitting(asked.filter)
            return hosts & (~fits if self.setting.spare < 0 else fits) or hosts
        return hosts

    def in_turn_of(self, player: str, step: p.Step = "main-1") -> None:
        if not self.moves:
            self.stage.turn, self.stage.step = player, step
        elif self.turn != player or step != "main-1":
            self.then(lambda table: table.advance(player, step))
            self.then(Rehearsal.resolve)
        self.has_fought &= self.turn == player
        self.turn = player

    def then(self, move: Attempt) -> None:
        self.moves.append(move)

    def then_unless_first(self, note: Attempt) -> None:
        """For what is no move, so that the position can still be set in any turn and step."""
        (self.moves if self.moves else self._at_first).append(note)

    def play(self, edition: str) -> Rehearsal:
        stage = self.stage
        for extra, id in stage.extras if self.all_tapped else ():
            if extra.zone == "battlefield" and (
                "Land" not in extra.facts.types or id in (self.host, *self.telling)
            ):
                stage.change(id, tapped=True)
        if self.setting.three_players:
            stage.seat_a_third()
        self.table = table = Rehearsal(
            stage.start(edition),
            lambda table, question: answering.answers(self.habits, table, question),
            offers_are_settled=self.role.offers_are_settled,
        )
        if not table.is_as_set_up():
            raise NoSceneError
        for move in (*self._at_first, *self.moves):
            if not isinstance(table.pending, p.GameOver):
                move(table)
        return table


Plot = Callable[[Scene, Focus], None]
