"""A whole run: load and select the cases, play them, and gather the results."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from importlib.metadata import version
from typing import Self

from .._cases.suite import Suite
from .._engines.pool import Pool
from .._engines.spec import EngineSpec
from .._engines.worker import Traced
from .._errors import CommandError
from .._results import model
from .._results.scores import NO_SCORES, scored
from .census import Census
from .citations import Citation, citations_of
from .games import result_of, story_of
from .jobs import Job, play_job
from .selection import Wanted, stable_hash
from .spool import Spool

_MOST_LOGS = 200


class Run:
    """Call `load`, `play` and `results` in turn. `results` gives what there is after an interruption too.

    Every case is checked before any is played.
    """

    def __init__(self, wanted: Wanted, engine: EngineSpec) -> None:
        self.wanted = wanted
        self.logs: dict[tuple[str, str], str] = {}  # what the engine printed in each game that had an error
        self.planned = 0
        self._spec = engine
        self._suite = Suite(wanted.paths, wanted.cards)
        self._digest = ""
        self._engine = model.Engine(name=engine.label, version="")
        self._editions = wanted.editions
        self._loaded: dict[str, Citation] = {}
        self._results: list[model.Result] = []
        self._complete = False

    def __enter__(self) -> Self:
        self._spool = Spool()
        return self

    def __exit__(self, *_: object) -> None:
        self._spool.close()

    def load(self, progress: Callable[[int, int], None]) -> None:
        """Raises `CommandError` for invalid cases or an empty selection."""
        wanted = self.wanted
        for count, case in enumerate(self._suite, 1):
            for game, citation in zip(case.games, citations_of(case), strict=True):
                self._loaded[game.id] = citation
                if self._editions_of(citation) and wanted.in_shard(game.id):
                    self._spool.add(case, game)
            progress(count, len(self._suite.files))
        self._digest = self._suite.digest
        known = {*self._loaded, *(game.partition("/")[0] for game in self._loaded)} if wanted.ids else set()
        for name in wanted.ids:
            if name not in known:
                nearest = get_close_matches(name, known, n=1, cutoff=0.75)
                hint = f"; did you mean {nearest[0]}?" if nearest else ""
                raise CommandError(f"{name}: no such file, folder or case id{hint}")
        self._check_selection()

    def play(
        self,
        jobs: int,
        progress: Callable[[model.Result], None],
        trace: Callable[[str, str, Traced], None] | None = None,
    ) -> None:
        """Raises `EngineStartError`, and `CommandError` if the engine's editions leave nothing to play."""
        with Pool(self._spec, 1 if trace else jobs) as pool:
            welcome = pool.welcome
            self._engine = model.Engine(name=welcome.name, version=welcome.version, editions=welcome.editions)
            self._editions = self.wanted.editions_for(welcome)
            self._check_selection(() if self.wanted.editions else welcome.on_request)
            self.planned = sum(len(self._editions_of(self._loaded[game])) for game in self._spool)
            # Out of order, so that many crashes in a row mean a broken engine, not one bad card or folder.
            order = sorted(self._spool, key=None if trace else stable_hash)
            listener = (lambda job, traced: trace(job.id, job.edition, traced)) if trace else None
            for job, outcome, log in pool.each(play_job, self._jobs(order), listener):
                result = result_of(self._loaded[job.id], job.edition, outcome)
                self._results.append(result)
                if result.verdict == "error" and log and len(self.logs) < _MOST_LOGS:
                    self.logs[job.id, job.edition] = log
                progress(result)
            self._complete = True

    def results(self, *, every_story: bool) -> model.Results:
        """Telling stories takes time, and the terminal needs only those of the games that did not pass."""
        selected = [game for game in self._loaded.values() if self._editions_of(game)]
        census = Census(self.wanted, self._editions, self._suite.files, self._loaded.values(), selected)
        told = {result.case for result in self._results if every_story or result.verdict in ("fail", "error")}
        cases = map(self._spool.case, told)
        return scored(
            model.Results(
                format=model.FORMAT,
                engine=self._engine,
                suite=model.Suite(version=version("mtgconform"), digest=self._digest),
                selection=self.wanted.selection(self._editions),
                complete=self._complete,
                scores=NO_SCORES,
                results=tuple(self._results),
                rules=census.rules(),
                examples=census.examples(),
                cases=tuple(story_of(case, case.games[0]) for case in cases),
            )
        )

    def _editions_of(self, game: Citation) -> list[str]:
        """The editions in which the run, all its shards together, plays this game."""
        if not self.wanted.takes_game(game.id):
            return []
        return [
            edition
            for edition, numbers in game.rules.items()
            if (not self._editions or edition in self._editions) and self.wanted.takes_rules(numbers)
        ]

    def _check_selection(self, on_request: tuple[str, ...] = ()) -> None:
        if not any(map(self._editions_of, self._loaded.values())):
            rules = f" cites {' or '.join(self.wanted.rules)}" if self.wanted.rules else " is written"
            editions = f" under edition {' or '.join(self._editions)}" if self._editions else ""
            why = f"no case{rules}{editions}" if self._loaded else "there are no cases there"
            written = {edition for game in self._loaded.values() for edition in game.rules}
            if others := written.intersection(on_request):
                why += f"; the engine also plays {max(others)} if you add --edition {max(others)}"
            raise CommandError(f"nothing to run: {why}")

    def _jobs(self, order: list[str]) -> Iterator[Job]:
        for game in order:
            packed = self._spool.packed(game)
            for edition in self._editions_of(self._loaded[game]):
                yield Job(game, edition, packed)
