"""Soulbond (702.95)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import choices
from ..model.abilities import FOREVER, Ability, AsSoonAs
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject
from ..model.references import Known, OfEvent
from ..model.tree import Condition, Instruction, Node, Selector
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects
from ..wordings.conditions import Joined, Not, Stays, both, exists
from ..wordings.filters import CREATURE, IS_THIS, YOURS, Non, all_of, state_word
from ..wordings.flow import May
from ..wordings.lines import triggered
from ..wordings.nouns import other
from ..wordings.pronouns import SELF, Pronoun
from ..wordings.selectors import Some
from ..wordings.when import ENTERS, of_this
from .defining import keyword


class _Pairs(dict[GameObject, GameObject]):
    """Each paired creature's partner."""


def _partner(game: Game, creature: GameObject) -> GameObject | None:
    other_one = game.part(_Pairs).get(creature)
    return other_one if other_one and other_one.is_permanent and creature.is_permanent else None


class _Pair(Instruction, frozen=True):
    partner: Selector

    def is_possible(self, ctx: Context) -> bool:
        return self.partner.is_available(ctx)

    @rule("702.95b")
    async def do(self, ctx: Context) -> None:
        for partner in await choices.permanents(ctx, self.partner):
            pair = ctx.source, partner
            ctx.game.part(_Pairs).update(zip(pair, reversed(pair), strict=True))
            holds = Joined("and", tuple(Stays(Known((one,)), all_of(CREATURE, YOURS)) for one in pair))
            effects.begin(ctx, AsSoonAs(_Part(pair), only_while=Not(holds)), FOREVER)  # 702.95e


class _Part(Instruction, frozen=True):
    pair: tuple[GameObject, ...]

    async def do(self, ctx: Context) -> None:
        for creature in self.pair:
            ctx.game.part(_Pairs).pop(creature, None)


class _BothCreatures(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.mention(self, CREATURE, plural=True)
        return self

    def select(self, ctx: Context) -> Sequence[Entity]:
        partner = _partner(ctx.game, ctx.source)
        return (ctx.source, partner) if partner else ()

    def is_plural(self) -> bool:
        return True


class _IsPaired(Condition, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.bind(_BothCreatures())
        return self

    def holds(self, ctx: Context) -> bool:
        return _partner(ctx.game, ctx.source) is not None


state_word("paired", _partner)
_UNPAIRED_OF_YOURS = all_of(
    CREATURE, YOURS, state_word("unpaired", lambda game, obj: not _partner(game, obj))
)
phrase("fact", "<self> is paired with another creature", lambda _: _IsPaired())
vocabulary("pronoun", {"both creatures": Pronoun("creature", True)})


@keyword("soulbond")
def _soulbond() -> Sequence[Ability]:  # 702.95a
    another, is_free = other(_UNPAIRED_OF_YOURS), Stays(SELF, _UNPAIRED_OF_YOURS)
    newcomer = replace(ENTERS, who=all_of(CREATURE, YOURS, Non(IS_THIS)))
    both_are_free = both(is_free, Stays(OfEvent(), _UNPAIRED_OF_YOURS))
    return [
        triggered(of_this(ENTERS), May(_Pair(Some(another))), both(is_free, exists(another))),
        triggered(newcomer, May(_Pair(OfEvent())), both_are_free),  # 702.95a, 702.95c, 702.95d
    ]
