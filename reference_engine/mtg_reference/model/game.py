"""The state of one game."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from random import Random
from types import coroutine
from typing import Any, TypeVar

from msgspec import Struct, field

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


class Turn(Struct, eq=False):
    side: Side
    number: int = 0
    skipped_steps: tuple[Step, ...] = ()
    followed_by_extra: int = 0  # turns that its side takes straight after it


class Combat(Struct, eq=False):
    attacking: dict[GameObject, Entity | None] = {}  # to what each attacks
    defender_of: dict[GameObject, Player] = {}
    blockers_of: dict[GameObject, list[GameObject]] = {}  # of blocked attackers
    blocking: dict[GameObject, GameObject] = {}
    struck_first: set[GameObject] = set()


class PlayerControl(Struct, eq=False):
    controller: Player
    player: Player
    timestamp: int
    waiting: bool = False  # for that player's next turn


class Moment(Struct, frozen=True, cache_hash=True):
    turn: int
    active: tuple[str, ...]
    step: Step
    stack: tuple[str, ...]


class Game(Struct, eq=False):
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
    battlefield: list[GameObject] = []
    stack: list[GameObject] = []  # top last
    effects: list[Effect[Ability]] = []
    triggered: list[GameObject] = []
    strays: list[GameObject] = []  # tokens and copies where they can't stay
    player_controls: list[PlayerControl] = []
    extra_turns: list[Turn] = []  # the last is taken first (500.7)
    after_next_turn: list[Side] = []  # each takes an extra turn then
    after_skip: list[Instead] = []
    left_the_stack: list[GameObject] = []  # for `dismantle`
    spells_cast: list[GameObject] = []  # this turn
    combat: Combat = field(default_factory=Combat)
    planar_controller: Player | None = None
    inputs: list[Input] = []
    acting: list[Player] = []  # those in the middle of an action
    replacing: frozenset[object] = frozenset()  # the effects that led to what is now being done
    about_to_lose: list[Player] | None = None  # gathered while simultaneous events are played in turn
    searches: int = 0  # of libraries, going on now
    free_choices: int = 0
    someone_has_left: bool = False
    changed: bool = True  # since state-based actions were last checked
    altered: list[GameObject] = []  # by the layers
    _at_work: dict[type[Ability], list[Effect[Any]]] | None = None  # since the last change
    _clock: int = 0
    _random: Random | None = None

    def __post_init__(self) -> None:
        self.battlefield = self.zones["battlefield"]
        self.stack = self.zones["stack"]

    @property
    def random(self) -> Random:
        self._random = self._random or Random(0)  # seeding takes long, and most games shuffle nothing
        return self._random

    def zone(self, name: Zone, owner: Player) -> list[GameObject]:
        return self.zones[name] if name in self.zones else owner.zones[name]

    def playing(self) -> list[Player]:
        return [one for one in self.players if one.present] if self.someone_has_left else self.players[:]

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
        for obj in self.left_the_stack + self.stack:
            obj.announcement = None
        for name in self.__struct_fields__:
            delattr(self, name)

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
