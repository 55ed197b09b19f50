"""`mtgconform prove`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from .._engines.flags import engine_flags
from .._engines.pool import Pool
from .._engines.spec import EngineSpec
from .._errors import CommandError
from .._outputs import Output, check_outputs
from .._paths import CASES
from .._prove.model import read_proof
from .._prove.proving import Prover
from .._prove.report import report_lines
from .._prove.selection import read_ids, select_cases
from .._prove.trials import Bench
from .._reports.terminal_style import Progress
from .._run.selection import Wanted
from ._reporting import jobs_option, json_option, report
from .cards import cards_option

_CASES_A_WORKER = 50  # fewer don't pay for starting another


@contextmanager
def bench_for(engine: EngineSpec, jobs: int | None, cases: int) -> Iterator[Bench]:
    if "fault" in engine.options:
        raise CommandError(
            "this command switches the faults on itself; to play with one, use `run` or `explain`"
        )
    progress = Progress(sys.stderr)
    with Pool(engine, jobs or min(os.cpu_count() or 1, 4, 1 + cases // _CASES_A_WORKER)) as pool:
        yield Bench(pool, engine.options, progress.count)
    progress.say("")


@click.command("prove")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option(
    "--since",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Take over what this earlier proof says of the proven cases that have not changed.",
)
@click.option(
    "--allow-unproven",
    "allowed_file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The ids of cases that are known to be unproven, one a line. They must still pass.",
)
@json_option("the proof")
@jobs_option
@engine_flags
@cards_option
def command(
    paths: tuple[str, ...],
    since: Path | None,
    allowed_file: Path | None,
    json_file: Path | None,
    jobs: int | None,
    engine: EngineSpec,
    cards: Path | None,
) -> None:
    """Show that each case fails when a rule that it cites is broken.

    A PATH is a case file, a folder of them, or a case's id. With none, the bundled suite is proven.

    Exit status: 0 if all is proven, 1 if not, 2 for bad usage or invalid cases, 3 if the engine would
    not start.
    """
    outputs = [Output("--json", json_file, "proof")] if json_file else []
    check_outputs(outputs, [cards, allowed_file])
    earlier = read_proof(since) if since else None
    allowed = read_ids(allowed_file) if allowed_file else set()
    wanted = Wanted.read(paths, cards=cards)
    cases = select_cases(wanted)
    whole_suite = not paths or (not wanted.ids and any(path.resolve() == CASES for path in wanted.paths))
    with bench_for(engine, jobs, len(cases)) as bench:
        proof = Prover(bench).prove(cases, whole_suite=whole_suite, earlier=earlier)
    files = {case.id: case.path for case in cases}
    report(lambda terminal: report_lines(proof, terminal, files, allowed), proof, outputs)
    sys.exit(0 if proof.holds(allowed) else 1)
