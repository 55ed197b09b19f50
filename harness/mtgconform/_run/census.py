"""Which rules and examples a run reports on, and how many games each has, played or not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from .._cases.model import Case
from .._cases.suite import Suite
from .._errors import CommandError
from .._paths import CASES
from .._results.model import ExampleResult, RuleResult
from .._rules.catalogues import Catalogues
from .._rules.model import Example
from .._rules.numbers import section_of, sort_key
from .citations import Citation, citations_of
from .selection import Wanted


class Census:
    """`loaded` has every game in `files`, and `selected` those that the whole run plays, in any shard."""

    def __init__(
        self,
        wanted: Wanted,
        catalogues: Catalogues,
        editions: Sequence[str],
        files: Sequence[Path],
        loaded: Iterable[Citation],
        selected: Iterable[Citation],
    ) -> None:
        self._wanted = wanted
        self._catalogues = catalogues
        self._editions = editions
        self._cited: set[tuple[str, str]] = set()
        self._named: set[str] = set()
        for game in selected:
            self._cited.update(self._rules_of(game))
            self._named.update(game.examples)
        games = list(loaded)
        self._whole = not wanted.paths and not wanted.ids and not wanted.profiles
        # A user's own cases are a suite to themselves, but a part of ours must not pass for all of it.
        ours = {real for real in map(Path.resolve, files) if CASES in real.parents} if wanted.paths else set()
        if ours or wanted.is_narrow:
            rest, read = Suite(), ours or set(files)
            rest.files = [path for path in rest.files if path not in read]
            self._whole |= not rest.files and not wanted.ids and not wanted.profiles
            known = {game.id.partition("/")[0] for game in games}  # a copy stands in for a bundled case
            for case in self._bearing_on_us(rest):
                games += citations_of(case) if case.id not in known else ()
        games = list(filter(wanted.takes_profile, games))
        self._games = Counter(rule for game in games if not game.contested for rule in self._rules_of(game))
        self._encodings: Counter[tuple[str, bool]] = Counter()
        for game in games:
            for example in game.examples:
                self._encodings[example, game.contested] += len(game.rules.keys() & editions)

    def rules(self) -> tuple[RuleResult, ...]:
        """The rules to report on, in order, with their statuses still to be worked out."""
        listed = set(self._cited)
        if self._whole:
            listed.update(
                (edition, rule.number)
                for edition in self._editions
                for rule in self._catalogues[edition].documented
            )
        documents = _documents(self._catalogues, self._editions)
        rows = []
        for edition, number in sorted(listed, key=lambda rule: (rule[0], sort_key(rule[1]))):
            if self._wanted.takes_rules([number]):
                catalogue = self._catalogues[edition]
                games = self._games[edition, number]
                is_scored = games or self._whole  # only the whole suite answers for a rule that has no game
                rows.append(
                    RuleResult(
                        edition=edition,
                        number=number,
                        status="untested",
                        games=games,
                        section=f"{section_of(number)} {catalogue.section_title(number)}".strip(),
                        gist=catalogue.rule(number).gist,
                        reason=catalogue.rule(number).why,
                        documents=tuple(documents[edition, number]) if is_scored else (),
                    )
                )
        return tuple(rows)

    def examples(self) -> tuple[ExampleResult, ...]:
        """The examples to report on, likewise."""
        rows = []
        for example in self._listed_examples():
            settled, contested = self._encodings[example.id, False], self._encodings[example.id, True]
            rows.append(
                ExampleResult(
                    id=example.id,
                    edition=example.edition,
                    rule=example.rule,
                    status="untested",
                    games=settled or contested,
                    contested=bool(contested and not settled),
                    reason="" if example.testable else example.why,
                )
            )
        return tuple(rows)

    def _listed_examples(self) -> Iterator[Example]:
        played = {old for edition in self._editions for old in self._catalogues.lineage(edition)}
        for example in self._catalogues.examples.values():
            numbers = {
                example.edition: example.rule,
                self._catalogues[example.edition].current_edition: example.current,
            }
            in_scope = [numbers[edition] for edition in played if edition in numbers]
            if example.id in self._named or (self._whole and in_scope and self._wanted.takes_rules(in_scope)):
                yield example

    def _rules_of(self, game: Citation) -> Iterator[tuple[str, str]]:
        return ((edition, number) for edition in self._editions for number in game.rules.get(edition, ()))

    def _bearing_on_us(self, rest: Suite) -> Iterator[Case]:
        """The cases that may cite our rules or examples. A search spares loading the others."""
        numbers = [number for _, number in self._cited if self._wanted.takes_rules([number])]
        examples = [example.id for example in self._listed_examples()]
        for path in rest.mentioning([*self._catalogues.with_former_numbers(numbers), *examples]).files:
            with suppress(CommandError):  # a half-written case in a checkout is not this run's business
                yield rest.load(path)


def _documents(catalogues: Catalogues, editions: Sequence[str]) -> defaultdict[tuple[str, str], list[str]]:
    """For each rule of these editions, the testable documented rules that it stands for."""
    found = defaultdict(list)
    for old in (catalogues[edition] for edition in catalogues.editions):
        for rule in old.documented:
            if old.current_edition and rule.testable:
                name = f"{old.edition} {rule.number}"
                found[old.edition, rule.number].append(name)
                for edition in editions if rule.current else ():
                    if number := _carried(catalogues, rule.current[0], old.current_edition, edition):
                        found[edition, number].append(name)
    return found


def _carried(catalogues: Catalogues, number: str, origin: str, edition: str) -> str | None:
    """The number in `edition` of a rule of `origin`, if it is that edition or was imported on top of it."""
    if edition == origin:
        return number
    revision = catalogues[edition].previous
    before = revision and _carried(catalogues, number, origin, revision.edition)
    return revision.successor(before) if revision and before else None
