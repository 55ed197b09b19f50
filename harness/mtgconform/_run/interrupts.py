"""The signals that end a run: they stop the games, but never the writing of what there is."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Signals:
    """Notes the first Ctrl-C, SIGTERM or hang-up."""

    def __init__(self) -> None:
        self.status = 0  # as a shell reports it
        self.stop_work = False  # whether the first raises `KeyboardInterrupt`

    def __call__(self, number: int, frame: object) -> None:
        if not self.status:
            self.status = 128 + number
            if self.stop_work:
                raise KeyboardInterrupt


@contextmanager
def held_signals() -> Iterator[Signals]:
    numbers = [signal.SIGINT, signal.SIGTERM]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        numbers.append(signal.SIGHUP)
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    signals = Signals()
    before = {number: signal.signal(number, signals) for number in numbers}
    try:
        yield signals
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
