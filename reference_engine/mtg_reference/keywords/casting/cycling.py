"""Cycling and the other abilities that discard their own card: transmute and reinforce."""

from collections.abc import Sequence
from functools import partial

from ...model.abilities import IN_EXILE, IN_GRAVEYARD, Ability, Activated, Keyword, Price
from ...model.context import About, Context
from ...model.events import Move
from ...model.references import ONE
from ...model.subtypes import SUBTYPES
from ...model.tree import Amount, Condition, Instruction, Node, Target
from ...procedures.activating import SorceryTiming
from ...reader.grammar import vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...wordings.drawing import DrawCards
from ...wordings.filters import CREATURE, Is
from ...wordings.happenings import verb_on
from ...wordings.lines import activated
from ...wordings.markers.placing import PlaceCounters, SoMany
from ...wordings.moving.removal import discard
from ...wordings.pronouns import SELF
from ...wordings.when import MovesIt
from ...wordings.words import CARD_TYPES, token_like
from ..defining import instructions, keyword


def _discarding(
    price: Price, body: Instruction, only_while: Condition | None = None, text: str = ""
) -> Activated:
    return activated(price + Price("", (discard(SELF),)), body, only_while, text=text)


@keyword("cycling", "<keyword cost>")
def _cycling(price: Price) -> Sequence[Ability]:  # 702.29
    return [_discarding(price, DrawCards(ONE))]  # 702.29a


token_like("type to cycle for", r"([a-z]+)cycling", str.title)


@wording("keyword", "[<(basic | artifact)>] <type to cycle for> <keyword cost>")
@rule("702.29e", "702.29f")
def _typecycling(adjective: str | None, word: str, price: Price) -> Keyword | None:
    if word not in (*SUBTYPES, *CARD_TYPES):
        return None
    kind = f"{adjective or ''} {word}".strip()
    search = instructions(
        f"Search your library for a {kind} card, reveal it, put it into your hand, then shuffle."
    )
    return Keyword(("cycling",), (_discarding(price, search, text=f"{kind}cycling"),))


class _Cycles(MovesIt, frozen=True):
    def bind(self, scope: Scope) -> Node:
        bound = MovesIt.bind(self, scope)
        scope.notes["x of the event"] = _CyclingX()
        return bound

    @rule("702.29c")
    def match(self, ctx: Context, event: Move) -> About | None:
        ability = event.cause.ability if event.cause else None
        if (
            event.verb != "discard"
            or not event.by
            or not isinstance(ability, Activated)
            or ability.word != "cycling"
        ):
            return None
        fits = self.who.fits(ctx, event.by) and self.what.fits(ctx, event.result)
        return About((event.by,), (event.subject,)) if fits else None

    def works_in(self) -> frozenset[str] | None:
        return IN_GRAVEYARD | IN_EXILE if self.what == Is(SELF) else None


class _CyclingX(Amount, frozen=True):
    @rule("107.3e")
    def value(self, ctx: Context) -> int:
        return ctx.event.cause.x if isinstance(ctx.event, Move) and ctx.event.cause else 0


verb_on("cycle", partial(_Cycles, "discard"))
verb_on("cycle or discard", partial(MovesIt, "discard"))  # 702.29d


@keyword("transmute", "<keyword cost>")
def _transmute(price: Price) -> Sequence[Ability]:  # 702.53
    search = instructions(
        "Search your library for a card with mana value equal to the discarded card's mana value,"
        " reveal it, put it into your hand, then shuffle."
    )
    return [_discarding(price, search, SorceryTiming())]  # 702.53a


@keyword("reinforce", "<number> — <mana>")
def _reinforce(count: Amount, mana: str) -> Sequence[Ability]:  # 702.77
    return [_discarding(Price(mana), PlaceCounters((SoMany(count, "+1/+1"),), Target(CREATURE)))]  # 702.77a


vocabulary("past verb", {"cycled or discarded": partial(MovesIt, "discard")})
