"""The table of rules: each function that stands for rule numbers, and a way to play with one swapped."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast

NUMBERED_AS = "2026-04"
"""The edition whose rule numbers this package uses."""

Function = Callable[..., Any]
Table = Mapping[Function, Function]
"""What to call in place of which rule's function."""
_F = TypeVar("_F", bound=Function)


@dataclass(frozen=True)
class Rule:
    function: Function
    numbers: tuple[str, ...]
    when: bool | None


RULES: list[Rule] = []
_swapped: dict[Function, Function] = {}


def rule(*numbers: str, when: bool | None = None) -> Callable[[_F], _F]:
    """Enter a function or a method as these rules.

    They count as applied on each call or, with `when`, only if the result is that true or false. A statement
    in it that ends in a comment of rule numbers, such as `# 508.1f`, stands for those rules instead.
    """

    def enter(function: _F) -> _F:
        RULES.append(Rule(function, numbers, when))

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            return _swapped.get(function, function)(*args, **kwargs)

        return cast(_F, call)

    return enter


@contextmanager
def playing_by(table: Table) -> Iterator[None]:
    """Use these in place of the rules' own functions. Play never overlaps, so one table is in force."""
    _swapped.update(table)
    try:
        yield
    finally:
        _swapped.clear()
