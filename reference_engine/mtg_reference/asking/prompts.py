"""A question before it is asked, and reading its answer."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Generic, Literal, ParamSpec, TypeVar

from msgspec import Struct

from mtgconform.protocol import Action, Choice, Option, QuestionKind

from ..errors import IllegalError
from ..model.objects import GameObject, Player

_T = TypeVar("_T")
_C = TypeVar("_C")
_P = ParamSpec("_P")
Purpose = Literal["triggers", "library", "graveyard", "damage"]
ActionHandler = Callable[[Player, Action], Awaitable[None]]


class InterruptedByActionError(Exception):
    """Someone acted while the question was open, so it may no longer be the same question."""


class ChoiceLapsedError(Exception):
    """Nobody is left to make a choice, so the instruction that needs it is not followed."""


class Prompt(Struct, Generic[_T]):
    kind: QuestionKind
    text: str
    read: Callable[[Choice], _T]  # raises IllegalError for an answer that won't do
    source: GameObject | None = None
    options: tuple[Option, ...] = ()
    least: int | None = None
    most: int | None = None
    purpose: Purpose | None = None
    on_action: ActionHandler | None = None  # for the actions that may be taken meanwhile
    forced: bool = False


def asked_again(asker: Callable[_P, Awaitable[_T]]) -> Callable[_P, Coroutine[Any, Any, _T]]:
    """Start the decorated function over whenever an action interrupts its question."""

    @wraps(asker)
    async def until_answered(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        while True:
            try:
                return await asker(*args, **kwargs)
            except InterruptedByActionError:
                continue

    return until_answered


def of_kind(choice: Choice, kind: type[_C]) -> _C:
    if not isinstance(choice, kind):
        raise IllegalError("that is not an answer to this question")
    return choice
