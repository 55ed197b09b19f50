"""Activated abilities of a card in a graveyard."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...events import happening
from ...model.abilities import END_OF_TURN, IN_GRAVEYARD, Ability, Price, Static, Under
from ...model.context import NOT_DONE, Context, Result
from ...model.references import ONE, THIS, Known, ResultOf
from ...model.tree import Instruction, Node, Target
from ...procedures.activating import SorceryTiming
from ...procedures.attacking import MustAttack
from ...queries import influence
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ...wordings.amounts import Measure
from ...wordings.creating.copies import CopyOf
from ...wordings.creating.creating import Create
from ...wordings.filters import CREATURE, OPPONENT, PERMANENT, Is, OfKind, all_of
from ...wordings.flow import Steps
from ...wordings.lines import activated
from ...wordings.markers.placing import PlaceCounters, SoMany
from ...wordings.selectors import Every
from ..defining import instructions, keyword, meaning, payment


def _exiling_it(price: Price, body: Instruction) -> Sequence[Ability]:
    return [activated(price + payment("exile this card from your graveyard"), body, SorceryTiming())]


@keyword("unearth", "<keyword cost>")
def _unearth(price: Price) -> Sequence[Ability]:  # 702.84
    text = instructions(
        "Return this card from your graveyard to the battlefield. It gains haste."
        " Exile it at the beginning of the next end step."
        " If it would leave the battlefield, exile it instead of putting it anywhere else."
    )
    return [activated(price, text, SorceryTiming())]  # 702.84a


@keyword("scavenge", "<keyword cost>")
def _scavenge(price: Price) -> Sequence[Ability]:  # 702.97
    return _exiling_it(
        price, PlaceCounters((SoMany(Measure(THIS, "power"), "+1/+1"),), Target(CREATURE))
    )  # 702.97a


class _Encore(Instruction, frozen=True):
    @rule("702.141a")
    async def do(self, ctx: Context) -> Result:
        made = NOT_DONE
        for opponent in influence.players(ctx, Every(OPPONENT)):
            tokens = await happening.follow(ctx, Create(ONE, CopyOf(THIS)))
            attacking = Under(MustAttack(Is(Known((opponent,)))))
            effects.begin(ctx, Static(Known(tokens.things), (attacking,)), END_OF_TURN, tokens.things)
            made += tokens
        return made

    def bind(self, scope: Scope) -> Node:
        scope.mention(ResultOf(self.key), all_of(OfKind("token"), PERMANENT), plural=True)
        return self


@keyword("encore", "<keyword cost>")
def _encore(price: Price) -> Sequence[Ability]:  # 702.141
    then = instructions("The tokens gain haste. Sacrifice them at the beginning of the next end step.")
    return _exiling_it(price, Steps((_Encore(), then)))


@keyword("recover", "<mana>")
def _recover(mana: str) -> Sequence[Ability]:  # 702.59
    ability = meaning(
        f"When a creature is put into your graveyard from the battlefield, you may pay {mana}."
        " If you do, return this card from your graveyard to your hand. Otherwise, exile this card."
    )
    return [replace(ability, zones=IN_GRAVEYARD)]  # 702.59a
