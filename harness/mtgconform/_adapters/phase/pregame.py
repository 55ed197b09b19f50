"""Real games: decks in a given order, and the game of a match that follows another."""

import phase

from ... import protocol as p
from .ids import Ids
from .table import Table
from .words import Json, tagged


def stack_decks(state: Json, position: p.Position, ids: Ids) -> None:
    """phase always shuffles. Deal as many cards as it drew, from the top of each deck as listed."""
    for seat, player in enumerate(state["players"]):
        deck = [
            ids.key(card.id)
            for card in position.cards
            if card.zone == "library" and not card.commander and ids.seat(card.owner) == seat
        ]
        drawn = len(player["hand"])
        player.update(hand=deck[:drawn], library=deck[drawn:])
        for place, number in enumerate(deck):
            state["objects"][str(number)]["zone"] = "Hand" if place < drawn else "Library"
    state.update(zone_changes_this_turn=[], zone_change_library_knowledge_stamps=[])
    del state["resolved_rules_journal"]


def after_previous_game(engine: phase.Engine, saved: Json, ids: Ids, previous: p.PreviousGame) -> Table:
    """Play the previous game to its result, so that it is phase that says who chooses."""
    state = saved["state"]
    state["next_game_chooser"] = ids.seat(previous.chooser)
    for seat, player in enumerate(state["players"]):
        if previous.loser in (None, ids.players[seat]):
            player["life"] = 0
    state.update(phase="Upkeep", waiting_for=tagged("Priority", player=state["active_player"]))
    table = Table(engine, saved, ids)
    table.reply("PassPriority")
    while (prompt := table.prompt())[0] == "BetweenGamesSideboard":
        unchanged = next(action for action in table.game.actions() if action.kind == "SubmitSideboard")
        table.send(prompt[1]["player"], unchanged.to_dict())
    return table
