"""`mtgconform explore`, as the real command on real engines."""

import json
import signal
import subprocess
import time
from statistics import median

import jsonschema
import pytest

from support.exploring import MOUSTACHE, SLIPPING, card_file
from support.running import MTGCONFORM, ROOT, environment, mtgconform

SCHEMA = json.loads((ROOT / "schemas" / "exploration.schema.json").read_bytes())
# A card's text, and the words in it that the engine takes for others.
SLIPS = {
    "Number": ("Target creature gets +4/+3 until end of turn.", "+4/+3", "+4/+2"),
    "Boundary": ("Destroy target creature with mana value 3 or less.", "value 3", "value 4"),
    "Whose": (
        "Untap all creatures you control.\nCreatures you control get +0/+5 until end of turn.",
        " you control get",
        " get",
    ),
    "Color": ("Exile target nonblack creature.", "nonblack", "nonred"),
    "May Bear": ("When this creature enters, you may draw a card.", "you may draw", "draw"),
    "Duration": ("Target creature gains flying until end of turn.", "flying until end of turn", "flying"),
    "Opponents": ("Each opponent loses 2 life.", "Each opponent loses", "An opponent loses"),
    "Mode": ("Choose one —\n• You gain 7 life.\n• Draw three cards.", "three cards", "four cards"),
    "Cost Bear": ("{2}{U}: You gain 5 life.", "{2}{U}", "{1}{U}"),
    "Near Bear": ("Whenever another Goblin dies, you gain 9 life.", "another Goblin", "another creature"),
    "Link Bear": ("Lifelink", "Lifelink", "Cycling {9}"),
    "Other Link Bear": ("Lifelink\n{T}: Add {C}.", "Lifelink", "Cycling {9}"),
}
TEXTS = {name: text for name, (text, _, _) in SLIPS.items()}
WRONG = [*SLIPPING, *(f"--engine-option={right}={wrong}" for _, right, wrong in SLIPS.values())]
CHANCE = "Shuffle your library, then draw a card."
TWO = {"First": "Draw two cards.", "Second": "You gain 8 life."}


def statuses(done):
    return {card["name"]: card["status"] for card in done.json["cards"]}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("explored")
    cards = card_file(folder, **TEXTS, Chance=CHANCE, Shave=MOUSTACHE)
    return folder, mtgconform(folder, "explore", *WRONG, "--cards", cards, "--out", "out")


def test_each_slip_is_found_and_nothing_else(found):
    _, done = found
    jsonschema.validate(done.json, SCHEMA)
    assert statuses(done) == dict.fromkeys(SLIPS, "differs") | {"Chance": "agrees", "Shave": "unsupported"}
    assert done.status == 1
    assert median(card["difference"]["steps"] for card in done.json["cards"] if "difference" in card) <= 4


def test_one_cause_is_shown_once(found):
    _, done = found
    assert done.json["causes"][0] == {"cause": "Lifelink", "cards": ["Link Bear", "Other Link Bear"]}
    assert "2 cards  Lifelink" in done.out
    assert len(done.json["causes"]) == len(SLIPS) - 1


def test_the_cases_need_no_card_file_and_tell_the_engines_apart(found):
    folder, _ = found
    assert mtgconform(folder, "validate", "out", json_file=None).status == 0
    for engine, verdict in (([], "pass"), (WRONG, "fail")):
        verdicts = mtgconform(folder, "run", "out", *engine, json_file="run.json").verdicts
        assert list(verdicts.values()) == [verdict] * len(SLIPS)
    assert "could be the one at fault" in " ".join(
        (folder / "out" / "explored-number.yaml").read_text().split()
    )


def test_shards_and_jobs_change_nothing_and_an_edited_case_is_kept(found):
    folder, whole = found
    before = {path.name: path.read_text() for path in (folder / "out").glob("*.yaml")}
    edited = folder / "split" / "explored-number.yaml"
    edited.parent.mkdir()
    edited.write_text(before[edited.name] + "# checked\n")
    flags = ["explore", *WRONG, "--cards", "AtomicCards.json", "--out", "split"]
    parts = [
        mtgconform(folder, *flags, "--shard", f"{n}/2", "--jobs", n, json_file="part.json") for n in (1, 2)
    ]
    cards = sorted((card for part in parts for card in part.json["cards"]), key=lambda card: card["name"])
    assert next(card for card in cards if card["name"] == "Number")["difference"].pop("edited")
    assert cards == whole.json["cards"]
    after = {path.name: path.read_text() for path in edited.parent.glob("*.yaml")}
    assert after == before | {edited.name: before[edited.name] + "# checked\n"}


def test_the_reference_engine_agrees_with_itself_on_a_deck_list(tmp_path):
    cards = card_file(tmp_path, **TEXTS, Chance=CHANCE)
    lines = [
        "Deck",
        "4 number",
        "2x May Bear (M10) 146",
        "",
        "// later",
        "SB: 1 Chance",
        "1 No Such Card",
        "Mode|M10",
    ]
    (tmp_path / "deck.txt").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    done = mtgconform(tmp_path, "explore", "--cards", cards, "--card-list", "deck.txt", "--card", "Shock")
    agreeing = ("Number", "May Bear", "Chance", "Mode", "Shock")
    assert statuses(done) == dict.fromkeys(agreeing, "agrees") | {"No Such Card": "unsupported"}
    assert done.status == 0
    assert not (tmp_path / "explored").exists()


def test_a_crash_or_a_hang_costs_one_card_and_a_missing_prop_costs_none(tmp_path):
    cards = card_file(tmp_path, **TWO, Third="Scry 1.", Fourth="Tap target creature.")
    slips = ["First=crash", "Second=hang", "Third=lack", "Indomitable Ancients=lack"]
    options = [f"--engine-option={slip}" for slip in slips]
    done = mtgconform(tmp_path, "explore", *SLIPPING, *options, "--cards", cards, "--timeout", 15)
    assert statuses(done) == {"First": "error", "Second": "error", "Third": "unsupported", "Fourth": "agrees"}
    assert {card.get("by") for card in done.json["cards"]} == {"engine", None}
    assert done.status == 1


def test_ctrl_c_keeps_what_was_found_and_the_run_is_taken_up_again(tmp_path):
    options = ["--engine-option=two cards=three cards", "--engine-option=Second=hang"]
    flags = ["explore", *SLIPPING, *options, "--cards", card_file(tmp_path, **TWO).name]
    run = subprocess.Popen([*MTGCONFORM, *flags, "--json", "first.json"], cwd=tmp_path, env=environment())
    while run.poll() is None and not (
        (tmp_path / "hanging").exists() and list(tmp_path.glob("explored/.unfinished*"))
    ):
        time.sleep(0.05)
    run.send_signal(signal.SIGINT)
    assert run.wait(60) == 130
    first = json.loads((tmp_path / "first.json").read_bytes())
    assert (first["complete"], [card["name"] for card in first["cards"]]) == (False, ["First"])
    (tmp_path / "released").touch()
    done = mtgconform(tmp_path, *flags)
    assert statuses(done) == {"First": "differs", "Second": "agrees"}
    assert "1 card came from a run that was interrupted" in done.out
    assert sorted(path.name for path in (tmp_path / "explored").iterdir()) == ["cards", "explored-first.yaml"]


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ([], 2, "say which cards"),
        (["--card", "Shokc"], 2, "did you mean `Shock`"),
        (["--card", "Shock", "--shard", "3/2"], 2, "--shard takes"),
        (["--card", "Shock", "--engine", "missing:Engine"], 3, "would not start"),
        (["--card", "Shock", *SLIPPING, "--engine-option", "Shock=lack"], 1, "No card was compared"),
    ],
)
def test_the_exit_status_when_nothing_is_compared(tmp_path, flags, status, words):
    done = mtgconform(tmp_path, "explore", *flags)
    assert done.status == status
    assert words in done.out + done.err


def test_a_card_with_two_faces_is_written_beside_its_case(tmp_path):
    faces = [
        {"faceName": "Up", "side": "a", "text": "You gain 3 life."},
        {"faceName": "Down", "side": "b", "text": "You gain 6 life."},
    ]
    whole = {"name": "Up // Down", "layout": "split", "type": "Instant", "manaCost": "{1}{G}"}
    (tmp_path / "all.json").write_text(json.dumps({"data": {"Up // Down": [whole | one for one in faces]}}))
    done = mtgconform(tmp_path, "explore", *SLIPPING, "--engine-option=3 life=4 life", "--cards", "all.json")
    assert statuses(done) == {"Up": "differs"}
    assert mtgconform(tmp_path, "validate", "explored", json_file=None).status == 0
