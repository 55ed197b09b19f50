"""Giving each description in an ability something that fits it, and things that just miss."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import astuple

from mtgconform.protocol import Zone

from ..model.abilities import Keyword
from ..model.references import Number
from ..model.tree import Amount, Condition, Filter, Node, Target, Trigger, parts_of, walk
from ..wordings.filters import LAND, all_of
from ..wordings.spell_qualities import Targeting
from .props import ALEX, BIANCA, ZONES, Extra, Props
from .stage import Stage

_MOST_MISSES = 5
_MOST_ALIKE = 12


class Wanted(NamedTuple):
    """A description, and what the text does with it."""

    description: Filter
    is_target: bool
    number: int  # how many the text speaks of
    is_tested: bool  # it is in a condition
    is_awaited: bool  # it is in a trigger

    @property
    def zones(self) -> list[Zone]:
        places = self.description.places()
        if places is None:
            is_card = "card" in self.description.nouns() and not self.is_awaited
            return ["library", "hand"] if is_card else ["battlefield"]
        return [zone for zone in ZONES if zone in places][:2]


@lru_cache(maxsize=256)
def wanted_by(props: Props, node: Node) -> tuple[Wanted, ...]:
    """The descriptions in it that are about cards."""
    return tuple(one for one in described_in(node) if one.is_target or props.says_what(one.description))


def described_in(node: Node) -> list[Wanted]:
    return [one for one in dict.fromkeys(_wanted(node, node, 1, False, False)) if one.zones]


def _wanted(part: object, holder: Node, number: int, tested: bool, awaited: bool) -> Iterator[Wanted]:
    if isinstance(part, Filter):
        yield Wanted(part, isinstance(holder, Target), number, tested, awaited)
        for inner in (one for one in walk(part) if isinstance(one, Amount | Condition)):
            yield from _wanted(inner, holder, 1, tested, False)
        for aimed in parts_of(part, Targeting) if tested else ():
            yield from (
                Wanted(one, True, 1, False, False) for one in astuple(aimed) if isinstance(one, Filter)
            )
    elif isinstance(part, Node) and not (isinstance(part, Keyword) and part is not holder):
        if isinstance(part, Condition):
            number, tested = max(_counts_in(part), default=1), True
        elif not tested:
            counts = [one.number for one in astuple(part) if isinstance(one, Number)]
            number = max([part.most or 2, *counts] if isinstance(part, Target) else counts or [1])
            number += len(part.apart_from) if isinstance(part, Target) else 0
        for field in fields_of(part):
            yield from _wanted(field, part, number, tested, awaited or isinstance(part, Trigger))
    elif isinstance(part, tuple):
        for inner in part:
            yield from _wanted(inner, holder, number, tested, awaited)


def fields_of(node: Node) -> tuple[object, ...]:
    """Landwalk leaves it unsaid that it describes a land."""
    fields = astuple(node)
    return tuple(all_of(LAND, one) for one in fields) if type(node).__name__ == "_WalksOn" else fields


def numbers_in(node: object) -> list[int]:
    return [one.number for one in walk(node) if isinstance(one, Number)]


def _counts_in(part: object) -> list[int]:
    """The numbers that say how many, and not those that describe them."""
    if isinstance(part, Number):
        return [part.number]
    inner = astuple(part) if isinstance(part, Node) and not isinstance(part, Filter) else part
    return [number for one in inner for number in _counts_in(one)] if isinstance(inner, tuple) else []


def gather(stage: Stage, wanted: Wanted, spare: int = 0, *, misses: bool = True) -> list[str]:
    """Gives those that tell a wrong reading from the right one. A condition gets `spare` over its number."""
    props, telling = stage.props, list[str]()
    for zone in (one for one in wanted.zones if one != "stack"):
        within = props.in_zone[zone]
        fits = props.fitting(wanted.description) & within
        owners = [owner for owner in (ALEX, BIANCA) if fits & props.owned[owner]]
        if wanted.is_tested:
            theirs = fits & props.owned[owners[0]] if owners else 0
            _fill(stage, theirs, wanted.number + spare - len(stage.ids(fits & ~theirs)))
        else:
            # One more than is needed leaves a choice, and gives the two players different counts.
            more = not (wanted.is_target and wanted.number == 1)
            for owner in reversed(owners):
                _fill(stage, fits & props.owned[owner], min(wanted.number, 5) + (more and owner == owners[0]))
        showing = [one & within for one in props.differences(wanted.description)]
        showing = [one for extras in showing if (one := extras & ~fits if wanted.is_tested else extras)]
        for extras in showing[: 2 * _MOST_MISSES] if misses or not wanted.is_tested else ():
            if not extras & stage.present:
                stage.add(stage.choose(extras))
        for extras in (*(fits & props.owned[owner] for owner in reversed(owners)), *showing):
            ids = stage.ids(extras)
            telling += [] if set(ids) & set(telling) else ids[:1]
    return telling


def _fill(stage: Stage, fits: int, count: int) -> None:
    for _ in range(min(count, _MOST_ALIKE) - len(stage.ids(fits)) if fits else 0):
        stage.add(stage.choose(fits))


def examples(props: Props, wanted: Wanted) -> list[Extra]:
    """One that fits, the same for the other player, and one for each way to get the description wrong."""
    within, found = props.in_zone[wanted.zones[0]], 0
    fits = props.fitting(wanted.description) & within
    chosen: list[Extra] = []
    for extras in (
        *(fits & props.owned[owner] for owner in (ALEX, BIANCA)),
        *props.differences(wanted.description),
    ):
        if extras & within and not extras & found:
            chosen.append(next(props.members(extras & within & props.owned[ALEX] or extras & within)))
            found |= props.bit[chosen[-1]]
    return chosen[: 2 + _MOST_MISSES]
