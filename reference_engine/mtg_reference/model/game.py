"""The state of one game."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from types import coroutine
from typing import Any, TypeVar

from msgspec import Struct

from mtgconform.protocol import Act, Answer, Pending, Refused, Step, Variant, Zone

from ..editions import Edition
from ..errors import RequestError
from ..table import Table
from .abilities import Ability
from .context import Context, Effect
from .events import Instead
from .objects import SHARED_ZONES, Entity, GameObject, Player, Side, ids_of

_A = TypeVar("_A", bound=Ability)
Input = Act | Answer


@dataclass(eq=False, slots=True)
class Turn:
    side: Side
    number: int = 0
    skipped_steps: tuple[Step, ...] = ()
    followed_by_extra: int = 0  # turns that its side takes straight after it


@dataclass(eq=False, slots=True)
class Combat:
    attacking: dict[GameObject, Entity | None] = field(default_factory=dict)  # to what each attacks
    defender_of: dict[GameObject, Player] = field(default_factory=dict)
    blockers_of: dict[GameObject, list[GameObject]] = field(default_factory=dict)  # of blocked attackers
    blocking: dict[GameObject, GameObject] = field(default_factory=dict)
    struck_first: set[GameObject] = field(default_factory=set)


@dataclass(eq=False, slots=True)
class PlayerControl:
    controller: Player
    player: Player
    timestamp: int
    waiting: bool = False  # for that player's next turn


class Moment(Struct, frozen=True, cache_hash=True):
    turn: int
    active: tuple[str, ...]
    step: Step
    stack: tuple[str, ...]


@dataclass(eq=False)
class Game:
    rules: Table
    edition: Edition
    variant: Variant
    players: list[Player]  # in turn order, with those who have left
    sides: list[Side]
    turn: Turn
    step: Step
    last_regular_turn: Side
    multiplayer: bool
    zones: dict[Zone, list[GameObject]] = field(default_factory=lambda: {z: [] for z in SHARED_ZONES})
    effects: list[Effect[Ability]] = field(default_factory=list)
    triggered: list[GameObject] = field(default_factory=list)
    strays: list[GameObject] = field(default_factory=list)  # tokens and copies where they can't stay
    player_controls: list[PlayerControl] = field(default_factory=list)
    extra_turns: list[Turn] = field(default_factory=list)  # the last is taken first (500.7)
    after_next_turn: list[Side] = field(default_factory=list)  # each takes an extra turn then
    after_skip: list[Instead] = field(default_factory=list)
    spells_cast: list[GameObject] = field(default_factory=list)  # this turn
    combat: Combat = field(default_factory=Combat)
    planar_controller: Player | None = None
    inputs: list[Input] = field(default_factory=list)
    acting: list[Player] = field(default_factory=list)  # those in the middle of an action
    replacing: frozenset[object] = frozenset()  # the effects that led to what is now being done
    about_to_lose: list[Player] | None = None  # gathered while simultaneous events are played in turn
    searches: int = 0  # of libraries, going on now
    free_choices: int = 0
    someone_has_left: bool = False
    changed: bool = True  # since state-based actions were last checked
    altered: list[GameObject] = field(default_factory=list)  # by the layers
    _at_work: dict[type[Ability], list[Effect[Any]]] | None = None  # since the last change
    _clock: int = 0

    def __post_init__(self) -> None:
        self.battlefield = self.zones["battlefield"]
        self.stack = self.zones["stack"]  # top last

    @cached_property
    def random(self) -> Random:
        return Random(0)

    def zone(self, name: Zone, owner: Player) -> list[GameObject]:
        return self.zones[name] if name in self.zones else owner.zones[name]

    def playing(self) -> list[Player]:
        return [player for player in self.players if player.present]

    def objects(self) -> list[GameObject]:
        holders = [self.zones, *(player.zones for player in self.playing())]
        return [obj for zones in holders for zone in zones.values() for obj in zone]

    def find(self, id: str) -> Entity | None:
        """The player or object with that id, if it is still in the game."""
        likely: list[Sequence[Entity]] = [self.players, self.battlefield]
        for player in self.players:
            likely.append(player.zones["hand"] if player.present else ())
        likely.append(self.stack)
        for entities in likely:
            for entity in entities:
                if entity.id == id and entity.present:
                    return entity
        return next((obj for obj in self.objects() if obj.id == id), None)

    def player(self, id: str) -> Player:
        for player in self.players:
            if player.id == id:
                return player
        raise RequestError(f"no player has the id {id}")

    def tick(self) -> int:
        """A new timestamp, also good for making an id."""
        self._clock += 1
        return self._clock

    def at_work(self, kind: type[_A]) -> Sequence[Effect[_A]]:
        """The abilities of that kind that work now, and the effects of that kind that are lasting."""
        if self._at_work is None:
            self._at_work = self._survey()
        return self._at_work.get(kind, ())

    def _survey(self) -> dict[type[Ability], list[Effect[Any]]]:
        found: dict[type[Ability], list[Effect[Any]]] = {}
        for obj in self.battlefield + self.stack + self.zones["command"]:
            if obj.now.abilities:
                for ability in obj.now.abilities:
                    if ability.zone == obj.zone:
                        effect = Effect(ability, Context(self, obj, obj.controller, ability), obj.timestamp)
                        found.setdefault(type(ability), []).append(effect)
        for effect in self.effects:
            found.setdefault(type(effect.ability), []).append(effect)
        return found

    def note_change(self) -> None:
        self.changed, self._at_work = True, None

    def dismantle(self) -> None:
        """Break the circles of references, which would cost the garbage collector a tenth of a game."""
        for player in self.players:
            player.zones, player.land_plays, player.within_range = {}, [], frozenset()
            player.team = player.side = ()
        vars(self).clear()

    def moment(self) -> Moment:
        stack = ids_of(reversed(self.stack)) if self.stack else ()
        return Moment(self.turn.number, ids_of(self.turn.side), self.step, stack)

    @coroutine
    def wait(self, reply: Pending | Refused) -> Generator[Pending | Refused, Input, Input]:
        """Stop until the next input. A refusal strikes the one before it from the record."""
        if type(reply) is Refused:
            self.inputs.pop()
        request = yield reply
        self.inputs.append(request)
        return request
