"""An adapter as the driver meets it, inside a worker: requests are numbered and every reply is checked."""

import os
import sys
import traceback
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from ..protocol import Adapter, Failure, Refused, Reply, Request, Unsupported
from .checking import MUTABLE, Checker, handed_over
from .json_lines import Command, Relay
from .secrets import masked
from .spec import EngineSpec
from .wire import FITTING, MALFORMED, EngineBroken, decode_request, encode, reply_line, type_of

_REQUEST_TYPES = frozenset(kind.__struct_config__.tag for kind in Request.__args__)


def take_standard_streams() -> tuple[int, int]:
    """Keep stdin and stdout from the engine, native code and children included. Gives their new numbers.

    What it prints then goes to stderr, and what it reads is empty.
    """
    streams = os.dup(0), os.dup(1)
    empty = os.open(os.devnull, os.O_RDONLY)
    os.dup2(empty, 0)
    os.close(empty)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # one buffer, so that its lines keep their order
    return streams


def load_adapter(spec: EngineSpec) -> Adapter:
    """Import and build the adapter. Raises `EngineBroken`."""
    if spec.command:
        return Command(spec.command)
    if spec.label == spec.target:
        sys.path.insert(0, str(Path.cwd()))
    module, _, attributes = spec.target.partition(":")
    try:
        found: Any = import_module(module)
        for name in attributes.split("."):
            if not hasattr(found, name):
                raise EngineBroken(f"{module} has nothing called {attributes}")
            found = getattr(found, name)
        adapter: Adapter = found()
    except EngineBroken:
        raise
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            fix = "; leave out `.py`" if module.endswith(".py") else ""
            raise EngineBroken(f"no module called {module} is installed or in this folder{fix}") from error
        raise EngineBroken(_report(error)) from error
    if not callable(getattr(adapter, "handle", None)):
        raise EngineBroken(f"{spec.target} is not a subclass of mtgconform.protocol.Adapter")
    return adapter


def _report(error: BaseException) -> str:
    """Print the traceback, without our own frame, and sum it up."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    traceback.print_exception(type(error), error, frames)
    summary = f"the adapter raised {type(error).__name__}: {error}".removesuffix(": ")
    return summary[:2000].encode(errors="backslashreplace").decode()


class Link:
    """Call it with a request to get the reply. Whatever goes wrong comes back as a `Failure`."""

    def __init__(self, adapter: Adapter, secrets: Mapping[str, str] | None = None) -> None:
        self.adapter = adapter
        self._secrets = secrets or {}  # the options, whose values no reply may repeat
        self.broken = ""  # why the process must be replaced, if it must
        self.failed = False  # whether the adapter has sent a `failure` or raised
        self.listener: Callable[[bytes, bool], None] | None = None  # gets each line, and if it is a reply
        self._seq = 0
        self._checked = Checker().checked
        self._relays = isinstance(adapter, Command)  # its replies were checked as they were read

    def __call__(self, request: Request) -> Reply:
        self._seq += 1
        request = replace(request, seq=self._seq)
        if type(request) in MUTABLE:
            request = handed_over(request)
        if self.listener:
            self.listener(encode(request), False)
        reply = self.handle(request)
        if type(reply) not in FITTING[type(request)]:
            reply = Failure(reason=f"the engine replied to `{type_of(request)}` with `{type_of(reply)}`")
        if self._secrets and isinstance(reply, Failure | Refused | Unsupported) and reply.reason:
            reply = replace(reply, reason=masked(reply.reason, self._secrets))
        if self.listener:
            self.listener(reply_line(reply, self._seq), True)
        return reply

    def handle(self, request: Request) -> Reply:
        """The adapter's reply to a request that is already numbered."""
        if self.broken:
            return Failure(reason=self.broken)
        try:
            reply = self.adapter.handle(request)
        except EngineBroken as error:
            return self._break(str(error))
        except Exception as error:
            reply = Failure(reason=_report(error))
        except BaseException as error:  # `sys.exit`, or a panic in native code
            return self._break(_report(error))
        if not self._relays:
            reply = self._checked(reply)
        if type(reply) is Failure:
            self.failed = True
        return replace(reply, seq=0) if reply.seq else reply

    def handle_line(self, line: bytes) -> Reply:
        """The reply to any line at all, with its `seq` echoed if it has one."""
        try:
            fields = msgspec.json.decode(line, type=dict[str, Any])
        except MALFORMED as error:
            return Failure(reason=f"the request is not a JSON object: {error}")
        seq = fields["seq"] if type(fields.get("seq")) is int else 0
        kind = fields.get("type")
        if isinstance(kind, str) and kind not in _REQUEST_TYPES:
            return replace(self._unknown(line, kind, seq), seq=seq)
        try:
            request = decode_request(line)
        except MALFORMED as error:
            # An action, a choice or a word that a later version has added is no fault of the sender's.
            if str(error).startswith(("Invalid value", "Invalid enum value")):
                return Unsupported(seq=seq, reason=f"the adapter does not know a word in it: {error}")
            return Failure(seq=seq, reason=f"the request is outside the protocol's schema: {error}")
        return replace(self.handle(request), seq=seq)

    def _unknown(self, line: bytes, kind: str, seq: int) -> Reply:
        if isinstance(self.adapter, Relay) and self.adapter.child and not self.broken:
            try:
                return self.adapter.child.send_line(line.strip(), seq)
            except EngineBroken as error:
                return self._break(str(error))
        return Unsupported(reason=f"the adapter does not know the request {kind!r}")

    def _break(self, reason: str) -> Failure:
        self.broken = masked(reason, self._secrets)
        return Failure(reason=reason)
