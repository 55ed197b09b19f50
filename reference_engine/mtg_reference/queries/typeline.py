"""Reading a type line."""

from ..model.characteristics import KINDRED, MANA_OF_LAND_TYPE, PERMANENT_TYPES, Characteristics
from ..model.game import Game
from ..model.objects import GameObject
from ..table import rule


@rule("109.3")
def as_printed(game: Game, printed: Characteristics) -> Characteristics:
    """A card has the characteristics printed on it, in every zone."""
    return printed


@rule("205.4a", "205.4c", "205.4g", "305.8")
def has_supertype(obj: GameObject, supertype: str) -> bool:
    """Only the supertype makes a land basic, and not its land types."""
    return supertype in obj.now.supertypes


@rule("205.2a", "205.2b", "205.2c", "300.2", "308.3")
def has_type(obj: GameObject, card_type: str) -> bool:
    return bool(obj.now.types & KINDRED) if card_type in KINDRED else card_type in obj.now.types


@rule("205.3a", "205.3b", "205.3m", "308.2")
def has_subtype(obj: GameObject, subtype: str) -> bool:
    return obj.now.has_subtype(subtype)


@rule("110.4a", "110.4b")
def is_permanent_card(obj: GameObject) -> bool:
    return bool(obj.now.types & PERMANENT_TYPES)


@rule("305.6")
def basic_land_types(obj: GameObject) -> list[str]:
    return [one for one in MANA_OF_LAND_TYPE if one in obj.now.subtypes] if "Land" in obj.now.types else []


def land_types_for_mana(obj: GameObject) -> list[str]:
    """A land that loses all abilities keeps its types, and not the mana abilities that come with them."""
    return [] if obj.now.lost_land_abilities else basic_land_types(obj)
