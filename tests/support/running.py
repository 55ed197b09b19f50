"""Running the real `mtgconform` command, on small cases."""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from mtgconform._cli import main

SUPPORT = Path(__file__).parent
ROOT = SUPPORT.parents[1]
MTGCONFORM = [sys.executable, "-m", "mtgconform"]
BROKEN_ADAPTER = ["--engine", "broken_engines:Broken"]
BROKEN_COMMAND = ["--engine-command", shlex.join([sys.executable, str(SUPPORT / "broken_engines.py")])]

_LAND_CASE = """\
format: 1
id: {id}
title: {title}
rules: {rules}
{extra}
players:
  - name: {player}
    hand: [Forest, Island]
  - name: Bianca
steps:
  - play: Forest
    by: {player}
  - play: Island
    by: {player}
    refused: true
    no_control: The first land is its control
  - expect:
      players:
        {player}: {{life: {life}}}
      cards:
        Forest: {{zone: battlefield}}
"""


def write_case(folder, id, *, player="Alex", life=20, rules='{2026-04: ["305.2"]}', title="A land", extra=""):
    """A case that passes, unless `life` is not 20. Its `expect` is on line 17."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{id}.yaml"
    text = _LAND_CASE.format(id=id, title=title, rules=rules, extra=extra, player=player, life=life)
    path.write_text(text, encoding="utf-8")
    return path


def environment(**changes):
    plain = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "FORCE_COLOR")}
    path = os.pathsep.join(filter(None, [str(SUPPORT), os.environ.get("PYTHONPATH")]))
    return plain | {"PYTHONPATH": path, "COLUMNS": "100", "PYTHONIOENCODING": "utf-8"} | changes


@dataclass
class Finished:
    status: int
    out: str
    err: str
    json: dict | None

    @property
    def verdicts(self):
        return {result["case"]: result["verdict"] for result in self.json["results"]}

    @property
    def statuses(self):
        return {(rule["edition"], rule["number"]): rule["status"] for rule in self.json["rules"]}

    def result(self, case):
        return next(result for result in self.json["results"] if result["case"] == case)


def mtgconform(folder, *arguments, json_file="results.json", **env):
    """Run a command in `folder`, and read back the results if it writes them."""
    written = folder / json_file if json_file else None
    if written:
        written.unlink(missing_ok=True)
    done = subprocess.run(
        [*MTGCONFORM, *map(str, arguments), *(["--json", json_file] if json_file else [])],
        cwd=folder,
        env=environment(**env),
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr or done.returncode == 3, done.stderr
    results = json.loads(written.read_bytes()) if written and written.exists() else None
    return Finished(done.returncode, done.stdout, done.stderr, results)


def invoke(*arguments):
    """Run a command in this process, which is quicker where no engine plays."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
