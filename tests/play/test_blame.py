"""A failure is charged only to the rules that it shows to be broken."""

import pytest
from msgspec.structs import replace

from mtgconform import protocol as p
from mtgconform._cases.suite import parse_case
from mtgconform._paths import CASES
from support.meddling import Engine
from support.running import mtgconform, write_case

HEAD = """
format: 1
id: a-case
title: A case
rules: {2014-07: ["800.4a"], 2026-04: ["800.4a", "704.3"]}
players:
  - {name: Alex, hand: [Mind Control, Forest, Swamp], battlefield: [5 Island]}
  - {name: Bianca, battlefield: [Assault Griffin]}
  - name: Carissa
"""
BOTH = ("800.4a", "704.3")
STEAL = "{cast: Mind Control, by: Alex, targets: [Assault Griffin]}, {resolve: all}"
LEAVE = "{concede: Alex}"
RIGHT = "{expect: {players: {Carissa: {life: 20}}}}"
WRONG = "{expect: {players: {Carissa: {life: 1}}}}"
LANDS = "{play: Forest, by: Alex}, {play: Swamp, by: Alex, refused: true}"


class Refuses(Engine):
    def __init__(self, kind):
        super().__init__()
        self.kind = kind

    def send(self, request):
        refused = isinstance(request, p.Act) and type(request.action) is self.kind
        return p.Refused(scope="action") if refused else super().send(request)


def shown(step, rules):
    return f"{step[:-1]}, shows: [{rules}]}}"


def bundled(id):
    return parse_case(next(CASES.rglob(f"{id}.yaml")).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("refused", "body", "charged"),
    [
        (None, f"steps: [{STEAL}, {LEAVE}, {WRONG}]", BOTH),
        (p.Concede, f"steps: [{STEAL}, {LEAVE}, {RIGHT}]", BOTH),
        (p.Cast, f"steps: [{STEAL}, {LEAVE}, {RIGHT}]", ()),
        (p.Pass, f"steps: [{STEAL}, {LEAVE}, {RIGHT}]", ()),
        (p.Cast, f"steps: [{STEAL}, {RIGHT}]", BOTH),
        (p.Cast, f"steps: [{RIGHT}, {STEAL}, {LEAVE}, {RIGHT}]", ()),
        (p.Play, f"steps: [{LANDS}, {LEAVE}, {RIGHT}]", BOTH),  # the control of a refusal
        (None, f"steps: [{STEAL}, {WRONG}, {LEAVE}, {RIGHT}]", BOTH),
        (None, f"setup: [{STEAL}, {WRONG}]\nsteps: [{LEAVE}, {RIGHT}]", ()),
        (None, f"setup: [{STEAL}, {RIGHT}]\nsteps: [{LEAVE}, {WRONG}]", BOTH),
        (p.Pass, f"setup: [{RIGHT}]\nsteps: [{STEAL}, {LEAVE}, {RIGHT}]", ()),
        (None, f"steps: [{LEAVE}, {shown(WRONG, '704.3')}]", ("704.3",)),
        (None, f"steps: [{LEAVE}, {shown(WRONG, '')}]", ()),
        (p.Play, f"steps: [{shown('{play: Forest, by: Alex}', '800.4a')}, {LEAVE}, {RIGHT}]", ("800.4a",)),
    ],
)
def test_what_a_failure_is_charged_to(refused, body, charged):
    outcome = Refuses(refused).play(parse_case(HEAD + body))
    assert (outcome.verdict, outcome.charged) == ("fail", charged)


def test_a_mind_control_that_does_not_work_is_not_about_leaving_the_game():
    class NoControl(Engine):
        def state(self, state):
            return replace(state, objects=tuple(replace(one, controller=one.owner) for one in state.objects))

    case = bundled("mind-control-player-leaves")
    for engine in (Refuses(p.Cast), NoControl()):
        outcomes = [engine.play(case, game) for game in case.games]
        assert [(outcome.verdict, outcome.charged) for outcome in outcomes] == [("fail", ())] * 2


def test_an_uncharged_failure_breaks_the_gate_and_leaves_its_rule_blocked(tmp_path):
    write_case(tmp_path, "passes", rules='{2026-04: ["800.4a"]}', player="Dana")
    (tmp_path / "stolen.yaml").write_text(f"{HEAD}steps: [{STEAL}, {LEAVE}, {RIGHT}]")
    done = mtgconform(tmp_path, "run", ".", "--engine", "moody_engine:Moody", "--engine-option", "alex=fail")
    assert done.status == 1
    assert done.result("a-case")["charged"] == []
    assert "charged" not in done.result("passes")
    assert set(done.statuses.values()) == {"blocked"}
    assert "to no rule" in done.out
