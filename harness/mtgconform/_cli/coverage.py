"""`mtgconform coverage`."""

import json
import sys
from pathlib import Path

import click

from .._cases.suite import Suite
from .._coverage.coverage import coverage_data, coverage_lines, measure
from .._outputs import STDOUT, Output, check_outputs
from .._prove.model import read_proof
from .._reports.terminal_style import show
from .._rules import Catalogues
from .._text import printable
from .cards import cards_option


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--edition", "editions", metavar="YYYY-MM", multiple=True, help="Only this edition. Repeats.")
@click.option(
    "--strict", is_flag=True, help="Exit 1 if a rule or example has no case, and is not listed as untested."
)
@click.option("-v", "--verbose", is_flag=True, help="Also list what has cases, and what can't have any.")
@click.option(
    "--json",
    "json_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write each rule and example with the ids of its cases.",
)
@click.option(
    "--proof",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also count the rules that pass and are proven, by this file of `prove --json`.",
)
@cards_option
def command(
    paths: tuple[Path, ...],
    editions: tuple[str, ...],
    strict: bool,
    verbose: bool,
    json_path: Path | None,
    proof: Path | None,
    cards: Path | None,
) -> None:
    """Show which documented rules and examples have cases.

    With no PATH it reads the bundled suite. No engine is run.
    """
    outputs = [Output("--json", json_path, "coverage")] if json_path else []
    check_outputs(outputs, [cards])
    suite = Suite(paths, cards=cards)
    catalogues = Catalogues.for_paths([*paths, *suite.files] if paths else ())
    wanted = {catalogues[edition].edition for edition in editions or catalogues.editions}
    every = measure(suite, catalogues, read_proof(proof) if proof else None)
    measured = [each for each in every if each.catalogue.edition in wanted]
    stream = sys.stderr if json_path == STDOUT else sys.stdout
    show(map(printable, coverage_lines(measured, verbose=verbose)), stream)
    for output in outputs:
        output.write(json.dumps(coverage_data(measured), indent=2) + "\n")
    if strict and any(each.gaps for each in measured):
        raise SystemExit(1)
