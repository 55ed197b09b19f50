"""A seeded sample of the suite's cards, played through. `python -m benchmarks.every_card` plays them all."""

from random import Random

import pytest
from msgspec.structs import replace

from mtg_reference.exploring import auditing
from mtg_reference.exploring.understanding import understood
from mtg_reference.match import Match
from mtgconform._cards import Cards
from mtgconform._cards.storage import peek_name
from mtgconform._explore.props import bundled_props
from mtgconform.protocol.examining import Unread

SAMPLE = Random(0).sample(Cards.bundled().files, 60)


def play(name):
    return auditing.play_through(Cards.bundled().facts(name, "2026-04"), bundled_props(), "2026-04", 0)


@pytest.mark.parametrize("path", SAMPLE, ids=lambda path: path.stem)
def test_a_card_is_played_soundly(path):
    card = Cards.bundled().find(peek_name(path)).today
    if isinstance(understood(card), Unread) or not (card.mana_cost or "Land" in card.types):
        pytest.skip("it is not read, or can't be cast")
    assert play(card.name)


def test_an_action_that_is_not_undone_is_noticed(monkeypatch):
    replay = Match._replay

    def lose_a_life(match, inputs):
        is_undoing = hasattr(match, "game")
        replay(match, inputs)
        match.game.players[0].totals.life -= is_undoing

    monkeypatch.setattr(Match, "_replay", lose_a_life)
    with pytest.raises(auditing.UnsoundError, match="changed the game"):
        play("Murder")


@pytest.mark.parametrize(
    "text",
    [
        '{1}: Odd Bear gains "Whenever Odd Bear deals combat damage to a player, draw a card."',
        "As this creature enters, choose a color.\n"
        "Artifact creatures and Dragons you control have protection from the chosen color.",
    ],
    ids=["its name in an ability that it gives", "a color chosen among colorless creatures"],
)
def test_games_are_found_for_odd_wordings(text):
    card = replace(Cards.bundled().facts("Grizzly Bears", "2026-04"), name="Odd Bear", text=text)
    assert auditing.play_through(card, bundled_props(), "2026-04", 0)
