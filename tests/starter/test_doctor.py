"""The doctor is right about whole, half-written and broken adapters."""

import json
import re
import shlex
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform import protocol as p
from mtgconform._doctor.checks import all_checks
from mtgconform._doctor.report import _laid_out
from mtgconform._doctor.second_opinion import trimmed
from mtgconform._play.driver import play
from support.manuals import STARTER
from support.meddling import Engine
from support.optional import needs_node, needs_phase
from support.running import SUPPORT, mtgconform

CHECKS = {check.name: check for check in all_checks()}
VICTIM = ["--engine", "unfinished_engines:Victim"]
VICTIM_COMMAND = ["--engine-command", shlex.join([sys.executable, str(SUPPORT / "unfinished_engines.py")])]


class Visit:
    def __init__(self, folder, *arguments, **env):
        done = mtgconform(folder, "doctor", *arguments, json_file=None, **env)
        self.status, self.out, self.err = done.status, done.out, done.err
        rows = re.findall(r"^  \S (\w+) +([\w-]+) +[A-Z]", done.out, re.MULTILINE)
        self.verdicts = {name: verdict for verdict, name in rows}
        self.undone = {name: verdict for name, verdict in self.verdicts.items() if verdict != "pass"}
        heading = re.search(r"^Next: .* (\S+)$", done.out, re.MULTILINE)
        self.next = heading and heading[1]
        self.words = " ".join(done.out.split())

    def message(self, label):
        return json.JSONDecoder().raw_decode(self.out.split(f"\n  {label}\n")[1].lstrip())[0]


def test_the_reference_engine_has_nothing_to_do(tmp_path):
    visit = Visit(tmp_path)
    assert (visit.status, visit.next, visit.verdicts) == (0, None, dict.fromkeys(CHECKS, "pass"))


@pytest.mark.parametrize("edition", Engine().welcome.editions)
def test_every_check_is_fair_in_every_edition(tmp_path, edition):
    visit = Visit(tmp_path, *VICTIM, "--engine-option", f"editions={edition}")
    assert visit.verdicts == dict.fromkeys(CHECKS, "pass")


@pytest.mark.parametrize("check", [check for check in CHECKS.values() if check.case], ids=lambda c: c.name)
def test_the_replies_that_would_do_really_do(check):
    class Terse(Engine):
        def state(self, state):
            whole = json.loads(msgspec.json.encode(state)) | {"seq": 0}
            return msgspec.convert(trimmed(whole, check.fields), p.State)

    engine = Terse()
    assert play(check.case, check.case.games[0], "2026-04", engine, engine.welcome).message == ""


@needs_phase
def test_phase_lacks_only_views_and_range(tmp_path):
    visit = Visit(tmp_path, "--engine", "phase")
    assert (visit.status, visit.undone) == (0, {"hidden": "unsupported", "range": "unsupported"})
    assert visit.message("A reply that would do")["objects"][0].keys() == {
        "id",
        "zone",
        "owner",
        "visible_to",
    }


@needs_node
def test_the_starter_is_ready_and_needs_creatures_next(tmp_path):
    visit = Visit(tmp_path, *STARTER)
    assert (visit.status, visit.next) == (0, "creature")
    assert list(visit.undone) == list(CHECKS)[list(CHECKS).index("creature") :]
    assert "mtgconform run --engine-command" in visit.out


@pytest.mark.parametrize(
    ("lacks", "status", "check", "request_type", "would_do"),
    [
        ("Start", 1, "start", "start", "priority"),
        ("Observe", 1, "observe", "observe", "state"),
        ("tapped", 1, "observe", "observe", "state"),
        ("Act", 1, "pass", "act", "priority"),
        ("Play", 1, "play", "act", "priority"),
        ("Concede", 0, "concede", "act", "game_over"),
        ("Answer", 0, "pregame", "answer", "question"),
        ("power", 0, "creature", "observe", "state"),
    ],
)
def test_it_names_the_first_thing_that_is_not_written(tmp_path, lacks, status, check, request_type, would_do):
    visit = Visit(tmp_path, "--engine", "unfinished_engines:Unfinished", "--engine-option", f"lacks={lacks}")
    assert (visit.status, visit.next, visit.verdicts[check]) == (status, check, "unsupported")
    request, better = visit.message("Request"), visit.message("A reply that would do")
    assert (request["type"], better["type"]) == (request_type, would_do)
    assert request["seq"] == visit.message("Its reply")["seq"] == better["seq"]


def test_it_blames_the_reply_that_went_wrong_and_not_the_last(tmp_path):
    visit = Visit(tmp_path, "--engine", "unfinished_engines:Hasty")
    assert (visit.status, visit.next, visit.message("Request")["action"]["kind"]) == (1, "cast", "cast")
    assert "stack" not in visit.message("Its reply")
    assert visit.message("A reply that would do")["stack"] == ["c1"]


@pytest.mark.parametrize(
    ("engine", "does", "check", "verdict", "words"),
    [
        (VICTIM, "crash", "pass", "error", "about to fall over"),
        (VICTIM, "raise", "pass", "error", "KeyError: 'c99'"),
        (VICTIM, "hang-in-native-code", "pass", "error", "took more than 2 s"),
        (VICTIM, "reply-outside-schema", "pass", "error", "teatime"),
        (VICTIM, "reply-with-wrong-type", "pass", "error", "replied to `act` with `state`"),
        (VICTIM, "set-up-wrongly", "observe", "error", "expected 17, got 18"),
        (VICTIM, "ask-for-ever", "pass", "fail", "for ever"),
        (VICTIM, "refuse-everything", "pass", "fail", "the engine refused"),
        (VICTIM, "accept-everything", "pass", "fail", "the engine accepted"),
        (VICTIM, "support-nothing", "start", "unsupported", "nothing at all"),
        (VICTIM_COMMAND, "echo-wrong-seq", "pass", "error", "`seq`"),
        (VICTIM_COMMAND, "cut-reply-short", "pass", "error", '[reply] {"type": "priority"'),
        (VICTIM_COMMAND, "send-endless-line", "pass", "error", "16 MB"),
        (VICTIM_COMMAND, "", "unknown", "error", "exited with status 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_adapter_is_shown_where_it_broke(tmp_path, engine, does, check, verdict, words):
    visit = Visit(
        tmp_path,
        check,
        *engine,
        "--engine-option",
        f"does={does}",
        "--timeout",
        "2" if "hang" in does else "60",
    )
    assert (visit.status, visit.next, visit.undone) == (1, check, {check: verdict})
    assert words in visit.words
    if check == "pass":
        assert visit.message("Request")["action"] == {"kind": "pass"}
        assert visit.message("A reply that would do")["players"] == ["p2"]
    assert len(visit.out) < 10_000


def test_noise_is_no_fault(tmp_path):
    visit = Visit(tmp_path, "refuse", *VICTIM_COMMAND, "--engine-option", "does=print-noise")
    assert (visit.status, visit.next, visit.undone) == (0, None, {})
    assert '"type": "refused"' in visit.out


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([*VICTIM, "--engine-option", "does=exit-at-start"], 3, "the card database is missing"),
        ([*VICTIM, "--engine-option", "does=hang-at-start", "--startup-timeout", "1"], 3, "flush"),
        ([*VICTIM, "--engine-option", "protocol=2"], 3, "version 2 of the protocol"),
        (["--engine", "mtgconform.protocol:Adapter"], 3, "does not implement hello"),
        (["--engine-command", "cat"], 3, "outside the protocol's schema"),
        ([*VICTIM, "--engine-option", "editions=2026-05"], 1, "2026-04"),
    ],
)
def test_a_bad_greeting_is_shown_a_good_one(tmp_path, arguments, status, words):
    visit = Visit(tmp_path, *arguments)
    assert (visit.status, visit.next) == (status, "hello")
    assert words in visit.words
    assert msgspec.convert(visit.message("A reply that would do"), p.Reply).editions == ("2026-04",)


def test_an_unknown_check_is_bad_usage(tmp_path):
    visit = Visit(tmp_path, "phase")
    assert visit.status == 2
    assert "combat" in visit.err
    assert "--engine" in visit.err


JSON = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner)
)


@settings(derandomize=True, deadline=None)
@given(JSON, st.integers(1, 80))
def test_a_message_that_is_laid_out_is_the_same_json(value, width):
    assert json.loads("\n".join(_laid_out(value, width))) == value


@pytest.mark.parametrize("command", [["doctor"], ["explore", "--card", "Shock"]])
def test_the_engine_of_the_settings_is_the_one_examined(tmp_path, command):
    (tmp_path / "mtgconform.toml").write_text('engine = "my_adapter.py:Mine"\nprofile = "Core"')
    done = mtgconform(tmp_path, *command, json_file=None)
    assert done.status == 3
    assert "leave out `.py`" in " ".join((done.out + done.err).split())
