"""The Python kit."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform import kit
from mtgconform import protocol as p


def card(id, name, owner="a"):
    return p.CardSetup(id=id, name=name, zone="library", owner=owner)


def test_cards_are_matched_by_name_and_owner_in_order():
    ids = kit.IdMap()
    made = [(1, "b", "Island"), (2, "a", "Island"), (3, "a", "Island")]
    ids.match([card("x", "Island"), card("y", "Island", "b"), card("z", "Island")], made)
    assert [ids.key(id) for id in "xyz"] == [2, 1, 3]
    with pytest.raises(kit.UntranslatableError, match="left Forest out"):
        ids.match([card("x", "Forest")], made)


def test_a_key_that_is_used_again_after_an_undo_gets_a_new_id():
    ids = kit.IdMap()
    kept, undone = ids.of(1), ids.of(2)
    ids.forget(lambda key: key >= 2)
    assert ids.of(1) == kept
    assert ids.of(2) not in (kept, undone)


@settings(max_examples=30, derandomize=True)
@given(st.lists(st.integers()), st.lists(st.integers()))
def test_rolling_back_leaves_just_the_moves_before_the_mark(kept, undone):
    def half_done(game):
        game.append("half")
        raise kit.RefusedError

    replay = kit.Replay(list)
    for number in kept + undone:
        replay.make(lambda game, number=number: game.append(number))
    with pytest.raises(kit.RefusedError):
        replay.make(half_done)
    assert replay.mark() == len(kept + undone)
    replay.roll_back(len(kept))
    assert (replay.game, len(replay.results)) == (kept, len(kept))


def test_a_cast_is_split_into_its_parts():
    pay = (p.PayLife(amount=2), p.PayConvoke(creature="elf"), p.PayWith(keyword="delve", object="opt"))
    parts = kit.Announcement.of(p.Cast(card="c", targets=("b",), pay=(*pay, p.PayPool(mana="R"))))
    assert (parts.object, parts.life, parts.pool) == ("c", 2, "R")
    assert parts.helpers == (("convoke", "elf"), ("delve", "opt"))
    assert (parts.target(0), parts.target(1), parts.shares(3)) == ("b", None, [("b", 3)])


def test_each_player_declares_once_in_a_step():
    declarations = kit.Declarations()
    declarations.made("first combat", "a")
    assert not declarations.is_due("first combat", "a")
    assert declarations.is_due("first combat", "b")
    assert declarations.is_due("second combat", "a")


@pytest.mark.parametrize(
    ("error", "reply"), [(kit.LackingError, p.Unsupported), (kit.UntranslatableError, p.Failure)]
)
def test_neither_a_gap_nor_a_fault_becomes_a_refusal(error, reply):
    def work():
        raise error("why")

    assert kit.replying(work) == reply(reason="why")
