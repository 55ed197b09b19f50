"""The flags of the gate, which `run` and `merge` share."""

from pathlib import Path
from typing import Any

import click

from .._gate.demands import read_min_score, read_required
from .._gate.gate import Gate
from ._settings import current_settings

GATE_FLAGS = (
    click.option(
        "--baseline",
        type=click.Path(dir_okay=False, path_type=Path),
        help="The known verdicts. The gate then breaks only when something gets worse.",
    ),
    click.option("--update-baseline", is_flag=True, help="Record this run's verdicts in the baseline."),
    click.option("--prune-baseline", is_flag=True, help="While updating, remove the ids that have vanished."),
    click.option(
        "--strict/--no-strict",
        help="With a baseline, let any difference from it break the gate.",
    ),
    click.option("--require", metavar="RULE", multiple=True, help="This rule or section must pass. Repeats."),
    click.option("--min-score", metavar="PERCENT", help="At least this share of the rules must pass: 80%."),
)


def take_gate(arguments: dict[str, Any]) -> Gate:
    """Remove the flags' values from a command's arguments, and give the gate that they describe."""
    least = arguments.pop("min_score")
    engine = arguments.get("engine")
    gate = Gate(
        baseline=arguments.pop("baseline"),
        update=arguments.pop("update_baseline"),
        prune=arguments.pop("prune_baseline"),
        strict=arguments.pop("strict"),
        require=read_required(arguments.pop("require")),
        min_score=None if least is None else read_min_score(least),
        usual_paths=tuple(map(Path, current_settings().values.get("paths", ()))),
        engine_named=engine.named if engine else True,
    )
    gate.check()
    return gate
