"""Making up a plain card for a description that no prop fits."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice, product

from msgspec.json import encode
from msgspec.structs import astuple, replace

from mtgconform.protocol import CardFacts

from ...model.characteristics import COLOR_OF, MANA_OF_LAND_TYPE, Characteristics
from ...model.references import Number
from ...model.subtypes import SUBTYPES_OF
from ...model.tree import Filter, Node, walk
from ...procedures.bills import CostChange, PaysWith
from ...wordings.filters import (
    PERMANENT,
    All,
    Colors,
    Either,
    Having,
    InState,
    Non,
    OfColor,
    OfKind,
    OfType,
)
from ...wordings.qualifiers import Bearing, Measuring
from ...wordings.words import CARD_TYPES, SUPERTYPES
from ..crowds import fields_of
from ..props import STATES_BY_HAND, Props, is_read
from ..understanding import written

_MOST_READINGS = 4  # of a description with "or"
_MOST_STAND_INS = 12
_NAMESAKES = 5
_TYPES_BY_SUBTYPE = ("Creature", "Artifact", "Enchantment", "Land", "Planeswalker", "Instant")
_SYMBOL_OF: dict[str, str] = {color: letter for letter, color in COLOR_OF.items()}
# What such a card can't be played without.
_TEXT_OF = {
    "Aura": "Enchant creature",
    "Equipment": "Equip {4}",
    "Vehicle": "Crew 1",
    "Mount": "Saddle 1",
    "Saga": "I, II, III — You gain 1 life.",
    "Instant": "You gain 1 life.",
    "Sorcery": "You gain 1 life.",
    "Planeswalker": "+1: This planeswalker deals 1 damage to any target.",
}
_IMPLIED = {"Curse": "Aura", "Cartouche": "Aura", "Rune": "Aura", "Role": "Aura", "Shard": "Enchantment"}
_ERRAND = CardFacts(
    name="Made-up Errand",
    mana_cost="{1}",
    types=("Instant",),
    subtypes=("Adventure",),
    text="You gain 1 life.",
)
_Words = tuple[Filter, ...]


def made_up(facts: CardFacts, twin: int = 0) -> CardFacts:
    """Cases share a folder of cards, so other facts must get another name."""
    digest = hashlib.sha256(encode((facts, twin))).hexdigest()[:6]
    return replace(facts, name=f"Made-up {(facts.subtypes or facts.types)[0]} {digest}", invented=True)


def with_stand_ins(props: Props, card: Characteristics, named: Sequence[CardFacts]) -> Props:
    """`named` are the printed cards that its text names, which can't be made up."""
    abilities = tuple(one for face in card.faces or (card,) for one in face.abilities)
    twins = _NAMESAKES if any("different names" in one.text for one in abilities) else 1
    must_be_dear = any(isinstance(one, CostChange | PaysWith) for one in walk(abilities))
    evasion = [word for word in ("flying", "shadow", "horsemanship") if word in card.keywords]
    found = dict.fromkeys((facts, "") for facts in named if is_read(facts) and facts.name not in props.cards)
    for words in dict.fromkeys(one for whole in _descriptions(abilities) for one in _readings(whole)):
        plain = tuple(one for one in words if _can_be_printed(one))
        fighter = (*plain, OfType("Creature"), *map(Having, evasion))
        state = next(filter(None, map(_state, words)), "")
        for wanted in (plain, fighter) if plain or state else ():
            is_lacking = state or twins > 1 or must_be_dear or not props.fitting_every(wanted)
            if is_lacking and (facts := _card(wanted)):
                found |= dict.fromkeys((made_up(facts, twin), state) for twin in range(twins))
    return props.with_also(list(islice(found, _MOST_STAND_INS * twins)))


def _descriptions(part: object) -> Iterator[Filter]:
    """Each whole one, and those that its words have in them."""
    if isinstance(part, Filter):
        yield part
        for words in _readings(part):
            yield from _descriptions(tuple(astuple(one) for one in words if not isinstance(one, Non)))
        if isinstance(part, Non):
            yield from _descriptions(part.part)
    elif isinstance(part, Node | tuple):
        for inner in fields_of(part) if isinstance(part, Node) else part:
            yield from _descriptions(inner)


def _readings(description: Filter) -> list[_Words]:
    """The ways to fit it, each as words that must all hold."""
    if isinstance(description, Either):
        return [words for part in description.parts for words in _readings(part)][:_MOST_READINGS]
    if isinstance(description, All):
        lots = islice(product(*map(_readings, description.parts)), _MOST_READINGS)
        return [tuple(word for words in lot for word in words) for lot in lots]
    return [(description,)]


def _can_be_printed(word: Filter) -> bool:
    if isinstance(word, Non):
        return isinstance(word.part, OfType | OfColor)
    if isinstance(word, Measuring):
        return isinstance(word.comparison.amount, Number)
    return isinstance(word, OfType | OfColor | Colors | Having) or written(word) == "_HasAnAdventure()"


def _state(word: Filter) -> str:
    if isinstance(word, Bearing):
        return word.kind or "+1/+1"
    if isinstance(word, InState) and word.word in STATES_BY_HAND:
        return word.word
    return "token" if word == OfKind("token") else ""


def _card(words: _Words) -> CardFacts | None:
    """None if no card is like that."""
    said = [str(one.word) for one in words if isinstance(one, OfType)]
    said = list(dict.fromkeys([*said, *(_IMPLIED[one] for one in said if one in _IMPLIED)]))
    subtypes = [one for one in said if one not in (*CARD_TYPES, *SUPERTYPES, "Permanent")]
    types = _types(words, said, subtypes)
    is_spell = not {"Instant", "Sorcery"}.isdisjoint(types)
    is_misfit = "Creature" in types and not {"Planeswalker", "Aura", "Saga"}.isdisjoint((*types, *subtypes))
    if not types or "Battle" in types or is_misfit or (is_spell and (len(types) > 1 or PERMANENT in words)):
        return None
    colors = _colors(words, "Land" in types)
    symbols = "".join(f"{{{_SYMBOL_OF[color]}}}" for color in colors)
    generic = _number(words, "mana value", len(colors) + 2) - len(colors)
    has_size = "Creature" in types or "Vehicle" in subtypes
    lines = [_TEXT_OF[one] for one in (*subtypes, *types) if one in _TEXT_OF]
    if "Land" in types and MANA_OF_LAND_TYPE.keys().isdisjoint(subtypes):
        lines.append("{T}: Add {C}.")
    facts = CardFacts(
        name="Made-up",
        mana_cost=None if "Land" in types else f"{{{generic}}}{symbols}" if generic > 0 else symbols or "{0}",
        colors=tuple(color for color in COLOR_OF.values() if color in colors),
        supertypes=tuple(one for one in said if one in SUPERTYPES),
        types=tuple(types),
        subtypes=tuple(subtypes),
        power=str(_number(words, "power", 2)) if has_size else None,
        toughness=str(max(1, _number(words, "toughness", 5))) if has_size else None,
        loyalty="4" if "Planeswalker" in types else None,
        text="\n".join(lines),
    )
    if any(written(one) == "_HasAnAdventure()" for one in words):
        facts = replace(facts, layout="adventure", back=_ERRAND)
    return _with_keywords(
        facts, [str(one.keyword) for one in dict.fromkeys(words) if isinstance(one, Having)]
    )


def _types(words: _Words, said: list[str], subtypes: list[str]) -> list[str]:
    barred = {one.part.word for one in words if isinstance(one, Non) and isinstance(one.part, OfType)}
    types = [one for one in said if one in CARD_TYPES]
    for subtype in subtypes:
        if not any(subtype in SUBTYPES_OF.get(one, ()) for one in types):
            types += [one for one in _TYPES_BY_SUBTYPE if subtype in SUBTYPES_OF[one]][:1]
    types = types or [one for one in _TYPES_BY_SUBTYPE if one not in barred][:1]
    return sorted(types, key=lambda one: one == "Creature") if barred.isdisjoint((*types, *said)) else []


def _colors(words: _Words, is_land: bool) -> list[str]:
    colors = [str(one.color) for one in words if isinstance(one, OfColor)]
    least = max([len(colors), *(one.least for one in words if isinstance(one, Colors))])
    others = [one for one in COLOR_OF.values() if one not in colors and Non(OfColor(one)) not in words]
    return [] if is_land else [*colors, *others][:least]


def _number(words: _Words, measure: str, usual: int) -> int:
    for word in (one for one in words if isinstance(one, Measuring) and one.measure == measure):
        for amount in (one for one in walk(word) if isinstance(one, Number)):
            return max(0, amount.number + {"<": -1, ">": 1}.get(word.comparison.sign, 0))
    return usual


def _with_keywords(facts: CardFacts, keywords: list[str]) -> CardFacts | None:
    """A keyword may need a number or a cost."""
    for keyword in map(str.capitalize, keywords):
        lines = (keyword, f"{keyword} 2", f"{keyword} {{1}}", f"{keyword} 2—{{1}}")
        cards = (replace(facts, text=f"{line}\n{facts.text}".strip()) for line in lines)
        if not (read := next(filter(is_read, cards), None)):
            return None
        facts = replace(read, keywords=(*facts.keywords, keyword))
    return facts if is_read(facts) else None
