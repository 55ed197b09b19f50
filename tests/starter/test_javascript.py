"""The JavaScript starter, on real Node."""

import shutil

import pytest

from support.manuals import STARTER
from support.optional import needs_node
from support.running import ROOT, mtgconform

pytestmark = needs_node

PLAYED = {
    "one-land-a-turn",
    "land-play-uses-no-stack",
    "land-needs-an-empty-stack",
    "land-only-in-a-main-phase/second-main-phase",
    "basic-land-types-make-their-colors",
    "starting-life-is-twenty",
    "gaining-life",
    "two-player-game-skips-the-first-draw",
}

BURN = """\
format: 1
id: burn
title: Life totals follow spells that the bundled cases don't cast in this way
rules: {2026-04: ["119.2"]}
players:
  - {name: Alex, life: 3, hand: [Lava Axe, Shock], battlefield: [5 Mountain]}
  - {name: Bianca, life: 9, hand: [Lightning Bolt], battlefield: [Mountain]}
steps:
  - {tap_for_mana: 1 Mountain, by: Alex}
  - {cast: Lava Axe, by: Alex, targets: [Bianca]}
  - {cast: Shock, by: Alex, targets: [Bianca], refused: true}
  - resolve: all
  - expect: {players: {Alex: {life: 3, mana: ""}, Bianca: {life: 4}}}
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {players: {Alex: {life: 0, status: lost}, Bianca: {status: won}}}
"""


def test_it_passes_what_it_plays_and_calls_the_rest_unsupported(tmp_path):
    run = mtgconform(tmp_path, "run", *STARTER)
    assert set(run.verdicts.values()) == {"pass", "unsupported"}
    assert (run.status, len(run.json["gate"]["breaches"])) == (1, 1)
    assert "unsupported, with no baseline" in run.json["gate"]["breaches"][0]
    assert {case for case, verdict in run.verdicts.items() if verdict == "pass"} >= PLAYED
    assert len(run.verdicts) > 500


def test_it_keeps_life_totals_in_a_game_that_is_not_bundled(tmp_path):
    (tmp_path / "burn.yaml").write_text(BURN)
    assert mtgconform(tmp_path, "run", "burn.yaml", *STARTER).verdicts == {"burn": "pass"}


@pytest.mark.parametrize(
    ("right", "wrong", "case"),
    [
        ("this.landPlayed = true", "this.landPlayed = false", "one-land-a-turn"),
        ("affected.life +=", "affected.life -=", "gaining-life"),
    ],
)
def test_its_passes_come_from_its_rules(tmp_path, right, wrong, case):
    game = shutil.copytree(ROOT / "examples/javascript", tmp_path / "copy") / "game.js"
    game.write_text(game.read_text().replace(right, wrong))
    run = mtgconform(tmp_path, "run", case, "--engine-command", "node copy/adapter.js")
    assert run.verdicts == {case: "fail"}
