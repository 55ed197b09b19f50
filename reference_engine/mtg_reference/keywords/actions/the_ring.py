"""The Ring tempts you (701.54)."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import FOREVER, Ability, AsSoonAs
from ...model.characteristics import Characteristics
from ...model.context import Context
from ...model.events import Between, Event
from ...model.game import Game
from ...model.objects import Entity, GameObject, Player
from ...model.references import Known
from ...model.tree import Amount, Instruction, Node, Selector
from ...queries import finding
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, layers, triggers
from ...wordings.conditions import Compare, Fits, Stays
from ...wordings.filters import CREATURE, IS_YOU, YOURS, Is, Non
from ...wordings.when import Happens
from ..defining import meaning


class Rings(Struct):
    emblems: dict[Player, GameObject] = {}
    temptations: dict[Player, int] = {}
    bearers: dict[Player, GameObject] = {}


class IsTempted(Event):
    pass


class ChoosesRingBearer(Between):
    pass


_LEVELS = (
    "Your Ring-bearer is legendary and can't be blocked by creatures with greater power.",
    "Whenever your Ring-bearer attacks, draw a card, then discard a card.",
    "Whenever your Ring-bearer becomes blocked by a creature, "
    "that creature's controller sacrifices it at end of combat.",
    "Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.",
)


class _RingBearer(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.mention(self, CREATURE)
        return self

    @rule("701.54a", "701.54e")
    def select(self, ctx: Context) -> Sequence[Entity]:
        bearer = ctx.game.part(Rings).bearers.get(ctx.controller)
        return (bearer,) if bearer and bearer.is_permanent else ()


class _LosesTheRing(Instruction, frozen=True):
    bearer: GameObject

    async def do(self, ctx: Context) -> None:
        bearers = ctx.game.part(Rings).bearers
        if bearers.get(ctx.controller) is self.bearer:
            del bearers[ctx.controller]


class Tempt(Instruction, frozen=True):
    @rule("701.54a")
    async def do(self, ctx: Context) -> None:
        game, player = ctx.game, ctx.controller
        _strengthen(game, player)
        creatures = partial(finding.creatures_of, game, (player,))
        for bearer in await choices.pick(game, player, ctx, "Choose your Ring-bearer", creatures):
            game.part(Rings).bearers[player] = bearer
            is_taken = Stays(Known((bearer,)), Non(YOURS))
            effects.begin(ctx, AsSoonAs(_LosesTheRing(bearer), only_while=is_taken), FOREVER)
            triggers.notice(game, ChoosesRingBearer(player, bearer))
        triggers.notice(game, IsTempted(player))  # 701.54d


@rule("701.54c")
def _strengthen(game: Game, player: Player) -> None:
    rings = game.part(Rings)
    if player not in rings.emblems:
        rings.emblems[player] = emblem = GameObject.new(
            f"emblem-{game.tick()}", Characteristics(), player, "command"
        )
        emblem.kind, emblem.timestamp = "emblem", game.tick()
        game.zones["command"].append(emblem)
    rings.temptations[player] = level = rings.temptations.get(player, 0) + 1
    emblem = rings.emblems[player]
    emblem.now = emblem.base = Characteristics(
        name="The Ring", abilities=tuple(map(_of_the_ring, _LEVELS[:level]))
    )
    layers.refresh(game)


@cache
def _of_the_ring(text: str) -> Ability:
    ability = Scope(frozenset(), False).ability(replace(meaning(text), text=text))
    return replace(ability, zones=frozenset({"command"}))


class _Temptations(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return ctx.game.part(Rings).temptations.get(ctx.controller, 0)


vocabulary("clause", {"the Ring tempts you": Tempt()})
vocabulary("singled out", {"your Ring-bearer": _RingBearer()})
vocabulary("complement", {"your Ring-bearer": Is(_RingBearer())})
vocabulary(
    "plain event",
    {
        "the Ring tempts you": Happens(IsTempted, who=IS_YOU),
        "you choose a creature as your Ring-bearer": Happens(ChoosesRingBearer, CREATURE, who=IS_YOU),
    },
)
phrase(
    "fact", "the Ring has tempted you <bound> times this game", lambda bound: Compare(_Temptations(), bound)
)
phrase(
    "fact",
    "you chose a creature other than <self> as your Ring-bearer",
    lambda this: Fits(_RingBearer(), Non(Is(this))),
)
