"""Measure how often `explore` finds one thing that is wrong in a card's text, and exit 1 if under 90%.

Cards are drawn at random from those that the reference engine reads. Each gets one change, of a kind drawn
from those that its text allows. A change that is not read, or is read as meaning the same, is drawn again.
"""

import json
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

import click
from msgspec.structs import replace

from mtg_reference.exploring.understanding import understood
from mtgconform._cards.choosing import Shelf
from mtgconform._explore.props import bundled_props
from mtgconform.protocol import CardFacts
from mtgconform.protocol.examining import Unread

from .measure import measure

_FLOOR = 0.9
_NOUNS = r", called={.*?}|(?<=Attached\()All\(parts=\[OfType\('\w+'\), In\('battlefield'\)\]\)"
_WORDS = {
    "number": [["two", "three", "four", "five", "six", "seven"]],
    "type": [
        ["creature", "artifact", "enchantment", "land"],
        ["creatures", "artifacts", "enchantments", "lands"],
        ["instant", "sorcery"],
        ["Goblin", "Elf", "Zombie", "Soldier", "Human", "Spirit", "Wizard", "Knight", "Vampire", "Merfolk"],
        ["Plains", "Island", "Swamp", "Mountain", "Forest"],
    ],
    "color": [["white", "blue", "black", "red", "green"], ["{W}", "{U}", "{B}", "{R}", "{G}"]],
    "keyword": [
        [
            "flying",
            "trample",
            "haste",
            "vigilance",
            "lifelink",
            "deathtouch",
            "first strike",
            "menace",
            "reach",
        ],
    ],
    "you": [
        ["you control", "an opponent controls"],
        ["you gain", "each opponent gains"],
        ["you lose", "each opponent loses"],
        ["you cast", "an opponent casts"],
        ["you draw", "an opponent draws"],
        ["your graveyard", "an opponent's graveyard"],
        ["your upkeep", "each opponent's upkeep"],
    ],
}


def changes(text: str) -> Iterator[tuple[str, str]]:
    """Each kind of change, with a text that has it."""
    for found in re.finditer(r"\d+", text):
        for number in (int(found[0]) + 1, int(found[0]) - 1)[: 1 + (int(found[0]) > 1)]:
            yield "number", f"{text[: found.start()]}{number}{text[found.end() :]}"
    for kind, groups in _WORDS.items():
        for words in groups:
            for found in re.finditer(
                rf"(?i)(?<![a-z])(?:non-?)?({'|'.join(map(re.escape, words))})(?![a-z])", text
            ):
                for word in (one for one in words if one.lower() != found[1].lower()):
                    typed = word[0].upper() + word[1:] if found[1][0].isupper() else word
                    yield kind, f"{text[: found.start(1)]}{typed}{text[found.end(1) :]}"
    lines = text.split("\n")
    yield from (("dropped line", "\n".join(lines[:at] + lines[at + 1 :])) for at in range(len(lines)) if text)


def meaning(card: CardFacts) -> list[str] | None:
    """Without the nouns by which the text refers to things, as in "enchanted land" (303.4m)."""
    reading = understood(card)
    return None if isinstance(reading, Unread) else sorted(re.sub(_NOUNS, "", one.tree) for one in reading)


def slip(card: CardFacts, random: Random) -> tuple[str, str] | None:
    right, possible = meaning(card), list(changes(card.text))
    kinds = sorted({kind for kind, _ in possible}) if right else []
    for kind in random.sample(kinds, len(kinds)):
        texts = [text for its, text in possible if its == kind]
        for text in random.sample(texts, min(len(texts), 8)):
            if meaning(replace(card, text=text)) not in (None, right):
                return kind, text
    return None


@click.command(help=__doc__)
@click.option(
    "--cards", type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path), required=True
)
@click.option("--sample", type=click.IntRange(min=1), default=300, help="How many cards.")
@click.option("--seed", type=int, default=0)
def main(cards: Path, sample: int, seed: int) -> None:
    random, slips = Random(seed), dict[str, tuple[str, str, str]]()
    props = {card.name for card in bundled_props()}  # a slip in one of these would show in other cards' games
    every = [card for card in Shelf(cards).everything() if card.name not in props]
    for card in random.sample(every, len(every)):
        if len(slips) < sample and (change := slip(card, random)):
            slips[card.name] = (*change, card.text)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "texts.json").write_text(json.dumps({name: text for name, (_, text, _) in slips.items()}))
        (folder / "names.txt").write_text("\n".join(slips), encoding="utf-8")
        engine = ["--engine", "benchmarks.slipped:Slipped", "--engine-option", "texts=texts.json"]
        flags = [
            "--cards",
            str(cards),
            "--card-list",
            "names.txt",
            "--seed",
            str(seed),
            "--json",
            "found.json",
        ]
        measure(
            [sys.executable, "-m", "mtgconform", "explore", *engine, *flags], folder, cores=2, statuses=(0, 1)
        )
        results = json.loads((folder / "found.json").read_bytes())["cards"]
    for card in (one for one in results if one["status"] != "differs"):
        _, wrong, right = slips[card["name"]]
        lines = set(wrong.split("\n")), set(right.split("\n"))
        told = f"{' '.join(lines[1] - lines[0])} => {' '.join(lines[0] - lines[1]) or '(dropped)'}"
        click.echo(f"Missed, as `{card['status']}`: {card['name']}: {told}")
    differing = [card for card in results if card["status"] == "differs"]
    made, found = (Counter(slips[card["name"]][0] for card in group) for group in (results, differing))
    click.echo("\n| Change | Found |\n|---|---|")
    for kind in sorted(made):
        click.echo(f"| {kind} | {found[kind]} of {made[kind]} |")
    click.echo(f"| all | {len(differing)} of {len(results)} ({len(differing) / len(results):.1%}) |")
    if differing:
        click.echo(
            f"\nThe median case has {median(card['difference']['steps'] for card in differing):g} steps."
        )
    sys.exit(len(differing) < _FLOOR * len(results))


if __name__ == "__main__":
    main()
