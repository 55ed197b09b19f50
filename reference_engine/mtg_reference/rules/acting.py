"""Taking an action: who may, and which rule it goes to."""

from collections.abc import Iterator
from contextlib import contextmanager

from mtgconform.protocol import Act, Action, Activate, Cast, Concede, Play, Special, TapForMana

from ..errors import ForbiddenError, IllegalError, UnsupportedError, require
from ..model.abilities import Ability, Lacking
from ..model.context import Context
from ..model.game import Game
from ..model.objects import GameObject, Player, Side
from ..table import rule
from . import activating, casting, controlling, ending, faces, lands, mana, paying
from .prompts import ActionHandler


class _AbandonedError(Exception):
    """The player left the game in the middle of their action."""


def named_object(game: Game, id: str) -> GameObject:
    obj = game.find(id)
    if not isinstance(obj, GameObject):
        raise IllegalError("that card is not in the game")
    return obj


def actor(game: Game, request: Act, entitled: Side) -> Player:
    player = game.player(request.by)
    decider = player if request.decided_by == player.id else game.player(request.decided_by)
    if player not in entitled:
        raise ForbiddenError(f"{player} can't act now")
    if decider is not controlling.decider_of_action(game, player):
        raise ForbiddenError(f"{decider} does not decide for {player}")
    return player


@contextmanager
def _action_of(game: Game, player: Player) -> Iterator[None]:
    """Marks where an action began, so that an illegal one can be undone (733.1)."""
    inputs_before = len(game.inputs) - 1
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


async def act(game: Game, player: Player, action: Action) -> None:
    """An action by a player who has priority (117.1)."""
    with _action_of(game, player):
        match action:
            case Cast():
                await casting.cast(game, player, named_object(game, action.card), action)
            case Play():
                await lands.play(game, player, named_object(game, action.card))
            case Activate():
                await activating.activate(game, player, named_object(game, action.source), action)
            case TapForMana():
                await mana.activate(game, player, named_object(game, action.source), action.mana)
            case Special():
                await _special_action(game, player, named_object(game, action.card), action)


async def _special_action(game: Game, player: Player, card: GameObject, action: Special) -> None:
    for lacking in card.now.having(Lacking):
        raise UnsupportedError(f"{card}: {lacking.feature}")
    require(card.controller is player, f"{player} does not control {card}")
    price = faces.price_of_turning_up(game, card)
    await paying.pay(Context(game, card, player, Ability()), player, price, action.pay)
    await faces.turn_face_up(game, card)


@rule("104.3a")
async def concede(game: Game, request: Act) -> None:
    player, attempting = game.player(request.by), game.player(request.decided_by)
    if not player.present:
        raise ForbiddenError(f"{player} has already left")
    if not controlling.may_concede_for(game, attempting, player):
        raise ForbiddenError(f"{attempting} can't concede for {player}")
    await ending.lose(game, [player])


async def act_during_question(game: Game, request: Act, asked: Side, handler: ActionHandler | None) -> None:
    try:
        if isinstance(request.action, Concede):
            await concede(game, request)
        elif handler is None:
            raise IllegalError("a question is open")
        else:
            player = actor(game, request, asked)
            with _action_of(game, player):
                await handler(player, request.action)
    except IllegalError as error:
        if error.inputs_before is None:
            error.inputs_before = len(game.inputs) - 1
        raise
    if game.acting and not game.acting[-1].present:
        raise _AbandonedError
