"""Instructions that settle accounts: evening out what players have, and paying for each card kept."""

from msgspec.structs import replace

from ...events import carrying_out
from ...model.abilities import Price
from ...model.context import Context
from ...model.references import ZERO, Known, Number, ResultOf
from ...model.tree import Filter, Instruction, Selector
from ...procedures import offers
from ...queries import influence
from ...reader.grammar import phrase, wording
from ..amounts import Count
from ..chosen import Choose
from ..filters import CARD, CREATURE, IS_ACTOR, LAND, PLAYER, ControlledBy, In, Is, Non, all_of
from ..flow import By, Steps
from ..moving.putting import PutInLibrary
from ..moving.removal import Discard, Sacrifice
from ..selectors import Every, Some

_CARD_IN_HAND = all_of(CARD, In("hand"))


class _EvenOut(Instruction, frozen=True):
    """Each player keeps as many of each kind, one kind after another, as whoever has the fewest."""

    kinds: tuple[Filter, ...]

    async def do(self, ctx: Context) -> None:
        for kind in self.kinds:
            give_up = Discard if kind == _CARD_IN_HAND else Sacrifice
            theirs = all_of(kind, ControlledBy(IS_ACTOR))
            everyone = influence.players(ctx, Every(PLAYER))
            fewest = min(Count(theirs).value(replace(ctx, acting=one)) for one in everyone)
            keep = Choose(Some(theirs, Number(fewest), key=self.key))
            rest = Every(all_of(theirs, Non(Is(ResultOf(self.key)))))
            await carrying_out.follow(ctx, By(Every(PLAYER), Steps((keep, give_up(rest)))))


@wording(
    "sentence",
    "each player chooses a number of lands they control equal to the number of lands controlled by the"
    " player who controls the fewest , then sacrifices the rest . players"
    " (<(discard cards and sacrifice creatures)> | sacrifice creatures and discard cards) the same way .",
)
def _evening_out(cards_first: str | None) -> Instruction:
    return _EvenOut((LAND, _CARD_IN_HAND, CREATURE) if cards_first else (LAND, CREATURE, _CARD_IN_HAND))


class _PayOrPutBack(Instruction, frozen=True):
    """The player is asked about each card in turn, and accepts to pay for it."""

    cards: Selector
    price: Price

    async def do(self, ctx: Context) -> None:
        cards = influence.objects(ctx, self.cards)
        unpaid = tuple([card for card in cards if not await offers.offer(ctx, self.price)])
        await carrying_out.follow(ctx, PutInLibrary(Known(unpaid), ZERO, "any"))


phrase(
    "statement",
    "for each of <pronoun> , <payment> or put the card on top of your library",
    _PayOrPutBack,
)
