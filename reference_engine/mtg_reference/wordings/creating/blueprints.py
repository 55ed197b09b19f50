"""What an effect says that a token is (111.3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...errors import UnreadError
from ...events import tokens
from ...model.abilities import Ability, Static
from ...model.characteristics import COLOR_OF, MANA_OF_LAND_TYPE, Characteristics
from ...model.context import Context
from ...model.tree import Amount, Layer, Node, walk
from ...reader.grammar import include, phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ..words import CARD_TYPES, SUPERTYPES


class Blueprint(Node, frozen=True):
    def nouns(self) -> frozenset[str]:
        """What "that ..." may call such a token."""
        return frozenset({"token"})

    async def kinds(self, ctx: Context) -> Sequence[Characteristics]:
        """The characteristics of each kind of token to create. There is seldom more than one."""
        raise NotImplementedError


class Described(Blueprint, frozen=True):
    size: tuple[Amount, ...] = ()
    colors: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # its supertypes, subtypes and card types
    name: str = ""
    abilities: tuple[Ability, ...] = ()

    def nouns(self) -> frozenset[str]:
        return frozenset({"token", *(word.lower() for word in self.words)})

    def bind(self, scope: Scope) -> Node:
        abilities = tuple(scope.ability(one, self.nouns()) for one in self.abilities)
        defines_size = any(
            isinstance(one, Static) and Layer.DEFINE_SIZE in one.layers for one in walk(abilities)
        )
        if "Creature" in self.words and not self.size and not defines_size:
            raise UnreadError("it does not say how big the token is")
        return replace(self, size=scope.bind(self.size), abilities=abilities)

    async def kinds(self, ctx: Context) -> Sequence[Characteristics]:
        return [self.characteristics(ctx)]

    @rule("111.3")
    def characteristics(self, ctx: Context) -> Characteristics:
        subtypes = [word for word in self.words if word not in (*CARD_TYPES, *SUPERTYPES)]
        unsized = (0, 0) if "Creature" in self.words else (None, None)
        power, toughness = [amount.value(ctx) for amount in self.size] or unsized
        return Characteristics(
            name=self.name or tokens.name_of(ctx.game, subtypes),
            colors=frozenset(map(str, self.colors)),
            supertypes=frozenset(self.words) & frozenset(SUPERTYPES),
            types=frozenset(self.words) & frozenset(CARD_TYPES),
            subtypes=frozenset(map(str, subtypes)),
            power=power,
            toughness=toughness,
            abilities=tuple(effects.with_choices_fixed(ctx, one) for one in self.abilities),
        )


phrase("token colors", "<color,and>", lambda colors: colors)
vocabulary("token colors", {"colorless": ()})
include("token word", "supertype", "subtype", "card type")


@wording("token kind", "<supertype*> [<size>] [<token colors>] <token word+> token[s]")
def _kind(
    supertypes: tuple[str, ...],
    size: tuple[Amount, ...] | None,
    colors: tuple[str, ...] | None,
    words: tuple[str, ...],
) -> Described | None:
    if words[-1] not in CARD_TYPES or (words[0] in SUPERTYPES and not size and colors is None):
        return None
    return Described(size or (), colors or (), (*supertypes, *words))


def with_abilities(token: Described, abilities: tuple[Ability, ...]) -> Described:
    return replace(token, abilities=token.abilities + abilities)


@wording(
    "token",
    "<token kind> [<(that 's all colors)>] [named <card name>] [with <granted,and> [named <card name>]]",
)
def _token(
    kind: Described,
    all_colors: str | None,
    name: str | None,
    abilities: tuple[Ability, ...] | None,
    name_last: str | None,
) -> Described:
    colors = tuple(COLOR_OF.values()) if all_colors else kind.colors
    return with_abilities(replace(kind, colors=colors, name=name or name_last or kind.name), abilities or ())


@wording("token", "<token kind> named <card name> that is every basic land type")
def _of_every_land_type(kind: Described, name: str) -> Described:
    return replace(kind, name=name, words=(*MANA_OF_LAND_TYPE, *kind.words))
