"""Who protects a battle (310.8)."""

from functools import partial

from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import players
from ..table import rule
from . import choices


@rule("310.8a")
def possible(game: Game, battle: GameObject) -> list[Player]:
    if "Siege" in battle.now.subtypes:
        return players.opponents(game, battle.controller)  # 310.11a, 704.5x
    return [battle.controller]


@rule("310.8", "310.8a", "310.8f")
async def choose(game: Game, battle: GameObject) -> None:
    picked = await choices.pick(
        game, battle.controller, None, f"Who protects {battle}?", partial(possible, game, battle)
    )
    battle.protector = next(iter(picked), None)
