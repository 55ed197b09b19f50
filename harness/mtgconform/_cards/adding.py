"""Copying cards from bulk data into a suite."""

from collections.abc import Sequence
from pathlib import Path

from .._errors import CommandError
from .._files import write_atomically
from .._rules import Catalogues
from .._rules.folders import suite_folders
from .._spelling import slug
from .index import Cards
from .model import Card
from .storage import card_text

_WHERE = (
    "give `--cards FILE`, with AtomicCards from https://mtgjson.com/downloads/all-files/ "
    "or Oracle Cards from https://scryfall.com/docs/api/bulk-data"
)


def add_cards(names: Sequence[str], bulk: Path | None, suite: Path, *, force: bool = False) -> list[str]:
    """Write a file for each card that the suite lacks, and say what was done. One bad name stops them all."""
    catalogues = Catalogues.for_paths([suite])
    folder = suite / "cards"
    known = Cards(suite_folders("cards", [suite]), catalogues)
    source = Cards((), catalogues, bulk) if bulk else known
    if missing := [name for name in names if source.find(name) is None]:
        raise CommandError(_not_found(missing, names, source, bulk))
    files: dict[Path, str] = {}
    report = []
    for card in {card.name: card for card in map(source.find, names) if card}.values():
        have = known.find(card.name)
        if have and (have.today == card.today or not force):
            differs = "" if have.today == card.today else f"; it differs from {bulk}, and --force replaces it"
            report.append(f"{card.name} is already in {have.path}{differs}")
            continue
        path = _file_for(card, have, folder, taken=files)
        files[path] = card_text(card.today, have.overrides if have else {})
        report.append(f"Wrote {path}")
    for path, text in files.items():
        write_atomically(path, text)
    return report


def _file_for(card: Card, have: Card | None, folder: Path, taken: dict[Path, str]) -> Path:
    if have and have.path and have.path.parent == folder.resolve():
        return folder / have.path.name
    path = folder / f"{slug(card.name)}.yaml"
    if path in taken or path.exists():
        raise CommandError(f"{path} holds something other than {card.name}; rename it and try again")
    return path


def _not_found(missing: list[str], names: Sequence[str], source: Cards, bulk: Path | None) -> str:
    if len(names) > 1 and (whole := source.find(" ".join(names))):
        return f'put quotes around a name of several words: "{whole.name}"'
    lines = []
    for name in missing:
        nearest = source.nearest(name)
        guess = f"; did you mean `{nearest}`?" if nearest else ""
        lines.append(f"{bulk or 'the suite'} has no card `{name}`{guess}")
    return "\n".join(lines if bulk else [*lines, f"To add a printed card, {_WHERE}"])
