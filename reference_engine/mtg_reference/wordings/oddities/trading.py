"""Instructions by which permanents change hands, or change places with cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import naming
from ...model.abilities import FOREVER
from ...model.context import Context
from ...model.events import Proposed
from ...model.tree import Instruction, Proposing, Selector, Target
from ...procedures.resolving import ResolvesAnyway
from ...queries import influence
from ...reader.grammar import phrase, vocabulary, wording
from ...tracking import control
from ..filters import CARD, PERMANENT, In, Is, OfType, OwnedBy, all_of
from ..moving.putting import Put
from ..moving.removal import Sacrifice
from ..pronouns import IT
from ..selectors import Behind, Every


class _SwapWithCard(Proposing, frozen=True):
    """The controller of one target sacrifices it as the other returns. It takes both (608.2b)."""

    permanent: Selector
    card: Selector

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        permanents = influence.permanents(ctx, self.permanent)
        if not permanents or not influence.objects(ctx, self.card):
            return []
        theirs = replace(ctx, acting=permanents[0].controller)
        return [
            *await Sacrifice(self.permanent).events(theirs),
            *await Put(self.card, "battlefield").events(theirs),
        ]


@wording(
    "effect",
    "choose target artifact a player controls and target artifact card in that player 's graveyard ."
    " if both targets are still legal as this ability resolves , that player simultaneously sacrifices the"
    " artifact and returns the artifact card to the battlefield .",
)
def _artifact_for_artifact() -> Instruction:
    buried = all_of(CARD, In("graveyard"), OwnedBy(Is(Behind(IT))))
    artifact = OfType("Artifact")
    return _SwapWithCard(Target(all_of(artifact, PERMANENT)), Target(all_of(artifact, buried)))


vocabulary("whether done", {"you don't or can't make an exchange": False})
vocabulary("sentence", {"this ability still resolves if its target becomes illegal .": ResolvesAnyway()})


class _PassRound(Instruction, frozen=True):
    """The next player in turn order sits to the left."""

    those: Selector

    async def do(self, ctx: Context) -> None:
        way = await naming.word(ctx, "Left or right?", ("left", "right"))
        seated = ctx.game.playing()[:: 1 if way == "left" else -1]
        permanents = influence.permanents(ctx, self.those)
        lots = [[one for one in permanents if one.controller is giver] for giver in seated[1:] + seated[:1]]
        for taker, lot in zip(seated, lots, strict=True):
            if influence.can_affect(ctx, taker):
                control.give(ctx, taker, lot, FOREVER)


phrase(
    "effect",
    "choose left or right . each player gains control of all <nouns> controlled by the next player in the"
    " chosen direction .",
    lambda those: _PassRound(Every(those)),
)
