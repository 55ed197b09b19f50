"""Putting a question to a player, and waiting for a legal answer."""

from typing import TypeVar

from msgspec.structs import asdict

from mtgconform.protocol import Act, Question, Refused

from ..errors import IllegalError
from ..model.game import Game
from ..model.objects import Side, ids_of
from . import acting, controlling
from .prompts import InterruptedByActionError, Prompt

_T = TypeVar("_T")


async def ask(game: Game, players: Side, prompt: Prompt[_T]) -> _T:
    reply: Question | Refused = Question(
        **asdict(game.moment()),
        kind=prompt.kind,
        players=ids_of(players),
        deciders=tuple([controlling.decider_of_question(game, player).id for player in players]),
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
            await acting.act_during_question(game, request, players, prompt.on_action)
            raise InterruptedByActionError
        player, decider = game.player(request.by), game.player(request.decided_by)
        try:
            if player not in players:
                raise IllegalError(f"{player} is not being asked")
            if decider is not controlling.decider_of_question(game, player):
                raise IllegalError(f"{decider} does not decide that")
            return prompt.read(request.choice)
        except IllegalError as error:
            reply = Refused(scope="answer", reason=str(error))
