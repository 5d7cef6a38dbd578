import pytest

from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.languages import choose_language
from frontier_desk.tabletop.messages import Refusal, render


@pytest.mark.parametrize(
    "typed",
    [
        "1875-06-14",
        " 1875/6/14 ",
        "1875-06-14T09:30:00Z",
        "14.06.1875",
        "6/14/1875",
        "14 June 1875",
        "Monday, Jun. 14th, 1875",
        "14-JUN-1875",
    ],
)
def test_a_date_is_read_however_it_is_spelled(typed):
    assert read_date(typed) == "1875-06-14"


def test_a_date_is_read_as_it_is_shown_in_any_language():
    choose_language(["es"])
    assert render(long_date("1875-01-14")) == "14 de enero de 1875"
    assert read_date("14 de enero de 1875") == read_date("14 January 1875") == "1875-01-14"


def test_a_date_that_could_be_two_names_both():
    assert read_date("6/6/1875") == "1875-06-06"
    with pytest.raises(Refusal, match="7 June 1875 or 6 July 1875"):
        read_date("6/7/1875")


@pytest.mark.parametrize(
    "typed", ["1875-02-29", "14/6/75", "June 1875", "soon", "1 2 June 1875", "1 1 " + "9" * 30]
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(Refusal, match="is not a date"):
        read_date(typed)
