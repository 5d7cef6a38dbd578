import pytest
from PySide6.QtWidgets import QPushButton

from frontier_desk.games.boot_hill.character import Wound
from tests.paper import page_texts


def test_from_a_new_gunfighter_to_the_pdf(user):
    user.begin("boot-hill")
    user.fill("Name", "Luz Arriaga", within=user.page)
    user.click("Use my own dice", within=user.page)
    user.enter_dice("4 5 6", 12, 9, 17)
    user.fill("Accuracy", 13, within=user.page)
    user.add("Add a weapon", "Single-action revolver")
    user.click("Take a wound", within=user.page)
    user.fill("Severity", "Serious")
    user.fill("Where", "leg")
    user.fill("Description", "Above the knee")
    user.press("Return")

    user.click("Shoot", within=user.page)
    user.fill("Shots", "3", within=user.roller)
    assert "Accuracy 13: hits on 5 to 13." in user.text(user.roller)
    user.enter_dice("16 3 5")
    assert "Minor wound to the torso" in user.text()

    user.restart()
    page, _ = page_texts(user.print_to_pdf())
    for words in (
        "Luz Arriaga",
        "15 Speed 13 Accuracy 9 Strength 17 Bravery 3 Walking 12 Running",
        "Single-action revolver 4 / 10 / 20 / 40 3 19",
        "Serious leg Above the knee",
        "Galloping +5 +3",
        "18–19 Head Mortal",
        "20 Jam",
        "Dollars 120",
    ):
        assert words in page


def test_from_an_empty_library_to_a_percentile_gunfighters_pdf(user):
    user.begin("boot-hill")
    user.fill("Name", "Cole Tarrant", within=user.page)
    user.click("Play the old percentile game", within=user.page)
    assert user.roller.procedure.id == "percentile-check"
    user.click("Roll the six scores", within=user.page)
    assert len(user.scene.character.ratings) == 6
    scores = {"Speed": 90, "Gun Accuracy": 64, "Strength": 50, "Bravery": 55, "Gunfights": 0}
    for name, score in scores.items():
        user.fill(name, score, within=user.page)
    user.add("Add a weapon", "Double-action revolver")
    user.click("Add a mount", within=user.page)
    user.pick("Horse")

    user.click("Shoot", within=user.page)
    assert "Hits on 48 or less." in user.text(user.roller)
    user.enter_dice(48, 45, 81)
    assert "Mortal wound: Left shoulder" in user.text()

    user.restart()
    page, _ = page_texts(user.print_to_pdf())
    for words in (
        "Cole Tarrant",
        "18 First shot 48 Base hit",
        "Speed 90 Very fast",
        "Double-action revolver 4 / 10 / 20 / 40 3 18 48",
        "Dollars 72",
        "Horse",
        "41–50 Left shoulder 40 / 80",
    ):
        assert words in page


@pytest.mark.sample("boot-hill", at="Near the O.K. Corral")
def test_the_round_near_the_ok_corral(user):
    def fighter(name):
        return next(each for each in user.scene.members.values() if each.name.startswith(name))

    user.press("Space")
    for turn in ("Virgil Earp", "Frank McLaury", "Morgan Earp", "Doc Holliday"):
        assert f"{turn} to act" in user.text(user.page)
        user.enter_dice(" ".join(["19"] * int(user.roller.inputs.text("shots"))))

    user.click("Other target ▾", within=user.page)
    user.pick("Morgan Earp")
    user.click("More circumstances…", within=user.roller)
    user.fill("From the hip", True, within=user.roller)
    assert "Accuracy 13: hits on 5 to 13." in user.text(user.roller)
    user.enter_dice("16 3 5")
    assert fighter("Morgan").wounds == (Wound("minor", "torso"),)
    assert fighter("Ike").picks[0].fields["fired"] == 3

    user.press("Ctrl+Z")
    assert fighter("Morgan").wounds == ()
    user.menu("Edit", "Redo")
    user.restart()
    assert "Ike Clanton shoots at Morgan Earp" in user.text()
    user.press("Space")
    assert "Round 2" in user.text(user.page)


@pytest.mark.sample("boot-hill", at="Near the O.K. Corral")
def test_space_alone_plays_the_fight_to_its_end(user):
    for _ in range(150):
        if user.scene.fight.stage != "finished":
            user.press("Space")
    assert "The hurt and the dying" in user.text(user.page)
    user.click("Everyone reloads", within=user.page)
    assert "Everyone reloads" not in user.text(user.page)


@pytest.mark.sample("boot-hill", at="Doc Holliday")
def test_a_shot_opens_with_its_chance_and_roll_in_view(user):
    def in_view():
        roll = user.find("Roll", QPushButton, user.roller)
        assert "% to succeed" in user.text(user.roller)
        return roll.visibleRegion().boundingRect() == roll.rect()

    user.click("Shoot", within=user.page)
    assert in_view()
    user.go("Near the O.K. Corral")
    user.press("Space")
    assert in_view()
