"""The end of a pytest run: the same results, files and gate as `mtgconform run` would have."""

import sys
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from .._cases.suite import Suite
from .._errors import CommandError
from .._gate.account import change_lines
from .._gate.scope import Scope
from .._outputs import write_outputs
from .._paths import CASES
from .._reports.terminal import MOST_LINES, fits, rule_lines, summary_lines, verdict_lines
from .._reports.terminal_overview import chapter_lines
from .._reports.terminal_style import Terminal
from .._results import model
from .._results.scores import scored
from .._results.stored import encode_results
from .._run.interrupts import held_signals
from .._run.plan import Plan
from .._run.selection import Wanted
from .._text import inert, printable
from .messages import Collection, fingerprint
from .options import Options

# Flags that keep files from being collected, so that a missing game need not have vanished.
_NARROWING = ("ignore", "ignore_glob", "lf", "stepwise")


def conclude(
    session: pytest.Session, collections: Sequence[bytes], games: Sequence[bytes], clean: bool
) -> tuple[list[str], bool]:
    """Gives the lines of the summary, and whether all is well."""
    try:
        with chdir(session.config.invocation_params.dir), held_signals() as signals:
            lines, holds = _conclude(session, _agreed(collections), games, clean)
    except CommandError as error:
        return [inert(f"error: {printable(str(error))}")], False
    return list(map(inert, lines)), holds and not signals.status


def _conclude(
    session: pytest.Session, collection: Collection, games: Sequence[bytes], clean: bool
) -> tuple[list[str], bool]:
    config = session.config
    options = Options.read(config)
    if collection.started != fingerprint(options.engine):
        raise CommandError(
            f"a worker did not start `{options.engine.label}` as asked; give it the same settings file"
        )
    plan = _plan(config, options, collection)
    # A game that was played twice, as by a plugin that reruns failures, counts by its last verdict.
    decode = msgspec.json.Decoder(model.Result).decode
    played = {(result.case, result.edition): result for result in map(decode, games)}
    if not played:
        return ["No game was played."] if options.asked else [], not options.asked
    stopped = session.exitstatus == pytest.ExitCode.INTERRUPTED or bool(session.shouldfail)
    unplayed = sorted({game for game, _ in collection.selected - played.keys()}) if not stopped else []
    draft = plan.results(collection.engine, played.values(), complete=clean and not stopped and not unplayed)

    narrowed = any(config.getoption(name, None) for name in _NARROWING)
    scope = Scope.of(plan)
    decision = options.gate.settle(draft, replace(scope, picked=narrowed))
    content = ((output, lambda: encode_results(decision.results)) for output in options.outputs)
    notes, problems = write_outputs(content, complete=draft.complete)
    problems += decision.problems
    if unplayed:
        problems.append(f"{unplayed[0]} was selected but not played; leave games out with --mtg-skip or -k")
    terminal, details = _terminal(config), config.getoption("verbose", 0) > 0
    cited = {(result.edition, number) for result in played.values() for number in result.rules}
    picked = played.keys() != set(plan.to_play())
    shown = [rule for rule in draft.rules if not picked or (rule.edition, rule.number) in cited]
    lines = [
        *_statuses(scored(msgspec.structs.replace(draft, rules=tuple(shown))), terminal, details),
        *summary_lines(decision.results, terminal),
        *change_lines(options.gate, decision, terminal, details=details),
        *map(printable, notes),
        *verdict_lines(decision.breaches, terminal),
        *(f"error: {printable(problem)}" for problem in problems),
    ]
    return lines, not decision.breaches and not problems


def _statuses(results: model.Results, terminal: Terminal, details: bool) -> list[str]:
    if details or fits(rule_lines(results, terminal), MOST_LINES):
        return list(rule_lines(results, terminal))
    return [*chapter_lines(results, terminal), "  Add -v for the status of every rule."]


def _plan(config: pytest.Config, options: Options, collection: Collection) -> Plan:
    """What `mtgconform run` would make of the files that were collected."""
    files = [CASES / source.file if source.bundled else Path(source.file) for source in collection.sources]
    paths = _paths(config, files)
    wanted = replace(options.wanted, paths=tuple(map(Path, paths)), standing=options.standing(paths))
    # The folder that pytest was given may be above those that have the suite's catalogues.
    plan = Plan(
        wanted, Suite(files, wanted.cards), near=Wanted(paths=tuple(files) if paths else ()).catalogues
    )
    plan.load()
    played = {source.digest for source in collection.sources}
    for path, digest in plan.sources.values():
        if digest not in played:
            raise CommandError(f"{path} is not as it was played: it changed, or a worker has another copy")
    plan.choose(collection.editions, collection.engine.on_request)
    return plan


def _agreed(collections: Sequence[bytes]) -> Collection:
    found = [msgspec.json.decode(collection, type=Collection) for collection in set(collections)]
    if not found:
        raise CommandError("no worker finished, so there is no summary")
    if len(engines := {one.engine for one in found}) > 1:
        names = sorted(f"{engine.name} {engine.version}" for engine in engines)
        raise CommandError(f"the workers have different engines: {' and '.join(names)}")
    if len({one.started for one in found}) > 1:
        raise CommandError("the workers started different engines; give each the same settings file")
    if len({frozenset(source.digest for source in one.sources) for one in found}) > 1:
        raise CommandError("the workers have different cases; give each the same files and mtgconform")
    return found[0]


def _paths(config: pytest.Config, files: Sequence[Path]) -> list[str]:
    """What `mtgconform run` would be given for these files."""
    own = {file.resolve() for file in files}
    if config.option.mtg_suite:
        own = {file for file in own if not file.is_relative_to(CASES)}
    holders = own | {folder for file in own for folder in file.parents}
    given = dict.fromkeys(argument.partition("::")[0] for argument in config.args)
    paths = [path for path in given if Path(path).resolve() in holders]
    if own and not paths:  # they were reached through links
        paths = [str(file) for file in sorted(own)]
    return [str(CASES), *paths] if paths and config.option.mtg_suite else paths


def _terminal(config: pytest.Config) -> Terminal:
    plain = Terminal.of(sys.stdout)
    if not config.pluginmanager.has_plugin("terminalreporter"):
        return plain
    return replace(plain, colour=config.get_terminal_writer().hasmarkup)
