import pytest

from frontier_desk.tabletop.messages import Refusal
from frontier_desk.tabletop.money import in_dollars, read_cents


@pytest.mark.parametrize(
    ("typed", "written"),
    [("12", "12"), ("$1,200.05", "1200.05"), ("12,5", "12.50"), (".25", "0.25"), ("1,200", "1200")],
)
def test_sums_are_read_as_people_write_them(typed, written):
    assert in_dollars(read_cents(typed, "Cash", 999_999)) == written


@pytest.mark.parametrize("typed", ["", "$", "-1", "1.005", "ten", "10000"])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal, match="up to 9999"):
        read_cents(typed, "Cash", 999_999)
