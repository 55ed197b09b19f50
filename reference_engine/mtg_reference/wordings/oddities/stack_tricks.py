"""One-off wordings about spells and abilities on the stack."""

from collections.abc import Sequence

from ...asking import choices
from ...events import carrying_out
from ...model.abilities import END_OF_TURN, Ability, Replacement, Static, Under
from ...model.context import Context, Effect
from ...model.events import Activates, Move, Proposed
from ...model.objects import GameObject
from ...model.references import ONE, Known
from ...model.tree import Amount, Filter, Instruction, Selector, Target, Trigger
from ...procedures.mana import CantActivate
from ...procedures.permissions import FREE, MayBePlayed
from ...reader.grammar import phrase, vocabulary, wording
from ...tracking import moves
from ..amounts import Arithmetic, Comparison, Measure
from ..casting.cost_changes import OfAbility
from ..casting.countering import GoesElsewhere, IfCountered
from ..casting.playing import PlayIt
from ..chosen import Choose
from ..conditions import Not
from ..filters import CARD, IS_YOU, PLAYER, OfKind, OfObjects, all_of
from ..flow import Did, If, May, Steps
from ..granting import Gain
from ..lasting import Apply, Begin
from ..moving.putting import Put
from ..pronouns import IT, Pronoun, Treated
from ..qualifiers import Measuring
from ..selectors import Every
from ..spell_qualities import CastFrom
from ..things import ANY_TARGET
from ..when import Happens


class _SilenceItsSource(Instruction, frozen=True):
    abilities: Selector

    async def do(self, ctx: Context) -> None:
        said = [one.announcement for one in self.abilities.select(ctx) if isinstance(one, GameObject)]
        if sources := tuple(one.ctx.source for one in said if one and one.ctx.source.is_permanent):
            await carrying_out.follow(ctx, Apply(Known(sources), (Under(CantActivate()),), until=END_OF_TURN))


vocabulary(
    "sentence",
    {
        "if a permanent 's ability is countered this way , activated abilities of that permanent can't be"
        " activated this turn .": _SilenceItsSource(Treated("countered"))
    },
)


class _StillThere(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.present


@wording("plain event", "an ability of <one> is activated")
def _is_activated(source: Filter) -> Trigger:
    """The costs have been paid by then, so a source that was sacrificed fits no longer (602.2b)."""
    return Happens(Activates, all_of(OfKind("ability"), OfAbility(all_of(source, _StillThere()))), who=PLAYER)


@wording("statement", "as you cast <spells> <origins> this turn , they gain <keyword>")
def _gain_as_cast(spells: Filter, origin: Filter, keyword: Ability) -> Instruction:
    those = Every(all_of(spells, origin, CastFrom(by=IS_YOU)))
    return Begin(Static(those, (Gain((keyword,)),)), until=END_OF_TURN)


@wording(
    "sentence",
    "you may cast it without paying its mana cost if it 's a spell with lesser mana value ."
    " if you don't cast it , put it into your hand .",
)
def _cast_if_cheaper() -> Instruction:
    """Cheaper than the spell whose casting triggered the ability."""
    cheaper = Measuring("mana value", Comparison("<", Measure(Pronoun("spell"), "mana value")))
    offer = May(PlayIt(IT, MayBePlayed(cheaper, as_land=False, price=FREE)))
    return Steps((offer, If(Not(Did()), Put(Pronoun("card"), "hand"))))


@wording("action", "choose any target , then choose another target for each <each>")
def _one_more_for_each(more: Amount) -> Instruction:
    return Choose(Target(ANY_TARGET, 1, None, Arithmetic(ONE, "plus", more)))


class _EntersForTheCounterer(GoesElsewhere, frozen=True):
    """The card is put onto the battlefield. Nothing that was settled for the spell goes with it."""

    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            moves.send_elsewhere(effect.ctx.game, move, "battlefield")
            move.result.controller = move.result.default_controller = effect.ctx.controller
            move.result.summoning_sick = True
        return events


class _GoesToEitherEnd(GoesElsewhere, frozen=True):
    """The player accepts the top, or else it goes to the bottom."""

    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        on_top = await choices.accept(effect.ctx, effect.ctx.controller, "On top, and not on the bottom?")
        return await GoesElsewhere("library", from_top=0 if on_top else None).replace(effect, events)


phrase(
    "sentence",
    "if <a spell> is countered this way , put that card onto the battlefield under your control instead of"
    " into its owner 's graveyard .",
    lambda such: IfCountered(_EntersForTheCounterer("battlefield", such=all_of(CARD, such))),
)
vocabulary(
    "spell goes elsewhere",
    {
        "put that card on your choice of the top or bottom of its owner 's library": _GoesToEitherEnd(
            "library"
        )
    },
)


@wording("statement", "<do> and cast that card without paying its mana cost")
def _find_and_cast(search: Instruction) -> Instruction | None:
    """The searcher may fail to find, so declining to cast it comes to the same."""
    cast_it = May(PlayIt(Pronoun("card"), MayBePlayed(as_land=False, price=FREE)))
    return Steps((search, cast_it)) if search.participle() == "found" else None
