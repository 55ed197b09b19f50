"""Measure each speed target, print a Markdown table, and exit 1 if any is missed.

Every target is a ratio between two things measured in this one run.
"""

import compileall
import operator
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

from mtgconform._cases.suite import Suite
from mtgconform._results.stored import read_results

from .corpus import write_corpus
from .measure import Cost, measure
from .reports import write_enlarged

_MTGCONFORM = (sys.executable, "-m", "mtgconform")
_PLAIN = (sys.executable, "-m", "pytest", "-q", "-p", "benchmarks.plain", "-p", "no:cacheprovider")
_TODAY = "2026-04"
_LOAD = """
import gzip, json, sys
json.load((gzip.open if sys.argv[1].endswith(".gz") else open)(sys.argv[1], "rb"))
"""
_ONE_CASE = """\
format: 1
id: one
title: A card that is only in the card file can be stolen
rules: {2026-04: ["613.1b"]}
players:
  - {name: Alex, hand: [Mind Control], battlefield: [5 Island]}
  - {name: Bianca, battlefield: [Welkin Hawk]}
steps:
  - {cast: Mind Control, by: Alex, targets: [Welkin Hawk]}
  - resolve: all
  - expect: {cards: {Welkin Hawk: {controller: Alex}}}
"""
_HOLDS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


class Figure(NamedTuple):
    name: str
    detail: str
    value: float
    target: tuple[str, float]
    unit: str = "times"


@dataclass(frozen=True)
class Bench:
    folder: Path
    scale: float
    cpu: bool
    rounds: int
    cards: Path | None

    def corpus(self, cases: int, edition: str | None = None) -> tuple[Path, int]:
        count = max(1, round(cases * self.scale))
        return write_corpus(self.folder / f"{cases}-{edition}", count, edition), count

    def seconds(self, cost: Cost) -> float:
        return cost.cpu if self.cpu else cost.wall


def plain(bench: Bench) -> Iterator[Figure]:
    folder, count = bench.corpus(5000)
    targets = {"validate": 10, "run": 1.5}
    commands = [_PLAIN, *((*_MTGCONFORM, command) for command in targets)]
    # In turn, so that a slow spell of the machine falls on all of them.
    rounds = [
        [bench.seconds(measure([*command, "."], folder)) for command in commands] for _ in range(bench.rounds)
    ]
    yardstick, *times = map(median, zip(*rounds, strict=True))
    for (command, target), ours in zip(targets.items(), times, strict=True):
        detail = f"{1000 * ours / count:.2f} ms a case against {1000 * yardstick / count:.2f} ms"
        name = f"`{command}` against the plain way, {count:,} cases"
        yield Figure(name, detail, yardstick / ours, ("at least", target))


def engines(bench: Bench) -> Iterator[Figure]:
    folder, count = bench.corpus(sum(_TODAY in case.rules for case in Suite()), _TODAY)
    command = [*_MTGCONFORM, "run", ".", "--edition", _TODAY, "--engine"]
    ours, theirs = (
        bench.seconds(measure([*command, one], folder, statuses=(0, 1))) for one in ("reference", "phase")
    )
    name = f"A whole cold `run` against the same on phase, {count:,} cases"
    yield Figure(name, f"{ours:.1f} s against {theirs:.1f} s", theirs / ours, ("at least", 10))


def card_file(bench: Bench) -> Iterator[Figure]:
    if bench.cards is None:
        click.echo("| One case with a full card file | Left out: give `--cards FILE` | | |")
        return
    (bench.folder / "one.yaml").write_text(_ONE_CASE, "utf-8")
    commands = [
        (sys.executable, "-c", _LOAD, bench.cards),
        (*_MTGCONFORM, "run", "one.yaml", "--cards", bench.cards),
    ]
    rounds = [
        [bench.seconds(measure(command, bench.folder)) for command in commands] for _ in range(bench.rounds)
    ]
    yardstick, ours = map(median, zip(*rounds, strict=True))
    name = "One case with the full card file, against `json.load` of that file"
    yield Figure(name, f"{ours:.2f} s against {yardstick:.2f} s", ours / yardstick, ("under", 3))


def growth(bench: Bench) -> Iterator[Figure]:
    (small, few), (large, many) = bench.corpus(2000), bench.corpus(20000)
    command = [*_MTGCONFORM, "run", ".", "--json", "results.json"]
    before, after = measure(command, small), measure(command, large)
    detail = f"{bench.seconds(before):.1f} s to {bench.seconds(after):.1f} s"
    ratio = bench.seconds(after) / bench.seconds(before)
    yield Figure(f"Time of `run --json`, {few:,} to {many:,} cases", detail, ratio, ("at most", 11))
    detail = f"{before.megabytes:.0f} MB at {few:,}"
    yield Figure(f"Peak memory at {many:,}, all processes", detail, after.megabytes, ("under", 300), "MB")


def jobs(bench: Bench) -> Iterator[Figure]:
    if len(os.sched_getaffinity(0)) < 2:
        raise SystemExit("`jobs` needs two cores")
    folder, count = bench.corpus(1000, _TODAY)
    command = [*_MTGCONFORM, "run", ".", "--engine", "phase", "--jobs"]
    one, two = (measure([*command, number], folder, cores=2, statuses=(0, 1)).wall for number in "12")
    name = f"`--jobs 2` with phase on two cores, {count:,} cases"
    yield Figure(name, f"{two:.1f} s against {one:.1f} s", one / two, ("at least", 1.6))


def reports(bench: Bench) -> Iterator[Figure]:
    measure([*_MTGCONFORM, "run", "--edition", _TODAY, "--json", "run.json"], bench.folder)
    run = read_results(bench.folder / "run.json")
    few, many = (max(1, round(games * bench.scale)) for games in (5000, 20000))
    files = [write_enlarged(run, games, bench.folder / f"of-{games}.json") for games in (few, many)]
    for flags in (["--html", "r.html"], ["--markdown", "r.md"], ["--junit", "r.xml"], ["--details"]):
        before, after = (
            bench.seconds(measure([*_MTGCONFORM, "report", file.name, *flags], bench.folder))
            for file in files
        )
        name = f"Time of `report {flags[0]}`, {few:,} to {many:,} games"
        yield Figure(name, f"{before:.1f} s to {after:.1f} s", after / before, ("at most", 6))
    engines = [write_enlarged(run, few, bench.folder / f"{name}.json").name for name in "abcd"]
    measure([*_MTGCONFORM, "report", *engines, "--html", "r.html"], bench.folder)
    size = (bench.folder / "r.html").stat().st_size / 1e6
    yield Figure("Size of the HTML report", f"four engines, {few:,} games", size, ("under", 5), "MB")


_PARTS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    part.__name__: part for part in (plain, engines, card_file, growth, jobs, reports)
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option("--scale", type=click.FloatRange(min=0.001), default=1.0, help="Multiply the numbers of cases.")
@click.option(
    "--cpu", is_flag=True, help="Count CPU time, for a busy machine. `jobs` still needs a quiet one."
)
@click.option(
    "--rounds", type=click.IntRange(min=1), default=3, help="Time `plain` so many times, and take the median."
)
@click.option(
    "--cards", type=click.Path(exists=True, resolve_path=True, path_type=Path), help="A full card file."
)
def main(parts: tuple[str, ...], scale: float, cpu: bool, rounds: int, cards: Path | None) -> None:
    clock = "CPU" if cpu else "wall-clock"
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {clock} time\n")
    click.echo("| What | Measured | Figure | Target |\n|---|---|---|---|")
    missed = False
    for source in ("harness", "reference_engine"):  # as pip does, and has done for pytest and PyYAML
        compileall.compile_dir(Path(__file__).parents[1] / source, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), scale, cpu, rounds, cards)
        for part in parts or _PARTS:
            for name, detail, value, (bound, limit), unit in _PARTS[part](bench):
                holds = _HOLDS[bound](value, limit)
                missed |= not holds
                target = f"{bound} {limit:g}{'' if holds else ' (missed)'}"
                click.echo(f"| {name} | {detail} | {value:.2f} {unit} | {target} |")
    sys.exit(missed)


if __name__ == "__main__":
    main()
