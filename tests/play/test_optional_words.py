"""What a case says reaches an adapter that takes its word, and no other."""

import shlex
import sys

import pytest

from mtgconform import protocol as p
from mtgconform._cases.suite import parse_case
from mtgconform._play.telling.story import tell
from support.puppet import HEAD, Puppet, move, offering
from support.running import SUPPORT, mtgconform, write_case

CHECK = "{expect: {game: {over: false}}}"
COMMANDER = "{variant: commander}"


def case(alex="", steps="", game="{}", bianca=""):
    return f"""game: {game}
players:
  - {{name: Alex, hand: [Shock, Garruk Relentless], graveyard: [2 Fog], {alex}}}
  - {{name: Bianca, {bianca}}}
steps: [{steps}{"," if steps else ""} {CHECK}]
"""


def on_the_battlefield(card):
    return case(f"battlefield: [{card}]")


def casting(keys):
    return case("battlefield: [Forest]", f"{{cast: Shock, by: Alex, {keys}}}")


BEAR = "command: [{card: Runeclaw Bear, commander: true%s}]"
NEEDING = {
    "commander": case(BEAR % "", game=COMMANDER),
    "casts": case(BEAR % ", casts: 2", game=COMMANDER),
    "commander_damage": case(BEAR % "", game=COMMANDER, bianca="commander_damage: {Runeclaw Bear: 12}"),
    "poison": case("poison: 3"),
    "player_counters": case("counters: {energy: 2}"),
    "monarch": case(game="{monarch: Bianca}"),
    "daytime": case(game="{daytime: night}"),
    "token": on_the_battlefield("{token: 2 Soldier, power: 1, toughness: 1}"),
    "token_copy": on_the_battlefield("{token_copy: Serra Angel}"),
    "transformed": on_the_battlefield("{card: Garruk Relentless, transformed: true}"),
    "face_down": on_the_battlefield("{card: Serra Angel, face_down: true}"),
    "chosen": on_the_battlefield("{card: Serra Angel, chosen: {color: red}}"),
    "face": case(steps='{cast: Garruk Relentless, by: Alex, face: "Garruk, the Veil-Cursed"}'),
    "using:dash": casting("using: Dash"),
    "using:suspend": case(steps="{special: Shock, by: Alex, using: suspend}"),
    "special:x": case(steps="{special: Shock, by: Alex, x: 0}"),
    "pay:delve": casting("pay: [{delve: 2 Fog}]"),
    "pay:improvise": casting("pay: [{improvise: Forest}]"),
    "pay:pool": casting("pay: [{pool: R}]"),
    "accept:pay": casting("choices: [{by: Alex, accept: true, pay: []}]"),
    "scripted:coin": casting("choices: [{by: Alex, coin: win}]"),
    "scripted:die": casting("choices: [{by: Alex, die: 6}]"),
    "scripted:random": casting("choices: [{by: Alex, random: [Forest]}]"),
    "declare:pay": case(steps="{attack: {}, by: Alex, pay: []}"),
    "activate:divide": case(steps="{activate: Shock, by: Alex, targets: [Bianca], divide: [2]}"),
    "tap_for_mana:ability": case(steps="{tap_for_mana: Shock, by: Alex, ability: any color}"),
    "tap_for_mana:pay": case(steps="{tap_for_mana: Shock, by: Alex, pay: []}"),
}


@pytest.mark.parametrize("word", NEEDING)
def test_a_game_is_started_only_if_its_word_or_the_family_is_taken(word):
    others = tuple(other for other in p.TAKES if other != word)
    lacking = Puppet(takes=others)
    outcome = lacking.play(NEEDING[word])
    assert (outcome.verdict, outcome.message) == ("unsupported", f"the adapter does not take `{word}`")
    assert lacking.position is None
    for declared in (word, word.partition(":")[0]):
        taking = Puppet(takes=(*others, declared))
        assert taking.play(NEEDING[word]).verdict != "error"
        assert taking.position


@pytest.mark.parametrize(
    "text",
    [
        casting("using: flashback, pay: [{convoke: Forest}, {life: 2}]"),
        case(steps="{cast: Garruk Relentless, by: Alex, face: Garruk Relentless}"),
        case("poison: 0", game="{monarch: none, daytime: neither}"),
    ],
)
def test_released_words_and_defaults_need_nothing(text):
    assert parse_case(HEAD + text).games[0].needs == ()


def test_a_released_adapter_is_judged_as_before_and_never_sees_a_new_word(tmp_path):
    land = "players: [{name: Alex, hand: [Forest]%s}, {name: Bianca}]\n"
    land += "steps: [{play: Forest, by: Alex}, {expect: {cards: {Forest: {zone: battlefield}}}}]\n"
    write_case(tmp_path / "cases", "two-lands")
    for id, more in (("plain", ""), ("poisoned", ", poison: 9")):
        (tmp_path / "cases" / f"{id}.yaml").write_text(HEAD.replace("a-case", id) + land % more)
    command = shlex.join([sys.executable, str(SUPPORT / "released_adapter.py"), str(tmp_path / "starts")])
    run = mtgconform(tmp_path, "run", "cases", "--engine-command", command)
    assert run.verdicts == {"plain": "pass", "two-lands": "fail", "poisoned": "unsupported"}
    starts = (tmp_path / "starts").read_text()
    assert (len(starts.splitlines()), "poison" in starts) == (2, False)


def test_a_commander_game_starts_as_it_is_written():
    engine = Puppet()
    text = case(BEAR % ", casts: 2", game=COMMANDER, bianca="commander_damage: {Runeclaw Bear: 12}")
    assert engine.play(text).verdict == "pass"
    [bear] = [card for card in engine.position.cards if card.commander]
    assert (bear.zone, bear.casts) == ("command", 2)
    assert [(one.life, one.commander_damage) for one in engine.position.players] == [
        (40, {}),
        (40, {bear.id: 12}),
    ]


def test_a_cast_is_sent_whole():
    engine = Puppet(move(stack=("c1",)))
    assert engine.play(casting("using: escape, pay: [{delve: 2 Fog}, {pool: R}, Forest]")).verdict == "pass"
    names = {card.id: card.name for card in engine.position.cards}
    [cast] = engine.sent
    first, second, pool, mana = cast.pay
    assert (cast.using, pool, names[mana.source]) == ("escape", p.PayPool(mana="R"), "Forest")
    assert first != second
    assert {(each.keyword, names[each.object]) for each in (first, second)} == {("delve", "Fog")}


def test_chance_is_scripted():
    coin, die = offering("coin", "win", "lose"), offering("die", min=1, max=20)
    engine = Puppet(move(stack=("c1",), ask=die), move(ask=coin))
    assert engine.play(casting("choices: [{by: Alex, coin: lose}, {by: Alex, die: 17}]")).verdict == "pass"
    assert engine.position.scripted == ("coin", "die")
    assert engine.sent[1:] == [p.ChooseNumber(number=17), p.ChooseName(name="lose")]


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("casts", "Runeclaw Bear (commander, cast 2 times)"),
        ("commander_damage", "12 commander damage from Runeclaw Bear"),
        ("monarch", "Bianca is the monarch."),
        ("face", "casts Garruk Relentless as Garruk, the Veil-Cursed"),
        ("using:dash", "casts Shock using dash"),
        ("pay:delve", "paying with 2 Fog (delve)"),
        ("scripted:coin", "Alex wins the flip."),
    ],
)
def test_it_is_told_in_words(word, said):
    loaded = parse_case(HEAD + NEEDING[word])
    assert said in repr(tell(loaded, loaded.games[0]))
