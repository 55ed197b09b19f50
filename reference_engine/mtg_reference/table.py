"""The table of rules. Each game has its own, in which any rule can be swapped for another function."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from inspect import iscoroutinefunction
from types import FunctionType
from typing import Any, Protocol, TypeVar, cast

NUMBERED_AS = "2026-04"
"""The edition whose rule numbers this package uses."""

Function = Callable[..., Any]
Table = dict[Function, Function]
_F = TypeVar("_F", bound=Function)


class _HasRules(Protocol):
    @property
    def rules(self) -> Table: ...


@dataclass(frozen=True)
class Rule:
    function: Function
    numbers: tuple[str, ...]
    when: bool | None
    provided: Mapping[str, Function]


RULES: dict[Function, Rule] = {}
_connected: set[Function] = set()


def rule(
    *numbers: str, when: bool | None = None, provided: Mapping[str, Function] | None = None
) -> Callable[[_F], _F]:
    """Enter a function, whose first argument is the game or a context, as these rules.

    The rules count as applied on each call or, with `when`, only if the result is that true or false.
    Those in `provided` also need their own test, of the same arguments, to hold.
    """

    def enter(function: _F) -> _F:
        entry = _without_closure(function) if function.__closure__ else function
        RULES[entry] = Rule(_copy_of(entry), (*numbers, *(provided or ())), when, provided or {})
        return cast(_F, entry)

    return enter


def connect(table: Table) -> None:
    """From now on, the rules in `table` look in the table of whichever game calls them.

    Until then a rule is a plain function, since the detour costs a game 6% and few games need it. It is
    the function's code that is replaced, so no way of importing it can miss the change.
    """
    for entry in table.keys() - _connected:
        right = RULES[entry].function
        entry.__code__ = (_await_from_table if iscoroutinefunction(right) else _call_from_table).__code__
        entry.__defaults__, entry.__kwdefaults__ = None, {"_entry": entry, "_right": right}
        _connected.add(entry)


def _call_from_table(first: _HasRules, *args: Any, _entry: Function, _right: Function, **kwargs: Any) -> Any:
    return first.rules.get(_entry, _right)(first, *args, **kwargs)


async def _await_from_table(
    first: _HasRules, *args: Any, _entry: Function, _right: Function, **kwargs: Any
) -> Any:
    return await first.rules.get(_entry, _right)(first, *args, **kwargs)


def _without_closure(decorated: Function) -> Function:
    """A function with a closure can't be given other code."""

    def entry(*args: Any, _decorated: Function = decorated, **kwargs: Any) -> Any:
        return _decorated(*args, **kwargs)

    return wraps(decorated)(entry)


def _copy_of(function: Function) -> Function:
    copy = FunctionType(function.__code__, function.__globals__, None, function.__defaults__)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


def recording(table: Table, applied: list[str]) -> Table:
    """A table like `table` that also notes the number of each rule as it is applied."""

    def record(entry: Rule, function: Function) -> Function:
        def call(*args: Any, **kwargs: Any) -> Any:
            tests = entry.provided
            numbers = [n for n in entry.numbers if n not in tests or tests[n](*args, **kwargs)]
            result = function(*args, **kwargs)
            if entry.when is None or entry.when == bool(result):
                applied.extend(numbers)
            return result

        return call

    return {key: record(entry, table.get(key, entry.function)) for key, entry in RULES.items()}
