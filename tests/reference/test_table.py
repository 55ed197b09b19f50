"""A game's table of rules is its own."""

from mtgconform import protocol as p
from support.meddling import started

PLAYERS = "[{name: Alex, hand: [2 Island]}, {name: Bianca}]"


def test_games_side_by_side_each_play_by_their_own_table():
    games = [
        started(PLAYERS),
        started(PLAYERS, fault="lands-without-limit"),
        started(PLAYERS, explain=True),
        started(PLAYERS),
    ]
    first, second = (
        [game.act(p.Act(by="p1", decided_by="p1", action=p.Play(card=card))) for game in games]
        for card in ("c1", "c2")
    )
    assert ["305.1" in reply.applied for reply in first] == [False, False, True, False]
    assert [type(reply) for reply in second] == [p.Refused, p.Priority, p.Refused, p.Refused]
