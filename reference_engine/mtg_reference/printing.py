"""A card as the engine plays it: its printed facts, and the abilities read from its text."""

import re
from functools import lru_cache

from msgspec.structs import replace

from mtgconform.protocol import CardFacts

from . import reading, registry
from .errors import UnsupportedError
from .model.abilities import Static
from .model.characteristics import COLOR_OF, Characteristics
from .model.tree import Layer, walk
from .procedures import battles
from .table import rule
from .wordings import planes
from .wordings.changing.arriving_changed import ChooseForm
from .wordings.words import CARD_TYPES

_PAYABLE = re.compile(r"(\{(\d+|X|S|[WUBRGC2](/[WUBRG])?(/P)?)\})*")
_TWO_FACED = ("flip", "transform", "modal_dfc", "adventure", "prepare", "split", "aftermath")
_TYPES = {*CARD_TYPES, "Conspiracy", "Dungeon", "Phenomenon", "Plane", "Scheme", "Vanguard"}
_UNPLAYED = ("meld", "scheme", "vanguard", "augment", "host")


@lru_cache(maxsize=4096)
def characteristics(facts: CardFacts) -> Characteristics:
    """Raises UnsupportedError, naming the card, if any of it would go unplayed."""
    registry.load()
    front = _face(facts)
    if facts.layout in _UNPLAYED or (facts.layout in _TWO_FACED) != (facts.back is not None):
        raise UnsupportedError(f"the card {facts.name}, for its layout")
    if facts.back is None:
        return front
    back = _face(facts.back)
    if facts.layout in ("split", "aftermath"):
        return _both_halves(front, back, facts.layout)
    if facts.layout == "flip":
        back = replace(back, mana_cost=front.mana_cost, colors=front.colors)  # 710.1c
    if facts.layout == "transform":
        back = replace(back, cost_for_mana_value=front.mana_cost)  # 202.3b, 712.8e
    return replace(front, layout=facts.layout, faces=(front, back))


@rule("709.4")
def _both_halves(left: Characteristics, right: Characteristics, layout: str) -> Characteristics:
    return Characteristics(
        name=f"{left.name} // {right.name}",  # 709.4a
        mana_cost=(left.mana_cost or "") + (right.mana_cost or ""),  # 202.3d, 709.4b
        colors=left.colors | right.colors,  # 709.4b
        types=left.types | right.types,  # 709.4c
        subtypes=left.subtypes | right.subtypes,
        abilities=left.abilities + right.abilities,  # 709.4c
        layout=layout,
        faces=(left, right),
    )


def _face(facts: CardFacts) -> Characteristics:
    if not _PAYABLE.fullmatch(facts.mana_cost or ""):
        raise UnsupportedError(f"the card {facts.name}, for its mana cost")
    if unknown := [word for word in facts.types if word not in _TYPES]:
        raise UnsupportedError(f"the card {facts.name}, since {unknown[0]} is not a card type")
    if "Creature" in facts.types and None in (facts.power, facts.toughness):
        raise UnsupportedError(f"the card {facts.name}, since a creature needs a power and a toughness")
    abilities = reading.read(facts)
    if "Plane" in facts.types:
        abilities = tuple(map(planes.from_the_command_zone, abilities))
    if "Siege" in facts.subtypes:
        abilities += (battles.SIEGE_ABILITY,)
    is_defined = any(isinstance(one, ChooseForm) for one in walk(abilities)) or any(
        isinstance(one, Static) and Layer.DEFINE_SIZE in one.layers
        for whole in abilities
        for one in whole.working()
    )
    return Characteristics(
        name=facts.name,
        mana_cost=facts.mana_cost or None,  # 202.1
        colors=_colors(facts),
        symbol_colors=_symbol_colors(facts),
        supertypes=frozenset(facts.supertypes),  # 205.4a
        types=frozenset(facts.types),  # 110.3, 112.3, 205.2a, 300.1
        subtypes=_subtypes(facts),
        power=_number(facts, facts.power, is_defined),  # 208.1, 302.4c
        toughness=_number(facts, facts.toughness, is_defined),  # 208.1, 302.4c
        loyalty=_number(facts, facts.loyalty, False),  # 209.1
        defense=_number(facts, facts.defense, False),  # 210.1
        abilities=abilities,
    )


@rule("105.2", "107.13", "202.2", "202.2a", "202.2c", "202.2d", "202.2e", "204.2")
def _colors(facts: CardFacts) -> frozenset[str]:
    """The facts give those of its mana cost or its colour indicator."""
    return frozenset(facts.colors)


@rule("205.3b", "205.3i", "205.3j", "205.3k", "301.3", "302.3", "303.3", "304.3", "305.5", "306.3", "307.3")
def _subtypes(facts: CardFacts) -> frozenset[str]:
    return frozenset(facts.subtypes)


@rule("903.4", "903.4c")
def _symbol_colors(facts: CardFacts) -> frozenset[str]:
    symbols = "".join(re.findall(r"{[^}]*}", "".join([facts.mana_cost or "", *reading.lines_of(facts.text)])))
    return frozenset(color for letter, color in COLOR_OF.items() if letter in symbols)


def _number(facts: CardFacts, printed: str | None, is_defined: bool) -> int | None:
    if printed is None or re.fullmatch(r"-?[0-9]+", printed):
        return None if printed is None else int(printed)
    if "*" in printed and is_defined:
        return 0  # 208.2a
    raise UnsupportedError(f"the card {facts.name}, for its {printed}")
