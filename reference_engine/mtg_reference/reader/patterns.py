"""The notation in which a wording is written.

| Written | Matches |
|---|---|
| `draw a card` | Those words, in any letter case |
| `card[s]` | The word with or without that ending |
| `(a b \\| c)`, `[a b]` | Either; optionally. These give no value of their own |
| `<amount>` | A phrase of that category, and gives its value; None if it is in a part that was left out |
| `<(a \\| b)>` | Either, and gives the words |
| `<x*>`, `<x+>` | A tuple of any number of them; of at least one |
| `<x,and>`, `<x,or>`, `<x,and/or>` | A tuple from an English list of one or more: `x, x, and x` |
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from .splitting import split

_PIECE = re.compile(r"<\([^>]*\)>|<[^>]+>|[\w']+\[\w+\]|[][()|]|[^][()|<\s]+")


class Slot(NamedTuple):
    """A value that a wording's function is given: a phrase of `category`, or else fixed `words`."""

    position: int
    category: str = ""
    words: str | None = None


Path = tuple[str | Slot, ...]


def paths_of(pattern: str) -> tuple[list[Path], int]:
    """Every way through the pattern, and how many values it gives."""
    pieces = _PIECE.findall(pattern)
    slots = iter(range(count := sum(piece.startswith("<") for piece in pieces)))
    return _alternatives(iter(pieces), slots), count


def _alternatives(pieces: Iterator[str], slots: Iterator[int]) -> list[Path]:
    """Reads up to the bracket that closes them."""
    branches: list[list[list[Path]]] = [[]]
    for piece in pieces:
        if piece in ("]", ")"):
            break
        if piece == "|":
            branches.append([])
        else:
            branches[-1].append(_ways(piece, pieces, slots))
    return [sum(parts, ()) for branch in branches for parts in product(*branch)]


def _ways(piece: str, pieces: Iterator[str], slots: Iterator[int]) -> list[Path]:
    if piece in ("(", "["):
        inner = _alternatives(pieces, slots)
        return inner if piece == "(" else [(), *inner]
    if piece.startswith("<("):
        index = next(slots)
        return [(Slot(index, words=way.strip()), *split(way.lower())) for way in piece[2:-2].split("|")]
    if piece.startswith("<"):
        return [(Slot(next(slots), piece[1:-1]),)]
    if piece.endswith("]"):
        stem, ending = piece[:-1].lower().split("[")
        return [(stem,), (stem + ending,)]
    return [(piece,)] if piece in "“”" else [tuple(split(piece.lower()))]
