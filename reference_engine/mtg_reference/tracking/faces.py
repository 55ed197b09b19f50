"""Copies, and objects that are face down, flipped or transformed."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ..model.abilities import Modifier
from ..model.characteristics import PERMANENT_TYPES, Characteristics
from ..model.context import Context
from ..model.game import Game
from ..model.objects import GameObject
from ..model.tree import Change, Layer
from ..table import rule
from . import layers

DOUBLE_FACED = ("transform", "modal_dfc")
DOORS = ("left half unlocked", "right half unlocked")  # 709.5c


def show_face(obj: GameObject) -> None:
    """Set the values that the layers start from."""
    obj.now = obj.base = shown(obj, obj.copiable)


@rule("613.2", "613.2b", "708.2", "708.2a", "710.2", "712.8", "712.8d", "712.8e", "712.15")
def shown(obj: GameObject, card: Characteristics) -> Characteristics:
    """What counts of that card, given how the object lies."""
    if obj.face_down:
        return obj.face_down_as  # 613.2b, 708.2, 708.2a, 708.10
    if is_room(card) and obj.zone in ("battlefield", "phased-out"):
        return _unlocked_halves(obj, card)
    if card.layout == "flip":
        return card.faces[obj.flipped]  # 707.3, 710.1b, 710.2
    return (  # 709.3b, 712.8a, 712.8c, 712.8d, 712.8e, 712.8f, 715.3b, 715.4
        card
        if obj.face is None or card.layout != obj.printed.layout or not card.faces
        else card.faces[obj.face]
    )


def is_room(card: Characteristics) -> bool:
    return card.layout == "split" and bool(card.types & PERMANENT_TYPES)


@rule("709.5", "709.5a")
def _unlocked_halves(obj: GameObject, room: Characteristics) -> Characteristics:
    halves = [half for half, door in zip(room.faces, DOORS, strict=True) if door in obj.marks]
    if len(halves) == 2:
        return room
    return (
        halves[0]
        if halves
        else Characteristics(supertypes=room.supertypes, types=room.types, subtypes=room.subtypes)
    )


def whole_card(obj: GameObject) -> Characteristics:
    """With every face, and as any copy effect leaves it."""
    return obj.copying or obj.copiable


@rule("613.2c", "707.1", "707.2", "707.2a", "707.3")
def copiable_values(game: Game, original: GameObject) -> Characteristics:
    card = whole_card(original)
    if card.layout in DOUBLE_FACED and not original.face_down:
        return replace(
            shown(original, card), faces=(), layout="normal", cost_for_mana_value=None
        )  # 707.8, 712.8e
    if (card.layout == "flip" or is_room(card)) and not original.face_down:
        return card  # 709.5b
    return shown(original, card)


@rule("707.8a")
def copiable_faces(game: Game, original: GameObject) -> tuple[Characteristics, ...]:
    """For a token that copies it: both faces of a double-faced object, and otherwise the one."""
    if original.printed.layout not in DOUBLE_FACED or original.face_down:
        return (copiable_values(game, original),)
    return tuple(copiable_values(game, replace(original, face=face)) for face in (0, 1))


@rule("707.2", "707.5")
def enter_as(arriving: GameObject, copied: Characteristics) -> None:
    arriving.copiable = copied
    show_face(arriving)


class Copied(Change, frozen=True):
    """The values were settled when the effect began (707.2b, 707.2c)."""

    layer = Layer.COPY
    copied: Characteristics

    @rule("613.1a", "613.2a", "707.4")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.copying, obj.now = self.copied, shown(obj, self.copied)


@rule("110.5", "710.2", "710.4")
def flip(game: Game, permanent: GameObject) -> None:
    permanent.flipped = True
    show_face(permanent)


class CantTransform(Modifier, frozen=True):
    pass


@rule("701.27a", "712.9", "712.10")
def can_transform(permanent: GameObject) -> bool:
    if permanent.printed.layout not in DOUBLE_FACED or permanent.face_down:
        return False  # 701.27c, 712.9, 712.15a
    return bool(
        permanent.printed.faces[0 if permanent.face else 1].types & PERMANENT_TYPES
    )  # 701.27d, 712.10


@rule("701.27a", "712.18")
def turn_over(game: Game, permanent: GameObject) -> None:
    """It stays the same object."""
    permanent.face = 0 if permanent.face else 1
    permanent.timestamp = permanent.marks["transformed at"] = game.tick()  # 613.7g
    show_face(permanent)


@rule("708.2a", "708.2b")
def turn_face_down(game: Game, permanent: GameObject) -> bool:
    if permanent.face_down:
        return False  # 708.2b
    if permanent.printed.layout in DOUBLE_FACED:
        return False  # 712.16
    permanent.face_down, permanent.timestamp = True, game.tick()  # 613.7f
    show_face(permanent)
    return True


@rule("708.2")
def list_characteristics(ctx: Context, permanent: GameObject, listed: Sequence[Change]) -> None:
    """What is listed for a face-down permanent is copiable, and ends when it is turned face up."""
    show_face(permanent)
    for change in listed:
        change.apply(ctx, permanent)
    permanent.face_down_as = permanent.now
    show_face(permanent)


def if_face_up(game: Game, permanent: GameObject) -> Characteristics:
    """What it would be, with every effect that would then apply."""
    permanent.face_down = False
    show_face(permanent)
    layers.compute(game)
    found, permanent.face_down = permanent.now, True
    show_face(permanent)
    layers.compute(game)
    return found


#: What a face-down permanent has, by the keyword that it was cast with. Keywords enter themselves.
WHILE_FACE_DOWN: dict[str, Callable[[], Characteristics]] = {}


def keep_from_spell(arriving: GameObject, spell: GameObject, way: str) -> None:
    arriving.face_down, arriving.face = spell.face_down, spell.face  # 708.4, 712.13
    if way in WHILE_FACE_DOWN:
        arriving.face_down_as = WHILE_FACE_DOWN[way]()
    if is_room(spell.copiable) and spell.face is not None:
        arriving.face, arriving.marks[DOORS[spell.face]] = None, 1  # 709.5d
    show_face(arriving)
