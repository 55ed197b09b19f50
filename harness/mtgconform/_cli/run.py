"""`mtgconform run`."""

import sys
from pathlib import Path

import click

from .._engines.spec import EngineSpec
from .._gate.scope import Scope
from .._reports.terminal_style import show
from .._run.interrupts import held_signals
from .._run.plan import Plan
from .._run.run import Run
from .._run.selection import Wanted
from .._run.watch import Tracer, watch
from .._text import one_line
from ._ending import Ending, ending_flags
from ._settings import current_settings, settings_arguments, settings_flag, settled_engine_flags
from .cards import cards_option


@click.command("run")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@settled_engine_flags
@click.option(
    "--edition", metavar="YYYY-MM", multiple=True, help="Only this edition. Repeats.  [default: the engine's]"
)
@click.option("--rule", metavar="RULE", multiple=True, help="Only this rule or section: 800.4, 801. Repeats.")
@click.option(
    "--profile", metavar="NAME", multiple=True, help="Only core, commander or multiplayer games. Repeats."
)
@click.option("--skip", metavar="ID|RULE", multiple=True, help="Leave these games out. Repeats.")
@click.option("--list", "only_list", is_flag=True, help="Print the ids of the games, and start no engine.")
@click.option("--shard", metavar="I/N", help="Only part I of N, counted from 1. `merge` joins the parts.")
@click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), default=1, metavar="N", help="Play N games at a time."
)
@click.option("--trace", is_flag=True, help="Show every request and reply. Best with one case.")
@cards_option
@ending_flags
@settings_flag
def command(
    paths: tuple[str, ...],
    engine: EngineSpec,
    edition: tuple[str, ...],
    rule: tuple[str, ...],
    profile: tuple[str, ...],
    skip: tuple[str, ...],
    only_list: bool,
    shard: str | None,
    jobs: int,
    trace: bool,
    cards: Path | None,
    ending: Ending,
) -> None:
    """Play cases on an engine and report on each rule.

    A PATH is a case file, a folder of them, or a case's id. With none, the bundled suite is played.

    \b
    Exit status:
      0  the gate holds
      1  it does not
      2  bad usage, invalid cases or an empty selection
      3  the engine would not start
    """
    plan = Plan(
        Wanted.read(paths, edition, rule, shard, cards, profile, skip, current_settings().standing(paths))
    )
    if only_list:
        plan.load()
        show(map(one_line, sorted({id for id, _ in plan.to_play()})), sys.stdout)
        return
    run = Run(plan, engine, ending.gate.admit)
    with held_signals() as signals:
        watch(run, jobs, Tracer(ending.stream) if trace else None, signals)
        results = run.results(every_story=ending.writes_files)
        arguments = [*engine.arguments(), *(["--cards", str(cards)] if cards else []), *settings_arguments()]
        status = ending.conclude(results, Scope.of(plan), arguments=arguments, logs=run.logs)
    sys.exit(signals.status or status)
