"""Where games wait between being checked and being played: on disk, so that memory stays small."""

import os
import tempfile
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from .._cases.default_library import owners_of, with_default_libraries
from .._cases.model import Case, Game
from .._errors import CommandError
from ..protocol import CardSetup

# MessagePack, since pickle takes ten times as long to write a case.
_pack = msgspec.msgpack.Encoder().encode
_unpack = msgspec.msgpack.Decoder(tuple[Case, list[str]]).decode


def pack(case: Case, game: Game) -> bytes:
    """Default libraries are most of a game's cards, so only their owners are written."""
    cards = game.position.cards
    alone = _with_cards(case, game, cards[: case.listed])
    return _pack((replace(alone, path=""), owners_of(cards[case.listed :])))  # a path need not be Unicode


def unpack(packed: bytes) -> Case:
    case, owners = _unpack(packed)
    (game,) = case.games
    return _with_cards(case, game, with_default_libraries(game.position.cards, owners))


def _with_cards(case: Case, game: Game, cards: tuple[CardSetup, ...]) -> Case:
    return replace(case, games=(replace(game, position=replace(game.position, cards=cards)),))


class Spool:
    """Games by id, each as a case that has that game alone."""

    def __init__(self) -> None:
        try:
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - see `close`
        except OSError as error:
            raise CommandError(f"cannot make a temporary file: {error.strerror}") from error
        self._places: dict[str, tuple[int, int, str]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def add(self, case: Case, game: Game) -> None:
        data = pack(case, game)
        self._places[game.id] = len(data), self._file.tell(), case.path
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
