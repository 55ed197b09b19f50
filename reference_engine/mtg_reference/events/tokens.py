"""Creating tokens (111)."""

from collections.abc import Sequence
from itertools import chain

from ..asking import defenders
from ..errors import UnsupportedError
from ..model.events import CreateTokens, Move
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule
from ..tracking import moves, triggers
from ..tracking.faces import DOUBLE_FACED
from . import zones
from .happening import carries_out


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
    await zones.make(game, [move for move in chain(*entries.values()) if move.subject.owner.present])
    for event, its_moves in entries.items():
        event.made = tuple(move.result for move in its_moves if move.result in game.battlefield)
        triggers.notice(game, event)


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
    move.counters = dict(event.counters)
    if event.attacking:
        move.attacking = await defenders.choose_for(game, event.subject, event.cause, event.attacked)
    return move
