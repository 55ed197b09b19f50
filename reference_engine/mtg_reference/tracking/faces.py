"""Copies, and objects that are face down, flipped or transformed."""

from msgspec.structs import replace

from ..model.characteristics import FACE_DOWN, PERMANENT_TYPES, Characteristics
from ..model.events import Transforms
from ..model.game import Game
from ..model.objects import GameObject
from ..table import rule
from . import layers, triggers

DOUBLE_FACED = ("transform", "modal_dfc")


@rule("613.2", "708.2a", "710.2", "712.8d", "712.8e")
def show_face(obj: GameObject) -> None:
    """Set the values that the layers start from."""
    card = obj.copiable
    face = int(obj.flipped) if card.layout == "flip" else obj.face
    obj.now = obj.base = (
        FACE_DOWN if obj.face_down else card.faces[face] if card.faces and face is not None else card
    )


@rule("707.2")
def copiable_values(game: Game, original: GameObject) -> Characteristics:
    if original.face_down:
        return original.base
    if original.copiable.layout in DOUBLE_FACED:
        return replace(original.base, faces=(), layout="normal", cost_for_mana_value=None)  # 707.8, 712.8e
    return original.copiable if original.copiable.layout == "flip" else original.base


@rule("707.2")
def enter_as_copy(game: Game, arriving: GameObject, original: GameObject) -> None:
    arriving.copiable = copiable_values(game, original)
    show_face(arriving)


@rule("110.5", "710.2")
def flip(game: Game, permanent: GameObject) -> None:
    permanent.flipped = True
    show_face(permanent)


@rule("701.27a", "712.18")
def transform(game: Game, permanent: GameObject) -> None:
    """It stays the same object."""
    if permanent.printed.layout not in DOUBLE_FACED or permanent.face_down:
        return  # 701.27c
    face = 0 if permanent.face else 1
    if not permanent.printed.faces[face].types & PERMANENT_TYPES:
        return  # 701.27d
    permanent.face, permanent.timestamp = face, game.tick()
    show_face(permanent)
    layers.refresh(game)
    triggers.notice(game, Transforms(permanent))
