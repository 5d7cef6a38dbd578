import pytest
from PySide6.QtWidgets import QPushButton

from tests.paper import page_texts


def test_from_a_new_hero_to_the_pdf(user):
    user.begin("twtw")
    user.fill("Name", "Wen Lihua", within=user.page)
    user.fill("Reflexes die", "d8", within=user.page)
    user.mark("Reflexes", 3, within=user.page)
    user.fill("Acuity die", "d12", within=user.page)
    user.click("Name a skill", within=user.page)
    user.fill("Name", "Surveying")
    user.fill("Trait", "Acuity")
    user.fill("Level", 4)
    user.press("Return")
    user.click("Name an Edge", within=user.page)
    user.fill("Name", "Head for heights")
    user.press("Return")
    user.add("Add a weapon", "Rifle")

    user.click("Surveying", within=user.page)
    user.enter_dice(13)
    assert "Success, 2 bumps" in user.text()

    page, _ = page_texts(user.print_to_pdf())
    for words in (
        "Wen Lihua",
        "Reflexes 3d8",
        "Surveying 4d12",
        "Head for heights",
        "Full: TN 10 29%",
        "Partial: TN 6 76%",
        "Rifle 25",
    ):
        assert words in page


def test_an_archetype_fills_a_new_hero_in_and_gives_a_horse(user):
    user.begin("twtw")
    user.fill("Name", "Wen Lihua", within=user.page)
    user.click("Start from an archetype", within=user.page)
    user.pick("Scout")
    assert "Wen Lihua is legal" in user.text()
    user.click("Horse", within=user.page)
    assert "Hooves" in user.text(user.page)


def test_traits_are_renamed_and_added(user):
    user.begin("twtw")
    user.click("Name the traits", within=user.page)
    user.fill("Reflexes", "Quickness")
    user.fill("Add an intangible trait", "Luck")
    user.press("Return")
    user.fill("Luck die", "d10", within=user.page)
    user.mark("Luck", 2, within=user.page)
    user.click("Luck", within=user.page)
    user.enter_dice("3 9")
    assert "Success, 1 bump" in user.text()

    user.restart()
    page, _ = page_texts(user.print_to_pdf())
    assert "Luck 2d10" in page
    assert "Check Quickness" in page
    assert "Reflexes" not in page
    user.press("Ctrl+P")
    user.fill("Rules and tables on a second side", False)
    assert page_texts(user.save("one.pdf")) == [page.replace("1 / 2", "1 / 1")]
    user.menu("File", "Print the GM’s screen")
    (screen,) = page_texts(user.save("screen.pdf"))
    assert "Check Quickness" in screen


def test_the_counters_print_on_one_page(user):
    user.begin("twtw")
    (page,) = page_texts(user.print_to_pdf("Declaration counters"))
    assert page.count("Tactical Move") == page.count("Partial") == 8


@pytest.mark.sample("twtw", at="All aboard")
def test_a_round_from_the_counters_to_the_first_shots(user):
    user.press("Space")
    user.click("Everyone’s…", within=user.page)
    stacks = ("Attack · Full", "Advance · Partial", "Tactical Move · Full", "Maneuver · Full")
    for id, stack in zip(user.scene.fight.ids, stacks, strict=True):
        user.fill(user.scene.members[id].name, stack)
    user.press("Return")
    user.enter_dice(9, ("CF",))
    user.enter_dice(11)
    user.click("Phase II", within=user.roller)
    assert not user.all("Phase III", QPushButton, user.roller)
    user.enter_dice(3)
    assert "Face down" in user.text(user.page)
    assert "Tactical Move" not in user.text()
    user.press("F9")
    seen = user.text()
    user.click("Rolls")
    seen += user.text()
    assert "The Conductor" in seen
    assert [word for word in ("Tactical", "Maneuver", "Partial", "Full") if word in seen] == []
    user.press("F9")

    user.press("Space")
    assert "Phase II: The Conductor acts" in user.text(user.page)
    user.click("More circumstances…", within=user.roller)
    user.fill("Movement", "Stays put", within=user.roller)
    assert "declared Tactical Move, but this is classed as Attack" in user.text(user.roller)
    user.enter_dice(1)
    user.enter_dice(14)
    assert "The Conductor is down." in user.text()
    assert "Shoot Dutch Amsel again" in user.page.next_button.text()
    user.click("End the turn", within=user.page)
    assert "Phase III: Tobias Okafor acts" in user.text(user.page)


@pytest.mark.sample("twtw", at="All aboard")
def test_two_heroes_and_the_npcs_are_ready_to_act_after_five_keys(user):
    user.press("Space")
    for step in ("Lay the usual counters", "Draw for the NPCs", "Draw", "Draw", "Reveal"):
        assert user.page.next_button.text().startswith(step)
        user.press("Space")
    assert user.scene.fight.revealed


@pytest.mark.sample("twtw", at="All aboard")
def test_space_alone_plays_a_round(user):
    for _ in range(40):
        if user.scene.fight.round < 2 and user.scene.fight.stage != "finished":
            user.press("Space")
    assert user.scene.fight.round == 2 or user.scene.is_decided
