"""The player whose upkeep it is targets an opponent who has more than they do."""

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.context import Context
from ...model.objects import Entity, Player, player_behind
from ...model.references import OfEvent
from ...model.tree import Filter, Instruction, Node, Selector, Target
from ...queries import players
from ...reader.grammar import vocabulary, wording
from ...reader.scope import Scope
from ..amounts import all_fitting
from ..filters import PLAYER, all_of
from ..pronouns import THAT_PLAYER


class _IsAheadOf(Filter, frozen=True):
    """An opponent of the event's player who controls more of those."""

    those: Filter

    def fits(self, ctx: Context, entity: Entity) -> bool:
        first = ctx.about.subjects[0]
        if not isinstance(entity, Player) or not isinstance(first, Player):
            return False
        controllers = [player_behind(one) for one in all_fitting(ctx, self.those)]
        has_more = controllers.count(entity) > controllers.count(first)
        return has_more and players.are_opponents(ctx.game, first, entity)


class _TargetsOneAhead(Instruction, frozen=True):
    target: Target

    def bind(self, scope: Scope) -> Node:
        if not isinstance(scope.aside(THAT_PLAYER), OfEvent):
            raise UnreadError("it is not plain who chooses the target")
        scope.notes["first player"] = True
        return replace(self, target=scope.aside(self.target))  # "that player" stays the one who chose

    async def do(self, ctx: Context) -> None:
        pass


class _FirstPlayer(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if not scope.notes.get("first player"):
            raise UnreadError("no player has chosen another")
        return scope.bind(THAT_PLAYER)


@wording(
    "sentence",
    "that player chooses target player who controls more <nouns> than they do and is their opponent .",
)
def _one_ahead(those: Filter) -> Instruction:
    return _TargetsOneAhead(Target(all_of(PLAYER, _IsAheadOf(those)), picked_by=OfEvent()))


vocabulary("player", {"the first player": _FirstPlayer()})
vocabulary("whether done", {"the first player does": True})
