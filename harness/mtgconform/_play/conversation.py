"""One game's exchange with an engine: what is pending, what was last seen, and who has left."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Struct

from .. import protocol as p
from .._cases import steps as s
from .._cases.model import Case, Game
from .._cases.names import Names
from .departures import someone_loses_in_play
from .snapshot import Snapshot
from .stop import Stop

Send = Callable[[p.Request], p.Reply]
_OBSERVE = p.Observe()
_PENDING = (p.Priority, p.Question, p.GameOver)


class Onlooker:
    """Is told of a game as it goes."""

    wants_rules = True  # the engine is then asked to name those that it applies, which slows it

    def began(self, game: "Conversation") -> None:
        """The position has been set up and read back."""

    def stepping(self, game: "Conversation", number: int, step: s.Step) -> None:
        """A step is about to be played."""

    def stepped(self, game: "Conversation") -> None:
        """It went as the case says."""

    def answering(
        self, game: "Conversation", question: p.Question, how: s.Choice | p.Choice, forced: bool
    ) -> None:
        """A question is about to get the case's choice, or an answer of the harness's own."""

    def refused(self, refusal: p.Refused) -> None:
        """The engine has refused an action or an answer."""

    def accepted(self, game: "Conversation", move: "Move") -> None:
        """It has accepted one, and the game has gone on."""

    def applied(self, rules: tuple[str, ...]) -> None:
        """The engine has named these rules, perhaps not for the first time."""


class Move(Struct, frozen=True, gc=False):
    """An accepted request, and what was pending when it was sent."""

    request: p.Act | p.Answer
    pending: p.Pending


def same_moment(one: p.Pending, other: p.Pending) -> bool:
    """Whether nothing has happened, though priority may have gone round."""
    return one.step == other.step and one.stack == other.stack and one.turn == other.turn


class Conversation:
    pending: p.Pending

    def __init__(self, case: Case, game: Game, send: Send, onlooker: Onlooker | None) -> None:
        self.case = case
        self.position = game.position
        self.needs = game.needs
        self.onlooker = onlooker
        self.players = frozenset(player.id for player in game.position.players)
        self.departed: set[str] = set()
        self.made: dict[str, p.ObjectState] = {}  # tokens, copies and abilities, in the order first seen
        self.since_act: list[Move] = []  # what a refusal with the scope `action` undoes
        self.latest: Snapshot | None = None  # possibly out of date
        self._send = send
        self._current = False
        self._refused = False
        # A concession is seen as it is sent. Any other departure is only seen by looking.
        self._watchful = len(self.players) > 2 and someone_loses_in_play(game)

    @cached_property
    def names(self) -> Names:
        return Names(self.case)

    def name(self, id: str) -> str:
        """A player or object, as a person would call it."""
        if id in self.names:
            return self.names.display(id)
        if id not in self.made:
            self.glance()
        thing = self.made.get(id)
        if thing is None:
            return f'"{id}"'
        if thing.kind in ("copy", "ability") and thing.source:
            source = self.made.get(thing.source)
            of = (source.name or "a spell") if source and source.kind != "token" else self.name(thing.source)
            return f"the {thing.kind} of {of}"
        whose = self.names.display(thing.controller or thing.owner)
        return f"{whose}'s {(thing.name or 'nameless').removesuffix(' Token')} {thing.kind}"

    def side(self, player: str) -> tuple[str, ...]:
        """The players who take turns and have priority together with this one."""
        if self.position.variant == "two-headed-giant":
            return next((team for team in self.position.teams if player in team), (player,))
        return (player,)

    def start(self, request: p.Start) -> None:
        reply = self._send(request)
        if not isinstance(reply, _PENDING):
            raise _unexpected(reply, "start")
        self._await(reply)

    def attempt(self, request: p.Act | p.Answer) -> p.Refused | None:
        """Send an action or an answer, and return the refusal if there is one."""
        reply = self._send(request)
        self._current = False
        if not isinstance(reply, _PENDING):
            if not isinstance(reply, p.Refused):
                raise _unexpected(reply, "act" if isinstance(request, p.Act) else "answer")
            self._refused = True
            if self.onlooker:
                self.onlooker.refused(reply)
            return reply
        before = self.pending
        if type(request) is p.Act:
            self.since_act = [Move(request, before)]
            if type(request.action) is p.Concede:
                self.departed.add(request.by)
        else:
            self.since_act.append(Move(request, before))
        self._await(reply)
        if self._watchful and (type(before) is p.Question or not same_moment(before, reply)):
            self.look()
        if self.onlooker:
            self.onlooker.accepted(self, self.since_act[-1])
        return None

    def look(self) -> Snapshot:
        """The state now. The engine is asked once for each moment of the game, at most."""
        if self._current and self.latest:
            return self.latest
        state = self._send(_OBSERVE)
        if not isinstance(state, p.State):
            raise _unexpected(state, "observe")
        if self._refused:  # a refusal doesn't say what is pending
            self._refused = False
        elif type(state.pending) is not type(self.pending) or not same_moment(state.pending, self.pending):
            raise Stop("error", "the state's `pending` is not what the engine last said was pending")
        snapshot = Snapshot(state)
        if snapshot.players.keys() != self.players:
            raise Stop("error", "the state must list exactly the game's players, those who have left too")
        self.latest, self._current = snapshot, True
        for thing in state.objects:
            if thing.kind != "card":
                self.made[thing.id] = thing
        for player in state.players:
            if player.status and player.status != "playing":
                self.departed.add(player.id)
        self._await(state.pending)
        return snapshot

    def glance(self) -> Snapshot | None:
        """`look`, for the sake of a message: whatever goes wrong must not replace the verdict."""
        try:
            return self.look()
        except Stop:
            return self.latest if self._current else None

    def _await(self, pending: p.Pending) -> None:
        self.pending = pending
        if self.onlooker:
            self.onlooker.applied(pending.applied)
        if type(pending) is p.GameOver:
            return
        players = pending.players
        alone = len(players) == 1 and players == pending.deciders  # as is nearly always so
        if not alone or players[0] not in self.players or players[0] in self.departed:
            self._check_awaited(pending)

    def _check_awaited(self, pending: p.Priority | p.Question) -> None:
        involved = pending.players + pending.deciders
        if not pending.players or len(pending.players) != len(pending.deciders):
            raise Stop("error", "the engine must name one decider for each player that it waits for")
        if not self.players.issuperset(involved):
            stranger = next(id for id in involved if id not in self.players)
            raise Stop("error", f'the engine waits for "{stranger}", which is not the id of a player')
        if not self.departed.isdisjoint(involved):
            gone = next(id for id in involved if id in self.departed)
            if gone not in pending.players:
                what = f"decides for {self.name(pending.players[pending.deciders.index(gone)])}"
            else:
                what = "is given priority" if isinstance(pending, p.Priority) else "is asked a question"
            raise Stop("fail", f"{self.name(gone)} has left the game, and still {what}")


def _unexpected(reply: p.Reply, request: str) -> Stop:
    if isinstance(reply, p.Unsupported):
        return Stop("unsupported", reply.reason)
    if isinstance(reply, p.Failure):
        return Stop("error", reply.reason)
    kind = reply.__struct_config__.tag if isinstance(reply, p.Reply) else type(reply).__name__
    return Stop("error", f"the engine replied to `{request}` with `{kind}`")
