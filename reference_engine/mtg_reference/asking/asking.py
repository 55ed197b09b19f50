"""Putting a question to a player, and waiting for a legal answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec.structs import asdict

from mtgconform.protocol import Act, Concede, Question, Refused

from ..errors import ForbiddenError, IllegalError
from ..model.game import Game
from ..model.objects import Player, Side, ids_of
from ..queries import deciding
from .prompts import ActionHandler, InterruptedByActionError, Prompt

_T = TypeVar("_T")


async def ask(game: Game, players: Side, prompt: Prompt[_T]) -> _T:
    reply: Question | Refused = Question(
        **asdict(game.moment()),
        kind=prompt.kind,
        players=ids_of(players),
        deciders=tuple([deciding.decider_of_question(game, player).id for player in players]),
        source=prompt.source.id if prompt.source else None,
        options=prompt.options,
        min=prompt.least,
        max=prompt.most,
        purpose=prompt.purpose,
        prompt=prompt.text,
    )
    game.free_choices += not prompt.forced
    while True:
        request = await game.wait(reply)
        if type(request) is Act:
            await _act_meanwhile(game, request, players, prompt.on_action)
            raise InterruptedByActionError
        player, decider = game.player(request.by), game.player(request.decided_by)
        try:
            if player not in players:
                raise IllegalError(f"{player} is not being asked")
            if decider is not deciding.decider_of_question(game, player):
                raise IllegalError(f"{decider} does not decide that")
            return prompt.read(request.choice)
        except IllegalError as error:
            reply = Refused(scope="answer", reason=str(error))


class _AbandonedError(Exception):
    """The player left the game in the middle of their action."""


def actor(game: Game, request: Act, entitled: Side) -> Player:
    player, decider = game.player(request.by), game.player(request.decided_by)
    if player not in entitled:
        raise ForbiddenError(f"{player} can't act now")
    if decider is not deciding.decider_of_action(game, player):
        raise ForbiddenError(f"{decider} does not decide for {player}")
    return player


@contextmanager
def action_of(game: Game, player: Player) -> Iterator[None]:
    """Marks where an action began, so that an illegal one can be undone (733.1)."""
    inputs_before = len(game.inputs) - 1
    if not game.acting:
        game.tops_before_action = [card for one in game.players for card in one.zones["library"][:1]]
    game.acting.append(player)
    try:
        yield
    except IllegalError as error:
        if error.inputs_before is None:
            error.inputs_before = inputs_before
        raise
    except _AbandonedError:
        pass
    finally:
        game.acting.pop()


async def _act_meanwhile(game: Game, request: Act, asked: Side, handler: ActionHandler | None) -> None:
    try:
        if isinstance(request.action, Concede):
            await game.concede(game, request)
        elif handler is None:
            raise IllegalError("a question is open")
        else:
            player = actor(game, request, asked)
            with action_of(game, player):
                await handler(player, request.action)
    except IllegalError as error:
        if error.inputs_before is None:
            error.inputs_before = len(game.inputs) - 1
        raise
    if game.acting and not game.acting[-1].present:
        raise _AbandonedError
