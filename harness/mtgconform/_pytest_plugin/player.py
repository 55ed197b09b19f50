"""The engine and the cases of one pytest process."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import msgspec
import pytest

from .._cases.suite import Suite
from .._engines.session import Session
from .._errors import CommandError
from .._gate.changes import compared
from .._outputs import check_outputs
from .._paths import CASES
from .._results.model import Result
from .._run.citations import citations_of
from .._run.games import engine_of, result_of
from .._run.jobs import Job, play_game
from .._text import printable
from .messages import Collection, Source, fingerprint
from .options import Options


class Player:
    """The engine starts with the first case collected, since its editions decide which items there are."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._session: Session | None = None
        self._tried = False
        self._suite: Suite | None = None
        self._sources: dict[Path, Source] = {}
        self._editions: tuple[str, ...] = ()
        self._jobs: dict[pytest.Item, Job] = {}
        self._played: dict[pytest.Item, bytes] = {}

    @cached_property
    def options(self) -> Options:
        return Options.read(self._config)

    def check_usage(self) -> None:
        try:
            options = self.options
            options.gate.check()
            check_outputs(
                options.outputs, [options.gate.baseline, options.settings.file, options.wanted.cards]
            )
        except CommandError as error:
            raise pytest.UsageError(printable(str(error))) from None

    def start(self) -> bool:
        """Whether the engine is running. Only the first call raises `CommandError`, so it is told once."""
        if not self._tried:
            self._tried = True
            self.options.gate.check()
            session = Session(self.options.engine)
            session.start()
            self._session = session
            self.options.gate.admit(engine_of(session.welcome))
            self._editions = self.options.wanted.editions_of(session.welcome)
        return bool(self._editions)

    def load(self, path: Path) -> list[Job]:
        """The games to play in a file; none if it has been collected by another way."""
        real, wanted = path.resolve(), self.options.wanted
        if real in self._sources:
            return []
        self._suite = self._suite or Suite([path], wanted.cards)
        case = self._suite.load(Path(os.path.relpath(path)))
        bundled = real.is_relative_to(CASES)
        file = real.relative_to(CASES) if bundled else os.path.relpath(path, self.options.here)
        self._sources[real] = Source(str(file), bundled, case.digest)
        return [
            (case, index, edition)
            for index, game in enumerate(citations_of(case))
            for edition in wanted.selects(game, self._editions)
            if not wanted.skips_game(game, edition)
        ]

    def assign(self, item: pytest.Item, job: Job) -> None:
        self._jobs[item] = job

    def play(self, item: pytest.Item) -> tuple[Result, str]:
        """The result, with what the baseline says of it, and what the engine printed."""
        assert self._session
        case, index, edition = job = self._jobs[item]
        result = result_of(citations_of(case)[index], edition, self._session.call(play_game, job))
        self._played[item] = msgspec.json.encode(result)
        return compared(result, self.options.gate.expected), self._session.log

    def take_played(self, item: pytest.Item) -> bytes | None:
        return self._played.pop(item, None)

    def collection(self, items: Iterable[pytest.Item]) -> bytes | None:
        """`items` are those that are left once `-k` and the like have chosen."""
        if not self._session or not self._sources:
            return None
        jobs = (self._jobs[item] for item in items if item in self._jobs)
        collection = Collection(
            started=fingerprint(self.options.engine),
            engine=engine_of(self._session.welcome),
            editions=self._editions,
            sources=list(self._sources.values()),
            selected={(case.games[index].id, edition) for case, index, edition in jobs},
        )
        return msgspec.json.encode(collection, order="deterministic")

    def close(self) -> None:
        if self._session:
            self._session.close()
