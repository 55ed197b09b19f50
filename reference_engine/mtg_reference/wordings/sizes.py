"""Changing power and toughness (613.4)."""

from ..model.context import Context
from ..model.objects import GameObject
from ..model.tree import Amount, Change, Layer
from ..reader.grammar import phrase
from ..table import rule
from ..tracking import layers
from .amounts import times
from .lasting import Apply
from .pronouns import SUBJECT


class Pump(Change, frozen=True):
    layer = Layer.MODIFY_SIZE
    power: Amount
    toughness: Amount

    @rule("613.4c")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        layers.add_size(obj, self.power.value(ctx), self.toughness.value(ctx))

    def scaled(self, each: Amount) -> Change:
        return Pump(times(self.power, each), times(self.toughness, each))


phrase("deed", "get [an additional] <size change>", lambda size: Apply(SUBJECT, (Pump(*size),)))
