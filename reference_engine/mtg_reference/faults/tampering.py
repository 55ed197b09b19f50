"""Putting a fault or the trace in force. A function's own code is replaced, so every caller gets it."""

import gc
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache, partial
from inspect import unwrap
from types import CodeType, FunctionType
from typing import Any, TypeVar

from msgspec.structs import replace

from mtgconform.protocol import Refused, Reply, State

from .. import registry
from .catalogue import Fault, Mutant
from .compiling import Rewriter, compiled, running
from .meanings import Ending, Misread
from .overriding import Override
from .source import Function
from .tracing import tracer

_Reply = TypeVar("_Reply", bound=Reply)
#: Of processor time, for an engine with a fault: to read the cards and set up, and for any other request.
_SECONDS_TO_BEGIN, _SECONDS_A_MOVE = 2.0, 0.3
_undoing = ExitStack()


def put_in_force(fault: Fault | None, traced: bool) -> None:
    """In place of whatever was. With neither, the engine is whole again."""
    _undoing.close()
    _forget_cards()
    if traced:
        for function in tracer().functions:
            _give(running(function), _traced(function))
        for key, wording in tracer().wordings.items():
            _reword(wording, tracer().noting(key))
    match fault.change if fault else None:
        case Mutant() as mutant:
            _give(running(mutant.function), _mutated(mutant, traced))
        case Misread() as wording:
            _reword(wording, wording.change)
        case Override() as override:
            _override(override)


def play(move: Callable[[], _Reply], fault: Fault | None, traced: bool, first: bool) -> _Reply:
    """Make a move, or with `first` begin a game, under what is in force."""
    if traced and first:
        _forget_cards()
        tracer().begin()
    since = tracer().so_far() if traced else 0
    with _time_limit(_SECONDS_TO_BEGIN if first else _SECONDS_A_MOVE) if fault else nullcontext():
        reply = move()
    if not traced:
        return reply
    if isinstance(reply, Refused):
        tracer().refused(since)
        return reply
    if isinstance(reply, State):
        return replace(reply, pending=replace(reply.pending, applied=tracer().applied()))
    return replace(reply, applied=tracer().applied())


def _forget_cards() -> None:
    """Cards are read once, by code that may itself be marked."""
    for cached in _caches():
        cached.cache_clear()


@cache
def _caches() -> list[Any]:
    registry.load()
    package = __name__.partition(".")[0]
    names = [name for name in sys.modules if name.startswith(f"{package}.") and ".faults" not in name]
    found = {id(one): one for name in names for one in vars(sys.modules[name]).values()}
    return [one for one in found.values() if hasattr(one, "cache_clear") and one is not registry.load]


@cache
def _traced(function: Function) -> CodeType:
    return compiled(function, tracer().probing())


@cache
def _mutated(mutant: Mutant, traced: bool) -> CodeType:
    def mutate(node: object, new: Any) -> Any:
        return mutant.mutation.rewrite(new) if node is mutant.mutation.node else new

    rewriter: Rewriter = tracer().probing(mutate) if traced else mutate
    return compiled(mutant.function, rewriter)


def _give(function: FunctionType, code: CodeType) -> None:
    _undoing.callback(setattr, function, "__code__", function.__code__)
    function.__code__ = code


def _reword(wording: Misread, change: Callable[[Any], Any]) -> None:
    def changed(ending: Ending) -> None:
        endings = ending.branch.endings
        right, count, slots = before = endings[ending.place]
        _undoing.callback(endings.__setitem__, ending.place, before)
        endings[ending.place] = (lambda *values: _unless_refused(change, right(*values)), count, slots)

    for ending in wording.endings:
        changed(ending)


def _unless_refused(change: Callable[[Any], Any], meaning: object) -> object:
    return None if meaning is None else change(meaning)


def _override(override: Override) -> None:
    function: FunctionType = unwrap(override.function)
    right = FunctionType(function.__code__, function.__globals__, None, function.__defaults__)
    right.__kwdefaults__ = function.__kwdefaults__
    _undoing.callback(setattr, function, "__kwdefaults__", function.__kwdefaults__)
    function.__kwdefaults__ = {"_wrong": partial(override.wrong, right)}
    _give(function, _call_the_wrong.__code__)


def _call_the_wrong(*args: Any, _wrong: Callable[..., Any], **kwargs: Any) -> Any:
    return _wrong(*args, **kwargs)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """A mutant may loop for ever. It is stopped here, which is far quicker than replacing the worker."""
    if threading.current_thread() is not threading.main_thread():  # only that one gets signals
        yield
        return
    if signal.getsignal(signal.SIGVTALRM) is not _stop:
        signal.signal(signal.SIGVTALRM, _stop)
    was_collecting = gc.isenabled()
    gc.disable()  # one collection in a large process can take longer than the limit
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if was_collecting:
            gc.enable()


def _stop(*_: object) -> None:
    raise TimeoutError("with this fault the game does not go on")
