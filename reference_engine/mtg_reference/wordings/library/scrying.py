"""Scry, surveil and fateseal: sorting the top cards of a library."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ...asking import choices
from ...events import carrying_out, libraries
from ...events.carrying_out import carries_out
from ...model.abilities import Modifier, Under
from ...model.context import Context
from ...model.events import Measured, Proposed
from ...model.game import Game
from ...model.objects import GameObject, Player
from ...model.references import YOU
from ...model.tree import Amount, Instruction, Proposing
from ...queries import modifiers, visibility
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import moves, triggers
from ..lasting import Apply
from ..when import Happens


class Scries(Measured):
    subject: Player


class Surveils(Measured):
    subject: Player


class SurveilsDeeper(Modifier, frozen=True):
    """The player may look at more cards."""

    amount: Amount


async def _sort(ctx: Context, cards: list[GameObject], away: Zone) -> list[Proposed]:
    """The player picks those that leave the top, and orders the others."""
    player = ctx.actor
    visibility.show(ctx.game, cards, [player])
    text = "Put on the bottom" if away == "library" else "Put into the graveyard"
    picked = await choices.pick(ctx.game, player, ctx, text, cards, 0, len(cards))
    staying = await libraries.arranged(ctx, [card for card in cards if card not in picked], player)
    if away == "library":
        leaving = libraries.placing(ctx, await libraries.arranged(ctx, picked, player), None)
    else:
        leaving = [moves.proposal(ctx.game, card, away, ctx, verb="surveil") for card in picked]
    return leaving + libraries.placing(ctx, staying, 0)


def _of(event: Scries | Surveils) -> Context:
    assert event.cause
    return replace(event.cause, acting=event.subject)


@carries_out(Scries)
@rule("701.22a", "701.22c")
async def _scry(game: Game, events: list[Scries]) -> None:
    decided = [await _sort(_of(one), one.subject.zones["library"][: one.amount], "library") for one in events]
    await carrying_out.happen(game, *chain(*decided))
    for event in events:
        triggers.notice(game, event)  # 701.22d


@carries_out(Surveils)
@rule("701.25a")
async def _surveil(game: Game, events: list[Surveils]) -> None:
    for event in events:
        depth = event.amount + await _extra_depth(game, event.subject)  # 701.25b
        decided = await _sort(_of(event), event.subject.zones["library"][:depth], "graveyard")
        await carrying_out.happen(game, *decided)
        triggers.notice(game, event)  # 701.25d


async def _extra_depth(game: Game, player: Player) -> int:
    offers = modifiers.of(game, player, SurveilsDeeper)
    return sum(
        [one.amount.count(own) for one, own in offers if await choices.accept(own, player, "Look at more?")]
    )


class Scry(Proposing, frozen=True):
    amount: Amount
    kind: type[Scries | Surveils] = Scries

    @rule("701.22b", "701.25c")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        count = self.amount.count(ctx)
        return [self.kind(ctx.actor, count, cause=ctx)] if count else []


class Fateseal(Instruction, frozen=True):
    amount: Amount

    @rule("701.29a")
    async def do(self, ctx: Context) -> None:
        cards = (await choices.an_opponent(ctx)).zones["library"][: self.amount.count(ctx)]
        await carrying_out.happen(ctx.game, *await _sort(ctx, cards, "library"))


phrase("action", "scry <several>", Scry)
phrase("action", "surveil <several>", lambda amount: Scry(amount, Surveils))
phrase("action", "fateseal <number>", Fateseal)
vocabulary("happening", {"scry": Happens(Scries), "surveil": Happens(Surveils)})
phrase(
    "clause",
    "you may look at an additional <number> cards each time you surveil",
    lambda amount: Apply(YOU, (Under(SurveilsDeeper(amount)),)),
)
