"""Where games wait between being checked and being played: on disk, so that memory stays small."""

import os
import tempfile
from collections.abc import Iterator
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from .._cases.default_library import owners_of, with_default_libraries
from .._cases.model import Case, Game
from .._errors import CommandError
from ..protocol import CardFacts, CardSetup

# MessagePack, since pickle takes ten times as long to write a case.
_pack = msgspec.msgpack.Encoder().encode
_unpack = msgspec.msgpack.Decoder(tuple[Case, list[str], dict[str, list[bytes]]]).decode
# Most cards are in many cases.
_pack_facts = lru_cache(maxsize=4096)(_pack)
_unpack_facts = lru_cache(maxsize=4096)(msgspec.msgpack.Decoder(CardFacts).decode)


def pack(case: Case, game: Game) -> bytes:
    """Default libraries are most of a game's cards, so only their owners are written."""
    cards = game.position.cards
    games = (_with_cards(game, cards[: case.listed]),)
    facts = {edition: list(map(_pack_facts, each)) for edition, each in case.facts.items()}
    bare = replace(case, games=games, facts={}, path="")  # a path need not be valid Unicode
    return _pack((bare, owners_of(cards[case.listed :]), facts))


def unpack(packed: bytes) -> Case:
    case, owners, facts = _unpack(packed)
    (game,) = case.games
    return replace(
        case,
        games=(_with_cards(game, with_default_libraries(game.position.cards, owners)),),
        facts={edition: tuple(map(_unpack_facts, each)) for edition, each in facts.items()},
    )


def _with_cards(game: Game, cards: tuple[CardSetup, ...]) -> Game:
    return replace(game, position=replace(game.position, cards=cards))


class Spool:
    """Games by id, each as a case that has that game alone."""

    def __init__(self) -> None:
        try:
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - see `close`
        except OSError as error:
            raise CommandError(f"cannot make a temporary file: {error.strerror}") from error
        self._places: dict[str, tuple[int, int, str]] = {}
        self._size = 0

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def add(self, case: Case, game: Game) -> None:
        data = pack(case, game)
        self._places[game.id] = len(data), self._size, case.path
        self._size += len(data)
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            raise CommandError(f"cannot write to {tempfile.gettempdir()}: {error.strerror}") from error

    def packed(self, game_id: str) -> bytes:
        """What `unpack` reads, in a worker."""
        size, offset, _ = self._places[game_id]
        return os.pread(self._file.fileno(), size, offset)

    def case(self, game_id: str) -> Case:
        return replace(unpack(self.packed(game_id)), path=self._places[game_id][2])

    def close(self) -> None:
        self._file.close()
