"""The GitHub action: its shell steps run as a runner would run them, and actionlint reads it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from support.gating import ENGINE, write_suite
from support.running import ROOT, environment, mtgconform

ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
STEPS = ACTION["runs"]["steps"]
OUR_PROGRAMS = str(Path(sys.executable).parent)


def run_action(workspace, inputs, path=f"{OUR_PROGRAMS}{os.pathsep}{os.defpath}"):
    assert inputs.keys() <= ACTION["inputs"].keys()
    defaults = {name: about.get("default", "") for name, about in ACTION["inputs"].items()}
    context = {f"inputs.{name}": value for name, value in (defaults | inputs).items()}

    def expand(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: context[found[1]], text)

    (temp := workspace / ".runner").mkdir(exist_ok=True)
    summary, output = temp / "summary", temp / "output"
    summary.write_text("")
    for step in STEPS:
        output.write_text("")
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=workspace / expand(step.get("working-directory", ".")),
            env=environment(
                PATH=path,
                RUNNER_TEMP=str(temp),
                GITHUB_WORKSPACE=str(workspace),
                GITHUB_ACTION_PATH=str(ROOT),
                GITHUB_OUTPUT=str(output),
                GITHUB_STEP_SUMMARY=str(summary),
                **{name: expand(value) for name, value in step.get("env", {}).items()},
            ),
            capture_output=True,
            encoding="utf-8",
        )
        for name, value in re.findall("(.*?)=(.*)", output.read_text()):
            context[f"steps.{step['id']}.outputs.{name}"] = value
        assert step is STEPS[-1] or done.returncode == 0, done.stderr
    assert expand(ACTION["outputs"]["status"]["value"]) == str(done.returncode)
    log = done.stdout + done.stderr
    return SimpleNamespace(status=done.returncode, log=log, summary=summary.read_text(encoding="utf-8"))


@pytest.fixture
def gated(tmp_path):
    """The inputs for a project whose one known failure is alpha."""
    write_suite(tmp_path)
    engine = ("--engine", ENGINE, "--engine-option", "alpha=fail")
    mtgconform(tmp_path, "run", "cases", *engine, "--baseline", "known failures.yaml", "--update-baseline")
    return {
        "engine": ENGINE,
        "paths": "cases",
        "baseline": "known failures.yaml",
        "engine-options": "alpha=fail",
    }


def test_green_then_red_with_a_summary_and_annotations(tmp_path, gated):
    done = run_action(
        tmp_path, gated | {"strict": "true", "jobs": "2", "editions": "2026-04", "timeout": "60"}
    )
    assert (done.status, "::error" in done.log) == (0, False), done.log
    written = {path.name for path in (tmp_path / "mtgconform-reports").iterdir()}
    assert written == {"results.json", "junit.xml", "report.html", "summary.md", "badge.svg"}
    done = run_action(tmp_path, gated | {"engine-options": "alpha=fail\n\nbeta=unsupported\n"})
    assert done.status == 1
    assert re.search(r"^::error .*cases/beta.yaml.*305\.2", done.log, re.MULTILINE), done.log
    assert "went from pass to unsupported" in done.summary


def test_shards_are_merged_and_gated(tmp_path, gated):
    for index in (1, 2):
        shard = {"shard": f"{index}/2", "reports": f"shards/shard {index}", "min-score": "100%"}
        assert run_action(tmp_path, gated | shard).status == 0
    merge = {"merge": "shards", "baseline": gated["baseline"]}
    assert run_action(tmp_path, merge).status == 0
    done = run_action(tmp_path, merge | {"require": "305.1\n"})
    assert (done.status, "305.1 of 2026-04 (fail)" in done.log) == (1, True)
    done = run_action(tmp_path, {"merge": "never downloaded"})
    assert (done.status, "No shard's results.json" in done.log) == (2, True)


def test_no_report_of_an_earlier_run_passes_for_this_ones(tmp_path, gated):
    done = run_action(tmp_path, gated | {"shard": "1/1", "profiles": "core", "skips": "gamma"})
    assert (done.status, "1 skipped" in done.summary) == (0, True)
    reports = tmp_path / "mtgconform-reports"
    (reports / "badge.svg").write_text("<svg>the project's own</svg>")
    assert run_action(tmp_path, gated | {"engine": "no:Engine"}).status == 2
    assert [path.name for path in reports.iterdir()] == ["badge.svg"]


def test_an_input_is_never_read_as_code(tmp_path, gated):
    assert not any("${{" in step["run"] for step in STEPS)
    used = set(re.findall(r"inputs\.([\w-]+) ", (ROOT / "action.yml").read_text()))
    assert used == ACTION["inputs"].keys()
    text = """$(touch ran) `touch ran` "; touch ran; " '; touch ran; ' *"""
    inputs = dict.fromkeys(used - {"working-directory", "strict", "merge"}, text)
    assert run_action(tmp_path, inputs).status == 2
    done = run_action(tmp_path, gated | {"paths": "--update-baseline"})
    assert (done.status, "--update-baseline: no such file" in done.log) == (2, True)
    assert "exit status 2" in done.summary
    assert not list(tmp_path.rglob("ran"))


def test_it_installs_mtgconform_if_the_job_has_not(tmp_path, gated, monkeypatch):
    """It fetches from the package index."""
    monkeypatch.setenv("PIP_COMPILE", "0")  # most of what it installs is never imported here
    (programs := tmp_path / "bin").mkdir()
    for name, target in (
        ("python3", Path(sys.executable).resolve()),
        *((n, shutil.which(n)) for n in ("bash", "rm", "cat")),
    ):
        (programs / name).symlink_to(target)
    done = run_action(tmp_path, gated, path=str(programs))
    assert done.status == 0, done.log
    assert (tmp_path / ".runner/mtgconform/bin/mtgconform").exists()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_accepts_the_examples_and_reads_the_action(tmp_path):
    (tmp_path / ".git").mkdir()
    (action := tmp_path / "tools/mtgconform").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", action)
    workflows = shutil.copytree(ROOT / "examples/ci", tmp_path / ".github/workflows")
    # actionlint hands a workflow's scripts to shellcheck, but not an action's.
    scripts = [{"shell": "bash", "run": step["run"]} for step in STEPS]
    job = {"runs-on": "ubuntu-latest", "steps": scripts}
    (workflows / "scripts.yml").write_text(yaml.safe_dump({"on": "push", "jobs": {"scripts": job}}))

    def lint():
        return subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)

    done = lint()
    assert done.returncode == 0, done.stdout + done.stderr
    example = workflows / "github.yml"
    example.write_text(example.read_text().replace("baseline:", "basline:"))
    assert 'input "basline" is not defined' in lint().stdout
