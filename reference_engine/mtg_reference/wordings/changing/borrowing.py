"""Having another object's abilities or text."""

from msgspec import Struct
from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import FOREVER, Ability, Activated, Static, Under
from ...model.characteristics import COLOR_OF, Characteristics
from ...model.context import Context
from ...model.objects import GameObject
from ...model.references import THIS, YOU
from ...model.tree import Change, Layer, Node, Selector, Variable
from ...procedures import mana
from ...procedures.bills import AnyManaPays
from ...queries import influence, typeline
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, faces, layers
from ...tracking.faces import Copied
from ..filters import OfObjects
from ..granting import Gain
from ..lasting import Apply, Lasting
from ..pronouns import SUBJECT


class GainActivated(Change, Variable, frozen=True):
    """All the activated abilities of those objects."""

    layer = Layer.ABILITY
    of: Selector

    def bind(self, scope: Scope) -> Node:
        subject = scope.notes.get("subject")
        return replace(
            self, of=scope.among(self.of, lambda said: said.selector != subject or subject == THIS)
        )

    @rule("113.10", "201.5b", "607.5")
    def fixed(self, ctx: Context) -> Change:
        theirs = [
            replace(ability, lent_by=lender.id)
            for lender in influence.known_objects(ctx, self.of)
            for ability in (
                *lender.now.having(Activated),
                *map(mana.of_land_type, typeline.land_types_for_mana(lender)),
            )
        ]
        return Gain(tuple(theirs))

    def apply(self, ctx: Context, obj: GameObject) -> None:
        self.fixed(ctx).apply(ctx, obj)


phrase(
    "deed",
    "(have | gain) all activated abilities of <object>",
    lambda of: Apply(SUBJECT, (GainActivated(of),)),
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
        for chosen in ctx.source.chosen_objects:
            settled = ctx.game.part(_Settled).values
            Copied(settled.setdefault(ctx.source, faces.copiable_values(ctx.game, chosen))).apply(ctx, obj)


class _Settled(Struct):
    """What each static copy effect gives, from when it first applied."""

    values: dict[GameObject, Characteristics] = {}


phrase("ability", "<named> is a copy of the chosen creature .", lambda host: Static(host, (_CopyOfChosen(),)))


class _AllCreatureNames(Change, frozen=True):
    """Only the names of this game's cards can make a difference."""

    layer = Layer.TEXT

    @rule("612.7")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        printed = [
            face
            for one in ctx.game.objects()
            if one.kind == "card"
            for face in one.printed.faces or (one.printed,)
        ]
        names = (one.name for one in printed if "Creature" in one.types and "Legendary" not in one.supertypes)
        obj.now = replace(obj.now, other_names=frozenset(names))


vocabulary(
    "deed",
    {
        "have all names of nonlegendary creature cards in addition to its name": Apply(
            SUBJECT, (_AllCreatureNames(),)
        )
    },
)


class _AbilityOfThis(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return (
            obj.kind == "ability"
            and obj.announcement is not None
            and obj.announcement.ctx.source is ctx.source
        )


@wording(
    "ability",
    "you may spend [<color>] mana as though it were mana of any color "
    "to pay the activation costs of this creature 's abilities .",
)
def _any_color_for_its_abilities(color: str | None) -> Ability:
    only = "".join(letter for letter, name in COLOR_OF.items() if name == color)
    return Static(YOU, (Under(AnyManaPays(_AbilityOfThis(), only=only)),))
