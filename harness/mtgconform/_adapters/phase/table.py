"""A running phase game that remembers what it was sent, so that it can be taken back."""

import json
import re
from collections.abc import Iterator

import phase

from ...kit import LackingError, RefusedError, Replay, UntranslatableError
from .ids import Ids
from .words import Json, tagged

_REFUSALS = ("Wrong player", "Not your priority", "Action not allowed:", "Invalid action:")
_ADMISSION = re.compile(r"not (yet )?(implemented|supported|resolvable)|unimplemented", re.IGNORECASE)
_OUT_OF_PLACE = re.compile(r"Cannot perform (\w+).*? while waiting for (\w+)")
# No game here has a dungeon, and phase checks who sent an action before it looks at the action.
_PROBE = tagged("ChooseDungeonRoom", room_index=0)


class Table:
    def __init__(self, engine: phase.Engine, saved: Json, ids: Ids) -> None:
        self.ids = ids
        self._saved = json.dumps(saved)
        self._first_active: int = saved["state"]["active_player"]
        self._shared_turns: bool = saved["state"]["format_config"]["team_based"]
        self._state: Json | None = None
        self._replay: Replay[phase.Game, list[Json]] = Replay(lambda: engine.load_game(self._saved))

    @property
    def game(self) -> phase.Game:
        return self._replay.game

    def send(self, seat: int, action: Json, *, unasked: bool = False) -> None:
        """Apply an action. Unless it is `unasked`, it is meant to be the kind that the prompt calls for."""
        try:
            move = phase.GameAction.from_dict(action)
        except ValueError as error:
            raise UntranslatableError(f"phase can't read the adapter's {action['type']}: {error}") from error
        self._state = None
        try:
            self._replay.make(lambda game: game.apply(seat, move).events)
        except ValueError as error:
            raise _meaning(str(error), unasked) from error

    def reply(self, kind: str, /, **data: object) -> None:
        """Send an action as whoever phase wants it from."""
        self.send(self.decider(self.prompt()[1]["player"]), tagged(kind, **data))

    def mark(self) -> int:
        return self._replay.mark()

    def roll_back(self, mark: int) -> None:
        """Play the game again as far as the mark: phase has no undo, and can't cancel at every prompt."""
        self._replay.roll_back(mark)
        self._state = None
        unused = self.state()["next_object_id"]
        self.ids.forget(lambda number: number >= unused)

    def allows(self, seat: int, action: Json) -> bool:
        """Whether phase would take an action that it has not asked for."""
        mark = self.mark()
        try:
            self.send(seat, action, unasked=True)
        except RefusedError:
            return False
        finally:
            self.roll_back(mark)
        return True

    def offers(self, kind: str, **fields: object) -> list[Json]:
        """The data of the moves that phase lists as legal. The list is its AI's, and may leave some out."""
        listed = (offer.data for offer in self.game.actions() if offer.kind == kind)
        return [data for data in listed if fields.items() <= data.items()]

    def events(self, kind: str, since: int = 0) -> Iterator[Json]:
        for events in self._replay.results[since:]:
            yield from (event.get("data", {}) for event in events if event["type"] == kind)

    def turn_start(self) -> int:
        """The mark of the move that began this turn."""
        begun = [
            m
            for m, events in enumerate(self._replay.results)
            if any(e["type"] == "TurnStarted" for e in events)
        ]
        return max(begun, default=0)

    def prompt(self) -> tuple[str, Json]:
        waiting = self.game.waiting_for()
        return waiting["type"], waiting.get("data", {})

    def state(self) -> Json:
        """Everything. This is by far the slowest call, so what is pending mostly does without it."""
        if self._state is None:
            try:
                self._state = self.game.state()["state"]
            except ValueError:  # it won't save a game whose half-resolved effect has lost its prompt
                self._state = self._piecemeal()
        return self._state

    def _piecemeal(self) -> Json:
        """What the other accessors tell. That leaves out combat, and who controls the turn."""
        game, start = self.game, json.loads(self._saved)["state"]
        players = [game.player(seat) for seat in range(len(self.ids.players))]
        stack = game.stack()
        numbers = {*self.ids.cards, *(thing["id"] for thing in game.battlefield() + game.exile())}
        numbers.update(entry["id"] for entry in stack if entry["kind"]["type"] == "Spell")
        return {
            "objects": {str(number): game.object(number) for number in numbers},
            "players": players,
            "stack": stack,
            "format_config": start["format_config"],
            "deck_pools": start["deck_pools"],
            "next_object_id": 1 + max(numbers | {entry["id"] for entry in stack}),
        }

    def object(self, number: int) -> Json:
        thing: Json | None = self.state()["objects"].get(str(number))
        if thing is None:
            raise RefusedError("the object no longer exists in phase")
        return thing

    def active(self) -> int:
        turns = [event["player_id"] for event in self.events("TurnStarted")]
        return int(turns[-1]) if turns else self._first_active

    def team(self, seat: int) -> tuple[int, ...]:
        """In Two-Headed Giant, seats 0 and 1 play seats 2 and 3."""
        return (seat - seat % 2, seat - seat % 2 + 1) if self._shared_turns else (seat,)

    def decider(self, seat: int) -> int:
        """Whom phase takes this player's open decision from. No accessor tells, so each seat is tried."""
        if self.prompt() == ("Priority", {"player": seat}) and self.game.priority_player() == seat:
            return seat  # the usual case, and a trial costs nearly as much as a move
        for other in (seat, *range(len(self.ids.players))):
            try:
                self.game.apply(other, _PROBE)
            except ValueError as error:
                if not str(error).startswith("Wrong player"):
                    return other
        return seat


def _meaning(message: str, unasked: bool) -> Exception:
    if not message.startswith(_REFUSALS):
        return UntranslatableError(f"phase rejected the adapter's request: {message}")
    if misplaced := _OUT_OF_PLACE.search(message):  # the rest is a dump of the prompt
        short = f"phase takes no {misplaced[1]} while it waits for {misplaced[2]}"
        return RefusedError(short) if unasked else UntranslatableError(short)
    if _ADMISSION.search(message):
        return LackingError(f'it says "{message.partition(": ")[2].partition(": {")[0]}"')
    return RefusedError(message)
