"""Transforming permanents (701.27)."""

from collections.abc import Sequence

from ..model.abilities import Ability
from ..model.context import Context
from ..model.events import Transforms
from ..model.game import Game
from ..model.objects import GameObject
from ..model.tree import Instruction
from ..table import rule
from ..tracking import faces, layers, triggers
from . import carrying_out


class AsItTransforms(Ability, frozen=True):
    """Done as a permanent transforms into the face that has this (712.20)."""

    instruction: Instruction


@rule("701.27a")
async def transform(game: Game, permanents: Sequence[GameObject]) -> list[GameObject]:
    """All at once. Gives those that did."""
    turning = list(filter(faces.can_transform, permanents))
    for permanent in turning:
        faces.turn_over(game, permanent)
    layers.refresh(game)
    for permanent in turning:
        for ability in permanent.now.having(AsItTransforms):
            await carrying_out.follow(
                Context(game, permanent, permanent.controller, ability), ability.instruction
            )  # 712.20
    for permanent in turning:
        triggers.notice(game, Transforms(permanent))  # 701.27b, 701.27e
    return turning
