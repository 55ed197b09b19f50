"""Choices that share things out: cards into piles, and an amount among recipients."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mtgconform import protocol
from mtgconform.protocol import Choice, Option

from ..errors import require
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from . import asking, choices
from .prompts import Prompt, asked_again, of_kind

_E = TypeVar("_E", bound=Entity)


@asked_again
async def piles(ctx: Context, player: Player, cards: Sequence[GameObject]) -> list[list[GameObject]]:
    offered = {card.id: card for card in cards if card.present}
    if not offered:
        return [[], []]
    player = await choices.chooser(ctx.game, player, ctx)

    def read(choice: Choice) -> list[list[GameObject]]:
        split = of_kind(choice, protocol.Split).piles
        whole = sorted(id for pile in split for id in pile) == sorted(offered)
        require(len(split) == 2 and whole, "put each card in one of two piles")
        return [[offered[id] for id in pile] for pile in split]

    options = tuple(Option(id=id) for id in offered)
    return await asking.ask(ctx.game, (player,), Prompt("piles", "Make two piles", read, ctx.source, options))


@asked_again
async def pile(ctx: Context, among: list[list[GameObject]]) -> list[GameObject]:
    if not any(card.present for cards in among for card in cards):
        return []
    player = await choices.chooser(ctx.game, ctx.actor, ctx)
    offered = {f"pile-{n}": cards for n, cards in enumerate(among, 1)}
    options = tuple(Option(id=id, members=tuple(card.id for card in cards)) for id, cards in offered.items())
    prompt = Prompt(
        "pile", "Take a pile", lambda c: choices.read_pick(c, offered, 1, 1)[0], ctx.source, options
    )
    return await asking.ask(ctx.game, (player,), prompt)


async def divide(
    game: Game,
    player: Player,
    source: GameObject,
    text: str,
    total: int,
    among: Sequence[_E],
    check: Callable[[dict[_E, int]], None],
) -> dict[_E, int]:
    """Share out `total`. An interruption is left to the caller, who knows what is still there."""

    def read(choice: Choice) -> dict[_E, int]:
        amounts = of_kind(choice, protocol.Assign).amounts
        shares = {entity: amounts.get(entity.id, 0) for entity in among}
        require(all(amount >= 0 for amount in amounts.values()), "no share can be negative")
        require(
            sum(shares.values()) == sum(amounts.values()) == total, f"share out {total} among those offered"
        )
        check(shares)
        return shares

    options = tuple(Option(id=entity.id) for entity in among)
    return await asking.ask(game, (player,), Prompt("assign", text, read, source, options, total, total))
