"""What must hold in any game, checked after every input of seeded random ones."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from mtg_reference.adapter import ReferenceAdapter
from mtg_reference.errors import UnsupportedError
from mtg_reference.exploring.auditing import Audit
from mtgconform import protocol as p
from support.random_play import RandomPlayer, random_start

GAMES, INPUTS = 20, 160


@cache
def play(seed):
    random = Random(seed)
    start = random_start(random)
    audit = Audit(start)
    player = RandomPlayer(random, audit.match)
    for _ in range(INPUTS):
        if isinstance(audit.state.pending, p.GameOver):
            break
        try:
            audit.take(player.request(audit.state.pending))
        except UnsupportedError:  # the engine may say so of a corner, and the game so far must still be sound
            break
    return start, audit


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_is_sound_and_repeats(seed):
    play(seed)[1].check_replay()


def test_explaining_a_game_does_not_change_it():
    start, audit = play(0)
    explaining = ReferenceAdapter()
    replies = [explaining.start(replace(start, explain=True)), *map(explaining.handle, audit.inputs)]
    assert any(reply.applied for reply in replies)
    assert explaining.observe(p.Observe()).objects == audit.state.objects


def test_random_games_do_more_than_pass():
    """The decks are drawn from the suite's cards, so how many games that takes changes with the suite."""
    taken, kinds = Counter(), (p.Cast, p.Activate, p.Play, p.Concede, p.Pick, p.Declare)
    for seed in range(24):
        taken.update(
            type(one.action if isinstance(one, p.Act) else one.choice) for one in play(seed)[1].inputs
        )
        if all(taken[kind] >= 3 for kind in kinds):
            return
    pytest.fail(str(taken))
