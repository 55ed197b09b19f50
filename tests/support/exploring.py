"""Card files for `cards check` and `explore`, and an engine that has some of their cards wrong."""

import json
import os
import time
from pathlib import Path
from random import Random

from msgspec.structs import replace

from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol as p

MOUSTACHE = "Destroy target creature with a moustache."
SLIPPING = ["--engine", "exploring:Slipping"]


def card_file(folder, **texts):
    """Instants, as MTGJSON has them. A name that ends in Bear is a creature's."""

    def face(name, text):
        kind = (
            {"type": "Creature — Bear", "power": "2", "toughness": "2"}
            if name.endswith("Bear")
            else {"type": "Instant"}
        )
        return {"name": name, "manaCost": "{1}{G}", "colors": ["G"], "text": text, **kind}

    path = folder / "AtomicCards.json"
    path.write_text(json.dumps({"data": {name: [face(name, text)] for name, text in texts.items()}}))
    return path


class Slipping(ReferenceAdapter):
    """An option is words of a text and what it takes them for, or a card and what it does on meeting it."""

    def hello(self, request):
        self.slips = request.options
        return super().hello(replace(request, options={}))

    def start(self, request):
        for card in request.facts:
            match self.slips.get(card.name):
                case "lack":
                    return p.Unsupported(reason=f"there is no {card.name}")
                case "crash":
                    os._exit(9)
                case "hang" if not Path("released").exists():
                    Path("hanging").touch()
                    time.sleep(600)
        reply = super().start(replace(request, facts=tuple(map(self.misread, request.facts))))
        self._match.game.take_chance_from(Random(99))  # it shuffles in its own way
        return reply

    def misread(self, card):
        text = card.text
        for right, wrong in self.slips.items():
            text = text.replace(right, wrong)
        return replace(card, text=text) if card.mana_cost == "{1}{G}" else card
