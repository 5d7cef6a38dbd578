from frontier_desk.games.boot_hill.character import ABILITIES
from tests.playing import chores, faces, faults, given, rated, roll


def test_the_scores_are_3d6_in_order(sheet):
    assert chores(sheet) == ["Roll 3d6 in order, or type the four scores.", "Choose a weapon."]
    dice = faces(speed=[1, 1, 1], accuracy=[6, 6, 6], strength=[2, 3, 4], bravery=[5, 5, 1])
    sheet = given(roll(sheet, "scores", dice).change(sheet), "revolver")
    assert [sheet.rating(id) for id in ABILITIES] == [3, 18, 9, 11]
    assert chores(sheet) == faults(sheet) == []


def test_a_score_beyond_the_dice_is_flagged_only_in_creation(sheet):
    sheet = rated(sheet, speed=19)
    assert faults(sheet) == ["Speed is 19, but 3d6 gives 3 to 18."]
    assert faults(sheet.changed(mode="free")) == []
