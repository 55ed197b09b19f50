"""Finding the rule changes that a player or an object is subject to (613.11)."""

from typing import TypeVar

from msgspec.structs import replace

from ..model.abilities import Against, Modifier
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject

_M = TypeVar("_M", bound=Modifier)


def of(game: Game, entity: Entity, kind: type[_M]) -> list[tuple[_M, Context]]:
    """Its own and those that effects put it under, each with a context in which `each` is the entity."""
    found = []
    for one, ctx in entity.modifiers:
        if isinstance(one, kind):
            found.append((one, replace(ctx, each=entity)))
    if isinstance(entity, GameObject) and entity.now.abilities:
        for own in entity.now.having(kind):
            if entity.zone in own.zones:  # 113.6, 113.6d, 113.6e, 113.6f, 604.5, 604.6
                found.append((own, Context(game, entity, entity.controller, own, each=entity)))
    return found and [(one, ctx) for one, ctx in found if not one.only_while or one.only_while.holds(ctx)]


def has(game: Game, entity: Entity, kind: type[Modifier]) -> bool:
    return bool(of(game, entity, kind))


def holds_against(game: Game, entity: Entity, kind: type[Against], other: Entity) -> bool:
    return any(not one.those or one.those.fits(ctx, other) for one, ctx in of(game, entity, kind))
