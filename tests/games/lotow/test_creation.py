from frontier_desk.games.lotow.posse import hiring
from tests.games.lotow.outfits import ENTRIES, figure, posse
from tests.games.lotow.posses import action, bar_t, hands
from tests.playing import chores, faults, given, rated, with_option


def test_limits():
    boss = figure("Boss", "trail-boss", "sixgun")
    assert faults(posse("P", "cowboys", boss, *hands(3, "buckaroo"))) == []
    assert faults(posse("P", "cowboys", boss, *hands(4, "buckaroo"))) == [
        "Buckaroo: 4 hired, but only 3 allowed."
    ]
    assert faults(posse("P", "cowboys", boss, *hands(2, "tough"))) == [
        "Tough is not on this posse’s list."
    ]
    assert faults(posse("P", "free", boss, *hands(6, "tough"))) == []
    assert faults(posse("P", "cowboys", boss, *hands(15))) == [
        "16 models, but only 15 allowed.",
        "The posse is $39 over its budget.",
    ]
    assert chores(posse("P", "cowboys")) == ["Hire at least 3 models; it has 0.", "Hire a leader."]
    assert "Ranger: hire at least 1." in chores(posse("P", "texas-rangers"))


def test_kit_that_the_list_does_not_sell():
    pulp = given(bar_t().on_member("Boss", lambda own: given(own, "smg")), "car")
    assert faults(pulp) == ["The list sells no Car to Bar T.", "The list sells no SMG to Boss."]
    assert faults(with_option(pulp, "any-kit", True)) == []
    assert faults(hiring.with_list(pulp, ENTRIES["free"])) == []


def test_no_more_banners_than_heroes():
    free = hiring.with_list(bar_t(), ENTRIES["free"])
    one = free.on_member("Hands 0", lambda own: given(own, "banner"))
    two = one.on_member("Hands 1", lambda own: given(own, "banner"))
    assert (faults(one), faults(two)) == ([], ["More banners than heroes: 2 to 1."])


def test_a_figures_own_faults():
    laden = figure("Jo", "cowpoke", "rifle", "shotgun", "bow", "sixgun", "knife")
    assert faults(laden) == [
        "5 weapons, but only 4 allowed.",
        "3 two-handed weapons, but only 2 allowed.",
    ]
    sharp = rated(figure("Jo"), shootin=3)
    assert faults(sharp) == ["A new Cowpoke has Shootin' 5+; Jo has 3+."]
    assert faults(action(sharp, "Go back to the type’s profile").change(sharp)) == []
    assert faults(sharp.changed(mode="free")) == []


def test_a_trick_shooters_misspelt_gun_is_a_fault():
    def shooter(gun):
        return given(figure("Sol", "cowpoke", "sixgun"), "trick-shooter", detail=gun)

    assert faults(shooter("Sixgun")) == faults(shooter("Pistol")) == []
    assert faults(shooter("Sixgnu")) == ["Trick Shooter (Sixgnu) names no gun that the rules know."]
