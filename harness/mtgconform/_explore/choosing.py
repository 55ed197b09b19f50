"""Which cards to explore: those named, those in a list, or all; then a sample of them, or a shard."""

from collections.abc import Sequence
from pathlib import Path

from .._cards.choosing import Shelf
from .._errors import CommandError
from .._results.model import Shard
from .._run.selection import stable_hash
from ..protocol import CardFacts
from .deck_lists import names_in

_LONGEST_NAME = 8  # in words


def choose_cards(
    shelf: Shelf,
    names: Sequence[str],
    lists: Sequence[Path],
    sample: int | None,
    seed: int,
    shard: Shard | None,
) -> list[CardFacts | str]:
    """In order of name. A name stands for a card in a list that the card data lacks."""

    listed = [name for path in lists for name in names_in(path, shelf.has)]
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


def cards_named_by(cards: Sequence[CardFacts | str], shelf: Shelf) -> dict[str, tuple[CardFacts, ...]]:
    """For each card that says "named", the other cards that it names."""
    named = {}
    for card in (one for one in cards if isinstance(one, CardFacts) and " named " in one.text):
        names = (_name_that_begins(rest, shelf) for rest in card.text.split(" named ")[1:])
        named[card.name] = tuple(shelf.named([name for name in names if name and name != card.name]))
    return named


def _name_that_begins(text: str, shelf: Shelf) -> str | None:
    words = text.split()
    starts = (" ".join(words[:count]).rstrip(".,:;") for count in range(_LONGEST_NAME, 0, -1))
    return next(filter(shelf.has, starts), None)


def name_of(card: CardFacts | str) -> str:
    return card if isinstance(card, str) else card.name
