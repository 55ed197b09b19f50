"""Each warning is given for a weak case, and not for the same case mended."""

import subprocess
import sys

import pytest

from mtgconform._cases.suite import parse_case
from mtgconform._weak_cases import find_weaknesses
from support.running import write_case

TABLE = """
players:
  - name: Alex
    hand: [Forest, Island, Shock, Diabolic Edict, Giant Growth]
    battlefield: [Mountain, 2 Swamp, Savannah]
  - {name: Bianca, battlefield: [Serra Angel]}
"""
SHOCK = "{cast: Shock, by: Alex, targets: [Bianca]}, resolve: all"
GROWTH = "{cast: Giant Growth, by: Alex, targets: [Serra Angel]}, resolve: all"
HURT = "expect: {players: {Bianca: {life: 18}}}"
LANDS = "{play: Forest, by: Alex}, {play: Island, by: Alex, refused: true%s}"
EDICT = (
    "{cast: Diabolic Edict, by: Alex, targets: [Bianca]}, {resolve: all, choices: [{by: Bianca, "
    "pick: [Serra Angel]%s}]}, expect: {cards: {Serra Angel: {zone: graveyard}}}"
)


def case(steps, id="a-case", rules='{2026-04: ["100.1"]}', branches="", table=TABLE):
    return parse_case(
        f"format: 1\nid: {id}\ntitle: A case\nrules: {rules}\n{table}steps: [{steps}]\n{branches}"
    )


def kinds(*cases, play=False):
    return [weakness.kind for weakness in find_weaknesses(cases, play=play)]


def test_a_refusal_needs_a_control_or_a_reason():
    assert kinds(case(LANDS % "")) == ["no-control"]
    assert kinds(case(LANDS % ", no_control: It is about the second")) == []
    branches = (
        f"branches: [{{name: second, steps: [{LANDS % ''}]}}, "
        "{name: first, steps: [{play: Island, by: Alex}]}]"
    )
    assert kinds(case(f"{SHOCK}, {HURT}", branches=branches)) == []


def test_a_refusal_in_shared_steps_is_warned_of_once():
    branches = f"branches: [{{name: a, steps: [{SHOCK}]}}, {{name: b, steps: [{GROWTH}]}}]"
    assert kinds(case(LANDS % "", branches=branches)) == ["no-control"]


@pytest.mark.parametrize(
    ("expected", "weak"),
    [
        ("{players: {Alex: {life: 20}}, cards: {Serra Angel: {zone: battlefield, damage: 0}}}", True),
        ("{players: {Bianca: {battlefield: [Serra Angel], hand: 0}}, game: {stack: 0, turn: Alex}}", True),
        ("{players: {Alex: {life: 20}}, cards: {Shock: {zone: graveyard}}}", False),
        ("{players: {Alex: {hand: 4}}}", False),
    ],
)
def test_steps_must_change_something_that_is_expected(expected, weak):
    assert kinds(case(f"{SHOCK}, expect: {expected}")) == ["already-holds"] * weak


def test_a_case_with_no_steps_to_play_may_expect_the_start():
    assert kinds(case("expect: {cards: {Serra Angel: {zone: battlefield}}}")) == []


def test_a_derived_value_at_the_start_is_asked_of_the_engine():
    same = case(f"{SHOCK}, expect: {{cards: {{Serra Angel: {{power: 4}}}}}}", id="same")
    grown = case(f"{GROWTH}, expect: {{cards: {{Serra Angel: {{power: 7}}}}}}", id="grown")
    assert kinds(same, grown) == []
    assert kinds(same, grown, play=True) == ["already-holds"]


def test_a_forced_choice_must_be_marked():
    two = TABLE.replace("[Serra Angel]", "[Serra Angel, Hill Giant]")
    assert kinds(case(EDICT % ""), play=True) == ["forced-choice"]
    assert kinds(case(EDICT % ", if_asked: true"), case(EDICT % "", id="free", table=two), play=True) == []


def test_renaming_and_more_lands_do_not_make_a_new_case():
    steps = f"{SHOCK}, {HURT}"
    first = case(steps)
    table = TABLE.replace("Alex", "Zoe").replace("2 Swamp", "5 Swamp")
    renamed = case(steps.replace("Alex", "Zoe"), id="renamed", rules='{2026-04: ["100.2"]}', table=table)
    (weakness,) = find_weaknesses([first, renamed], play=False)
    assert (weakness.kind, "`a-case`" in weakness.message) == ("near-duplicate", True)


def test_another_edition_rule_or_play_does():
    first, spent = case(f"{SHOCK}, {HURT}"), f"{SHOCK}, expect: {{cards: {{Shock: {{zone: graveyard}}}}}}"
    assert kinds(first, case(spent, id="same-rule")) == ["near-duplicate"]
    assert kinds(first, case(spent, id="other-rule", rules='{2026-04: ["100.2"]}')) == []
    assert kinds(first, case(f"{SHOCK}, {HURT}", id="older", rules='{2014-07: ["100.1"]}')) == []
    assert kinds(first, case(f"{GROWTH}, {SHOCK}, {HURT}", id="longer")) == []


def test_a_case_reaches_the_engine_whichever_module_imported_unset_first(tmp_path):
    (tmp_path / "mine.py").write_text("from msgspec import UNSET\nfrom mtgconform._cli import main\nmain()\n")
    (tmp_path / "start.py").write_text("import mine\n")
    path = write_case(tmp_path / "cases", "lands")
    done = subprocess.run(
        [sys.executable, tmp_path / "start.py", "validate", "--strict", path], capture_output=True
    )
    assert (done.returncode, b"0 warnings" in done.stdout) == (0, True), done.stdout
