"""Winning, losing and drawing the game by an effect, and being unable to (104)."""

from collections.abc import Sequence

from ..events import ending
from ..events.ending import CantLose, CantWin, LosesGame, NeedsNoLife
from ..events.replacement import Cannot
from ..model.abilities import Modifier, Under
from ..model.context import Context, Result
from ..model.events import GainLife, LoseLife
from ..model.tree import Instruction
from ..queries import influence
from ..reader.grammar import phrase, vocabulary
from .lasting import Apply
from .pronouns import SUBJECT
from .sentences import with_subject
from .when import Happens


class WinGame(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        await ending.win_by_effect(ctx, ctx.actor)


class LoseGame(Instruction, frozen=True):
    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        await ending.lose_by_effect(contexts[0].game, [ctx.actor for ctx in contexts])
        return [None] * len(contexts)


class DrawGame(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        await ending.draw(ctx.game, influence.sharing_a_draw(ctx))


def _under(*changed_rules: Modifier) -> Instruction:
    return Apply(SUBJECT, tuple(map(Under, changed_rules)))


vocabulary("action", {"win the game": WinGame(), "lose the game": LoseGame()})
vocabulary("clause", {"the game is a draw": DrawGame()})
vocabulary(
    "deed",
    {
        "can't lose the game": _under(CantLose()),
        "can't win the game": _under(CantWin()),
        "don't lose the game for having 0 or less life": _under(NeedsNoLife()),
        "can't gain life": _under(Cannot(GainLife)),  # 119.7
        "can't lose life": _under(Cannot(LoseLife)),  # 119.8
    },
)
phrase(
    "clause",
    "<whose> life total can't change",
    lambda whose: with_subject(_under(Cannot(GainLife), Cannot(LoseLife)), whose),
)
vocabulary("happening", {"lose the game": Happens(LosesGame)})
