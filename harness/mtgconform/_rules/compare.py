"""Telling what became of each rule from one edition to the next.

Only a rule with the same words counts as unchanged. Likeness is used just to tell a changed rule from
a removed one, and both send their cases to review, so a wrong guess never carries a case forward.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

from .digests import REFERENCE, Digest, likeness, plain, short
from .model import Revision
from .numbers import parent_of, section_of
from .official import Rulebook

# The likeness that a pair needs, by `_Matcher.closeness`: less, the more their places agree.
_NEEDED = (0.6, 0.45, 0.35, 0.15)
_COMMON = 200  # a letter of a sketch that more rules than this have points to none of them
_MOST_READINGS = 256


class Outline(NamedTuple):
    """All that the comparison knows of an edition."""

    edition: str
    sections: Mapping[str, str]
    rules: Mapping[str, Digest]


def compare(old: Outline, new: Outline, text: Rulebook) -> Revision:
    """`text` is that of the new edition."""
    matcher = _Matcher(old, new)
    matcher.match_same_words()
    sure = set(matcher.pairs)
    matcher.match_alike()
    pairs = matcher.pairs
    formerly = {after: before for before, after in (matcher.sections | pairs).items()}
    changed = {
        number
        for number, successor in pairs.items()
        if number not in sure
        or old.rules[number].whole not in map(short, _readings(text.in_full(successor), formerly))
        or _under_another_heading(number, successor, old, new, pairs)
    }
    removed = old.rules.keys() - pairs.keys()
    added = new.rules.keys() - pairs.values()
    # A bare heading (`702.9. Flying`) says nothing itself: to cite it is to cite what is under it.
    touched = {parent_of(number) for number in changed | removed}
    grown = {parent_of(number) for number in added}
    changed |= {
        number
        for number, successor in pairs.items()
        if (number in touched or successor in grown) and _is_heading(number, old)
    }
    renumbered = {number: successor for number, successor in pairs.items() if number != successor}
    return Revision(old.edition, renumbered, frozenset(changed), frozenset(removed), frozenset(added))


class _Matcher:
    """Pairs old rules with new ones, each at most once, the surest first."""

    def __init__(self, old: Outline, new: Outline) -> None:
        self._digests = old.rules, new.rules
        self.old = {number: digest.words for number, digest in old.rules.items()}
        self.new = {number: digest.words for number, digest in new.rules.items()}
        self.sections = _match_sections(old.sections, new.sections)
        self.pairs: dict[str, str] = {}
        self.taken: set[str] = set()

    def match_same_words(self) -> None:
        with_text = defaultdict(list)
        for number, text in self.new.items():
            with_text[text].append(number)
        twins = [(old, new) for old, text in self.old.items() for new in with_text[text]]
        count = Counter(self.old.values())
        self._take(
            (old, new) for old, new in twins if count[self.old[old]] == len(with_text[self.old[old]]) == 1
        )
        # The same sentence can stand in several places, and mean something else in each.
        rules = [(old, new) for old, new in twins if old == parent_of(old)]
        for group, least in ((rules, 3), (rules, 1), (twins, 3), (twins, 2)):
            self._take([(old, new) for old, new in group if self.closeness(old, new) >= least])

    def match_alike(self) -> None:
        before, after = self._digests
        free = after.keys() - self.taken
        holders = defaultdict(list)
        for number in sorted(free):
            for letter in enumerate(after[number].sketch):
                holders[letter].append(number)
        leads = {
            old: _leads(holders[letter] for letter in enumerate(before[old].sketch))
            for old in before.keys() - self.pairs.keys()
        }

        def candidates() -> Iterator[tuple[float, str, str]]:
            for old in leads.keys() - self.pairs.keys():
                for new in {*leads[old], self._expected(old)} & free:
                    alike, closeness = likeness(before[old], after[new]), self.closeness(old, new)
                    stray_twin = self.old[old] == self.new[new] and closeness < 2  # turned down above
                    if alike >= _NEEDED[closeness] and not stray_twin:
                        yield alike + closeness / 10, old, new

        for least in (0.7, 0.0):  # the sure pairs first, since they place their subrules
            self._take((old, new) for score, old, new in sorted(candidates(), reverse=True) if score >= least)

    def closeness(self, old: str, new: str) -> int:
        """3 for the very place where the rule is expected, 2 under the same rule, 1 in the same section."""
        expected = self._expected(old)
        subrule = old != parent_of(old)
        if subrule and parent_of(old) not in self.pairs and parent_of(expected) in self.taken:
            return int(section_of(new) == section_of(expected))  # another rule now has its parent's number
        if new == expected:
            return 3
        if subrule and parent_of(new) == parent_of(expected):
            return 2
        return int(section_of(new) == section_of(expected))

    def _expected(self, old: str) -> str:
        parent, section = parent_of(old), section_of(old)
        if parent != old and parent in self.pairs:
            return self.pairs[parent] + old.removeprefix(parent)
        return self.sections.get(section, "") + old.removeprefix(section)

    def _take(self, candidates: Iterable[tuple[str, str]]) -> None:
        for old, new in candidates:
            if old not in self.pairs and new not in self.taken:
                self.pairs[old] = new
                self.taken.add(new)


def _is_heading(number: str, book: Outline) -> bool:
    return number in book.rules and book.rules[number].heading


def _under_another_heading(
    number: str, successor: str, old: Outline, new: Outline, pairs: dict[str, str]
) -> bool:
    """Words that moved from one keyword to another are about something else."""
    before, after = parent_of(number), parent_of(successor)
    return _is_heading(before, old) and _is_heading(after, new) and pairs.get(before) != after


def _match_sections(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """By title; a section whose title is gone keeps its number if no other took it."""
    pairs = {number: number for number, title in old.items() if new.get(number) == title}
    for number, title in old.items():
        namesakes = [other for other in new if new[other] == title and other not in pairs.values()]
        if number not in pairs and len(namesakes) == 1:
            pairs[number] = namesakes[0]
    return {number: number for number in old if number in new and number not in pairs.values()} | pairs


def _leads(holders: Iterable[list[str]]) -> list[str]:
    """The few rules whose sketches agree most."""
    votes = Counter(number for numbers in holders if len(numbers) <= _COMMON for number in numbers)
    return [number for number, _ in votes.most_common(8)]


def _readings(text: str, formerly: dict[str, str]) -> Iterator[str]:
    """How a text may have read before, if nothing changed but references that followed a renumbered rule."""
    text = plain(text)
    yield text
    words = REFERENCE.split(text)
    choices = [dict.fromkeys((formerly.get(number, number), number)) for number in REFERENCE.findall(text)]
    for numbers in islice(product(*choices), _MOST_READINGS):
        yield "".join(part + number for part, number in zip(words, (*numbers, ""), strict=True))
