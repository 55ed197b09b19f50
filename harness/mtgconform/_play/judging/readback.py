"""Checking that an engine set up the position that it was sent, before anything rests on it."""

from msgspec import UNSET

from ... import protocol as p
from ..conversation import Conversation
from ..snapshot import Snapshot, fact
from ..stop import Stop
from ..telling import words
from .findings import Findings

_USUAL_LIFE = 20
_OF_A_PLAYER = ("poison", "counters", "commander_damage")
_OF_A_CARD = ("commander", "casts", "transformed", "face_down", "protector")


def read_back(game: Conversation) -> None:
    seen = game.look()
    found = Findings(game)
    _seating(game, seen, found)
    if game.position.step == "pregame":  # hands may have been drawn, and sideboards worked out
        for card in game.position.cards:
            if card.id in seen.objects:
                _optional(found, card.id, card, seen.objects[card.id], "commander")
            elif seen.state.libraries or card.zone != "library":
                found.wrong(card.id, "zone", card.zone, "gone")
    else:
        _turn(game, found)
        _optional(found, None, game.position, seen.state, "monarch", "daytime")
        _cards(game, seen, found)
    if found.mismatches:
        raise Stop("error", "the position was not set up", found.mismatches)
    if found.unknown:
        raise Stop("unsupported", f"the position can't be read back: {found.unreported()}")
    if game.position.variant == "emperor":
        for player in seen.state.players:
            if player.range is None:  # which range it is, the cases find out
                found.wrong(player.id, "range", "limited, as in any Emperor game", "unlimited")
        found.settle()


def _optional(found: Findings, of: str | None, sent: object, seen: object, *fields: str) -> None:
    """An adapter is sent these only if it says that it takes them, so it need not report them too."""
    for field in fields:
        expected, actual = getattr(sent, field), getattr(seen, field)
        if actual is not UNSET and actual != expected and fact(field, actual) != fact(field, expected):
            found.compare(of, field, expected, actual)


def _seating(game: Conversation, seen: Snapshot, found: Findings) -> None:
    position, state = game.position, seen.state
    order = [player.id for player in position.players]
    if list(seen.players) != order:
        found.wrong(None, "the turn order", found.list(order), found.list(seen.players))
    if state.variant is not UNSET or position.variant != "free-for-all":
        found.compare(None, "the variant", position.variant, state.variant)
    if state.teams is UNSET:
        if position.teams:
            found.unreport(None, "the teams")
    elif state.teams != position.teams and _teams(state.teams) != _teams(position.teams):
        shown = [" / ".join(map(found.list, teams)) or "none" for teams in (position.teams, state.teams)]
        found.wrong(None, "the teams", *shown)
    emperor = position.variant == "emperor"
    for setup in position.players:
        player = seen.players[setup.id]
        if player.range is UNSET:
            if setup.range is not None or emperor:
                found.unreport(setup.id, "range")
        elif player.range != setup.range and not (emperor and setup.range is None):
            shown = ["unlimited" if range is None else str(range) for range in (setup.range, player.range)]
            found.wrong(setup.id, "range", *shown)
        if position.step == "pregame":
            continue
        if setup.life is not None and (player.life is not UNSET or setup.life != _USUAL_LIFE):
            found.compare(setup.id, "life", setup.life, player.life)
        _optional(found, setup.id, setup, player, *[field for field in _OF_A_PLAYER if getattr(setup, field)])
        if not state.libraries and player.library_size is not UNSET:
            size = sum(card.zone == "library" and card.owner == setup.id for card in position.cards)
            found.compare(setup.id, "library_size", size, player.library_size)
        if player.status and player.status != "playing":
            found.wrong(setup.id, "status", "playing", player.status)
        if player.mana:
            found.wrong(setup.id, "mana", "none", player.mana)


def _teams(teams: tuple[tuple[str, ...], ...]) -> set[frozenset[str]]:
    return {frozenset(team) for team in teams if len(team) > 1}


def _turn(game: Conversation, found: Findings) -> None:
    pending, position = game.pending, game.position
    side = set(game.side(position.turn))
    if pending.step != position.step or side.isdisjoint(pending.active):
        wanted = f"{game.name(position.turn)}'s {words.STEPS[position.step]}"
        found.wrong(None, "the moment", wanted, words.when(pending, game.name))
    if not isinstance(pending, p.Priority) or side.isdisjoint(pending.players):
        found.wrong(None, "priority", game.name(position.turn), words.waiting(pending, game.name))
    if pending.stack:
        found.wrong(None, "the stack", "nothing", found.list(pending.stack))


def _cards(game: Conversation, seen: Snapshot, found: Findings) -> None:
    cards, objects = game.position.cards, seen.objects
    in_libraries = []
    for card in cards:
        thing = objects.get(card.id)
        if thing is None and card.zone == "library" and not seen.state.libraries:
            continue
        if thing and game.needs:
            _optional(found, card.id, card, thing, *[field for field in _OF_A_CARD if getattr(card, field)])
            found.compare(card.id, "kind", "token" if card.token else "card", thing.kind)
        if thing is None or thing.zone != card.zone:
            found.wrong(card.id, "zone", card.zone, seen.zone_of(card.id))
        elif thing.owner != card.owner:
            found.wrong(card.id, "owner", game.name(card.owner), game.name(thing.owner))
        elif card.zone == "library":
            in_libraries.append(thing)
        elif card.zone == "battlefield":
            _permanent(game, card, thing, found)
    if found.mismatches:
        return
    if extra := objects.keys() - {card.id for card in cards}:
        shown = words.counted(objects[id].name or f'"{id}"' for id in sorted(extra))
        found.wrong(None, "other objects", "none", words.series(shown))
    elif seen.state.libraries and in_libraries != [
        thing for thing in seen.state.objects if thing.zone == "library"
    ]:
        _libraries(game, in_libraries, seen, found)


def _libraries(game: Conversation, in_order: list[p.ObjectState], seen: Snapshot, found: Findings) -> None:
    """An engine may list the players' libraries in any order."""
    for player in seen.players:
        wanted = [thing.id for thing in in_order if thing.owner == player]
        actual = [thing.id for thing in seen.zone("library", player)]
        if actual != wanted and (shown := _named(game, actual)) != _named(game, wanted):
            found.wrong(player, "library", ", ".join(_named(game, wanted)), ", ".join(shown))


def _named(game: Conversation, ids: list[str]) -> list[str]:
    """The Plains of a default library all get one name, so their order is the engine's affair."""
    return [game.name(id) for id in ids]


def _permanent(game: Conversation, card: p.CardSetup, thing: p.ObjectState, found: Findings) -> None:
    # A field may be left out as long as the position doesn't rest on it.
    if card.tapped or thing.tapped:
        found.compare(card.id, "tapped", card.tapped, thing.tapped)
    if card.damage or thing.damage:
        found.compare(card.id, "damage", card.damage, thing.damage)
    if card.summoning_sick or thing.summoning_sick:
        found.compare(card.id, "summoning_sick", card.summoning_sick, thing.summoning_sick)
    if card.attached_to or thing.attached_to:
        found.compare(card.id, "attached_to", card.attached_to, thing.attached_to)
    if card.counters or thing.counters:
        actual = thing.counters if thing.counters is UNSET else _some(thing.counters)
        found.compare(card.id, "counters", _some(card.counters), actual)
    controller = card.controller or card.owner
    if thing.controller == controller or (thing.controller is UNSET and controller == card.owner):
        return
    # The position gives the default controller, which an Aura may be overriding.
    if card.id not in [other.attached_to for other in game.position.cards]:
        found.compare(card.id, "controller", controller, thing.controller)


def _some(counters: dict[str, int]) -> dict[str, int]:
    return {kind: count for kind, count in counters.items() if count}
