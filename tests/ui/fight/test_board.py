"""What the boards of all games share, tried on a fight in 1875."""

import pytest
from PySide6.QtGui import QFontMetrics

from frontier_desk.desk.campaign import fights, npcs, rolling
from frontier_desk.desk.players.fights import players_fight
from frontier_desk.desk.players.rolls import RollReader
from frontier_desk.ui.editors.fighter_row import RowEditor
from frontier_desk.ui.widgets.chip import shortened
from tests.keeping import change

at_high_noon = pytest.mark.sample("nwod-1875", at="High noon")


def row_of(user, name):
    return user.find(f"Target {name}", within=user.page)


@at_high_noon
def test_with_the_players_dice_real_an_attack_is_space_the_number_and_enter(user):
    _, gus, silas = user.scene.fight.ids
    user.click("No real dice")
    user.pick("Players throw real dice")
    user.enter_dice("1", "10", "1")
    assert user.scene.game.fight_rules.whose_turn(user.scene) == gus
    user.page.setFocus()

    user.press("Space")
    assert "Gus Pruitt" in user.text(user.roller.real_dice)
    user.type("2")
    user.press("Return")
    assert user.scene.members[silas].wounds.total == 2
    assert user.window.focusWidget() is user.page


@at_high_noon
def test_a_prompt_is_dropped_when_the_fight_changes_under_it(user):
    user.click("Enter my dice")
    user.click("Shotgun, slung", within=row_of(user, "Gus Pruitt"))
    user.pick("Shotgun, pointed")
    assert not user.roller.real_dice.is_asking


@at_high_noon
def test_a_private_roll_is_marked_in_the_log(user):
    user.click("In the open", within=user.roller)
    user.press("Space")
    (entry,) = rolling.log(user.desk, user.session.campaign_id, 1)
    assert entry.private


@at_high_noon
def test_a_whole_side_is_set_at_once_and_a_click_on_a_row_targets_it(user):
    mack, gus, silas = user.scene.fight.ids
    user.click("All", within=user.page)
    user.pick("Gun", "In hand")
    fight = user.scene.fight
    assert [fight.stance(id).gun for id in (mack, gus, silas)] == ["drawn", "drawn", "holstered"]

    user.enter_dice("1", "1", "10")  # Silas acts first.
    user.click("Target Gus Pruitt")
    assert user.scene.fight.fighter(silas).target == gus
    assert row_of(user, "Gus Pruitt").row.is_target


@at_high_noon
def test_a_sheet_opens_beside_the_board_and_closes_again(user):
    mack, *_ = user.scene.fight.ids
    wounds = user.scene.members[mack].wounds.total
    user.click("Mack Calloway", within=user.page)
    user.click("Heal a box", within=user.page.sheet)
    assert user.scene.members[mack].wounds.total == wounds - 1
    user.click("Back to the board")
    assert not user.page.sheet.isVisible()
    assert user.window.rail.isVisible()


@at_high_noon
def test_twelve_rows_fit_a_small_screen_and_a_group_is_one_of_them(user):
    id = user.scene.fight.id
    archetype = npcs.archetypes(user.scene.rules)[0]
    fights.add_extras(user.desk, id, "Drover", 8, None, 0, "posse")
    fights.add_extras(user.desk, id, "Rustler", 5, archetype, 0, "opposition", together=True)
    user.press("Space")
    assert len(user.all("Target ", within=user.page)) == 12
    assert len(row_of(user, "Rustler × 5").row.members) == 5
    rows = user.all("Target ", within=user.page)
    assert all(row.visibleRegion().boundingRect().height() == row.height() for row in rows)


@at_high_noon
def test_a_row_out_of_view_is_up_to_date_as_soon_as_it_is_scrolled_to(user):
    id = user.scene.fight.id
    fights.add_extras(user.desk, id, "Drover", 20, None, 0, "posse")
    user.settle()
    *_, last = sorted(user.page.findChildren(RowEditor), key=RowEditor.y)
    assert last.visibleRegion().isEmpty()

    def cross_over(scene):
        return scene.game.fight_rules.change_side(scene, last.row.id, "opposition")

    user.desk.edit(id, "Change sides", cross_over)
    user.page.scroll_to(last.y())
    assert last.row.side == "opposition"


@at_high_noon
def test_the_players_see_a_group_as_one_row_under_its_own_name(user):
    id = user.scene.fight.id
    archetype = npcs.archetypes(user.scene.rules)[0]
    fights.add_extras(user.desk, id, "Rustler", 4, archetype, 0, "opposition", together=True)
    user.press("Space")
    gone = user.scene.fight.ids[-1:]
    user.desk.edit(
        id, "Run", lambda scene: scene.but(fight=scene.fight.with_fighters(gone, fled=True))
    )
    rows = {each.name: each for each in players_fight(user.scene).fighters}
    assert len(rows) == 4
    assert rows["Rustler × 4"].state == "3 of 4 standing"
    (entry,) = rolling.log(user.desk, user.session.campaign_id, 1)
    assert "Rustler × 4" in RollReader(user.desk, user.session.campaign_id).roll(entry).headline


def test_a_chip_that_is_cut_short_keeps_its_bullets(qapp):
    metrics = QFontMetrics(qapp.font())
    whole = "Colt Peacemaker · 6"
    short = shortened(whole, metrics, metrics.horizontalAdvance(whole) - 5)
    assert short.startswith("Colt P") and short.endswith("… · 6")


@at_high_noon
def test_the_aftermath_recalls_the_bounty_on_one_who_fell(user):
    *_, silas = user.scene.fight.ids
    user.press("Space")
    change(user.desk, silas, status="dead")
    user.settle()
    user.click("End the fight")
    assert "There is a bounty of $500 on Silas Vane." in user.text(user.page)
