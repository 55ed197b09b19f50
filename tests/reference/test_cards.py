"""Which cards the engine plays, and what it says of the others."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from mtg_reference import printing
from mtg_reference.errors import UnsupportedError
from mtgconform._cases.suite import parse_case
from mtgconform.protocol import CardFacts
from support.meddling import HEAD, Engine

BEAR = CardFacts(name="New Bear", mana_cost="{1}{G}", types=("Creature",), power="2", toughness="2")


def test_a_made_up_card_needs_no_code():
    text = "Flying, first strike\nProtection from red and from black\nCycling {2}"
    played = printing.characteristics(replace(BEAR, text=text))
    assert played.keywords == {"flying", "first strike", "protection", "cycling"}


def test_a_printed_name_counts_for_nothing():
    warden = replace(BEAR, name="Soul Warden", text="{T}: Draw a card.")
    assert [ability.text for ability in printing.characteristics(warden).abilities] == ["{T}: Draw a card."]


@pytest.mark.parametrize(
    "change",
    [
        {"text": "Flying, moustachewalk"},
        {"text": "Protection from moustaches"},
        {"text": "When this creature enters, destroy target creature with a moustache."},
        {"text": "When this creature enters, draw a card.\nWhen this creature dies, twirl it."},
        {"text": "Draw a card."},
        {"power": "*"},
        {"mana_cost": "{Y}"},
        {"layout": "adventure"},
    ],
)
def test_a_card_that_would_be_played_only_in_part_is_named(change):
    facts = replace(BEAR, **change)
    with pytest.raises(UnsupportedError, match=facts.name):
        printing.characteristics(facts)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (
            "Remove one or more +1/+1 counters from this creature: Destroy target creature with power "
            "less than or equal to the number of +1/+1 counters removed this way.",
            "a cost that is paid after",
        ),
        (
            "{T}: Exile the top two cards of your library. For each card exiled this way, put a time "
            "counter on that card. If it doesn't have suspend, it gains suspend.",
            "nothing has been mentioned",
        ),
        (
            "{T}: Choose two target creatures. For each of them, that creature's controller faces a "
            "villainous choice — That creature loses all abilities, or you draw a card.",
            "each of several objects",
        ),
        (
            "When this creature dies, exile it. Exile target creature. "
            "Each card exiled this way gains suspend.",
            "whether this card is one of them",
        ),
        (
            "When this creature enters, if you controlled a Dragon as you cast this spell, draw a card.",
            "look back",
        ),
        (
            "{T}: Draw a card, then discard a card. If you control a Dragon, instead draw three cards.",
            "can't read",
        ),
        ("{T}: Draw two cards. They each get +1/+1 until end of turn.", "can't read"),
        (
            '{T}: Target creature gains "When this creature is put into exile, draw a card."',
            "is lost in the zone where it would work",
        ),
        ("{T}: Exile target Elf card or card with flying from your graveyard.", "or card with flying"),
        (
            "Whenever this creature deals damage, roll a d6. If the result is 6, draw that many cards.",
            "can't read",
        ),
        ("{T}: You may cast a spell from each opponent's graveyard.", "each opponent's graveyard"),
    ],
)
def test_a_wording_that_would_be_played_wrongly_is_refused(text, why):
    with pytest.raises(UnsupportedError, match=why):
        printing.characteristics(replace(BEAR, text=text))


def test_the_missing_part_of_a_card_is_unsupported():
    outcome = Engine().play(
        "players: [{name: Alex, command: [Krosa]}, {name: Bianca}]\n"
        "steps: [{special: Krosa, by: Alex}, {resolve: all}, {expect: {game: {stack: 0}}}]"
    )
    assert outcome.verdict == "unsupported"
    assert "planar die" in outcome.message


@pytest.mark.parametrize(
    "game",
    [
        "steps: [{special: cat, by: Alex, using: companion}, {expect: {game: {stack: 0}}}]",
        "game: {step: pregame}\nsteps: [{advance: upkeep}, {expect: {game: {stack: 0}}}]",
    ],
)
def test_a_game_that_could_use_a_companion_is_unsupported(game):
    players = (
        "players: [{name: Alex, sideboard: [{card: Lurrus of the Dream-Den, as: cat}]}, {name: Bianca}]\n"
    )
    case = parse_case(HEAD + players + game, Path(__file__).parent / "games" / "game.yaml")
    outcome = Engine().play(case, case.games[0])
    assert outcome.verdict == "unsupported"
    assert "companions" in outcome.message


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
