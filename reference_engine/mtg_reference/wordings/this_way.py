"""Asking what came of an earlier instruction: "if a creature card is exiled this way"."""

from ..model.tree import Condition, Filter
from ..reader.grammar import phrase, vocabulary
from .amounts import Comparison
from .conditions import exists
from .filters import Is, all_of
from .pronouns import Treated

_PRESENT = {
    "discard": "discarded",
    "exile": "exiled",
    "sacrifice": "sacrificed",
    "reveal": "revealed",
    "mill": "milled",
    "draw": "drawn",
    "return": "returned",
}


def _treated(some: tuple[Filter, Comparison], participle: str) -> Condition:
    return exists(all_of(some[0], Is(Treated(participle))), some[1])


for _verb, _participle in _PRESENT.items():
    vocabulary("treats", {f"({_verb} | {_verb}s | {_participle})": _participle})
phrase("fact", "<so many> (is | are | was | were) <participle> this way", _treated)
phrase("fact", "you <treats> <so many> this way", lambda participle, some: _treated(some, participle))
phrase(
    "fact",
    "(that | the) player <treats> <so many> this way",
    lambda participle, some: _treated(some, participle),
)
phrase(
    "fact",
    "<singled out> (is | was) <participle> this way",
    lambda that, participle: exists(all_of(Is(Treated(participle)), Is(that))),
)
