"""Which cards to explore: those named, those in a list, or all; then a sample of them, or a shard."""

import re
from collections.abc import Sequence
from pathlib import Path

from .._cards.choosing import Shelf
from .._errors import CommandError
from .._files import MB
from .._input.text import decode, read_bytes
from .._results.model import Shard
from .._run.selection import stable_hash
from ..protocol import CardFacts

_LARGEST_LIST = 16 * MB
_NOT_A_CARD = re.compile(
    r"(#|//|\[).*|(deck|main ?(deck|board)?|sideboard|commander|companion|about|name .*)?:?( \(\d+\))?",
    re.IGNORECASE,
)
# `SB: 2x [M10:146] Lightning Bolt (M10) 146 *F*`, and Forge's `2 Lightning Bolt|M10`.
_ENTRY = re.compile(
    r"(?:SB: *)?(?:\d+ ?x?\s+)?(?:\[[^]]*\] *)?(.+?)(?:\|.*| \(\w{2,6}\)(?: \S+)?(?: \*\w\*)?)?",
    re.IGNORECASE,
)


def choose_cards(
    bulk: Path | None,
    names: Sequence[str],
    lists: Sequence[Path],
    sample: int | None,
    seed: int,
    shard: Shard | None,
) -> list[CardFacts | str]:
    """In order of name. A name stands for a card in a list that the card data lacks."""
    shelf = Shelf(bulk)
    listed = [name for path in lists for name in _names_in(path, shelf)]
    unknown = sorted({name for name in listed if not shelf.has(name)})
    cards = shelf.named([*names, *filter(shelf.has, listed)]) if names or lists else shelf.everything()
    if not cards:
        raise CommandError(
            f"none of the names in {', '.join(map(str, lists))} is of a known card; "
            "give one name on each line, and card data with --cards"
        )
    chosen: list[CardFacts | str] = [*cards, *unknown]
    if sample:
        chosen = sorted(chosen, key=lambda card: stable_hash(f"{seed} {name_of(card)}"))[:sample]
    if shard:
        chosen = [card for card in chosen if stable_hash(name_of(card)) % shard.count == shard.index - 1]
    return sorted(chosen, key=name_of)


def name_of(card: CardFacts | str) -> str:
    return card if isinstance(card, str) else card.name


def _names_in(path: Path, shelf: Shelf) -> list[str]:
    lines = map(str.strip, decode(read_bytes(path, _LARGEST_LIST), str(path), _LARGEST_LIST).split("\n"))
    return [
        line if shelf.has(line) else entry[1]
        for line in lines
        if line and (shelf.has(line) or not _NOT_A_CARD.fullmatch(line)) and (entry := _ENTRY.fullmatch(line))
    ]
