"""The three ways in which a request comes to nothing. Each has its own reply, and none passes for another."""

from collections.abc import Callable
from typing import TypeVar

from .. import protocol as p

_Reply = TypeVar("_Reply")


class RefusedError(Exception):
    """The engine won't do it, or did something other than what was asked."""


class LackingError(Exception):
    """The engine lacks a card or a feature, or the adapter can't express it."""


class UntranslatableError(Exception):
    """The adapter is at fault, or the request makes no sense."""


def replying(work: Callable[[], _Reply]) -> _Reply | p.Unsupported | p.Failure:
    """The reply that `work` gives or raises. A `RefusedError` is left to whoever can take the game back."""
    try:
        return work()
    except LackingError as error:
        return p.Unsupported(reason=str(error))
    except UntranslatableError as error:
        return p.Failure(reason=str(error))
