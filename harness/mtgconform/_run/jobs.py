"""Playing one game in a worker."""

import zlib
from functools import lru_cache

from msgspec import msgpack
from msgspec.structs import replace

from .._cases.default_library import owners_of, with_default_libraries
from .._cases.model import Case, Game
from .._engines.link import Link
from .._engines.session import Send
from .._play.driver import play
from .._play.outcome import Outcome
from ..protocol import CardSetup, Welcome

Job = tuple[Case, int, str]  # a case, the index of a game in it, and an edition

_decode = msgpack.Decoder(tuple[Case, list[str]]).decode


def pack(case: Case, game: Game) -> bytes:
    """The case with this game alone, in an eighth of the memory. Its path may not be valid Unicode."""
    cards = game.position.cards
    bare = _with_cards(replace(case, path=""), game, cards[: case.listed])
    return zlib.compress(msgpack.encode((bare, owners_of(cards[case.listed :]))), 1)


@lru_cache(maxsize=1)  # the editions of a game come one after another
def unpack(packed: bytes) -> Case:
    case, owners = _decode(zlib.decompress(packed))
    (game,) = case.games
    return _with_cards(case, game, with_default_libraries(game.position.cards, owners))


def _with_cards(case: Case, game: Game, cards: tuple[CardSetup, ...]) -> Case:
    return replace(case, games=(replace(game, position=replace(game.position, cards=cards)),))


def play_job(link: Link, welcome: Welcome, job: tuple[str, str, bytes]) -> Outcome | None:
    """The job is a game's id, an edition and its packed case. None for a pass, which is quicker to send."""
    _, edition, packed = job
    case = unpack(packed)
    send = link.__call__  # Python calls a method faster than an object
    outcome = play(case, case.games[0], edition, send, welcome)
    return None if outcome.verdict == "pass" else outcome


def play_game(send: Send, welcome: Welcome, job: Job) -> Outcome:
    case, index, edition = job
    return play(case, case.games[index], edition, send, welcome)
