"""Casting spells (601)."""

from dataclasses import dataclass

from msgspec.structs import replace

from mtgconform.protocol import Cast

from ..errors import ForbiddenError, IllegalError, UnsupportedError, require
from ..model.abilities import (
    CostReduction,
    Enchant,
    Exemption,
    Mode,
    OtherWayToCast,
    Price,
    Spell,
    Target,
)
from ..model.characteristics import FACE_DOWN, KINDRED
from ..model.context import Announcement, Context, Until
from ..model.events import IsCast
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule
from . import announcing, effects, faces, happening, layers, paying, players, triggers, zones

_FACE_DOWN_PRICE = Price("{3}")  # 702.37a


@dataclass(frozen=True)
class Permission:
    """An effect's leave to cast a card now, from wherever it is."""

    free: bool = False
    commanded_by: Player | None = None


async def cast(
    game: Game, player: Player, card: GameObject, action: Cast, permission: Permission | None = None
) -> None:
    if card.kind == "token" or card.zone in ("battlefield", "stack"):
        raise ForbiddenError(f"{card} can't be cast from there")
    if card.face_down and permission:  # 406.3a; a permission comes in a question, which undoes it all
        card.face_down = False
        faces.show_face(card)
    way = _way(card, action.using)
    face_down = way is not None and way.name == "morph"
    if not face_down and not is_castable_type(game, card):
        raise ForbiddenError(f"{card} is a land, which is played and not cast")
    if way and way.name == "flashback":
        if card.zone != "graveyard" or card.owner is not player:
            raise ForbiddenError(f"{card} is not in {player}'s graveyard")
    elif permission is None and not may_play_from_there(game, player, card):
        raise ForbiddenError(f"{player} can't cast {card} from there")
    as_cast = _as_face_down(card) if face_down else card
    if not has_timing(game, player, as_cast, told_to=permission is not None):
        raise ForbiddenError(f"{card} can't be cast now")
    terms = terms_for(game, player, as_cast, permission)
    spell = put_on_stack(game, player, card, face_down)
    ability = spell_ability(spell)
    ctx = Context(game, spell, player, ability)
    spell.announcement = Announcement(ctx, ability)
    if permission and permission.commanded_by:
        spell.announcement.commanded = permission.commanded_by, player
    if way and way.afterwards:
        effects.begin(ctx, way.afterwards, Until.FOREVER)
    price = price_of(spell, way, permission)
    await announcing.announce(spell, spell.announcement, action, price)
    await paying.pay(ctx, player, price, action.pay, terms)
    await happening.catch_up(game)
    game.spells_cast.append(spell)
    triggers.notice(game, IsCast(spell))


def _as_face_down(card: GameObject) -> GameObject:
    """How it may be cast goes by what it is face down (708.4), and by what effects grant it."""
    granted = card.now.keywords - card.base.keywords
    return GameObject.new(card.id, replace(FACE_DOWN, keywords=granted), card.owner, card.zone)


def _way(card: GameObject, using: str | None) -> OtherWayToCast | None:
    if using is None:
        return None
    if using not in ("flashback", "morph"):
        raise UnsupportedError(f"casting with {using}")
    for way in card.now.having(OtherWayToCast):
        if way.name == using:
            return way
    raise IllegalError(f"{card} does not have {using}")


@rule("300.2a", "305.9", when=False)
def is_castable_type(game: Game, card: GameObject) -> bool:
    return "Land" not in card.now.types


@rule("601.3")
def may_play_from_there(game: Game, player: Player, card: GameObject) -> bool:
    in_hand = card.zone == "hand" and card.owner is player
    return in_hand or _is_granted(game, player, Exemption.MAY_PLAY, card)


@rule(
    "117.1a",
    provided={
        "306.1": lambda game, player, card, **_: "Planeswalker" in card.now.types,
        "307.1": lambda game, player, card, **_: "Sorcery" in card.now.types,
        "308.1": lambda game, player, card, **_: card.now.types & KINDRED,
    },
)
def has_timing(game: Game, player: Player, card: GameObject, *, told_to: bool) -> bool:
    if players.has_sorcery_timing(game, player):
        return True
    if effects.exempting(game, Exemption.ONLY_AS_A_SORCERY, player):
        return False
    is_quick = "Instant" in card.now.types or "flash" in card.now.keywords
    return told_to or is_quick or bool(effects.exempting(game, Exemption.AS_THOUGH_FLASH, player))


@rule("112.1", "112.2", "112.3", "601.2a")
def put_on_stack(game: Game, player: Player, card: GameObject, face_down: bool) -> GameObject:
    spell = zones.relocate(game, card, "stack")
    spell.controller = spell.default_controller = player
    spell.face_down = face_down
    faces.show_face(spell)
    layers.refresh(game)
    return spell


def spell_ability(card: GameObject) -> Spell:
    """Its instructions. A permanent spell has none, but an Aura has a target (303.4a)."""
    for ability in card.now.having(Spell):
        return ability
    enchants = card.now.having(Enchant)
    targets = tuple(Target(enchant.filter) for enchant in enchants)
    return Spell(modes=(Mode((), targets),), words=enchants[0].words if enchants else ())


def price_of(card: GameObject, way: OtherWayToCast | None, permission: Permission | None) -> Price:
    """601.2f."""
    if permission and permission.free:
        require(way is None, "only one alternative cost can be used")  # 118.9a
        price = Price()
    elif way:
        price = _FACE_DOWN_PRICE if way.name == "morph" else way.price
    elif card.now.mana_cost is not None:
        price = Price(card.now.mana_cost)
    else:
        raise IllegalError(f"{card} has no mana cost to pay")  # 118.6
    return Price(price.mana, price.others + spell_ability(card).additional_costs)


def terms_for(game: Game, player: Player, card: GameObject, permission: Permission | None) -> paying.Terms:
    reduction = 0
    for one in card.now.having(CostReduction):
        reduction += Context(game, card, player, one).number(one.amount)
    return paying.Terms(
        reduction=reduction,
        any_color=_is_granted(game, player, Exemption.ANY_COLOR_PAYS, card),
        convoke="convoke" in card.now.keywords,
        only_needed_lands=bool(permission and permission.commanded_by),
    )


def _is_granted(game: Game, player: Player, exemption: Exemption, card: GameObject) -> bool:
    """By an effect that the player controls."""
    return player in [effect.ctx.controller for effect in effects.exempting(game, exemption, card)]


def could_cast(game: Game, player: Player, card: GameObject, permission: Permission) -> bool:
    """Whether the player is able to, face up or face down: it has targets, and they can pay."""
    morphs = [way for way in card.now.having(OtherWayToCast) if way.name == "morph" and not permission.free]
    return _could_cast_so(game, player, card, None, permission) or any(
        _could_cast_so(game, player, _as_face_down(card), way, permission) for way in morphs
    )


def _could_cast_so(
    game: Game, player: Player, card: GameObject, way: OtherWayToCast | None, permission: Permission
) -> bool:
    ability = spell_ability(card)
    ctx = Context(game, card, player, ability)
    if not has_timing(game, player, card, told_to=True) or not (permission.free or way or card.now.mana_cost):
        return False
    if sum(announcing.has_targets_for(ctx, None, mode) for mode in ability.modes) < ability.choose:
        return False
    return paying.can_afford(
        ctx, player, price_of(card, way, permission), terms_for(game, player, card, permission)
    )


@rule("112.1a", "707.10")
def copy_spell(ctx: Context, original: GameObject) -> GameObject | None:
    """The copy is a spell too, though it was not cast. It belongs to whoever made it."""
    announcement, game = original.announcement, ctx.game
    if announcement is None or not ctx.controller.present:
        return None
    copy = GameObject.new(f"copy-{game.tick()}", original.base, ctx.controller, "stack")
    ability = spell_ability(copy)
    targets = [replace(target) for target in announcement.targets]
    copied = Context(game, copy, ctx.controller, ability, x=announcement.ctx.x)
    copy.kind, copy.copy_of = "copy", original.id
    copy.announcement = Announcement(copied, ability, announcement.modes, targets)
    game.stack.append(copy)
    return copy


@rule("112.1b", "707.12")
def copy_card(ctx: Context, card: GameObject) -> GameObject:
    """The copy is made in the card's zone, and becomes a spell if it is cast."""
    copy = GameObject.new(f"copy-{ctx.game.tick()}", card.base, ctx.controller, card.zone)
    copy.kind, copy.copy_of = "copy", card.id
    ctx.game.zone(card.zone, ctx.controller).append(copy)
    ctx.game.strays.append(copy)
    return copy
