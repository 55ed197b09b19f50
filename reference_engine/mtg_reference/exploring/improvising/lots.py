"""Things to draw by lot, the more often the more of the text speaks for them."""

import re
from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeVar

_Thing = TypeVar("_Thing")
_NO_CUES = re.compile(r"(zones|called|where)={.*?}|\w+=")
_LONGEST_CUE = 20


def cued(things: Iterable[tuple[str, _Thing]], gist: str) -> dict[_Thing, float]:
    """Those whose cue is in it. "Left your graveyard" counts for much more than "graveyard"."""
    gist, weights = _NO_CUES.sub("", gist), dict[_Thing, float]()
    for cue, thing in things:
        if length := max((len(found[0]) for found in re.finditer(cue, gist)), default=0):
            weights[thing] = max(weights.get(thing, 0), min(length, _LONGEST_CUE) ** 1.5)
    return weights


def mixed(*kinds: tuple[float, Mapping[_Thing, float] | Iterable[_Thing]]) -> dict[_Thing, float]:
    """Each kind has that much weight in all."""
    weights: dict[_Thing, float] = {}
    for share, things in kinds:
        own = things if isinstance(things, Mapping) else dict.fromkeys(things, 1.0)
        total = sum(own.values())
        for thing, weight in own.items():
            weights[thing] = weights.get(thing, 0) + share * weight / total
    return weights


def drawn(weights: Mapping[_Thing, float], random: Random) -> _Thing:
    return random.choices(list(weights), list(weights.values()))[0]
