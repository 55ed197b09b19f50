"""Moving a game on by passing: to a player's priority, through the stack, to a step."""

from collections.abc import Callable
from typing import get_args

from ... import protocol as p
from ..._cases import steps as s
from ..conversation import Conversation, same_moment
from ..stop import Stop
from ..telling import words
from ..telling.deeds import tell_deed, tell_goal
from .decisions import Decisions, is_declaration, within_step

ORDER: dict[str, int] = {step: place for place, step in enumerate(get_args(p.Step))}
_MOST_ROUNDS = 4  # of the table, for a player's turn to come; skipped and extra turns need some


def _any(question: p.Question) -> bool:
    return True


def _but_declarations(question: p.Question) -> bool:
    return not is_declaration(question)


def _turn(pending: p.Pending) -> int | None:
    return None if pending.step == "pregame" else pending.turn


def reach_priority(game: Conversation, decisions: Decisions, player: str) -> None:
    """The others pass until this player has priority, which must come before anything else happens."""
    decisions.settle(_any)
    start = game.pending
    while isinstance(pending := game.pending, p.Priority) and same_moment(pending, start):
        if player in pending.players:
            return
        decisions.move_on()
    if isinstance(start, p.GameOver):
        raise Stop("fail", f"{game.name(player)} can't act: the game is over")
    what = f"{game.name(start.stack[0])} resolved" if start.stack else f"the {words.STEPS[start.step]} ended"
    raise Stop("fail", f"{game.name(player)} did not get priority before {what}")


def pass_once(game: Conversation, decisions: Decisions, step: s.Act) -> None:
    """A team passes as one, whether the engine gives its members priority together or in turn."""
    request = p.Act(by=step.by, decided_by=step.decided_by, action=p.Pass())

    def told() -> str:
        return tell_deed(game.names.display, step.by, step.decided_by, step.action)

    if step.refused:
        decisions.must_refuse(request, told, lambda question: False)
        return
    decisions.settle(_any)
    start, side = game.pending, set(game.side(step.by))
    if not isinstance(start, p.Priority) or side.isdisjoint(start.players):
        raise Stop("fail", f"{game.name(step.by)} can't pass: {words.waiting(start, game.name)}")
    while (
        isinstance(pending := game.pending, p.Priority)
        and same_moment(pending, start)
        and not side.isdisjoint(pending.players)
    ):
        side.difference_update(pending.players)
        if step.by in pending.players:
            decisions.check_decider(step.by, step.decided_by)
            decisions.must_accept(request, told)
        else:
            decisions.move_on()
    if isinstance(pending, p.Priority) and same_moment(pending, start) and step.by in pending.players:
        raise Stop("fail", f'the engine accepted "{told()}", but {words.waiting(pending, game.name)} still')
    decisions.settle(within_step)


def resolve(game: Conversation, decisions: Decisions, step: s.Resolve, *, ends: Callable[[], bool]) -> None:
    """`ends` says whether the case expects the game to be over after this step."""
    decisions.settle(_any)
    if isinstance(game.pending, p.GameOver):
        if step.what == "all" and ends():
            return
        raise Stop("fail", "nothing can resolve: the game is over")
    if not game.pending.stack:
        if step.what == "all":
            return
        raise Stop("fail", "there is nothing on the stack to resolve")
    top = game.pending.stack[0]
    while True:
        decisions.move_on()
        decisions.settle(_but_declarations)
        pending = game.pending
        if not isinstance(pending, p.Priority) or not pending.stack:
            return
        if step.what == "top" and top not in pending.stack:
            return


def advance(
    game: Conversation,
    decisions: Decisions,
    step: s.Advance,
    *,
    pregame: bool,
    early: bool,
    ends: Callable[[], bool],
) -> None:
    """`pregame` and `early` say that the case has not come as far as the engine may have run by itself.

    `ends` says if it expects the game to be over, as after lethal combat damage: nobody then gets priority.
    """
    start = game.pending
    origin = None if pregame else _turn(start)
    moved = pregame or early or not isinstance(start, p.Priority)
    goal = ORDER[step.step]
    # Whether the turn that the game is in must have the step; if not, it may be reached all the same.
    due = ORDER[start.step] < goal or (moved and start.step == step.step)
    turn, turns = origin, 0
    wanted = origin is not None and step.turn != "next" and _belongs(game, start, step.turn)
    while True:
        pending = game.pending
        if _turn(pending) != turn:
            if wanted and (due or step.turn is None):
                break
            turn, turns, moved, due = _turn(pending), turns + 1, True, True
            wanted = turn is not None and _belongs(game, pending, step.turn)
            if turns > _MOST_ROUNDS * len(game.players):
                raise Stop("fail", f"{_goal(game, step)} did not come in {turns - 1} turns")
        moved = moved or pending.step != start.step
        there = wanted and moved and pending.step == step.step
        if type(pending) is p.GameOver:
            if there and ends():
                return
            missed = "which the case does not expect" if there else f"before {_goal(game, step)}"
            raise Stop("fail", f"the game ended in {words.when(pending, game.name)}, {missed}")
        if there and isinstance(pending, p.Priority):
            return
        if wanted and due and ORDER[pending.step] > goal:
            break
        decisions.move_on()
    raise Stop(
        "fail", f"nobody got priority in {_goal(game, step)}: it is now {words.when(pending, game.name)}"
    )


def _belongs(game: Conversation, pending: p.Pending, turn: str | None) -> bool:
    return turn is None or turn == "next" or any(player in pending.active for player in game.side(turn))


def _goal(game: Conversation, step: s.Advance) -> str:
    return tell_goal(game.names.display, step)
