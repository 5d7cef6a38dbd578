from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds


def row_of(user, name):
    return user.find(f"Target {name}", within=user.page)


def test_gus_and_mack_face_the_bad_guy(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("Mack")
    for _ in range(5):
        user.click("Heal a box")
    user.go("High noon")
    user.click("Gun holstered", within=row_of(user, "Gus Pruitt"))
    user.pick("Gun pointed")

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


def test_the_rows_are_not_rebuilt_when_the_choices_appear_above_them(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("High noon")
    card = row_of(user, "Gus Pruitt")
    user.enter_dice("6", "8", "3")
    assert "Gus Pruitt to act" in user.text(user.page)
    assert row_of(user, "Gus Pruitt") is card
