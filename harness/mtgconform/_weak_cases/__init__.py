"""Warnings of cases that are valid but prove less than they seem to."""

from collections.abc import Sequence

from .._cases.model import Case
from .controls import uncontrolled_refusals
from .duplicates import near_duplicates
from .standing import already_holds, standing_still
from .weakness import Weakness

__all__ = ["Weakness", "find_weaknesses"]


def find_weaknesses(cases: Sequence[Case], *, play: bool = True) -> list[Weakness]:
    """Each case is judged as a whole. `play` adds the warnings that need the reference engine."""
    found = list(near_duplicates(cases))
    undecided = set()
    for case in cases:
        found += uncontrolled_refusals(case)
        if holds := already_holds(case):
            found.append(standing_still(case))
        elif holds is None:
            undecided.add(case.id)
    if play and cases:
        from .played import played_weaknesses

        found += played_weaknesses(cases, undecided)
    return sorted(found)
