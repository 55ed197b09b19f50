"""Reading a card's whole text. Every line must have exactly one meaning, or the card is not played."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice, product
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import CardFacts

from .errors import UnreadError, UnsupportedError
from .keywords.casting.reshaping import when_cleaved
from .model.abilities import ON_BATTLEFIELD, Ability, Keyword
from .model.subtypes import CREATURE_TYPES
from .procedures.spell_costs import ExtraCost
from .reader.parser import Line
from .reader.scope import Scope
from .reader.sections import in_sections
from .reader.splitting import split
from .wordings.lines import whole_spell

_REMINDER = re.compile(r" ?\([^()]*\)")
_BRACKETED = re.compile(r"( ?)\[([A-Za-z,. ][^]]*)\]")
_CONTINUES = re.compile(r"•|\+ \{|(\{P\})+ —")
_RESULT = re.compile(r"\d+(—\d+|\+| or less)? \|")
_TURNS_UP_FOR_X = re.compile(r"^(Morph|Megamorph|Disguise) {X}", re.MULTILINE)  # 702.37f
_TYPED_BULLET = re.compile(r"^[*–-] ")
_TYPED_DASH = re.compile(r"(?<= )(--?|–)(?= |$)")
_MOST_COMBINATIONS = 200


class UnreadLineError(UnsupportedError):
    def __init__(self, card: str, line: str, why: str, stopped_at: str = "") -> None:
        super().__init__(f'the card {card}: it can\'t read "{line}" ({why})')
        self.card, self.line, self.why, self.stopped_at = card, line, why, stopped_at


def lines_of(text: str) -> list[str]:
    """Its abilities' texts. The modes of an ability are one line with it."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, _REMINDER.sub("", text).splitlines())):
        line = _TYPED_DASH.sub("—", _TYPED_BULLET.sub("• ", line))
        is_result = lines and re.search(r"\b[Rr]olls? ", lines[-1]) and _RESULT.match(line)  # 706.3b
        if lines and (_CONTINUES.match(line) or is_result):
            lines[-1] += f"\n{line}"
        else:
            lines.append(line)
    return lines


def names_of(facts: CardFacts) -> list[list[str]]:
    """What the card may call itself: its name and, if it is legendary, the start of its name (201.5c)."""
    words = split(facts.name)
    if "Legendary" not in facts.supertypes and "Planeswalker" not in facts.types:
        return [words]
    ends = [n for n in range(1, len(words)) if words[n - 1][0].isupper() and words[n - 1] != "The"]
    return [words, *(words[:n] for n in ends if n > 1 or words[1] == "," or words[0] not in CREATURE_TYPES)]


def read(facts: CardFacts) -> tuple[Ability, ...]:
    """Raises UnreadLineError for the first line that has no meaning, or more than one."""
    if _BRACKETED.search(facts.text):
        whole, cut = (read(replace(facts, text=_BRACKETED.sub(kept, facts.text))) for kept in (r"\1\2", ""))
        return (*whole, when_cleaved(cut))
    nouns = frozenset(word.lower() for word in (*facts.types, *facts.subtypes))
    is_spell, names = bool(nouns & {"instant", "sorcery"}), names_of(facts)
    new_scope = partial(
        Scope, nouns, "{X}" in (facts.mana_cost or "") or bool(_TURNS_UP_FOR_X.search(facts.text))
    )
    abilities: list[Ability] = []
    instructions: dict[Line, list[Any]] = {}
    size = f"{facts.power}/{facts.toughness}" if facts.power else ""
    for text in in_sections(lines_of(facts.text), size):
        line = Line(text, names)
        with _blaming(facts, line):
            readings = [
                one for one in line.readings("line") if not is_spell or all(map(_works_on_a_spell, one))
            ]
            if is_spell and not readings:
                instructions[line] = line.readings("spell line") or [_only_meaning([], new_scope, line)]
            else:
                abilities += [
                    replace(one, text=one.text or text) for one in _only_meaning(readings, new_scope, line)
                ]
    if instructions:
        abilities[:0] = _spell(facts, instructions, abilities, new_scope)
    return tuple(abilities)


def _works_on_a_spell(ability: Ability) -> bool:
    return isinstance(ability, Keyword) or ability.zones != ON_BATTLEFIELD


def _spell(
    facts: CardFacts, lines: dict[Line, list[Any]], others: list[Ability], new_scope: Callable[[], Scope]
) -> tuple[Ability, ...]:
    """An instant's or sorcery's instructions are one ability, since a line can speak of an earlier one."""
    costs = [part for one in others for part in one.working() if isinstance(part, ExtraCost)]
    text = "\n".join(line.text for line in lines)
    for count, line in enumerate(lines, 1):  # a line at a time, to say which is at fault
        ways = islice(product(*list(lines.values())[:count]), _MOST_COMBINATIONS)
        spells = [(spell,) for way in ways if (spell := whole_spell(way, costs, text))]
        with _blaming(facts, line):
            meaning = _only_meaning(spells, new_scope, line)
    return meaning


def _only_meaning(
    readings: Sequence[tuple[Ability, ...]], new_scope: Callable[[], Scope], line: Line
) -> tuple[Ability, ...]:
    meanings, objection = set(), line.why_unread()
    for reading in readings:
        try:
            meanings.add(tuple(map(new_scope().ability, reading)))
        except UnreadError as error:
            objection = str(error)
    if len(meanings) != 1:
        raise UnreadError("it can be read in more than one way" if meanings else objection)
    return meanings.pop()


@contextmanager
def _blaming(facts: CardFacts, line: Line) -> Iterator[None]:
    try:
        yield
    except UnreadError as error:
        raise UnreadLineError(
            facts.name, line.text, str(error), " ".join(line.written[line.reached :])
        ) from None
