"""The timestamps of permanents that enter at the same time (613.7m)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import choices
from ..model.abilities import Static
from ..model.game import Game
from ..model.objects import GameObject
from ..queries import players
from ..tracking import layers


async def let_controllers_order(game: Game, arrived: Sequence[GameObject]) -> None:
    """Each player orders their own, oldest first. They are asked only if that changes some permanent."""
    with_effects = [one for one in arrived if one.is_permanent and one.base.having(Static)]
    for player in players.in_turn_order(game) if len(with_effects) > 1 else ():
        theirs = [one for one in with_effects if one.controller is player]
        if len(theirs) > 1 and _outcome(game, theirs[::-1]) != _outcome(game, theirs):
            _stamp(game, await choices.order(game, (player,), None, None, theirs))


def _stamp(game: Game, oldest_first: Sequence[GameObject]) -> None:
    stamps = sorted(one.timestamp for one in oldest_first)
    for permanent, stamp in zip(oldest_first, stamps, strict=True):
        permanent.timestamp = stamp
    layers.compute(game)


def _outcome(game: Game, oldest_first: Sequence[GameObject]) -> list[object]:
    """What every permanent is with that order, leaving aside the order of its abilities."""
    _stamp(game, oldest_first)
    return [
        (replace(one.now, abilities=()), sorted(ability.text for ability in one.now.abilities))
        for one in game.battlefield
    ]
