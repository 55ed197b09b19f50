"""A fault and a trace belong to one game, though they change the code that all games share."""

from mtgconform import protocol as p
from support.meddling import started

PLAYERS = "[{name: Alex, hand: [2 Island]}, {name: Bianca}]"
NO_LIMIT = "procedures.lands:play:skips-player-land_plays-append-allowances-0"


def test_games_side_by_side_each_play_by_their_own_rules():
    games = [
        started(PLAYERS),
        started(PLAYERS, fault=NO_LIMIT),
        started(PLAYERS, explain=True),
        started(PLAYERS, explain=True, fault=NO_LIMIT),
        started(PLAYERS),
    ]
    first, second = (
        [game.act(p.Act(by="p1", decided_by="p1", action=p.Play(card=card))) for game in games]
        for card in ("c1", "c2")
    )
    assert ["305.1" in reply.applied for reply in first] == [False, False, True, True, False]
    assert [type(reply) for reply in second] == [p.Refused, p.Priority, p.Refused, p.Priority, p.Refused]


def test_a_game_reaches_only_the_faults_that_could_change_it():
    game = started(PLAYERS, explain=True)
    assert NO_LIMIT not in game.describe(p.Describe(reached=True)).reached
    game.act(p.Act(by="p1", decided_by="p1", action=p.Play(card="c1")))
    assert NO_LIMIT in game.describe(p.Describe(reached=True)).reached


def test_a_misspelt_fault_is_refused_with_the_nearest():
    reply = started(PLAYERS).hello(p.Hello(protocol=p.VERSION, options={"fault": NO_LIMIT[:-3]}))
    assert reply.reason.endswith(f"did you mean {NO_LIMIT}?")
