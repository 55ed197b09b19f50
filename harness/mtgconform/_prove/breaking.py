"""Which of an engine's faults break a rule that a case cites."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .. import protocol as p
from .._cases.model import Case
from .._play.numbering import reported_as
from .._rules import Catalogue, Catalogues
from .._rules.numbers import parent_of
from .model import BareRule


class Breakers:
    def __init__(self, description: p.Description) -> None:
        self._edition = description.edition
        self._catalogues: dict[Path, Catalogues] = {}
        self._by_rule: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for fault in description.faults:
            for edition, numbers in fault.rules.items():
                for number in numbers:
                    for broken in (number, parent_of(number) or number):  # 601.2a is part of 601.2
                        self._by_rule[edition, broken][fault.id] = None

    def of_case(self, case: Case, edition: str) -> dict[str, list[str]]:
        """By each rule that it cites in that edition."""
        folder = Path(case.path).parent
        if folder not in self._catalogues:
            self._catalogues[folder] = Catalogues.for_paths([Path(case.path)])
        return {number: self._of(self._catalogues[folder][edition], number) for number in case.rules[edition]}

    def _of(self, catalogue: Catalogue, number: str) -> list[str]:
        """A fault of the rule that an older one has become is a fault of that one too."""
        today = ((self._edition, one) for one in reported_as(catalogue, number, self._edition))
        rules = ((catalogue.edition, number), *today)
        return list(dict.fromkeys(id for rule in rules for id in self._by_rule.get(rule, ())))

    def bare_rules(self, editions: tuple[str, ...]) -> Iterator[BareRule]:
        catalogues = Catalogues.bundled()
        for edition in filter(editions.__contains__, catalogues.editions):
            for rule in catalogues[edition].documented:
                if rule.testable and not self._of(catalogues[edition], rule.number):
                    yield BareRule(edition, rule.number)
