"""The catalogues and card facts that the cases of one folder can draw on."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from .._cards import Cards
from .._rules import Catalogues
from ..protocol import CardFacts


class Printing(NamedTuple):
    """A card as it read in one edition."""

    facts: CardFacts
    overridden: bool
    digest: bytes


class Sources(NamedTuple):
    catalogues: Catalogues
    cards: Cards

    @staticmethod
    def beside(path: Path, bulk: Path | None) -> "Sources":
        return Sources(Catalogues.for_paths([path]), Cards.for_paths([path], bulk))

    @staticmethod
    def only(facts: Iterable[CardFacts]) -> "Sources":
        return Sources(Catalogues.for_paths(()), Cards.only(facts))


@lru_cache(maxsize=8192)
def printing(cards: Cards, name: str, edition: str) -> Printing:
    facts = cards.facts(name, edition)
    digest = hashlib.sha256(msgspec.json.encode(facts)).digest()
    return Printing(facts, cards.overridden(name, edition), digest)
