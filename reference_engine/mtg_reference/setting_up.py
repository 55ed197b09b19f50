"""Building a game from a position, and playing it."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import asdict, replace

from mtgconform.protocol import CardFacts, CardSetup, GameOver, Position, Refused, Start

from . import printing
from .editions import Edition
from .errors import RequestError
from .events import ending, leaving, life, tokens
from .model.characteristics import Characteristics
from .model.game import Game, Turn
from .model.objects import GameObject, Player, Side
from .procedures import command_zone, pregame, turns
from .queries import commander_decks, decks, influence, typeline
from .queries.commanders import Commanders
from .tracking import faces, layers
from .tracking.daytime import Sky
from .wordings import monarch


def new_game(request: Start, edition: Edition) -> Game:
    position = request.position
    players = _seat(position)
    sides = list(dict.fromkeys(player.side for player in players.values()))
    first = players[position.turn].side
    game = Game(
        concede=ending.concede,
        edition=edition,
        variant=position.variant,
        players=list(players.values()),
        sides=sides,
        turn=Turn(first, 0 if position.step == "pregame" else len(sides) + 1),
        step=position.step,
        last_regular_turn=first,
        multiplayer=len(players) > 2,
        scripted=tuple(position.scripted),
    )
    for setup, player in zip(position.players, game.players, strict=True):
        player.range = influence.range_by_variant(game, player) if setup.range is None else setup.range
        player.totals.life = life.starting_life(game) if setup.life is None else setup.life
        player.totals.poison, player.counters = max(player.totals.poison, setup.poison), dict(setup.counters)
        game.part(Commanders).damage[player] = dict(setup.commander_damage)
    influence.determine_ranges(game)
    printed = {
        facts.name: typeline.as_printed(game, printing.characteristics(facts)) for facts in request.facts
    }
    game.part(Sky).time = position.daytime
    _place_cards(game, position, printed)
    _check_decks(game, position, printed)
    if position.monarch:
        monarch.crown(game, players[position.monarch])
    if game.variant == "planechase":
        leaving.set_planar_controller(game, first[0])
    layers.refresh(game)
    return game


def _seat(position: Position) -> dict[str, Player]:
    players = {setup.id: Player(setup.id, setup.name, setup.range) for setup in position.players}
    for player in players.values():
        player.team = player.side = (player,)
    for ids in position.teams:
        team: Side = tuple(players[id] for id in ids)
        for player in team:
            player.team = team
            if position.variant == "two-headed-giant":
                player.side, player.totals = team, team[0].totals  # 810.4, 810.9, 810.9a
    return players


def _place_cards(game: Game, position: Position, printed: dict[str, Characteristics]) -> None:
    players = {player.id: player for player in game.players}
    permanents: list[tuple[GameObject, CardSetup]] = []
    for setup in position.cards:
        owner, zone = players[setup.owner], setup.zone
        card = GameObject.new(
            setup.id, _token(game, setup.facts) if setup.facts else printed[setup.name], owner, zone
        )
        card.kind = "token" if setup.token else "card"
        if setup.commander:
            command_zone.start_there(game, card, setup.casts)
        (owner.zones[zone] if zone == "library" else game.zone(zone, owner)).append(card)
        if setup.counters:
            card.counters = {kind: count for kind, count in setup.counters.items() if count}
        if zone == "battlefield":
            _set_status(game, card, setup, players[setup.controller or setup.owner])
            permanents.append((card, setup))
    for card, setup in permanents:
        if setup.attached_to:
            hosts = [host for host in game.battlefield if host.id == setup.attached_to]
            card.attached_to = hosts[0] if hosts else players[setup.attached_to]


def _token(game: Game, facts: CardFacts) -> Characteristics:
    described = printing.characteristics(facts)
    return replace(described, name=facts.name or tokens.name_of(game, facts.subtypes))


def _set_status(game: Game, permanent: GameObject, setup: CardSetup, controller: Player) -> None:
    permanent.protector = game.player(setup.protector) if setup.protector else None
    permanent.controller = permanent.default_controller = controller
    permanent.timestamp = permanent.entered = game.tick()
    permanent.tapped, permanent.damage = setup.tapped, setup.damage
    permanent.summoning_sick = setup.summoning_sick
    if setup.summoning_sick:
        permanent.marks["new at the start"] = 1
    for slot, choice in asdict(setup.chosen).items() if setup.chosen else ():
        if choice is not None:
            permanent.chosen[slot] = game.player(choice) if slot == "player" else choice
    permanent.face, permanent.face_down = 1 if setup.transformed else None, setup.face_down
    if setup.face_down:
        _settle_how_it_came_face_down(permanent)
    faces.show_face(permanent)


def _settle_how_it_came_face_down(permanent: GameObject) -> None:
    keywords = permanent.printed.keywords
    if "disguise" in keywords:
        permanent.face_down_as = faces.WHILE_FACE_DOWN["disguise"]()
    elif "morph" not in keywords and "megamorph" not in keywords:
        permanent.marks["manifested"] = 1


def _check_decks(game: Game, position: Position, printed: dict[str, Characteristics]) -> None:
    if position.decks == "constructed":
        for player in game.players:
            player.deck_legal = decks.is_legal_constructed(game, player)
    elif position.decks == "commander":
        for player in game.players:
            player.deck_legal = commander_decks.is_legal(game, player)
    elif position.decks == "limited":
        pools = {game.player(setup.id): Counter(setup.pool) for setup in position.players}
        if missing := {name for pool in pools.values() for name in pool} - printed.keys():
            raise RequestError(f"no facts were sent for {min(missing)}")
        decks.set_up_limited(game, pools, printed)


async def play(game: Game, position: Position) -> None:
    """The whole game, as a coroutine that stops wherever it needs an input."""
    with suppress(ending.GameEndedError):
        if position.step == "pregame":
            await pregame.start(game, _last_game(game, position), shuffle=position.shuffle)
        while True:
            try:
                await turns.play_on(game)
            except pregame.RestartError as restart:
                await pregame.restart(game, restart.ctx, restart.exempt)
    await game.wait(GameOver(**asdict(game.moment())))
    while True:
        await game.wait(Refused(scope="action", reason="the game is over"))


def _last_game(game: Game, position: Position) -> pregame.LastGame | None:
    last = position.previous_game
    if last is None:
        return None
    return pregame.LastGame(game.player(last.chooser), game.player(last.loser) if last.loser else None)
