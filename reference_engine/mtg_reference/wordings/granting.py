"""Gaining and losing abilities (613.1f)."""

from msgspec.structs import replace

from ..model.abilities import Ability
from ..model.context import Context
from ..model.objects import GameObject
from ..model.tree import Change, Layer, Node
from ..reader.grammar import include, phrase
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects
from .lasting import Apply
from .pronouns import SUBJECT


class Gain(Change, frozen=True):
    layer = Layer.ABILITY
    abilities: tuple[Ability, ...]

    def bind(self, scope: Scope) -> Node:
        return Gain(tuple(scope.ability(one, frozenset()) for one in self.abilities))

    @rule("113.10", "613.1f")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        gained = (effects.with_choices_fixed(ctx, one) for one in self.abilities)
        obj.now = replace(obj.now, abilities=(*obj.now.abilities, *gained))


include("granted", "keyword", "quoted")
phrase("deed", "(gain | have) <granted,and>", lambda abilities: Apply(SUBJECT, (Gain(abilities),)))
