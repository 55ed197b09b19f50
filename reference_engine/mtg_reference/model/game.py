"""The state of one game."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Generator, Sequence
from random import Random
from types import coroutine
from typing import Any, TypeVar

from msgspec import Struct, field

from mtgconform.protocol import Act, Answer, Pending, Refused, Step, Variant, Zone

from ..editions import Edition
from ..errors import IllegalError, RequestError
from ..table import rule
from .abilities import Ability, AsSoonAs, Replacement, Static, Triggered, standing_kind
from .characteristics import Characteristics
from .context import Context, Effect
from .events import Event, Instead
from .objects import SHARED_ZONES, Entity, GameObject, Player, Side, ids_of

_A = TypeVar("_A", bound=Ability)
_T = TypeVar("_T")
Input = Act | Answer


class Turn(Struct, eq=False):
    side: Side
    number: int = 0
    skipped_steps: tuple[Step, ...] = ()
    followed_by_extra: int = 0  # turns that its side takes straight after it
    given_by: GameObject | None = None  # the spell or ability, for an extra turn
    is_ended: bool = False  # by an effect, and its cleanup step has yet to begin
    steps_left: list[Step] = []
    log: list[Event] = []  # all that has happened in it
    parties: dict[Event, list[tuple[GameObject, Characteristics, Player]]] = {}  # as they were at each event


class Combat(Struct, eq=False):
    attacking: dict[GameObject, Entity | None] = {}  # to what each attacks
    attacked_last: dict[GameObject, Entity | None] = {}  # the same, of those that have left
    fought_last: dict[GameObject, list[GameObject]] = {}  # what those that have left blocked, or blocked them
    defender_of: dict[GameObject, Player] = {}
    sent_at_planeswalker: dict[GameObject, bool] = {}  # known even once that has left combat
    blockers_of: dict[GameObject, list[GameObject]] = {}  # of blocked attackers
    blocking: dict[GameObject, list[GameObject]] = {}  # to what each blocks
    compelled: set[GameObject] = set()  # those that were required to attack
    struck_first: set[GameObject] = set()


class PlayerControl(Struct, eq=False):
    controller: Player
    player: Player
    timestamp: int
    waiting: bool = False  # for that player's next turn


class Moment(Struct, frozen=True):
    turn: int
    active: tuple[str, ...]
    step: Step
    stack: tuple[str, ...]


class Game(Struct, eq=False):
    edition: Edition
    variant: Variant
    players: list[Player]  # in turn order, with those who have left
    sides: list[Side]
    turn: Turn
    step: Step
    last_regular_turn: Side
    multiplayer: bool
    #: A concession can come during any question, which is far below the rules that deal with it.
    concede: Callable[[Game, Act], Awaitable[None]]
    scripted: tuple[str, ...] = ()  # the kinds of chance that are asked about
    zones: dict[Zone, list[GameObject]] = field(default_factory=lambda: {z: [] for z in SHARED_ZONES})
    battlefield: list[GameObject] = []
    stack: list[GameObject] = []  # top last
    effects: list[Effect[Ability]] = []
    triggered: list[GameObject] = []
    strays: list[GameObject] = []  # tokens and copies where they can't stay
    player_controls: list[PlayerControl] = []
    earlier_turns: list[Turn] = []
    extra_turns: list[Turn] = []  # the last is taken first (500.7)
    after_next_turn: list[Side] = []  # each takes an extra turn then
    after_skip: list[Instead] = []
    combat: Combat = field(default_factory=Combat)
    planar_controller: Player | None = None
    inputs: list[Input] = []
    acting: list[Player] = []  # those in the middle of an action
    tops_before_action: list[GameObject] = []  # of the libraries
    replacing: frozenset[object] = frozenset()  # the effects that led to what is now being done
    about_to_lose: list[Player] | None = None  # gathered while simultaneous events are played in turn
    entering: tuple[GameObject, ...] = ()  # the cards whose arrival is being settled (614.13a)
    batch: int = 0  # the same for simultaneous events
    searches: int = 0  # of libraries, going on now
    free_choices: int = 0
    someone_has_left: bool = False
    changed: bool = True  # since state-based actions were last checked
    altered: list[Entity] = []  # by the layers
    shown: list[GameObject] = []  # looked at or revealed by what is now resolving
    _at_work: dict[type, list[Effect[Any]]] | None = None  # since the last change
    _parts: dict[type, Any] = {}
    _clock: int = 0
    _random: Random | None = None

    def __post_init__(self) -> None:
        self.battlefield = self.zones["battlefield"]
        self.stack = self.zones["stack"]

    @property
    def random(self) -> Random:
        self._random = self._random or Random(0)  # seeding takes long, and most games shuffle nothing
        return self._random

    @property
    def has_used_chance(self) -> bool:
        return self._random is not None

    def take_chance_from(self, random: Random) -> None:
        self._random = random

    def part(self, kind: type[_T]) -> _T:
        """State that one mechanic keeps to itself, made when it is first asked for."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        part: _T = self._parts[kind]
        return part

    def zone(self, name: Zone, owner: Player) -> list[GameObject]:
        return self.zones[name] if name in self.zones else owner.zones[name]

    def playing(self) -> list[Player]:
        return [one for one in self.players if one.present]

    def objects(self) -> list[GameObject]:
        found: list[GameObject] = []
        for zone in self.zones.values():
            found += zone
        for player in self.players:
            for zone in player.zones.values() if player.present else ():
                found += zone
        return found

    def find(self, id: str) -> Entity | None:
        """The player or object with that id, if it is still in the game."""
        everything: list[Entity] = [*self.playing(), *self.objects()]
        return next((entity for entity in everything if entity.id == id), None)

    def named_object(self, id: str) -> GameObject:
        obj = self.find(id)
        if not isinstance(obj, GameObject):
            raise IllegalError("that card is not in the game")
        return obj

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
        """The static, triggered or replacement abilities that work now, and such effects that are lasting."""
        if self._at_work is None:
            self._at_work = self._survey()
        return self._at_work[kind]

    @rule("113.6", "113.6b", "113.6c", "113.6p", "604.2")
    def _survey(self) -> dict[type, list[Effect[Any]]]:
        found: dict[type, list[Effect[Any]]] = {Static: [], Triggered: [], Replacement: [], AsSoonAs: []}
        for obj in self.objects():
            if obj.now.abilities:
                for kind, ability, nth in obj.now.index.standing:
                    if obj.zone in ability.zones:
                        ctx = Context(self, obj, obj.controller, ability)
                        found[kind].append(Effect(ability, ctx, obj.timestamp, nth=nth))
        for effect in self.effects:
            if lasting := standing_kind(type(effect.ability)):
                found[lasting].append(effect)
        return found

    def note_change(self) -> None:
        self.changed, self._at_work = True, None

    def moment(self) -> Moment:
        return Moment(self.turn.number, ids_of(self.turn.side), self.step, ids_of(reversed(self.stack)))

    @coroutine
    def wait(self, reply: Pending | Refused) -> Generator[Pending | Refused, Input, Input]:
        """Stop until the next input. A refusal strikes the one before it from the record."""
        if type(reply) is Refused:
            self.inputs.pop()
        request = yield reply
        self.inputs.append(request)
        return request


COMBAT_STEPS: tuple[Step, ...] = (
    "begin-combat",
    "attackers",
    "blockers",
    "first-strike-damage",
    "combat-damage",
    "end-combat",
)
