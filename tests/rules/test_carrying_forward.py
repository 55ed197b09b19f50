"""2026-06, which the cases of 2026-04 carry forward to."""

import json
import re
import subprocess
import sys

import pytest

from mtgconform._cases.suite import parse_case
from mtgconform._input import InvalidInput
from mtgconform._rules import Catalogues
from mtgconform._rules.digests import read_digests

BUNDLED = Catalogues.bundled()
CASE = """format: 1
id: one-land
title: A land is played
rules: {%s}
players: [{name: Alex, hand: [Forest]}, {name: Bianca}]
steps:
  - {play: Forest, by: Alex}
  - expect: {cards: {Forest: {zone: battlefield}}}
"""


def mtgconform(*arguments, cwd):
    command = [sys.executable, "-m", "mtgconform", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize("edition", ["2026-04", "2026-06"])
def test_every_rule_has_a_digest(edition):
    assert read_digests(BUNDLED[edition].digests, edition).keys() == BUNDLED[edition].numbers


def test_only_changes_that_can_alter_a_game_hold_cases_back():
    book = BUNDLED["2026-06"]
    assert book.previous.changed - book.previous.reviewed.keys() == {"603.12a", "701.50", "800.4i"}
    assert all(book.rule(number).gist for number in book.previous.added)
    assert len(book.documented) == len(BUNDLED["2026-04"].documented)


@pytest.mark.parametrize(
    ("cited", "carried", "to_review"),
    [
        ("2026-04: [601.5, 702.2e]", ("601.6", "702.2e"), False),
        ("2026-04: [305.1, 800.4i]", None, True),
        ("2026-04: [800.4i], 2026-06: [800.4i]", ("800.4i",), False),
        ("2026-04: [800.4i], 2026-06: []", None, False),
        ("2026-04: [305.1], 2026-06: []", None, False),
    ],
)
def test_a_case_carries_forward_or_is_reviewed(cited, carried, to_review):
    case = parse_case(CASE % cited)
    assert (case.rules.get("2026-06"), bool(case.review)) == (carried, to_review)


def test_a_case_must_cite_some_rule():
    with pytest.raises(InvalidInput, match="cites no rule"):
        parse_case(CASE % "2026-04: []")


@pytest.mark.parametrize(("options", "played"), [((), "2026-04"), (("--edition", "2026-06"), "2026-06")])
def test_an_edition_on_request_is_played_only_when_it_is_named(options, played, tmp_path):
    (tmp_path / "case.yaml").write_text(CASE % "2026-04: [305.1]")
    done = mtgconform("run", "case.yaml", "--json", "out.json", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    results = json.loads((tmp_path / "out.json").read_bytes())["results"]
    assert [(result["edition"], result["verdict"]) for result in results] == [(played, "pass")]


def test_a_case_for_that_edition_alone_is_explained_and_a_run_says_how_to_play_it(tmp_path):
    (tmp_path / "case.yaml").write_text(CASE % "2026-06: [305.1]")
    assert "add --edition 2026-06" in mtgconform("run", "case.yaml", cwd=tmp_path).stderr
    told = mtgconform("explain", "case.yaml", "--timeout=200", cwd=tmp_path)
    assert (told.returncode, "Of those under test: 305.1" in told.stdout) == (0, True), told.stdout


@pytest.mark.parametrize(
    ("typed", "cited"),
    [("601.6", "601.5 of 2026-04"), ("601.5", "601.5 of 2026-06"), ("800.4i", "800.4i of 2026-06")],
)
def test_a_new_case_cites_the_oldest_edition_that_it_carries_forward_from(typed, cited, tmp_path):
    assert f"for rule {cited}" in mtgconform("new", typed, cwd=tmp_path).stdout


def test_an_import_lists_the_bundled_cases_to_review(tmp_path):
    (tmp_path / "new.txt").write_text("305. Lands\n305.2. Other words.\n")
    done = mtgconform("edition", "import", "new.txt", "--edition", "2030-01", cwd=tmp_path)
    assert re.search(r"\.yaml: .*rule 305\.2 of 2026-06 (changed|was removed) in 2030-01", done.stdout)
