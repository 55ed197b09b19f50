"""A green gate means that the engine was tested, by every way in."""

import shutil

import pytest

from support.gating import ENGINE, flat, pytest_in, write_suite
from support.running import mtgconform, write_case

MOODY = ("--engine", ENGINE)
GATED = (*MOODY, "--baseline", "known.yaml")
PYTEST_GATED = (f"--mtg-engine={ENGINE}", "--mtg-baseline=known.yaml")


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    write_suite(folder)
    assert mtgconform(folder, "run", "cases", *GATED, "--update-baseline", json_file="old.json").status == 0
    return folder


@pytest.fixture
def project(recorded, tmp_path):
    """Three passing cases, with their baseline in known.yaml and their results in old.json."""
    return shutil.copytree(recorded, tmp_path / "project")


def breaches_by_every_way(project, *moods):
    """Those of `run`, once `diff --check`, pytest and a merge have been seen to agree."""
    options = [f"--engine-option={mood}" for mood in moods]
    run = mtgconform(project, "run", "cases", *GATED, *options)
    tested = pytest_in(project, "cases", *PYTEST_GATED, *(f"--mtg-engine-option={mood}" for mood in moods))
    mtgconform(project, "run", "cases", *MOODY, *options, "--shard", "1/1", json_file="1.json")
    merged = mtgconform(project, "merge", "1.json", "--baseline", "known.yaml", json_file="merged.json")
    assert tested.json["gate"] == merged.json["gate"] == run.json["gate"]
    diff = mtgconform(project, "diff", "--check", "old.json", "results.json", json_file=None)
    assert run.status == tested.status == merged.status == diff.status
    breaches = run.json["gate"].get("breaches", [])
    assert all(breach in flat(diff.out) for breach in breaches)
    return breaches


def test_a_listed_pass_that_is_hidden_is_red(project):
    (project / "cases/beta.yaml").rename(project / "cases/.beta.yaml")
    assert breaches_by_every_way(project) == ["1 game that passed can't be found (beta)"]


def test_a_changed_case_is_not_put_down_to_the_engine(project):
    write_case(project / "cases", "beta", player="Beta", life=19)
    assert breaches_by_every_way(project) == [
        "1 game did not pass after the case itself changed (rule 305.2 of 2026-04)"
    ]


def test_a_listed_failure_or_error_covers_only_itself(project):
    write_case(project / "cases", "beta", player="Beta", life=19)
    crash = ("--engine-option", "gamma=error")
    done = mtgconform(project, "run", "cases", *GATED, *crash, "--update-baseline", json_file="old.json")
    assert (done.status, done.verdicts) == (0, {"alpha": "pass", "beta": "fail", "gamma": "error"})
    assert breaches_by_every_way(project, "gamma=error") == []
    (breach,) = breaches_by_every_way(project, "beta=fail", "gamma=fail")
    assert breach.startswith("2 games changed from the listed failure to another")


def test_a_vanished_pass_is_red_in_a_renamed_folder_and_under_a_standing_rule(project):
    (project / "cases/beta.yaml").unlink()
    assert mtgconform(project, "run", "cases", "--rule", "305", *GATED).status == 1
    (project / "cases").rename(project / "suite")
    assert mtgconform(project, "run", "suite", *GATED).status == 1
    assert mtgconform(project, "run", "suite", *GATED, "--update-baseline").status == 1
    assert mtgconform(project, "run", "suite", *GATED, "--update-baseline", "--prune-baseline").status == 0


@pytest.mark.parametrize("fewer", [["cases/alpha.yaml"], ["cases", "alpha"], ["cases", "--rule", "305.1"]])
def test_selecting_fewer_games_stays_green(project, fewer):
    demands = ("--strict", "--require", "305.2", "--require", "305.1", "--min-score", "100")
    assert mtgconform(project, "run", *fewer, *GATED, *demands).status == 0
    assert mtgconform(project, "diff", "--check", "old.json", "results.json", json_file=None).status == 0


def test_require_holds_under_a_pick_for_a_rule_whose_games_all_ran(project):
    (project / "mtgconform.toml").write_text('require = ["305.1", "305.2a"]')
    failing = ("cases", *PYTEST_GATED, "--mtg-engine-option=alpha=fail", "--mtg-update-baseline")
    done = pytest_in(project, *failing, "-k", "alpha or beta")
    (breach,) = done.json["gate"]["breaches"]
    assert breach.startswith("required, but not passing: 305.1 of 2026-04") and "305.2a" not in breach


def test_another_engine_is_refused_and_updates_nothing(project):
    before = (project / "known.yaml").read_bytes()
    mtgconform(project, "run", "cases", "--shard", "1/1", json_file="1.json")
    update = ("--baseline", "known.yaml", "--update-baseline")
    for command in (
        ("run", "cases", *update),
        ("merge", "1.json", *update),
        ("diff", "--check", "old.json", "1.json"),
    ):
        done = mtgconform(project, *command, json_file=None)
        assert (done.status, "`moody`, and this is `reference`" in done.err) == (2, True)
    assert pytest_in(project, "cases", "--mtg-baseline=known.yaml", "--mtg-update-baseline").status == 2
    assert (project / "known.yaml").read_bytes() == before


def test_a_forgotten_path_does_not_pass_by_playing_the_bundled_suite(project):
    done = mtgconform(project, "run", "--rule", "305.1", *GATED)
    assert done.json["gate"]["breaches"] == ["the baseline is for cases, but the bundled suite was played"]


def test_unsupported_is_red_without_a_baseline_and_the_way_out_is_told(project):
    done = mtgconform(project, "run", "cases", *MOODY, "--engine-option", "beta=unsupported")
    assert (done.status, "--baseline=FILE --update-baseline" in flat(done.out)) == (1, True)


def test_nothing_passed_is_red_for_the_whole_and_not_for_a_shard(project):
    lacking = [f"--engine-option={id}=unsupported" for id in ("alpha", "beta", "gamma")]
    done = mtgconform(project, "run", "cases", *GATED, *lacking, "--update-baseline")
    assert done.json["gate"]["breaches"] == ["nothing passed"]
    for index in (1, 2):
        shard = ("--shard", f"{index}/2")
        assert (
            mtgconform(project, "run", "cases", *GATED, *lacking, *shard, json_file=f"{index}.json").status
            == 0
        )
    assert mtgconform(project, "merge", "1.json", "2.json", "--baseline", "known.yaml").status == 1


def test_new_games_are_counted_with_the_way_to_take_them_in(project):
    write_case(project / "cases", "delta")
    done = mtgconform(project, "run", "cases", *GATED)
    assert done.status == 0
    assert "1 game is new to known.yaml. To take in this run's verdicts, add --update-baseline" in flat(
        done.out
    )


def test_what_was_asked_for_is_never_dropped_in_silence(project):
    assert "no case cites 801" in mtgconform(project, "run", "cases", "--rule", "305", "--rule", "801").err
    (project / "empty").mkdir()
    assert mtgconform(project, "run", "cases", "empty").status == 2
    write_case(project / "cases", "old", rules='{2014-07: ["305.2"]}')
    for done in (mtgconform(project, "run", "cases", *MOODY), pytest_in(project, "cases", *PYTEST_GATED)):
        assert done.json["gate"]["breaches"] == ["1 game written for no edition that was played (old)"]
    assert mtgconform(project, "run", "cases", *MOODY, "--edition", "2026-04").status == 0
    (project / "cases/old.yaml").rename(project / "cases/old.yaml.txt")
    for command in ("run", "validate"):
        done = mtgconform(project, command, "cases", json_file=None)
        assert (done.status, "old.yaml.txt" in done.err) == (2, True)


def test_pytest_collects_all_that_run_would(project):
    write_case(project / "cases/build", "deep", life=1)
    assert pytest_in(project, "cases").verdicts["deep"] == "fail"
    (project / "cases/damaged.yaml").write_text("steps: [")
    done = pytest_in(project, json_file=None)
    assert (done.status, "damaged.yaml" in done.out) == (2, True)


def test_pytest_is_red_if_its_flags_play_nothing_or_a_game_is_hidden(project):
    (project / "test_own.py").write_text("def test_own(): pass")
    assert pytest_in(project, "test_own.py", *PYTEST_GATED).status == 1
    assert pytest_in(project, "-k", "test_own", *PYTEST_GATED).status == 1
    skip = "def pytest_runtest_setup(item):\n import pytest\n if 'beta' in item.name: pytest.skip()"
    for conftest in ("collect_ignore = ['cases/beta.yaml']", skip):
        (project / "conftest.py").write_text(conftest)
        done = pytest_in(project, *PYTEST_GATED)
        assert (done.status, "beta" in done.out) == (1, True), done.out


def test_a_right_engine_has_full_marks_on_its_own_cases(project):
    done = mtgconform(project, "run", "cases", "--min-score", "100%", "--require", "305")
    assert (done.status, done.json["scores"]["rules"]) == (0, {"passed": 3, "total": 3})


def test_a_contested_case_of_ones_own_costs_no_mark(tmp_path):
    write_case(tmp_path, "plain")
    write_case(tmp_path, "moot", rules='{2026-04: ["305.2"]}', extra="contested: Nobody knows.")
    scores = mtgconform(tmp_path, "run", ".").json["scores"]
    assert scores["documented"]["passed"] == scores["documented"]["total"] > 0
