"""Results of any size for timing the reports, made from one real run."""

from pathlib import Path

from msgspec.structs import replace

from mtgconform._results.model import Result, Results
from mtgconform._results.scores import scored
from mtgconform._results.stored import encode_results


def write_enlarged(run: Results, games: int, path: Path) -> Path:
    """The run's games over and over, each with an id of its own. One in six fails, for its own reason."""
    stories = {story.id: story for story in run.cases}
    played = [run.results[n % len(run.results)] for n in range(games)]

    def copy(n: int, game: Result) -> Result:
        game = replace(game, case=f"v{n}-{game.case}")
        failure = replace(game, verdict="fail", baseline="fail", message="wrong", reason=f"fault {n}")
        return game if n % 6 else failure

    enlarged = replace(
        run,
        engine=replace(run.engine, name=path.stem),
        results=tuple(copy(n, game) for n, game in enumerate(played)),
        cases=tuple(replace(stories[game.case], id=f"v{n}-{game.case}") for n, game in enumerate(played)),
    )
    path.write_bytes(encode_results(scored(enlarged)))
    return path
