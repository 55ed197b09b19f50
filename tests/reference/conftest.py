import pytest

from mtg_reference.adapter import ReferenceAdapter

collect_ignore = ["games"]  # several to a file, so `test_games.py` reads them and the plugin must not


@pytest.fixture(autouse=True)
def whole_engine():
    """Some tests here play without an adapter, and would get the fault that an earlier test left in force."""
    ReferenceAdapter().take_turn()
