"""Results of any size, made from those of a small real run."""

from msgspec.structs import replace

from mtgconform._results.model import RuleResult
from mtgconform._results.scores import scored


def many(run, count, name="many"):
    """Game N passes, fails or is unsupported, in turn. It has a rule of its own, from 601.1 on."""
    samples = [next(game for game in run.results if game.case == id) for id in ("passes", "wrong", "lacking")]
    stories = {story.id: story for story in run.cases}
    games, cases, rules = [], [], []
    for n in range(count):
        sample, section = samples[n % 3], 601 + 5 * n // count
        number = f"{section}.{n % (count // 5) + 1}"
        charged = (number,) if sample.verdict == "fail" else None
        game = replace(sample, case=f"game-{n}", rules=(number,), charged=charged, baseline=None, reason="")
        games.append(replace(game, message=game.message and f"{game.message} in game {n}"))
        cases.append(replace(stories[sample.case], id=game.case))
        rules.append(
            RuleResult(edition="2026-04", number=number, status="untested", games=1, section=str(section))
        )
    engine = replace(run.engine, name=name)
    return scored(
        replace(run, engine=engine, results=tuple(games), cases=tuple(cases), rules=tuple(rules), gate=None)
    )
