"""Asking what came of an earlier instruction: "if a creature card is exiled this way"."""

from itertools import combinations
from typing import Literal

from ..model.context import Context
from ..model.references import Known
from ..model.tree import Condition, Filter
from ..reader.grammar import phrase, vocabulary, wording
from .amounts import Comparison, all_fitting
from .conditions import Not, exists
from .filters import IS_YOU, YOURS, Is, OwnedBy, all_of
from .pronouns import Treated
from .qualifiers import Sharing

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


@wording("fact", "you <treats> <so many> this way")
def _you_treated(participle: str, some: tuple[Filter, Comparison]) -> Condition:
    """Where each player did it, only your own count."""
    owned = OwnedBy(IS_YOU) if participle in ("discarded", "milled", "drawn") else None
    return _treated((all_of(some[0], YOURS if participle == "sacrificed" else owned), some[1]), participle)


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


phrase(
    "fact",
    "((that | the) player doesn't | you don't) <treats> <so many> this way",
    lambda participle, some: Not(_treated(some, participle)),
)


class _TwoShare(Condition, frozen=True):
    those: Filter
    what: Literal["color", "card type"]

    def holds(self, ctx: Context) -> bool:
        pairs = combinations(all_fitting(ctx, self.those), 2)
        return any(Sharing(self.what, Known((one,))).fits(ctx, two) for one, two in pairs)


phrase(
    "fact",
    "two <nouns> that share a <(color | card type)> were <participle> this way",
    lambda those, what, participle: _TwoShare(all_of(those, Is(Treated(participle))), what),
)
