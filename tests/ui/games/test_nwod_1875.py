import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.rules.dice import Pool, Successes
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.dice.throws import Landing
from tests.paper import text_of
from tests.playing import sheet_values


def row_of(user, name):
    return user.find(f"Target {name}", within=user.page)


@pytest.mark.sample("nwod-1875", at="Mack")
def test_gus_and_mack_face_the_bad_guy(user):
    for _ in range(5):
        user.click("Heal a box")
    user.go("High noon")
    user.click("Shotgun, slung", within=row_of(user, "Gus Pruitt"))
    user.pick("Shotgun, pointed")

    user.enter_dice("6", "8", "3")
    fight = user.scene.fight
    mack, gus, silas = fight.ids
    assert [fight.stance(id).initiative for id in (gus, mack, silas)] == [16, 12, 11]

    user.click("⋯", within=row_of(user, "Silas Vane"))
    user.pick("Make a threat")
    user.fill("Target", "Mack")
    user.click("OK")
    user.fill("Interrupts", True, nth=0)
    user.fill("Interrupts", True, nth=1)
    user.press("Space")
    assert GAME.fight_rules.order(user.scene) == [silas, gus, mack]
    assert [user.scene.fight.stance(id).initiative for id in (silas, gus, mack)] == [11, 10, 9]

    user.enter_dice(2, 3, 2)
    shooters = []
    for successes in (4, 3, 2, 3, 3):
        shooters.append(user.roller.inputs.text("fighter"))
        assert "Leaves the target dying" in user.text(user.roller)
        user.enter_dice(successes)
        if len(shooters) == 2:
            before = user.scene
            user.restart()
            assert (user.scene.fight, user.scene.members) == (before.fight, before.members)
    assert shooters == [gus, silas, mack, silas, mack]
    members = user.scene.members
    assert members[mack].wounds == Wounds(lethal=6)
    assert members[silas].wounds == Wounds(lethal=5, aggravated=2)
    assert members[gus].wounds == Wounds()
    assert user.scene.fight.stance(mack).turn.move
    assert "Left standing: The posse" in user.text(user.page)

    user.press("Space")
    user.click("Write it to the journal")
    assert "Gus Pruitt shoots Silas Vane: 4 lethal" in user.text(user.page)


@pytest.mark.sample("nwod-1875", at="Mack")
def test_the_showdown_takes_seventeen_keys_and_clicks_with_the_players_dice(user, monkeypatch):
    for _ in range(5):
        user.click("Heal a box")
    user.go("High noon")
    user.click("No real dice")
    user.pick("Players throw real dice")
    user.page.setFocus()
    mack, gus, silas = user.scene.fight.ids
    inputs = []

    def space(*numbers, silas_rolls=None):
        if silas_rolls is not None:
            monkeypatch.setattr(Pool, "roll", lambda *_: Landing(Successes(silas_rolls)))
        for key, number in (("Space", ""), *(("Return", number) for number in numbers)):
            if number:
                user.type(str(number))
            user.press(key)
            inputs.append(key)

    with monkeypatch.context() as dice:
        dice.setattr(RandomSource, "face", lambda *_, **__: 3)
        space(6, 8)
    for name in ("Gus Pruitt", "Mack Calloway"):
        user.click("Interrupt", within=row_of(user, name))
        inputs.append("click")
    space()
    space(3, 2, silas_rolls=2)
    space(4)
    space(silas_rolls=3)
    space(2)
    space(silas_rolls=3)
    space(3)

    assert len(inputs) == 17
    wounds = [user.scene.members[id].wounds for id in (gus, mack, silas)]
    assert wounds == [Wounds(), Wounds(lethal=6), Wounds(lethal=5, aggravated=2)]

    user.press("Space")
    assert "dying, 5 minutes left" in user.text(user.page)
    user.click("Stabilise", within=user.page)
    user.enter_dice(2)
    assert user.scene.members[silas].stabilised


@pytest.mark.sample("nwod-1875", at="High noon")
def test_the_rows_are_not_rebuilt_when_the_choices_appear_above_them(user):
    card = row_of(user, "Gus Pruitt")
    user.enter_dice("6", "8", "3")
    assert "Gus Pruitt’s turn" in user.text(user.page)
    assert row_of(user, "Gus Pruitt") is card


def test_a_gunfighter_is_legal_in_three_clicks(user):
    user.begin("nwod-1875")
    user.click("Fill in the rest as…")
    user.pick("Gunfighter")
    assert all_problems(user.scene) == []
    assert user.scene.taken("gunslinger")
    user.click("Add a merit")
    offered = [offer.name for offer in user.dialog.model.items]
    assert "Unseen Sense" in offered and "Hollow" not in offered


def test_a_changeling_from_an_empty_library_to_the_pdf(user):
    user.begin("nwod-1875", "New changeling")
    user.fill("Name", "Wren Tallow")
    user.fill("Seeming", "Darkling")
    user.fill("Kith", "Mirrorskin")
    user.fill("Court", "Autumn")
    user.mark("Wyrd", 2)
    user.mark("Stealth", 3)
    user.click("Add a Contract")
    user.take("Darkness", 2)
    user.take("Smoke", 3)
    user.click("Done")
    user.click("Fill in the rest as…")
    user.pick("Scout")
    assert all_problems(user.scene) == []

    user.click("Swear a pledge")
    user.fill("Sworn with", "the sheriff")
    user.fill("Task", "Endeavor, lesser")
    user.fill("Boon", "Adroitness")
    user.fill("Adroitness in", "Stealth")
    user.fill("Sanction", "Poison the Boon")
    assert "adds up to −1" in user.text()
    user.fill("Duration", "A week")
    user.click("Swear it")
    assert all_problems(user.scene) == []

    user.click("Play")
    user.click("OK")
    nevertread = user.scene.rating("stealth") + 2 + 1
    user.click(f"{nevertread} dice", within=user.find("Nevertread").parentWidget())
    user.enter_dice(2)
    assert sheet_values(user.scene)["Glamour left"] == 4
    user.mark("Smoke", 4)
    assert user.scene.character.balance == -16

    text = text_of(user.print_to_pdf())
    assert f"Nevertread 1 Glamour Stealth + Wyrd {nevertread} dice" in text
    for words in ("Wren Tallow", "Mirrorskin", "Mantle", "Clarity", "4 of 11 left", "balanced"):
        assert words in text


@pytest.mark.sample("nwod-1875", at="High noon")
def test_a_players_result_can_be_typed_without_space_and_an_npcs_cannot(user):
    user.enter_dice("1", "10", "3")
    user.click("No real dice")
    user.pick("Players throw real dice")
    user.page.setFocus()
    user.click("Roller", within=user.window.side_panel)
    *_, silas = user.scene.fight.ids
    user.type("2")
    user.press("Return")
    assert user.scene.members[silas].wounds == Wounds(lethal=2)
    silas_is_up = user.scene.fight
    user.type("2")
    assert (user.scene.fight, user.roller.real_dice.is_asking) == (silas_is_up, False)
