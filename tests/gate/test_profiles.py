"""`--profile`, `--skip` and `--list`."""

import pytest

from support.gating import ENGINE, pytest_in, write_suite
from support.running import mtgconform, write_case


@pytest.fixture
def project(tmp_path):
    """Three two-player cases, one of Commander and one for three players, which fails."""
    write_suite(tmp_path)
    write_case(tmp_path / "cases", "general", life=40, extra="game: {variant: commander}")
    crowd = write_case(tmp_path / "cases", "crowd", life=1)
    crowd.write_text(crowd.read_text().replace("  - name: Bianca", "  - name: Bianca\n  - name: Carissa"))
    return tmp_path


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        ("--profile core", "alpha beta gamma"),
        ("--profile commander", "general"),
        ("--profile Multiplayer --profile commander", "crowd general"),
        ("--skip 305.2", "alpha"),
        ("--rule 3 --profile core", "alpha beta gamma"),
        ("--profile core --skip beta", "alpha gamma"),
    ],
)
def test_the_list_starts_no_engine(project, flags, ids):
    arguments = ("cases", "--list", "--engine-command", "touch started", *flags.split())
    done = mtgconform(project, "run", *arguments, json_file=None)
    assert (done.status, done.out.splitlines(), (project / "started").exists()) == (0, ids.split(), False)


def test_a_profile_is_scored_on_its_own_games_and_named(project):
    reports = ("--badge", "b.svg", "--markdown", "r.md", "--annotations")
    done = mtgconform(project, "run", "cases", "--profile", "core", "--min-score", "100", *reports)
    assert (done.status, done.json["scores"]["rules"]) == (0, {"passed": 3, "total": 3})
    assert "profile core" in done.out
    assert "::3 of 3 core rules pass" in done.out
    assert "3/3 core rules" in (project / "b.svg").read_text()
    assert "profile core" in (project / "r.md").read_text()


def test_diff_tells_a_lost_game_from_one_of_another_profile(project):
    mtgconform(project, "run", "cases", json_file="old.json")

    def check():
        mtgconform(project, "run", "cases", "--profile", "core", json_file="new.json")
        return mtgconform(project, "diff", "--check", "old.json", "new.json", json_file=None)

    assert check().status == 0
    (project / "cases" / "beta.yaml").unlink()
    done = check()
    assert (done.status, "1 game that passed can't be found (beta)" in done.out) == (1, True)


def test_a_skipped_game_is_counted_and_never_passes(project):
    gated = ("run", "cases", "--engine", ENGINE, "--profile", "core", "--baseline", "known.yaml")
    mtgconform(project, *gated, "--update-baseline")
    done = mtgconform(project, *gated, "--skip", "beta", "--strict")
    assert (done.status, done.json["scores"]["rules"]) == (0, {"passed": 2, "total": 3})
    assert "2 pass, 1 skipped" in done.out
    done = mtgconform(project, *gated, "--skip", "beta", "--require", "305.2", "--min-score", "90")
    assert done.json["gate"]["breaches"] == [
        "required, but not passing: 305.2 of 2026-04 (skipped)",
        "2 of 3 rules pass (66.6%), below the minimum score of 90%",
    ]


def test_settings_pytest_and_shards_select_alike(project):
    flagged = pytest_in(project, "cases", "--mtg-profile=core", "--mtg-skip=305.1")
    (project / "mtgconform.toml").write_text('profile = "core"\nskip = ["305.1"]')
    whole = mtgconform(project, "run", "cases")
    assert whole.verdicts == {"beta": "pass", "gamma": "pass"}
    for index in (1, 2):
        mtgconform(project, "run", "cases", "--shard", f"{index}/2", json_file=f"{index}.json")
    assert mtgconform(project, "merge", "1.json", "2.json").json == whole.json
    assert flagged.json == pytest_in(project, "cases").json == whole.json


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--profile cor", "did you mean `core`?"),
        ("--skip btea", "no game to skip matches it; did you mean beta?"),
        ("--skip 305", "every game is skipped"),
    ],
)
def test_a_slip_is_named(project, flags, message):
    done = mtgconform(project, "run", "cases", *flags.split())
    assert (done.status, message in done.err) == (2, True), done.err
