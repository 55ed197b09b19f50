"""Which of a case's rules a failure is charged to. docs/reports.md states the method for users."""

from collections.abc import Sequence

from .. import protocol as p
from .._cases import steps as s
from .._cases.expectations import Expect
from .._cases.model import Case, Game
from .conversation import Send


class Witness:
    """Stands between the driver and the engine, to tell whether its last word was to refuse an action."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self.refused_action = False

    def send(self, request: p.Request) -> p.Reply:
        reply = self._send(request)
        if type(reply) is p.Refused:
            answer = request.choice if isinstance(request, p.Answer) else None
            self.refused_action = answer is None or isinstance(answer, p.Declare) or reply.scope == "action"
        elif type(reply) is not p.State:
            self.refused_action = False
        return reply


def charged(case: Case, game: Game, edition: str, index: int | None, *, refusal: bool) -> tuple[str, ...]:
    """The cited rules that a failure at this step shows to be broken. `index` is None before the first step.

    `refusal` says that the failure was the engine's refusing an action.
    """
    if index is None:
        if not isinstance(game.steps[0], Expect):  # otherwise the case is about the start itself
            return ()
        index = 0
    if index in game.shows:
        return game.shows[index][edition]
    steps, index = game.steps[game.setup :], index - game.setup
    if index < 0:
        return ()
    step = steps[index]
    if refusal and isinstance(step, s.Act) and not _checks_a_refusal(step):
        tested = _is_claimed_legal(step, steps, index)
    else:
        tested = index >= _start_of_test(steps)
    return case.rules[edition] if tested else ()


def _start_of_test(steps: Sequence[s.Step]) -> int:
    """The action that leads to the first check."""
    first = next((index for index, step in enumerate(steps) if _checks(step)), len(steps) - 1)
    return max((index for index in range(first + 1) if _is_action(steps[index])), default=0)


def _is_claimed_legal(step: s.Act, steps: Sequence[s.Step], index: int) -> bool:
    """Whether the case makes a point of this action's being allowed. Others are only a way to get on."""
    if step.decided_by != step.by or not any(map(_is_action, steps[index + 1 :])):
        return True
    refused = [other for other in steps if isinstance(other, s.Act) and other.refused]
    return _deed(step) in map(_deed, refused)


def _checks(step: s.Step) -> bool:
    if isinstance(step, Expect) or _checks_a_refusal(step):
        return True
    return any(choice.expect or choice.offered is not None for choice in step.choices)


def _checks_a_refusal(step: s.Act | s.Resolve | s.Advance) -> bool:
    return (isinstance(step, s.Act) and step.refused) or any(choice.refused for choice in step.choices)


def _is_action(step: s.Step) -> bool:
    return isinstance(step, s.Act) and not isinstance(step.action, s.Pass)


def _deed(step: s.Act) -> tuple[object, ...]:
    """What is done, whoever does it and whatever its targets. One land play is like another."""
    action = step.action
    if isinstance(action, s.Declare):
        return (action.kind,)
    return type(action), None if isinstance(action, s.Play) else getattr(action, "card", None)
