"""Phasing out and in (702.26)."""

from ..model.game import Game
from ..model.objects import GameObject, Side
from ..table import rule
from . import fighters, layers


@rule("110.5", "702.26b")
def phase_out(game: Game, permanent: GameObject, along_with: GameObject | None = None) -> None:
    """It is kept apart so that nothing sees it. Today it is still on the battlefield in name."""
    for attachment in [obj for obj in game.battlefield if obj.attached_to is permanent]:
        phase_out(game, attachment, permanent)  # 702.26g
    fighters.remove_from_combat(game, permanent)
    game.battlefield.remove(permanent)
    game.zones["phased-out"].append(permanent)
    permanent.zone, permanent.phases_in_with = "phased-out", along_with or permanent.controller
    if game.edition.phased_out_is_a_zone:
        permanent.damage = 0


@rule("502.1", "702.26n")
def phase_in(game: Game, side: Side) -> None:
    """In the untap step, or the first one after a departed player's would have been."""
    away = game.zones["phased-out"]

    def is_due(obj: GameObject) -> bool:
        leader = obj.phases_in_with
        return leader in side or not (leader and leader.present and leader not in game.battlefield)

    while due := list(filter(is_due, away)):
        for permanent in due:
            away.remove(permanent)
            game.battlefield.append(permanent)
            permanent.zone, permanent.phases_in_with = "battlefield", None
        layers.refresh(game)
