import json
import subprocess

import pytest

from mtgconform import protocol as p
from mtgconform._engines.pool import Pool
from mtgconform._engines.session import Session, _send
from mtgconform._engines.spec import find_engine
from mtgconform._errors import CommandError, EngineStartError
from support.running import BROKEN_ADAPTER, MTGCONFORM, environment, mtgconform, write_case

MINE = """
from mtg_reference.adapter import ReferenceAdapter
from mtgconform.protocol import Welcome

class Mine(ReferenceAdapter):
    def hello(self, request):
        print("a banner")
        name = request.options.get("name", "nameless")
        return Welcome(protocol=1, name=name, version="2", editions=("2026-04",), own_cards=False)

class Bare:
    pass
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "needy.py").write_text("import a_library_that_is_missing")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_an_adapter_in_the_current_folder_gets_its_options(here):
    write_case(here, "land")
    run = mtgconform(here, "run", "land.yaml", "--engine", "mine:Mine", "--engine-option", "name=a=b c")
    assert (run.status, run.json["engine"]["name"], run.verdicts) == (0, "a=b c", {"land": "pass"})


def test_files_in_the_current_folder_do_not_shadow_the_harness(here):
    (here / "pickle.py").write_text("raise SystemExit('shadowed')")
    with Session(find_engine()) as session:
        assert session.welcome.name == "reference"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"name": "refrence"}, "did you mean reference"),
        ({"name": "my/adapter.py:Mine"}, "write my.adapter:Mine"),
        ({"name": "reference", "command": "x"}, "not both"),
        ({"command": " "}, "empty"),
        ({"command": "node 'adapter"}, "no closing quotation"),
        ({"options": ["verbose"]}, "KEY=VALUE"),
        ({"timeout": 0}, "more than 0"),
        ({"timeout": float("nan")}, "more than 0"),
    ],
)
def test_bad_usage(flags, message):
    with pytest.raises(CommandError, match=message) as caught:
        find_engine(**flags)
    assert caught.value.status == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"name": "absent:Mine"}, "no module called absent"),
        ({"name": "needy:Mine"}, "No module named 'a_library_that_is_missing'"),
        ({"name": "mine:Yours"}, "mine has nothing called Yours"),
        ({"name": "mine:Bare"}, "not a subclass"),
        ({"name": "mtgconform.protocol:Adapter"}, "does not implement hello"),
        ({"command": "./no-such-program --fast"}, "cannot run ./no-such-program"),
        ({"command": "cat"}, "outside the protocol's schema"),
    ],
)
def test_an_engine_that_would_not_start(here, flags, message):
    with pytest.raises(EngineStartError, match=message), Session(find_engine(**flags)):
        pass


def test_a_command_meets_no_shell(here):
    with pytest.raises(EngineStartError, match=r"\$HOME; touch made"):
        Session(find_engine(command="echo $HOME; touch made")).start()
    assert not (here / "made").exists()


@pytest.mark.parametrize(
    ("option", "status", "message"),
    [("protocol=2", 3, "version 2 of the protocol"), ("editions=2026-07", 2, "the nearest is 2026-06")],
)
def test_a_welcome_that_cannot_be_met(here, option, status, message):
    write_case(here, "land")
    run = mtgconform(here, "run", "land.yaml", *BROKEN_ADAPTER, "--engine-option", option)
    assert run.status == status
    assert message in run.err


def test_a_session_greets_again_and_outlasts_its_worker(here):
    with Session(find_engine("mine:Mine")) as session:
        assert (session.welcome.name, session.log) == ("nameless", "a banner")
        assert session.hello({"name": "renamed"}).name == "renamed"
        session.close()
        assert isinstance(session.send(p.Describe()), p.Description)
        assert session.welcome.name == "renamed"


def test_a_fault_of_the_harness_is_not_laid_at_the_engines_door(here):
    with Session(find_engine("mine:Mine")) as session:
        assert session.call(_send, "not a request").reason.startswith("mtgconform itself failed")
        assert isinstance(session.send(p.Describe()), p.Description)


def test_a_pool_keeps_the_order_of_its_items(here):
    names = [f"name {number}" for number in range(40)]
    with Pool(find_engine("mine:Mine"), jobs=3) as pool:
        replies = pool.map(_send, (p.Hello(protocol=1, options={"name": name}) for name in names))
    assert [reply.name for reply in replies] == names


def test_serve_answers_every_line(here):
    act = {"type": "act", "by": "p1", "decided_by": "p1"}
    requests = [
        {"type": "hello", "seq": 7, "protocol": 1, "later": True},
        {"type": "dance", "seq": 8},
        act | {"seq": 9, "action": {"kind": "juggle"}},
        act | {"seq": 10},
    ]
    done = subprocess.run(
        [*MTGCONFORM, "serve", "--engine", "mine:Mine", "--engine-option", "name=served"],
        input="\n".join([*map(json.dumps, requests), "", "not json"]),
        env=environment(),
        capture_output=True,
        text=True,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(reply["type"], reply["seq"]) for reply in replies] == [
        ("welcome", 7),
        ("unsupported", 8),
        ("unsupported", 9),
        ("failure", 10),
        ("failure", 0),
    ]
    assert (done.returncode, done.stderr, replies[0]["name"]) == (0, "a banner\n", "served")
