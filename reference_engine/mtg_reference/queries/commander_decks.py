"""Whether a Commander deck is legal (903.3 to 903.5)."""

from collections.abc import Sequence
from itertools import permutations

from ..model.abilities import Ability
from ..model.characteristics import COLOR_OF, MANA_OF_LAND_TYPE
from ..model.context import Context
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.tree import Filter
from ..table import rule
from . import commanders, decks, typeline


class CanBeCommander(Ability, frozen=True):
    pass


class Partnering(Ability, frozen=True):
    """It can be one of two commanders, with a card that fits."""

    partner: Filter


def is_legal(game: Game, player: Player) -> bool:
    leaders = commanders.owned_by(game, player)
    deck = [card for card in player.zones["library"] if card not in leaders] + leaders
    if not can_lead(game, leaders):
        return False  # 903.2
    if len(deck) != 100:
        return False  # 702.124b, 903.5a
    if not decks.keeps_to_copies(deck, 1):
        return False  # 903.5b
    identity = commanders.color_identity(game, player)
    if not all(commanders.identity_of(card) <= identity for card in deck):
        return False  # 903.5c
    land_colors = {
        COLOR_OF[MANA_OF_LAND_TYPE[one]] for card in deck for one in typeline.basic_land_types(card)
    }
    return land_colors <= identity  # 903.5d


@rule("702.124", "702.124f", "702.124g", "903.3")
def can_lead(game: Game, leaders: Sequence[GameObject]) -> bool:
    if len(leaders) != 2:
        return len(leaders) == 1 and _can_lead_alone(leaders[0])
    return any(
        _can_lead_alone(one) and partnering.partner.fits(Context(game, one, one.owner, partnering), two)
        for one, two in permutations(leaders)
        for partnering in one.now.having(Partnering)
    )


@rule("903.3")
def _can_lead_alone(card: GameObject) -> bool:
    if card.now.having(CanBeCommander):
        return True  # 903.3a
    is_fighter = "Creature" in card.now.types or (
        card.now.power is not None and bool(card.now.subtypes & {"Vehicle", "Spacecraft"})
    )
    return "Legendary" in card.now.supertypes and is_fighter
