"""How a fault is written by hand."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from .source import Numbers

Right = Callable[..., Any]
"""The function as it should be, which an override gets before that function's own arguments."""

_Wrong = TypeVar("_Wrong", bound=Callable[..., Any])


class Override(NamedTuple):
    id: str
    description: str
    numbers: Numbers
    function: Callable[..., Any]
    wrong: Callable[..., Any]


OVERRIDES: list[Override] = []


def fault(
    id: str, description: str, function: Callable[..., Any], *numbers: str
) -> Callable[[_Wrong], _Wrong]:
    """Decorates what is called in place of `function`, which is any function or method of the engine."""

    def enter(wrong: _Wrong) -> _Wrong:
        OVERRIDES.append(Override(id, description, numbers, function, wrong))
        return wrong

    return enter
