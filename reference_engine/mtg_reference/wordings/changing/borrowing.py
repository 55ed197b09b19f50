"""Having another object's abilities or text."""

from msgspec import Struct
from msgspec.structs import replace

from ...asking import choices
from ...errors import UnreadError
from ...model.abilities import FOREVER, Ability, Activated, Static
from ...model.characteristics import Characteristics
from ...model.context import Context
from ...model.objects import GameObject
from ...model.tree import Change, Layer, Node, Selector
from ...procedures import mana
from ...queries import influence, typeline
from ...reader.grammar import phrase
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, faces, layers
from ...tracking.faces import Copied
from ..lasting import Apply, Lasting
from ..pronouns import SUBJECT


class GainActivated(Change, frozen=True):
    """All the activated abilities of those objects."""

    layer = Layer.ABILITY
    of: Selector
    even_mana: bool = True

    def bind(self, scope: Scope) -> Node:
        if scope.targets is not None:
            raise UnreadError("the abilities would have to be settled as it resolves")
        return replace(self, of=scope.aside(self.of))

    @rule("113.10", "201.5b", "607.5")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        lenders = [one for one in influence.objects(ctx, self.of) if one is not obj]
        gained = [
            ability
            for lender in lenders
            for ability in (
                *lender.now.having(Activated),
                *map(mana.of_land_type, typeline.basic_land_types(lender)),
            )
            if self.even_mana or not ability.is_mana
        ]
        obj.now = replace(obj.now, abilities=(*obj.now.abilities, *gained))


phrase(
    "deed",
    "have all activated abilities of <object> [<(except mana abilities)>]",
    lambda of, but: Apply(SUBJECT, (GainActivated(of, not but),)),
)


class _TextBox(Change, frozen=True):
    layer = Layer.TEXT
    of: Characteristics

    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, abilities=self.of.abilities)


class _ExchangeText(Lasting, frozen=True):
    what: Selector

    @rule("612.5", "701.12h")
    async def do(self, ctx: Context) -> None:
        pair = await choices.permanents(ctx, self.what)
        if len(pair) == 2:
            texts = [layers.up_to_text(ctx.game, one) for one in pair]
            for obj, text in zip(pair, reversed(texts), strict=True):
                effects.begin(ctx, Static(self.what, (_TextBox(text),)), self.until or FOREVER, [obj])


phrase("action", "exchange the text boxes of <objects>", _ExchangeText)


class _TextOfTopCard(Change, frozen=True):
    layer = Layer.TEXT
    also: Ability

    def bind(self, scope: Scope) -> Node:
        return _TextOfTopCard(scope.ability(self.also))

    @rule("612.6")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        for card in ctx.controller.zones["graveyard"][-1:]:
            if "Creature" in card.now.types:
                obj.now = replace(card.base, abilities=(*card.base.abilities, self.also))


phrase(
    "ability",
    "as long as the top card of your graveyard is a creature card , <self> has the full text of that card "
    "and has the text <quoted> .",
    lambda this, also: Static(this, (_TextOfTopCard(also),)),
)


class _CopyOfChosen(Change, frozen=True):
    layer = Layer.COPY

    @rule("707.2c")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        for chosen in ctx.source.chosen_objects[:1]:
            settled = ctx.game.part(_Settled).values
            Copied(settled.setdefault(ctx.source, faces.copiable_values(ctx.game, chosen))).apply(ctx, obj)


class _Settled(Struct):
    """What each static copy effect gives, from when it first applied."""

    values: dict[GameObject, Characteristics] = {}


phrase("ability", "<named> is a copy of the chosen creature .", lambda host: Static(host, (_CopyOfChosen(),)))
