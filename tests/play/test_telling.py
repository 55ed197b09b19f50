"""Games in words: the story, the messages and `explain`."""

import re

from msgspec.structs import replace

from mtgconform._cases.expectations import Expect
from mtgconform._play.driving.hint import ADD_CHOICE
from mtgconform._play.telling.story import tell
from support.meddling import HEAD, Engine, bundled_cases, bundled_games, choices, some_games
from support.running import mtgconform

ID = re.compile(r"\b[pc][0-9]+\b")
EDICT = """
players:
  - {name: Alex, hand: [Diabolic Edict], battlefield: [2 Swamp]}
  - {name: "No", battlefield: ["Emrakul, the Promised End", Hill Giant]}
steps:
  - {cast: Diabolic Edict, by: Alex, targets: ["No"]}
  - resolve: all
    # here
  - expect: {players: {"No": {battlefield: 1}}}
"""


def explain(folder, *arguments):
    return mtgconform(folder, "explain", *arguments, "--timeout", 200, json_file=None, COLUMNS="120")


def test_a_story_is_made_from_the_case_alone():
    case = bundled_cases()["mindslaver-decides-for-the-player"]
    story = tell(case, case.games[0])
    assert story.table.seats[0].zones["battlefield"] == ("Mindslaver", "4 Island")
    assert story.steps[3].text == "Bianca (with Alex deciding) casts Diabolic Edict, targeting Bianca."
    assert story.steps[4].details == ("Bianca (with Alex deciding) picks Hill Giant.",)


def test_no_story_holds_an_id():
    for case, game in bundled_games():
        assert not ID.search(repr(tell(case, game))), game.id


def test_no_missing_choice_is_told_with_ids():
    engine, hints = Engine(), 0
    for case, game in some_games(250, lambda game: any(choices(game))):
        bare = tuple(step if isinstance(step, Expect) else replace(step, choices=()) for step in game.steps)
        outcome = engine.play(case, replace(game, steps=bare))
        hints += ADD_CHOICE in outcome.message
        assert not ID.search(repr(outcome)), outcome
        assert "CARD" not in outcome.message
    assert hints > 50


def test_the_printed_choice_mends_the_case(tmp_path):
    path = tmp_path / "edict.yaml"
    path.write_text(HEAD + EDICT)
    failed = explain(tmp_path, "edict.yaml")
    assert failed.status == 1
    printed = re.search(r"^    choices:\n.*$", failed.out, re.MULTILINE)[0]
    assert printed.splitlines()[1].strip() in Engine().play(EDICT).message
    path.write_text(HEAD + EDICT.replace("    # here", printed))
    mended = explain(tmp_path, "edict.yaml")
    assert mended.status == 0
    assert "No picks Emrakul, the Promised End." in " ".join(mended.out.split())


def test_rules_are_numbered_as_in_the_edition_played(tmp_path):
    told = {
        edition: explain(tmp_path, "mindslaver-decides-for-the-player", "--edition", edition).out
        for edition in ("2024-02", "2026-04")
    }
    lists = re.compile(r"Rules applied: .*(?:\n +\d.*)*")  # a long one is wrapped
    applied = {edition: " ".join(lists.findall(out)) for edition, out in told.items()}
    assert ("720.1" in applied["2024-02"], "720.1" in applied["2026-04"]) == (True, False)
    assert "723.1" in applied["2026-04"]
    assert "Diabolic Edict resolves." in told["2026-04"]
    assert "zone of Hill Giant: battlefield -> graveyard" in told["2026-04"]


def test_one_branch_can_be_told(tmp_path):
    out = explain(tmp_path, "mind-control-player-leaves/bianca-leaves").out
    assert ("Bianca concedes" in out, "Alex concedes" in out) == (True, False)


def test_bad_usage_names_the_cause(tmp_path):
    for arguments, cause in [
        (["pyroclasm-rang-1"], "did you mean `pyroclasm-range-1`"),
        (["pyroclasm-range-1", "--edition", "2008-10"], "not for 2008-10"),
        (["missing.yaml"], "missing.yaml"),
    ]:
        done = explain(tmp_path, *arguments)
        assert (done.status, cause in done.err) == (2, True), done.err
