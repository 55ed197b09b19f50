"""`mtgconform prove`."""

import os
import sys
from pathlib import Path

import click
import msgspec

from .._engines.flags import engine_flags
from .._engines.pool import Pool
from .._engines.spec import EngineSpec
from .._errors import CommandError
from .._outputs import STDOUT, Output, check_outputs
from .._paths import CASES
from .._prove.proving import Prover
from .._prove.report import report_lines
from .._prove.selection import select_cases
from .._reports.terminal_style import Progress, Terminal, show
from .._run.selection import Wanted
from .cards import cards_option

_CASES_A_WORKER = 20  # fewer don't pay for starting another


@click.command("prove")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option(
    "--json",
    "json_file",
    type=click.Path(allow_dash=True, path_type=Path),
    metavar="FILE",
    help="Write the proof. With -, it goes to stdout and the report to stderr.",
)
@click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), metavar="N", help="Use N workers.  [default: up to 4]"
)
@engine_flags
@cards_option
def command(
    paths: tuple[str, ...], json_file: Path | None, jobs: int | None, engine: EngineSpec, cards: Path | None
) -> None:
    """Show that each case fails when a rule that it cites is broken.

    A PATH is a case file, a folder of them, or a case's id. With none, the bundled suite is proven, and
    the seeded faults are checked too: each must be caught and narrow, and each testable documented rule
    must have one.

    Exit status: 0 if all is proven, 1 if not, 2 for bad usage or invalid cases, 3 if the engine would
    not start.
    """
    if "fault" in engine.options:
        raise CommandError("`prove` switches the faults on itself; to play with one, use `run` or `explain`")
    outputs = [Output("--json", json_file, "proof")] if json_file else []
    check_outputs(outputs, [cards])
    wanted = Wanted.read(paths, cards=cards)
    cases = select_cases(wanted)
    whole_suite = not paths or (not wanted.ids and any(path.resolve() == CASES for path in wanted.paths))
    jobs = jobs or min(os.cpu_count() or 1, 4, 1 + len(cases) // _CASES_A_WORKER)
    progress = Progress(sys.stderr)
    with Pool(engine, jobs) as pool:
        proof = Prover(pool, engine.options, progress.count).prove(cases, whole_suite=whole_suite)
    progress.say("")
    stream = sys.stderr if json_file == STDOUT else sys.stdout
    show(report_lines(proof, Terminal.of(stream), {case.id: case.path for case in cases}), stream)
    encoded = msgspec.json.format(msgspec.json.encode(proof)) + b"\n"
    for output in outputs:
        output.write(encoded)
    sys.exit(0 if proof.holds else 1)
