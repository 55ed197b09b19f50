"""Where players sit in the picture of a position."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform._play.outcome import Seat, Table
from mtgconform._reports.html.seating import seating


@settings(derandomize=True, deadline=None)
@given(count=st.integers(0, 9), limit=st.integers(1, 5), gone=st.booleans())
def test_a_range_reaches_as_far_each_way_round_the_table(count, limit, gone):
    seats = tuple(Seat(str(n), "", range=limit, out=gone and n == 0) for n in range(count))
    far, near, _ = seating(Table("", seats))
    assert [place.seat for place in far + near] == list(seats)
    assert all(place.y <= 0 for place in far) and all(place.y >= 0 for place in near)
    for n, place in enumerate(far + near):
        within = {str((n + step) % count) for step in range(-limit, limit + 1)} - {str(n)}
        assert set(place.reach) == (set() if gone else within)
