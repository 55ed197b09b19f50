"""The short report in a terminal, and the causes that it groups failures by."""

import re

import pytest
from msgspec.structs import replace

from mtgconform._reports.causes import causes_of, gaps_of
from mtgconform._results.stored import write_results
from support.many_results import many
from support.running import invoke, mtgconform
from support.seeded import UNBOUNDED


@pytest.fixture
def printed(tmp_path):
    def printed(*runs, flags=()):
        for n, run in enumerate(runs):
            write_results(tmp_path / f"{n}.json", run)
        return invoke("report", *(tmp_path / f"{n}.json" for n in range(len(runs))), *flags).output

    return printed


@pytest.fixture
def wrong(gated):
    return next(game for game in gated.results.results if game.case == "wrong")


@pytest.mark.parametrize("width", ["40", "120"])
def test_hundreds_of_failures_fit_a_hundred_lines(gated, printed, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", width)
    run = many(gated.results, 900)
    known = [replace(game, baseline="fail", reason=f"Fault {n}") for n, game in enumerate(run.results)]
    run = replace(run, results=(*known[:300], *run.results[300:]))
    text = printed(run)
    assert len(text.splitlines()) < 80
    assert re.search(r"6 Spells, abil.* 300 of 900 ", text)
    assert "mtgconform run cases/wrong.yaml --edition 2026-04" in text
    assert "--details" in text
    whole = printed(run, flags=["--details"])
    assert all(f" {game.case}" in whole for game in run.results if game.verdict == "fail")


def test_one_regression_in_a_large_run_is_told_in_full(gated, printed):
    run = many(gated.results, 900)
    known = tuple(
        game if game.case == "game-4" else replace(game, baseline=game.verdict) for game in run.results
    )
    text = printed(replace(run, results=known))
    assert len(text.splitlines()) < 80
    assert re.search(r"game-4\n(.*\n)+ +expected  18\n +actual    20\n", text)


def test_engines_side_by_side_fit_too(gated, printed):
    runs = [many(gated.results, 300, name) for name in "abcd"]
    text = printed(*runs)
    assert len(text.splitlines()) < 80
    assert re.search(r"6 Spells.*( +100 of 300){4}\n", text)
    assert "605.59" in printed(*runs, flags=["--details"])


def test_run_names_the_broken_rule_first_and_takes_the_flag(tmp_path):
    run = ["run", "--rule", "801.10", "--edition", "2026-04", "--engine-option", f"fault={UNBOUNDED}"]
    short, whole = (mtgconform(tmp_path, *run, *flags) for flags in ([], ["--details"]))
    failures = list(whole.verdicts.values()).count("fail")
    assert re.search(rf"likely cause.*\n +{failures}  Rule 801.10 of 2026-04", short.out)
    assert whole.out.count("\n  again  ") == failures


def test_a_game_goes_under_the_clue_that_most_share(gated, wrong):
    def game(id, *charged, **changes):
        return replace(wrong, case=id, charged=charged, **changes)

    refused = 'the engine refused "Alex casts {}" (no mana yet)'
    games = [
        game("a", "510.1a"),
        game("b", "104.3", "510.1c"),
        *(game(f"c{n}", f"60{n}.1", message=refused.format(n)) for n in range(4)),
        game("d", "510.1c", reason="Known"),
        *(game(f"e{n}", verdict="error", message=f"crash at line {n}") for n in range(3)),
        game("wrong", step=replace(wrong.step, text="Alex plays Forest.")),
    ]
    causes = causes_of(games, {story.id: story for story in gated.results.cases})
    assert [(len(cause.games), cause.title) for cause in causes] == [
        (4, "The engine refuses with: no mana yet"),
        (3, "Error: crash at line 0"),
        (2, "Rule 510.1 of 2026-04"),
        (1, "A step with Forest fails, which shows no cited rule to be broken"),
        (1, "Known"),
    ]


def test_a_field_that_is_not_reported_is_one_gap_whatever_the_card(gated, wrong):
    messages = ["no Fog", *(f"the engine does not report damage of {card}" for card in ("Fog", "Shock"))]
    games = tuple(replace(wrong, verdict="unsupported", message=message) for message in messages)
    gaps = gaps_of(replace(gated.results, results=games))
    assert [(why, len(games)) for why, games in gaps] == [
        ("the engine does not report damage", 2),
        ("no Fog", 1),
    ]
