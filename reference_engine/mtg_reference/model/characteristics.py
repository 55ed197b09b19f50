"""An object's characteristics (109.3), and mana costs."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msgspec import Struct

from mtgconform.protocol import Color

if TYPE_CHECKING:
    from .abilities import Ability

_A = TypeVar("_A")

COLOR_OF: dict[str, Color] = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
KINDRED = frozenset({"Kindred", "Tribal"})  # one card type, under its new name and its old
ANY_MANA = frozenset("WUBRGC")
MANA_OF_LAND_TYPE = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
PERMANENT_TYPES = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})
LAND_TYPES = frozenset(MANA_OF_LAND_TYPE) | {
    *("Cave", "Desert", "Gate", "Lair", "Locus", "Mine", "Planet"),
    *("Power-Plant", "Sphere", "Tower", "Town", "Urza's"),
}
ARTIFACT_TYPES = frozenset({"Clue", "Equipment", "Food", "Fortification", "Treasure", "Vehicle"})
_NOT_CREATURE_TYPES = LAND_TYPES | ARTIFACT_TYPES | {"Arcane", "Aura", "Curse", "Saga", "Shrine"}


class Characteristics(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str = ""
    mana_cost: str | None = None
    colors: frozenset[Color] = frozenset()
    supertypes: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    subtypes: frozenset[str] = frozenset()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    keywords: frozenset[str] = frozenset()
    abilities: tuple[Ability, ...] = ()
    back: Characteristics | None = None

    def having(self, kind: type[_A]) -> list[_A]:
        """Its abilities of that kind."""
        return [ability for ability in self.abilities if type(ability) is kind] if self.abilities else []

    @property
    def mana_value(self) -> int:
        return read_mana_cost(self.mana_cost or "").total

    @property
    def creature_types(self) -> frozenset[str]:
        has_them = "Creature" in self.types or self.types & KINDRED
        return self.subtypes - _NOT_CREATURE_TYPES if has_them else frozenset()


FACE_DOWN = Characteristics(types=frozenset({"Creature"}), power=2, toughness=2)  # 708.2a


def is_creature_type(word: str) -> bool:
    return word not in _NOT_CREATURE_TYPES and word.istitle()


class ManaCost(NamedTuple):
    generic: int
    symbols: tuple[frozenset[str], ...]  # what can pay each of the others; P is 2 life
    xs: int

    @property
    def total(self) -> int:
        return self.generic + len(self.symbols)


@cache
def read_mana_cost(text: str) -> ManaCost:
    symbols = re.findall(r"\{([^}]+)\}", text)
    return ManaCost(
        sum(int(symbol) for symbol in symbols if symbol.isdigit()),
        tuple(frozenset(symbol.split("/")) for symbol in symbols if not symbol.isdigit() and symbol != "X"),
        symbols.count("X"),
    )


def reword_keyword(keyword: str, old: str, new: str) -> str:
    """Swap a word inside a keyword, as in `swampwalk` and `protection from black`."""
    if keyword == f"{old.lower()}walk":
        return f"{new.lower()}walk"
    return f"protection from {new}" if keyword == f"protection from {old}" else keyword
