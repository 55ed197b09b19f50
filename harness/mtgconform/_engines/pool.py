"""Several sessions of one engine, working through the same jobs."""

import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Self, TypeVar

from ..protocol import Welcome
from .link import Link
from .session import Lost, Session
from .spec import EngineSpec
from .worker import Traced

# Quick items go to a worker in batches, which stay short enough for all the workers to finish together.
_BATCH_SECONDS = 0.4
_LARGEST_BATCH = 1024

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")


class Pool:
    """Starts one session on entry, raising `EngineStartError`, and the others when there is work for them.

    with Pool(spec, jobs=2) as pool:
        for item, value, log in pool.each(my_function, items): ...
    """

    def __init__(self, spec: EngineSpec, jobs: int = 1) -> None:
        self._sessions = [Session(spec) for _ in range(jobs)]
        self._threads: list[threading.Thread] = []

    @property
    def welcome(self) -> Welcome:
        return self._sessions[0].welcome

    def __enter__(self) -> Self:
        self._sessions[0].start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is not None or any(thread.is_alive() for thread in self._threads):
            for session in self._sessions:
                session.abort()
        for thread in self._threads:
            thread.join()
        for session in self._sessions:
            session.close()

    def map(
        self, function: Callable[[Link, Welcome, _Item], _Value], items: Iterable[_Item]
    ) -> list[_Value | Lost]:
        """`Session.call` for every item, with the values in the order of the items."""
        values = {place: value for place, _, value, _ in self._run(function, items, None)}
        return [values[place] for place in range(len(values))]

    def each(
        self,
        function: Callable[[Link, Welcome, _Item], _Value],
        items: Iterable[_Item],
        on_trace: Callable[[_Item, Traced], None] | None = None,
    ) -> Iterator[tuple[_Item, _Value | Lost, str]]:
        """Each item with its value and what the engine printed, as they finish. Items are taken lazily."""
        return (done[1:] for done in self._run(function, items, on_trace))

    def _run(
        self,
        function: Callable[[Link, Welcome, _Item], _Value],
        items: Iterable[_Item],
        on_trace: Callable[[_Item, Traced], None] | None,
    ) -> Iterator[tuple[int, _Item, _Value | Lost, str]]:
        waiting, lock = enumerate(items), threading.Lock()
        handed_back: list[tuple[int, _Item]] = []
        done: queue.SimpleQueue[tuple[int, _Item, _Value | Lost, str] | BaseException | None]
        done = queue.SimpleQueue()

        def do(
            session: Session, batch: list[tuple[int, _Item]]
        ) -> Iterator[tuple[int, _Item, _Value | Lost, str]]:
            """Takes from the batch the items that get done."""
            listener = partial(on_trace, batch[0][1]) if on_trace else None
            for value in session.call_many(function, [item for _, item in batch], on_trace=listener):
                yield *batch.pop(0), value, session.log

        def work(session: Session) -> None:
            batch: list[tuple[int, _Item]] = []
            size = 1
            try:
                while not session.given_up:
                    with lock:
                        batch += islice(waiting, max(0, size - len(batch)))
                    if not batch or not session.ready():
                        break
                    began = time.monotonic()
                    for finished in do(session, batch):
                        done.put(finished)
                    quick = time.monotonic() - began < _BATCH_SECONDS and not on_trace
                    size = min(2 * size, _LARGEST_BATCH) if quick else max(1, size // 2)
                handed_back.extend(batch)  # some engines can't run twice at once, which is no item's fault
                done.put(None)
            except BaseException as error:
                done.put(error)

        self._threads = [threading.Thread(target=work, args=[one], daemon=True) for one in self._sessions]
        for thread in self._threads:
            thread.start()
        for _ in self._threads:
            while (finished := done.get()) is not None:
                if isinstance(finished, BaseException):
                    raise finished
                yield finished
        for thread in self._threads:
            thread.join()
        for taken in chain(handed_back, waiting):
            yield from do(min(self._sessions, key=lambda session: bool(session.given_up)), [taken])
