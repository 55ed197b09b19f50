"""The kinds of choice that rules and effects give a player. `ctx` is the effect that asks, if one does."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from mtgconform import protocol
from mtgconform.protocol import Choice, Option

from ..errors import require
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, Side
from ..model.tree import Selector
from ..queries import departed, influence, players
from ..table import rule
from . import asking
from .prompts import ActionHandler, ChoiceLapsedError, Prompt, Purpose, asked_again, of_kind

_E = TypeVar("_E", bound=Entity)
_T = TypeVar("_T")


def _source(ctx: Context | None) -> GameObject | None:
    return ctx.source if ctx else None


def read_pick(choice: Choice, offered: Mapping[str, _T], least: int, most: int) -> list[_T]:
    ids = of_kind(choice, protocol.Pick).ids
    require(all(id in offered for id in ids), "that is not one of the legal choices")
    require(len(set(ids)) == len(ids), "nothing can be chosen twice")
    require(least <= len(ids) <= most, f"choose from {least} to {most}")
    return [offered[id] for id in ids]


@asked_again
async def pick(
    game: Game,
    player: Player,
    ctx: Context | None,
    text: str,
    among: Sequence[_E] | Callable[[], Sequence[_E]],
    least: int = 1,
    most: int = 1,
    *,
    last_known: bool = False,
    even_if_none: bool = False,
    check: Callable[[list[_E]], None] | None = None,
    on_action: ActionHandler | None = None,
) -> list[_E]:
    """Choose players or objects; as many as there are, if there are too few.

    Give `among` as a function wherever a concession during the question could change it.
    """
    if departed.choice_lapses(player, ctx):
        return []

    def still_there() -> list[_E]:
        return [one for one in (among() if callable(among) else among) if one.present or last_known]

    if not player.present and not still_there():
        return []
    player = await chooser(game, player, ctx)
    offered = {entity.id: entity for entity in still_there() if influence.can_choose(game, player, entity)}
    if not offered and not even_if_none:
        return []
    least, most = min(least, len(offered)), min(most, len(offered))  # 101.3, 609.3

    def read(choice: Choice) -> list[_E]:
        picked = read_pick(choice, offered, least, most)
        if check:
            check(picked)
        return picked

    options = tuple(Option(id=id) for id in offered)
    forced = least == len(offered)
    prompt = Prompt(
        "pick", text, read, _source(ctx), options, least, most, on_action=on_action, forced=forced
    )
    return await asking.ask(game, (player,), prompt)


@rule("601.6a", "602.3a")
async def an_opponent(ctx: Context) -> Player:
    """The opponent who is to make a choice for this spell or ability."""
    opponents = partial(players.opponents, ctx.game, ctx.controller)
    picked = await pick(ctx.game, ctx.controller, ctx, "Choose an opponent", opponents)
    return picked[0] if picked else influence.nearest_to_the_left(ctx, opponents())


async def first(game: Game, player: Player, effects: Sequence[tuple[_T, Context, str]]) -> _T:
    """An interruption is left to the caller, who knows which effects still apply."""
    player = await chooser(game, player, None)
    offered = {f"effect-{n}": effect for n, (effect, _, _) in enumerate(effects)}
    options = tuple(_described(id, ctx, text) for id, (_, ctx, text) in zip(offered, effects, strict=True))
    prompt = Prompt(
        "first", "Which applies first?", lambda c: read_pick(c, offered, 1, 1)[0], options=options
    )
    return await asking.ask(game, (player,), prompt)


def _described(id: str, ctx: Context, text: str) -> Option:
    return Option(id=id, source=ctx.source.id, controller=ctx.controller.id, text=text)


@asked_again
async def order(
    game: Game, side: Side, source: GameObject | None, purpose: Purpose | None, objects: Sequence[_E]
) -> list[_E]:
    offered = {obj.id: obj for obj in objects if obj.present}
    if len(offered) < 2 or not side[0].present:
        return list(offered.values())
    options = tuple(
        _described(id, obj.announcement.ctx, obj.announcement.ability.text)
        if isinstance(obj, GameObject) and obj.announcement
        else Option(id=id)
        for id, obj in offered.items()
    )
    size = len(offered)
    prompt = Prompt(
        "order", "Put these in order", lambda c: read_pick(c, offered, size, size), source, options
    )
    prompt.least, prompt.most, prompt.purpose, prompt.forced = size, size, purpose, True
    return await asking.ask(game, side, prompt)


def read_yes(choice: Choice) -> bool:
    return of_kind(choice, protocol.Accept).yes


@asked_again
async def accept(ctx: Context, player: Player, text: str) -> bool:
    if departed.choice_lapses(player, ctx):
        return False
    player = await chooser(ctx.game, player, ctx)
    return await asking.ask(ctx.game, (player,), Prompt("accept", text, read_yes, ctx.source))


async def chooser(game: Game, player: Player, ctx: Context | None) -> Player:
    """Who makes a choice that falls to `player`."""
    if player.present:
        return player
    if departed.choice_lapses(player, ctx):
        raise ChoiceLapsedError
    if ctx and ctx.controller.present:
        return await stand_in_for(ctx, player)
    return departed.next_in_turn_order(game, player)


@rule("800.4g")
async def stand_in_for(ctx: Context, player: Player) -> Player:
    game, controller = ctx.game, ctx.controller
    was_opponent = players.are_opponents(game, controller, player)
    for among in (players.opponents(game, controller) if was_opponent else [], game.playing()):
        if picked := await pick(game, controller, ctx, f"Who chooses in place of {player}?", among):
            return picked[0]
    return departed.next_in_turn_order(game, player)


async def objects(ctx: Context, selector: Selector) -> list[GameObject]:
    """The objects that an instruction acts on, once any choice that its text leaves has been made."""
    await selector.choose(ctx)
    return influence.objects(ctx, selector)


async def permanents(ctx: Context, selector: Selector) -> list[GameObject]:
    return [obj for obj in await objects(ctx, selector) if obj.is_permanent]


async def affected(ctx: Context, selector: Selector) -> list[Entity]:
    await selector.choose(ctx)
    return influence.affected(ctx, selector)
