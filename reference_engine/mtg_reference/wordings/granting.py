"""Gaining and losing abilities (613.1f)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..asking import naming
from ..errors import UnreadError
from ..model.abilities import ON_BATTLEFIELD, Ability, Activated, Keyword, Modifier, Static
from ..model.context import Context, Result
from ..model.objects import Entity, GameObject
from ..model.references import THIS, ResultOf
from ..model.tree import Change, Layer, Node, Selector
from ..queries import typeline
from ..reader.grammar import include, phrase, vocabulary
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from ..tracking import effects
from .filters import OfObjects
from .lasting import Apply, Lasting
from .pronouns import SUBJECT
from .sizes import SetSize
from .standing import Several


class Gain(Change, frozen=True):
    layer = Layer.ABILITY
    reaches_players = True
    abilities: tuple[Ability, ...]

    def bind(self, scope: Scope) -> Node:
        return Gain(tuple(_as_granted(scope.ability(one, frozenset())) for one in self.abilities))

    @rule("113.1a", "113.10", "613.1f")
    def apply(self, ctx: Context, obj: Entity) -> None:
        gained = [effects.with_choices_fixed(ctx, one) for one in self.abilities]
        gained = [_given_at(ctx.timestamp, one) for one in gained]
        if isinstance(obj, GameObject):
            obj.now = replace(obj.now, abilities=(*obj.now.abilities, *gained))
            return
        for part in (part for one in gained for part in one.working() if isinstance(part, Modifier)):
            obj.modifiers = (*obj.modifiers, (part, replace(ctx, controller=obj)))  # 113.1b, 702.11c, 702.18a


class _Have(Gain, frozen=True):
    def bind(self, scope: Scope) -> Node:
        created = scope.last("created")
        said = scope.about(scope.notes.get("subject", THIS))
        if created and said and (said.selector == ResultOf(created.key) or said.places == PLAYERS):
            raise UnreadError("what a token is said to have is part of its description")
        return Gain.bind(self, scope)


def _given_at(timestamp: int, ability: Ability) -> Ability:
    if isinstance(ability, Several):
        return replace(ability, parts=tuple(_given_at(timestamp, one) for one in ability.parts))
    return replace(ability, given_at=timestamp) if isinstance(ability, Static) else ability


@rule("604.3a")
def _as_granted(ability: Ability) -> Ability:
    """An ability that an effect gives defines no characteristic, whatever it says."""
    if not isinstance(ability, Static) or not ability.defining:
        return ability
    changes = (
        SetSize(one.power, one.toughness) if isinstance(one, SetSize) else one for one in ability.changes
    )
    return replace(ability, changes=tuple(changes), defining=False, zones=ON_BATTLEFIELD)


class LoseAbilities(Change, frozen=True):
    """Those of these keywords or with these labels; with None, all."""

    layer = Layer.ABILITY
    keywords: tuple[str | Keyword, ...] | None = None

    def bind(self, scope: Scope) -> Node:
        return self

    @rule("113.10", "113.10b", "613.1f")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, abilities=tuple(self._kept(obj.now.abilities)))
        if self.keywords is None and typeline.basic_land_types(obj):
            obj.now = replace(obj.now, lost_land_abilities=True)

    def _kept(self, abilities: Sequence[Ability]) -> Iterator[Ability]:
        for ability in abilities if self.keywords else ():
            if isinstance(ability, Several):
                yield replace(ability, parts=tuple(self._kept(ability.parts)))
            elif not isinstance(ability, Keyword) or not self._names(ability):
                yield ability

    @rule("702.11e")
    def _names(self, keyword: Keyword) -> bool:
        return any(
            one.label == keyword.label if isinstance(one, Keyword) else one in keyword.names
            for one in self.keywords or ()
        )


class CantHave(LoseAbilities, frozen=True):
    layer = Layer.FORBID_ABILITY

    @rule("113.11")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        LoseAbilities.apply(self, ctx, obj)


class GainOneOf(Lasting, frozen=True):
    """ "Gains your choice of flying or haste". The choice is made by name."""

    who: Selector
    keywords: tuple[Keyword, ...]

    def bind(self, scope: Scope) -> Node:
        keywords = tuple(scope.ability(one, frozenset()) for one in self.keywords)
        return replace(self, who=scope.bind(self.who), keywords=keywords, until=scope.aside(self.until))

    async def do(self, ctx: Context) -> Result:
        offered = {one.text: one for one in self.keywords}
        chosen = offered[await naming.word(ctx, "Choose an ability", offered)]
        return await Apply(self.who, (Gain((chosen,)),), until=self.until).do(ctx)


LOSE_ALL = LoseAbilities()

include("granted", "keyword", "quoted")
phrase("deed", "gain <granted,and>", lambda abilities: Apply(SUBJECT, (Gain(abilities),)))
phrase("deed", "have <granted,and>", lambda abilities: Apply(SUBJECT, (_Have(abilities),)))
phrase(
    "deed",
    "(gain | have) <granted,and> [,] and [it] lose[s] all other abilities",
    lambda abilities: Apply(SUBJECT, (LOSE_ALL, Gain(abilities))),
)
phrase(
    "deed",
    "gain [your choice of] <keyword,or>",
    lambda some: (
        GainOneOf(SUBJECT, some) if some[1:] and all(isinstance(one, Keyword) for one in some) else None
    ),
)
include("lost keyword", "keyword name")
phrase(
    "lost keyword",
    "<keyword>",
    lambda one: one if isinstance(one, Keyword) and one.name == "protection" else None,
)
phrase("lost keyword", "all <keyword name> abilities", str)
phrase("deed", "lose <lost keyword,and>", lambda names: Apply(SUBJECT, (LoseAbilities(names),)))
phrase("deed", "can't have <lost keyword,or>", lambda names: Apply(SUBJECT, (CantHave(names),)))
phrase("deed", "can't have or gain <lost keyword>", lambda name: Apply(SUBJECT, (CantHave((name,)),)))
vocabulary("deed", {"lose all abilities": Apply(SUBJECT, (LOSE_ALL,))})


class _HasNoAbilities(OfObjects, frozen=True):
    @rule("113.12")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return not obj.now.abilities and not typeline.land_types_for_mana(obj)


class _HasActivated(OfObjects, frozen=True):
    """One that is not a mana ability, wherever it works."""

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return any(not one.is_mana for one in obj.now.having(Activated))


vocabulary(
    "feature",
    {"no abilities": _HasNoAbilities(), "an activated ability that isn't a mana ability": _HasActivated()},
)
