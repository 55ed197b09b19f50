"""Writing down how an action was paid for."""

from typing import TypeVar

from msgspec.structs import replace

from mtgconform import protocol as p

from ..model.events import IsTappedForMana
from ..model.game import Game, Input
from .stage import THE_CARD

_Input = TypeVar("_Input", bound=Input)


def with_payment(game: Game, request: _Input, logged: int) -> _Input:
    """It names the lands that paid, unless they were all that the player had."""
    payer = game.player(request.by)
    deed = request.action if isinstance(request, p.Act) else request.choice
    if (
        not isinstance(deed, p.Cast | p.Activate | p.Special | p.TapForMana | p.Accept)
        or deed.pay is not None
    ):
        return request
    own = deed.source if isinstance(deed, p.TapForMana) else None
    tapped = [one for one in game.turn.log[logged:] if isinstance(one, IsTappedForMana)]
    pay = tuple(
        p.PayMana(source=one.subject.id, mana=one.mana if one.subject.id == THE_CARD else None)
        for one in tapped
        if one.subject.id != own
    )
    lands = [obj for obj in game.battlefield if obj.controller is payer and "Land" in obj.now.types]
    if not pay or all(obj.tapped for obj in lands):
        return request
    paid = replace(deed, pay=pay)
    return replace(request, action=paid) if isinstance(request, p.Act) else replace(request, choice=paid)
