"""Costs that a player may choose to pay while something resolves (118.12)."""

from msgspec.structs import replace

from mtgconform.protocol import Accept, Action, Choice, TapForMana

from ..asking import asking, choices
from ..asking.prompts import Prompt, asked_again, of_kind
from ..errors import IllegalError, require
from ..model.abilities import Price
from ..model.context import Context
from ..model.objects import Player
from ..table import rule
from . import bills, paying


@rule("117.1d", "118.2", "118.3c", "118.12", "118.13b")
@asked_again
async def offer(ctx: Context, price: Price, text: str = "") -> bool:
    """Let `ctx.actor` choose whether to pay. Nobody has to make mana for it."""
    payer = ctx.actor if ctx.actor.present else await payer_in_place_of(ctx, ctx.actor)
    if payer is None:
        return False
    paying_ctx = replace(ctx, acting=payer)
    bill = bills.total(paying_ctx, price)

    def read(choice: Choice) -> Accept:
        answer = of_kind(choice, Accept)
        able = not answer.yes or paying.can_afford(paying_ctx, bill, with_anything=answer.pay is not None)
        require(able, f"{payer} can't pay that")
        return answer

    async def make_mana(player: Player, action: Action) -> None:
        if not isinstance(action, TapForMana) or not price.mana:
            raise IllegalError("only mana abilities can be used now")
        source = ctx.game.named_object(action.source)
        await paying.tap_for_mana(ctx.game, player, source, action.mana, action.ability, action.pay)

    prompt = Prompt(
        "accept",
        f"Pay {price.mana or 'the cost'}? {text or ctx.ability.text}",
        read,
        ctx.source,
        on_action=make_mana,
    )
    if not paying.can_afford(paying_ctx, bill, with_anything=True):
        prompt.most, prompt.forced = 0, True
    answer = await asking.ask(ctx.game, (payer,), prompt)
    if answer.yes:
        await paying.pay(paying_ctx, bill, answer.pay)
    return answer.yes


@rule("800.4f")
async def payer_in_place_of(ctx: Context, player: Player) -> Player | None:
    """Nobody: the cost goes unpaid. In 2014 it was handed over like any other choice."""
    handed_over = ctx.game.edition.payments_are_handed_over and ctx.controller.present
    return await choices.stand_in_for(ctx, player) if handed_over else None
