"""An install into an empty environment carries all that a run needs. It fetches from the package index."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from mtgconform._cases.suite import digest_of
from support.meddling import bundled_cases
from support.running import ROOT

SOURCES = (
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
    "harness",
    "reference_engine",
    "cases",
    "schemas",
)


def run(*command, cwd):
    env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "GIT_"))}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def wheel(folder):
    """By way of a source archive, so that the archive is shown to be whole too."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    return str(next(folder.glob("*.whl")))


def git_url(folder):
    """Of a new repository, so that work not yet committed is what gets tested."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    settings = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*settings, "commit", "-m", "Test")):
        run("git", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("make", [wheel, git_url])
def test_the_bundled_suite_passes_outside_the_checkout(tmp_path, make):
    (source := tmp_path / "source").mkdir()
    venv.create(tmp_path / "env", symlinks=True)
    programs = tmp_path / "env" / "bin"
    pip = (sys.executable, "-m", "pip", "--python", programs / "python")
    run(*pip, "install", "--no-compile", make(source), cwd=tmp_path)
    shutil.rmtree(source)

    run(programs / "mtgconform", "run", "--shard", "1/50", "--json", "results.json", cwd=tmp_path)
    results = json.loads((tmp_path / "results.json").read_text())
    digest = digest_of(case.digest for case in bundled_cases().values())
    assert results["suite"]["digest"] == digest  # so every case and its cards came along
    assert {result["verdict"] for result in results["results"]} == {"pass"}
    assert all(story["file"].startswith("cases/") for story in results["cases"])
    where = run(programs / "python", "-c", "from mtgconform._paths import CASES; print(CASES)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(tmp_path.resolve())
