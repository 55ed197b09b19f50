import json

import pytest

from support.running import invoke

CASE = """format: 1
id: {name}
title: Nothing happens
{head}
players: [{{name: Alex}}, {{name: Bianca}}]
steps:
  - expect: {{players: {{Alex: {{life: 20}}}}}}
"""
OLD = """format: 1
edition: 2030-01
current_edition: 2030-03
documented:
  "100.1": {gist: Water boils., current: ["100.3", "100.4"], change: changed, change_note: It is hotter.}
  "100.2": {gist: Be polite., untestable: Manners.}
examples:
  - {id: kettle, rule: "100.1", current: "100.3", kind: game, gist: A kettle sings.}
  - {id: thanks, rule: "100.2", kind: tournament-policy, gist: Say thanks., why: No game shows it.}
sections: {"100": {title: Tea, rules: 100.1 100.2}}
"""
NEW = 'format: 1\nedition: 2030-03\nsections: {"100": {title: Tea, rules: 100.1 100.2 100.3 100.4}}\n'
WHOLE = "rules: {2030-01: [100.1], 2030-03: [100.3]}\nexamples: [kettle]"


def suite_with(folder, head):
    (folder / "rules").mkdir()
    (folder / "rules" / "2030-01.yaml").write_text(OLD)
    (folder / "rules" / "2030-03.yaml").write_text(NEW)
    (folder / "case.yaml").write_text(CASE.format(name="boiling", head=head))
    return folder, "--edition", "2030-01", "--edition", "2030-03"


def test_the_bundled_suite_lacks_only_what_it_calls_untested():
    done = invoke("coverage", "--strict")
    assert done.exit_code == 0, done.output


def test_full_coverage_passes_strict(tmp_path):
    done = invoke("coverage", *suite_with(tmp_path, WHOLE), "--strict", "-v", "--json", tmp_path / "out.json")
    assert done.exit_code == 0, done.output
    assert "1 of 4 (25.0%)" in done.output
    assert "untestable  100.2: Manners." in done.output
    assert "untestable  example thanks: No game shows it." in done.output
    today = json.loads((tmp_path / "out.json").read_text())["editions"][1]
    assert today["rules"] == [{"number": "100.3", "testable": True, "cases": ["boiling"]}]


@pytest.mark.parametrize(
    ("head", "lacking"),
    [
        (WHOLE.replace("[100.3]", "[100.4]"), "1 rule and 0 examples"),
        (WHOLE.replace(", 2030-03: [100.3]", ""), "1 rule and 1 example"),
        (WHOLE.replace("2030-01: [100.1], ", ""), "1 rule and 1 example"),
        (WHOLE.replace("examples: [kettle]", ""), "0 rules and 2 examples"),
        (WHOLE + "\ncontested: Nobody knows.", "2 rules and 0 examples"),
    ],
)
def test_a_gap_breaks_strict_only(head, lacking, tmp_path):
    arguments = suite_with(tmp_path, head)
    done = invoke("coverage", *arguments)
    assert (done.exit_code, lacking in done.output) == (0, True), done.output
    assert invoke("coverage", *arguments, "--strict").exit_code == 1


def test_what_the_catalogue_calls_untested_is_listed_and_passes_strict(tmp_path):
    arguments = suite_with(tmp_path, WHOLE)
    (tmp_path / "rules" / "2030-03.yaml").write_text(
        NEW + 'documented: {"100.4": {gist: Tea steeps., untested: true}}\n'
        'examples: [{id: 100.4-1, rule: "100.4", kind: game, gist: It darkens., why: Cases have no pot.}]\n'
    )
    done = invoke("coverage", *arguments, "--strict")
    assert done.exit_code == 0, done.output
    assert "untested    100.4: Tea steeps." in done.output
    assert "untested    example 100.4-1: Cases have no pot." in done.output
    assert "Without a case: 1 rule and 1 example." in done.output


def test_a_rule_shows_its_history_and_cases(tmp_path):
    suite_with(tmp_path, WHOLE)
    old = invoke("rule", "CR 100.1.", tmp_path, "--edition", "2030-01").output
    for said in ("Water boils.", "100.3, 100.4 in 2030-03", "It is hotter.", "A kettle sings.", "boiling"):
        assert said in old
    assert "100.1 of 2030-01. It is hotter." in invoke("rule", "100.3", tmp_path).output
    assert "boiling" not in invoke("rule", "100.1", tmp_path, "--edition", "2030-03").output
    assert "100.3 (1 case)" in invoke("rule", "100", tmp_path, "--edition", "2030-03").output


def test_a_bundled_rule_shows_todays_number(tmp_path):
    suite_with(tmp_path, WHOLE)
    assert "800.4j in 2026-04" in invoke("rule", "800.4h", tmp_path, "--edition", "2014-07").output


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("rule", "800.4m", "--edition", "2014-07"), "has no rule 800.4m"),
        (("rule", "lands"), "not a rule number"),
        (("coverage", "--edition", "2014-08"), "the nearest is 2014-07"),
    ],
)
def test_bad_usage_is_named(arguments, said):
    done = invoke(*arguments)
    assert (done.exit_code, said in done.output) == (2, True), done.output
