"""Clash (701.30)."""

from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from ...asking import choices
from ...events import carrying_out, libraries
from ...model.context import Context, Result
from ...model.events import Event
from ...model.objects import GameObject, Player
from ...model.references import ResultOf
from ...model.tree import Instruction, Node
from ...queries import players, values
from ...reader.grammar import vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import triggers
from ...wordings.amounts import SOME, ThatMuch
from ...wordings.conditions import Compare
from ...wordings.filters import OPPONENT
from ...wordings.library.showing import reveal
from ...wordings.when import Happens


class Clashes(Event):
    pass


class WinsClash(Event):
    pass


class Clash(Instruction, frozen=True):
    """Its result's amount is 1 if the player won."""

    def participle(self) -> str:
        return "clashed"

    def bind(self, scope: Scope) -> Node:
        scope.mention(ResultOf(self.key), OPPONENT, weak=True)
        return self

    @rule("701.30a", "701.30b", "701.30c")
    async def do(self, ctx: Context) -> Result:
        game, opponent = ctx.game, await choices.an_opponent(ctx)
        clashing = [one for one in players.in_turn_order(game) if one in (ctx.actor, opponent)]
        tops = {player: player.zones["library"][:1] for player in clashing}
        for player, top in tops.items():
            reveal(replace(ctx, acting=player), top)
        winner = _winner(tops)
        under = [await choices.pick(game, one, ctx, "Put on the bottom", tops[one], 0) for one in clashing]
        await carrying_out.happen(game, *libraries.placing(ctx, list(chain(*under)), None))
        for player in clashing:
            triggers.notice(game, Clashes(player))
        if winner:
            triggers.notice(game, WinsClash(winner))
        return Result(True, (opponent,), int(winner is ctx.actor))


@rule("701.30d")
def _winner(tops: Mapping[Player, list[GameObject]]) -> Player | None:
    worth = {player: values.mana_value(card) for player, top in tops.items() for card in top}
    highest = [player for player in worth if worth[player] == max(worth.values())]
    return highest[0] if len(highest) == 1 else None


vocabulary("action", {"clash with an opponent": Clash()})
vocabulary("fact", {"you win": Compare(ThatMuch("clashed"), SOME)})
vocabulary("happening", {"clash": Happens(Clashes), "clash and win": Happens(WinsClash)})
