"""Less common terms on which cards are played and loyalty abilities are activated."""

from msgspec.structs import replace

from ...model.abilities import Ability, Price, Under
from ...model.references import ACTOR, THIS, YOU
from ...model.tree import Amount, Instruction, Selector
from ...procedures.loyalty import LoyalAtAnyTime
from ...procedures.permissions import CantCast, MayBePlayed
from ...reader.grammar import phrase, wording
from ..amounts import Comparison, Measure
from ..conditions import Compare, During, Not
from ..costs import PayingLife
from ..filters import IS_YOU, SPELL, OfType, any_of
from ..lasting import Apply
from ..markers.removing import RemoveCounters
from ..pronouns import SELF
from ..selectors import Such
from ..sentences import Amendment, altered
from ..spell_qualities import CastFrom
from .playing import PlayIt
from .prohibitions import CastsSoFar
from .standing_leave import standing_leave

_ITS_MANA_VALUE = Measure(THIS, "mana value")  # a cost is paid in the spell's own context


@wording(
    "standing",
    "you may <play> . if you cast a spell this way , pay life equal to its mana value rather than pay its"
    " mana cost .",
)
def _for_life(play: PlayIt) -> tuple[Ability, ...] | None:
    leave = replace(play.leave, price=Price("", (PayingLife(_ITS_MANA_VALUE),)))
    return standing_leave(None, None, replace(play, leave=leave), None, None)


@wording(
    "play", "<plays> by paying an amount of {E} equal to its mana value rather than paying its mana cost"
)
def _for_energy(play: PlayIt) -> PlayIt:
    price = Price("", (RemoveCounters(_ITS_MANA_VALUE, "energy", ACTOR),))
    return replace(play, leave=replace(play.leave, price=price))


class _Dearer(Amendment, frozen=True):
    mana: str

    def amend(self, previous: Instruction) -> Instruction | None:
        def dearer(play: PlayIt) -> PlayIt:
            return replace(play, leave=replace(play.leave, also=play.leave.also + Price(self.mana)))

        return altered(previous, PlayIt, dearer)


phrase("sentence", "a spell cast this way costs <mana> more to cast .", _Dearer)
phrase(
    "plays",
    "cast <pronoun> from <zone> as an adventure",
    lambda that, zone: PlayIt(Such(that, zone), MayBePlayed(OfType("Adventure"), as_land=False)),
)
phrase("origins", "from <zone> or from <zone>", lambda *zones: CastFrom(any_of(zones)))


@wording("clause", "you can cast spells only during your turn")
def _only_on_your_turn() -> Instruction:
    return Apply(YOU, (Under(CantCast(SPELL, only_while=Not(During(IS_YOU)))),))


@wording("clause", "you can cast no more than <number> spells each turn")
def _only_so_many(most: Amount) -> Instruction:
    return Apply(
        YOU, (Under(CantCast(SPELL, only_while=Compare(CastsSoFar(SPELL), Comparison(">=", most)))),)
    )


@wording(
    "clause",
    "you may activate ((her | his) loyalty abilities | loyalty abilities of (<bare> | <self>)"
    " [on any player 's turn]) any time you could cast an instant",
)
def _loyalty_at_any_time(those: Selector | None, _: object) -> Instruction:
    return Apply(those or SELF, (Under(LoyalAtAnyTime()),))
