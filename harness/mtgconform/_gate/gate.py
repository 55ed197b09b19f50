"""The gate: from a run's results to whether it holds, and why not. Every command that gates comes here."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from msgspec import structs

from .._errors import CommandError
from .._files import locked
from .._outputs import check_writable
from .._paths import CASES
from .._results.model import Engine, GateResult, Result, Results
from .._text import counted, one_line
from .baseline import Baseline, Key, read_baseline, write_baseline
from .changes import compared, entries_of, key_of, kind_of, listed, naming_rules, was_played
from .demands import unmet_rules, unmet_score
from .scope import Scope, Surroundings, widened

_OUTRIGHT = {"fail": "failed", "error": "ended in an error", "unsupported": "unsupported, with no baseline"}
_NOT_UP_TO_DATE = {"better": "improved", "changed": "changed", "new": "not in the baseline"}


@dataclass(frozen=True)
class Decision:
    results: Results  # with what the baseline says of each game, and the breaches
    breaches: tuple[str, ...]  # why the gate does not hold, a phrase each
    before: Baseline = field(default_factory=Baseline)  # as it was before any update
    changes: tuple[Result, ...] = ()  # the games that differ from that
    vanished: tuple[Key, ...] = ()
    updated: Baseline | None = None
    problems: tuple[str, ...] = ()  # why an update could not be saved

    @property
    def known(self) -> set[Key]:
        return {key_of(one) for one in self.results.results if one.baseline and not kind_of(one)}


@dataclass(frozen=True, kw_only=True)
class Gate:
    """Contested games never count."""

    baseline: Path | None = None
    update: bool = False
    prune: bool = False
    strict: bool = False
    require: tuple[str, ...] = ()
    min_score: Fraction | None = None
    usual_paths: tuple[Path, ...] = ()  # where the settings say that the cases are
    engine_named: bool = True  # and not merely the default
    prefix: str = "--"  # of the flags that messages name

    def check(self) -> None:
        """Raise `CommandError` now, rather than after a long run."""
        update = f"{self.prefix}update-baseline"
        if self.update and not self.baseline:
            raise CommandError(f"{update} needs {self.prefix}baseline FILE, to say which file to write")
        if self.prune and not self.update:
            raise CommandError(f"{self.prefix}prune-baseline works only together with {update}")
        if self.update and self.baseline:
            check_writable(f"{self.prefix}baseline", self.baseline)
        _ = self.expected

    @cached_property
    def expected(self) -> Baseline:
        return self._read()

    def admit(self, engine: Engine, baseline: Baseline | None = None) -> None:
        """Raise `CommandError` if the baseline is another engine's."""
        theirs = (baseline or self.expected).engine
        if theirs and theirs != name_in_baseline(engine):
            raise CommandError(
                f"{self.baseline} has the verdicts of the engine `{theirs}`, and this is `{engine.name}`; "
                "name the right engine or file, or, if the engine was renamed, correct its name in the file"
            )

    def objection(self, result: Result) -> str | None:
        """Why one `compared` game breaks the gate, if it does, in words that follow `2 games`."""
        if result.contested:
            return None
        if not self.baseline:
            return _OUTRIGHT.get(result.verdict)
        if not was_played(result):
            return "could not be played"
        kind = kind_of(result)
        if kind != "worse":
            return f"{_NOT_UP_TO_DATE[kind]}, under {self.prefix}strict" if kind and self.strict else None
        if "case" in result.changed:
            return "did not pass after the case itself changed"
        if result.baseline == "pass":
            return f"went from pass to {result.verdict}"
        if result.baseline in ("fail", "error"):
            return "changed from the listed failure to another"
        return "failed, not listed as failing" if result.verdict == "fail" else _OUTRIGHT["error"]

    def settle(self, results: Results, scope: Scope) -> Decision:
        """Decide, and update the baseline if that was asked for."""
        if not (self.update and self.baseline and results.complete):
            return self.decide(results, scope, self.expected)
        try:
            # It is read afresh: someone may have written a reason, or another run its games, meanwhile.
            with locked(self.baseline):
                decision = self.decide(results, scope, self._read())
                if decision.updated:
                    write_baseline(self.baseline, decision.updated)
                return decision
        except CommandError as error:
            unsaved = replace(self, update=False).decide(results, scope, self.expected)
            return replace(unsaved, problems=(str(error),))

    def decide(self, results: Results, scope: Scope, expected: Baseline) -> Decision:
        results = _compared(results, expected)
        changes = tuple(filter(kind_of, results.results)) if self.baseline else ()
        if results.results:
            self.admit(results.engine, expected)
            self._check_owner(expected, changes)
        surroundings = Surroundings(scope, expected, self.usual_paths)
        vanished = still_listed = tuple(surroundings.vanished(results))
        updated = None
        if self.update and results.complete:
            updated = _updated(expected, results, scope, vanished if self.prune else ())
            results, still_listed = _compared(results, updated), () if self.prune else vanished
        breaches = (
            *self._of_games(results),
            *self._of_vanished(still_listed, expected, results.engine),
            *_of_the_whole(results),
            *_of_another_suite(scope, updated or expected),
            *unmet_rules(results, self.require, surroundings),
            *unmet_score(results, self.min_score),
        )
        results = structs.replace(results, gate=GateResult(holds=not breaches, breaches=breaches))
        return Decision(results, breaches, expected, changes, vanished, updated)

    def _read(self) -> Baseline:
        if self.baseline is None or (self.update and _is_blank(self.baseline)):
            return Baseline()
        return read_baseline(self.baseline)

    def _check_owner(self, expected: Baseline, changes: Sequence[Result]) -> None:
        """With no name on either side, only the verdicts can show that an engine was forgotten."""
        better = [one for one in changes if kind_of(one) == "better" and "case" not in one.changed]
        if better and not expected.engine and not self.engine_named:
            raise CommandError(
                f"{self.baseline} names no engine, and its verdicts are not those of the default one; "
                f"name the engine that it is for, if need be as {self.prefix}engine=reference"
            )

    def _of_games(self, results: Results) -> Iterator[str]:
        alike: dict[str, list[Result]] = {}
        for result in results.results:
            if objection := self.objection(result):
                alike.setdefault(objection, []).append(result)
        for objection, games in sorted(
            alike.items(), key=lambda item: (item[1][0].baseline != "pass", item[0])
        ):
            yield f"{counted(len(games), 'game')} {objection} ({naming_rules(games)})"

    def _of_vanished(self, vanished: Sequence[Key], expected: Baseline, engine: Engine) -> Iterator[str]:
        passes = [key for key in vanished if expected.entries[key].verdict == "pass"]
        if dropped := [edition for _, edition in passes if edition not in engine.implemented]:
            editions = " or ".join(sorted(set(dropped)))
            yield f"the engine dropped edition {editions}, where {counted(len(dropped), 'game')} passed"
        if lost := sorted({game for game, edition in passes if edition in engine.implemented}):
            yield f"{counted(len(lost), 'game')} that passed can't be found ({listed(lost)})"
        if self.strict and (others := sorted({game for game, _ in set(vanished).difference(passes)})):
            yield f"{counted(len(others), 'id')} vanished, under {self.prefix}strict ({listed(others)})"


def name_in_baseline(engine: Engine) -> str:
    """An engine with a seeded fault switched on is still that engine."""
    return " ".join(one_line(engine.name).partition(" with fault ")[0].split())


def _of_the_whole(results: Results) -> Iterator[str]:
    selection = results.selection
    if not results.complete:
        yield "the run was interrupted"
        return
    if unplayed := selection.unplayed:
        yield f"{counted(len(unplayed), 'game')} written for no edition that was played ({listed(unplayed)})"
    scored = [one for one in results.results if not one.contested] or results.results
    is_part = selection.shard and selection.shard.count > 1  # another part may have a pass
    if not is_part and not any(one.verdict == "pass" for one in scored):
        yield "nothing passed"


def _of_another_suite(scope: Scope, baseline: Baseline) -> Iterator[str]:
    """The bundled suite is played when the path is forgotten, which is no choice of fewer games."""
    is_default = scope.roots == {CASES} and not scope.picked
    if is_default and CASES not in baseline.roots and (own := sorted(filter(Path.exists, baseline.roots))):
        paths = listed(list(map(os.path.relpath, own)))
        yield f"the baseline is for {paths}, but the bundled suite was played"


def _compared(results: Results, baseline: Baseline) -> Results:
    return structs.replace(results, results=tuple(compared(one, baseline) for one in results.results))


def _updated(baseline: Baseline, results: Results, scope: Scope, pruned: Sequence[Key]) -> Baseline:
    entries = dict(baseline.entries)
    for key in pruned:
        del entries[key]
    for key, entry in entries_of(results.results).items():
        old = entries.get(key, entry)
        is_fixed = entry.verdict == "pass" != old.verdict  # so its reason explains nothing any more
        entries[key] = entry._replace(reason="" if is_fixed else old.reason)
    roots = widened(baseline.roots | scope.roots)
    roots = frozenset(root for root in roots if root.exists()) if pruned else roots
    return replace(baseline, entries=entries, roots=roots, engine=name_in_baseline(results.engine))


def _is_blank(path: Path) -> bool:
    return not os.path.exists(path) or (path.is_file() and not path.stat().st_size)  # noqa: PTH110
