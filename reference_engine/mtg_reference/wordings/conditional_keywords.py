""" "Each creature you control has vigilance if it's white, hexproof if it's blue, and ..."."""

from itertools import chain

from ..model.abilities import Ability
from ..model.tree import Condition, Selector
from ..reader.grammar import phrase, wording
from .granting import Gain
from .lasting import Apply
from .standing import standing

phrase("keyword if", "<keyword> if <fact>", lambda keyword, fact: (keyword, fact))


@wording("standing", "<definite> has <keyword if,and> .")
def _each_on_its_condition(
    who: Selector, cases: tuple[tuple[Ability, Condition], ...]
) -> tuple[Ability, ...] | None:
    parts = (standing(None, Apply(who, (Gain((keyword,)),)), fact, None) for keyword, fact in cases)
    return tuple(chain.from_iterable(filter(None, parts))) if cases[1:] else None
