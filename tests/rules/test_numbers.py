import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform._rules import normalize, section_of, sort_key, takes_in


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("800.4a.", "800.4a"),
        ("CR 800.4a", "800.4a"),
        ("rule\u00a0800.4A", "800.4a"),
        ("800.4\u0430", "800.4a"),
        ("212.7\u0441", "212.7c"),
        ("801.10", "801.10"),
        ("702.100", "702.100"),
        ("704.5aa", "704.5aa"),
        ("801", "801"),
        ("mtr 3.15", "MTR 3.15"),
        ("", None),
        ("800,4a", None),
        ("800.4.a", None),
        ("800.4a 800.4b", None),
        ("\u0668\u0660\u0660.4", None),
    ],
)
def test_numbers_as_typed(typed, number):
    assert normalize(typed) == number


@pytest.mark.parametrize(
    ("selector", "number", "taken"),
    [
        ("800.4", "800.4a", True),
        ("800.4", "800.4", True),
        ("801", "801.10", True),
        ("801.1", "801.10", False),
        ("801.1", "801.13a", False),
        ("800.4a", "800.4", False),
        ("704.5a", "704.5aa", False),
        ("8", "801.1", True),
        ("80", "801.1", False),
        ("3", "MTR 3.15", False),
    ],
)
def test_what_a_selector_takes_in(selector, number, taken):
    assert takes_in(selector, number) is taken


def test_the_order_is_the_rulebooks():
    numbers = ["704.5", "704.5z", "704.5aa", "801", "801.2", "801.2a", "801.10", "MTR 3.15"]
    assert sorted(set(numbers), key=sort_key) == numbers
    assert [section_of("801.13a"), section_of("MTR 3.15")] == ["801", "MTR"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0189.aAz CRmtr\u0430\uff11\n", max_size=10) | st.text())
def test_a_normalized_number_stays_as_it_is(text):
    number = normalize(text)
    assert number is None or (normalize(number) == number and number.isascii())
