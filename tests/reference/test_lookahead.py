"""Looking ahead spares the parser work, and changes no reading."""

import random
from pathlib import Path

import yaml

from mtg_reference import reading, registry
from mtg_reference.reader import parser
from mtg_reference.reader.splitting import split

CARDS = sorted((Path(__file__).parents[2] / "cases" / "cards").glob("*.yaml"))


def readings(card):
    lines = [parser.Line(text, [split(card["name"])]) for text in reading.lines_of(card.get("text", ""))]
    return [(line.readings("line"), line.readings("spell line"), line.reached) for line in lines]


def test_every_reading_is_found_either_way(monkeypatch):
    registry.load()
    cards = [yaml.safe_load(path.read_text("utf-8")) for path in random.Random(1).sample(CARDS, 150)]
    looking_ahead = [repr(readings(card)) for card in cards]
    monkeypatch.setattr(parser, "worth_trying", lambda branch, word: branch.phrases.items())
    assert [repr(readings(card)) for card in cards] == looking_ahead
    assert any("Triggered" in one for one in looking_ahead)
