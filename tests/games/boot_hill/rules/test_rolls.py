import pytest

from tests.playing import roll


@pytest.mark.parametrize(
    ("face", "word"), [("2", "failure"), ("3", "success"), ("12", "success"), ("13", "failure")]
)
def test_a_check_lies_between_the_dv_and_the_score(ike, face, word):
    assert roll(ike, "check", face, ability="strength", dv=3).word == word
