"""Shuffling (701.24)."""

from collections.abc import Sequence

from ...events import carrying_out
from ...model.context import About, Context, Result
from ...model.events import Event, Shuffles
from ...model.objects import GameObject, Player
from ...model.references import ACTOR, ZERO
from ...model.tree import Instruction, Selector
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import moves
from ..filters import CARD, In, Is, OwnedBy, all_of, any_of
from ..moving.putting import PutInLibrary
from ..selectors import Every, Such
from ..when import Happens


class Shuffle(Instruction, frozen=True):
    whose: Selector = ACTOR

    def participle(self) -> str:
        return "shuffled a library"

    @rule("701.24a", "701.24b", "701.24e")
    async def do(self, ctx: Context) -> None:
        for player in influence.players(ctx, self.whose):
            moves.shuffle(ctx.game, player)


class ShuffleIn(Instruction, frozen=True):
    payable = True
    put: PutInLibrary
    actors_own: bool  # the text names the actor's library, and not that of the cards' owners

    def participle(self) -> str:
        return "shuffled"

    def is_possible(self, ctx: Context) -> bool:
        return self.put.is_possible(ctx)

    @rule("701.24c", "701.24d")
    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        owners = [ctx.actor for ctx in contexts if self.actors_own]
        owners += [one for ctx in contexts for one in self._owners(ctx)]
        results = await carrying_out.follow_together(contexts, self.put)
        owners += [one.owner for result in results for one in result.things if isinstance(one, GameObject)]
        for player in dict.fromkeys(owners):
            if player.present:
                moves.shuffle(contexts[0].game, player)
        return results

    def _owners(self, ctx: Context) -> list[Player]:
        """Even of what is no longer where it was expected."""
        what = self.put.what
        named = (what.those if isinstance(what, Such) else what).select(ctx)
        return [one.owner for one in named if isinstance(one, GameObject)]


def _shuffled_in(what: Selector, of_owner: bool | None) -> Instruction:
    return ShuffleIn(PutInLibrary(what, ZERO, "random"), actors_own=not of_owner)


def _hand_and_graveyard(whose: Selector, first: str, second: str) -> Selector:
    theirs = OwnedBy(whose.filter if isinstance(whose, Every) else Is(whose))
    return Every(all_of(CARD, any_of([In(first), In(second)]), theirs))


vocabulary("action", {"shuffle": Shuffle()})
phrase("action", "shuffle <whose> library", Shuffle)
phrase("action", "shuffle <handled> into (<owner's> | your | their) (library | libraries)", _shuffled_in)
phrase("pile", "[all cards from] <whose> <zone name> and <zone name>", _hand_and_graveyard)
phrase("pile", "the cards (from | in) <zone>", lambda zone: Every(all_of(CARD, zone)))
vocabulary("happening", {"shuffle (their | your) library": Happens(Shuffles)})


class _MadeToShuffle(Happens, frozen=True):
    def match(self, ctx: Context, event: Event) -> About | None:
        return Happens.match(self, ctx, event) if ctx.game.step != "pregame" else None


phrase(
    "plain event",
    "a spell or ability causes <whoever> to shuffle their library",
    lambda who: _MadeToShuffle(Shuffles, who=who),
)
