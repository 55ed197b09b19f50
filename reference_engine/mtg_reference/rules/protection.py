"""Protection (702.16)."""

from ..model.characteristics import COLOR_OF
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..table import rule

_FROM = "protection from "
_TYPES = {
    "artifacts": "Artifact",
    "creatures": "Creature",
    "enchantments": "Enchantment",
    "instants": "Instant",
    "sorceries": "Sorcery",
}
QUALITIES = (*COLOR_OF.values(), *_TYPES, "everything")
CHOSEN = f"{_FROM}what was chosen"


def as_they_read(keywords: frozenset[str], chosen: str | None) -> frozenset[str]:
    """With the choice filled in. If none was made, that protection is left out (607.5a)."""
    if CHOSEN not in keywords:
        return keywords
    return keywords - {CHOSEN} | ({f"{_FROM}{chosen}".lower()} if chosen else set())


@rule("609.7c", "702.16", "702.16e", when=True)
def is_protected(game: Game, entity: Entity, source: GameObject) -> bool:
    if isinstance(entity, Player) or entity.zone != "battlefield":
        return False
    return any(
        _has_quality(source, entity.chosen if keyword == CHOSEN else keyword.removeprefix(_FROM))
        for keyword in entity.now.keywords
        if keyword.startswith(_FROM)
    )


def _has_quality(source: GameObject, quality: Player | str | None) -> bool:
    if not isinstance(quality, str):
        return source.controller is quality
    return quality == "everything" or quality in source.now.colors or _TYPES.get(quality) in source.now.types
