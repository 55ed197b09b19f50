"""A generated case, before it is a file: making one from a trial, playing it, and writing it out."""

import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from .. import protocol as p
from .._cards import slug
from .._cases.build import build_case
from .._cases.sources import Sources
from .._engines.link import Link
from .._input import Document, InvalidInput, parse_yaml
from .._play.driver import play
from .._play.outcome import Outcome
from ..protocol.examining import Trial
from .expecting import Expecting, Fact, expect_step
from .listing import Listing, Node
from .scripting import step_of

Step = Node | list[Fact]


class Draft(Struct, frozen=True, kw_only=True):
    card: str
    edition: str
    rule: str
    game: Node
    players: list[Node]
    steps: list[Step]
    facts: tuple[p.CardFacts, ...]
    about: str
    plays: frozenset[str]
    title: str = "A game"
    notes: str = ""

    @property
    def id(self) -> str:
        return re.sub(r"[^a-z0-9]+", "-", f"explored-{slug(self.card)}").strip("-")

    def lists(self, card: str) -> bool:
        return json.dumps(card, ensure_ascii=False)[1:] in json.dumps(self.players, ensure_ascii=False)

    def data(self) -> Node:
        head = {"format": 1, "id": self.id, "title": self.title, "rules": {self.edition: [self.rule]}}
        steps = [expect_step(step) if isinstance(step, list) else step for step in self.steps]
        optional = {key: value for key, value in (("notes", self.notes), ("game", self.game)) if value}
        return head | optional | {"players": self.players, "steps": steps}

    def text(self) -> str:
        return "".join(f"{line}\n" for line in _lines(json.loads(json.dumps(self.data()))))


def draft_of(trial: Trial, card: str, reported: frozenset[str]) -> Draft:
    """Raises `InexpressibleError`."""
    names = Listing(trial)
    expecting, before = Expecting(trial, names, reported, card), trial.before
    steps: list[Step] = [] if trial.steps else [expecting.facts(None)]
    for step in trial.steps:
        names.see(before)
        steps.append(step_of(names, step))
        before = step.after
        if step.is_at_rest:
            # Whatever another engine has put on the stack shows only by resolving.
            is_settled = step.kind == "resolve" or isinstance(before.pending, p.GameOver)
            steps += [*([] if is_settled else [{"resolve": "all"}]), expecting.facts(step)]
    return Draft(
        card=card,
        edition=trial.start.edition,
        rule=trial.rule,
        game=names.game(),
        players=names.seats(),
        steps=steps,
        facts=trial.start.facts,
        about=trial.about,
        plays=trial.plays,
    )


def play_draft(link: Link, welcome: p.Welcome, job: tuple[Draft, bool]) -> Outcome | str:
    """In a worker. Gives the reason if it is not a valid case. The flag says to read it from its text."""
    draft, as_written = job
    try:
        if as_written:
            document = parse_yaml(draft.text(), draft.id, "case")
        else:
            document = Document(draft.id, "{}", draft.data(), defaultdict(int))
        case = build_case(document, Sources.only(draft.facts))
    except InvalidInput as error:
        return str(error)
    return play(case, case.games[0], draft.edition, link.__call__, welcome)


def _lines(data: Node) -> Iterator[str]:
    """Each player's zone, each step and each choice on a line of its own."""
    for key, value in data.items():
        if key in ("players", "steps"):
            yield f"{key}:"
            for item in value:
                is_short = key == "steps" and "choices" not in item and "expect" not in item
                lines = [_flow(item)] if is_short else list(_block(item))
                yield from (f"  {' ' if place else '-'} {line}" for place, line in enumerate(lines))
        elif key == "notes":
            yield from (
                "notes: >-",
                *(f"  {line}" for line in textwrap.wrap(value, 100, break_on_hyphens=False)),
            )
        else:
            yield f"{key}: {_flow(value)}"


def _block(item: Node) -> Iterator[str]:
    for key, value in item.items():
        if key == "choices":
            yield from ("choices:", *(f"  - {_flow(choice)}" for choice in value))
        elif key == "expect":
            yield from ("expect:", *(f"  {section}: {_flow(facts)}" for section, facts in value.items()))
        else:
            yield f"{key}: {_flow(value)}"


def _flow(value: Any) -> str:
    return yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    ).strip()[1:-1]
