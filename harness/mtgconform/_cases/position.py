"""The position that each game starts from, and the checks that it could arise."""

import re
from typing import Any

from .._input import quoted
from ..protocol import CardSetup, PlayerSetup, Position, PreviousGame
from .default_library import with_default_libraries
from .mistakes import Mistake, Mistakes, Node
from .resolve import Resolver
from .roster import ZONES, Listed

_LIFE = 20
_LIFE_FOR_EACH_HEAD = 15
_CHANGES_SIZE = re.compile(r"[-+][0-9]+/[-+][0-9]+")
_TEAM_VARIANTS = ("two-headed-giant", "emperor", "team-vs-team")
_ONLY_PERMANENTS = ("tapped", "damage", "attached_to", "summoning_sick", "entered")
_ONLY_PREGAME = ("shuffle", "decks", "previous_game")
_NOT_IN_PREGAME = (
    "life",
    *(zone for zone in ZONES if zone not in ("library", "sideboard", "command", "ante")),
)


def read_counters(node: Node) -> dict[str, int]:
    counters: dict[str, int] = {}
    for typed, number in node.items():
        kind = typed.lower().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-").replace(" /", "/")
        kind = kind.replace("/ ", "/").strip()
        if kind in counters or not kind or (kind[0] in "+-0123456789" and not _CHANGES_SIZE.fullmatch(kind)):
            message = f"{quoted(typed)} is no kind of counter, or is repeated; write one like +1/+1"
            raise Mistake(node, typed, message, at_key=True)
        counters[kind] = number
    return counters


def place_cards(resolver: Resolver, mistakes: Mistakes) -> tuple[CardSetup, ...]:
    """Every card: the listed ones, permanents oldest first, and then the default libraries."""
    roster = resolver.roster
    cards: list[CardSetup] = []
    younger = sorted(
        [card for card in roster.cards if "entered" in card.node], key=lambda card: card.node["entered"]
    )
    for card in [card for card in roster.cards if "entered" not in card.node] + younger:
        if card.node or card.facts.loyalty:
            with mistakes:
                cards.append(_detailed(card, resolver))
        else:
            controller = card.holder if card.zone == "battlefield" else None
            cards.append(
                CardSetup(
                    id=card.id, name=card.facts.name, zone=card.zone, owner=card.owner, controller=controller
                )
            )
    return with_default_libraries(
        cards, [id for id, player in roster.players.items() if "library" not in player]
    )


def _detailed(card: Listed, resolver: Resolver) -> CardSetup:
    node, permanent = card.node, card.zone == "battlefield"
    counters = read_counters(node["counters"]) if "counters" in node else {}
    if not permanent:
        for key in _ONLY_PERMANENTS if card.zone in ("exile", "command") else (*_ONLY_PERMANENTS, "counters"):
            if key in node:
                raise Mistake(node, key, f"`{key}` is for cards on the battlefield; remove it", at_key=True)
        if card.owner != card.holder and card.zone in ("hand", "library", "graveyard"):
            message = f"a card is only ever in its owner's {card.zone}; list it under {node['owner']}"
            raise Mistake(node, "owner", message)
    elif card.facts.loyalty:
        counters.setdefault("loyalty", int(card.facts.loyalty) if card.facts.loyalty.isdecimal() else 0)
    return CardSetup(
        id=card.id,
        name=card.facts.name,
        zone=card.zone,
        owner=card.owner,
        controller=card.holder if permanent else None,
        tapped=node.get("tapped", False),
        damage=node.get("damage", 0),
        counters={kind: number for kind, number in counters.items() if number or kind == "loyalty"},
        attached_to=_host(card, resolver) if "attached_to" in node else None,
        summoning_sick=node.get("summoning_sick", False),
    )


def _host(card: Listed, resolver: Resolver) -> str:
    host = resolver.ref(card.node, "attached_to")
    if not isinstance(host, str) or host == card.id:
        raise Mistake(card.node, "attached_to", "it must be attached to another listed card, or to a player")
    if host not in resolver.roster.players:
        other = resolver.roster.cards[int(host[1:]) - 1]
        if other.zone not in ("battlefield", "graveyard"):  # a few Auras enchant a card in a graveyard
            message = f"{other.facts.name} is in the {other.zone}; put it on the battlefield to attach to it"
            raise Mistake(card.node, "attached_to", message)
    return host


def build_position(layers: list[Node], cards: tuple[CardSetup, ...], resolver: Resolver) -> Position:
    """The start of one game. `layers` are the case's `game` and then the branch's, which overrides it."""
    given = {key: layer for layer in layers for key in layer}
    game = {key: layer[key] for key, layer in given.items()}
    roster = resolver.roster
    pregame = game.get("step") == "pregame"
    for key in () if pregame else _ONLY_PREGAME:
        if key in game:
            raise Mistake(
                given[key], key, f"`{key}` needs `step: pregame`; add that or remove this", at_key=True
            )
    for player in roster.players.values() if pregame else ():
        for key in _NOT_IN_PREGAME:
            if player.get(key, []) != []:
                message = f"`{key}` can't be given with `step: pregame`, where the engine deals; remove it"
                raise Mistake(player, key, message, at_key=True)
    teams = _teams(game, given, resolver)
    lives = _lives(teams if game.get("variant") == "two-headed-giant" else (), roster.players)
    previous = game.get("previous_game")
    return Position(
        players=tuple(
            PlayerSetup(
                id=id,
                name=player["name"],
                life=None if pregame else lives[id],
                range=player.get("range", game.get("range")),
                pool=roster.pools.get(id) if game.get("decks") == "limited" else None,
            )
            for id, player in roster.players.items()
        ),
        cards=cards,
        turn=resolver.player(given["turn"], "turn") if "turn" in game else "p1",
        step=game.get("step", "main-1"),
        variant=game.get("variant", "free-for-all"),
        teams=teams,
        shuffle=game.get("shuffle", True),
        decks=game.get("decks"),
        previous_game=previous
        and PreviousGame(
            chooser=resolver.player(previous, "chooser"), loser=resolver.optional_player(previous, "loser")
        ),
    )


def _lives(sharing: tuple[tuple[str, ...], ...], players: dict[str, Node]) -> dict[str, int]:
    lives = {id: player.get("life", _LIFE) for id, player in players.items()}
    for team in sharing:
        stated = [players[id] for id in team if "life" in players[id]]
        for player in stated:
            if player["life"] != stated[0]["life"]:
                raise Mistake(player, "life", "a team shares its life in Two-Headed Giant; give it once")
        lives |= dict.fromkeys(team, stated[0]["life"] if stated else _LIFE_FOR_EACH_HEAD * len(team))
    return lives


def _teams(game: Node, given: dict[str, Node], resolver: Resolver) -> tuple[tuple[str, ...], ...]:
    variant = game.get("variant", "free-for-all")
    typed: list[Any] = game.get("teams", [])
    if variant not in _TEAM_VARIANTS:
        if typed:
            message = (
                f"{variant} has no teams; set `variant` to one of {', '.join(_TEAM_VARIANTS)}, or `teams: []`"
            )
            raise Mistake(typed, None, message)
        return ()
    if len(typed) < 2:
        raise Mistake(
            given["variant"], "variant", f"{variant} needs two or more `teams`, each a list of names"
        )
    seats = list(resolver.roster.players)
    unplaced = dict(resolver.roster.players)
    teams = []
    for names in typed:
        team = tuple(resolver.player(names, index) for index in range(len(names)))
        for index, id in enumerate(team):
            if unplaced.pop(id, None) is None:
                raise Mistake(
                    names, index, f"{quoted(names[index])} is on a team already; list each player once"
                )
        teams.append(team)
        if variant == "two-headed-giant" and len(team) < 2:
            raise Mistake(names, None, "a team in Two-Headed Giant has at least two players; add one")
        if variant == "emperor" and (len(team) < 3 or len(team) % 2 == 0):
            raise Mistake(
                names, None, "a team in Emperor has an emperor between generals; list 3, 5 or 7 names"
            )
        if variant != "team-vs-team" and not _sit_together(team, seats, in_order=variant == "emperor"):
            message = (
                f"teammates sit side by side in {variant}; list them in the order of `players`, with no gap"
            )
            raise Mistake(names, None, message)
    if unplaced:
        left_out = ", ".join(player["name"] for player in unplaced.values())
        raise Mistake(typed, None, f"no team has {left_out}; put every player on one")
    return tuple(teams)


def _sit_together(team: tuple[str, ...], seats: list[str], *, in_order: bool) -> bool:
    rows = [tuple((seats * 2)[first : first + len(team)]) for first in range(len(seats))]
    return any(team in (row, row[::-1]) if in_order else set(team) == set(row) for row in rows)
