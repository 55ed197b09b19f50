"""Activated abilities that give a card a second life, most of them from the graveyard."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...events import carrying_out
from ...model.abilities import END_OF_TURN, Ability, Price, Static, Under
from ...model.context import NOT_DONE, Context, Result
from ...model.objects import GameObject
from ...model.references import ONE, THIS, Known, Number, ResultOf
from ...model.tree import Change, Instruction, Layer, Node, Target
from ...procedures.activating import SorceryTiming
from ...procedures.attacking import MustAttack
from ...queries import influence
from ...reader.parser import unbound
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ...wordings.amounts import Measure
from ...wordings.changing.copies import Exceptions
from ...wordings.creating.copies import CopyOf
from ...wordings.creating.creating import Create
from ...wordings.filters import (
    CARD,
    CREATURE,
    IS_THIS,
    OPPONENT,
    PERMANENT,
    YOURS,
    Is,
    Non,
    OfKind,
    OfType,
    actors,
    all_of,
    any_of,
)
from ...wordings.flow import Steps
from ...wordings.lines import activated
from ...wordings.markers.placing import PlaceCounters, SoMany
from ...wordings.moving.exiling import Exile
from ...wordings.pronouns import SELF
from ...wordings.selectors import Every, Some, Together
from ..defining import instructions, keyword, payment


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
            tokens = await carrying_out.follow(ctx, Create(ONE, CopyOf(THIS)))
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


class _Mummified(Change, frozen=True):
    layer = Layer.TYPE

    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, mana_cost=None, subtypes=obj.now.subtypes | {"Zombie"})


def _mummy(price: Price, exceptions: str) -> Sequence[Ability]:
    changes = unbound("exceptions", exceptions).changes
    return _exiling_it(price, Create(ONE, CopyOf(THIS, Exceptions((*changes, _Mummified())))))


@keyword("embalm", "<keyword cost>")
def _embalm(price: Price) -> Sequence[Ability]:  # 702.128
    return _mummy(price, "except it's white")  # 702.128a


@keyword("eternalize", "<keyword cost>")
def _eternalize(price: Price) -> Sequence[Ability]:  # 702.129
    return _mummy(price, "except it's black and it's 4/4")  # 702.129a


@keyword("craft", "with (<type word> | <integer> <type words>) <mana>")
def _craft(one: str | None, count: int | None, many: str, mana: str) -> Sequence[Ability]:  # 702.167
    where = any_of([all_of(PERMANENT, YOURS, Non(IS_THIS)), all_of(CARD, actors("graveyard"))])  # 702.167b
    materials = Some(all_of(OfType(one or many), where), Number(count or 1))
    body = instructions("Return this card to the battlefield transformed under its owner's control.")
    return [activated(Price(mana, (Exile(Together((SELF, materials))),)), body, SorceryTiming())]  # 702.167a
