"""Types and text: reading a type line, and changing types and words."""

from functools import lru_cache

from msgspec.structs import replace

from ..model.characteristics import (
    ARTIFACT_TYPES,
    LAND_TYPES,
    MANA_OF_LAND_TYPE,
    PERMANENT_TYPES,
    Characteristics,
    reword_keyword,
)
from ..model.game import Game
from ..model.objects import GameObject
from ..table import rule


@rule()
def as_printed(game: Game, printed: Characteristics) -> Characteristics:
    """A card has the characteristics printed on it, in every zone (109.3)."""
    return printed


@rule()
def is_basic(game: Game, obj: GameObject) -> bool:
    """Only the supertype counts (305.8)."""
    return "Basic" in obj.now.supertypes


@rule()
def is_permanent_card(game: Game, obj: GameObject) -> bool:
    """110.4a."""
    return bool(obj.now.types & PERMANENT_TYPES)


@rule("305.6", when=True)
def intrinsic_mana(game: Game, obj: GameObject) -> tuple[str, ...]:
    return _mana_of(obj.now.subtypes) if "Land" in obj.now.types else ()


@lru_cache(maxsize=256)
def _mana_of(subtypes: frozenset[str]) -> tuple[str, ...]:
    return tuple(mana for land_type, mana in MANA_OF_LAND_TYPE.items() if land_type in subtypes)


@rule("305.6")
def basic_land_types(game: Game, obj: GameObject) -> frozenset[str]:
    return obj.now.subtypes.intersection(MANA_OF_LAND_TYPE)


@rule("305.7")
def set_land_type(game: Game, land: GameObject, land_type: str) -> None:
    """It loses its other land types and its own abilities. Granted ones come in a later layer."""
    subtypes = land.now.subtypes - LAND_TYPES | {land_type}
    land.now = replace(land.now, subtypes=subtypes, abilities=(), keywords=frozenset())


@rule("305.7")
def add_land_type(game: Game, land: GameObject, land_type: str) -> None:
    land.now = replace(land.now, subtypes=land.now.subtypes | {land_type})


@rule("205.1a")
def remove_type(game: Game, obj: GameObject, card_type: str) -> None:
    """The subtypes that went with it go too. With no type left it is still a permanent (110.4c)."""
    its_subtypes = {"Artifact": ARTIFACT_TYPES, "Land": LAND_TYPES, "Creature": obj.now.creature_types}
    subtypes = obj.now.subtypes - its_subtypes.get(card_type, frozenset())
    obj.now = replace(obj.now, types=obj.now.types - {card_type}, subtypes=subtypes)


@rule("612.1", "612.2", provided={"612.4": lambda game, obj, *_: obj.kind == "token"})
def change_text(game: Game, obj: GameObject, old: str, new: str) -> None:
    obj.now = reworded(obj.now, old, new)


def reworded(values: Characteristics, old: str, new: str) -> Characteristics:
    """With one word swapped for another in the type line and the rules text, but not in the name."""
    return replace(
        values,
        subtypes=frozenset(new if subtype == old else subtype for subtype in values.subtypes),
        keywords=frozenset(reword_keyword(keyword, old, new) for keyword in values.keywords),
        abilities=tuple(replace(ability, words=(*ability.words, (old, new))) for ability in values.abilities),
    )
