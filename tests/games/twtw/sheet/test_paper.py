from frontier_desk.games.twtw import GAME
from frontier_desk.tabletop.layout.blocks import CutOuts
from frontier_desk.tabletop.messages import english
from tests.games.twtw.helpers import BLANK
from tests.playing import parts_of


def test_each_row_of_counters_is_one_players_set():
    pages = GAME.printouts(BLANK)["counters"].pages
    cut = next(part for part in parts_of(pages) if isinstance(part, CutOuts))
    assert [english(card[0].text) for card in cut.cards[: cut.across]] == [
        *("Maneuver", "Attack", "Advance", "Tactical Move", "Freestyle"),
        *("Full", "Partial"),
    ]
