"""Whether a card may be cast or played: from where, when, and in which way (601.3)."""

from typing import NamedTuple

from msgspec.structs import replace

from ..errors import ForbiddenError, require
from ..model.abilities import Ability, Against, Modifier, Price
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import commanders, modifiers, players
from ..table import rule
from ..tracking import faces


class WayToCast(Modifier, frozen=True):
    """Another way to cast this card, which a case names by `using`."""

    word: str
    price: Price | None = None  # in place of the mana cost
    also: Price = Price()  # on top of it
    opens: str | None = None  # the zone of its owner's that it is cast from, where it otherwise couldn't be
    face: int | None = None
    face_down: bool = False
    riders: tuple[Ability, ...] = ()  # effects that begin as it is cast


class MayBePlayed(Against, frozen=True):
    """The effect's player may play this card from where it is; as a spell, only one of `those`."""

    as_land: bool = True
    as_spell: bool = True
    free: bool = False


class AsThoughFlash(Against, frozen=True):
    """On a card, it may be cast at any time. On a player, `those` may."""


class OnlyAsSorcery(Modifier, frozen=True):
    pass


class CantCast(Against, frozen=True):
    """On a card, it can't be cast. On a player, `those` can't."""


class Permission(NamedTuple):
    """An effect's leave to cast a card now, from wherever it is."""

    price: Price | None = None  # in place of the mana cost
    commanded_by: Player | None = None
    word: str = ""  # the keyword that it then counts as cast with
    riders: tuple[Ability, ...] = ()


FREE = Price()


def face_named(card: GameObject, name: str | None) -> int | None:
    """Which face is to be played. None is the card as it usually is."""
    whole = card.copiable
    if name is None:
        return 0 if whole.layout in ("split", "aftermath") else None
    names = [face.name.lower() for face in whole.faces or (whole,)]
    require(name.lower() in names, f"{card} has no face called {name}")
    return names.index(name.lower()) if whole.faces else None


@rule("601.3e", "708.4", "709.3a", "712.11c", "715.3a")
def as_played(card: GameObject, player: Player, face: int | None, face_down: bool = False) -> GameObject:
    """A stand-in with the characteristics that it would have on the stack, and what effects grant it."""
    seen = replace(card, face=face, face_down=face_down, controller=player)
    if (face, face_down) != (card.face, card.face_down):
        faces.show_face(seen)
        granted = [one for one in card.now.abilities if one not in card.base.abilities]
        seen.now = replace(seen.now, abilities=(*seen.now.abilities, *granted))
    return seen


def way_named(game: Game, card: GameObject, word: str | None) -> WayToCast | None:
    if word is None:
        return None
    for way, _ in modifiers.of(game, card, WayToCast):
        if way.word == word:
            return way
    raise ForbiddenError(f"{card} can't be cast using {word}")


@rule("601.3")
def leave_to_play(game: Game, player: Player, card: GameObject, *, as_land: bool) -> list[MayBePlayed]:
    """What lets the player play it from where it is."""
    found = [MayBePlayed()] if card.zone == "hand" and card.owner is player else []
    if commanders.may_be_cast(game, player, card) and not as_land:
        found.append(MayBePlayed())
    spell = replace(card, zone="stack")
    for one, ctx in modifiers.of(game, card, MayBePlayed):
        if ctx.actor is player and (
            one.as_land if as_land else one.as_spell and (not one.those or one.those.fits(ctx, spell))
        ):
            found.append(one)
    return found


@rule("117.1a", "301.1", "302.1", "303.1", "306.1", "307.1", "308.1")
def has_timing(game: Game, player: Player, card: GameObject, *, told_to: bool) -> bool:
    if players.has_sorcery_timing(game, player):
        return True
    if modifiers.has(game, player, OnlyAsSorcery):
        return False
    if "Instant" in card.now.types:
        return True  # 304.1
    return told_to or _either_is_under(game, player, card, AsThoughFlash)


@rule("601.3", "101.2")
def is_prohibited(game: Game, player: Player, card: GameObject) -> bool:
    return _either_is_under(game, player, card, CantCast)


def _either_is_under(game: Game, player: Player, card: GameObject, kind: type[Against]) -> bool:
    spell = replace(card, zone="stack")
    return modifiers.has(game, card, kind) or modifiers.holds_against(game, player, kind, spell)


@rule("300.2a", "305.9", when=False)
def is_castable_type(card: GameObject) -> bool:
    return "Land" not in card.now.types


@rule("712.11")
def can_be_chosen(card: GameObject, face: int | None) -> bool:
    """Whether that face can be played at all, without an effect that says so."""
    return not face or card.copiable.layout not in ("transform", "flip")
