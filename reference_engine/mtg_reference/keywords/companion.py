"""Companion (702.139). The card plays like any other, but a game that could use it so is unsupported."""

from collections.abc import Sequence

from ..errors import UnsupportedError
from ..model.abilities import Ability, SpecialAbility
from ..model.context import Context
from ..model.objects import GameObject
from .defining import keyword


class _FromOutside(SpecialAbility, frozen=True):
    def allows(self, ctx: Context, card: GameObject) -> bool:
        raise UnsupportedError("companions")


@keyword("companion", "— <rest of the line>")
def _companion(condition: str) -> Sequence[Ability]:
    return [_FromOutside("companion", zones=frozenset({"sideboard"}))]
