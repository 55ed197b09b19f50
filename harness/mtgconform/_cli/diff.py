"""`mtgconform diff`."""

import sys
from pathlib import Path

import click

from .._gate.difference import Difference
from .._gate.earlier import as_baseline
from .._gate.gate import Gate
from .._gate.scope import Scope
from .._reports.terminal import verdict_lines
from .._reports.terminal_style import Terminal, show
from .._results.stored import read_results


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=click.Path(path_type=Path))
@click.argument("new", metavar="NEW.json", type=click.Path(path_type=Path))
@click.option("--check", is_flag=True, help="Apply the gate to NEW, with OLD as its baseline.")
def command(old: Path, new: Path, check: bool) -> None:
    """Show what changed between the results of two runs, rule by rule."""
    before, after = read_results(old), read_results(new)
    terminal = Terminal.of(sys.stdout)
    show(Difference(before, after).lines(terminal), sys.stdout)
    if check:
        breaches = Gate(baseline=old).decide(after, Scope(), as_baseline(before, after)).breaches
        show(verdict_lines(breaches, terminal), sys.stdout)
        sys.exit(1 if breaches else 0)
