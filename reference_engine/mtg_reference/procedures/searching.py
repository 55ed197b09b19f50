"""Searching a zone for cards (701.23)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from mtgconform.protocol import Action, Cast

from ..asking import choices
from ..errors import IllegalError, require
from ..events import carrying_out
from ..events.carrying_out import carries_out
from ..model.abilities import Modifier, Privilege
from ..model.context import Context
from ..model.events import Between, Find
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import visibility
from ..table import rule
from . import casting
from .permissions import Permission


class Searches(Between):
    """A player searches the library of a player."""

    during: GameObject | None = None  # the spell or ability that has them do it


class CantSearch(Modifier, frozen=True):
    """The player can't search libraries."""


@contextmanager
@rule("701.23i")
def libraries_open(game: Game, owners: Mapping[Player, Player]) -> Iterator[None]:
    """Each searcher looks at that owner's library, all at once, until the last of them has found."""
    for searcher, owner in owners.items():
        searcher.searching = owner
    game.searches += 1
    try:
        yield
    finally:
        game.searches -= 1
        for searcher in owners:
            searcher.searching = None


@rule("701.23a")
async def find(
    ctx: Context,
    among: Callable[[], Sequence[GameObject]],
    least: int,
    most: int,
    check: Callable[[list[GameObject]], None] | None = None,
) -> list[GameObject]:
    """The cards that `ctx.actor` finds, and that are still there to be used."""
    game = ctx.game

    async def cast_meanwhile(player: Player, action: Action) -> None:
        if not isinstance(action, Cast):
            raise IllegalError("that can't be done during a search")
        card = game.named_object(action.card)
        privileged = any(privilege.to == "cast while searching" for privilege in card.now.having(Privilege))
        is_seen = player.searching is player and card in visibility.searched_part(
            game, player, player, "library"
        )
        require(privileged and is_seen, f"{card} can't be cast now")
        await casting.cast(game, player, card, action, Permission())

    found = await choices.pick(
        game,
        ctx.actor,
        ctx,
        "Search",
        among,
        least,
        most,
        even_if_none=True,
        check=check,
        on_action=cast_meanwhile,
    )
    kept = await carrying_out.happen(game, *(Find(card, ctx.actor) for card in found))
    return [one.subject for one in kept if isinstance(one, Find)]


@carries_out(Find)
async def _leave_in_place(game: Game, events: list[Find]) -> None:
    """Finding a card does nothing to it. It is an event so that effects can replace it."""
