"""Who may look at an object."""

from collections.abc import Sequence

from mtgconform.protocol import Zone

from ..model.abilities import Modifier
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.references import ACTOR
from ..model.tree import Amount, Selector
from ..table import rule
from . import deciding, modifiers


def viewers(game: Game, obj: GameObject) -> list[Player]:
    entitled = entitled_to_see(game, obj)
    if obj.zone == "hand" and (paid_for := game.part(RevealedAsCost).get(obj)) and paid_for.present:
        entitled = game.players  # 701.20a
    if entitled is not game.players and (obj.modifiers or obj.owner.modifiers):
        entitled = [*entitled, *let_to_see(game, obj)]
    if entitled is game.players:
        return game.playing()
    return _with_deciders(game, obj, [*entitled, *obj.shown_to]) if entitled or obj.shown_to else []


def _with_deciders(game: Game, obj: GameObject, entitled: list[Player]) -> list[Player]:
    for viewer in entitled[:]:
        is_controlled = deciding.decider(game, viewer) is not viewer
        if is_controlled and (too := deciding.sees_too(game, viewer, obj)):
            entitled += [too, *deciding.chain_of_control(game, viewer)]
    return [player for player in game.players if player in entitled and player.present]


def decider_sees(game: Game, player: Player, obj: GameObject) -> bool:
    return deciding.decider(game, player) in viewers(game, obj)


@rule("400.2", "404.2", "708.9")
def entitled_to_see(game: Game, obj: GameObject) -> Sequence[Player]:
    """By its zone (400.2) and by whether it is face down (406.3, 708.5)."""
    if obj.zone == "library":
        return (
            [player for player in game.players if _is_searching(game, player, obj)] if game.searches else ()
        )  # 401.2, 701.23e
    if obj.zone == "hand":
        return obj.owner.team  # 402.3, 808.5, 809.7, 810.5
    if obj.zone == "sideboard":
        return obj.owner.side
    if obj.face_down and obj.zone == "exile":
        return ()  # 406.3
    if obj.face_down and not _has_ended(game):
        return (obj.controller,)  # 708.5
    return game.players


def _has_ended(game: Game) -> bool:
    return all(player.status != "playing" for player in game.players)


@rule("701.20a", "701.20e")
def show(game: Game, cards: Sequence[GameObject], to: Sequence[Player]) -> None:
    """They are looked at or revealed until whatever does it is over."""
    for card in cards:
        card.shown_to = (*card.shown_to, *to)
    game.shown += cards


def hide_again(game: Game) -> None:
    for card in game.shown:
        card.shown_to = ()
    game.shown = []


class InView(Modifier, frozen=True):
    """Those players may look at this object."""

    to: Selector = ACTOR


class KeepsInView(Modifier, frozen=True):
    """The player's "hand", or the "top" card of their library, is open to all or just to them."""

    part: str
    to_all: bool


@rule("401.5", "406.3")
def let_to_see(game: Game, obj: GameObject) -> list[Player]:
    named = [one for view, ctx in modifiers.of(game, obj, InView) for one in view.to.select(ctx)]
    found = [one for one in named if isinstance(one, Player)]
    if game.acting and obj.zone == "library" and obj not in game.tops_before_action:
        return found  # 401.5
    for open_cards, _ in modifiers.of(game, obj.owner, KeepsInView):
        if obj in (obj.owner.zones["hand"] if open_cards.part == "hand" else obj.owner.zones["library"][:1]):
            found += game.players if open_cards.to_all else [obj.owner]
    return found


class SearchesOnlyTop(Modifier, frozen=True):
    amount: Amount


@rule("701.23f")
def searched_part(game: Game, searcher: Player, owner: Player, zone: Zone) -> list[GameObject]:
    limits = [one.amount.count(own) for one, own in modifiers.of(game, searcher, SearchesOnlyTop)]
    return owner.zones[zone][: min(limits) if limits and zone == "library" else None]


def _is_searching(game: Game, player: Player, card: GameObject) -> bool:
    return player.searching is card.owner and card in searched_part(game, player, card.owner, "library")


class RevealedAsCost(dict[GameObject, GameObject]):
    """Cards that stay revealed, each while the spell or ability that it paid for is on the stack."""
