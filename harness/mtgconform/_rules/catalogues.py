"""The editions that a suite can cite: the bundled ones and those in its own `rules` folders."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from .._errors import CommandError
from .._input import quoted
from .folders import suite_folders, yaml_files
from .model import Catalogue, Example, Revision, Rule
from .numbers import normalize, parent_of, section_of, sort_key, takes_in
from .storage import may_follow_another, read_catalogue

EDITION = re.compile("([0-9]{4})-(0[1-9]|1[0-2])")


@dataclass(frozen=True, slots=True)
class Review:
    """Why a case was not carried into `edition`: a rule that it cites under `previous` is not as it was."""

    edition: str
    previous: str
    number: str
    reason: Literal["changed", "removed"]
    successor: str | None

    @property
    def advice(self) -> str:
        return f"if the case holds there, cite {self.edition} too; if not, add `{self.edition}: []`"

    def __str__(self) -> str:
        moved = f" (now {self.successor})" if self.successor not in (None, self.number) else ""
        verb = "changed" if self.reason == "changed" else "was removed"
        return f"rule {self.number} of {self.previous} {verb} in {self.edition}{moved}"


@dataclass(frozen=True, slots=True)
class Carried:
    """A case's `rules` with the imported editions added, and what kept it out of any."""

    rules: dict[str, tuple[str, ...]]
    review: tuple[Review, ...]


class Catalogues:
    """Catalogues by edition. A file is read when it is first needed; a bad one raises `CommandError`."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._files: dict[str, Path] = {}
        for folder in folders:
            for path in yaml_files(folder):
                if EDITION.fullmatch(path.stem):
                    self._files.setdefault(path.stem, path)
        self._read: dict[str, Catalogue] = {}
        #: Oldest first.
        self.editions: tuple[str, ...] = tuple(sorted(self._files))

    @staticmethod
    def bundled() -> "Catalogues":
        return Catalogues.for_paths(())

    @staticmethod
    def for_paths(paths: Iterable[Path]) -> "Catalogues":
        """The bundled catalogues, and those in a `rules` folder beside or above these cases or folders.

        The nearest catalogue of an edition wins. `MTGCONFORM_RULES` names one more folder, for cases that
        can't have their own. The same folders give the same object.
        """
        *own, bundled = suite_folders("rules", paths)
        if extra := os.environ.get("MTGCONFORM_RULES"):
            if not os.path.isdir(extra):  # noqa: PTH112
                raise CommandError(f"MTGCONFORM_RULES is {quoted(extra)}, which is not a folder")
            own.append(Path(extra).resolve())
        return _shared((*own, bundled))

    @staticmethod
    def forget() -> None:
        """Make `for_paths` look again, after a catalogue was written."""
        _shared.cache_clear()

    @property
    def files(self) -> tuple[Path, ...]:
        """The catalogue files in use, oldest edition first."""
        return tuple(self._files[edition] for edition in self.editions)

    def __contains__(self, edition: str) -> bool:
        return edition in self._files

    def __getitem__(self, edition: str) -> Catalogue:
        if edition not in self._read:
            if edition not in self._files:
                raise CommandError(self.missing_edition(edition))
            book = read_catalogue(self._files[edition])
            if book.previous and book.previous.edition in self:
                book = _inheriting(book, book.previous, self[book.previous.edition])
            self._read[edition] = book
        return self._read[edition]

    def rule(self, edition: str, number: str) -> Rule:
        return self[edition].rule(number)

    @cached_property
    def examples(self) -> Mapping[str, Example]:
        """Every documented example, by id."""
        return {example.id: example for edition in self.editions for example in self[edition].examples}

    def nearest_edition(self, text: str) -> str:
        """The edition nearest in time to a date, or in spelling to anything else."""
        date = re.match(r"\s*([0-9]{4})(?:[-./_ ]?([0-9]{1,2}))?", text)
        if not date:
            return (get_close_matches(text[:40], self.editions, n=1) or self.editions)[-1]
        month = int(date[1]) * 12 + int(date[2] or 6)
        return min(self.editions, key=lambda edition: abs(int(edition[:4]) * 12 + int(edition[5:]) - month))

    def missing_edition(self, text: str) -> str:
        """The message for an edition that there is no catalogue of, whoever asked for it."""
        message = (
            f"there is no catalogue of edition {quoted(text)}; the nearest is {self.nearest_edition(text)} "
            f"(known: {', '.join(self.editions)})"
        )
        return f"{message}. `mtgconform edition import` adds one" if EDITION.fullmatch(text) else message

    def editions_with(self, number: str) -> tuple[str, ...]:
        """The editions that have a rule with this (normalized) number."""
        return tuple(edition for edition in self.editions if number in self[edition])

    def missing_rule(self, edition: str, text: str) -> str:
        """The message for a rule that an edition lacks, with what may have been meant."""
        number = normalize(text)
        if number is None:
            return f"{quoted(text)} is not a rule number; write one like 800.4a"
        catalogue = self[edition]
        if number in catalogue.sections:
            first = min((n for n in catalogue.numbers if takes_in(number, n)), key=sort_key, default=None)
            return f"{number} is a whole section of {edition}; name one of its rules, such as {first}"
        message = f"edition {edition} has no rule {number}"
        others = self.editions_with(number)
        if not others:
            nearest = _nearest_number(catalogue, number)
            return f"{message}; the nearest is {nearest}" if nearest else message
        message += f"; {', '.join(others)} {'has' if len(others) == 1 else 'have'} that number"
        for other in others:
            current = self.rule(other, number).current
            if current and self[other].current_edition == edition:
                return f"{message}, and {number} of {other} is {current[0]} in {edition}"
        return message

    def carry_forward(self, rules: Mapping[str, Sequence[str]]) -> Carried:
        """Extend a case's (normalized, known) `rules` to each imported edition that follows one of them.

        A case that names the imported edition itself keeps what it says. With no rules there, it stays out.
        """
        carried = {edition: tuple(numbers) for edition, numbers in rules.items()}
        review: list[Review] = []
        for edition in self._imported:
            revision = self[edition].previous
            if revision is None or edition in carried or not carried.get(revision.edition):
                continue
            cited = carried[revision.edition]
            doubts = reviews(edition, revision, cited)
            review += doubts
            successors = tuple(n for n in map(revision.successor, cited) if n and n in self[edition])
            if successors and not doubts:
                carried[edition] = successors
        return Carried(
            {edition: carried[edition] for edition in sorted(carried) if carried[edition]}, tuple(review)
        )

    def lineage(self, edition: str) -> tuple[str, ...]:
        """An edition, then the one that it was imported on top of, and so on back."""
        revision = self[edition].previous if edition in self._imported else None
        return (edition, *self.lineage(revision.edition)) if revision else (edition,)

    def with_former_numbers(self, selectors: Iterable[str]) -> set[str]:
        """These rules or sections, and each earlier number by which a case may cite a rule of them."""
        found = set(selectors)
        for revision in filter(None, (self[edition].previous for edition in reversed(self._imported))):
            moves = revision.renumbered.items()
            found |= {old for old, new in moves if any(takes_in(selector, new) for selector in found)}
        return found

    def earliest(self, rule: Rule) -> Rule:
        """The same rule in the oldest edition from which a case that cites it carries forward."""
        revision = self[rule.edition].previous
        number = revision and revision.edition in self and revision.predecessor(rule.number)
        if revision and number and revision.holds(number):
            return self.earliest(self.rule(revision.edition, number))
        return rule

    @cached_property
    def _imported(self) -> tuple[str, ...]:
        return tuple(edition for edition in self.editions if may_follow_another(self._files[edition]))


def reviews(edition: str, revision: Revision, cited: Iterable[str]) -> list[Review]:
    """What keeps a case that cites these rules of the earlier edition from carrying forward."""
    successors = {number: revision.successor(number) for number in cited}
    return [
        Review(edition, revision.edition, number, "changed" if successor else "removed", successor)
        for number, successor in successors.items()
        if not revision.holds(number)
    ]


def _inheriting(book: Catalogue, revision: Revision, earlier: Catalogue) -> Catalogue:
    """With what the earlier edition says of its rules. A changed rule stays in scope but loses its gist."""
    rules = dict(book.described)
    for old in earlier.described.values():
        number, holds = revision.successor(old.number), revision.holds(old.number)
        if number and number in book.numbers and (holds or old.documented):
            own = book.rule(number)
            gist, why = (old.gist, old.why) if holds else ("", "")
            if not own.documented:
                rules[number] = Rule(
                    book.edition, number, own.gist or gist, old.documented, why, untested=old.untested
                )
    return replace(book, described={number: rules[number] for number in sorted(rules, key=sort_key)})


@cache
def _shared(folders: tuple[Path, ...]) -> Catalogues:
    return Catalogues(folders)


def _nearest_number(catalogue: Catalogue, number: str) -> str | None:
    """The rule just before where this one would be, among its own subrules or else in its section."""
    for group in (parent_of(number), section_of(number)):
        near = sorted((known for known in catalogue.numbers if takes_in(group, known)), key=sort_key)
        if near:
            return max((n for n in near if sort_key(n) < sort_key(number)), key=sort_key, default=near[0])
    return None
