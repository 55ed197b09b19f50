"""A commander's way back to the command zone (903.9)."""

from collections.abc import Iterator, Sequence

from ..asking import choices
from ..events.replacement import rule_effects
from ..model.abilities import Ability, Replacement
from ..model.context import Context, Effect
from ..model.events import Move, Proposed
from ..model.game import Game
from ..model.objects import GameObject
from ..queries import commanders, players
from ..queries.commanders import Commanders
from ..table import rule
from ..tracking import moves
from . import state_based

_CHECKED = "was checked"


def start_there(game: Game, card: GameObject, casts: int) -> None:
    """For a position, in which state-based actions have been checked."""
    game.part(Commanders).casts[card.id], card.marks[_CHECKED] = casts, 1


@rule("103.2c", "408.3", "903.6")
def begin_game(game: Game) -> None:
    for player in game.playing():
        for card in commanders.owned_by(game, player):
            moves.relocate(game, card, "command")


@rule("903.9a", "704.6d")
async def _from_graveyard_or_exile(game: Game) -> list[Proposed]:
    events: list[Proposed] = []
    for player in players.in_turn_order(game) if game.part(Commanders).casts else ():
        for card in commanders.owned_by(game, player):
            if card.zone in ("graveyard", "exile") and _CHECKED not in card.marks:
                card.marks[_CHECKED] = 1
                if await _goes_home(game, card):
                    events.append(moves.proposal(game, card, "command"))
    return events


async def _goes_home(game: Game, card: GameObject) -> bool:
    return await choices.accept(
        Context(game, card, card.owner, Ability()), card.owner, "Put it into the command zone?"
    )


class _GoesHomeInstead(Replacement, frozen=True):
    def watches(self) -> tuple[type, ...]:
        return (Move,)

    def applies(self, ctx: Context, event: Move) -> bool:
        return True

    @rule("903.9b")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            if await _goes_home(effect.ctx.game, move.subject):
                moves.send_elsewhere(effect.ctx.game, move, "command")
        return events


@rule_effects(Move)
def _from_hand_or_library(game: Game, move: Move) -> Iterator[Effect[Replacement]]:
    if move.to in ("hand", "library") and commanders.is_commander(game, move.subject):
        ability = _GoesHomeInstead(text=f"Go to the command zone in place of the {move.to}")
        yield Effect(ability, Context(game, move.subject, move.subject.owner, ability))


state_based.FURTHER.append(_from_graveyard_or_exile)
