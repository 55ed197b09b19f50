"""The plugin, in real pytest processes."""

import json
import re
import subprocess
import sys

import pytest

from mtgconform._cases.suite import Suite
from mtgconform._paths import CASES
from mtgconform._pytest_plugin.sniff import is_case
from mtgconform._rules.catalogues import Catalogues
from support.gating import ENGINE, flat, pytest_in, write_suite
from support.running import SUPPORT, environment, mtgconform, write_case
from support.small_install import small_install

NOW = "2026-04"
OTHER_YAML = {
    "workflow.yml": "on: push\njobs:\n  a:\n    format: 1\n    id: a\n    rules: []\n    steps: []\n",
    "table.yaml": "format: commander\ntitle: Friday\nplayers: 4\nrules: [no proxies]\n",
    "broken.yaml": "{{ template }}: [",
    "baseline.yaml": "format: 1\nverdicts:\n  rules:\n    2026-04: pass\n",
}


@pytest.fixture
def project(tmp_path):
    write_suite(tmp_path)
    return tmp_path


def moody(**moods):
    return [f"--mtg-engine={ENGINE}", *(f"--mtg-engine-option={id}={mood}" for id, mood in moods.items())]


def counts(done):
    return {word: int(n) for n, word in re.findall(r"(\d+) ([a-z]+)", done.out.splitlines()[-1])}


def test_it_stays_out_of_a_project_that_has_no_cases(tmp_path):
    for name, text in OTHER_YAML.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "mtgconform.toml").write_text("not even TOML")
    (tmp_path / "test_own.py").write_text(
        "import sys\ndef test_imports():\n"
        "    assert {m for m in sys.modules if m.startswith(('mtg', 'yaml', 'msgspec', 'click'))} == {\n"
        "        'mtgconform', 'mtgconform._pytest_plugin', 'mtgconform._pytest_plugin.sniff'}\n"
    )
    done = pytest_in(tmp_path, "-q", json_file=None)
    assert (done.status, counts(done)) == (0, {"passed": 1}), done.out
    assert "mtgconform" not in done.out


def test_every_bundled_case_and_no_other_file_reads_as_one(tmp_path):
    assert {path for path in CASES.rglob("*.yaml") if is_case(path, named=False)} == set(Suite().files)
    path = write_case(tmp_path, "a")
    text = path.read_text()
    flow = '# a case\n{"format": 1, "id": "a", "title": "A", "players": []}'
    for variant in (text.replace("players", "playres"), text.replace("format: 1\n", ""), flow):
        for encoding in ("utf-8-sig", "utf-16"):
            path.write_text(variant, encoding=encoding, newline="\r\n")
            assert is_case(path, named=False)


def test_ids_hold_the_rules_and_a_pick_is_never_a_whole_rule(project):
    write_case(project / "cases", "delta", rules='{2026-04: ["801.1"]}')
    write_case(project / "cases", "zeta", rules='{2026-04: ["801.10", "305.2"]}')
    done = pytest_in(project, "cases", "-v", "-k", "[801.1] or [305.2a]", *moody())
    assert "cases/delta.yaml::delta[2026-04][801.1] PASSED" in done.out
    assert (done.status, done.verdicts) == (0, {"delta": "pass", "gamma": "pass"})
    assert done.statuses["2026-04", "305.2"] == "incomplete"


def test_outcomes_follow_the_gate(project):
    write_case(project / "cases", "delta", player="Delta", extra="contested: The rules leave it open")
    known = ("cases", "--mtg-baseline=known.yaml")
    before = moody(alpha="fail", beta="unsupported", delta="fail")
    done = pytest_in(project, "cases", *before)
    assert (done.status, counts(done)) == (1, {"failed": 2, "passed": 1, "xfailed": 1})
    assert re.search(r"at +cases/alpha.yaml:\d+", done.out)
    done = pytest_in(project, *known, *before, "--mtg-update-baseline")
    assert (done.status, counts(done)) == (0, {"passed": 1, "skipped": 1, "xfailed": 2})

    path = project / "known.yaml"
    path.write_text(path.read_text().replace('reason: ""', "reason: Bug 12", 1))
    done = pytest_in(project, *known, *moody(alpha="fail", beta="error", gamma="unsupported"))
    assert (done.status, counts(done)) == (1, {"failed": 2, "passed": 1, "xfailed": 1})
    assert "known failure: Bug 12" in done.out
    assert "1 game went from pass to unsupported (rule 305.2a of 2026-04)" in flat(done.out)

    done = pytest_in(project, *known, *moody(beta="unsupported"), "-o", "xfail_strict=true")
    assert (done.status, counts(done)["xpassed"]) == (0, 1)
    done = pytest_in(project, *known, *moody(beta="unsupported"), "--mtg-strict")
    assert (done.status, counts(done)["failed"]) == (1, 1)


def test_a_run_of_nothing_but_skips_is_red(project):
    recording = ("--mtg-baseline=known.yaml", "--mtg-update-baseline")
    done = pytest_in(project, "cases/alpha.yaml", *moody(alpha="unsupported"), *recording)
    assert (done.status, counts(done), "nothing passed" in done.out) == (1, {"skipped": 1}, True)
    (project / "test_own.py").write_text("def test_own(): pass")
    done = pytest_in(project, *moody(editions="2014-07"))
    assert (done.status, "nothing to run" in done.out) == (1, True)


def test_bad_cases_and_engines_are_clear_collection_errors(project):
    done = pytest_in(project, "cases", "--mtg-engine=nowhere:Nothing")
    assert (done.status, counts(done)) == (2, {"error": 1})
    assert "would not start" in done.out
    done = pytest_in(project, "cases", "--mtg-baseline=missing.yaml")
    assert (done.status, "there is no baseline" in done.err) == (4, True)

    alpha = (project / "cases/alpha.yaml").read_text()
    (project / "cases/copy.yaml").write_text(alpha)
    (project / "cases/typo.yaml").write_text(alpha.replace("id: alpha", "id: typo").replace("hand:", "hnad:"))
    done = pytest_in(project, "cases", json_file=None)
    assert (done.status, counts(done)) == (2, {"error": 1})
    assert re.search(r"cases/typo.yaml:8:5: .*`hand`", done.out)
    assert re.search(r"cases/copy.yaml:.* duplicate id `alpha`", done.out)
    assert "Traceback" not in done.out


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    ids = ("one-land-a-turn", "land-only-in-a-main-phase", "exploration-allows-two-lands", "gaining-life")
    return small_install(tmp_path_factory.mktemp("site"), *ids)


@pytest.fixture
def socket_worker(tmp_path_factory, install):
    """The address of an execnet server on a free loopback port, in a folder of its own."""
    server = subprocess.Popen(
        [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"],
        cwd=tmp_path_factory.mktemp("remote"),
        env={
            key: value for key, value in environment(**install.env).items() if not key.startswith("PYTEST_")
        },
        stdout=subprocess.PIPE,
        text=True,
    )
    with server:
        try:
            yield "127.0.0.1:" + re.search(r"(\d+)\)", server.stdout.readline())[1]
        finally:
            server.kill()


def test_results_are_the_same_bytes_however_the_run_is_split(project, socket_worker, install):
    (project / "my_adapter.py").write_text((SUPPORT / "moody_engine.py").read_text())
    (project / "mtgconform.toml").write_text(
        'engine = "my_adapter:Moody"\nbaseline = "known.yaml"\nrule = ["305.1", "305.2"]\n'
        'engine-option = {alpha = "fail", beta = "unsupported"}\n'
    )
    both = ("run", install.cases, "cases")
    mtgconform(project, *both, "--update-baseline", "--engine-option", "beta=pass", **install.env)
    by_command = mtgconform(project, *both, **install.env)
    assert {story["bundled"] for story in by_command.json["cases"]} == {True, False}
    assert set(by_command.verdicts.values()) == {"pass", "fail", "unsupported"}
    expected = {"failed": 1, "xfailed": 1, "passed": len(by_command.verdicts) - 2}
    remote = (
        "-d",
        "--tx",
        f"socket={socket_worker}",
        f"--rsyncdir={project}",
        "-Wignore::DeprecationWarning",
    )
    for split in ((), ("-n", "2"), remote):
        done = pytest_in(project, project / "cases", "--mtg-suite", *split, **install.env)
        assert done.status == 1, done.out + done.err
        assert {word: n for word, n in counts(done).items() if "warning" not in word} == expected, done.out
        assert (project / "pytest.json").read_bytes() == (project / "results.json").read_bytes(), split
        assert "went from pass to unsupported (rule 305.2 of 2026-04)" in flat(done.out)


def test_a_worker_that_lacks_the_settings_does_not_pass_for_our_engine(project, socket_worker):
    (project / "mtgconform.toml").write_text(f'engine = "{ENGINE}"\nengine-option = {{alpha = "fail"}}')
    cases = project / "cases"
    done = pytest_in(project, cases, "-d", "--tx", f"socket={socket_worker}", f"--rsyncdir={cases}")
    assert (done.status, done.json) == (1, None)
    assert f"a worker did not start `{ENGINE}`" in done.out


def test_a_long_summary_goes_by_chapter_unless_all_is_asked_for(tmp_path):
    sections = [
        number for number in range(100, 800) if f"{number}.1" in Catalogues.for_paths([])[NOW].numbers
    ]
    write_case(tmp_path, "wide", rules=json.dumps({NOW: [f"{number}.1" for number in sections]}))
    short, whole = (pytest_in(tmp_path, "wide.yaml", *flags).out for flags in ((), ("-v",)))
    assert ("by chapter" in short, "by chapter" in whole) == (True, False)
    assert len(short.splitlines()) < 50 < len(sections) < len(whole.splitlines())


def test_results_are_not_written_to_a_file_called_dash(project):
    done = pytest_in(project, "cases", "--mtg-json=-", json_file=None)
    assert (done.status, "needs a file" in done.err, (project / "-").exists()) == (4, True, False)
