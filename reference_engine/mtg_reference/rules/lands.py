"""Playing lands (305)."""

from ..errors import ForbiddenError
from ..model.abilities import Exemption
from ..model.events import IsPlayed
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..table import rule
from . import casting, choices, effects, players, triggers, zones


@rule("116.2a", "305.1")
async def play(game: Game, player: Player, card: GameObject, *, told_to: bool = False) -> None:
    """A special action: it goes straight to the battlefield. An effect that says to lifts only the timing."""
    if "Land" not in card.now.types or card.zone in ("battlefield", "stack"):
        raise ForbiddenError(f"{card} is not a land card")
    if not told_to and not casting.may_play_from_there(game, player, card):
        raise ForbiddenError(f"{player} can't play {card} from there")
    if not is_their_turn(game, player):
        raise ForbiddenError(f"it is not {player}'s turn")
    if not told_to and not is_a_time_for_lands(game, player, card):
        raise ForbiddenError("a land can't be played now")
    if not (allowances := unspent_allowances(game, player)):
        raise ForbiddenError(f"{player} has no land play left")
    if game.edition.land_allowance_is_declared and len(allowances) > 1:
        allowances = await choices.pick(game, player, None, "Which land play is this?", allowances)
    player.land_plays.append(allowances[0])
    for land in await zones.make(game, [zones.proposal(game, card, "battlefield", controller=player)]):
        triggers.notice(game, IsPlayed(land))


def could_play(game: Game, player: Player) -> bool:
    return is_their_turn(game, player) and bool(unspent_allowances(game, player))


@rule("305.3")
def is_their_turn(game: Game, player: Player) -> bool:
    return players.is_active(game, player)


@rule("305.1", "505.6b", provided={"702.8a": lambda game, player, card: "flash" in card.now.keywords})
def is_a_time_for_lands(game: Game, player: Player, card: GameObject) -> bool:
    return "flash" in card.now.keywords or (game.step in ("main-1", "main-2") and not game.stack)


@rule("305.2", "305.2a", "305.2b")
def unspent_allowances(game: Game, player: Player) -> list[Entity]:
    """Each by what gives it: the player stands for the one that everybody has."""
    extra = effects.exempting(game, Exemption.EXTRA_LAND, player)
    allowances: list[Entity] = [player, *(effect.ctx.source for effect in extra)]
    if game.edition.land_allowance_is_declared:
        return [allowance for allowance in allowances if allowance not in player.land_plays]
    return allowances[len(player.land_plays) :]
