"""The cards that a command is asked about: by name, or all that there are."""

from collections.abc import Sequence
from pathlib import Path

from .._errors import CommandError
from .._paths import CASES
from .._rules import Catalogues
from .._rules.folders import default_suite, suite_folders
from ..protocol import CardFacts
from .index import Cards

_MOST_MISSING = 10


class Shelf:
    """A name is looked up in the user's `cards` folders, then the bulk file, then the bundled cards."""

    def __init__(self, bulk: Path | None) -> None:
        here = [default_suite()]
        catalogues = Catalogues.for_paths(here)
        folders = suite_folders("cards", here)
        self._all = Cards(folders, catalogues, bulk)
        self._own = Cards([folder for folder in folders if folder != CASES / "cards"], catalogues, bulk)
        self._source = Cards((), catalogues, bulk) if bulk else self._all

    def has(self, name: str) -> bool:
        return bool(self._own.find(name) or self._all.find(name))

    def named(self, names: Sequence[str]) -> list[CardFacts]:
        """Each card once. Raises `CommandError` for names that are unknown."""
        found = {name: self._own.find(name) or self._all.find(name) for name in names}
        if missing := [name for name, card in found.items() if card is None]:
            if whole := self._all.find(" ".join(names)):
                raise CommandError(f'put quotes around a name of several words: "{whole.name}"')
            more = [f"and {len(missing) - _MOST_MISSING} more"] if len(missing) > _MOST_MISSING else []
            raise CommandError("\n".join([*map(self._all.missing, missing[:_MOST_MISSING]), *more]))
        return list({card.name: card.today for card in found.values() if card}.values())

    def everything(self) -> list[CardFacts]:
        """Those of the bulk file or, if there is none, of the folders."""
        return sorted((card.today for card in self._source.every_card()), key=lambda card: card.name)
