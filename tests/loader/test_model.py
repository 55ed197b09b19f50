"""What a valid case loads as."""

import json
import pickle

import jsonschema
import jsonschema_rs
import msgspec
import yaml

from mtgconform._cases import steps
from mtgconform._cases.model import Case
from mtgconform._cases.names import Names
from mtgconform._cases.references import Ability, Several, Token, Word
from mtgconform._cases.suite import Suite, parse_case
from mtgconform._paths import SCHEMAS
from mtgconform.protocol import CardSetup, PreviousGame
from support.typed_cases import BOLT, EVERYTHING, retyped

CASE = parse_case(EVERYTHING)
GAME = CASE.games[0]
BEAR, JACE, FOG = "c3", "c7", "c13"


def test_each_branch_is_a_game_that_follows_the_shared_steps():
    first, second = CASE.games
    assert (first.id, second.id) == ("everything/as-is", "everything/alone")
    assert second.steps[:-1] == first.steps
    assert [(p.life, p.range) for p in first.position.players] == [(12, 2), (12, 1), (30, 2), (30, 2)]
    assert [(p.life, p.range) for p in second.position.players] == [
        (12, None),
        (20, 1),
        (20, None),
        (20, None),
    ]
    assert (second.position.teams, second.position.turn, second.position.step) == ((), "p2", "upkeep")


def test_the_start_position():
    cards = {card.id: card for card in GAME.position.cards}
    assert cards["c8"] == CardSetup(
        id="c8",
        name="Pacifism",
        zone="battlefield",
        owner="p3",
        controller="p1",
        attached_to=BEAR,
        summoning_sick=True,
    )
    assert (cards[BEAR].counters, cards[BEAR].tapped, cards[BEAR].damage) == ({"+1/+1": 2}, True, 1)
    assert cards[JACE].counters == {"loyalty": 3}
    assert [card.id for card in cards.values() if card.zone == "battlefield"][-2:] == ["c12", BEAR]
    library = [(card.owner, card.name) for card in cards.values() if card.zone == "library"]
    assert library == [("p1", "Forest"), ("p1", "Swamp"), *[("p4", "Plains")] * 20]


def test_each_edition_has_the_facts_of_every_card():
    assert list(CASE.rules) == ["2008-10", "2026-04", "2026-06"]
    for edition, supertypes in (("2008-10", ()), ("2026-04", ("Legendary",))):
        facts = {card.name: card for card in CASE.start(GAME, edition).facts}
        assert set(facts) == {card.name for card in GAME.position.cards}
        assert facts["Jace Beleren"].supertypes == supertypes
    assert "Jace Beleren" in CASE.overridden["2008-10"]
    assert CASE.overridden["2026-04"] == ()


def test_references_become_ids_where_they_can():
    cast = GAME.steps[0]
    assert (cast.line, cast.by, cast.decided_by) == (23, "p1", "p2")
    assert cast.action.targets == ("c12", Token(name="Myr", controller="p4", nth=2))
    assert cast.action.pay == (
        steps.PayMana(source=Several(count=2, among=("c4", "c5", "c6"), name="Alex's Island")),
        steps.PayMana(source="c6", mana="U"),
        steps.PayLife(amount=2),
        steps.PayConvoke(creature=BEAR),
    )
    assert [choice.line for choice in cast.choices] == list(range(33, 48))
    assert cast.choices[1].answer == steps.First(effect=Ability(source=FOG, text="prevent"))
    assert cast.choices[4].offered == (Word(text="1"), Word(text="2"))
    assert cast.choices[7].answer == steps.ChooseName(name="Fog")
    assert cast.choices[12].answer == steps.Cast(card=FOG, pay=())


def test_only_what_is_named_is_expected():
    expect = GAME.steps[-1]
    assert dict(expect.cards[0].fields.named()) == {
        "types": ("Creature",),
        "keywords": ("first strike",),
        "attached_to": None,
        "power": None,
        "controller": "p4",
    }
    assert [(count.number, count.fields.zone) for count in expect.counts] == [
        (1, "battlefield"),
        (0, "stack"),
    ]


def test_a_pregame_position():
    case = parse_case(
        BOLT.partition("players:")[0]
        + "game: {step: pregame, shuffle: no, decks: limited, previous_game: {chooser: B}}\n"
        + "players: [{name: A, library: [40 Island], pool: [2 Fog, Fog]}, {name: B}]\n"
        + "steps: [expect: {players: {A: {deck_legal: yes}}}]"
    )
    position = case.games[0].position
    assert (position.players[0].life, position.players[0].pool) == (None, {"Fog": 3})
    assert (position.shuffle, position.previous_game) == (False, PreviousGame(chooser="p2"))
    assert [card.name for card in case.facts["2026-04"]] == ["Fog", "Island", "Plains"]


def test_a_case_survives_the_trip_to_a_worker():
    assert pickle.loads(pickle.dumps(CASE)) == CASE
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(CASE), type=Case) == CASE


def test_the_reference_offered_for_each_card_leads_back_to_it():
    names = Names(CASE)
    ids = tuple(f"c{number}" for number in range(1, CASE.listed + 1))
    typed = ", ".join(map(names.reference, ids))
    case = parse_case(retyped("[{copy: Lightning Bolt}]", f"[{typed}]", EVERYTHING))
    assert case.games[0].steps[1].action.targets == ids
    assert names.reference(f"c{CASE.listed + 1}") is None
    assert [names.display(id) for id in ("p2", BEAR, "c5", "c11")] == [
        "Dana",
        "bear",
        "Alex's 2nd Island",
        "Dana's Island",
    ]


def test_the_bundled_cases_fit_the_schema_as_an_editor_reads_them():
    schema = json.loads((SCHEMAS / "case.schema.json").read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema_rs.Draft202012Validator(schema)
    for text in [EVERYTHING, *(path.read_text("utf-8") for path in Suite().files)]:
        validator.validate(yaml.load(text, yaml.CSafeLoader))
