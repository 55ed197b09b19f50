"""Descriptions of players and objects: `a.CREATURE & a.YOURS`."""

from collections.abc import Callable, Sequence

from mtgconform.protocol import Zone

from ..model.abilities import Filter, Test
from ..model.context import Context
from ..model.objects import Entity, GameObject, Player, player_behind
from ..rules import players, typeline


def object_that(test: Callable[[Context, GameObject], bool]) -> Filter:
    return Filter(lambda ctx, entity: type(entity) is GameObject and test(ctx, entity))


def in_zone(zone: Zone) -> Filter:
    return object_that(lambda ctx, obj: obj.zone == zone)


def of_type(*types: str) -> Filter:
    """In any zone."""
    return object_that(lambda ctx, obj: not obj.now.types.isdisjoint(types))


def permanent(*types: str) -> Filter:
    return object_that(lambda ctx, obj: obj.zone == "battlefield" and not obj.now.types.isdisjoint(types))


def of_subtype(*subtypes: str) -> Filter:
    return object_that(lambda ctx, obj: not obj.now.subtypes.isdisjoint(map(ctx.word, subtypes)))


def of_color(color: str) -> Filter:
    return object_that(lambda ctx, obj: ctx.word(color) in obj.now.colors)


def named(name: str) -> Filter:
    return object_that(lambda ctx, obj: obj.now.name == name)


def with_keyword(keyword: str) -> Filter:
    return object_that(lambda ctx, obj: keyword in obj.now.keywords)


def with_counter(kind: str) -> Filter:
    return object_that(lambda ctx, obj: kind in obj.counters)


def with_mana_value_up_to(most: int) -> Filter:
    return object_that(lambda ctx, obj: obj.now.mana_value <= most)


def as_long_as(test: Test) -> Filter:
    return Filter(lambda ctx, entity: test(ctx))


def one_of(entities: Sequence[Entity]) -> Filter:
    return Filter(lambda ctx, entity: entity in entities)


ANYTHING = Filter(lambda ctx, entity: True)
THIS = Filter(lambda ctx, entity: entity is ctx.source)
OTHER = ~THIS
ATTACHED = Filter(lambda ctx, entity: entity is ctx.source.attached_to)

PLAYER = Filter(lambda ctx, entity: isinstance(entity, Player))
YOU = Filter(lambda ctx, entity: entity is ctx.controller)
YOURS = Filter(lambda ctx, entity: player_behind(entity) is ctx.controller)
YOUR_TEAMS = Filter(lambda ctx, entity: player_behind(entity) in ctx.controller.team)
OPPONENTS = Filter(lambda ctx, entity: players.are_opponents(ctx.game, ctx.controller, player_behind(entity)))
OPPONENT = PLAYER & OPPONENTS
OWNED_BY_YOU = object_that(lambda ctx, obj: obj.owner is ctx.controller)
ATTACHED_PLAYERS = Filter(lambda ctx, entity: player_behind(entity) is ctx.source.attached_to)

PERMANENT = in_zone("battlefield")
ARTIFACT = permanent("Artifact")
CREATURE = permanent("Creature")
ENCHANTMENT = permanent("Enchantment")
LAND = permanent("Land")
PLANESWALKER = permanent("Planeswalker")
ANY_TARGET = PLAYER | permanent("Creature", "Planeswalker")

SPELL = object_that(lambda ctx, obj: obj.zone == "stack" and obj.kind != "ability")
SPELL_OR_ABILITY = object_that(
    lambda ctx, obj: obj.zone == "stack" and not (obj.announcement and obj.announcement.combat_damage)
)
CARD = object_that(lambda ctx, obj: obj.kind == "card")
TOKEN = object_that(lambda ctx, obj: obj.kind == "token")
TAPPED = object_that(lambda ctx, obj: obj.tapped)
BASIC = object_that(lambda ctx, obj: typeline.is_basic(ctx.game, obj))
BASIC_LAND_CARD = BASIC & of_type("Land")
PERMANENT_CARD = object_that(lambda ctx, obj: typeline.is_permanent_card(ctx.game, obj))
IN_YOUR_GRAVEYARD = in_zone("graveyard") & OWNED_BY_YOU & CARD
