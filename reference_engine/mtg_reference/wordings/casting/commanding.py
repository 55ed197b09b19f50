"""Controlling another player (723), cards that act before the game (103.6), and restarting it (727)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import zones
from ...model.abilities import ANYWHERE, FOREVER, IN_HAND, Privilege, Replacement, Static, Under
from ...model.context import Context, Effect
from ...model.events import Find, Proposed
from ...model.objects import GameObject
from ...model.references import Known
from ...model.tree import Instruction, Selector
from ...procedures import playing_now
from ...procedures.permissions import MayBePlayed, Permission
from ...procedures.pregame import OpeningAbility, RestartError
from ...queries import influence, players, visibility
from ...queries.deciding import ControlledWhileSearching
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import control, effects
from ..filters import IS_YOU, PLAYER
from ..lasting import Apply, Later
from ..sentences import Amendment, altered
from ..when import StepBegins


class ControlTurn(Instruction, frozen=True):
    player: Selector
    then_extra_turn: bool = False

    async def do(self, ctx: Context) -> None:
        for player in influence.players(ctx, self.player):
            control.of_next_turn(ctx.game, ctx.controller, player)
            if self.then_extra_turn:
                ctx.game.after_next_turn.append(player.side)


class _ThenExtraTurn(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, ControlTurn, lambda one: replace(one, then_extra_turn=True))


phrase(
    "clause",
    "you (control | gain control of) <player> during (that player 's | their) next turn",
    ControlTurn,
)
vocabulary("sentence", {"after that turn , that player takes an extra turn .": _ThenExtraTurn()})
phrase(
    "clause",
    "you control <player> while they're searching their libraries",
    lambda who: Apply(who, (Under(ControlledWhileSearching()),)),
)


class _ExileWhatIsFound(Replacement, frozen=True):
    def watches(self) -> tuple[type, ...]:
        return (Find,)

    def applies(self, ctx: Context, event: Find) -> bool:
        card, searcher = event.subject, event.searcher
        return card in searcher.zones["library"] and players.are_opponents(ctx.game, ctx.controller, searcher)

    async def replace(self, effect: Effect[Replacement], events: list[Find]) -> Sequence[Proposed]:
        ctx, leave = effect.ctx, Under(MayBePlayed(any_mana="color"))
        exiled = await zones.put(ctx.game, [event.subject for event in events], "exile")
        effects.begin(ctx, Static(Known(tuple(exiled)), (leave,)), FOREVER, exiled)
        return []


vocabulary(
    "ability",
    {
        "while an opponent is searching their library , they exile each card they find . you may play"
        " those cards for as long as they remain exiled , and you may spend mana as though it were mana"
        " of any color to cast them .": _ExileWhatIsFound(),
        "while you're searching your library , you may cast this card from your library .": Privilege(
            "cast while searching", zones=ANYWHERE
        ),
        "if this card is in your opening hand , you may begin the game with it on the battlefield"
        " .": Privilege("begin on the battlefield", zones=IN_HAND),
        "any time you could mulligan and this card is in your hand , you may exile all the cards from"
        " your hand , then draw that many cards .": Privilege("redraw", zones=IN_HAND),
    },
)


class _PlayUnderCommand(Instruction, frozen=True):
    """The controller picks a card in that player's hand, and has them play it."""

    player: Selector

    @rule("723.2", "723.7")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        for player in influence.players(ctx, self.player):
            hand = player.zones["hand"]
            visibility.show(game, list(hand), [ctx.controller])
            chosen = await choices.pick(game, ctx.controller, ctx, "Choose a card", hand)
            with control.for_a_while(game, ctx.controller, player):
                permission = Permission(commanded_by=ctx.controller)
                await playing_now.offer(replace(ctx, acting=player), chosen, permission, lands_too=True)


phrase(
    "sentence",
    "look at <whose> hand and choose a card from it . you control that player until <self> finishes"
    " resolving . the player plays that card if able . while doing so , the player can activate mana"
    " abilities only if they're from lands that player controls and only if mana they produce is spent"
    " to activate other mana abilities of lands the player controls and/or to play that card . if the"
    " chosen card is cast as a spell , you control the player while that spell is resolving .",
    lambda player, _: _PlayUnderCommand(player),
)


class _Restart(Instruction, frozen=True):
    exempt: Selector

    async def do(self, ctx: Context) -> None:
        raise RestartError(ctx, [one for one in self.exempt.select(ctx) if isinstance(one, GameObject)])


phrase(
    "sentence",
    "restart the game , leaving in exile <object> . then put those cards onto the battlefield under your"
    " control .",
    _Restart,
)


class _RevealAtFirst(OpeningAbility, frozen=True):
    later: Later

    @rule("103.6b")
    async def use(self, ctx: Context) -> None:
        if await choices.accept(ctx, ctx.controller, "Reveal it from the opening hand?"):
            await self.later.do(ctx)


vocabulary(
    "first step",
    {
        "the first upkeep": StepBegins(("upkeep",), who=PLAYER),
        "your first upkeep": StepBegins(("upkeep",), who=IS_YOU),
        "your first main phase [of the game]": StepBegins(("main-1",), who=IS_YOU),
    },
)
phrase(
    "ability",
    "you may reveal this card from your opening hand . if you do , at the beginning of <first step> , <body>",
    lambda step, body: _RevealAtFirst(Later(step, body), zones=IN_HAND),
)
