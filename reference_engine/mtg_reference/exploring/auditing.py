"""What must hold in any game, checked after every input; and playing a card through to check it."""

from itertools import islice

from mtgconform import protocol as p

from ..editions import EDITIONS
from ..match import Match
from ..model.abilities import Ability
from ..model.game import Input
from . import combats, plots
from .props import props_of
from .role import Role
from .scene import Setting
from .search import GameSearch


class UnsoundError(Exception):
    """The engine has broken something that holds in every game."""


def _check(holds: object, otherwise: str) -> None:
    if not holds:
        raise UnsoundError(otherwise)


class Audit:
    def __init__(self, start: p.Start) -> None:
        self._start = start
        self.match = Match(start, EDITIONS[start.edition])
        self.state = self.match.state()
        self._accepted: list[tuple[Input, p.State]] = []  # each with the state before it

    @property
    def inputs(self) -> list[Input]:
        """Those that stand."""
        return [request for request, _ in self._accepted]

    def take(self, request: Input) -> None:
        reply, before = self.match.take(request), self.state
        self.state = self.match.state()
        if not isinstance(reply, p.Refused):
            self._accepted.append((request, before))
        elif isinstance(request, p.Answer) and reply.scope == "action":
            self._check_undone()
        else:
            _check(self.state == before, f"the refused {request} changed the game")
        self._check_state()

    def check_replay(self) -> None:
        again = Match(self._start, EDITIONS[self._start.edition])
        for request in self.inputs:
            _check(not isinstance(again.take(request), p.Refused), f"{request} is refused in a replay")
        _check(again.state() == self.state, "a replay gives another game")

    def _check_undone(self) -> None:
        """The game is back at the action or declaration that the answer was part of. A concession stands."""
        kept = len(self.match.game.inputs)
        conceded = [pair for pair in self._accepted if _concedes(pair[0])]
        begun = next(
            (n for n, one in enumerate(self.match.game.inputs) if one is not self._accepted[n][0]), kept
        )
        undone = self._accepted[begun:]
        conceded = [pair for pair in conceded if pair in undone]
        _check(conceded or not undone or self.state == undone[0][1], "a refused action was not wholly undone")
        self._accepted[begun:] = conceded

    def _check_state(self) -> None:
        state, pending = self.state, self.state.pending
        _check(len({obj.id for obj in state.objects}) == len(state.objects), "something is in two places")
        if isinstance(pending, p.GameOver):
            _check(all(one.status != "playing" for one in state.players), "someone plays on after the end")
            return
        left = {player.id for player in state.players if player.status != "playing"}
        cards = {card.id for card in self._start.position.cards if card.owner not in left and not card.token}
        _check({obj.id for obj in state.objects if obj.kind == "card"} == cards, "a card has come or gone")
        stack = {obj.id for obj in state.objects if obj.zone == "stack"}
        _check(set(pending.stack) == stack, "the stack is not what is on it")
        deciders = {player.decided_by for player in state.players if player.id not in left}
        _check(
            left.isdisjoint({*pending.players, *pending.deciders, *deciders}), "someone who has left decides"
        )
        if isinstance(
            pending, p.Priority
        ):  # an object may be on its way into exile while someone is asked how
            _check(
                left.isdisjoint(obj.controller for obj in state.objects),
                "someone who has left controls something",
            )


def _concedes(request: Input) -> bool:
    return isinstance(request, p.Act) and isinstance(request.action, p.Concede)


def play_through(facts: p.CardFacts, props: tuple[p.CardFacts, ...], edition: str, seed: int) -> int:
    """Cast it, use each ability, attack with it and let it die. Gives the number of games.

    Raises `UnsoundError`, or whatever the engine crashes with.
    """
    search = GameSearch(facts, props_of(props), edition, seed)
    search.run()
    tables = list(search.tables)
    for face in range(len(search.card.faces) or 1):
        role = Role(facts, search.card, face, Ability())
        for plot in (combats.attacks, combats.is_blocked_by("big"), plots.is_destroyed_itself):
            ways = (search.rehearse(role, Setting(plot, cast_first=cast)) for cast in (False, True))
            tables += islice(filter(None, ways), role.is_permanent)
    for table in tables:
        audit = Audit(table.start)
        for request, _ in table.inputs:
            audit.take(request)
        _check(audit.state == table.match.state(), "the same inputs give another game")
        audit.check_replay()
    return len(tables)
