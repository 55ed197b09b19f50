"""An action that is refused before it begins needs no replay, and must look like one that does."""

from mtgconform import protocol as p
from support.meddling import started

PLAYERS = "[{name: Alex, battlefield: [Cuombajj Witches], hand: [Island]}, {name: Bianca}]"


def test_both_kinds_of_refusal_name_the_rule():
    game = started(PLAYERS, explain=True)
    for by, action in (("p2", p.Pass()), ("p1", p.Activate(source="c1", targets=("c2",)))):
        assert game.act(p.Act(by=by, decided_by=by, action=action)).scope == "action"
        assert "733.1" in game.observe(p.Observe()).pending.applied
        assert "733.1" not in game.observe(p.Observe()).pending.applied


def test_a_refusal_inside_an_action_does_not_abandon_that_action():
    game = started(PLAYERS)
    asked = game.act(p.Act(by="p1", decided_by="p1", action=p.Activate(source="c1", targets=("p2",))))
    assert isinstance(asked, p.Question)
    before = game.observe(p.Observe())
    assert isinstance(game.act(p.Act(by="p2", decided_by="p1", action=p.Concede())), p.Refused)
    assert game.observe(p.Observe()) == before
    by, answer = asked.players[0], p.Pick(ids=(asked.options[0].id,))
    assert not isinstance(game.act(p.Answer(by=by, decided_by=by, choice=answer)), p.Refused)
