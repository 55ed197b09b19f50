"""Which cards the engine plays, and what it says of the others."""

import pytest
import yaml
from msgspec.structs import replace
from mtg_reference.cards import BEHAVIOUR

from mtg_reference import printing
from mtg_reference.errors import UnsupportedError
from mtgconform._cards import Cards
from mtgconform._cases.suite import parse_case
from mtgconform.protocol import CardFacts
from support.meddling import HEAD, Engine

BEAR = CardFacts(name="New Bear", mana_cost="{1}{G}", types=("Creature",), power="2", toughness="2")


def bundled_facts():
    cards = Cards.bundled()
    return [cards.facts(yaml.safe_load(path.read_bytes())["name"], "2026-04") for path in cards.files]


def test_the_declared_cards_are_the_bundled_ones():
    facts = bundled_facts()
    assert all(printing.characteristics(one).name == one.name for one in facts)
    assert BEHAVIOUR.keys() <= {face.name for one in facts for face in (one, one.back) if face}


def test_a_card_with_only_known_keywords_needs_no_code():
    text = "Flying, first strike\nProtection from red and from black\nCycling {2}"
    played = printing.characteristics(replace(BEAR, text=text))
    assert played.keywords == {
        "flying",
        "first strike",
        "protection from red",
        "protection from black",
        "cycling",
    }
    assert [ability.text for ability in played.abilities] == ["Cycling {2}"]


@pytest.mark.parametrize(
    "change",
    [
        {"text": "Flying, banding"},
        {"text": "Protection from Elves"},
        {"text": "When this creature enters, draw a card."},
        {"power": "*"},
        {"mana_cost": "{2/G}"},
        {"layout": "adventure"},
        {
            "name": "Soul Warden",
            "text": "Whenever another creature enters, you gain 1 life.\n{T}: Draw a card.",
        },
    ],
)
def test_a_card_that_would_be_played_only_in_part_is_named(change):
    facts = replace(BEAR, **change)
    with pytest.raises(UnsupportedError, match=facts.name):
        printing.characteristics(facts)


@pytest.mark.parametrize(
    ("table", "step", "lacking"),
    [
        ("hand: [Invasion of Dominaria], battlefield: [3 Plains]", "cast: Invasion of Dominaria", "battles"),
        ("command: [Krosa]", "special: Krosa", "planar die"),
    ],
)
def test_the_missing_part_of_a_card_is_unsupported_when_it_is_used(table, step, lacking):
    outcome = Engine().play(
        f"players: [{{name: Alex, {table}}}, {{name: Bianca}}]\n"
        f"steps: [{{{step}, by: Alex}}, {{resolve: all}}, {{expect: {{game: {{stack: 0}}}}}}]"
    )
    assert outcome.verdict == "unsupported"
    assert lacking in outcome.message


def test_a_card_cast_face_down_has_neither_its_flash_nor_its_convoke(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "shy-bear.yaml").write_text(
        'format: 1\nname: Shy Bear\nmana_cost: "{G}"\ncolors: [green]\ntypes: [Creature]\ninvented: true\n'
        'power: "2"\ntoughness: "2"\ntext: "Flash\\nConvoke\\nMorph {G}"\n'
    )
    game = """
game: {step: upkeep}
players: [{name: Alex, hand: [Shy Bear], battlefield: [3 Forest, Memnite]}, {name: Bianca}]
steps:
  - {cast: Shy Bear, by: Alex, using: morph, refused: true}
  - advance: main-1
  - {cast: Shy Bear, by: Alex, using: morph, pay: [2 Forest, {convoke: Memnite}], refused: true}
  - {cast: Shy Bear, by: Alex, using: morph}
"""
    outcome = Engine().play(parse_case(HEAD + game, tmp_path / "case.yaml"))
    assert outcome.verdict == "pass", outcome.message
