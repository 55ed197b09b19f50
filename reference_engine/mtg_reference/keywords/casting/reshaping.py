"""Ways to cast that change what the spell is or says: bestow, overload, awaken, fuse, prototype, splice."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import (
    ANYWHERE,
    IN_HAND,
    ON_BATTLEFIELD,
    ON_STACK,
    Ability,
    Mode,
    Price,
    Spell,
    Static,
    Under,
)
from ...model.characteristics import COLOR_OF, Characteristics
from ...model.context import Announcement, Context
from ...model.objects import GameObject
from ...model.references import THIS, Number
from ...model.subtypes import ENCHANTMENT_TYPES
from ...model.tree import Change, Condition, Filter, Layer, Node, Target, rewritten
from ...procedures import casting
from ...procedures.permissions import FREE, WayToCast
from ...procedures.spell_costs import FurtherText, WhileCasting
from ...queries.attaching import OutlastsHost
from ...reader.parser import unbound
from ...reader.scope import Scope
from ...table import rule
from ...tracking import faces
from ...wordings.conditions import CastUsing
from ...wordings.filters import OfType, any_of
from ...wordings.granting import Gain
from ...wordings.library.showing import reveal
from ...wordings.selectors import Every
from ..defining import instructions, keyword, plain


def _as_an_aura(now: Characteristics) -> Characteristics:
    kept = now.subtypes & ENCHANTMENT_TYPES
    return replace(now, types=frozenset({"Enchantment"}), subtypes=kept | {"Aura"}, every_creature_type=False)


class _BecomesAura(Change, frozen=True):
    layer = Layer.TYPE

    @rule("702.103b")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = _as_an_aura(obj.now)


class _Bestow(WayToCast, frozen=True):
    @rule("702.103d")
    def shape(self, card: GameObject) -> None:
        card.now = _as_an_aura(card.now)


class _IsBestowed(Condition, frozen=True):
    @rule("702.103c", "702.103e", "702.103f", "702.103g")
    def holds(self, ctx: Context) -> bool:
        source = ctx.source
        return CastUsing("bestow").holds(ctx) and (source.zone == "stack" or source.attached_to is not None)


@keyword("bestow", "<keyword cost>")
def _bestow(price: Price) -> Sequence[Ability]:  # 702.103
    changes = _BecomesAura(), Gain((unbound("keyword", "enchant creature"),)), Under(OutlastsHost())
    return [
        _Bestow("bestow", price, zones=ANYWHERE),  # 702.103a
        Static(THIS, changes, zones=ON_STACK | ON_BATTLEFIELD, only_while=_IsBestowed()),
    ]


@cache
def _for_each(spell: Spell) -> Spell:
    untargeted = replace(spell.body, modes=tuple(Mode(mode.instruction) for mode in spell.body.modes))
    return replace(
        spell, body=rewritten(untargeted, lambda one: Every(one.filter) if isinstance(one, Target) else None)
    )


class _Overloaded(Change, frozen=True):
    layer = Layer.TEXT

    @rule("702.96a", "702.96b", "702.96c")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        abilities = tuple(_for_each(one) if isinstance(one, Spell) else one for one in obj.now.abilities)
        obj.now = replace(obj.now, abilities=abilities)


@keyword("overload", "<keyword cost>")
def _overload(price: Price) -> Sequence[Ability]:  # 702.96
    return [
        WayToCast("overload", price, zones=ANYWHERE),
        Static(THIS, (_Overloaded(),), zones=ON_STACK, only_while=CastUsing("overload")),
    ]


@keyword("awaken", "<integer> — <mana>")
def _awaken(count: int, mana: str) -> Sequence[Ability]:  # 702.113
    text = instructions(
        f"Put {count} +1/+1 counters on target land you control."
        " That land becomes a 0/0 Elemental creature with haste. It's still a land."
    )
    return [
        WayToCast("awaken", Price(mana), zones=ANYWHERE),
        FurtherText(Mode(text), zones=ON_STACK, only_while=CastUsing("awaken")),  # 702.113a, 702.113b
    ]


class _Fuse(WayToCast, frozen=True):
    @rule("702.102b", "702.102c", "709.4d")
    def shape(self, card: GameObject) -> None:
        card.face = None
        faces.show_face(card)

    @rule("702.102d")
    async def prepare(self, announcement: Announcement) -> Price:
        for right_half in announcement.ctx.source.now.having(Spell)[1:]:
            announcement.after += right_half.body.modes
        return FREE


plain("fuse", _Fuse("fuse", zones=IN_HAND))  # 702.102


class _Prototype(WayToCast, frozen=True, kw_only=True):
    mana_cost: str
    size: tuple[int, int]

    @rule("718.2a", "718.3a", "718.3b")
    def shape(self, card: GameObject) -> None:
        colors = frozenset(color for one, color in COLOR_OF.items() if one in self.mana_cost)
        power, toughness = self.size
        card.copiable = replace(
            card.copiable, mana_cost=self.mana_cost, colors=colors, power=power, toughness=toughness
        )
        faces.show_face(card)


@keyword("prototype", "<mana> — <size>")
def _prototype(mana: str, size: tuple[Number, Number]) -> Sequence[Ability]:  # 702.160
    return [_Prototype("prototype", mana_cost=mana, size=(size[0].number, size[1].number), zones=ANYWHERE)]


class _Splice(WhileCasting, frozen=True):
    onto: Filter
    price: Price

    def bind(self, scope: Scope) -> Node:
        scope.skip_keys(_KEYS_OF_SPLICE_COSTS)
        return scope.bind_fields(self)

    @rule("702.47a", "702.47b", "702.47c", "702.47d", "612.10")
    async def choose(self, ctx: Context, announcement: Announcement) -> Price:
        """The first card that could be spliced asks for them all, since they are revealed at once."""
        spell = announcement.ctx.source
        able = {
            card: one
            for card in ctx.controller.zones["hand"]
            for one in card.now.having(_Splice)
            if one.onto.fits(ctx, spell)
        }
        if next(iter(able), None) is not ctx.source:
            return FREE
        cards = await choices.pick(ctx.game, ctx.controller, ctx, "Splice", list(able), 0, len(able))
        reveal(ctx, cards)
        for card in cards:
            announcement.after += casting.spell_ability(card).body.modes
        return sum((able[card].price for card in cards), FREE)


_KEYS_OF_SPLICE_COSTS = 300


@keyword("splice", "onto <type word,or> <keyword cost>")
def _splice(qualities: tuple[str, ...], price: Price) -> Sequence[Ability]:  # 702.47
    return [_Splice(any_of(list(map(OfType, qualities))), price, zones=IN_HAND)]


class _Cleaved(Change, frozen=True):
    layer = Layer.TEXT
    abilities: tuple[Ability, ...]

    @rule("702.148a", "702.148b")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, abilities=self.abilities)


def when_cleaved(abilities: tuple[Ability, ...]) -> Ability:
    """`abilities` are the card's, as it reads without the words in square brackets."""
    return Static(THIS, (_Cleaved(abilities),), zones=ON_STACK, only_while=CastUsing("cleave"), text="cleave")


@keyword("cleave", "<keyword cost>")
def _cleave(price: Price) -> Sequence[Ability]:  # 702.148
    return [WayToCast("cleave", price, zones=ANYWHERE)]
