"""Playing the games of a plan on an engine."""

from collections.abc import Callable

from .._engines.pool import Pool
from .._engines.spec import EngineSpec
from .._engines.worker import Traced
from .._results import model
from .games import engine_of, result_of
from .jobs import play_job
from .plan import Plan
from .selection import stable_hash

_MOST_LOGS = 200


class Run:
    """`results` gives what there is after an interruption too."""

    def __init__(self, plan: Plan, engine: EngineSpec, admit: Callable[[model.Engine], None]) -> None:
        """`admit` may refuse the engine once it has named itself."""
        self.plan = plan
        self.logs: dict[tuple[str, str], str] = {}  # what the engine printed in each game that had an error
        self.planned = 0
        self._spec = engine
        self._admit = admit
        self._engine = model.Engine(name=engine.label, version="")
        self._results: list[model.Result] = []
        self._complete = False

    def play(
        self,
        jobs: int,
        progress: Callable[[model.Result], None],
        trace: Callable[[str, str, Traced], None] | None = None,
    ) -> None:
        """Raises `EngineStartError`, and `CommandError` if the engine's editions leave nothing to play."""
        plan = self.plan
        with Pool(self._spec, 1 if trace else jobs) as pool:
            self._engine = engine_of(pool.welcome)
            self._admit(self._engine)
            plan.choose(plan.wanted.editions_for(pool.welcome), pool.welcome.on_request)
            games = plan.to_play()
            self.planned = len(games)
            if not trace:  # so that many crashes in a row mean a broken engine, not one bad card or folder
                games.sort(key=lambda game: stable_hash(game[0]))
            work = ((id, edition, plan.packed[id]) for id, edition in games)
            listener = (lambda job, traced: trace(job[0], job[1], traced)) if trace else None
            for (id, edition, _), outcome, log in pool.each(play_job, work, listener):
                result = result_of(plan.games[id], edition, outcome)
                self._results.append(result)
                if result.verdict == "error" and log and len(self.logs) < _MOST_LOGS:
                    self.logs[result.case, edition] = log
                progress(result)
            self._complete = True

    def results(self, *, every_story: bool) -> model.Results:
        return self.plan.results(
            self._engine, self._results, complete=self._complete, every_story=every_story
        )
