"""The reference engine in process, and wrappers that make it wrong, or right in another way."""

import os
from functools import cache

from msgspec.structs import replace

from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol as p
from mtgconform._cases.expectations import Expect
from mtgconform._cases.suite import Suite, parse_case
from mtgconform._play.driver import play
from mtgconform._run.selection import stable_hash

HEAD = 'format: 1\nid: a-case\ntitle: A case\nrules: {2026-04: ["100.1"]}\n'


class Engine:
    """Passes each request on. A subclass meddles in `send`, or with each `pending` and `state`."""

    def __init__(self):
        self.adapter = ReferenceAdapter()
        self.welcome = self.adapter.handle(p.Hello(protocol=p.VERSION))
        self.requests = []

    def __call__(self, request):
        self.requests.append(request)
        reply = self.send(request)
        if isinstance(reply, p.State):
            return self.state(replace(reply, pending=self.pending(reply.pending)))
        return self.pending(reply) if isinstance(reply, p.Pending) else reply

    def send(self, request):
        return self.adapter.handle(request)

    def pending(self, pending):
        return pending

    def state(self, state):
        return state

    def now(self):
        return self.adapter.handle(p.Observe()).pending

    def edition(self, case):
        return max(case.rules.keys() & self.welcome.editions or case.rules)

    def play(self, case, game=None, onlooker=None):
        """In the case's newest usual edition. `case` may be the YAML that follows a case's head."""
        case = parse_case(HEAD + case) if isinstance(case, str) else case
        return play(case, game or case.games[0], self.edition(case), self, self.welcome, onlooker)


def started(players, explain=False, **options):
    """The reference engine at the start of a game between `players`, which is YAML."""
    case = parse_case(f"{HEAD}players: {players}\nsteps: [{{expect: {{game: {{stack: 0}}}}}}]")
    adapter = ReferenceAdapter()
    adapter.hello(p.Hello(protocol=p.VERSION, options=options))
    adapter.start(case.start(case.games[0], "2026-04", explain=explain))
    return adapter


def with_objects(state, **fields):
    return replace(state, objects=tuple(replace(thing, **fields) for thing in state.objects))


def with_players(state, **fields):
    return replace(state, players=tuple(replace(player, **fields) for player in state.players))


@cache
def bundled_cases():
    return {case.id: case for case in Suite()}


def bundled_games(wanted=lambda game: True):
    cases = bundled_cases().values()
    games = [(case, game) for case in cases if not case.contested for game in case.games if wanted(game)]
    assert games
    return games


def some_games(most, wanted=lambda game: True):
    """A fixed sample of `bundled_games`, which a new case hardly changes. `EVERY_GAME=1` takes them all."""
    games = sorted(bundled_games(wanted), key=lambda pair: stable_hash(pair[1].id))
    return games if os.environ.get("EVERY_GAME") else games[:most]


def verdicts(engine, games):
    """Each verdict, with the games that got it and why."""
    found = {}
    for case, game in games:
        outcome = engine.play(case, game)
        found.setdefault(outcome.verdict, []).append(f"{game.id}: {outcome.message}")
    return found


def choices(game):
    return [choice for step in game.steps if not isinstance(step, Expect) for choice in step.choices]
