"""Choosing what to keep: "chooses an artifact and a creature from among ..., then sacrifices the rest"."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import carrying_out
from ...model.abilities import ON_BATTLEFIELD
from ...model.characteristics import MANA_OF_LAND_TYPE, PERMANENT_TYPES
from ...model.context import Context, Result
from ...model.objects import Entity, GameObject
from ...model.references import Known
from ...model.tree import Filter, Instruction, Joint, Node, Selector
from ...procedures import matching
from ...queries import influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..chosen import Choose
from ..comparing import Extreme
from ..filters import CARD, IS_ACTOR, LAND, PERMANENT, ControlledBy, Is, OfType, all_of, any_of
from ..flow import May
from ..selectors import Every, Some
from ..terms import PARTY
from .putting import Put
from .removal import DestroyThem
from .the_rest import begin_group, take_from_group


class ChooseOfEach(Instruction, frozen=True):
    """One of each kind. The same permanent may be chosen for several."""

    among: Selector
    kinds: tuple[Filter, ...]
    kept: int = 0

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        begin_group(scope, self.key, ON_BATTLEFIELD)
        take_from_group(scope, kept := scope.new_key())
        scope.notes["chosen"] = kept
        return replace(bound, kept=kept)

    async def do(self, ctx: Context) -> Result:
        among, kept = influence.permanents(ctx, self.among), []
        for kind in self.kinds:
            fitting = [one for one in among if kind.fits(ctx, one)]
            kept += await choices.pick(ctx.game, ctx.actor, ctx, ctx.ability.text, fitting)
        ctx.results[self.kept] = Result(things=tuple(kept))
        return Result(things=tuple(among))


phrase("one kind", "(a | an) <noun>", lambda noun: noun if noun.places() == ON_BATTLEFIELD else None)
phrase("kinds", "<one kind,and>", lambda kinds: kinds if kinds[1:] else None)
vocabulary("kinds", {"a land of each basic land type": tuple(map(OfType, MANA_OF_LAND_TYPE))})
phrase("action", "choose from [among] the <bare> <kinds>", ChooseOfEach)
phrase("action", "choose <kinds> from among the <bare>", lambda kinds, among: ChooseOfEach(among, kinds))


class _FormParty(Joint, frozen=True):
    @rule("700.8d")
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        roles = [one.now.creature_types for one in chosen if isinstance(one, GameObject)]
        return matching.match(roles, [frozenset({one}) for one in PARTY]) is not None


phrase(
    "action",
    "choose a party from among <nouns>",
    lambda among: Choose(Some(among, None, jointly=_FormParty())),
)


@wording(
    "sentence",
    "destroy the <noun> with the <extreme> <measure> . it can't be regenerated . if two or more "
    "creatures are tied for <extreme> <measure> , you choose one of them .",
)
def _destroy_the_extreme(what: Filter, greatest: bool, measure: str, *again: object) -> Instruction:
    return DestroyThem(Some(all_of(what, Extreme(greatest, measure, what))), can_regenerate=False)


class _DestroyOneOfEach(Instruction, frozen=True):
    """The same permanent may be chosen for several kinds."""

    kinds: tuple[Filter, ...]

    async def do(self, ctx: Context) -> None:
        chosen: list[Entity] = []
        for kind in self.kinds:
            fitting = influence.permanents(ctx, Every(all_of(kind, LAND)))
            chosen += await choices.pick(ctx.game, ctx.actor, ctx, ctx.ability.text, fitting)
        await carrying_out.follow(ctx, DestroyThem(Known(tuple(dict.fromkeys(chosen)))))


vocabulary(
    "action",
    {
        "choose a land of each basic land type , then destroy those lands": _DestroyOneOfEach(
            tuple(map(OfType, MANA_OF_LAND_TYPE))
        )
    },
)


@wording("action", "choose a permanent they control of each permanent type")
def _of_each_permanent_type() -> Instruction:
    theirs = Every(all_of(PERMANENT, ControlledBy(IS_ACTOR)))
    return ChooseOfEach(theirs, tuple(map(OfType, sorted(PERMANENT_TYPES))))


class _OneOfEachType(Joint, frozen=True):
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        types = [one.now.types for one in chosen if isinstance(one, GameObject)]
        return matching.match(types, [frozenset({one}) for one in frozenset().union(*types)]) is not None


phrase(
    "sentence",
    "for each card type , you may put a card of that type from among <pronoun> into your hand .",
    lambda those: Put(Some(all_of(CARD, Is(those)), None, jointly=_OneOfEachType()), "hand"),
)
phrase(
    "sentence",
    "you may reveal <some> or choose <some> . put that card into your hand .",
    lambda one, two: May(Put(Some(any_of([one.filter, two.filter])), "hand")),
)
