"""`mtgconform explain`."""

import sys
from pathlib import Path

import click

from .._engines.flags import engine_flags
from .._engines.session import Lost, Session
from .._engines.spec import EngineSpec
from .._errors import CommandError
from .._play.commentary import Commentary, commentate
from .._play.outcome import Outcome
from .._prove.selection import select_cases
from .._reports.narration import Narration
from .._reports.terminal_style import Terminal, show
from .._run.selection import Wanted
from .cards import cards_option


@click.command("explain")
@click.argument("name", metavar="CASE")
@engine_flags
@click.option("--edition", metavar="YYYY-MM", help="Play it in this edition.  [default: its newest]")
@cards_option
def command(name: str, engine: EngineSpec, edition: str | None, cards: Path | None) -> None:
    """Play one case and tell the game step by step.

    CASE is a file, or a bundled case's id or `id/branch`. Exit status: 0 if it passes, 1 if it does not,
    2 for bad usage or an invalid case, 3 if the engine would not start.
    """
    wanted = Wanted.read([name], [edition] if edition else [], cards=cards)
    case, *others = select_cases(wanted)
    if others:
        raise CommandError(f"{name} has {len(others) + 1} cases; name one, such as {case.path}")
    terminal, passed = Terminal.of(sys.stdout), True
    with Session(engine) as session:
        editions = wanted.editions_for(session.welcome)
        further = () if wanted.editions else session.welcome.on_request
        if not (shared := case.rules.keys() & editions or case.rules.keys() & further):
            raise CommandError(f"{case.id} is for {', '.join(case.rules)}, and not for {', '.join(editions)}")
        edition = max(shared)
        for game in case.games:
            if wanted.takes_game(game.id):
                told = session.call(commentate, (case, game, edition))
                if isinstance(told, Lost):
                    told = Commentary(Outcome("error", told.reason), [], None)
                show(Narration(terminal, case, game, wanted.catalogues[edition]).lines(told), sys.stdout)
                passed &= told.outcome.verdict == "pass"
    sys.exit(0 if passed else 1)
