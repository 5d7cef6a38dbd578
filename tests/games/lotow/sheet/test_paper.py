from frontier_desk.games.lotow import GAME
from frontier_desk.tabletop.layout.blocks import Boxes
from tests.games.lotow.outfits import figure, words_in
from tests.games.lotow.posses import bar_t
from tests.playing import given, parts_of


def test_the_printed_roster_is_enough_to_play_from():
    worn = bar_t().on_member("Boss", lambda own: given(own.changed(wounds_taken=1), "dodge"))
    page = GAME.paper(given(given(worn, "mortar", detail="Hands"), "tachanka").but(medium="paper"))
    for expected in ("Break point", "Sixgun", "Ignores a wound", "6” clear", "every other", "rear"):
        assert expected in words_in(page)
    tracks = [part for part in parts_of(page) if isinstance(part, Boxes)]
    assert {mark for track in tracks for mark in track.marks} == {""}


def test_a_card_has_boxes_for_the_points_that_the_figure_has():
    def boxes(sheet):
        parts = parts_of(GAME.card_tracks(sheet.but(medium="paper")))
        return [len(part.marks) for part in parts if isinstance(part, Boxes)]

    assert boxes(figure("Etta", "sheriff")) == [2, 1, 2]
    assert boxes(figure("Slim", "cowpoke")) == [1]
    assert boxes(bar_t()) == []
