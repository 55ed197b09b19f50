"""Entering a keyword ability (702). It is a name, and the abilities that the rules give it."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from ..model.abilities import Ability, Keyword, Price
from ..model.references import Number
from ..model.tree import Amount, Instruction, rewritten
from ..reader.grammar import lexicon, phrase
from ..reader.parser import unbound
from ..reader.scope import Scope
from ..tracking.counter_effects import KEYWORD_COUNTERS
from ..wordings.amounts import times

_Parts = TypeVar("_Parts", bound=Callable[..., Sequence[Ability] | None])

NAMES: list[str] = []
"""Every keyword ability that the engine plays."""


def name_keyword(name: str) -> None:
    """So that text can speak of it: "a creature with flying", "loses flying"."""
    NAMES.append(name)
    lexicon("keyword name", {name: name})


def plain(name: str, *parts: Ability, counter: bool = False) -> Keyword:
    """A keyword that is only its name. With `counter`, a counter of that name gives it (122.1b)."""
    keyword = Keyword((name,), parts)
    name_keyword(name)
    lexicon("keyword", {name: keyword})
    if counter:
        KEYWORD_COUNTERS[name] = Scope(frozenset(), False).ability(keyword)
    return keyword


def keyword(name: str, rest: str = "") -> Callable[[_Parts], _Parts]:
    """A keyword with more to it. `rest` is the pattern after its name, whose values the function gets.

    The function gives the keyword's abilities, or None to refuse. It is first called when a card is read,
    so it may use `meaning`.
    """

    def enter(parts_of: _Parts) -> _Parts:
        def build(*values: Any) -> Keyword | None:
            parts = parts_of(*values)
            numbers = (f" {one.number}" for one in values if isinstance(one, Number))
            return None if parts is None else Keyword((name, *numbers), tuple(parts))

        name_keyword(name)
        phrase("keyword", f"{name} {rest}", build)
        return parts_of

    return enter


def meaning(text: str) -> Ability:
    """An ability in ordinary card wording, for a keyword that stands for one."""
    return cast(Ability, unbound("ability", text))


def worded(name: str, *texts: str) -> None:
    """A keyword that stands for abilities in ordinary wording, with N for its number."""

    def parts(number: Amount | None = None) -> Sequence[Ability]:
        abilities = tuple(meaning(re.sub(r"\bN\b", str(_STAND_IN), text)) for text in texts)
        signed = {Number(_STAND_IN): number, Number(-_STAND_IN): number and times(Number(-1), number)}
        return [rewritten(one, signed.get) for one in abilities]

    keyword(name.removesuffix(" N"), "<number>" if name.endswith(" N") else "")(parts)


_STAND_IN = 9999


def instructions(text: str) -> Instruction:
    """Sentences in ordinary card wording, for a part of a keyword."""
    return cast(Instruction, unbound("effect", text))


def payment(text: str) -> Price:
    """A cost in ordinary card wording."""
    return cast(Price, unbound("price", text))
