"""Text that speaks of commanders (903.3d)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..model.abilities import ANYWHERE
from ..model.characteristics import COLOR_OF
from ..model.context import Context, Result
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import Number
from ..model.tree import Amount, Instruction, Selector
from ..queries import commanders
from ..queries.commander_decks import CanBeCommander
from ..queries.commanders import Commanders
from ..queries.decks import AnyNumberInADeck
from ..reader.grammar import phrase, vocabulary, wording
from ..table import rule
from .casting.adding_mana import Palette
from .conditions import exists
from .costs import PayingLife
from .filters import (
    IS_ACTOR,
    IS_YOU,
    PERMANENT,
    SPELL,
    ControlledBy,
    In,
    Non,
    OwnedBy,
    all_of,
    any_of,
    state_word,
)
from .moving.handling import Handling
from .qualifiers import Sharing
from .selectors import Every, Some, Such


@rule("903.3d")
def _is_commander(game: Game, obj: GameObject) -> bool:
    return commanders.is_commander(game, obj)


_COMMANDER = state_word("commander", _is_commander)
_YOUR_COMMANDER = all_of(_COMMANDER, OwnedBy(IS_YOU))
for _category, _word in (("noun", "commander"), ("nouns", "commanders")):
    phrase(
        _category,
        f"{_word} <qualifiers>",
        lambda more: all_of(_COMMANDER, *more, None if all_of(*more).places() else PERMANENT),
    )
vocabulary("just one", {"your commander": all_of(_YOUR_COMMANDER, PERMANENT)})
vocabulary("complement", {"your commander": _YOUR_COMMANDER})
vocabulary(
    "player state",
    {"control your commander": exists(all_of(_YOUR_COMMANDER, PERMANENT, ControlledBy(IS_ACTOR)))},
)
phrase(
    "handled", "your commander [from <zone>]", lambda zone: Some(all_of(_YOUR_COMMANDER, zone or PERMANENT))
)
phrase("ability", "<self> can be your commander .", lambda _: CanBeCommander(zones=ANYWHERE))


class _ColorIdentity(Palette, frozen=True):
    def lots(self, ctx: Context) -> Sequence[str]:
        identity = commanders.color_identity(ctx.game, ctx.controller)
        return [letter for letter, color in COLOR_OF.items() if color in identity]


vocabulary("kind of mana", {"any color in your commander 's color identity": _ColorIdentity()})


class _CommanderCasts(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        casts = ctx.game.part(Commanders).casts
        return sum(casts[card.id] for card in commanders.owned_by(ctx.game, ctx.controller))


vocabulary(
    "tally", {"time[s] you 've cast (your | a) commander from the command zone this game": _CommanderCasts()}
)
phrase(
    "ability",
    "a deck can have (any number of | up to <integer>) cards named <card name> .",
    lambda most, _: AnyNumberInADeck(most, zones=ANYWHERE),
)


class _PayForColors(Instruction, frozen=True):
    payable = True

    @rule("903.4f")
    def is_possible(self, ctx: Context) -> bool:
        return bool(commanders.owned_by(ctx.game, ctx.actor)) and self._life(ctx).is_possible(ctx)

    async def do(self, ctx: Context) -> Result:
        return await self._life(ctx).do(ctx)

    def _life(self, ctx: Context) -> PayingLife:
        return PayingLife(Number(len(commanders.color_identity(ctx.game, ctx.actor))))


vocabulary(
    "action", {"pay life equal to the number of colors in your commanders ' color identity": _PayForColors()}
)
vocabulary("object", {"your commanders": Every(_YOUR_COMMANDER)})


phrase(
    "qualifier",
    "that share[s] a <(color | creature type)> with your commander",
    lambda what: Sharing(what, Every(all_of(_YOUR_COMMANDER, Non(In("hand")), Non(In("library"))))),
)
vocabulary("complement", {"in the command zone or on the battlefield": any_of([In("command"), PERMANENT])})


@wording("sending", "(<self> | your commander) <place> from the command zone")
def _out_of_the_command_zone(this: Selector | None, place: Handling) -> Handling:
    there = In("command")
    return replace(place, what=Such(this, there) if this else Some(all_of(_YOUR_COMMANDER, there)))


vocabulary("use of mana", {"cast your commander": all_of(SPELL, _YOUR_COMMANDER)})
