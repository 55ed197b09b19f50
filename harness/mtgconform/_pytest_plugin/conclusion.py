"""The end of a pytest run: the same results, files and gate as `mtgconform run` would have."""

import sys
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import msgspec
import pytest

from .._cases.model import Case
from .._cases.suite import Suite
from .._errors import CommandError
from .._gate.account import change_lines
from .._gate.scope import Scope
from .._paths import CASES
from .._reports.terminal import rule_lines, summary_lines, verdict_lines
from .._reports.terminal_style import Terminal
from .._results import model
from .._results.scores import NO_SCORES, scored
from .._results.stored import write_results
from .._run.census import Census
from .._run.citations import citations_of
from .._run.games import story_of
from .._run.selection import Wanted
from .._text import printable
from .messages import Collection
from .options import Options

# Flags that keep files from being collected, so that a missing game need not have vanished.
_NARROWING = ("ignore", "ignore_glob", "lf", "stepwise")


def conclude(
    session: pytest.Session, collections: Sequence[bytes], games: Sequence[bytes], clean: bool
) -> list[str]:
    """Gives the lines of the summary, and fails the session if the gate does not hold."""
    try:
        with chdir(session.config.invocation_params.dir):
            lines, holds = _conclude(session, _agreed(collections), games, clean)
    except CommandError as error:
        lines, holds = [f"error: {printable(str(error))}"], False
    if not holds and session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
    return lines


def _conclude(
    session: pytest.Session, collection: Collection, games: Sequence[bytes], clean: bool
) -> tuple[list[str], bool]:
    config = session.config
    options = Options.read(config)
    if collection.named != options.engine.arguments():
        raise CommandError(
            f"a worker did not start `{options.engine.label}` as asked; give it the same settings file"
        )
    files = [CASES / source.file if source.bundled else Path(source.file) for source in collection.sources]
    suite = Suite(files, options.cards)
    cases = list(suite)
    _check_same(cases, collection)
    wanted = Wanted.read(_paths(config, files), (), options.rules, cards=options.cards)
    planned = {
        (game.id, edition)
        for case in cases
        for edition in collection.editions
        if edition in case.rules and wanted.takes_rules(case.rules[edition])
        for game in case.games
    }
    if not planned:
        raise CommandError(f"nothing to run: no case fits edition {' or '.join(collection.editions)}")
    # A game that was played twice, as by a plugin that reruns failures, counts by its last verdict.
    decode = msgspec.json.Decoder(model.Result).decode
    played = {(result.case, result.edition): result for result in map(decode, games)}
    if not played:
        return [], True
    picked = played.keys() != planned
    stopped = session.exitstatus == pytest.ExitCode.INTERRUPTED or bool(session.shouldfail)
    draft = _draft(collection, wanted, suite, cases, list(played.values()), complete=clean and not stopped)

    # The settings' demands are on the whole run, and would fail every `-k`.
    deselected = picked and any(config.getoption(name, None) for name in ("keyword", "markexpr", "lf"))
    gate = replace(options.gate, require=(), min_score=None) if deselected else options.gate
    narrowed = picked or any(config.getoption(name, None) for name in _NARROWING)
    scope = Scope.of(wanted)
    decision = gate.decide(scored(draft), replace(scope, whole=scope.whole and not narrowed))
    gate.save(decision)
    if options.json:
        write_results(options.json, decision.results)
    terminal = _terminal(config)
    cited = {(result.edition, number) for result in played.values() for number in result.rules}
    shown = [rule for rule in draft.rules if not picked or (rule.edition, rule.number) in cited]
    lines = [
        *rule_lines(scored(msgspec.structs.replace(draft, rules=tuple(shown))), terminal),
        *summary_lines(decision.results, terminal),
        *change_lines(gate, decision, terminal, "--mtg-update-baseline"),
        *verdict_lines(decision.breaches, terminal),
    ]
    return lines, not decision.breaches


def _draft(
    collection: Collection,
    wanted: Wanted,
    suite: Suite,
    cases: Sequence[Case],
    results: Sequence[model.Result],
    *,
    complete: bool,
) -> model.Results:
    ids = {result.case for result in results}
    loaded = [game for case in cases for game in citations_of(case)]
    selected = [game for game in loaded if game.id in ids]
    # The folder that pytest was given may be above those that have the suite's catalogues.
    near = replace(wanted, paths=tuple(suite.files)) if wanted.paths else wanted
    for edition in collection.editions:
        if edition not in near.catalogues:
            raise CommandError(near.catalogues.missing_edition(edition))
    census = Census(near, collection.editions, suite.files, loaded, selected)
    return model.Results(
        format=model.FORMAT,
        engine=collection.engine,
        suite=model.Suite(version=version("mtgconform"), digest=suite.digest),
        selection=wanted.selection(collection.editions),
        complete=complete,
        scores=NO_SCORES,
        results=tuple(results),
        rules=census.rules(),
        examples=census.examples(),
        cases=tuple(story_of(case, game) for case in cases for game in case.games if game.id in ids),
    )


def _agreed(collections: Sequence[bytes]) -> Collection:
    found = [msgspec.json.decode(collection, type=Collection) for collection in set(collections)]
    if not found:
        raise CommandError("no worker finished, so there is no summary")
    if len(engines := {one.engine for one in found}) > 1:
        names = sorted(f"{engine.name} {engine.version}" for engine in engines)
        raise CommandError(f"the workers have different engines: {' and '.join(names)}")
    if len({tuple(one.named) for one in found}) > 1:
        raise CommandError("the workers started different engines; give each the same settings file")
    if len({frozenset(source.digest for source in one.sources) for one in found}) > 1:
        raise CommandError("the workers have different cases; give each the same files and mtgconform")
    return found[0]


def _check_same(cases: Sequence[Case], collection: Collection) -> None:
    played = {source.digest for source in collection.sources}
    for case in cases:
        if case.digest not in played:
            raise CommandError(
                f"{case.path} is not as it was played: it changed, or a worker has another copy"
            )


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
