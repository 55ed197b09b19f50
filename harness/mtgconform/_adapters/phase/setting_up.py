"""Starting a game from a position. The bindings can't create a card, so a saved state is edited."""

from msgspec.structs import replace

import phase

from ... import protocol as p
from ...kit import LackingError
from ...protocol.creature_types import EVERY_CREATURE_TYPE
from .cards import database
from .ids import Ids
from .placing import TURN, place_cards, seat_players
from .pregame import after_previous_game, stack_decks
from .table import Table
from .words import STEPS, ZONES, Json, tagged

FORMATS: dict[p.Variant, str] = {
    "free-for-all": "FreeForAll",
    "two-headed-giant": "TwoHeadedGiant",
    "planechase": "Planechase",
    "commander": "Commander",
}
_FILLER = p.CardFacts(name="Adapter's Filler", types=("Land",))
# phase learns the creature types from its card database, which here has only the game's cards.
_EVERY_TYPE = p.CardFacts(
    name="Adapter's Menagerie",
    types=("Creature",),
    subtypes=tuple(sorted(EVERY_CREATURE_TYPE)),
    power="0",
    toughness="1",
)


def set_up(request: p.Start) -> Table:
    request = _with_tokens_as_cards(request)
    position = request.position
    _check_features(position)
    ids = Ids(_seating(position), request)
    engine = database((*request.facts, _FILLER, _EVERY_TYPE))
    saved = _new_game(engine, request, ids).state()
    state = saved["state"]
    _remove_filler(state)
    ids.bind(position.cards, state)
    if position.previous_game:
        return after_previous_game(engine, saved, ids, position.previous_game)
    if position.step != "pregame":
        _set_moment(state, position, ids)
        seat_players(state, position, ids)
        place_cards(state, position, ids)
        if any(card.attached_to or card.transformed or card.face_down for card in position.cards):
            saved = _settled(engine, saved, position, ids)
    elif not position.shuffle:
        stack_decks(state, position, ids)
    return Table(engine, saved, ids)


def _with_tokens_as_cards(request: p.Start) -> p.Start:
    """A token is dealt as a card with a name of its own, and made a token when it is placed."""
    cards, facts = [], [*request.facts]
    for card in request.position.cards:
        cards.append(replace(card, name=f"Token {card.id}") if card.facts else card)
        facts += [replace(card.facts, name=cards[-1].name)] if card.facts else []
    return replace(request, position=replace(request.position, cards=tuple(cards)), facts=tuple(facts))


def _check_features(position: p.Position) -> None:
    if position.variant not in FORMATS:
        raise LackingError(f"phase has no {position.variant.title().replace('-Vs-', ' vs. ')} variant")
    if any(player.range is not None for player in position.players):
        raise LackingError("phase has no limited range of influence")
    if position.decks:
        raise LackingError("phase's bindings have no check of deck legality, and no card pools")
    for card in position.cards:
        if card.zone not in (*ZONES.values(), "sideboard"):
            raise LackingError(f"phase has no {card.zone} zone")
        if position.variant == "commander" and card.zone == "sideboard":
            raise LackingError("phase has no sideboard in Commander")
        planar = position.variant == "planechase" and card.zone == "command"
        if planar and card.owner != (card.controller or position.turn):
            raise LackingError("phase has only the single planar deck, which the planar controller owns")
    if position.previous_game and len(position.players) > 2:
        raise LackingError("phase has no matches of several games for more than two players")
    if position.previous_game and not position.shuffle:
        raise LackingError("phase can't leave the decks unshuffled between the games of a match")


def _seating(position: p.Position) -> list[str]:
    """The turn order, begun so that a team has seats 0 and 1."""
    order = [player.id for player in position.players]
    if position.teams and not any({*order[:2]} <= {*team} for team in position.teams):
        return order[1:] + order[:1]
    return order


def _new_game(engine: phase.Engine, request: p.Start, ids: Ids) -> phase.Game:
    position = request.position
    planar = {card.name for card in request.facts if {"Plane", "Phenomenon"} & {*card.types}}
    decks: list[dict[str, list[str]]] = [
        {"main_deck": [], "sideboard": [], "planar_deck": [], "commander": []} for _ in ids.players
    ]
    for card in position.cards:
        part = "sideboard" if card.zone == "sideboard" else "commander" if card.commander else "main_deck"
        decks[ids.seat(card.owner)][part].append(card.name)
    for deck in decks:
        deck["main_deck"] = deck["main_deck"] or [_FILLER.name]  # phase won't start with an empty deck
    if position.variant == "planechase":
        # Without a planar deck phase looks for its own planes. This one is taken away again.
        decks[0]["planar_deck"] = sorted(planar)[:1]
        if not planar:
            raise LackingError("phase can't play Planechase without a plane")
    previous = position.previous_game
    try:
        return engine.new_game(
            decks[0],
            decks[1],
            extra_players=decks[2:],
            format=FORMATS[position.variant],
            match_config={"match_type": "Bo3"} if previous else None,
            first_player=ids.seat(previous.chooser if previous else position.turn),
        )
    except ValueError as error:
        if "seat range" not in str(error):
            raise
        raise LackingError(f"phase can't seat {len(decks)} players: {error}") from error


def _remove_filler(state: Json) -> None:
    spare = state.pop("planar_deck", [])
    for key, thing in list(state["objects"].items()):
        if thing["name"] == _FILLER.name or thing["id"] in spare:
            del state["objects"][key]
        if thing["name"] == _FILLER.name:
            state["players"][thing["owner"]]["hand"] = []


def _set_moment(state: Json, position: p.Position, ids: Ids) -> None:
    active = ids.seat(position.turn)
    if position.variant == "two-headed-giant":
        active -= active % 2  # in play, phase gives a team's turn to its first seat
    state.update(
        turn_number=TURN,
        phase=next(name for name, step in STEPS.items() if step == position.step),
        active_player=active,
        priority_player=active,
        waiting_for=tagged("Priority", player=active),
        # The opening draw never happened.
        zone_changes_this_turn=[],
        zone_change_library_knowledge_stamps=[],
    )
    del state["resolved_rules_journal"]


def _settled(engine: phase.Engine, saved: Json, position: p.Position, ids: Ids) -> Json:
    """Loading applies an Aura's control effect as if it were new, which makes its host summoning sick."""
    saved["state"].update(debug_mode=True, debug_permitted=[0])
    game = engine.load_game(saved)
    for card in position.cards:
        if card.transformed or card.face_down:  # only phase's own code can turn a permanent over
            face = {"transformed": True} if card.transformed else {"face_down": True}
            turn_over = tagged("SetFaceState", object_id=ids.key(card.id), **face)
            try:
                game.apply(0, {"type": "Debug", "data": turn_over})
            except ValueError as error:
                raise LackingError(f"phase can't turn {card.name} over for the position: {error}") from error
    loaded: Json = game.state()
    if loaded["state"]["stack"] or loaded["state"]["waiting_for"]["type"] != "Priority":
        raise LackingError("phase can't turn a permanent of the position over without triggering abilities")
    loaded["state"].update(debug_mode=False, debug_permitted=[])
    for card in position.cards:
        if card.zone == "battlefield":
            loaded["state"]["objects"][str(ids.key(card.id))]["summoning_sick"] = card.summoning_sick
    return loaded
