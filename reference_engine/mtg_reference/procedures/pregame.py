"""Starting a game (103), and restarting one (727)."""

from collections.abc import Sequence
from dataclasses import dataclass

from mtgconform.protocol import Action, Special

from ..asking import asking, choices
from ..asking.prompts import Prompt, asked_again
from ..errors import IllegalError, UnsupportedError, require
from ..events import life, zones
from ..model.abilities import Modifier, Privilege
from ..model.context import Context
from ..model.game import Combat, Game, Turn
from ..model.objects import GameObject, Player, Side
from ..queries import influence, modifiers, players
from ..queries.commanders import Commanders
from ..table import rule
from ..tracking import layers, moves
from . import command_zone, turns

_HAND_SIZE = 7


@dataclass(frozen=True)
class LastGame:
    chooser: Player
    loser: Player | None


async def start(game: Game, last_game: LastGame | None = None, *, shuffle: bool = True) -> None:
    """Everything before the first turn. Without a last game, the side whose turn it is starts."""
    if any("companion" in card.now.keywords for one in game.players for card in one.zones["sideboard"]):
        raise UnsupportedError("companions")
    command_zone.begin_game(game)
    shuffle_first = decks_are_shuffled_first(game)
    if shuffle and shuffle_first:
        shuffle_decks(game)
    if last_game:
        chooser = chooser_of_starting_player(game, last_game)
        picked = await choices.pick(game, chooser, None, "Who takes the first turn?", game.players)
        game.turn.side = starting_side(game, picked[0])
    if shuffle and not shuffle_first:
        shuffle_decks(game)
    for player in game.playing():
        player.totals.life = life.starting_life(game)
        draw_hand(game, player, starting_hand_size(game))
    await take_mulligans(game)
    for player in players.in_turn_order(game):  # 101.4e, 103.6, 103.6c
        await use_opening_hand(game, player)
    game.last_regular_turn = game.turn.side  # 103.8
    turns.add_extra_turn(
        game, game.turn.side, ("draw",) if first_draw_is_skipped(game) else ()
    )  # 103.8, 103.8a


@rule("103.1", "103.3")
def decks_are_shuffled_first(game: Game) -> bool:
    return game.edition.decks_are_shuffled_first


@rule("103.3")
def shuffle_decks(game: Game) -> None:
    for player in game.playing():
        moves.shuffle(game, player)


@rule("103.1")
def chooser_of_starting_player(game: Game, last_game: LastGame) -> Player:
    return last_game.loser or last_game.chooser


@rule("103.1", "103.1a")
def starting_side(game: Game, chosen: Player) -> Side:
    return chosen.side


@rule("103.5")
def starting_hand_size(game: Game) -> int:
    return _HAND_SIZE


@rule("103.5", "402.1")
def draw_hand(game: Game, player: Player, size: int) -> None:
    player.drew_from_empty_library |= len(player.zones["library"]) < size
    for card in player.zones["library"][:size]:
        moves.relocate(game, card, "hand")


@rule("103.5", "103.5d")
async def take_mulligans(game: Game) -> None:
    """In rounds: all declare in turn order, and then the mulligans are taken together."""
    deciding, taken = players.in_turn_order(game), 0
    while deciding := [player for player in deciding if await declares_mulligan(game, player)]:
        taken += 1
        for player in deciding:
            if player.present:
                await take_mulligan(game, player, taken)


@rule("103.5", "103.5b")
@asked_again
async def declares_mulligan(game: Game, player: Player) -> bool:
    hand = player.zones["hand"]

    async def redraw(player: Player, action: Action) -> None:
        if not isinstance(action, Special):
            raise IllegalError("the game has not begun")
        card = game.named_object(action.card)
        require(card in hand and _has_privilege(card, "redraw"), f"{card} can't be used now")
        draw_hand(game, player, len([moves.relocate(game, card, "exile") for card in list(hand)]))

    if not hand or not player.present:
        return False
    return await asking.ask(
        game, (player,), Prompt("mulligan", "Take a mulligan?", choices.read_yes, on_action=redraw)
    )


@rule("103.5c", "800.6", when=True)
def free_mulligans(game: Game) -> int:
    return 1 if players.is_multiplayer(game) else 0


@rule("103.5")
async def take_mulligan(game: Game, player: Player, taken: int) -> None:
    hand, counted = player.zones["hand"], max(0, taken - free_mulligans(game))
    had = len([moves.relocate(game, card, "library") for card in list(hand)])
    moves.shuffle(game, player)
    if game.edition.mulligans_shrink_the_hand:
        draw_hand(game, player, had - 1 if counted else had)
        return
    draw_hand(game, player, starting_hand_size(game))
    if counted:
        for card in await choices.pick(game, player, None, "Put on the bottom", hand, counted, counted):
            moves.relocate(game, card, "library")


def _has_privilege(card: GameObject, to: str) -> bool:
    return any(privilege.to == to for privilege in card.now.having(Privilege))


class OpeningAbility(Modifier, frozen=True):
    """Something else that may be done with this card in an opening hand."""

    async def use(self, ctx: Context) -> None:
        raise NotImplementedError


@rule("103.6", "103.6a")
async def use_opening_hand(game: Game, player: Player) -> None:
    for card in list(player.zones["hand"]):
        if card.present and _has_privilege(card, "begin on the battlefield"):
            ctx = Context(game, card, player, card.now.having(Privilege)[0])
            if await choices.accept(ctx, player, "Begin the game with it on the battlefield?"):
                await zones.put(game, [card], "battlefield")
        for ability, ctx in modifiers.of(game, card, OpeningAbility):
            await ability.use(ctx)


@rule("103.8a", "103.8b", "103.8c", "800.7")
def first_draw_is_skipped(game: Game) -> bool:
    return not players.is_multiplayer(game) or game.variant == "two-headed-giant"


class RestartError(Exception):
    """Unwinds play so that the game can start again."""

    def __init__(self, ctx: Context, exempt: Sequence[GameObject]) -> None:
        self.ctx, self.exempt = ctx, exempt


@rule("104.6", "727.1", "727.2", "727.5")
async def restart(game: Game, ctx: Context, exempt: Sequence[GameObject]) -> None:
    """The exempt cards stay in exile, and enter under the effect's controller before the first turn."""
    involved = influence.in_a_restart(ctx)
    for obj in game.objects():
        if obj.kind != "card":
            moves.take_out(game, obj)
        elif obj.owner in involved and obj not in exempt and obj.zone not in ("sideboard", "command"):
            moves.relocate(game, obj, "library")
    for pending in (game.effects, game.triggered, game.player_controls, game.extra_turns):
        pending.clear()
    game.after_next_turn, game.after_skip, game.combat = [], [], Combat()
    for player in involved:
        player.mana, player.totals.poison, player.drew_from_empty_library = [], 0, False
        player.counters, player.marks = {}, {}
    game.multiplayer = len(involved) > 2
    game.turn, game.step = Turn(ctx.controller.side, game.turn.number + 1), "pregame"
    layers.refresh(game)
    for card in exempt:  # out of sight, so that a commander among them stays where it is (727.5a)
        game.zones["exile"].remove(card)
    record = game.part(Commanders)
    record.casts, record.damage = dict.fromkeys(record.casts, 0), {}
    await start(game)
    game.zones["exile"] += exempt
    await zones.make(
        game, [moves.proposal(game, card, "battlefield", ctx, ctx.controller) for card in exempt]
    )
