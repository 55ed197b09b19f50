"""`mtgconform mutate`."""

import random
from pathlib import Path

import click

from .._engines.flags import engine_flags
from .._engines.spec import EngineSpec
from .._outputs import Output, check_outputs
from .._prove.mutating import survey, survey_lines
from .._prove.selection import select_cases
from .._run.selection import Wanted
from ._reporting import jobs_option, json_option, report
from .cards import cards_option
from .prove import bench_for


@click.command("mutate")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option(
    "--sample", type=click.IntRange(min=1), default=400, metavar="N", help="Draw N faults.  [default: 400]"
)
@click.option("--seed", type=int, metavar="N", help="Draw the same faults as before.  [default: a fresh one]")
@json_option("what became of each fault")
@jobs_option
@engine_flags
@cards_option
def command(
    paths: tuple[str, ...],
    sample: int,
    seed: int | None,
    json_file: Path | None,
    jobs: int | None,
    engine: EngineSpec,
    cards: Path | None,
) -> None:
    """Measure the share of the engine's faults that the cases catch.

    Each fault of a random sample is played in every game that it could change, and those that survive are
    listed. A PATH is a case file, a folder of them, or a case's id. With none, it is the bundled suite.

    Exit status: 0 if it was measured, 2 for bad usage or invalid cases, 3 if the engine would not start.
    """
    outputs = [Output("--json", json_file, "survey")] if json_file else []
    check_outputs(outputs, [cards])
    cases = select_cases(Wanted.read(paths, cards=cards))
    with bench_for(engine, jobs, len(cases)) as bench:
        found = survey(bench, cases, sample, random.randrange(1_000_000) if seed is None else seed)
    report(lambda terminal: survey_lines(found, terminal), found, outputs)
