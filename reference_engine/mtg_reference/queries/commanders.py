"""Commanders (903). Being one belongs to the card, so it goes by its id, which outlasts each object."""

from msgspec import Struct

from ..model.events import Damage
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule


class Commanders(Struct):
    casts: dict[str, int] = {}  # from the command zone; every commander has an entry
    damage: dict[Player, dict[str, int]] = {}  # combat damage taken from each


@rule("903.3", when=True)
def is_commander(game: Game, obj: GameObject) -> bool:
    return obj.kind == "card" and obj.id in game.part(Commanders).casts


@rule("702.124e", "903.3e")
def owned_by(game: Game, player: Player) -> list[GameObject]:
    """Wherever they are."""
    return [obj for obj in game.objects() if obj.owner is player and is_commander(game, obj)]


@rule("702.124c", "903.4f")
def color_identity(game: Game, player: Player) -> frozenset[str]:
    return frozenset().union(*(identity_of(one) for one in owned_by(game, player)))


@rule("903.4", "903.4a", "903.4d", "903.4e")
def identity_of(card: GameObject) -> frozenset[str]:
    whole = card.printed
    return frozenset().union(*(face.colors | face.symbol_colors for face in (whole, *whole.faces)))


@rule("903.8", when=True)
def may_be_cast(game: Game, player: Player, card: GameObject) -> bool:
    return card.zone == "command" and card.owner is player and is_commander(game, card)


@rule("702.124d", "903.8")
def tax(game: Game, card: GameObject) -> str:
    casts = game.part(Commanders).casts.get(card.id, 0) if card.zone == "command" else 0
    return f"{{{2 * casts}}}" if casts else ""


@rule("702.124d", "903.8")
def note_cast(game: Game, card: GameObject) -> None:
    if card.zone == "command" and is_commander(game, card):
        game.part(Commanders).casts[card.id] += 1


@rule("903.10a")
def note_damage(game: Game, event: Damage) -> None:
    if event.combat and isinstance(event.subject, Player) and is_commander(game, event.source):
        taken = game.part(Commanders).damage.setdefault(event.subject, {})
        taken[event.source.id] = taken.get(event.source.id, 0) + event.amount


@rule("704.6c", "903.10a", "104.3j", when=True)
def has_had_too_much(game: Game, player: Player) -> bool:
    return any(amount >= 21 for amount in game.part(Commanders).damage.get(player, {}).values())
