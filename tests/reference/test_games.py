"""Short games for what the suite does not reach: the rest of each card, and rules outside its scope."""

import re
from pathlib import Path

import pytest

from mtgconform._cases.suite import parse_case
from support.meddling import Engine

FOLDER = Path(__file__).parent / "games"  # with a `cards` folder for those that the suite lacks
GAMES = [
    pytest.param(text, id=f"{path.stem}: {text.splitlines()[0].removeprefix('title: ')}")
    for path in sorted(FOLDER.glob("*.yaml"))
    for text in re.split(r"^---\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
]


@pytest.mark.parametrize("text", GAMES)
def test_game(text):
    edition = "" if "\nrules: " in text else 'rules: {2026-04: ["100.1"]}\n'
    case = parse_case(f"format: 1\nid: game\n{edition}{text}", FOLDER / "game.yaml")
    for game in case.games:
        outcome = Engine().play(case, game)
        assert outcome.verdict == "pass", (outcome.step, outcome.message)
