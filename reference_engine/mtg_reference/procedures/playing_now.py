"""Playing a card because a resolving effect says to (608.2g)."""

from collections.abc import Sequence
from contextlib import suppress

from mtgconform.protocol import Action, Cast, Choice, Option, Play

from ..asking import asking, choices
from ..asking.prompts import InterruptedByActionError, Prompt
from ..errors import IllegalError, require
from ..model.context import Context
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule
from . import casting, lands, permissions
from .permissions import Permission


def is_able(game: Game, player: Player, card: GameObject, permission: Permission, lands_too: bool) -> bool:
    if not card.present or not player.present:
        return False
    face_up = permissions.as_played(game, card, player, None)
    if "Land" in face_up.now.types:
        return lands_too and lands.could_play(game, player)
    return casting.could_cast(game, player, face_up, permission)


@rule("723.7", when=False)
def may_decline(permission: Permission) -> bool:
    return permission.commanded_by is None


@rule("608.2g")
async def offer(
    ctx: Context, cards: Sequence[GameObject], permission: Permission, *, lands_too: bool = False
) -> list[GameObject]:
    """Let `ctx.actor` play one of the cards. Gives it, if they did."""
    game, player = ctx.game, ctx.actor
    played: list[GameObject] = []
    optional = may_decline(permission)

    def read(choice: Choice) -> None:
        require(not choices.read_yes(choice), "to accept, play or cast the card")
        require(optional, f"{player} must play the card")

    async def play_it(player: Player, action: Action) -> None:
        named = {id: card for card in able for id in (card.copy_of, card.id)}  # a copy goes by either
        if not isinstance(action, Cast | Play) or action.card not in named:
            raise IllegalError("that can't be done now")
        require(lands_too or isinstance(action, Cast), "it may only be cast")
        card = named[action.card]
        if isinstance(action, Cast):
            await casting.cast(game, player, card, action, permission)
        else:
            await lands.play(game, player, card, action.face, told_to=True)
        played.append(card)

    while not played and (
        able := [card for card in cards if is_able(game, player, card, permission, lands_too)]
    ):
        options = tuple(Option(id=card.id) for card in able)
        prompt = Prompt(
            "play", "Play this card", read, ctx.source, options, 0 if optional else 1, 1, on_action=play_it
        )
        with suppress(InterruptedByActionError):
            await asking.ask(game, (player,), prompt)
            break
    return played
