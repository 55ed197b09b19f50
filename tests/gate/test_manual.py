"""A project outside the checkout that does what docs/ci.md says, with the page's own commands."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from mtgconform._cli.run import command as run_command
from mtgconform._gate.baseline import read_baseline
from mtgconform._gate.settings import _KEYS, read_settings
from support.gating import flat
from support.manuals import blocks, page
from support.running import environment
from support.small_install import small_install

PAGE = page("docs/ci.md")
CASES = (
    *("one-land-a-turn", "gaining-life", "blood-moon-replaces-land-types"),
    *("exploration-allows-two-lands", "exploration-lost-after-one-land"),
)

# An engine that is always wrong in a game with Blood Moon, and that a test can make worse.
ENGINE = """
from pathlib import Path

from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol


class Mine(ReferenceAdapter):
    def hello(self, request):
        self.state = Path("state").read_text()
        return super().hello(request)

    def handle(self, request):
        if isinstance(request, protocol.Start):
            self.cards = {card.name for card in request.facts}
            if self.state == "forgetful" and "Exploration" in self.cards:
                return protocol.Unsupported(reason="the card Exploration")
        wrong = {"Blood Moon", "Exploration"} if getattr(self, "state", "") == "regressed" else {"Blood Moon"}
        if isinstance(request, protocol.Act) and self.cards & wrong:
            return protocol.Refused(scope="action")
        return super().handle(request)
"""


@pytest.fixture
def shell(tmp_path, tmp_path_factory):
    (tmp_path / "engine.py").write_text(ENGINE)
    (tmp_path / "state").write_text("as it is today")
    (tmp_path / "adapter").write_text("#!/bin/sh\nexec mtgconform serve --engine engine:Mine\n")
    (tmp_path / "adapter").chmod(0o755)
    (tmp_path / "mtgconform.toml").write_text('rule = ["305"]\nedition = "2026-04"')
    install = small_install(tmp_path_factory.mktemp("site"), *CASES)
    env = environment(PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", **install.env)

    def run(command):
        plain = {key: value for key, value in env.items() if not key.startswith("PYTEST_")}
        done = subprocess.run(
            shlex.split(command), cwd=tmp_path, env=plain, capture_output=True, encoding="utf-8"
        )
        return done.returncode, flat(done.stdout + done.stderr)

    return run


def test_green_on_the_baseline_and_red_naming_the_rule(tmp_path, shell):
    record, gates = blocks(PAGE, "sh")[0], blocks(PAGE, "sh")[1].splitlines()
    assert [command.split()[0] for command in gates] == ["mtgconform", "pytest"]
    assert shell(record)[0] == 0
    assert {entry.verdict for entry in read_baseline(tmp_path / "mtg-baseline.yaml").entries.values()} == {
        "pass",
        "fail",
    }
    for command in gates:
        status, out = shell(command)
        assert (status, "PASSED" in out) == (0, True), out
    for state, verdict in (("regressed", "fail"), ("forgetful", "unsupported")):
        (tmp_path / "state").write_text(state)
        for command in gates:
            status, out = shell(command)
            assert status == 1, out
            assert re.search(rf"FAILED: \d+ games went from pass to {verdict} \(rules [^)]*305\.2\b", out), (
                out
            )

    (tmp_path / "state").write_text("mended")
    (gitlab,) = yaml.safe_load(blocks(PAGE, "yaml")[-1]).values()
    assert shell(gitlab["script"][0])[0] == 0
    assert (tmp_path / gitlab["artifacts"]["reports"]["junit"]).exists()
    assert (tmp_path / gitlab["artifacts"]["paths"][0]).exists()


def test_the_sample_files_are_valid_and_every_setting_is_listed(tmp_path):
    (tmp_path / "b.yaml").write_text(blocks(PAGE, "yaml")[0])
    assert len(read_baseline(tmp_path / "b.yaml").entries) == 3
    (tmp_path / "pyproject.toml").write_text(blocks(PAGE, "toml")[0])
    assert read_settings(tmp_path / "pyproject.toml").values["require"] == ["305.1", "801.10"]
    table = PAGE.partition("| Key | Value")[2].partition("\n\n")[0]
    assert {key for row in table.splitlines()[2:] for key in re.findall("`(.*?)`", row.split("|")[1])} == set(
        _KEYS
    )
    assert {key.replace("-", "_") for key in _KEYS} <= {flag.name for flag in run_command.params}
