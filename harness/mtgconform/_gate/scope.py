"""Telling the games that have vanished from those that a run left out on purpose."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from .._cases.suite import Suite
from .._errors import CommandError
from .._input import read_yaml
from .._paths import CASES
from .._results.model import Results
from .._run.citations import Citation, citations_of
from .._run.plan import Plan
from .._run.selection import Wanted
from .baseline import Baseline, Key
from .changes import key_of


@dataclass(frozen=True)
class Scope:
    """Where a run took its cases from."""

    roots: frozenset[Path] = frozenset()
    games: Collection[Citation] | None = ()  # those under `roots`, played or not; None if they must be read
    picked: bool = False  # whether it was given single games
    cards: Path | None = None

    @staticmethod
    def of(plan: Plan) -> "Scope":
        wanted = plan.wanted
        roots = frozenset(path.resolve() for path in wanted.paths or [CASES])
        games = None if wanted.is_narrow else plan.games.values()
        return Scope(roots, games, bool(wanted.ids), wanted.cards)

    @staticmethod
    def recorded_in(results: Results, cards: Path | None = None) -> "Scope":
        """For merged shards, whose paths are relative to the folder where they were run."""
        selection = results.selection
        bundled = [Path(story.file) for story in results.cases if story.bundled]
        has_own = len(bundled) < len(results.cases)
        roots = set()
        for path in (Path(path) for path in selection.paths if path not in selection.ids):
            is_bundled = any(file.is_relative_to(path) for file in bundled)
            if is_bundled:
                roots.add(CASES.parent / path)
            if not is_bundled or (has_own and path.exists()):
                roots.add(path.resolve())
        if not (selection.rules or selection.ids or selection.profiles):
            return Scope(frozenset(roots or [CASES]), cards=cards)
        # Without the case files, only the shards' own gates can tell what the selection left out.
        picked = bool(selection.ids) or not all(root.exists() for root in roots)
        return Scope(frozenset(roots or [CASES]), None, picked, cards)


@dataclass
class Surroundings:
    """The whole suite of which a run may be a part. It is read only if something is missing from the run."""

    scope: Scope
    baseline: Baseline
    usual: Collection[Path] = ()  # the paths that the settings name
    _unreadable: set[str] = field(default_factory=set)  # ids of invalid cases that this run did not ask for

    @cached_property
    def games(self) -> list[Citation]:
        scope = self.scope
        roots = widened([*scope.roots, *self.baseline.roots, *(path.resolve() for path in self.usual)])
        unread = [root for root in roots if scope.games is None or root not in scope.roots]
        return [*(scope.games or ()), *(game for root in unread for game in self._read(root))]

    def vanished(self, results: Results) -> list[Key]:
        """The entries that were not played, and that no selection accounts for."""
        if not results.complete:
            return []
        selection = results.selection
        shard = Wanted(shard=selection.shard)
        seen = {*map(key_of, results.results), *((one.case, one.edition) for one in results.skipped)}
        unseen = [key for key in self.baseline.entries.keys() - seen if shard.in_shard(key[0])]
        missing = {key for key in unseen if key[1] in selection.editions}
        dropped = {key for key in unseen if key[1] not in results.engine.implemented + selection.editions}
        if self._is_about_single_cases():
            cases = {_case_of(key) for key in seen}
            missing, dropped = (
                {key for key in keys if _case_of(key) in cases} for keys in (missing, dropped)
            )
        if missing:
            missing -= {(game.id, edition) for game in self.games for edition in game.rules}
        return sorted(dropped | {key for key in missing if _case_of(key) not in self._unreadable})

    def _is_about_single_cases(self) -> bool:
        recorded = self.baseline.roots
        files = [root for root in self.scope.roots if root.is_file() and root not in recorded]
        only_files = bool(files) and len(files) == len(self.scope.roots)
        return self.scope.picked or (only_files and all(root.exists() for root in recorded))

    def _read(self, root: Path) -> Iterator[Citation]:
        with suppress(CommandError):  # it has gone, or has no cases any more
            suite = Suite([root], self.scope.cards)
            for path in suite.files:
                try:
                    yield from citations_of(suite.load(path))
                except CommandError:
                    with suppress(CommandError):
                        self._unreadable.add(read_yaml(path, "case").data["id"])


def widened(roots: Iterable[Path]) -> frozenset[Path]:
    """The fewest roots that hold these. Any part of the bundled suite stands for all of it."""
    whole = {CASES if root.is_relative_to(CASES) else root for root in roots}
    return frozenset(root for root in whole if whole.isdisjoint(root.parents))


def _case_of(key: Key) -> str:
    return key[0].partition("/")[0]
