from dataclasses import replace

import pytest

from mtgconform._errors import CommandError
from mtgconform._rules import Catalogues, Rule
from mtgconform._rules.storage import catalogue_text, read_catalogue

BUNDLED = Catalogues.bundled()
OLD = ("2008-10", "2010-07", "2014-07", "2024-02")
OWN = 'format: 1\nedition: 2030-01\nsections:\n  "100": {title: General, rules: 100.1 100.10}\n'


def write(folder, text, name="2030-01.yaml"):
    (folder / "rules").mkdir(parents=True, exist_ok=True)
    (folder / "rules" / name).write_text(text)


def test_the_documented_scope_is_whole():
    rules = [rule for edition in OLD for rule in BUNDLED[edition].documented]
    examples = [example for edition in OLD for example in BUNDLED[edition].examples]
    assert (len(rules), sum(rule.testable for rule in rules)) == (163, 147)
    assert (len(examples), sum(example.testable for example in examples)) == (78, 75)
    assert all(rule.gist and (rule.change == "same" or rule.change_note) for rule in rules)
    assert all(example.testable or example.why for example in examples)
    assert len(BUNDLED["2026-04"].numbers) == 3138


def test_todays_numbers_exist_and_have_gists():
    today = BUNDLED["2026-04"]
    rules = [rule for edition in OLD for rule in BUNDLED[edition].documented]
    for number in {number for rule in rules for number in rule.current}:
        assert number in today.sections or (number in today.numbers and today.rule(number).gist), number
    main = {rule.current[0] for rule in rules if rule.testable and rule.current}
    assert {rule.number for rule in today.documented} >= main
    assert all(rule.gist for rule in today.documented)
    for example in (example for edition in OLD for example in BUNDLED[edition].examples):
        assert example.current in BUNDLED.rule(example.edition, example.rule).current


def test_a_number_means_another_rule_in_another_edition():
    assert "lose" in BUNDLED.rule("2014-07", "800.7").gist
    assert "draw" in BUNDLED.rule("2026-04", "800.7").gist


@pytest.mark.parametrize("edition", BUNDLED.editions)
def test_a_catalogue_reads_back_as_written(edition, tmp_path):
    path = tmp_path / f"{edition}.yaml"
    path.write_text(catalogue_text(BUNDLED[edition]), encoding="utf-8")
    assert read_catalogue(path) == replace(BUNDLED[edition], path=path)


@pytest.mark.parametrize(
    ("asked", "nearest"),
    [("2014-7", "2014-07"), ("2016-09", "2014-07"), ("2024", "2024-02"), ("2009-01", "2008-10")],
)
def test_a_missing_edition_names_the_nearest(asked, nearest):
    with pytest.raises(CommandError, match=f"the nearest is {nearest}"):
        BUNDLED[asked]


@pytest.mark.parametrize(
    ("edition", "number", "said"),
    [
        ("2026-04", "212.6a", "212.6a of 2008-10 is 305.1 in 2026-04"),
        ("2014-07", "800.4m", "2024-02, 2026-04, 2026-06 have that number"),
        ("2026-04", "801.2z", "the nearest is 801.2d"),
        ("2026-04", "801", "whole section"),
        ("2026-04", "range", "not a rule number"),
    ],
)
def test_a_missing_rule_says_what_may_be_meant(edition, number, said):
    assert said in BUNDLED.missing_rule(edition, number)


def test_a_suites_own_catalogue_is_found_above_its_cases(tmp_path):
    write(tmp_path, OWN)
    write(tmp_path, "not: [a catalogue", name="lint.yaml")
    own = Catalogues.for_paths([tmp_path / "deep" / "er" / "case.yaml"])
    assert own.editions == (*BUNDLED.editions, "2030-01")
    assert own["2030-01"].numbers == {"100.1", "100.10"}


def test_the_search_stops_at_the_top_of_a_repository(tmp_path):
    write(tmp_path, OWN)
    (tmp_path / "repo" / ".git").mkdir(parents=True)
    assert "2030-01" not in Catalogues.for_paths([tmp_path / "repo" / "case.yaml"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (OWN.replace("2030-01", "2030-02"), r":2:\d+: .*name the file 2030-02.yaml"),
        (OWN.replace("100.10", "101.1"), r":4:\d+: `101.1` is no rule number of section 100"),
        (OWN + "gists: {100.2: Words.}", r":5:\d+: 100.2 is not among"),
        (OWN + "previous: {edition: 2030-01}", "an edition before 2030-01"),
        (OWN + "previous: {edition: 2026-04, renumbered: {100.1: 100.7}}", "100.7 is not among"),
        (OWN + "documentd: {}", "documented"),
    ],
)
def test_a_bad_catalogue_gets_a_located_error(text, said, tmp_path):
    write(tmp_path, text)
    with pytest.raises(CommandError, match=said):
        Catalogues.for_paths([tmp_path])["2030-01"]


def test_a_catalogue_has_room_for_a_gist_of_every_rule(tmp_path):
    book = BUNDLED["2026-04"]
    described = {number: Rule(book.edition, number, "A gist. " * 25) for number in book.numbers}
    write(tmp_path, catalogue_text(replace(book, described=described)), name="2026-04.yaml")
    assert Catalogues.for_paths([tmp_path]).rule("2026-06", "601.8").gist.startswith("A gist.")
