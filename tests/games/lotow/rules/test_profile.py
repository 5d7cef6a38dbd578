from frontier_desk.games.lotow.rules import profile
from tests.games.lotow.outfits import figure
from tests.playing import faces, rated, roll


def test_wounds_put_a_figure_down_but_do_not_kill_it():
    giant = rated(figure("Jo"), wounds=3)
    states = [profile.hurt(giant, wounds).injury for wounds in range(5)]
    assert states == ["unhurt", "hurt", "badly-hurt", "down", "down"]


def test_a_blinded_figure_still_hits_on_a_six():
    assert profile.stat(figure("Jo", "professor", "blinded-in-one-eye"), "shootin") == 6


def test_the_guns_of_the_northern_tribes_jam_on_a_two():
    def word(type):
        return roll(figure("Jo", type, "musket"), "shoot", faces(to_hit=1, jam_check=2)).word

    assert (word("northern-brave"), word("plains-brave")) == ("jam", "miss")
