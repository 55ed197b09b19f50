"""One game, driven an input at a time. An illegal action is undone by playing the game again without it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from mtgconform.protocol import Act, Concede, Pending, Refused, Start, State

from . import observing, setting_up
from .editions import Edition
from .errors import IllegalError
from .model.game import Game, Input
from .table import rule


class Match:
    def __init__(self, start: Start, edition: Edition) -> None:
        self._start, self._edition = start, edition
        self._replay(())

    def new_game(self) -> Game:
        return setting_up.new_game(self._start, self._edition)

    def _replay(self, inputs: Sequence[Input]) -> None:
        self.game = self.new_game()
        self._play: Coroutine[Any, Any, None] = setting_up.play(self.game, self._start.position)
        self.pending: Pending = self._play.send(None)
        for request in inputs:
            self.pending = self._play.send(request)

    def take(self, request: Input) -> Pending | Refused:
        try:
            reply: Pending | Refused = self._play.send(request)
        except IllegalError as error:
            self._undo(error)
            return Refused(scope="action", reason=str(error))
        if not isinstance(reply, Refused):
            self.pending = reply
        return reply

    @rule("733.1")
    def _undo(self, error: IllegalError) -> None:
        """A concession made in the meantime stands."""
        inputs = self.game.inputs[:-1]
        kept = len(inputs) if error.inputs_before is None else error.inputs_before
        conceded = [one for one in inputs[kept:] if isinstance(one, Act) and isinstance(one.action, Concede)]
        self.close()
        self._replay([*inputs[:kept], *conceded])

    def close(self) -> None:
        self._play.close()

    def state(self) -> State:
        return observing.state(self.game, self.pending)
