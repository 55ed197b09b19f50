"""The JVM kit, with no engine but the example's, on a real JDK."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

from mtgconform import kit
from support.optional import needs_jdk
from support.running import ROOT, mtgconform, write_case

GSON = Path("/usr/share/java/gson.jar")
pytestmark = [needs_jdk, pytest.mark.skipif(not GSON.exists(), reason="needs Debian's libgoogle-gson-java")]


def example(folder, right="", wrong=""):
    for source in (ROOT / "examples/jvm").glob("*.java"):
        (folder / source.name).write_text(source.read_text().replace(right, wrong))
    sources = [*kit.JVM_SOURCES.glob("*.java"), *folder.glob("*.java")]
    subprocess.run(["javac", "-Xlint:all", "-Werror", "-cp", GSON, "-d", folder, *sources], check=True)
    return "--engine-command", shlex.join(["java", "-cp", f"{folder}{os.pathsep}{GSON}", "example.Lands"])


def test_a_refused_move_is_taken_back_and_later_games_are_played(tmp_path):
    for name in ("second-land", "second-land-again"):
        write_case(tmp_path / "own", name)
    run = mtgconform(tmp_path, "run", "own", "-j1", *example(tmp_path))
    assert run.verdicts == {"second-land": "pass", "second-land-again": "pass"}


def test_an_exception_is_an_error_and_never_a_refusal(tmp_path):
    engine = example(tmp_path, "++landsPlayed == 1", "1 / (2 - ++landsPlayed) == 1")
    result = mtgconform(tmp_path, "run", "one-land-a-turn", *engine).result("one-land-a-turn")
    assert result["verdict"] == "error"
    assert "ArithmeticException" in result["message"]
