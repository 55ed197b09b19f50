"""Collecting what a comparison finds: values that are wrong, and values that the engine leaves out."""

from collections.abc import Iterable

from msgspec import UNSET

from ..conversation import Conversation
from ..outcome import Mismatch
from ..stop import Stop
from ..telling import words

_HOLDS_IDS = frozenset(
    {"owner", "controller", "decided_by", "attached_to", "visible_to", "source"}
    | {"attacks", "blocks", "targets", "protector", "monarch"}
)


class Findings:
    def __init__(self, game: Conversation) -> None:
        self._game = game
        self.mismatches: list[Mismatch] = []
        self.unknown: list[str] = []

    def compare(self, of: str | None, field: str, expected: object, actual: object) -> None:
        """Note a plain value. `of` is the player or object that has the field."""
        if actual is UNSET:
            self.unreport(of, field)
        elif actual != expected:
            self.wrong(of, field, self.show(field, expected), self.show(field, actual))

    def wrong(self, of: str | None, field: str, expected: str, actual: str) -> None:
        self.mismatches.append(Mismatch(self._subject(of, field), expected, actual))

    def unreport(self, of: str | None, field: str) -> None:
        self.unknown.append(self._subject(of, field))

    def settle(self, message: str = "") -> None:
        """Fail the game if anything was wrong."""
        if self.mismatches:
            raise Stop("fail", message, self.mismatches)

    def unreported(self) -> str:
        return f"the engine does not report {words.series(dict.fromkeys(self.unknown))}"

    def list(self, ids: Iterable[str]) -> str:
        return words.series(words.counted(map(self._game.name, ids)))

    def show(self, field: str, value: object) -> str:
        if value is None or value == "":
            return "none"
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, dict) and field == "commander_damage":
            return words.series((f"{n} from {self._game.name(id)}" for id, n in value.items()), empty="none")
        if isinstance(value, str) and field in ("abilities", "emblems"):
            return f'"{value}"'
        if isinstance(value, dict):
            return words.series((f"{count} {kind}" for kind, count in value.items()), empty="none")
        if isinstance(value, tuple):
            return words.series((self.show(field, item) for item in value), empty="none")
        return self._game.name(value) if field in _HOLDS_IDS and isinstance(value, str) else str(value)

    def _subject(self, of: str | None, field: str) -> str:
        if of is None:
            return field
        name = self._game.name(of)
        return f"{name}'s {field}" if of in self._game.players else f"{field} of {name}"
