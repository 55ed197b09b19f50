"""What a game's steps foretell, before it is played."""

from .._cases.model import Game
from .._cases.steps import Act, Concede, every_expect


def someone_loses_in_play(game: Game) -> bool:
    """Whether the case expects a departure that is not one of its concessions."""
    conceding = {
        step.by
        for step in game.steps
        if isinstance(step, Act) and isinstance(step.action, Concede) and not step.refused
    }
    for expect in every_expect(game.steps):
        if any(e.fields.status in ("lost", "drew") and e.player not in conceding for e in expect.players):
            return True
        if not conceding and any(e.fields.zone == "gone" for e in expect.cards):
            return True
    return False
