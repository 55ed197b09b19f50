"""Taking an action with priority: which rule it goes to (117.1)."""

from collections.abc import Callable, Iterable

from mtgconform.protocol import Action, Activate, Cast, Play, Special, TapForMana

from ..asking import asking
from ..errors import ForbiddenError, UnsupportedError
from ..events import carrying_out
from ..model.abilities import SpecialAbility
from ..model.context import Context
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule
from ..tracking import faces
from . import activating, casting, lands, paying


async def act(game: Game, player: Player, action: Action) -> None:
    with asking.action_of(game, player):
        match action:
            case Cast():
                await casting.cast(game, player, game.named_object(action.card), action)
            case Play():
                await lands.play(game, player, game.named_object(action.card), action.face)
            case Activate():
                await activating.activate(game, player, game.named_object(action.source), action)
            case TapForMana():
                source = game.named_object(action.source)
                await paying.tap_for_mana(game, player, source, action.mana, action.ability, action.pay)
            case Special():
                await special_action(game, player, game.named_object(action.card), action)


#: Functions that give the special actions which an object has by the rules, and not as abilities.
SPECIAL_BY_RULE: list[Callable[[GameObject], Iterable[SpecialAbility]]] = []


@rule("116.1", "117.1c", "405.6d", "708.7")
async def special_action(game: Game, player: Player, card: GameObject, action: Special) -> None:
    """It does not use the stack. A face-down card goes by the abilities that it would have face up."""
    if "Plane" in card.now.types:
        raise UnsupportedError("the planar die")
    printed = (faces.whole_card(card) if card.face_down else card.now).having(
        SpecialAbility
    )  # 701.40c, 701.40d
    for ability in (*printed, *(one for source in SPECIAL_BY_RULE for one in source(card))):
        ctx = Context(game, card, player, ability, x=action.x or 0)  # 107.3d
        if (
            action.using in (None, ability.word)
            and card.zone in ability.zones
            and ability.is_open_to(player, card)
            and ability.allows(ctx, card)
        ):
            await ability.take(ctx, card, action)
            return await carrying_out.catch_up(game)
    raise ForbiddenError(f"{card} gives {player} no such special action now")
