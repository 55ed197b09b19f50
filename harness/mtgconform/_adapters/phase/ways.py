"""Which face of a card is played and for which cost. phase asks only when several are possible."""

from typing import get_args

from ... import protocol as p
from ...kit import Announcement, RefusedError
from .table import Table
from .words import Json, tagged

#: The keywords that the adapter can have phase cast with.
WAYS = tuple(word for word in get_args(p.WayToCast) if word != "offering")
PROMPTS = ("AlternativeCastChoice", "CastingVariantChoice", "ModalFaceChoice")
_FACE_DOWN = ("morph", "megamorph", "disguise")
_SETTLE_THE_FACE = ("aftermath", "disturb", "fuse", "more-than-meets-the-eye", *_FACE_DOWN)
_NEED_NO_WORD = ("aftermath", "madness", "miracle", "suspend")  # nothing else would let the card be cast


def choose(table: Table, parts: Announcement) -> None:
    """Answer one of `PROMPTS`, or the offer of an Adventure."""
    kind, data = table.prompt()
    second = is_second_face(table, parts)
    if kind == "AlternativeCastChoice":
        wanted = _is(data["keyword"], parts.using)
        table.reply("ChooseAlternativeCast", choice=tagged("Alternative" if wanted else "Normal"))
    elif kind == "ModalFaceChoice":
        table.reply("ChooseModalFace", back_face=second)
    elif kind == "CastOffer":
        table.reply("ChooseAdventureFace", creature=not second)
    else:
        fitting = [
            index
            for index, option in enumerate(data["options"])
            if _fits(option["variant"], parts.using)
            and (parts.using in _SETTLE_THE_FACE or (option.get("face") in ("Right", "Back")) == second)
        ]
        if not fitting:
            raise RefusedError("phase does not offer to cast it that way")
        table.reply("ChooseCastingVariant", index=fitting[0])


def is_second_face(table: Table, parts: Announcement) -> bool:
    return parts.face is not None and parts.face != table.ids.names.get(parts.object)


def check_way(table: Table, parts: Announcement, spell: Json, *, chosen: bool) -> None:
    """The spell must have been cast as the action says, unless phase was told so when it asked."""
    face_down = table.object(table.ids.key(parts.object))["face_down"]
    variant = "FaceDown" if face_down else spell.get("casting_variant", "Normal")
    if not (chosen and parts.using) and not _fits(variant, parts.using):
        way = _name(variant)
        raise RefusedError(f"phase casts it only {'normally' if way == 'normal' else 'with ' + way}")


def check_face(table: Table, parts: Announcement) -> None:
    thing = table.state()["objects"].get(str(table.ids.key(parts.object)))
    if thing is None or parts.using in _SETTLE_THE_FACE or parts.object not in table.ids.two_faced:
        return
    if thing["zone"] in ("Stack", "Battlefield") and thing["name"] != (
        parts.face or table.ids.names[parts.object]
    ):
        raise RefusedError(f"phase plays it only as {thing['name']}")


def _fits(variant: str | Json, using: str | None) -> bool:
    if using == "alternative":  # a cost in the card's own text is a later question
        return _name(variant) == "handpermission" or _fits(variant, None)
    if using and using != "airbend":  # phase casts an airbent card as any that may be cast from exile
        return _is(variant, using)
    return not any(_is(variant, word) for word in WAYS if word not in _NEED_NO_WORD)


def _is(variant: str | Json, using: str | None) -> bool:
    return _name(variant) == ("facedown" if using in _FACE_DOWN else (using or "").replace("-", ""))


def _name(variant: str | Json) -> str:
    return (variant if isinstance(variant, str) else variant.get("type") or next(iter(variant))).lower()
