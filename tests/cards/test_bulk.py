"""The cards here are made up, in the layouts that MTGJSON and Scryfall document."""

import bz2
import gzip
import io
import json
import lzma
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform._cards import Cards
from mtgconform._cards.bulk import BulkFile
from mtgconform._cards.storage import card_text, read_card
from mtgconform._cases.suite import load_case
from mtgconform._errors import CommandError
from mtgconform._rules import Catalogues
from mtgconform.protocol import CardFacts
from support.running import invoke

GOLEM = {"name": "Téa Golem", "type": "Snow Artifact Creature — Time Lord Golem", "colors": ["G"]}
GOLEM |= {"power": "*", "toughness": "1", "text": "Reach (It is tall.)\n({T}: Add {G}.)"}
HOST = {"name": "Host, Awake", "type": "Creature — Elf", "cost": "{U}", "colors": ["U"], "text": "Flying"}
GUEST = {"name": "Host, Asleep", "type": "Planeswalker — Host", "colors": ["B"], "text": "[−2]: Yawn."}
MILK = {"name": "Milk", "type": "Instant", "cost": "{W}", "text": "Pour."}
SUGAR = {"name": "Sugar", "type": "Sorcery", "cost": "{1}{R/G}", "text": "Stir."}
CARDS = [
    ("token", [], [GOLEM | {"power": "5"}]),
    ("normal", ["Reach"], [GOLEM]),
    ("transform", ["Flying"], [HOST, GUEST]),
    ("split", [], [MILK, SUGAR]),
    ("normal", [], [{"name": "Jace Beleren", "type": "Legendary Planeswalker — Jace", "loyalty": "9"}]),
]


def renamed(face, **names):
    return {names.get(key, key): value for key, value in face.items()}


def mtgjson():
    data = {}
    for layout, keywords, faces in CARDS:
        name = " // ".join(face["name"] for face in faces)
        for side, face in reversed(list(zip("ab", faces, strict=False))):
            sided = {"side": side, "faceName": face["name"]} if len(faces) > 1 else {}
            card = {"colors": ["W", "R", "G"]} if layout == "split" else {}
            card |= renamed(face, cost="manaCost") | sided
            data.setdefault(name, []).append(card | {"name": name, "layout": layout, "keywords": keywords})
    return json.dumps({"meta": {"version": "5"}, "data": data}).encode()


def scryfall_cards():
    for layout, keywords, faces in CARDS:
        own = [
            {"mana_cost": ""} | renamed(f, cost="mana_cost", type="type_line", text="oracle_text")
            for f in faces
        ]
        card = own[0] if len(own) == 1 else {"name": " // ".join(f["name"] for f in own), "card_faces": own}
        yield {"object": "card", "layout": layout, "keywords": keywords, "flavor_text": "Mm."} | card


def zipped(data):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("AtomicCards.json", data)
    return buffer.getvalue()


LAYOUTS = {
    "mtgjson": mtgjson(),
    "scryfall": json.dumps(list(scryfall_cards())).encode(),
    "scryfall-lines": "\n".join(map(json.dumps, scryfall_cards())).encode(),
}


@pytest.fixture
def bulk(tmp_path):
    path = tmp_path / "download"
    path.write_bytes(LAYOUTS["mtgjson"])
    return path


def add(*arguments):
    return invoke("cards", "add", *arguments)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress, zipped])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_download_gives_the_same_facts(layout, pack, bulk):
    bulk.write_bytes(pack(LAYOUTS[layout]))
    cards = BulkFile(bulk)
    assert cards.find("tea golem").today == CardFacts(
        name="Téa Golem",
        colors=("green",),
        supertypes=("Snow",),
        types=("Artifact", "Creature"),
        subtypes=("Time Lord", "Golem"),
        power="*",
        toughness="1",
        keywords=("Reach",),
        text="Reach",
    )
    host = cards.find("Host, Awake").today
    assert (host.layout, host.colors, host.keywords) == ("transform", ("blue",), ("Flying",))
    assert (host.back.colors, host.back.keywords, host.back.text) == (("black",), (), "-2: Yawn.")
    milk = cards.find("Milk // Sugar").today
    assert (milk.name, milk.colors, milk.back.colors) == ("Milk", ("white",), ("red", "green"))


def test_a_whole_name_never_gives_another_card(bulk):
    def half(name, face, side):
        return {"name": name, "faceName": face, "side": side, "type": "Instant", "layout": "split"}

    names = ("Milk // Sugar", "Milk // Honey")
    data = {name: [half(name, "Milk", "a"), half(name, name[8:], "b")] for name in names}
    data["Cup // Tea Set"] = [half("Cup // Tea Set", "Cup", "a") | {"layout": "meld"}]
    bulk.write_text(json.dumps({"data": data}))
    cards = Cards.for_paths([], bulk)
    assert cards.find("Milk // Sugar").today.back.name == "Sugar"
    assert cards.find("Milk // Honey") is None
    assert cards.find("Cup // Tea Set").name == "Cup"


def test_card_files_come_before_the_bulk_file(bulk):
    cards = Cards.for_paths([], bulk)
    assert cards.find("Jace Beleren").today.loyalty == "3"
    assert cards.nearest("Tea Gollem") == "Téa Golem"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "has no cards"),
        (b"<html>", "is not card data"),
        (b'{"meta": {}, "data": {"LEA": {"cards": []}}}', "AtomicCards"),
        (b'{"object": "bulk_data", "name": "Oracle Cards"}', "is not card data"),
        (b'[{"name": "\xff", "type_line": "Land"}]', "is not card data"),
        (gzip.compress(LAYOUTS["mtgjson"])[:90], "cannot read"),
        (zipped(b"[]")[:40], "cannot read"),
        (b"[" * 100_000, "is not card data"),
    ],
    ids=range(8),
)
def test_a_bad_download_is_named(content, said, bulk):
    bulk.write_bytes(content)
    with pytest.raises(CommandError, match=said):
        BulkFile(bulk).find("Forest")


def test_an_added_card_needs_no_bulk_file(bulk, tmp_path):
    case = "format: 1\nid: tea\ntitle: Tea\nrules: {2026-04: [110.1]}\n"
    case += "players: [{name: Alex, hand: [Tea Golem, 'Host, Awake']}, {name: Bianca}]\n"
    case += "steps: [{expect: {players: {Alex: {hand: 2}}}}]\n"
    for name in ("with", "without"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "case.yaml").write_text(case)
    assert add("tea golem", "Host, Awake", "--cards", bulk, "--suite", tmp_path / "with").exit_code == 0
    with pytest.raises(CommandError, match="--cards"):
        load_case(tmp_path / "without" / "case.yaml")
    added = load_case(tmp_path / "with" / "case.yaml")
    assert added.facts == load_case(tmp_path / "without" / "case.yaml", bulk).facts


def test_only_force_replaces_a_card_and_it_keeps_the_editions(bulk, tmp_path):
    arguments = ("Jace Beleren", "--cards", bulk, "--suite", tmp_path)
    assert "--force replaces it" in add(*arguments).output
    assert not (tmp_path / "cards").exists()
    add(*arguments, "--force")
    card = read_card(tmp_path / "cards" / "jace-beleren.yaml", Catalogues.bundled())
    assert (card.today.loyalty, card.editions["2008-10"].supertypes) == ("9", ())


@pytest.mark.parametrize(
    ("names", "said"),
    [(("Milk", "Tea Gollem"), "did you mean `Téa Golem`"), (("Tea", "Golem"), "put quotes")],
)
def test_one_bad_name_writes_nothing(names, said, bulk, tmp_path):
    done = add(*names, "--cards", bulk, "--suite", tmp_path)
    assert (done.exit_code, said in done.output) == (2, True), done.output
    assert not (tmp_path / "cards").exists()


def test_adding_without_data_says_where_to_get_it(tmp_path):
    done = add("Tea Golem", "--suite", tmp_path)
    assert (done.exit_code, "mtgjson.com" in done.output) == (2, True)


WORDS = st.text(st.sampled_from(list("aN o:#,'\"{[-|\\\né−1")), min_size=1, max_size=12)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(name=WORDS, text=WORDS, word=WORDS)
def test_a_written_card_reads_back(name, text, word, tmp_path_factory):
    facts = CardFacts(name=name, types=("Land",), keywords=(word,), power=word, text=text)
    path = tmp_path_factory.getbasetemp() / "written.yaml"
    path.write_text(card_text(facts, {}), encoding="utf-8")
    assert read_card(path, Catalogues.bundled()).today == facts


def test_a_battle_keeps_its_defense(tmp_path):
    battle = {"name": "Siege of Tea", "type": "Battle — Siege", "layout": "normal", "defense": "4"}
    (tmp_path / "cards.json").write_text(json.dumps({"meta": {}, "data": {"Siege of Tea": [battle]}}))
    assert BulkFile(tmp_path / "cards.json").find("Siege of Tea").today.defense == "4"
