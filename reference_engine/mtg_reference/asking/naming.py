"""Choices of modes, colours, words and numbers."""

from collections.abc import Collection, Sequence

from mtgconform import protocol
from mtgconform.protocol import Choice, Color, Option

from ..errors import require
from ..model.characteristics import COLOR_OF
from ..model.context import Context
from ..model.objects import Player
from ..queries import influence
from ..table import rule
from . import asking, choices
from .prompts import Prompt, asked_again, of_kind


@asked_again
async def modes(
    ctx: Context, player: Player, among: Sequence[int], least: int, most: int, repeats: bool = False
) -> tuple[int, ...]:
    """Modes are counted from 0 here, and from 1 in the protocol."""
    player = await choices.chooser(ctx.game, player, ctx)
    offered = influence.modes_on_offer(ctx, player, among)

    def read(choice: Choice) -> tuple[int, ...]:
        return checked_modes(of_kind(choice, protocol.ChooseModes).modes, offered, least, most, repeats)

    options = tuple(Option(id=str(mode + 1)) for mode in offered)
    return await asking.ask(
        ctx.game, (player,), Prompt("mode", "Choose", read, ctx.source, options, least, most)
    )


@rule("700.2")
def checked_modes(
    named: Sequence[int], offered: Sequence[int], least: int, most: int, repeats: bool
) -> tuple[int, ...]:
    chosen = [number - 1 for number in named]
    require(set(chosen) <= set(offered), "that mode can't be chosen")  # 700.2a, 700.2b
    require(repeats or len(set(chosen)) == len(chosen), "no mode can be chosen twice")  # 700.2d
    require(least <= len(chosen) <= most, f"choose from {least} to {most} of the modes")
    return tuple(sorted(chosen))


@asked_again
@rule("105.1", "105.4")
async def color(ctx: Context, among: Sequence[Color] = tuple(COLOR_OF.values())) -> Color:
    player = await choices.chooser(ctx.game, ctx.actor, ctx)

    def read(choice: Choice) -> Color:
        chosen = of_kind(choice, protocol.ChooseColor).color
        require(chosen in among, f"{chosen} can't be chosen")
        return chosen

    options = tuple(Option(id=name) for name in among)
    return await asking.ask(ctx.game, (player,), Prompt("color", "Choose a color", read, ctx.source, options))


@asked_again
async def word(ctx: Context, text: str, among: Collection[str] | None, but: Collection[str] = ()) -> str:
    """One of those in any letter case, or with None any word. A long list is not sent."""
    player = await choices.chooser(ctx.game, ctx.actor, ctx)

    def read(choice: Choice) -> str:
        named = of_kind(choice, protocol.ChooseName).name
        fitting = [named] if among is None else [one for one in among if one.lower() == named.lower()]
        require(among is not None or not named.endswith(" Token"), "no card has a token's name")  # 201.4
        require(fitting and named not in but, f"{named} can't be chosen")
        return fitting[0]

    options = tuple(Option(id=name) for name in sorted(among)) if among and len(among) < 20 else ()
    return await asking.ask(ctx.game, (player,), Prompt("name", text, read, ctx.source, options))


@asked_again
@rule("107.1b", "107.1c", "608.2d")
async def number(ctx: Context, text: str, most: int | None, least: int = 0) -> int:
    player = await choices.chooser(ctx.game, ctx.actor, ctx)

    def read(choice: Choice) -> int:
        chosen = of_kind(choice, protocol.ChooseNumber).number
        require(chosen >= least and (most is None or chosen <= most), f"{chosen} can't be chosen")
        return chosen

    return await asking.ask(ctx.game, (player,), Prompt("number", text, read, ctx.source, (), least, most))
