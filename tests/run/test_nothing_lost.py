"""Outputs cost no other file, and what an engine was told or says does no harm in a log."""

import gzip
import json
import re
import resource
import shlex
import subprocess
from urllib.parse import quote, quote_plus

import pytest

from mtgconform._engines.secrets import masked
from support.gating import pytest_in
from support.running import MTGCONFORM, environment, mtgconform, write_case

REPORTS = (
    "--json",
    "r.json",
    "--html",
    "r.html",
    "--markdown",
    "r.md",
    "--junit",
    "r.xml",
    "--badge",
    "r.svg",
)
CHATTY = """
from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol as p

class Chatty(ReferenceAdapter):
    def hello(self, request):
        self.text = f"::error::{request.options['token']}\\n::stop-commands::x ##[error] ##vso[task.complete]"
        if "mute" in request.options:
            print(self.text)
            raise SystemExit(self.text)
        return super().hello(p.Hello(protocol=p.VERSION))

    def start(self, request):
        print(self.text)
        name = request.position.players[0].name
        if name == "Crash":
            raise RuntimeError(self.text)
        return p.Unsupported(reason=self.text) if name == "Lack" else super().start(request)

    def act(self, request):
        return p.Refused(scope="action", reason=self.text)
"""


def run(folder, *arguments):
    return mtgconform(folder, *arguments, json_file=None)


def test_each_report_replaces_its_own_kind_and_no_other(tmp_path):
    write_case(tmp_path / "cases", "land")
    assert [run(tmp_path, "run", "cases", *REPORTS).status for _ in range(2)] == [0, 0]
    (tmp_path / "README.md").write_text("# My engine")
    (tmp_path / "mtgconform.toml").write_text("jobs = 1")
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    for command in (
        "run cases --markdown README.md",
        "run cases --junit mtgconform.toml",
        "run cases --json r.html",
        "report r.json --badge r.xml",
        "coverage cases --json r.json",
        "prove cases --json r.json",
    ):
        done = run(tmp_path, *command.split())
        assert (done.status, done.out, "would overwrite" in done.err) == (2, "", True), command
    assert pytest_in(tmp_path, "cases", "--mtg-json=README.md", json_file=None).status == 4
    assert before == {path: path.read_bytes() for path in before}


@pytest.mark.parametrize("flags", ["--json file/r.json", "--baseline file/b.yaml --update-baseline"])
def test_an_output_that_cannot_be_written_is_found_before_the_engine_starts(tmp_path, flags):
    (tmp_path / "file").touch()
    done = run(tmp_path, "run", write_case(tmp_path, "land"), "--engine", "no:Engine", *flags.split())
    assert (done.status, "cannot write file/" in done.err) == (2, True)


@pytest.mark.parametrize(("life", "status", "verdict"), [(20, 2, "PASSED"), (1, 1, "FAILED")])
def test_an_output_that_fails_later_costs_nothing_else(tmp_path, life, status, verdict):
    done = run(
        tmp_path, "run", write_case(tmp_path, "land", life=life), "--json", "/dev/full", "--html", "r.html"
    )
    assert (done.status, verdict in done.out, "cannot write /dev/full" in done.err) == (status, True, True)
    assert (tmp_path / "r.html").stat().st_size


def test_our_own_stdout_is_written_to_though_it_is_a_file(tmp_path):
    command = [*MTGCONFORM, "run", write_case(tmp_path, "land"), "--badge", "/dev/stdout"]
    with (tmp_path / "log").open("w") as log:
        subprocess.run(command, stdout=log, env=environment(), check=True)
    assert re.match(r"(?s)<svg.*PASSED", (tmp_path / "log").read_text())


def test_an_unfinished_run_goes_beside_complete_results(tmp_path):
    write_case(tmp_path / "cases", "a", life=1)
    write_case(tmp_path / "cases", "b")
    run(tmp_path, "run", "cases", "--json", "r.json")
    before = (tmp_path / "r.json").read_bytes()
    done = pytest_in(tmp_path, "cases", "-x", "--mtg-json=r.json", json_file=None)
    assert ((tmp_path / "r.json").read_bytes(), "r.partial.json" in done.out) == (before, True)
    assert json.loads((tmp_path / "r.partial.json").read_bytes())["complete"] is False


def test_no_secret_and_no_runner_command_gets_out(tmp_path):
    (tmp_path / "chatty.py").write_text(CHATTY)
    for player in ("Crash", "Lack", "Refuse"):
        write_case(tmp_path / "cases", player.lower(), player=player)
    engine = ("--engine=chatty:Chatty", "--engine-option=token=SECRET123")
    plugged = [flag.replace("--", "--mtg-") for flag in engine]
    runs = [
        run(tmp_path, "run", "cases", *engine, *REPORTS, "--trace"),
        run(tmp_path, "run", "cases", *engine, "--baseline=b.yaml", "--update-baseline"),
        run(tmp_path, "run", "cases", *engine, "--engine-option=mute=1"),
        run(tmp_path, "doctor", *engine),
        pytest_in(tmp_path, "cases", *plugged, "-v", CI="true"),
        pytest_in(tmp_path, "cases", *plugged, "--mtg-baseline=b.yaml", "-v"),
        pytest_in(tmp_path, "cases", *plugged, "--mtg-engine-option=mute=1"),
    ]
    for done in runs:
        log = done.out + done.err
        assert "<token>" in log
        assert not re.search(r"SECRET123|(?m:^\s*::)|##\[|##vso\[", log), log
    assert not [path for path in tmp_path.glob("[rb].*") if "SECRET123" in path.read_text()]


@pytest.mark.parametrize("spell", [str, repr, json.dumps, quote, quote_plus])
def test_a_secret_is_hidden_however_an_engine_quotes_it(spell):
    secret = 'pa55 w\\"rd/é'
    assert masked(f"with {spell(secret)}", {"token": secret}).strip("\"'") in {
        f"with {mark}<token>" for mark in ("", '"', "'")
    }


def test_the_command_that_report_gives_plays_the_game_again(tmp_path):
    write_case(tmp_path, "wrong", life=19)
    mtgconform(tmp_path, "run", "wrong.yaml", "--engine", "moody_engine:Moody", json_file="moody.json")
    mtgconform(tmp_path, "run", "wrong.yaml", json_file="reference.json")

    def again(name):
        return shlex.split(re.search(r"mtgconform (run wrong.*)", run(tmp_path, "report", name).out)[1])

    assert again("moody.json")[-2:] == ["--engine", "ENGINE"]  # its name would not start it
    (tmp_path / "mtgconform.toml").write_text('engine = "moody_engine:Moody"')
    for name in ("moody", "reference"):
        done = mtgconform(tmp_path, *again(f"{name}.json"))
        assert (done.json["engine"]["name"], done.verdicts) == (name, {"wrong": "fail"})


@pytest.mark.parametrize(
    "command",
    ["report huge", "run own.yaml --settings huge", "run own.yaml --cards huge", "run own.yaml --cards bomb"],
)
def test_an_oversize_file_is_refused_under_a_cap_on_memory(tmp_path, command):
    own = write_case(tmp_path, "own")
    own.write_text(own.read_text().replace("Forest", "Nosuch Card"))
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(3 * 2**30)
    (tmp_path / "bomb").write_bytes(gzip.compress(b" " * 2**20) * 1100)
    done = subprocess.run(
        [*MTGCONFORM, *command.split()],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29)),
    )
    assert (done.returncode, "over the limit" in done.stderr) == (2, True), done.stderr
