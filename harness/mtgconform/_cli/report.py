"""`mtgconform report`."""

import sys
from pathlib import Path
from typing import Any

import click

from .._reports.failures import is_known
from .._reports.matrix import Matrix
from .._reports.side_by_side import side_by_side_lines
from .._reports.terminal import report_lines, verdict_lines
from .._reports.terminal_style import Terminal, show
from .._results.stored import read_results
from .._run.interrupts import held_signals
from ._outputs import OUTPUT_FLAGS, Outputs, complain
from ._settings import engine_settings_flag, naming_engine


@click.command("report")
@click.argument("files", metavar="RESULTS.json...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--all-rules", is_flag=True, help="Side by side, list the rules that every engine passes too.")
@click.option("--quiet", "-q", is_flag=True, help="Leave out the report in the terminal.")
@engine_settings_flag
def command(files: tuple[Path, ...], all_rules: bool, quiet: bool, **flags: Any) -> None:
    """Make reports from the results of `run --json`.

    Several files set their engines side by side. No game is played and no gate is applied, so the exit
    status is 0 whatever the verdicts are.
    """
    outputs = Outputs.take(flags)
    outputs.check(files, engines=len(files))
    runs = [read_results(file) for file in files]
    arguments = [naming_engine(run.engine.name) for run in runs]
    with held_signals() as signals:
        problems = outputs.write(runs, arguments).problems
    terminal, run = Terminal.of(sys.stdout), runs[0]
    if not quiet and len(runs) > 1:
        show(
            side_by_side_lines(Matrix(runs), terminal, every_rule=all_rules, details=outputs.details),
            sys.stdout,
        )
    elif not quiet:
        known = {(game.case, game.edition) for game in run.results if is_known(game)}
        lines = report_lines(run, terminal, arguments=arguments[0], known=known, details=outputs.details)
        show(lines, sys.stdout)
        show(verdict_lines(run.gate.breaches, terminal) if run.gate else (), sys.stdout)
    outputs.annotate(run, sys.stdout)
    complain(problems)
    sys.exit(signals.status or (2 if problems else 0))


for flag in OUTPUT_FLAGS:
    flag(command)
