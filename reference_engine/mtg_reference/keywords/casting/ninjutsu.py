"""Swapping a card for an unblocked attacker: ninjutsu and sneak."""

from collections.abc import Sequence

from ...asking import choices
from ...events import zones
from ...model.abilities import ANYWHERE, IN_HAND, Ability, Keyword, Price, Replacement
from ...model.context import Context, Effect, Result
from ...model.events import Move, Proposed
from ...model.references import THIS
from ...model.tree import Instruction
from ...procedures.permissions import WayToCast
from ...queries import finding
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import moves
from ...wordings.arriving import Entering
from ...wordings.conditions import During
from ...wordings.filters import CREATURE, IS_YOU, YOURS, InState, all_of
from ...wordings.lines import activated
from ..defining import keyword

_UNBLOCKED = all_of(CREATURE, YOURS, InState("unblocked"))
_ATTACKED = 398  # a key that no text has


class _ReturnAttacker(Instruction, frozen=True):
    """It remembers what that creature was attacking."""

    payable = True

    def is_possible(self, ctx: Context) -> bool:
        return bool(finding.fitting(ctx, _UNBLOCKED))

    @rule("702.49a", "702.49b")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        able = [obj for obj in game.battlefield if _UNBLOCKED.fits(ctx, obj)]
        picked = await choices.pick(game, ctx.controller, ctx, "Return an unblocked attacker", able)
        ctx.results[_ATTACKED] = Result(things=tuple(filter(None, map(game.combat.attacking.get, picked))))
        ctx.source.shown_to = tuple(game.players)
        await zones.put(game, picked, "hand", ctx)


@rule("702.49c", "702.190b")
def _in_its_place(paid: Context, move: Move) -> None:
    move.result.tapped = True
    if "Creature" in move.result.now.types:
        move.attacking = next((one for one in paid.results[_ATTACKED].things if one.present), None)


class _Ninjutsu(Instruction, frozen=True):
    @rule("702.49a")
    async def do(self, ctx: Context) -> None:
        move = moves.proposal(ctx.game, ctx.source, "battlefield", ctx, ctx.controller)
        _in_its_place(ctx, move)
        await zones.make(ctx.game, [move])


@keyword("ninjutsu", "<keyword cost>")
def _ninjutsu(price: Price, where: frozenset[str] = IN_HAND) -> Sequence[Ability]:  # 702.49
    return [activated(price + Price("", (_ReturnAttacker(),)), _Ninjutsu(), zones=where)]


phrase(
    "keyword",
    "commander ninjutsu <keyword cost>",
    lambda price: Keyword(("ninjutsu",), tuple(_ninjutsu(price, IN_HAND | {"command"}))),  # 702.49d
)


class _SneaksIn(Entering, frozen=True):
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            if cast_as := move.result.cast_as:
                _in_its_place(cast_as.ctx, move)
        return events


@keyword("sneak", "<keyword cost>")
def _sneak(price: Price) -> Sequence[Ability]:  # 702.190
    price += Price("", (_ReturnAttacker(),))
    return [
        WayToCast(
            "sneak",
            price,
            riders=(_SneaksIn(THIS, once=True),),
            any_time=True,
            zones=ANYWHERE,
            only_while=During(IS_YOU, ("blockers",)),
        ),  # 702.190a
    ]


vocabulary("cost name", {"sneak": "sneak"})
