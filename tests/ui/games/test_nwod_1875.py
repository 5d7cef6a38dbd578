from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds


def card_of(user, name):
    return user.find(name, within=user.page, nth=-1).parentWidget().parentWidget()


def test_gus_and_mack_face_the_bad_guy(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("Mack")
    for _ in range(5):
        user.click("Heal a box")
    user.go("High noon")
    user.click("Gun holstered", within=card_of(user, "Gus Pruitt"))
    user.fill("Gun", "Gun pointed")
    user.click("OK")

    user.press("Space")
    user.enter_dice("6", "8", "3")
    fight = user.scene.fight
    mack, gus, silas = fight.ids
    assert [fight.stance(id).initiative for id in (gus, mack, silas)] == [16, 12, 11]

    user.click("More…", within=card_of(user, "Silas Vane"))
    user.pick("Make a threat")
    user.fill("Target", "Mack")
    user.click("OK")
    user.fill("Interrupts", True, nth=0)
    user.fill("Interrupts", True, nth=1)
    user.press("Space")
    assert GAME.fight_rules.order(user.scene) == [silas, gus, mack]
    assert [user.scene.fight.stance(id).initiative for id in (silas, gus, mack)] == [11, 10, 9]

    user.press("Space")
    user.enter_dice(2, 3, 2)
    shooters = []
    for successes in (4, 3, 2, 3, 3):
        user.press("Space")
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
    assert "Gus Pruitt to act" in user.text(user.page)

    user.press("Space")
    user.click("Write it to the journal")
    assert "Gus Pruitt shoots Silas Vane: 4 lethal" in user.text(user.page)


def test_the_cards_are_not_rebuilt_when_the_choices_appear_above_them(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("High noon")
    card = card_of(user, "Gus Pruitt")
    user.press("Space")
    user.enter_dice("6", "8", "3")
    assert "Gus Pruitt can" in user.text(user.page)
    assert card_of(user, "Gus Pruitt") is card
