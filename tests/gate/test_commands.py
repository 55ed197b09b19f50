"""Baselines and settings through the real command."""

import pytest

from mtgconform._errors import CommandError
from mtgconform._gate.baseline import read_baseline
from mtgconform._gate.settings import find_settings
from support.gating import ENGINE, flat, write_suite
from support.running import SUPPORT, mtgconform, write_case

GATED = ("--engine", ENGINE, "--baseline", "cases/known.yaml")  # among the cases, where it is no case


@pytest.fixture
def project(tmp_path):
    write_suite(tmp_path)
    return tmp_path


def run(project, *arguments):
    return mtgconform(project, "run", *GATED, *arguments)


def verdicts(project):
    return {
        id: entry.verdict for (id, _), entry in read_baseline(project / "cases/known.yaml").entries.items()
    }


def test_an_update_touches_only_what_ran_and_keeps_reasons(project):
    assert run(project, "cases", "--engine-option", "beta=fail", "--update-baseline").status == 0
    path = project / "cases/known.yaml"
    path.write_text(path.read_text().replace('reason: ""', "reason: Second lands, see bug 12"))
    moods = ("--engine-option", "beta=fail", "--engine-option", "alpha=fail", "--engine-option", "gamma=fail")
    done = run(project, "cases", "--rule", "305.2", *moods, "--update-baseline")
    assert verdicts(project) == {"alpha": "pass", "beta": "fail", "gamma": "fail"}
    assert done.result("beta")["reason"] == "Second lands, see bug 12"
    assert "beta (2026-04): Second lands, see bug 12" in done.out
    assert "0 added, 1 changed, 0 removed" in done.out
    assert done.json["gate"]["breaches"] == ["nothing passed"]


def test_a_vanished_id_is_told_from_one_that_was_left_out(project):
    write_case(project / "more", "delta")
    run(project, "cases", "more", "--update-baseline")
    (project / "cases/beta.yaml").unlink()
    assert run(project, "cases/alpha.yaml", "--strict").status == 0
    done = run(project, "cases", "--strict", "--update-baseline")
    assert done.json["gate"] == {"holds": False, "breaches": ["1 game that passed can't be found (beta)"]}
    done = run(project, "cases")
    assert (done.status, "Vanished" in done.out) == (1, True)
    assert run(project, "cases", "--strict", "--update-baseline", "--prune-baseline").status == 0
    assert sorted(verdicts(project)) == ["alpha", "delta", "gamma"]


def test_dropping_an_edition_does_not_hide_its_passes(project):
    write_case(project / "cases", "old", rules='{2008-10: ["212.6b"], 2026-04: ["305.2"]}')
    both = ("--engine-option", "editions=2008-10,2026-04")
    run(project, "cases", *both, "--update-baseline")
    assert run(project, "cases", *both, "--edition", "2026-04", "--strict").status == 0
    done = run(project, "cases")
    assert done.json["gate"]["breaches"] == ["the engine dropped edition 2008-10, where 1 game passed"]


def test_shards_and_their_merge_are_gated_as_one_run_is(project):
    run(project, "cases", "--update-baseline")
    worse = ("cases", "--engine-option", "beta=unsupported", "--strict")
    (project / "cases/gamma.yaml").unlink()
    told = []
    for index in (1, 2):
        shard = mtgconform(project, "run", *GATED, *worse, "--shard", f"{index}/2", json_file=f"{index}.json")
        told += shard.json["gate"].get("breaches", ())
    whole = run(project, *worse)
    merge = ("merge", "1.json", "2.json", "--baseline", "cases/known.yaml")
    merged = mtgconform(project, *merge, "--strict")
    assert (merged.status, merged.json) == (1, whole.json)
    assert sorted(told) == sorted(whole.json["gate"]["breaches"])
    assert len(told) == 2
    updated = mtgconform(project, *merge, "--update-baseline", "--min-score", "100%")
    assert verdicts(project)["beta"] == "unsupported"
    assert (updated.status, "below the minimum score of 100%" in flat(updated.out)) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--baseline", "missing.yaml"], "there is no baseline at missing.yaml"),
        (["--update-baseline"], "needs --baseline"),
        (["--baseline", "cases/alpha.yaml", "--update-baseline"], "cases/alpha.yaml:"),
        (["--baseline", "results.json", "--update-baseline"], "which this command also uses"),
        (["--require", "lands"], "--require takes a rule"),
    ],
)
def test_bad_usage_is_found_before_the_engine_starts(project, arguments, message):
    done = mtgconform(project, "run", "cases", "--engine", "nowhere:Nothing", *arguments)
    assert (done.status, message in done.err) == (2, True), done.err


def test_settings_work_from_any_folder_and_flags_win(project):
    (project / "my_adapter.py").write_text((SUPPORT / "moody_engine.py").read_text())
    (project / "pyproject.toml").write_text(
        '[tool.mtgconform]\nengine = "my_adapter:Moody"\npaths = ["cases"]\nstrict = true\n'
        'engine-option = {alpha = "unsupported", beta = "fail"}\nhtml = "out/report.html"\n'
    )
    (inner := project / "src").mkdir()
    done = mtgconform(inner, "run", "--engine-option", "beta=pass")
    assert (done.status, done.verdicts) == (1, {"alpha": "unsupported", "beta": "pass", "gamma": "pass"})
    assert (project / "out/report.html").exists()
    assert mtgconform(inner, "run", "../cases/alpha.yaml", "--engine-option", "alpha=pass").status == 0
    other = mtgconform(inner, "run", "--engine", "reference")
    assert (other.status, other.json["engine"]["name"]) == (0, "reference")
    assert mtgconform(project, "run", "cases", "--settings", "none").status == 0


def test_the_nearest_settings_within_the_project_count(tmp_path):
    (inner := tmp_path / "a/b").mkdir(parents=True)
    (tmp_path / "pyproject.toml").write_text("[tool.mtgconform]\njobs = 2")
    assert find_settings(inner).values == {"jobs": 2}
    (tmp_path / "mtgconform.toml").write_text("jobs = 3")
    assert find_settings(inner).values == {"jobs": 3}
    (inner / "pyproject.toml").write_text('[project]\nname = "other"\ndependencies = ["mtgconform"]')
    assert find_settings(inner).values == {"jobs": 3}
    (inner / ".mtg-conform.toml").write_text("jobs = 4")
    with pytest.raises(CommandError, match="is not read as settings"):
        find_settings(inner)
    (inner / ".mtg-conform.toml").unlink()
    (tmp_path / "a/.git").mkdir()
    assert find_settings(inner).values == {}
    (inner / "pyproject.toml").write_text("not TOML, and none of ours")
    assert find_settings(inner).values == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('jobs = 1\nbasline = "b.yaml"', "toml:2: there is no setting `basline`; did you mean `baseline`?"),
        ("min_score = 80", "did you mean `min-score`?"),
        ("update-baseline = true", "give it as a flag"),
        ("require = [801.10]", "`require` takes rules or sections in quotes"),
        ('strict = "no"', "`strict` takes true or false"),
        ("timeout = nan", "`timeout` takes a number of seconds"),
        ("jobs = true", "`jobs` takes a whole number"),
        ("engine-option = {a = [1]}", "`engine-option` takes a table of text"),
        ('engine = "a"\nengine-command = "b"', "not both"),
        ("[tool.mtg-conform]\njobs = 1", "head them [tool.mtgconform]"),
        ("[tools.mtgconform]\njobs = 1", "head them [tool.mtgconform]"),
        ("[tool.other]\njobs = 1", "there is no setting `tool`"),
        ("strict = true\n[tool.mtgconform]\njobs = 1", "move `strict` under"),
        ("engine = phase", "is not valid TOML"),
    ],
)
def test_a_mistyped_setting_is_named(tmp_path, text, message):
    (tmp_path / "mtgconform.toml").write_text(text)
    with pytest.raises(CommandError) as raised:
        find_settings(tmp_path)
    assert message in str(raised.value)
