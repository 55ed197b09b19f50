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

_PAYABLE = re.compile(r"(\{(\d+|X|S|[WUBRGC2](/[WUBRG])?(/P)?)\})*")
_TWO_FACED = ("flip", "transform", "modal_dfc", "adventure", "prepare", "split", "aftermath")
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
        back = replace(back, cost_for_mana_value=front.mana_cost)  # 712.8e
    return replace(front, layout=facts.layout, faces=(front, back))


def _both_halves(left: Characteristics, right: Characteristics, layout: str) -> Characteristics:
    """709.4."""

    return Characteristics(
        name=f"{left.name} // {right.name}",
        mana_cost=(left.mana_cost or "") + (right.mana_cost or ""),
        colors=left.colors | right.colors,
        types=left.types | right.types,
        subtypes=left.subtypes | right.subtypes,
        abilities=left.abilities + right.abilities,
        layout=layout,
        faces=(left, right),
    )


def _face(facts: CardFacts) -> Characteristics:
    if not _PAYABLE.fullmatch(facts.mana_cost or ""):
        raise UnsupportedError(f"the card {facts.name}, for its mana cost")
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
        mana_cost=facts.mana_cost or None,
        colors=frozenset(facts.colors),
        symbol_colors=_symbol_colors(facts),
        supertypes=frozenset(facts.supertypes),
        types=frozenset(facts.types),
        subtypes=frozenset(facts.subtypes),
        power=_number(facts, facts.power, is_defined),
        toughness=_number(facts, facts.toughness, is_defined),
        loyalty=_number(facts, facts.loyalty, False),
        defense=_number(facts, facts.defense, False),
        abilities=abilities,
    )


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
