"""Static abilities that let a player play more cards, or at other times (601.3)."""

from msgspec.structs import replace

from ...model.abilities import ANYWHERE, IN_GRAVEYARD, Ability, Static, Under, Until
from ...model.characteristics import PERMANENT_TYPES
from ...model.events import Casts, Event, PlaysLand
from ...model.references import THIS
from ...model.tree import Condition, Filter, Instruction, Selector, walk
from ...procedures.lands import ExtraLand
from ...procedures.permissions import AsThoughFlash, CantCast, MayBePlayed
from ...reader.grammar import include, phrase, vocabulary, wording
from ...table import rule
from ..amounts import X
from ..arriving import EntersWith
from ..conditions import During, both
from ..filters import CARD, IS_YOU, PLAYER, In, OfType, all_of, any_of
from ..granting import Gain
from ..lasting import Apply, Begin
from ..lines import works_in
from ..moving.what_became import CameThisTurn
from ..pronouns import Self
from ..selectors import Behind, Every, Such
from ..spell_qualities import CastFrom
from ..standing import standing
from ..when import Happens
from .playing import PlayIt


@wording(
    "standing",
    "[<while> , | <(once during each of your turns , | once each turn ,)>] you may <play> [<while, after>] ."
    " [<rider> .]",
)
def standing_leave(
    before: Condition | None, once: str | None, play: PlayIt, after: Condition | None, rider: Ability | None
) -> tuple[Ability, ...] | None:
    is_itself = isinstance(play.cards, Such) and isinstance(play.cards.those, Self)
    if play.until or (play.most == 1) != bool(once) or not (play.open_ended or is_itself):
        return None
    leave = replace(play.leave, once=bool(once), riders=(rider,) if rider else ())
    ability = Static(play.cards, (play.change(leave),), zones=works_in(play.cards))
    return standing(During(IS_YOU) if once and "your" in once else before, Begin(ability), after, None)


@wording("clause", "<player> may cast <spells> [<duration>] as though they had flash")
def _with_flash(who: Selector, spells: Filter, until: Until | None) -> Instruction:
    return Apply(who, (Under(AsThoughFlash(spells)),), until=until)


phrase(
    "ability",
    "[(if | as long as) <condition> ,] you may cast this spell as though it had flash [<while, after>] .",
    lambda before, after: (
        None if X() in walk(after) else AsThoughFlash(zones=ANYWHERE, only_while=both(before, after))
    ),
)


@wording(
    "clause",
    "<player> may play (an | [up to] <integer>) additional land[s] [on each of (your | their) turns]",
)
def _more_lands(who: Selector, count: int | None) -> Instruction:
    return Apply(who, (Under(ExtraLand(count or 1)),))


vocabulary("duration", {"until your next end step": Until("your next end step")})
vocabulary("duration", {"until the beginning of your next upkeep": Until("your next upkeep")})
phrase(
    "line",
    "you may cast this card from your graveyard , but not from anywhere else .",
    lambda: (
        MayBePlayed(zones=IN_GRAVEYARD, by=Behind(THIS, "owner")),
        CantCast(zones=ANYWHERE - IN_GRAVEYARD),
    ),
)
phrase("happening", "play a card", lambda: _PlaysACard(Casts, CARD))


phrase(
    "happening",
    "play a card from exile",
    lambda: _PlaysACard(Casts, all_of(CARD, any_of([CastFrom(In("exile")), CameThisTurn(In("exile"))]))),
)


class _PlaysACard(Happens, frozen=True):
    @rule("601.1a", "701.18b")
    def watches(self) -> tuple[type[Event], ...]:
        return (Casts, PlaysLand)


phrase(
    "if cast this way",
    "if you cast a [creature] spell this way , (that creature | it) enters <with counters>",
    lambda lots: EntersWith(THIS, lots=lots, once=True),
)
phrase(
    "rider",
    "if a spell cast this way would be put into (a | your) graveyard , <spell goes elsewhere> instead",
    lambda rider: rider,
)
include("rider", "if cast this way")
phrase("rider", "if you do , it gains <quoted>", lambda ability: Static(THIS, (Gain((ability,)),)))
phrase(
    "rider",
    "if you do , <self> enters <with counters>",
    lambda _, lots: EntersWith(THIS, lots=lots, once=True),
)


@wording(
    "ability",
    "during each of your turns , you may play a land and cast a permanent spell of each permanent type"
    " from <zone> .",
)
def _one_of_each_type(zone: Filter) -> Ability:
    leaves = [
        MayBePlayed(OfType(one), one == "Land", one != "Land", once=True, for_type=one)
        for one in sorted(PERMANENT_TYPES)
    ]
    return Static(Every(all_of(CARD, zone)), tuple(map(Under, leaves)), only_while=During(IS_YOU))


phrase(
    "clause",
    "any player may cast <spells> as though they had flash",
    lambda spells: _with_flash(Every(PLAYER), spells, None),
)
