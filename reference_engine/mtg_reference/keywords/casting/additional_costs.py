"""Keywords that give an optional additional cost (118.8), and what comes of paying it."""

from collections.abc import Sequence

from ...asking import choices
from ...model.abilities import ON_STACK, Ability, Mode, Price
from ...model.context import NOT_DONE, Announcement, Context, Result
from ...model.objects import Entity
from ...model.references import ONE
from ...model.tree import Amount, Selector
from ...procedures.announcing import EveryMode
from ...procedures.permissions import FREE
from ...procedures.spell_costs import ExtraCost, FurtherText, WhileCasting
from ...reader.grammar import lexicon, vocabulary
from ...reader.parser import unbound
from ...table import rule
from ...wordings.casting.countering import GoesElsewhere
from ...wordings.casting.how_it_was_cast import TimesPaid
from ...wordings.changing.copies import Exceptions
from ...wordings.conditions import CastUsing, Not
from ...wordings.creating.copies import CopyOf
from ...wordings.creating.creating import Create
from ...wordings.flow import By
from ...wordings.lines import triggered
from ...wordings.pronouns import SELF
from ...wordings.sizes import SetSize
from ...wordings.when import ENTERS, of_this
from ..defining import keyword, payment


def _optional(word: str, price: Price, repeats: bool = False) -> Ability:
    return ExtraCost(price, word, repeats, zones=ON_STACK)


@keyword("buyback", "<keyword cost>")
def _buyback(price: Price) -> Sequence[Ability]:  # 702.27
    returning = GoesElsewhere(
        "hand", only_resolved=True, itself=True, zones=ON_STACK, only_while=CastUsing("buyback")
    )
    return [_optional("buyback", price), returning]  # 702.27a


@keyword("entwine", "<keyword cost>")
def _entwine(price: Price) -> Sequence[Ability]:  # 702.42
    return [
        _optional("entwine", price),
        EveryMode(zones=ON_STACK, only_while=CastUsing("entwine")),
    ]  # 702.42a


class _ModesBeyondTheFirst(Amount, frozen=True):
    @rule("702.120a")
    def value(self, ctx: Context) -> int:
        return len(ctx.source.announcement.modes) - 1 if ctx.source.announcement else 0


@keyword("escalate", "<keyword cost>")
def _escalate(price: Price) -> Sequence[Ability]:  # 702.120
    return [ExtraCost(price, times=_ModesBeyondTheFirst(), zones=ON_STACK)]


@keyword("bargain")
def _bargain() -> Sequence[Ability]:  # 702.166
    return [_optional("bargain", payment("sacrifice an artifact, enchantment, or token"))]  # 702.166a


vocabulary("cast so", {"bargained": "bargain"})  # 702.166b


@keyword("squad", "<keyword cost>")
def _squad(price: Price) -> Sequence[Ability]:  # 702.157
    copies = Create(TimesPaid("squad"), CopyOf(SELF))
    return [
        _optional("squad", price, repeats=True),
        triggered(of_this(ENTERS), copies, CastUsing("squad")),
    ]  # 702.157a


_GIFTS = {
    "a Food": "creates a Food token",  # 702.174d
    "a card": "draws a card",  # 702.174e
    "a tapped Fish": "creates a tapped 1/1 blue Fish creature token",  # 702.174f
    "an extra turn": "takes an extra turn after this one",  # 702.174g
    "a Treasure": "creates a Treasure token",  # 702.174h
    "an Octopus": "creates an 8/8 blue Octopus creature token",  # 702.174i
}


class _Promise(WhileCasting, frozen=True):
    @rule("702.174a", "702.174k")
    async def choose(self, ctx: Context, announcement: Announcement) -> Price:
        if await choices.accept(ctx, ctx.controller, "Promise the gift?"):
            announcement.paid["gift"] = 1
            announcement.ctx.results[_PROMISED] = Result(things=(await choices.an_opponent(ctx),))
        return FREE


class _Promised(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[Entity]:
        cast_as = ctx.source.cast_as
        return cast_as.ctx.results.get(_PROMISED, NOT_DONE).things if cast_as else ()


_PROMISED = 399  # a key that no text has
lexicon("gift", _GIFTS)


@keyword("gift", "<gift>")
def _gift(does: str) -> Sequence[Ability]:  # 702.174
    giving, promised = By(_Promised(), unbound("does", does)), CastUsing("gift")
    return [
        _Promise(zones=ON_STACK),
        FurtherText(Mode(giving), first=True, zones=ON_STACK),  # 702.174j
        triggered(of_this(ENTERS), giving, promised),  # 702.174b
    ]


vocabulary(
    "fact", {"the gift was promised": CastUsing("gift"), "the gift wasn't promised": Not(CastUsing("gift"))}
)


@keyword("offspring", "<keyword cost>")
def _offspring(price: Price) -> Sequence[Ability]:  # 702.175
    copy = Create(ONE, CopyOf(SELF, Exceptions((SetSize(ONE, ONE),))))
    return [
        _optional("offspring", price),
        triggered(of_this(ENTERS), copy, CastUsing("offspring")),
    ]  # 702.175a


@keyword("teamwork", "<integer>")
def _teamwork(power: int) -> Sequence[Ability]:
    price = payment(f"tap any number of untapped creatures you control with total power {power} or more")
    return [_optional("teamwork", price)]


vocabulary("cast so", {"cast using teamwork": "teamwork"})
