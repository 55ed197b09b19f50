"""Makes sure that nothing an engine starts outlives its worker, or the run.

A worker stuck in native code can't clean up after itself, and nor can a run that is killed outright. So a
small process sits between the two, holding a pipe from the run. When that pipe closes, for whatever reason,
or when the worker ends, it kills all that is left.
"""

import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

_PR_SET_CHILD_SUBREAPER = 36


def main() -> None:
    _fork_worker(lifeline=int(sys.argv[1]))
    from . import worker  # only now, so that the keeper stays small

    worker.main()


def _fork_worker(lifeline: int) -> None:
    """Return in a new process that leads a process group, and stay behind as its keeper."""
    _adopt_orphans()
    worker = os.fork()
    with suppress(OSError):  # both sides do it, since either may run first
        os.setpgid(worker, worker)
    if worker:
        _keep(worker, lifeline)
    os.close(lifeline)


def _keep(worker: int, lifeline: int) -> NoReturn:
    for stream in (0, 1):
        os.close(stream)

    def kill(*_: object) -> None:
        for send in (os.killpg, os.kill):
            with suppress(OSError):
                send(worker, signal.SIGKILL)

    def watch() -> None:
        os.read(lifeline, 1)
        kill()

    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, kill)
    threading.Thread(target=watch, daemon=True).start()
    while (ended := os.wait())[0] != worker:
        pass
    with suppress(OSError):
        os.killpg(worker, signal.SIGKILL)
    _kill_orphans()
    status = os.waitstatus_to_exitcode(ended[1])
    os._exit(status if status >= 0 else 128 - status)


def _adopt_orphans() -> None:
    """On Linux, become the parent even of a daemon that leaves the worker's process group."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _kill_orphans() -> None:
    with suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
            if not (children := _children()):
                return
            for child in children:
                with suppress(OSError):
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


def _children() -> list[int]:
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            if int(stat.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(stat.parent.name))
    return found
