"""Descriptions of players and objects."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from ..model.abilities import ON_STACK
from ..model.context import Context
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..model.references import ACTOR, THIS, YOU
from ..model.subtypes import SUBTYPES_OF
from ..model.tree import Condition, Filter, Node, Selector
from ..queries import players, typeline
from ..reader.grammar import vocabulary
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from .words import CARD_TYPES, SUPERTYPES

_TYPE_OF = {
    subtype: card_type
    for card_type in ("Artifact", "Battle", "Enchantment", "Land", "Planeswalker", "Creature")
    for subtype in SUBTYPES_OF[card_type]
}


class All(Filter, frozen=True):
    parts: tuple[Filter, ...] = ()

    def fits(self, ctx: Context, entity: Entity) -> bool:
        for part in self.parts:  # noqa: SIM110, as `all` takes twice as long and little is asked more often
            if not part.fits(ctx, entity):
                return False
        return True

    def places(self) -> frozenset[str] | None:
        said = [places for part in self.parts if (places := part.places()) is not None]
        return frozenset.intersection(*said) if said else None

    def nouns(self) -> frozenset[str]:
        return frozenset().union(*(part.nouns() for part in self.parts))


class Either(Filter, frozen=True):
    parts: tuple[Filter, ...]

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return any(part.fits(ctx, entity) for part in self.parts)

    def places(self) -> frozenset[str] | None:
        said = [part.places() for part in self.parts]
        return None if None in said else frozenset().union(*filter(None, said))

    def nouns(self) -> frozenset[str]:
        return frozenset().union(*(part.nouns() for part in self.parts))


def all_of(*parts: Filter | None) -> Filter:
    flat = [one for part in parts if part for one in (part.parts if isinstance(part, All) else (part,))]
    return flat[0] if len(flat) == 1 else All(tuple(dict.fromkeys(flat)))


def any_of(parts: Sequence[Filter]) -> Filter:
    return parts[0] if len(parts) == 1 else Either(tuple(parts))


class Non(Filter, frozen=True):
    part: Filter

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return not self.part.fits(ctx, entity)


class OfObjects(Filter, frozen=True):
    """A description that no player fits."""

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return isinstance(entity, GameObject) and self.suits(ctx, entity)

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        raise NotImplementedError


class PastFact(OfObjects, frozen=True):
    """A description by how the object came about. It is no state for an ability to trigger on."""


class In(OfObjects, frozen=True):
    zone: str

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.zone == self.zone

    def places(self) -> frozenset[str]:
        return frozenset({self.zone})


class OfKind(OfObjects, frozen=True):
    noun: Literal["card", "token", "spell", "ability", "source"]

    @rule("108.2", "108.2b", "109.2", "109.2a", "109.2c", "111.6")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        if self.noun == "spell":
            return obj.zone == "stack" and obj.kind != "ability"  # 109.2b, 112.1, 113.1c, 113.9
        return self.noun in ("source", obj.kind)

    def places(self) -> frozenset[str] | None:
        return ON_STACK if self.noun in ("spell", "ability") else None

    def nouns(self) -> frozenset[str]:
        return frozenset({self.noun})


class OfType(OfObjects, frozen=True):
    """A card type, a supertype, a subtype or "Permanent"."""

    word: str

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        if self.word in CARD_TYPES:
            return typeline.has_type(obj, self.word)
        if self.word in SUPERTYPES:
            return typeline.has_supertype(obj, self.word)
        return (
            typeline.is_permanent_card(obj)
            if self.word == "Permanent"
            else typeline.has_subtype(obj, self.word)
        )

    def nouns(self) -> frozenset[str]:
        return frozenset({self.word.lower(), _TYPE_OF.get(self.word, self.word).lower()})


class OfColor(OfObjects, frozen=True):
    color: str

    @rule("105.2", "202.2", "608.2j")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return self.color in obj.now.colors


class Colors(OfObjects, frozen=True):
    """Colorless, monocolored or multicolored."""

    least: int
    most: int

    @rule("105.2a", "105.2b", "105.2c")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return self.least <= len(obj.now.colors) <= self.most


class Having(OfObjects, frozen=True):
    keyword: str

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return self.keyword in obj.now.keywords


#: What each adjective of state means. A mechanic enters its own with `state_word`.
_STATES: dict[str, Callable[[Game, GameObject], object]] = {}


class InState(OfObjects, frozen=True):
    word: str

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return bool(_STATES[self.word](ctx.game, obj))


def state_word(word: str, test: Callable[[Game, GameObject], object]) -> Filter:
    _STATES[word] = test
    vocabulary("quality", {word: InState(word)})
    return InState(word)


def _bears(game: Game, obj: GameObject, subtype: str) -> bool:
    return any(one.attached_to is obj and subtype in one.now.subtypes for one in game.battlefield)


TAPPED = state_word("tapped", lambda game, obj: obj.tapped)
UNTAPPED = state_word("untapped", lambda game, obj: not obj.tapped)
ATTACKING = state_word(
    "attacking", lambda game, obj: obj in game.combat.attacking or "was attacking" in obj.marks
)
state_word("blocking", lambda game, obj: obj in game.combat.blocking or "was blocking" in obj.marks)
state_word("blocked", lambda game, obj: obj in game.combat.blockers_of)
state_word(
    "unblocked",
    lambda game, obj: (
        obj in game.combat.attacking and obj not in game.combat.blockers_of and game.step != "attackers"
    ),
)
state_word("face-down", lambda game, obj: obj.face_down)
state_word("face-up", lambda game, obj: not obj.face_down)
state_word("enchanted", partial(_bears, subtype="Aura"))
state_word("equipped", partial(_bears, subtype="Equipment"))


class APlayer(Filter, frozen=True):
    relation: Literal["player", "opponent", "teammate", "team"] = "player"

    @rule("102.4")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        if not isinstance(entity, Player) or self.relation == "player":
            return isinstance(entity, Player)
        opposed = players.are_opponents(ctx.game, ctx.controller, entity)
        return (
            opposed
            if self.relation == "opponent"
            else not opposed and (self.relation == "team" or entity is not ctx.controller)
        )

    def places(self) -> frozenset[str]:
        return PLAYERS

    def nouns(self) -> frozenset[str]:
        return frozenset({"player", self.relation})


class Is(Filter, frozen=True):
    """One of those that the text has named."""

    selector: Selector
    where: frozenset[str] | None = None
    called: frozenset[str] = frozenset()

    def bind(self, scope: Scope) -> Node:
        selector = scope.bind(self.selector)
        said = scope.about(selector)
        if selector in (YOU, ACTOR):
            return Is(selector, PLAYERS)
        return Is(selector, said.places, said.nouns) if said else Is(selector)

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return any(entity in (one, ctx.now(one)) for one in self.selector.select(ctx))

    def places(self) -> frozenset[str] | None:
        return self.where

    def nouns(self) -> frozenset[str]:
        return self.called


class ControlledBy(Filter, frozen=True):
    player: Filter

    @rule("108.4", "108.4a", "109.4", "301.5d", "303.4e")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        return self.player.fits(ctx, player_behind(entity))

    def nouns(self) -> frozenset[str]:
        return frozenset({"controlled"} if isinstance(self.player, APlayer) else ())


class OwnedBy(OfObjects, frozen=True):
    player: Filter

    @rule("108.3", "108.3b")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return self.player.fits(ctx, obj.owner)

    def nouns(self) -> frozenset[str]:
        return frozenset({"controlled", "owned"} if isinstance(self.player, APlayer) else ())


class Whereby(Filter, frozen=True):
    """Whatever the condition holds for, when it is the one called "it"."""

    condition: Condition

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return self.condition.holds(replace(ctx, each=entity))


ANYTHING, PLAYER, OPPONENT, PERMANENT = All(), APlayer(), APlayer("opponent"), In("battlefield")
CARD, SPELL = OfKind("card"), OfKind("spell")
CREATURE, LAND = all_of(OfType("Creature"), PERMANENT), all_of(OfType("Land"), PERMANENT)
IS_THIS, IS_YOU, IS_ACTOR = Is(THIS), Is(YOU, PLAYERS), Is(ACTOR, PLAYERS)
YOURS = ControlledBy(IS_YOU)


def actors(zone: str) -> Filter:
    """In that zone of the sentence's subject."""
    return all_of(In(zone), OwnedBy(IS_ACTOR))
