"""Whether a card may be cast or played: from where, when, and in which way (601.3)."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from mtgconform.protocol import Cast

from ..errors import ForbiddenError, require
from ..model.abilities import Ability, Against, Body, Modifier, Price, Spell, Static
from ..model.characteristics import read_mana_cost
from ..model.context import Announcement, Context
from ..model.events import Event
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.references import ACTOR
from ..model.tree import Filter, Layer, Node, Selector
from ..queries import commanders, finding, modifiers, players
from ..reader.scope import Scope
from ..table import rule
from ..tracking import faces

KEYS_OF_WAYS = 200


class WayToCast(Modifier, frozen=True):
    """Another way to cast this card, which a case names by `using`."""

    word: str
    price: Price | None = None  # in place of the mana cost
    also: Price = Price()  # on top of it
    opens: str | None = None  # the zone of its owner's that it is cast from, where it otherwise couldn't be
    face: int | None = None
    face_down: bool = False
    riders: tuple[Ability, ...] = ()  # effects that begin as it is cast
    those: Filter | None = None  # what the spell must be
    any_time: bool = False
    implied: bool = False  # it needs no naming where it is the only way

    def bind(self, scope: Scope) -> Node:
        scope.skip_keys(KEYS_OF_WAYS)
        return scope.bind_fields(self)

    def shape(self, card: GameObject) -> None:
        """Give the card the characteristics by which it is judged when it is cast this way."""

    async def prepare(self, announcement: Announcement) -> Price:
        """Make the choices that go with it (601.2b). Gives what they add to the cost."""
        return FREE


class MayBePlayed(Against, frozen=True):
    """A player may play this card from where it is; as a spell, only one of `those`."""

    as_land: bool = True
    as_spell: bool = True
    price: Price | None = None  # in place of the mana cost
    also: Price = Price()
    by: Selector = ACTOR
    riders: tuple[Ability, ...] = ()
    any_mana: str = ""  # mana may be spent as though it were of any "color" or "type"
    once: bool = False  # each turn
    for_type: str = ""  # where one ability gives a leave for each card type
    word: str = "alternative"  # what a case may call its price in `using`

    def bind(self, scope: Scope) -> Node:
        scope.skip_keys(KEYS_OF_WAYS)
        return scope.bind_fields(self)


class AsThoughFlash(Against, frozen=True):
    """On a card, it may be cast at any time. On a player, `those` may."""


class OnlyAsSorcery(Modifier, frozen=True):
    pass


class UsesEveryGraveyard(Modifier, frozen=True):
    """The player plays cards from other graveyards as though they were in their own."""


class CantCast(Against, frozen=True):
    """On a card, it can't be cast. On a player, `those` can't."""


class UsesLeave(Event):
    """The subject's permission that is good only once has been used."""

    leave: MayBePlayed


class Permission(NamedTuple):
    """An effect's leave to cast a card now, from wherever it is."""

    price: Price | None = None  # in place of the mana cost
    commanded_by: Player | None = None
    word: str = ""  # the keyword that it then counts as cast with
    riders: tuple[Ability, ...] = ()
    also: Price = Price()
    any_mana: str = ""
    allows: Callable[[GameObject], bool] | None = None  # what the spell must be
    uses_up: UsesLeave | None = None
    face: int | None = None  # the one that it must be cast with


FREE = Price()


@rule("709.3", "712.11b", "715.3")
def face_named(card: GameObject, name: str | None) -> int | None:
    """Which face is to be played. None is the card as it usually is."""
    whole = card.copiable
    if name is None:
        return 0 if whole.layout in ("split", "aftermath") else None
    names = [face.name.lower() for face in whole.faces or (whole,)]
    require(name.lower() in names, f"{card} has no face called {name}")
    return names.index(name.lower()) if whole.faces else None


@rule("406.3a", "601.3e", "708.4", "709.3a", "712.11c", "715.3a")
def as_played(
    game: Game, card: GameObject, player: Player, face: int | None, face_down: bool = False
) -> GameObject:
    """A stand-in with the characteristics that it would have on the stack, and what effects grant it."""
    seen = replace(card, face=face, face_down=face_down, controller=player)
    if (face, face_down) != (card.face, card.face_down):
        faces.show_face(seen)
        granted = [one for one in card.now.abilities if one not in card.base.abilities]
        seen.now = replace(seen.now, abilities=(*seen.now.abilities, *granted))
    if card.zone == "graveyard" and modifiers.has(game, player, UsesEveryGraveyard):
        seen.owner = player
        _change_as(game, seen, seen, Layer.RULES)  # 609.4
    if is_castable_type(seen):
        _change_as(game, seen, as_spell(game, seen), Layer.ABILITY)  # 601.3d
    return seen


def _change_as(game: Game, card: GameObject, supposed: GameObject, layer: Layer) -> None:
    """Change a stand-in as static abilities would change the supposed object in that layer."""
    zone = game.zone(supposed.zone, supposed.owner)
    zone.append(supposed)
    for effect in game.at_work(Static):
        static, ctx = effect.ability, effect.ctx
        works = effect.locked is None and (not static.only_while or static.only_while.holds(ctx))
        if works and layer in static.layers and supposed in static.affects.select(ctx):
            for change in (one for one in static.changes if one.layer is layer):
                change.apply(ctx, card)
    zone.pop()


def as_spell(game: Game, card: GameObject, x: int = 0) -> GameObject:
    """A stand-in for the spell that the card would be, before any other choice is made for it."""
    spell, ability = replace(card, zone="stack", default_controller=card.controller), Spell(Body(()))
    ctx = Context(game, spell, card.controller, ability, x)
    spell.announcement = Announcement(ctx, ability, (), cast_from=card.zone)
    return spell


def ways_to_cast(game: Game, card: GameObject) -> list[WayToCast]:
    found = modifiers.of(game, card, WayToCast)
    return [way for way, ctx in found if not way.those or way.those.fits(ctx, as_spell(game, card))]


def way_named(game: Game, card: GameObject, action: Cast) -> WayToCast | None:
    ways, word = ways_to_cast(game, card), action.using
    if word is None:
        too_late = not has_timing(game, card.controller, card, told_to=False)
        needed = (way for way in ways if way.opens == card.zone or (way.any_time and too_late))  # 601.3c
        return next((way for way in needed if way.implied), None)
    if named := [way for way in ways if way.word == word]:
        return min(named, key=partial(_misfit, card.controller, action))
    leaves = modifiers.of(game, card, MayBePlayed)
    if any(one.price and word in ("alternative", one.word) for one, _ in leaves):
        return None  # the cost comes with the leave to cast it
    raise ForbiddenError(f"{card} can't be cast using {word}")  # 702.37d, 702.168c


@rule("601.3", "604.6")
def leave_to_play(game: Game, player: Player, card: GameObject, *, as_land: bool) -> list[Permission]:
    """What lets the player play it from where it is. Those that nothing uses up come first."""
    found = [Permission()] if card.zone == "hand" and card.owner is player else []
    if not as_land and commanders.may_be_cast(game, player, card):
        found.append(Permission())
    for one, ctx in modifiers.of(game, card, MayBePlayed):
        fits = one.as_spell and (not one.those or one.those.fits(ctx, as_spell(game, card)))
        used = [event.leave for event in finding.this_turn(game, UsesLeave) if event.subject is ctx.source]
        if player in one.by.select(ctx) and (one.as_land if as_land else fits) and one not in used:
            use = UsesLeave(ctx.source, one) if one.once else None
            found.append(Permission(one.price, None, "", one.riders, one.also, one.any_mana, None, use))
    return sorted(
        found, key=lambda leave: (leave.uses_up is not None, leave.price != FREE, leave.also != FREE)
    )


@rule("117.1a", "301.1", "302.1", "303.1", "306.1", "307.1", "308.1", "310.1", "601.3b")
def has_timing(game: Game, player: Player, card: GameObject, *, told_to: bool) -> bool:
    if players.has_sorcery_timing(game, player):
        return True
    if modifiers.has(game, player, OnlyAsSorcery):
        return False
    if "Instant" in card.now.types:
        return True  # 300.2b, 304.1
    return told_to or _either_is_under(game, player, card, AsThoughFlash)


@rule("601.3", "601.3a", "101.2")
def is_prohibited(game: Game, player: Player, card: GameObject, x: int = 0) -> bool:
    if modifiers.has(game, card, CantCast) or _lacks_a_legend(game, player, card):
        return True
    return modifiers.holds_against(game, player, CantCast, as_spell(game, card, x))


def _either_is_under(game: Game, player: Player, card: GameObject, kind: type[Against]) -> bool:
    return modifiers.has(game, card, kind) or modifiers.holds_against(
        game, player, kind, as_spell(game, card)
    )


@rule("300.2a", "305.9", when=False)
def is_castable_type(card: GameObject) -> bool:
    return "Land" not in card.now.types


@rule("712.8a", "712.11", "722.3")
def can_be_chosen(card: GameObject, face: int | None) -> bool:
    """Whether that face can be played at all, without an effect that says so."""
    return not face or card.copiable.layout not in ("transform", "flip", "prepare")


def _misfit(player: Player, action: Cast, way: WayToCast) -> int:
    """Of two costs with one name, the one meant is nearest to the payment, or else the cheaper."""
    offered = len(action.pay) + len(player.mana) if action.pay is not None else 0
    return abs(read_mana_cost((way.price or FREE).mana).total - offered)


@rule("205.4e", when=True)
def _lacks_a_legend(game: Game, player: Player, card: GameObject) -> bool:
    if "Legendary" not in card.now.supertypes or not card.now.types & {"Instant", "Sorcery"}:
        return False
    legends = [
        obj for obj in game.battlefield if obj.controller is player and "Legendary" in obj.now.supertypes
    ]
    return not any(obj.now.types & {"Creature", "Planeswalker"} for obj in legends)
