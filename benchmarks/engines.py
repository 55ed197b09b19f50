"""The time that an engine takes over each bundled game, the first time that it meets it."""

from collections.abc import Callable
from typing import NamedTuple

from mtgconform._cases.suite import Suite
from mtgconform._engines.link import Link, load_adapter
from mtgconform._engines.spec import find_engine
from mtgconform._run.jobs import play_game
from mtgconform.protocol import VERSION, Adapter, Hello, Reply, Request, Welcome


class Spent(NamedTuple):
    engine: float  # in the adapter and its engine
    game: float  # with the driver, the judge and the checking of replies


class _Timed(Adapter):
    def __init__(self, adapter: Adapter, clock: Callable[[], float]) -> None:
        self._adapter, self._clock = adapter, clock
        self.spent = 0.0

    def handle(self, request: Request) -> Reply:
        began = self._clock()
        try:
            return self._adapter.handle(request)
        finally:
            self.spent += self._clock() - began


def passed_games(engine: str, edition: str, clock: Callable[[], float]) -> dict[str, Spent]:
    adapter = _Timed(load_adapter(find_engine(engine)), clock)
    link = Link(adapter)
    welcome = link(Hello(protocol=VERSION))
    if not isinstance(welcome, Welcome):
        raise SystemExit(f"{engine} would not start: {welcome}")
    times = {}
    for case in Suite():
        for index, game in enumerate(case.games if edition in case.rules else ()):
            adapter.spent, began = 0.0, clock()
            if play_game(link, welcome, (case, index, edition)).verdict == "pass":
                times[game.id] = Spent(adapter.spent, clock() - began)
    return times
