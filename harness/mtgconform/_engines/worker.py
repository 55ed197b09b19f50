"""The process that an engine runs in, together with the driver, so that no message crosses a pipe.

It reads pickled jobs on stdin and writes a pickled `Done` on stdout for each of a job's items, as it
finishes. The first job is the spec.
"""

import gc
import os
import pickle
import sys
import traceback
from typing import IO, Any, NamedTuple

from ..protocol import VERSION, Describe, Hello, Welcome
from .link import Link, load_adapter, take_standard_streams
from .spec import EngineSpec
from .wire import EngineBroken

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Done(NamedTuple):
    value: Any
    broken: str = ""  # why this worker must be replaced
    lost: bool = False  # whether that left no value
    last: bool = False  # whether it skips the job's other items, so that the log ends with this one's failure


class Traced(NamedTuple):
    """A message on its way. It is sent at once, so that a hang or a crash can't swallow it."""

    line: bytes
    is_reply: bool


def main() -> None:
    reading, writing = take_standard_streams()
    with os.fdopen(reading, "rb") as jobs, os.fdopen(writing, "wb") as out:
        spec: EngineSpec = pickle.load(jobs)
        if spec.folder:
            os.chdir(spec.folder)
        # Loading and playing make many objects; by default, collecting would keep rescanning the rest.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            link = Link(load_adapter(spec), spec.options)
        except EngineBroken as error:
            _write(out, Done(None, str(error)))
            return
        welcome = link(Hello(protocol=VERSION, options=spec.options))
        _write(out, Done(welcome, link.broken))
        if isinstance(welcome, Welcome):
            gc.freeze()
            _work(link, welcome, jobs, out)
        link.adapter.close()


def _work(link: Link, welcome: Welcome, jobs: IO[bytes], out: IO[bytes]) -> None:
    def trace(line: bytes, is_reply: bool) -> None:
        _write(out, Traced(line, is_reply))

    while True:
        try:
            function, items, traced = pickle.load(jobs)
        except EOFError:
            return
        for item in items:
            link.listener, link.failed = trace if traced else None, False
            try:
                value = function(link, welcome, item)
            except Exception as error:  # the link lets none of the adapter's through, so this one is ours
                traceback.print_exc()
                _write(out, Done(None, f"mtgconform itself failed, not the engine: {error!r}", lost=True))
                break
            if link.failed:
                link.listener = None
                # A child may exit after its `failure`; the next game must not pay for that.
                link(Describe(reached=True))
            _write(out, Done(value, link.broken, last=link.failed))
            if link.failed or link.broken:
                break


def read(data: bytes | bytearray) -> Done | Traced:
    """What `_write` wrote, after its length."""
    is_done, *fields = pickle.loads(data)
    return Done(*fields) if is_done else Traced(*fields)


def _write(out: IO[bytes], message: Done | Traced) -> None:
    # As a plain tuple, since pickle looks a class up by name each time, on both sides.
    data = pickle.dumps((type(message) is Done, *message), pickle.HIGHEST_PROTOCOL)
    sys.stderr.flush()
    out.write(len(data).to_bytes(8) + data)
    out.flush()
