"""`mtgconform doctor`."""

import sys
from contextlib import closing

import click

from .._doctor.checks import all_checks, leading_to
from .._doctor.examination import Examination
from .._doctor.report import conclusion, details, is_ready, next_to_do, row
from .._engines.spec import EngineSpec
from .._errors import EngineStartError
from .._reports.terminal_style import Progress, Terminal, show
from .._text import one_line
from ._settings import engine_settings_flag, settings_arguments, settled_engine_flags


@click.command("doctor")
@click.argument("name", metavar="[CHECK]", required=False)
@settled_engine_flags
@engine_settings_flag
def command(name: str | None, engine: EngineSpec) -> None:
    """Walk an adapter through the protocol, and say what to implement next.

    With CHECK, try only that one and those that it needs, and show its messages even if it passes.

    Exit status: 0 if the basics (or CHECK) pass and nothing goes wrong, 1 if not, 2 for bad usage, 3 if the
    engine would not start.
    """
    checks = all_checks() if name is None else leading_to(name)
    terminal, progress = Terminal.of(sys.stdout), Progress(sys.stderr)
    examination, findings = Examination(engine, checks), []
    show(terminal.heading(one_line(engine.label)), sys.stdout)
    progress.say("Waiting for the reply to `hello`: one line of JSON, flushed.")
    with closing(examination.findings()) as found:
        for finding in found:
            progress.say("")
            findings.append(finding)
            if examination.welcome or finding.verdict != "untested":
                show([row(terminal, finding)], sys.stdout)
    to_do = next_to_do(findings)
    if shown := to_do or (findings[-1] if name else None):
        show(details(terminal, shown), sys.stdout)
    if name is None:
        show(conclusion(terminal, findings, [*engine.arguments(), *settings_arguments()]), sys.stdout)
    if examination.welcome is None:
        sys.exit(EngineStartError.status)
    sys.exit(0 if to_do is None or (name is None and is_ready(findings)) else 1)
