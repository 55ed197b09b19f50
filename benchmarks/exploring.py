"""Measure our own share of `explore`'s time, and how its memory grows. Exit 1 if a target is missed."""

import json
import sys
import tempfile
from pathlib import Path

import click

from .measure import Cost, measure

_MOST_SHARE = 0.25
_MOST_GROWTH = 1.25


def explore(cards: Path, count: int, engine: str, folder: Path) -> Cost:
    flags = ["--cards", str(cards), "--sample", str(count), "--engine", engine, "--json", "found.json"]
    return measure([sys.executable, "-m", "mtgconform", "explore", *flags], folder, cores=2, statuses=(0, 1))


def share(cards: Path, count: int, folder: Path) -> bool:
    """By processor time. All that is not spent inside phase's adapter is ours, start-up included."""
    whole = explore(cards, count, "benchmarks.slipped:TimedPhase", folder).cpu
    ours = whole - float((folder / "phase-seconds").read_text())
    click.echo(
        f"| Our own share of the time on phase, {count:,} cards | {ours:.0f} s of {whole:.0f} s "
        f"| {ours / whole:.2f} | under {_MOST_SHARE} |"
    )
    return ours / whole < _MOST_SHARE


def memory(cards: Path, count: int, folder: Path) -> bool:
    """On the reference engine, which must also never differ from itself."""
    few, many = (explore(cards, number, "reference", folder).megabytes for number in (count, 10 * count))
    found = json.loads((folder / "found.json").read_bytes())
    totals = found["totals"]
    no_game = sum(card.get("message", "").startswith("no game") for card in found["cards"])
    read = len(found["cards"]) - totals["unsupported"] + no_game
    click.echo(
        f"| Peak memory of all processes, {count:,} to {10 * count:,} cards | {few:.0f} MB to {many:.0f} MB "
        f"| {many / few:.2f} times | under {_MOST_GROWTH} |\n"
        f"| The reference engine against itself | {totals} | {totals['differs'] + totals['error']} | 0 |\n"
        f"| Cards that are read, and have no game for some ability | | {no_game} of {read} | 0 |"
    )
    return many / few < _MOST_GROWTH and not totals["differs"] + totals["error"]


_PARTS = {"share": share, "memory": memory}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option(
    "--cards", type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path), required=True
)
@click.option(
    "--sample", type=click.IntRange(min=1), default=300, help="How many cards; ten times as many for memory."
)
def main(parts: tuple[str, ...], cards: Path, sample: int) -> None:
    click.echo("| What | Measured | Figure | Target |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        met = [_PARTS[part](cards, sample, Path(folder)) for part in parts or _PARTS]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
