"""The position that each game starts from, and the checks that it could arise."""

from typing import Any

from .._input import quoted
from ..protocol import CardSetup, PlayerSetup, Position, PreviousGame
from .counters import read_player_counters
from .mistakes import Mistake, Node
from .resolve import Resolver
from .roster import ZONES

_LIFE = 20
_LIFE_FOR_EACH_HEAD = 15
_LIFE_IN_COMMANDER = 40
_TEAM_VARIANTS = ("two-headed-giant", "emperor", "team-vs-team")
_ONLY_PREGAME = ("shuffle", "decks", "previous_game")
_NOT_IN_PREGAME = (
    *("life", "poison", "counters", "commander_damage", "monarch", "daytime"),
    *(zone for zone in ZONES if zone not in ("library", "sideboard", "command", "ante")),
)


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
    for node in (*roster.players.values(), *layers) if pregame else ():
        for key in _NOT_IN_PREGAME:
            if node.get(key, []) != []:
                message = f"`{key}` can't be given with `step: pregame`, where the engine deals; remove it"
                raise Mistake(node, key, message, at_key=True)
    teams = _teams(game, given, resolver)
    variant = game.get("variant", "free-for-all")
    if variant != "commander":
        _check_no_commanders(given, resolver)
    sharing = teams if variant == "two-headed-giant" else ()
    life = _LIFE_IN_COMMANDER if variant == "commander" else _LIFE
    lives = _shared("life", sharing, roster.players, alone=life, each=_LIFE_FOR_EACH_HEAD)
    poison = _shared("poison", sharing, roster.players, alone=0, each=0)
    previous = game.get("previous_game")
    return Position(
        players=tuple(
            PlayerSetup(
                id=id,
                name=player["name"],
                life=None if pregame else lives[id],
                range=player.get("range", game.get("range")),
                pool=roster.pools.get(id) if game.get("decks") == "limited" else None,
                poison=poison[id],
                counters=_some(read_player_counters(player.get("counters", {}))),
                commander_damage=_some(resolver.commander_damage(player.get("commander_damage", {}))),
            )
            for id, player in roster.players.items()
        ),
        cards=cards,
        turn=resolver.player(given["turn"], "turn") if "turn" in game else "p1",
        step=game.get("step", "main-1"),
        variant=variant,
        teams=teams,
        shuffle=game.get("shuffle", True),
        decks=game.get("decks"),
        previous_game=previous
        and PreviousGame(
            chooser=resolver.player(previous, "chooser"), loser=resolver.optional_player(previous, "loser")
        ),
        monarch=resolver.player_or_none(given["monarch"], "monarch") if "monarch" in game else None,
        daytime=None if game.get("daytime") == "neither" else game.get("daytime"),
    )


def _some(amounts: dict[str, int]) -> dict[str, int]:
    return {key: amount for key, amount in amounts.items() if amount}


def _check_no_commanders(given: dict[str, Node], resolver: Resolver) -> None:
    fix = "needs `variant: commander` under `game`; add that or remove this"
    if "decks" in given and given["decks"]["decks"] == "commander":
        raise Mistake(given["decks"], "decks", f"`decks: commander` {fix}")
    for card in resolver.roster.cards:
        if card.node.get("commander"):
            raise Mistake(card.node, "commander", f"a commander {fix}", at_key=True)


def _shared(
    key: str, teams: tuple[tuple[str, ...], ...], players: dict[str, Node], *, alone: int, each: int
) -> dict[str, int]:
    """Each player's life or poison. By default it is `alone`, or `each` for every member of a team."""
    amounts = {id: player.get(key, alone) for id, player in players.items()}
    for team in teams:
        stated = [players[id] for id in team if key in players[id]]
        for player in stated:
            if player[key] != stated[0][key]:
                raise Mistake(player, key, f"a team shares its {key} in Two-Headed Giant; give it once")
        amounts |= dict.fromkeys(team, stated[0][key] if stated else each * len(team))
    return amounts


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
