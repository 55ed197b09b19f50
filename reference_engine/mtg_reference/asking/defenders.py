"""Whom a player's creatures can attack (506.2)."""

from collections.abc import Sequence

from ..model.context import Context
from ..model.game import COMBAT_STEPS, Game
from ..model.objects import Entity, Player
from ..queries import influence, players
from ..table import rule
from . import choices


@rule("506.2", "506.2a", "506.3", "508.1b", "802.1", "802.2", "802.3")
def possible(game: Game, attacking: Player) -> list[Entity]:
    opponents = players.opponents(game, attacking)
    if game.variant == "emperor":
        opponents = [opponent for opponent in opponents if sits_next_to(game, attacking, opponent)]
    found: list[Entity] = [*opponents]
    found += [
        o for o in game.battlefield if o.controller in opponents and "Planeswalker" in o.now.types
    ]  # 306.6
    found += [
        o for o in game.battlefield if o.protector in opponents and "Battle" in o.now.types
    ]  # 310.5, 310.8b
    return [defender for defender in found if influence.can_attack(game, attacking, defender)]


@rule("809.3c")
def sits_next_to(game: Game, player: Player, other: Player) -> bool:
    seats = game.playing()
    return (seats.index(player) - seats.index(other)) % len(seats) in (1, len(seats) - 1)


@rule("508.4")
async def choose_for(
    game: Game, controller: Player, ctx: Context | None, named: Sequence[Entity] | None = None
) -> Entity | None:
    """What a creature that enters attacking will attack: one of those `named`, if the effect names any."""
    if not players.is_active(game, controller) or game.step not in COMBAT_STEPS:
        return None  # 506.3b
    able = [one for one in possible(game, controller) if named is None or one in named]  # 506.3c, 508.4a
    picked = await choices.pick(game, controller, ctx, "What does it attack?", able)
    return picked[0] if picked else None
