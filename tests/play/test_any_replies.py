"""Whatever an engine replies, within the protocol's schema, a game ends in a verdict."""

from functools import cache
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET
from msgspec.structs import replace

from mtgconform import protocol as p
from mtgconform._play.commentary import commentate
from mtgconform._play.outcome import Verdict
from support.meddling import Engine, bundled_games

IDS = ("p1", "p2", "c1", "c2", "c3", "1", "red", "nobody")
every_game = cache(bundled_games)


class Erratic(Engine):
    """Sets the position up properly, and then spoils some of its replies."""

    def __init__(self, random):
        super().__init__()
        self.random = random

    def whim(self, chance):
        return len(self.requests) > 3 and self.random.random() < chance

    def some(self):
        return tuple(self.random.sample(IDS, self.random.randrange(4)))

    def send(self, request):
        if isinstance(request, p.Act | p.Answer) and self.whim(0.05):
            return p.Refused(scope=self.random.choice(["answer", "action"]))
        return super().send(request)

    def pending(self, now):
        if isinstance(now, p.GameOver) or not self.whim(0.15):
            return now
        choose = self.random.choice
        where = {"turn": now.turn, "active": now.active, "step": now.step, "stack": now.stack}
        question = p.Question(
            kind=choose(get_args(p.QuestionKind)),
            players=now.players,
            deciders=now.deciders,
            source=choose([None, *IDS]),
            options=tuple(
                p.Option(id=id, source=choose([None, *IDS]), members=self.some()) for id in self.some()
            ),
            min=choose([None, -1, 0, 2]),
            max=choose([None, -1, 0, 2]),
            purpose=choose([None, "triggers", "library", "graveyard"]),
            **where,
        )
        odd = [p.GameOver(**where), replace(now, stack=self.some()), replace(now, active=self.some())]
        return choose([question, question, question, *odd])

    def state(self, state):
        if not self.whim(0.3):
            return state
        field = self.random.choice(p.ObjectState.__struct_fields__[5:])
        objects = [replace(thing, **{field: UNSET}) for thing in state.objects if not self.whim(0.1)]
        stray = p.ObjectState(id="nobody", zone="stack", owner="nobody", kind="ability", source="nobody")
        return replace(state, objects=(*objects, stray))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_every_game_ends_in_a_verdict(place, random):
    games = every_game()
    case, game = games[place % len(games)]
    engine = Erratic(random)
    outcome = commentate(engine, engine.welcome, (case, game, engine.edition(case))).outcome
    assert outcome.verdict in get_args(Verdict)
    assert bool(outcome.message) == (outcome.verdict != "pass")
