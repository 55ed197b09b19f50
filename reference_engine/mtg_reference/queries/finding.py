"""Finding the players and objects that fit a description."""

from functools import lru_cache
from typing import TypeVar

from ..model.abilities import ANYWHERE
from ..model.context import Context
from ..model.events import Event
from ..model.game import Game
from ..model.objects import PERSONAL_ZONES, SHARED_ZONES, Entity, GameObject, Side
from ..model.tree import Filter
from . import players


def there(game: Game, places: frozenset[str] | None) -> list[Entity]:
    """All that is in those zones; with "players", the players too, in turn order."""
    places = ANYWHERE if places is None else places
    found: list[Entity] = [*players.in_turn_order(game)] if "players" in places else []
    for name in SHARED_ZONES:
        if name in places:
            found += game.zones[name]
    for name in PERSONAL_ZONES:
        if name in places:
            found += [card for player in game.playing() for card in player.zones[name]]
    return found


def fitting(ctx: Context, description: Filter) -> list[Entity]:
    return [entity for entity in there(ctx.game, _places(description)) if description.fits(ctx, entity)]


@lru_cache(maxsize=4096)
def _places(description: Filter) -> frozenset[str] | None:
    return description.places()


def creatures_of(game: Game, side: Side) -> list[GameObject]:
    return [obj for obj in game.battlefield if obj.controller in side and "Creature" in obj.now.types]


_E = TypeVar("_E", bound=Event)


def this_turn(game: Game, kind: type[_E]) -> list[_E]:
    """The events of that kind so far. What a player did still counts after they have left."""
    return [event for event in game.turn.log if isinstance(event, kind)]
