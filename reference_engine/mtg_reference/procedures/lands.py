"""Playing lands (305)."""

from collections import Counter

from ..asking import choices
from ..errors import ForbiddenError
from ..events import zones
from ..model.abilities import FOREVER, Against, Modifier, Static
from ..model.context import Context
from ..model.events import PlaysLand
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..queries import modifiers, players
from ..table import rule
from ..tracking import effects, faces, moves, triggers
from . import permissions
from .permissions import AsThoughFlash, Permission


@rule("116.2a", "305.1", "405.6d", "701.18a")
async def play(
    game: Game, player: Player, card: GameObject, face_name: str | None, *, told_to: bool = False
) -> None:
    """A special action: it goes straight to the battlefield. An effect that says to lifts only the timing."""
    face = permissions.face_named(card, face_name)
    seen = permissions.as_played(game, card, player, face)
    if (
        "Land" not in seen.now.types
        or card.zone in ("battlefield", "stack")
        or not permissions.can_be_chosen(card, face)
    ):
        raise ForbiddenError(f"{card} is not a land card")
    leaves = [Permission()] if told_to else permissions.leave_to_play(game, player, seen, as_land=True)
    if not leaves:
        raise ForbiddenError(f"{player} can't play {card} from there")
    if modifiers.holds_against(game, player, CantPlayThose, seen):
        raise ForbiddenError(f"{player} can't play {card}")
    if not is_their_turn(game, player):
        raise ForbiddenError(f"it is not {player}'s turn")
    if not told_to and not is_a_time_for_lands(game, seen):
        raise ForbiddenError("a land can't be played now")
    if not (allowances := unspent_allowances(game, player)):
        raise ForbiddenError(f"{player} has no land play left")
    if game.edition.land_allowance_is_declared and len(allowances) > 1:
        allowances = await choices.pick(game, player, None, "Which land play is this?", allowances)
    player.land_plays.append(allowances[0])
    if leaves[0].uses_up:
        game.turn.log.append(leaves[0].uses_up)
    move = moves.proposal(game, card, "battlefield", controller=player)
    move.result.face = face  # 712.12
    faces.show_face(move.result)
    for land in await zones.make(game, [move]):
        for rider in (one for one in leaves[0].riders if isinstance(one, Static)):  # 400.7i
            effects.begin(Context(game, land, player, rider), rider, FOREVER, [land])
        triggers.notice(game, PlaysLand(player, land))


def could_play(game: Game, player: Player) -> bool:
    return is_their_turn(game, player) and bool(unspent_allowances(game, player))


@rule("305.3")
def is_their_turn(game: Game, player: Player) -> bool:
    return players.is_active(game, player)


@rule("305.1", "505.6b")
def is_a_time_for_lands(game: Game, card: GameObject) -> bool:
    return modifiers.has(game, card, AsThoughFlash) or (game.step in ("main-1", "main-2") and not game.stack)


@rule("305.2", "305.2a", "305.2b")
def unspent_allowances(game: Game, player: Player) -> list[Entity]:
    """Each by what gives it: the player stands for the one that everybody has."""
    if modifiers.has(game, player, CantPlayLands):
        return []
    extra = [
        ctx.source for one, ctx in modifiers.of(game, player, ExtraLand) for _ in range(one.plays(player))
    ]
    allowances: list[Entity] = [player, *extra]
    if game.edition.land_allowance_is_declared:
        return list((Counter(allowances) - Counter(player.land_plays)).elements())
    return allowances[len(player.land_plays) :]


class ExtraLand(Modifier, frozen=True):
    count: int | None = 1  # None for any number

    def plays(self, player: Player) -> int:
        return len(player.land_plays) + 1 if self.count is None else self.count


class CantPlayLands(Modifier, frozen=True):
    pass


class CantPlayThose(Against, frozen=True):
    """A player can't play those land cards."""
