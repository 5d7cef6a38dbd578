import pytest

from frontier_desk.tabletop.rules.entries import Option
from frontier_desk.tabletop.rules.rulebook import Rulebook, Rules

RULES = Rules(Rulebook(options=(Option("aces", "Aces", "number", default=3),)))


@pytest.mark.parametrize("reader", ["number", "maybe", "flag", "text"])
def test_reading_an_unknown_option_raises_at_once(reader):
    read = getattr(RULES.options, reader)
    assert read("aces")
    with pytest.raises(KeyError, match="acse"):
        read("acse")


def test_setting_an_unknown_option_raises_at_once():
    assert RULES.with_option("aces", 4).options.number("aces") == 4
    with pytest.raises(KeyError, match="acse"):
        RULES.with_option("acse", 4)
