"""Engines for measuring `explore`."""

import json
import time
from pathlib import Path

from msgspec.structs import replace

from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol as p
from mtgconform._adapters.phase import PhaseAdapter


class Slipped(ReferenceAdapter):
    """The reference engine with other texts for some cards. The option `texts` names a JSON file of them."""

    def hello(self, request: p.Hello) -> p.Welcome | p.Failure:
        self._texts: dict[str, str] = json.loads(Path(request.options["texts"]).read_bytes())
        return super().hello(replace(request, options={}))

    def start(self, request: p.Start) -> p.Pending | p.Unsupported | p.Failure:
        facts = tuple(replace(card, text=self._texts.get(card.name, card.text)) for card in request.facts)
        return super().start(replace(request, facts=facts))


class TimedPhase(PhaseAdapter):
    """Writes to `phase-seconds` how much CPU time its replies took."""

    _seconds = 0.0

    def handle(self, request: p.Request) -> p.Reply:
        began = time.process_time()
        reply = super().handle(request)
        self._seconds += time.process_time() - began
        return reply

    def close(self) -> None:
        Path("phase-seconds").write_text(str(self._seconds))
