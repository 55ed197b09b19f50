"""Looking cards up: in a suite's own `cards` folders, then the bundled one, then a bulk file."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .._errors import CommandError
from .._input import quoted
from .._paths import CASES
from .._rules import Catalogues
from .._rules.folders import suite_folders, yaml_files
from .._spelling import fold, slug
from ..protocol import CardFacts
from .model import Card
from .storage import peek_name, read_card

if TYPE_CHECKING:
    from .bulk import BulkFile

_LONGEST_NAME = 200


class Cards:
    """Cards by name. A file is read when its card is first named; a bad one raises `CommandError`."""

    def __init__(self, folders: Sequence[Path], catalogues: Catalogues, bulk: Path | None = None) -> None:
        self._folders = folders
        self._catalogues = catalogues
        self._bulk = _open_bulk(bulk) if bulk else None
        self._found: dict[str, Card | None] = {}

    @staticmethod
    def bundled() -> "Cards":
        return Cards.for_paths(())

    @staticmethod
    def for_paths(paths: Iterable[Path], bulk: Path | None = None) -> "Cards":
        """The cards that these cases or folders can name; `bulk` is the file given to `--cards`.

        The nearest file of a card wins. The same folders give the same object.
        """
        paths = tuple(paths)
        return _shared(suite_folders("cards", paths), Catalogues.for_paths(paths), bulk)

    @staticmethod
    def only(facts: Iterable[CardFacts]) -> "Cards":
        """Just these, as they read in every edition."""
        cards = Cards((), Catalogues.for_paths(()))
        cards._found = {fold(one.name): Card(one) for one in facts}
        return cards

    def find(self, name: str) -> Card | None:
        """The card with this name in any case, with or without accents and curly apostrophes."""
        key = fold(name)
        if key not in self._found:
            self._found[key] = self._look_up(key)
        return self._found[key]

    def nearest(self, name: str) -> str | None:
        """The known name that is spelt most like this one, if any is close."""
        known = [*self._files, *(self._bulk.slugs if self._bulk else ())]
        for close in get_close_matches(slug(name[:_LONGEST_NAME]), known, n=1, cutoff=0.75):
            if close in self._files:
                return self._read(self._files[close][0]).name
            if self._bulk:
                return self._bulk.slugs[close]
        return None

    def missing(self, name: str) -> str:
        """The message for a name that `find` does not know."""
        nearest = self.nearest(name)
        guess = f"did you mean {quoted(nearest)}? If not, " if nearest else ""
        if self._bulk:
            fix = f"check it against {self._bulk.path}, which lacks it too"
        else:
            fix = "add its facts with `mtgconform cards add`, or give card data with `--cards FILE`"
        return f"unknown card {quoted(name)}; {guess}{fix}"

    def facts(self, name: str, edition: str) -> CardFacts:
        """The card as it read in an edition. An imported edition follows the one before it."""
        card = self._require(name)
        if card.editions:
            for ancestor in self._catalogues.lineage(edition):
                if ancestor in card.editions:
                    return card.editions[ancestor]
        return card.today

    def overridden(self, name: str, edition: str) -> bool:
        """Whether it read otherwise than today, so that an engine with its own cards has the wrong one."""
        return self.facts(name, edition) != self._require(name).today

    @property
    def files(self) -> tuple[Path, ...]:
        """Every card file in the folders, for checking them all with `storage.read_card`."""
        return tuple(path for paths in self._files.values() for path in paths)

    def every_card(self) -> Iterator[Card]:
        """Those of the folders and of the bulk file, each once."""
        names = [*(self._read(path).name for path in self.files), *(self._bulk.names if self._bulk else ())]
        return filter(None, map(self._look_up, dict.fromkeys(map(fold, names))))

    def _require(self, name: str) -> Card:
        card = self.find(name)
        if card is None:
            raise CommandError(self.missing(name))
        return card

    def _read(self, path: Path) -> Card:
        return read_card(path, self._catalogues)

    def _look_up(self, key: str) -> Card | None:
        front, _, back = key.partition(" // ")
        for path in self._files.get(slug(front), ()):
            card = self._read(path)
            other = card.today.back
            if fold(card.name) == front and (not back or (other and fold(other.name) == back)):
                return card
        found = self._bulk.find(key) if self._bulk else None
        if found and back:
            # Cases and engines know a card by its first face, which a few split cards share with another.
            known = self.find(found.name)
            return known if known and (known == found or known.path != found.path) else None
        return found

    @cached_property
    def _files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for folder in self._folders:
            for stem, path in _stems(folder):
                files.setdefault(stem, []).append(path)
        return files


def _stems(folder: Path) -> list[tuple[str, Path]]:
    """Each card file of a folder, with the slug of its card's name."""
    paths = yaml_files(folder)
    if folder == CASES / "cards":
        return [(path.stem, path) for path in paths]  # named after their cards, so none need be opened
    names = [peek_name(path) for path in paths]
    if not any(names):
        return []  # an engine's own folder of that name, not card facts
    return [(slug(name or path.stem), path) for name, path in zip(names, paths, strict=True)]


@cache
def _shared(folders: tuple[Path, ...], catalogues: Catalogues, bulk: Path | None) -> Cards:
    return Cards(folders, catalogues, bulk)


@cache
def _open_bulk(path: Path) -> "BulkFile":
    from .bulk import BulkFile

    return BulkFile(path)
