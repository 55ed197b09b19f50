"""Fighting (701.14)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import damage
from ...model.context import Context
from ...model.events import Damage, Event, Proposed
from ...model.tree import Instruction, Node, Proposing, Selector
from ...queries import values
from ...reader.grammar import vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import triggers
from ..pronouns import SUBJECT
from ..when import Happens


class Fights(Event):
    pass


class Fight(Proposing, frozen=True):
    one: Selector
    other: Selector | None = None  # none if the first names both

    def participle(self) -> str:
        return "dealt"

    def bind(self, scope: Scope) -> Node:
        one = scope.bind(self.one)
        return replace(self, one=one, other=scope.among(self.other, lambda said: said.selector != one))

    @rule("701.14a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        sides = [await choices.permanents(ctx, side) for side in (self.one, self.other) if side]
        pair = [obj for side in sides for obj in side if "Creature" in obj.now.types]
        if len(pair) != 2:
            return []  # 701.14b
        for fighter in dict.fromkeys(pair):
            triggers.notice(ctx.game, Fights(fighter))
        blows = [Damage(hit, values.power(source), source, cause=ctx) for source, hit in (pair, pair[::-1])]
        return damage.joined([one for one in blows if one.amount > 0])  # 701.14c, 701.14d


@wording("deed", "fight (<singled out> | <chosen>)")
def _fight(named: Selector | None, chosen: Selector) -> Instruction | None:
    other = named or chosen
    return None if other.is_plural() else Fight(SUBJECT, other)


vocabulary("deed", {"fight each other": Fight(SUBJECT)})
vocabulary("happening", {"fight": Happens(Fights)})
