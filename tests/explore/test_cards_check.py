"""`mtgconform cards check`, as the real command."""

import json

import jsonschema
import pytest

from mtgconform._explore.schemas import schema_files
from support.exploring import MOUSTACHE, card_file
from support.running import ROOT, mtgconform

SCHEMA = json.loads((ROOT / "schemas" / "card-check.schema.json").read_bytes())


def test_a_named_card_is_shown_as_it_was_read_or_where_reading_stopped(tmp_path):
    cards = card_file(tmp_path, Shave=MOUSTACHE)
    done = mtgconform(tmp_path, "cards", "check", "shock", "Shave", "--cards", cards)
    jsonschema.validate(done.json, SCHEMA)
    shock, shave = done.json["cards"]
    assert (done.status, shock["read"], shave["read"]) == (1, True, False)
    assert "DealDamage" in shock["abilities"][0]["tree"]
    assert shave["unread"]["line"] == MOUSTACHE
    assert "moustache" in shave["unread"]["stopped_at"]
    assert all(words in done.out for words in ("DealDamage", MOUSTACHE, 'stopped at "moustache."'))


def test_with_no_names_it_gives_the_share_and_ranks_the_phrases(tmp_path):
    texts = {
        "Wax": "Draw a moustache card.",
        "Shave": MOUSTACHE,
        "Trim": MOUSTACHE,
        "Ponder On": "Draw two cards.",
    }
    done = mtgconform(tmp_path, "cards", "check", "--cards", card_file(tmp_path, **texts))
    jsonschema.validate(done.json, SCHEMA)
    assert (done.status, done.json["read"], done.json["total"], done.json["share"]) == (0, 1, 4, 0.25)
    assert [(one["cards"], one["example"]) for one in done.json["phrases"]] == [(2, "Shave"), (1, "Wax")]
    assert "1 of 4 cards (25.0%)" in done.out


def test_the_text_in_the_card_file_counts_and_not_the_bundled_one(tmp_path):
    done = mtgconform(tmp_path, "cards", "check", "Shock", "--cards", card_file(tmp_path, Shock=MOUSTACHE))
    assert not done.json["cards"][0]["read"]


def test_a_misspelt_name_is_bad_usage(tmp_path):
    done = mtgconform(tmp_path, "cards", "check", "Shokc")
    assert (done.status, done.json) == (2, None)
    assert "did you mean `Shock`" in done.err


def test_text_from_a_plain_keyboard_is_read_like_printed_text(tmp_path):
    printed = "Choose one —\n• Draw a card.\n• Target creature gets -1/-1 until end of turn."
    typed = "Choose one -\n* Draw a card.\n- Target creature gets –1/–1 until end of turn."
    cards = card_file(tmp_path, Printed=printed, Typed=typed, Open="Draw a card")
    done = mtgconform(tmp_path, "cards", "check", "Printed", "Typed", "Open", "--cards", cards)
    first, second, unended = done.json["cards"]
    assert first["abilities"][0]["tree"] == second["abilities"][0]["tree"]
    assert "full stop" in unended["unread"]["why"]


def test_a_card_that_could_not_be_printed_is_not_played(tmp_path):
    (tmp_path / "cards").mkdir()
    for name in ("Creature", "Instnat"):
        (tmp_path / "cards" / f"{name}.yaml").write_text(f"format: 1\nname: {name}\ntypes: [{name}]")
    sizeless, misspelt = mtgconform(tmp_path, "cards", "check", "Creature", "Instnat").json["cards"]
    assert "needs a power and a toughness" in sizeless["unread"]["why"]
    assert "Instnat is not a card type" in misspelt["unread"]["why"]


def test_a_name_without_its_quotes_is_recognised(tmp_path):
    assert 'words: "Lightning Bolt"' in mtgconform(tmp_path, "cards", "check", "lightning", "bolt").err


@pytest.mark.parametrize(("name", "text"), schema_files().items(), ids=schema_files())
def test_the_schemas_are_those_of_the_types(name, text):
    assert (ROOT / "schemas" / name).read_text() == text
