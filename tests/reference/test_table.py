"""A game's table of rules is its own."""

from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol as p
from mtgconform._cases.suite import parse_case
from support.meddling import HEAD

CASE = parse_case(
    f"{HEAD}players: [{{name: Alex, hand: [2 Island]}}, {{name: Bianca}}]\n"
    "steps: [{expect: {game: {stack: 0}}}]"
)


def started(explain=False, **options):
    adapter = ReferenceAdapter()
    adapter.hello(p.Hello(protocol=p.VERSION, options=options))
    adapter.start(CASE.start(CASE.games[0], "2026-04", explain=explain))
    return adapter


def test_games_side_by_side_each_play_by_their_own_table():
    games = [started(), started(fault="lands-without-limit"), started(explain=True), started()]
    first, second = (
        [game.act(p.Act(by="p1", decided_by="p1", action=p.Play(card=card))) for game in games]
        for card in ("c1", "c2")
    )
    assert ["305.1" in reply.applied for reply in first] == [False, False, True, False]
    assert [type(reply) for reply in second] == [p.Refused, p.Priority, p.Refused, p.Refused]
