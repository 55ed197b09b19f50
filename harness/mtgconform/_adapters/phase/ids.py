"""The protocol's ids for phase's seats and object numbers."""

from collections.abc import Iterable

from ... import protocol as p
from ...kit import IdMap, UntranslatableError
from .words import Json


class Ids(IdMap[int]):
    def __init__(self, players: Iterable[str], request: p.Start) -> None:
        super().__init__()
        self.players = tuple(players)  # by seat
        cards = request.position.cards
        # phase makes an object for one only as it is fetched.
        self.sideboard = tuple(card for card in cards if card.zone == "sideboard")
        self.names = {card.id: card.name for card in cards}
        backed = {facts.name for facts in request.facts if facts.back}
        self.two_faced = {card.id for card in cards if card.name in backed}

    def bind(self, cards: Iterable[p.CardSetup], state: Json) -> None:
        """Give each card in the game an object of its name and owner."""
        things = sorted(state["objects"].values(), key=lambda thing: thing["id"])
        self.match(
            (card for card in cards if card.zone != "sideboard"),
            ((thing["id"], self.players[thing["owner"]], thing["name"]) for thing in things),
        )

    def seat(self, player: str) -> int:
        if player not in self.players:
            raise UntranslatableError(f"there is no player {player!r}")
        return self.players.index(player)

    def target(self, id: str) -> Json:
        return {"Player": self.seat(id)} if id in self.players else {"Object": self.key(id)}

    def of_target(self, target: Json) -> str:
        return self.players[target["Player"]] if "Player" in target else self.of(target["Object"])

    def of_defender(self, attacked: Json) -> str:
        return self.players[attacked["data"]] if attacked["type"] == "Player" else self.of(attacked["data"])
