"""Creating tokens (111)."""

from collections.abc import Sequence
from itertools import chain

from ..asking import defenders
from ..errors import UnsupportedError
from ..model.events import CreateTokens, Move
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import attaching
from ..table import rule
from ..tracking import moves, triggers
from ..tracking.faces import DOUBLE_FACED
from . import zones
from .carrying_out import carries_out


@rule("111.4")
def name_of(game: Game, subtypes: Sequence[str]) -> str:
    """For a token that its effect gives no name."""
    return " ".join([*subtypes, *([] if game.edition.token_names_lack_the_word_token else ["Token"])])


@rule("111.2")
def owner(game: Game, event: CreateTokens) -> Player:
    by_maker = game.edition.tokens_belong_to_their_maker
    return event.cause.controller if event.cause and by_maker else event.subject


@carries_out(CreateTokens)
@rule("111.1", "111.2", "701.7a")
async def put_onto_battlefield(game: Game, events: list[CreateTokens]) -> None:
    entries = {event: [await _entry(game, event) for _ in range(_checked(event.amount))] for event in events}
    able = [
        move for move in chain(*entries.values()) if move.subject.owner.present and _settle_host(game, move)
    ]
    await zones.make(game, able)
    for event, its_moves in entries.items():
        event.made = tuple(move.result for move in its_moves if move.result in game.battlefield)
        triggers.notice(game, event)


@rule("301.5e", "303.4i")
def _settle_host(game: Game, move: Move) -> bool:
    """Says whether the token is still created. An Aura that can't enchant its host is not."""
    token = move.result
    if token.attached_to is None or attaching.can_attach(game, token, token.attached_to):
        return True
    token.attached_to = None
    return "Aura" not in token.now.subtypes


def _checked(amount: int) -> int:
    if amount > _MOST_TOKENS:
        raise UnsupportedError(f"room for more than {_MOST_TOKENS} tokens at once")
    return amount


_MOST_TOKENS = 1000


async def _entry(game: Game, event: CreateTokens) -> Move:
    token = GameObject.new(f"token-{game.tick()}", event.token, owner(game, event), "command")
    token.kind = "token"
    move = moves.proposal(game, token, "battlefield", event.cause, event.subject, verb="create")
    if event.token.layout in DOUBLE_FACED and event.token.name != event.token.faces[0].name:
        move.result.face = 1  # 707.8a
    move.result.tapped, move.result.attached_to = event.tapped, event.attached_to
    move.counters, move.blocking = dict(event.counters), event.blocked
    if event.attacking:
        move.attacking = await defenders.choose_for(game, event.subject, event.cause, event.attacked)
    return move
