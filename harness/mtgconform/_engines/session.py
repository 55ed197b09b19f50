"""An engine in a worker process, which is replaced when it crashes or hangs.

with Session(spec) as session:
    session.welcome
    session.send(Describe())
    session.call(my_function, item)  # runs my_function(send, welcome, item) beside the engine
"""

import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from .._errors import EngineStartError
from ..protocol import VERSION, Failure, Hello, Reply, Request, Welcome
from .link import Link
from .process import Process, TimedOut
from .secrets import masked
from .spec import EngineSpec
from .wire import EngineBroken
from .worker import Traced

NOT_PLAYED = "not played: "  # begins the reason for a job that was not tried
MOST_RESTARTS = 20  # in a row, with no job finished between them
_MOST_FAILED_STARTS = 3

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")
Send = Callable[[Request], Reply]


@dataclass(frozen=True)
class Lost:
    """A job whose worker crashed or hung, or that was not tried because the engine keeps doing so."""

    reason: str
    log: str = ""


class Session:
    """Starts the engine on entry, raising `EngineStartError`, and leaves no process behind on exit."""

    welcome: Welcome

    def __init__(self, spec: EngineSpec) -> None:
        self.spec = spec
        self.log = ""  # the last that the engine printed in the latest job; stdout's lines begin `[stdout]`
        self._process: Process | None = None
        self._restarts = 0
        self.given_up = ""  # why no more workers will be started

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.close(gently=kind is None)

    def start(self) -> None:
        """Start a worker and greet the engine."""
        self._process = process = Process()
        try:
            if self.given_up:  # by another thread, while the process was being made
                raise EngineStartError(self.given_up)
            self.welcome = self._greet(process)
        except BaseException:
            self.close(gently=False)
            raise
        finally:
            self.log = masked(process.log, self.spec.options)

    def call(
        self,
        function: Callable[[Link, Welcome, _Item], _Value],
        item: _Item,
        *,
        timeout: float | None = None,
        on_trace: Callable[[Traced], None] | None = None,
    ) -> _Value | Lost:
        """Run `function(send, welcome, item)` in the worker, within the limit for one game.

        The function must be at the top of a module, and the item and the value must pickle. `send` never
        raises: a broken reply comes back as a `Failure`. A new worker is greeted with `spec.options`.
        """
        (value,) = self.call_many(function, [item], timeout=timeout, on_trace=on_trace)
        return value

    def call_many(
        self,
        function: Callable[[Link, Welcome, _Item], _Value],
        items: Sequence[_Item],
        *,
        timeout: float | None = None,
        on_trace: Callable[[Traced], None] | None = None,
    ) -> Iterator[_Value | Lost]:
        """`call` for the first of the items, and for the others until the engine fails at one."""
        if not self.ready() or (process := self._process) is None:
            self.log = ""
            yield Lost(self.given_up)
            return
        seconds = timeout or self.spec.timeout
        try:
            if function not in process.known:  # importing it is no part of the engine's time
                process.give((_import, [function], False))
                process.next_done(self.spec.startup_timeout)
                process.known.add(function)
            process.give((function, items, on_trace is not None))
            began = time.monotonic()
            for place in range(len(items)):
                pace = (time.monotonic() - began) / place if place else 0
                done = process.next_done(seconds, on_trace, busy_for=pace * (len(items) - place))
                self._note(process, done.broken)
                yield Lost(done.broken, self.log) if done.lost else done.value
                if done.broken or done.last:
                    return
        except EngineBroken as error:
            reason = f"the engine took more than {seconds:g} s" if isinstance(error, TimedOut) else str(error)
            self._note(process, reason)
            yield Lost(reason, self.log)
        except BaseException:
            self.close(gently=False)  # its answers would be taken for the next job's
            raise

    def send(self, request: Request) -> Reply:
        """One request. After a crash or a time-out the reply is a `Failure`, and the game is gone."""
        reply = self.call(_send, request)
        return Failure(reason=reply.reason) if isinstance(reply, Lost) else reply

    def hello(self, options: dict[str, str]) -> Reply:
        """Greet the running engine again. If it takes the options, later workers get them too."""
        reply = self.send(Hello(protocol=VERSION, options=options))
        if isinstance(reply, Welcome):
            self.spec, self.welcome = replace(self.spec, options=options), reply
        return reply

    def abort(self) -> None:
        """Kill the engine and start no other. This alone may be called from another thread."""
        self.given_up = f"{NOT_PLAYED}the run was interrupted"
        if process := self._process:
            process.kill()

    def close(self, gently: bool = True) -> None:
        if self._process:
            self._process.end(gently)
            self._process = None

    def ready(self) -> bool:
        """Start a worker if there is none. False if the session has given up."""
        tries = 0
        while self._process is None and not self.given_up:
            try:
                self.start()
            except EngineStartError as error:
                if (tries := tries + 1) == _MOST_FAILED_STARTS:
                    self.given_up = f"{NOT_PLAYED}{str(error).splitlines()[0]}"
        return not self.given_up

    def _note(self, process: Process, broken: str) -> None:
        self._restarts = self._restarts + 1 if broken else 0
        if broken:
            self.close(gently=False)
        self.log = masked(process.log, self.spec.options)
        if self._restarts > MOST_RESTARTS:
            self.given_up = f"{NOT_PLAYED}the engine was restarted {MOST_RESTARTS} times in a row"

    def _greet(self, process: Process) -> Welcome:
        try:
            process.give(self.spec)
            reply, problem, *_ = process.next_done(self.spec.startup_timeout)
        except TimedOut:
            problem = f"no reply to `hello` in {self.spec.startup_timeout:g} s (see --startup-timeout)"
        except EngineBroken as error:
            problem = str(error)
        else:
            if not isinstance(reply, Welcome):
                problem = problem or reply.reason
            elif reply.protocol != VERSION:
                problem = f"it speaks version {reply.protocol} of the protocol, and mtgconform {VERSION}"
            else:
                return reply
        printed = f"\nThe last that it printed:\n{textwrap.indent(process.log, '  ')}" if process.log else ""
        problem = masked(problem + printed, self.spec.options)
        raise EngineStartError(f"the engine `{self.spec.label}` would not start: {problem}")


def _import(send: Link, welcome: Welcome, function: object) -> None:
    """Unpickling the function has done all there is to do."""


def _send(send: Link, welcome: Welcome, request: Request) -> Reply:
    return send(request)
