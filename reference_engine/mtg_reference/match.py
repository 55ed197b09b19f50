"""One game, driven an input at a time. An illegal action is undone by playing the game again without it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import Act, Concede, Pending, Priority, Refused, Start, State

from . import observing, setting_up, table
from .editions import Edition
from .errors import IllegalError
from .model.game import Input

_UNDOING = "733.1"


class Match:
    def __init__(self, start: Start, edition: Edition, rules: table.Table) -> None:
        self._start, self._edition = start, edition
        self._applied: list[str] = []
        self._rules = table.recording(rules, self._applied) if start.explain else rules
        table.connect(self._rules)
        self._replay(())

    def _replay(self, inputs: Sequence[Input]) -> None:
        self.game = setting_up.new_game(self._start, self._edition, self._rules)
        self._play: Coroutine[Any, Any, None] = setting_up.play(self.game, self._start.position)
        self._pending: Pending = self._play.send(None)
        for request in inputs:
            self._pending = self._play.send(request)

    def take(self, request: Input) -> Pending | Refused:
        try:
            reply: Pending | Refused = self._play.send(request)
        except IllegalError as error:
            self._undo(error)
            return Refused(scope="action", reason=str(error))
        if type(reply) is Refused:
            if self._start.explain and reply.scope == "action" and type(self._pending) is Priority:
                self._applied.append(_UNDOING)
            return reply
        self._pending = reply
        return self.pending() if self._applied else reply

    def _undo(self, error: IllegalError) -> None:
        """733.1. A concession made in the meantime stands."""
        inputs = self.game.inputs[:-1]
        kept = len(inputs) if error.inputs_before is None else error.inputs_before
        conceded = [one for one in inputs[kept:] if isinstance(one, Act) and isinstance(one.action, Concede)]
        applied = [*self._applied, _UNDOING]
        self.close()
        self._replay([*inputs[:kept], *conceded])
        self._applied[:] = applied if self._start.explain else []

    def close(self) -> None:
        self._play.close()
        self.game.dismantle()

    def pending(self) -> Pending:
        """What the game waits for, with the rules applied since this was last asked."""
        if not self._applied:
            return self._pending
        applied = tuple(dict.fromkeys(self._applied))
        self._applied.clear()
        return replace(self._pending, applied=applied)

    def state(self) -> State:
        seen = observing.state(self.game, self._pending)
        return replace(seen, pending=self.pending()) if self._applied else seen
