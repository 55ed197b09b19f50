"""An offer to several players: "any opponent may sacrifice a creature. If a player does, ..."."""

from msgspec.structs import replace

from ..errors import UnreadError
from ..events import carrying_out
from ..model.context import Context, Result
from ..model.references import ACTOR, ResultOf
from ..model.tree import Condition, Filter, Instruction, Node
from ..queries import influence, players
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from ..table import rule
from .conditions import Not
from .filters import OPPONENT, PLAYER
from .flow import Did, May, Pay
from .selectors import Every
from .sentences import Proviso


class AnyMay(Instruction, frozen=True):
    """Each is asked in turn, whatever those before them chose. Its result is those who did it."""

    who: Filter
    options: tuple[Instruction, ...]

    def bind(self, scope: Scope) -> Node:
        before = scope.mentions[:]
        scope.mention(ACTOR, PLAYER)
        options = scope.bind(self.options)
        scope.mentions = before
        scope.mention(ResultOf(self.key), PLAYER)
        scope.notes["volunteers"] = self.key
        return replace(self, options=options)

    @rule("101.4")
    async def do(self, ctx: Context) -> Result:
        asked = [
            one for one in influence.seen(ctx, players.in_turn_order(ctx.game)) if self.who.fits(ctx, one)
        ]
        willing = [one for one in asked if await self._takes_one(replace(ctx, acting=one))]
        return Result(bool(willing), tuple(willing), len(willing))

    async def _takes_one(self, ctx: Context) -> bool:
        for option in self.options:
            if (await carrying_out.follow(ctx, option)).done:
                return True
        return False


class _SomeoneDid(Condition, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if "volunteers" not in scope.notes:
            raise UnreadError("no offer has been made to several players")
        return Did(scope.notes["volunteers"])


def _offered(who: Filter, *options: Instruction | None) -> Instruction:
    return AnyMay(who, tuple(May(one) for one in options if one))


vocabulary("anyone", {"any player": PLAYER, "any opponent": OPPONENT})
phrase("clause", "<anyone> may <do> [or <do>]", _offered)
vocabulary("fact", {"a player does [either]": _SomeoneDid(), "no one does": Not(_SomeoneDid())})
phrase(
    "proviso",
    "unless <anyone> <does>",
    lambda who, does: Proviso(None, Every(who), does) if isinstance(does, Pay) else None,
)
