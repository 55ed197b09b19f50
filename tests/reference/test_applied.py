"""The rules that the engine says it applied."""

from mtgconform import protocol as p
from mtgconform._play.conversation import Onlooker
from support.meddling import Engine, started


class Noting(Onlooker):
    def __init__(self):
        self.rules = set()

    def applied(self, rules):
        self.rules.update(rules)


def applied_in(table, step):
    noting = Noting()
    outcome = Engine().play(
        f"players: [{{name: Alex, {table}}}, {{name: Bianca, battlefield: [Runeclaw Bear]}}]\n"
        f"steps: [{{{step}, by: Alex}}, {{resolve: all}}, {{expect: {{game: {{stack: 0}}}}}}]",
        onlooker=noting,
    )
    assert outcome.verdict == "pass"
    return noting.rules


def test_a_rule_is_named_only_where_it_does_something():
    pinger, shock = "battlefield: [Prodigal Sorcerer]", "hand: [Shock], battlefield: [Mountain]"
    telling = {"601.2a", "602.2a", "120.3a", "120.3b", "120.3e", "704.5a", "704.5g"}
    assert applied_in(pinger, "activate: Prodigal Sorcerer, targets: [Bianca]") & telling == {
        "602.2a",
        "120.3a",
    }
    assert applied_in(pinger, "activate: Prodigal Sorcerer, targets: [Runeclaw Bear]") & telling == {
        "602.2a",
        "120.3e",
    }
    assert applied_in(shock, "cast: Shock, targets: [Runeclaw Bear]") & telling == {
        "601.2a",
        "120.3e",
        "704.5g",
    }


def test_undoing_an_action_does_not_name_the_earlier_rules_again():
    game = started("[{name: Alex, hand: [Island, Shock]}, {name: Bianca}]", explain=True)
    assert "305.1" in game.act(p.Act(by="p1", decided_by="p1", action=p.Play(card="c1"))).applied
    unpaid = p.Cast(card="c2", targets=("p2",))
    assert game.act(p.Act(by="p1", decided_by="p1", action=unpaid)).scope == "action"
    assert {"305.1", "733.1"} & set(game.observe(p.Observe()).pending.applied) == {"733.1"}
