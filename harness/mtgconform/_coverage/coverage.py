"""Which documented rules and examples have cases."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .._cases.model import Case
from .._prove.model import CaseProof, Proof, proven_rules
from .._rules.catalogues import Catalogues
from .._rules.model import Catalogue, Example, Rule
from .._rules.numbers import sort_key
from .._rules.wording import counted, paragraph


@dataclass(frozen=True, slots=True)
class Coverage:
    """One edition's share of the suite."""

    catalogue: Catalogue
    #: Its documented rules, and the main successor of each testable rule of the editions that point to it.
    rules: tuple[Rule, ...]
    #: Its own examples, and the game examples of the editions that point to it.
    examples: tuple[Example, ...]
    #: Rule number to the ids of the scored cases that cite it; a contested case covers no rule.
    citing: dict[str, list[str]]
    #: Example id to the ids of the cases that name it, contested ones too.
    naming: dict[str, list[str]]
    #: The rules that pass and are proven, if a proof was given.
    proven: set[str] | None = None

    @property
    def lacking_rules(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.testable and rule.number not in self.citing]

    @property
    def lacking_examples(self) -> list[Example]:
        return [example for example in self.examples if example.testable and example.id not in self.naming]

    @property
    def gaps(self) -> list[Rule | Example]:
        """What lacks a case, though its catalogue doesn't say that it is untested."""
        lacking: list[Rule | Example] = [*self.lacking_rules, *self.lacking_examples]
        return [item for item in lacking if not item.untested]

    @property
    def cited(self) -> int:
        """How many of the edition's rules have a case, documented or not."""
        return len(self.citing.keys() & self.catalogue.numbers)


def measure(cases: Iterable[Case], catalogues: Catalogues, proof: Proof | None = None) -> list[Coverage]:
    """The coverage of each edition, oldest first. Of a proof, only what it says of unchanged cases counts."""
    stored = {(one.id, one.digest): one for one in proof.cases} if proof else {}
    proofs: list[CaseProof] = []
    citing: dict[str, dict[str, list[str]]] = defaultdict(dict)
    naming: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for case in cases:
        proofs += filter(None, [stored.get((case.id, case.digest))])
        for edition, numbers in case.rules.items():
            for number in () if case.contested else numbers:
                citing[edition].setdefault(number, []).append(case.id)
            for example in case.examples:
                naming[edition].setdefault(example, []).append(case.id)
    books = [catalogues[edition] for edition in catalogues.editions]
    return [
        Coverage(
            book,
            *_scope(book, books),
            citing[book.edition],
            naming[book.edition],
            proven_rules(proofs, book.edition) & book.numbers if proof else None,
        )
        for book in books
    ]


def _scope(book: Catalogue, books: list[Catalogue]) -> tuple[tuple[Rule, ...], tuple[Example, ...]]:
    earlier = [other for other in books if other.current_edition == book.edition]
    numbers = {rule.number for rule in book.documented}
    numbers |= {
        rule.current[0]
        for other in earlier
        for rule in other.documented
        if rule.testable and rule.current and rule.current[0] in book
    }
    examples = [example for other in earlier for example in other.examples if example.testable]
    return tuple(map(book.rule, sorted(numbers, key=sort_key))), (*book.examples, *examples)


def coverage_lines(editions: Sequence[Coverage], *, verbose: bool) -> Iterator[str]:
    """A table of the editions, then what each lacks; if `verbose`, also what it has and can't have."""
    proven = f"{'Proven':>8}" if any(each.proven is not None for each in editions) else ""
    yield f"{'Edition':<9}{'Testable rules':>16}{'Game examples':>16}{'Whole edition':>24}{proven}"
    for each in editions:
        rules = _fraction(sum(rule.testable for rule in each.rules), len(each.lacking_rules))
        examples = _fraction(sum(example.testable for example in each.examples), len(each.lacking_examples))
        total = len(each.catalogue.numbers)
        whole = f"{each.cited:,} of {total:,} ({each.cited / (total or 1):.1%})"
        proven = "" if each.proven is None else f"{len(each.proven):>8,}"
        yield f"{each.catalogue.edition:<9}{rules:>16}{examples:>16}{whole:>24}{proven}"
    for each in editions:
        if entries := list(_entries(each, verbose=verbose)):
            yield f"\n{each.catalogue.edition}"
            yield from entries
    rules_left = sum(len(each.lacking_rules) for each in editions)
    examples_left = sum(len(each.lacking_examples) for each in editions)
    if rules_left or examples_left:
        yield f"\nWithout a case: {counted(rules_left, 'rule')} and {counted(examples_left, 'example')}."
    else:
        yield "\nEvery testable documented rule and every game example has a case."


def _fraction(wanted: int, lacking: int) -> str:
    return f"{wanted - lacking} of {wanted}" if wanted else "-"


def _entries(each: Coverage, *, verbose: bool) -> Iterator[str]:
    items: list[tuple[str, Rule | Example, list[str] | None]] = [
        *((rule.number, rule, each.citing.get(rule.number)) for rule in each.rules),
        *((f"example {example.id}", example, each.naming.get(example.id)) for example in each.examples),
    ]
    for name, item, cases in items:
        if item.untested and not cases:
            yield paragraph(f"{name}: {item.why or item.gist}", "  untested    ")
        elif item.testable and not cases:
            yield paragraph(f"{name}: {item.gist}" if item.gist else name, "  no case     ")
        elif verbose and not item.testable:
            yield paragraph(f"{name}: {item.why}", "  untestable  ")
        elif verbose and cases:
            lead = "  proven      " if name in (each.proven or ()) else "  covered     "
            yield paragraph(f"{name}: {', '.join(cases)}", lead)


def coverage_data(editions: Sequence[Coverage]) -> dict[str, object]:
    """What `coverage --json` writes."""
    return {
        "format": 1,
        "editions": [
            {
                "edition": each.catalogue.edition,
                "rules_in_edition": len(each.catalogue.numbers),
                "rules_with_cases": each.cited,
                **({} if each.proven is None else {"rules_proven": sorted(each.proven, key=sort_key)}),
                "rules": [
                    {
                        "number": rule.number,
                        "testable": rule.testable,
                        "cases": each.citing.get(rule.number, []),
                    }
                    for rule in each.rules
                ],
                "examples": [
                    {"id": example.id, "testable": example.testable, "cases": each.naming.get(example.id, [])}
                    for example in each.examples
                ],
            }
            for each in editions
        ],
    }
