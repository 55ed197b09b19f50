"""What is known about the rules of one edition. None of it is the official text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from .numbers import section_of

Change = Literal["same", "changed", "removed"]


@dataclass(frozen=True, slots=True)
class Rule:
    """A numbered rule. Most have only their number."""

    edition: str
    number: str
    gist: str = ""
    #: In the suite's scope: it must have a case unless it is untestable or `untested`.
    documented: bool = False
    #: Why no game can show it. Empty if it is testable.
    why: str = ""
    #: Where the matter is in the catalogue's `current_edition`, main rule first. `614` is a whole section.
    current: tuple[str, ...] = ()
    change: Change | None = None
    change_note: str = ""
    #: A game could show it, but the suite admits to having none yet.
    untested: bool = False

    @property
    def testable(self) -> bool:
        return not self.why


@dataclass(frozen=True, slots=True)
class Example:
    """A documented example, which a case names in `examples`."""

    id: str
    edition: str
    rule: str
    #: Its rule's number in the catalogue's `current_edition`.
    current: str
    kind: Literal["game", "tournament-policy"]
    gist: str
    #: Why no case encodes it. Empty if one must.
    why: str = ""

    @property
    def testable(self) -> bool:
        return self.kind == "game"

    @property
    def untested(self) -> bool:
        """Whether it is a game that the suite admits to lacking."""
        return self.testable and bool(self.why)


@dataclass(frozen=True, slots=True)
class Revision:
    """How an imported edition differs from the one before it. All but `added` go by the earlier numbers."""

    edition: str
    renumbered: Mapping[str, str] = field(default_factory=dict)
    changed: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    #: Those of `changed` whose change is harmless to every case and to the gist, each with the reason.
    reviewed: Mapping[str, str] = field(default_factory=dict)

    def successor(self, number: str) -> str | None:
        """The new number of a rule of the earlier edition; None if it is gone."""
        return None if number in self.removed else self.renumbered.get(number, number)

    def predecessor(self, number: str) -> str | None:
        """The earlier number of a rule of the new edition; None if it is new."""
        moved = (old for old, new in self.renumbered.items() if new == number)
        return None if number in self.added else next(moved, number)

    def holds(self, number: str) -> bool:
        """Whether what was true of a rule of the earlier edition still is."""
        return number not in self.removed and (number not in self.changed or number in self.reviewed)


@dataclass(frozen=True, slots=True)
class Catalogue:
    """One edition of the Comprehensive Rules."""

    edition: str
    #: Every rule number of the edition.
    numbers: frozenset[str]
    #: Section (`801`) to its title.
    sections: Mapping[str, str]
    #: The rules that have a gist, in the rulebook's order. `MTR 3.15` is here and not in `numbers`.
    described: Mapping[str, Rule] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    #: The edition that `Rule.current` and `Example.current` refer to; None in today's own catalogue.
    current_edition: str | None = None
    previous: Revision | None = None
    effective: str = ""
    path: Path | None = None
    #: As they are written in the file, since only `edition import` reads them.
    digests: str = field(default="", repr=False)

    def __contains__(self, number: str) -> bool:
        """Whether a case may cite this (normalized) number."""
        return number in self.numbers or number in self.described

    @property
    def documented(self) -> tuple[Rule, ...]:
        """The rules in the suite's scope, untestable ones too.

        In today's edition they take in the first `current` numbers of the older editions' testable rules.
        """
        return tuple(rule for rule in self.described.values() if rule.documented)

    def rule(self, number: str) -> Rule:
        """What is known of a rule; just its number, if it has no gist."""
        return self.described.get(number) or Rule(self.edition, number)

    def section_title(self, number: str) -> str:
        """The title of a section, or of the section that a rule is in; empty if there is none."""
        section = section_of(number)
        return "Tournament Rules" if section == "MTR" else self.sections.get(section, "")
