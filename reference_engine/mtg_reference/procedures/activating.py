"""Activating abilities (602)."""

import re
from functools import partial

from mtgconform.protocol import Activate

from ..errors import ForbiddenError, RequestError
from ..events import carrying_out
from ..events.permanents import TapSymbol
from ..model.abilities import FOREVER, Activated, Body, Mode, Price
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..model.references import THIS
from ..model.tree import Condition, Filter, Instruction, Target
from ..queries import influence, players
from ..table import rule
from ..tracking import control, triggers
from . import announcing, mana, paying


@rule("117.1b", "602.2", "602.2a", "602.2b", "701.2a")
async def activate(game: Game, player: Player, source: GameObject, action: Activate) -> None:
    ability = _named_ability(game, source, action.ability)
    ctx = Context(game, source, player, ability)
    if reason := mana.why_not(ctx, ability):
        raise ForbiddenError(reason)
    obj, announcement = triggers.ability_object(ctx, ability)
    game.stack.append(obj)  # 113.3b, 405.1, 602.2a
    await announcing.announce(announcement, action, ability.price, ability.loyalty)  # 115.1c, 115.1e, 602.2b
    await paying.pay_for_ability(ctx, obj, ability, action.pay)  # 118.1, 602.1a, 602.2b
    await carrying_out.catch_up(game)
    announcing.notice_targets(game, obj)


@rule("113.6", "113.6b", "113.6j", "702.29b")
def abilities_of(source: GameObject) -> list[Activated]:
    """Those that work where it is."""
    return [one for one in source.now.having(Activated) if source.zone in one.zones and not one.is_mana]


def _named_ability(game: Game, source: GameObject, words: str | None) -> Activated:
    abilities = abilities_of(source)
    if game.variant == "emperor" and source.is_permanent and "Creature" in source.now.types:
        abilities += [_DEPLOY] if words or not abilities else []
    if words is not None:
        words = words.replace("−", "-").lower()
        by_cost = [one for one in abilities if one.loyalty and _loyalty_cost(one) == words.lstrip("+")]
        abilities = (
            by_cost
            if re.fullmatch(r"[+-]?(\d+|x)", words)
            else [one for one in abilities if words in one.text.replace("−", "-").lower()]
        )
        abilities = [one for one in abilities if one.word == words] or abilities  # "equip", not "equipped"
        # An ability that gives another one quotes it, and so has all of its words.
        abilities = [one for one in abilities if words in one.text.lower().split('"')[0]] or abilities
    if not abilities:
        raise ForbiddenError(f"{source} has no such ability there")
    if len({ability.text for ability in abilities}) > 1:
        raise RequestError(f"{source} has several abilities that fit: say which with `ability`")
    ctx = partial(Context, game, source, source.controller)  # of equal abilities, one may have been used up
    return next(
        (one for one in abilities if not one.only_while or one.only_while.holds(ctx(one))), abilities[0]
    )


def _loyalty_cost(ability: Activated) -> str:
    return ability.text.partition(":")[0].strip("[]+").replace("−", "-").lower()


class _Teammate(Filter, frozen=True):
    def fits(self, ctx: Context, entity: Entity) -> bool:
        return entity in ctx.controller.team and entity is not ctx.controller

    def places(self) -> frozenset[str]:
        return frozenset({"players"})


class _Deploy(Instruction, frozen=True):
    @rule("804.2")
    async def do(self, ctx: Context) -> None:
        for player in influence.players(ctx, _TEAMMATE):
            control.give(ctx, player, influence.permanents(ctx, THIS), FOREVER)


class SorceryTiming(Condition, frozen=True):
    @rule("307.5", "602.5d")
    def holds(self, ctx: Context) -> bool:
        return players.has_sorcery_timing(ctx.game, ctx.controller)


_TEAMMATE = Target(_Teammate())
_DEPLOY = Activated(
    Body((Mode(_Deploy(), (_TEAMMATE,)),)),
    Price("", (TapSymbol(),)),
    text="Deploy: a teammate gains control of this creature",
    only_while=SorceryTiming(),
)
