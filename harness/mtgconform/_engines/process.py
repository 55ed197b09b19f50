"""A worker process, seen from the side that keeps the time."""

import os
import pickle
import selectors
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from .._errors import EngineStartError
from .json_lines import ending
from .wire import EngineBroken
from .worker import Done, Traced, read

_TAIL_BYTES = 4000
_TAIL_LINES = 20
_CHUNK = 2**16
_LONGEST_NAP = 0.1
_PATIENCE = 5.0  # seconds for an adapter's `close`
# -P keeps the user's folder from shadowing our imports.
_START = ("-P", "-c", f"from {__package__}.keeper import main; main()")


class TimedOut(EngineBroken):
    """The worker was killed for taking too long."""


class Process:
    """One worker, from its start to its end. Only `kill` may be called from another thread."""

    def __init__(self) -> None:
        if os.name != "posix":
            raise EngineStartError("engines run on Linux and macOS only; on Windows, use WSL")
        lifeline, ours = os.pipe()
        self._lifeline = os.fdopen(ours, "wb", buffering=0)
        try:
            self._keeper = subprocess.Popen(
                [sys.executable, *_START, str(lifeline)],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[lifeline],
                start_new_session=True,  # Ctrl-C is ours to handle
                # A seed of its own would make an engine's sets, and so its verdicts, differ by worker.
                env={"PYTHONHASHSEED": "0", "PYTHONFAULTHANDLER": "1", **os.environ},
            )
        except OSError as error:
            self._lifeline.close()
            raise EngineStartError(f"cannot start a worker process: {error.strerror}") from error
        finally:
            os.close(lifeline)
        assert self._keeper.stdin and self._keeper.stdout and self._keeper.stderr
        self._jobs, self._answers, self._stderr = self._keeper.stdin, self._keeper.stdout, self._keeper.stderr
        self._selector = selectors.PollSelector()
        for stream in (self._jobs, self._answers, self._stderr):
            os.set_blocking(stream.fileno(), False)
        self._selector.register(self._answers, selectors.EVENT_READ)
        self._selector.register(self._stderr, selectors.EVENT_READ)
        self.known: set[object] = set()  # the functions that it has imported
        self._unsent = b""
        self._received = bytearray()
        self._printed = b""

    @property
    def log(self) -> str:
        """The last lines that the engine printed since the latest job began."""
        lines = self._printed.decode(errors="replace").strip("\n").splitlines()
        return "\n".join(lines[-_TAIL_LINES:])

    def give(self, job: object) -> None:
        """Hand over a job, once all of the last one's items are done."""
        self._printed = b""
        self._unsent = pickle.dumps(job, pickle.HIGHEST_PROTOCOL)
        self._selector.register(self._jobs, selectors.EVENT_WRITE)

    def next_done(
        self, seconds: float, on_trace: Callable[[Traced], None] | None = None, *, busy_for: float = 0
    ) -> Done:
        """Wait for an item. Raises `EngineBroken`, having ended the worker, on a crash or a time-out.

        If the worker should be `busy_for` some time yet, let a few pile up: waking for each would cost a
        fast engine a tenth of its time.
        """
        deadline = time.monotonic() + seconds
        if not self._received and not self._unsent:
            time.sleep(min(busy_for / 2, _LONGEST_NAP))
        while True:
            while (message := self._take()) is not None:
                if isinstance(message, Done):
                    if not self._received:
                        self._read_stderr()
                    return message
                if on_trace:
                    paused = time.monotonic()
                    on_trace(message)
                    deadline += time.monotonic() - paused  # a pager may hold the output up
            if not self._wait(deadline):
                self.end()
                raise EngineBroken(f"the engine {self._ending()}")

    def kill(self) -> None:
        """Have the keeper kill the worker and all that it started. Does not wait."""
        with suppress(OSError, ValueError):
            self._lifeline.write(b".")  # a fork of ours may hold the pipe open, so closing is not enough

    def end(self, gently: bool = False) -> None:
        """Leave no process behind. `gently` first gives the adapter a moment to close."""
        if self._stderr.closed:
            return
        try:
            if gently:
                self._jobs.close()
                deadline = time.monotonic() + _PATIENCE
                with suppress(TimedOut):
                    while self._wait(deadline):
                        pass
                    self._keeper.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            pass
        finally:
            self._reap()

    def _reap(self) -> None:
        if self._stderr.closed:
            return
        self.kill()
        self._keeper.wait()
        self._read_stderr()
        self._selector.close()
        for stream in (self._lifeline, self._jobs, self._answers, self._stderr):
            stream.close()

    def _wait(self, deadline: float) -> bool:
        """Move what can be moved through the pipes. False once the worker has closed its end."""
        left = deadline - time.monotonic()
        ready = self._selector.select(min(max(left, 0), 1))
        # Answers first, so that a crash does not take the finished ones with it.
        for key, _ in sorted(ready, key=lambda event: event[0].fileobj is not self._answers):
            if key.fileobj is self._jobs:
                self._write()
            elif key.fileobj is self._stderr:
                if not self._read_stderr():
                    self._selector.unregister(self._stderr)
                    return False  # the keeper has gone too, though a fork may still hold the other pipe
            elif data := os.read(key.fd, _CHUNK):
                self._received += data
                return True
            else:
                with suppress(subprocess.TimeoutExpired):
                    self._keeper.wait(1)  # let it end in its own way, so that we can say how
                return False
        if left <= 0:
            self._reap()
            raise TimedOut
        return True

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._jobs.fileno(), self._unsent) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = b""
        if not self._unsent:
            self._selector.unregister(self._jobs)

    def _read_stderr(self) -> bool:
        """Keep the tail of what is waiting there. False at its end."""
        try:
            data = os.read(self._stderr.fileno(), _CHUNK)
        except BlockingIOError:
            return True
        self._printed = (self._printed + data)[-_TAIL_BYTES:]
        return bool(data)

    def _take(self) -> Done | Traced | None:
        end = 8 + int.from_bytes(self._received[:8])
        if len(self._received) < end:
            return None
        message = read(self._received[8:end])
        del self._received[:end]
        return message

    def _ending(self) -> str:
        status = self._keeper.returncode
        return ending(128 - status if 128 < status < 128 + signal.NSIG else status)
