"""Keywords that copy the spell when it is cast."""

from collections.abc import Sequence
from itertools import takewhile

from ...asking import choices
from ...events import zones
from ...model.abilities import ON_STACK, Ability, Mode, Price, Static, Triggered, Until
from ...model.context import Context
from ...model.events import Casts
from ...model.references import ONE, THIS, Known
from ...model.tree import Amount, Condition, Instruction
from ...procedures.spell_costs import ExtraCost, FurtherText
from ...queries import finding, influence
from ...reader.parser import unbound
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ...wordings.casting.copies import CopyIt
from ...wordings.casting.how_it_was_cast import TimesPaid
from ...wordings.chosen import Choose
from ...wordings.conditions import CastUsing, Stays
from ...wordings.filters import OPPONENT, PLAYER, Is
from ...wordings.flow import By, May, Steps
from ...wordings.granting import Gain
from ...wordings.history import Times
from ...wordings.lines import triggered
from ...wordings.pronouns import SELF, THAT_PLAYER
from ...wordings.selectors import Some
from ...wordings.when import DIES, Happens
from ..defining import instructions, keyword, payment, plain


def when_cast(body: Instruction, provided: Condition | None = None) -> Triggered:
    return triggered(Happens(Casts, Is(SELF), who=PLAYER), body, provided)


def _copies(count: Amount = ONE, provided: Condition | None = None) -> Ability:
    return when_cast(CopyIt(THIS, count, new_targets=True), provided)


class _CastBefore(Amount, frozen=True):
    @rule("702.40a")
    def value(self, ctx: Context) -> int:
        earlier = takewhile(lambda event: event is not ctx.event, finding.this_turn(ctx.game, Casts))
        return len(influence.seen(ctx, [event.subject for event in earlier]))


plain("storm", _copies(_CastBefore()))  # 702.40
plain("gravestorm", _copies(Times(DIES)))  # 702.69


@keyword("replicate", "<keyword cost>")
def _replicate(price: Price) -> Sequence[Ability]:  # 702.56
    paying = ExtraCost(price, "replicate", repeats=True, zones=ON_STACK)
    return [paying, _copies(TimesPaid("replicate"), CastUsing("replicate"))]  # 702.56a


@keyword("casualty", "<integer>")
def _casualty(power: int) -> Sequence[Ability]:  # 702.153
    price = payment(f"sacrifice a creature with power {power} or greater")
    return [ExtraCost(price, "casualty", zones=ON_STACK), _copies(provided=CastUsing("casualty"))]  # 702.153a


@keyword("conspire")
def _conspire() -> Sequence[Ability]:  # 702.78
    price = payment("tap two untapped creatures you control that share a color with this spell")
    return [ExtraCost(price, "conspire", zones=ON_STACK), _copies(provided=CastUsing("conspire"))]  # 702.78a


@keyword("demonstrate")
def _demonstrate() -> Sequence[Ability]:  # 702.144
    copying = CopyIt(THIS, new_targets=True)
    return [when_cast(May(Steps((copying, Choose(Some(OPPONENT)), By(THAT_PLAYER, copying)))))]  # 702.144a


class _Encode(Instruction, frozen=True):
    @rule("702.99a", "702.99b", "702.99c")
    async def do(self, ctx: Context) -> None:
        game, able = ctx.game, finding.creatures_of(ctx.game, (ctx.controller,))
        if (
            ctx.source.kind != "card"
            or not able
            or not await choices.accept(ctx, ctx.controller, "Encode it?")
        ):
            return
        picked = await choices.pick(game, ctx.controller, ctx, "On which creature?", able)
        for card in await zones.put(game, [ctx.source], "exile", ctx):
            encoded = Known((card,))
            recasting = May(
                Steps((CopyIt(encoded), instructions("You may cast the copy without paying its mana cost.")))
            )
            ability = triggered(
                unbound("trigger", "whenever this creature deals combat damage to a player"), recasting
            )
            gain = Gain((Scope(frozenset({"creature"}), False).ability(ability),))
            effects.begin(
                ctx, Static(Known(tuple(picked)), (gain,)), Until(as_long_as=Stays(encoded)), picked
            )


plain("cipher", FurtherText(Mode(_Encode()), zones=ON_STACK))  # 702.99
