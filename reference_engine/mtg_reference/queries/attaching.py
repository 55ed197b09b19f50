"""Auras, Equipment and Fortifications."""

from ..model.abilities import Against, Enchant, Modifier
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject
from ..table import rule
from . import influence, modifiers

_HOST_TYPES = {"Equipment": "Creature", "Fortification": "Land"}


class AttachesAsCreature(Modifier, frozen=True):
    pass


class CantBeAttached(Against, frozen=True):
    """It can't be enchanted, equipped or fortified by those."""


def can_attach(game: Game, attachment: GameObject, host: Entity | None) -> bool:
    if host is None or host is attachment or not host.present:
        return False
    if attachment.now.types & {"Creature", "Battle"} and not modifiers.has(
        game, attachment, AttachesAsCreature
    ):
        return False  # 301.5c, 303.4d, 310.9
    if modifiers.holds_against(game, host, CantBeAttached, attachment):
        return False  # 702.16c, 702.16d
    return (
        can_enchant(game, attachment, host)
        if "Aura" in attachment.now.subtypes
        else can_equip(game, attachment, host)
    )


@rule("303.4c", "702.5a", "702.5d")
def can_enchant(game: Game, aura: GameObject, host: Entity) -> bool:
    return influence.can_enchant(game, aura, host) and all(
        enchant.filter.fits(Context(game, aura, aura.controller, enchant), host)
        for enchant in aura.now.having(Enchant)
    )


@rule("301.5", "301.6")
def can_equip(game: Game, attachment: GameObject, host: Entity) -> bool:
    wanted = {host_type for subtype, host_type in _HOST_TYPES.items() if subtype in attachment.now.subtypes}
    fits = isinstance(host, GameObject) and host.is_permanent and bool(wanted & host.now.types)
    return fits and influence.can_equip(game, attachment, host)


class OutlastsHost(Modifier, frozen=True):
    """This Aura resolves, and stays on the battlefield, even with nothing that it can enchant."""
