"""Deck and sideboard legality (100.2 to 100.5)."""

from collections import Counter
from collections.abc import Mapping

from ..model.abilities import Ability
from ..model.characteristics import Characteristics
from ..model.game import Game
from ..model.objects import GameObject, Player, Side
from ..table import rule

_Cards = Counter[str]


def _count(cards: list[GameObject]) -> _Cards:
    return Counter(card.printed.name for card in cards)


@rule("100.2a", "100.2b", "100.5")
def has_legal_size(game: Game, size: int, least: int) -> bool:
    """There is no most."""
    return size >= least


@rule("100.2a", "100.4")
def is_legal_constructed(game: Game, player: Player) -> bool:
    deck, sideboard = player.zones["library"], player.zones["sideboard"]
    checks = (
        has_legal_size(game, len(deck), 60),
        keeps_to_four_copies(game, deck, sideboard),
        is_legal_sideboard_size(game, len(sideboard)),
    )
    return all(checks)


@rule("100.2a", "100.4a")
def keeps_to_four_copies(game: Game, deck: list[GameObject], sideboard: list[GameObject]) -> bool:
    return keeps_to_copies(deck + sideboard, 4)


class AnyNumberInADeck(Ability, frozen=True):
    most: int | None = None


@rule("113.6n")
def keeps_to_copies(cards: list[GameObject], most: int) -> bool:
    copies = _count(cards)
    return all(
        copies[card.printed.name] <= (limit.most or len(cards))
        for card in cards
        if "Basic" not in card.printed.supertypes
        for limit in card.printed.having(AnyNumberInADeck) or [AnyNumberInADeck(most)]
    )


@rule("100.4a")
def is_legal_sideboard_size(game: Game, size: int) -> bool:
    return size in (0, 15) if game.edition.sideboard_is_fifteen_or_none else size <= 15


@rule("100.4c")
def sharing_a_pool(game: Game, player: Player) -> Side:
    return player.side


def set_up_limited(
    game: Game, pools: Mapping[Player, _Cards], printed: Mapping[str, Characteristics]
) -> None:
    for player in game.players:
        sharing = sharing_a_pool(game, player)
        pool = sum((pools[member] for member in sharing), _Cards())
        decks = [card for member in sharing for card in member.zones["library"]]
        size = len(player.zones["library"])
        player.deck_legal = has_legal_size(game, size, 40) & comes_from_pool(game, decks, pool)
        if player is sharing[0]:
            for name in limited_sideboard(game, decks, pool).elements():
                card = GameObject.new(f"pool-{game.tick()}", printed[name], player, "sideboard")
                player.zones["sideboard"].append(card)


@rule("100.2b")
def comes_from_pool(game: Game, decks: list[GameObject], pool: _Cards) -> bool:
    if not game.edition.limited_decks_need_opened_lands:
        decks = [card for card in decks if "Basic" not in card.printed.supertypes]
    return _count(decks) <= pool


@rule("100.4b", "100.4c")
def limited_sideboard(game: Game, decks: list[GameObject], pool: _Cards) -> _Cards:
    return pool - _count(decks)
