"""The monarch (725)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..model.abilities import FOREVER, Ability, AsSoonAs
from ..model.characteristics import Characteristics
from ..model.context import Context
from ..model.events import Event
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..model.references import ACTOR, YOU
from ..model.tree import Condition, Filter, Instruction, Node, Selector
from ..queries import players
from ..reader.grammar import phrase, vocabulary
from ..reader.parser import unbound
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects, triggers
from .conditions import Fits, Not, Stays
from .filters import PLAYER, Is
from .pronouns import Bound
from .when import Happens


class Monarchy(Struct):
    monarch: Player | None = None
    crown: GameObject | None = None  # stands in for the source that its abilities lack
    crowned_at: dict[Player, int] = {}  # when each last became the monarch


class BecomesMonarch(Event):
    pass


_INHERENT = (
    "At the beginning of your end step, draw a card.",
    "Whenever a creature deals combat damage to you, its controller becomes the monarch.",
)


@rule("725.1", "725.3")
def crown(game: Game, player: Player) -> None:
    monarchy = game.part(Monarchy)
    effects.end(game, lambda effect: effect.ctx.source is monarchy.crown)
    monarchy.monarch = player
    monarchy.crown = GameObject.new("monarch", Characteristics(name="The Monarch"), player, "command")
    ctx = Context(game, monarchy.crown, player, Ability())
    for text in _INHERENT:
        ability = Scope(frozenset(), False).ability(replace(unbound("ability", text), text=text))  # 725.2
        effects.begin(ctx, ability, FOREVER)  # 725.2
    effects.begin(ctx, AsSoonAs(_Succession(), only_while=Not(Stays(YOU))), FOREVER)


class _Succession(Instruction, frozen=True):
    @rule("725.4")
    async def do(self, ctx: Context) -> None:
        _take_the_crown(ctx.game, players.in_turn_order(ctx.game)[0])


def _take_the_crown(game: Game, player: Player) -> None:
    if player.present and game.part(Monarchy).monarch is not player:
        crown(game, player)
        game.part(Monarchy).crowned_at[player] = game.tick()
        triggers.notice(game, BecomesMonarch(player))


class _BecomeMonarch(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        _take_the_crown(ctx.game, ctx.actor)


class _TheMonarch(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.mention(self, PLAYER)
        return self

    @rule("725.5")
    def select(self, ctx: Context) -> Sequence[Entity]:
        monarch = ctx.game.part(Monarchy).monarch
        return (monarch,) if monarch else ()


vocabulary("action", {"become the monarch": _BecomeMonarch()})
vocabulary("happening", {"become the monarch": Happens(BecomesMonarch)})
vocabulary("player", {"the monarch": _TheMonarch()})
vocabulary("player state", {"(are | 're) the monarch": Fits(ACTOR, Is(Bound(_TheMonarch())))})
vocabulary("fact", {"there is no monarch": Not(Stays(_TheMonarch()))})


class _CrownedSince(Condition, frozen=True):
    """Such a player has become the monarch since this ability triggered."""

    who: Filter

    def holds(self, ctx: Context) -> bool:
        crowned_at = ctx.game.part(Monarchy).crowned_at
        return any(at > ctx.begun and self.who.fits(ctx, one) for one, at in crowned_at.items())


phrase("return condition", "<whoever> becomes the monarch", _CrownedSince)
