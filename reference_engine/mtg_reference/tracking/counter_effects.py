"""What counters do to a permanent in the layers (122.1a-b)."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ..model.abilities import FOREVER, Ability, Static
from ..model.context import Context, Effect
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import THIS
from ..model.tree import Change, Layer
from ..table import rule

_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
#: The abilities that counters of these kinds give (122.1b). The keywords enter themselves.
KEYWORD_COUNTERS: dict[str, Ability] = {}


class _FromCounter(Change, frozen=True):
    layer = Layer.ABILITY
    kind: str

    @rule("122.1b")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, abilities=(*obj.now.abilities, KEYWORD_COUNTERS[self.kind]))


@rule("613.7c")
def keyword_effects(game: Game) -> Iterator[Effect[Static]]:
    """Each kind is an effect, as old as the last such counter that was put there."""
    for obj in game.battlefield:
        for kind in (one for one in obj.counters if one in KEYWORD_COUNTERS):
            ability = Static(THIS, (_FromCounter(kind),))
            since = obj.marks.get(f"{kind} counter at", obj.entered)
            yield Effect(ability, Context(game, obj, obj.controller, ability), since, FOREVER, [obj])


@rule("122.1a", "613.4c")
def apply_sizes(game: Game, obj: GameObject) -> None:
    for kind, count in obj.counters.items():
        if size := _SIZE_COUNTER.fullmatch(kind):
            game.altered.append(obj)
            add_size(obj, int(size[1]) * count, int(size[2]) * count)


def add_size(obj: GameObject, power: int, toughness: int) -> None:
    now = obj.now
    if "Creature" in now.types:
        power, toughness = (now.power or 0) + power, (now.toughness or 0) + toughness  # 208.5
        obj.now = replace(now, power=power, toughness=toughness, base_size=now.unmodified)
