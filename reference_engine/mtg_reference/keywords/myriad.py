"""Myriad (702.116)."""

from collections.abc import Sequence

from ..asking import choices, defenders
from ..events import carrying_out
from ..model.abilities import ON_BATTLEFIELD, Ability
from ..model.context import Context, Result
from ..model.events import CreateTokens
from ..model.objects import player_behind
from ..model.references import ResultOf
from ..model.tree import Instruction, Node
from ..queries import influence, players
from ..reader.parser import unbound
from ..reader.scope import Mention, Scope
from ..table import rule
from ..tracking import faces
from ..wordings.flow import Did, If, Steps
from ..wordings.lines import triggered
from ..wordings.when import ATTACKS, of_this
from .defining import keyword


class _Multiply(Instruction, frozen=True):
    def participle(self) -> str:
        return "created"

    def bind(self, scope: Scope) -> Node:
        scope.mentions.append(Mention(ResultOf(self.key), frozenset({"token"}), ON_BATTLEFIELD, True))
        return self

    @rule("702.116a")
    async def do(self, ctx: Context) -> Result:
        game, made = ctx.game, []
        defending = game.combat.defender_of.get(ctx.source)
        for opponent in influence.seen(ctx, players.opponents(game, ctx.controller)):
            theirs = [
                one for one in defenders.possible(game, ctx.controller) if player_behind(one) is opponent
            ]
            if opponent is not defending and await choices.accept(
                ctx, ctx.controller, f"Attack {opponent} with a copy?"
            ):
                copied = faces.copiable_values(game, ctx.source)
                made.append(
                    CreateTokens(ctx.controller, 1, copied, True, True, attacked=tuple(theirs), cause=ctx)
                )
        things = tuple(
            thing
            for event in await carrying_out.happen(game, *made)
            if isinstance(event, CreateTokens)
            for thing in event.things()
        )
        return Result(bool(things), things)


@keyword("myriad")
def _myriad() -> Sequence[Ability]:  # 702.116
    return [
        triggered(
            of_this(ATTACKS),
            Steps((_Multiply(), If(Did(), unbound("statement", "exile them at end of combat")))),
        )
    ]
