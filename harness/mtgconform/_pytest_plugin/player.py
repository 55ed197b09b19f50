"""The engine and the cases of one pytest process."""

import os
from functools import cached_property
from pathlib import Path

import msgspec
import pytest

from .._cases.build import build_case
from .._cases.model import Case
from .._cases.sources import Sources
from .._engines.session import Session
from .._errors import CommandError
from .._files import check_output
from .._gate.gate import compared
from .._input import read_yaml
from .._paths import CASES
from .._results.model import Engine, Result
from .._run.citations import citations_of
from .._run.games import result_of
from .._run.jobs import play_game
from .._run.selection import Wanted
from .._text import printable
from ..protocol import Welcome
from .messages import Collection, Source
from .options import Options


class Player:
    """The engine starts with the first case collected, since its editions decide which items there are."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._session: Session | None = None
        self._tried = False
        self._folders: dict[Path, Sources] = {}
        self._files: dict[str, Path] = {}  # by the case's id
        self._sources: list[Source] = []
        self._editions: tuple[str, ...] = ()
        self._played: dict[pytest.Item, bytes] = {}

    @cached_property
    def options(self) -> Options:
        return Options.read(self._config)

    def check_usage(self) -> None:
        try:
            if self.options.gate.update and not self.options.gate.baseline:
                raise CommandError("--mtg-update-baseline needs --mtg-baseline FILE")
            self.options.gate.check(self.options.json)
            if self.options.json:
                check_output("--mtg-json", self.options.json)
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
            self._editions = _editions_to_play(self.options.editions, session.welcome)
        return bool(self._editions)

    def load(self, path: Path) -> tuple[Case, list[str]] | None:
        """A case and the editions to play it in; None if it has been collected by another way."""
        real = path.resolve()
        if real.parent not in self._folders:
            self._folders[real.parent] = Sources(path, self.options.cards)
        case = build_case(read_yaml(Path(os.path.relpath(path)), "case"), self._folders[real.parent])
        if other := self._files.get(case.id):
            if other == real:
                return None
            raise CommandError(
                f"{case.path}: duplicate id `{case.id}`, which {other} has too; give each case its own"
            )
        self._files[case.id] = real
        bundled = real.is_relative_to(CASES)
        file = real.relative_to(CASES) if bundled else os.path.relpath(path, self.options.here)
        self._sources.append(Source(str(file), bundled, case.digest))
        wanted = Wanted(rules=self.options.rules)
        cited = [edition for edition, numbers in case.rules.items() if wanted.takes_rules(numbers)]
        return case, [edition for edition in cited if edition in self._editions]

    def play(self, item: pytest.Item, case: Case, index: int, edition: str) -> tuple[Result, str]:
        """The result, with what the baseline says of it, and what the engine printed."""
        assert self._session
        outcome = self._session.call(play_game, (case, index, edition))
        result = result_of(citations_of(case)[index], edition, outcome)
        self._played[item] = msgspec.json.encode(result)
        return compared(result, self.options.gate.expected), self._session.log

    def take_played(self, item: pytest.Item) -> bytes | None:
        return self._played.pop(item, None)

    def collection(self) -> bytes | None:
        if not self._session or not self._sources:
            return None
        welcome = self._session.welcome
        engine = Engine(name=welcome.name, version=welcome.version, editions=welcome.editions)
        named = self.options.engine.arguments()
        return msgspec.json.encode(Collection(named, engine, self._editions, self._sources))

    def close(self) -> None:
        if self._session:
            self._session.close()


def _editions_to_play(chosen: tuple[str, ...], welcome: Welcome) -> tuple[str, ...]:
    """Whether each has a catalogue is known only once all the cases, and the folders beside them, are."""
    if lacking := set(chosen).difference(welcome.editions, welcome.on_request):
        raise CommandError(
            f"{welcome.name} does not implement edition {min(lacking)}; "
            f"it asks to be judged by {', '.join(welcome.editions)}"
        )
    return tuple(sorted(set(chosen or welcome.editions)))
