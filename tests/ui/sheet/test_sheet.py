"""The sheet and the library, through the window."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QFileDialog, QSlider, QWidget

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.messages import english
from frontier_desk.ui.campaign.campaigns import add_samples
from frontier_desk.ui.look import LOOK
from tests.keeping import change, documents_in, dry_gulch, export
from tests.paper import text_of
from tests.playing import chores, faults, sheet_values

at_macks_sheet = pytest.mark.sample("nwod-1875", at="Mack")


@at_macks_sheet
def test_play_charges_and_the_ledger_refunds_and_corrects(user):
    user.click("Gunslinger", within=user.page)
    user.click("Raise Dexterity · 20 XP")
    user.press("Escape")
    user.mark("Ride", 3)
    assert faults(user.scene) == ["XP is overspent by 7."]
    user.click("XP is overspent")
    user.click("Refund 20")
    user.fill("Amount", -6)
    user.click("Award XP")
    user.fill("XP", 5)
    user.click("OK")
    assert "Balance: 21 XP" in user.text()
    assert (user.scene.rating("dexterity"), user.scene.rating("ride")) == (3, 3)


def test_a_paper_character_enters_play_with_an_opening_balance(user):
    user.begin("nwod-1875")
    user.click("Free edit")
    for trait in ("Strength", "Dexterity", "Firearms"):
        user.mark(trait, 5)
    user.click("Play")
    user.fill("XP", 7)
    user.press("Return")
    assert (user.scene.character.balance, faults(user.scene), chores(user.scene)) == (7, [], [])


@at_macks_sheet
def test_a_waiver_an_adjustment_and_an_entry_of_ones_own(user):
    user.click("Gunslinger needs")
    user.click("GM waives it")
    user.press("Escape")
    assert faults(user.scene) == []
    user.click("Defense 3")
    user.fill("Adjust for", "Lucky <b>hat")
    user.click("Add the adjustment")
    assert "Lucky <b>hat +1" in user.find("Defense 4").accessibleDescription()
    assert "Lucky &lt;b&gt;hat" in user.find("Defense 4").toolTip()
    user.click("Add a weapon")
    user.choose("Buntline Special")
    user.fill("Bonus dice", 4)
    user.fill("Capacity", 5)
    user.fill("Gives a bonus to", "Initiative")
    user.click("Add")
    assert "Shoot · 10 dice" in user.text()
    assert sheet_values(user.scene)["Initiative"] == 7
    assert "Buntline Special" in text_of(user.print_to_pdf())


def test_damage_through_the_window(user):
    user.begin("nwod-1875")
    user.mark("Stamina", 2)
    for points in (4, 2, 3):
        user.click("Take damage")
        user.fill("Points", points)
        user.press("Return")
    assert user.scene.character.wounds == Wounds(lethal=5, aggravated=2)
    assert "Dying" in user.text()


@at_macks_sheet
def test_a_roll_is_one_step_and_redo_does_not_reroll(user):
    before = documents_in(user.desk)
    user.click("Shoot")
    user.click("Willpower +3")
    user.press("Ctrl+R")
    after = documents_in(user.desk)
    assert (
        user.scene.character.willpower_spent,
        user.scene.held("weapon")[0].values.number("fired"),
    ) == (
        2,
        1,
    )
    assert "Willpower +3" not in user.find("Pool").accessibleDescription()
    user.press("Ctrl+Z")
    assert documents_in(user.desk) == before
    user.menu("Edit", "Redo")
    assert documents_in(user.desk) == after


@at_macks_sheet
def test_wrong_typed_dice_are_asked_for_again(user):
    user.menu("Dice", "Any dice")
    user.fill("Dice", "2d6kh1+1")
    assert "keep the highest 1" in user.text(user.roller)
    user.click("Enter my dice")
    user.fill("What was thrown", "3 9")
    user.click("Enter")
    assert "from 1 to 6" in user.text(user.roller)
    user.fill("What was thrown", "")
    user.enter_dice("3 5")
    assert user.window.side.log.cards[0].entry.headline == "6"


@at_macks_sheet
def test_typing_is_one_undo_step_and_is_saved_on_quitting(user):
    notes = user.scene.character.notes
    box = user.find("Notes", nth=-1)
    box.setFocus()
    for words in ("One. ", "Two. "):
        user.type(words)
        user.session.debouncer.flush()
    user.type("Three. ")
    user.press("Ctrl+Z")
    assert user.scene.character.notes == box.toPlainText() == notes
    user.type("Last words")
    user.window.close()
    user.restart()
    assert "Last words" in user.scene.character.notes


@at_macks_sheet
def test_focus_scroll_and_widgets_survive_edits(user):
    user.page.scroll_to(300)
    dots = user.find("Survival", QSlider)
    dots.setFocus()
    user.press("Right")
    widgets = len(user.window.findChildren(QWidget))
    for key in ("Left", "3", "1", "Right") * 5:
        user.press(key)
    assert user.scene.rating("survival") == 2
    assert (user.window.focusWidget(), user.page.scroll_to(0)) == (dots, 300)
    assert len(user.window.findChildren(QWidget)) == widgets


def test_one_games_sheet_gives_way_to_anothers(user):
    for game_id in [*GAMES, *reversed(list(GAMES))]:
        add_samples(user.session, [game_id])
        user.settle()
        assert user.scene.game.id == game_id
        assert user.scene.character.name in user.text(user.page)


@at_macks_sheet
def test_rename_duplicate_delete_and_the_trash_after_a_restart(user):
    user.press("Ctrl+D")
    user.press("F2")
    user.type("Twin")
    user.menu("Edit", "Move to the trash")
    user.menu("Campaign", "Name and date")
    user.fill("Name", "Wet Gulch")
    user.fill("Date", "1875-2-30")
    user.click("OK")
    assert "is not a date" in user.text()
    user.fill("Date", "1876-2-29")
    user.click("OK")
    user.menu("Campaign", "Duplicate")
    user.menu("Campaign", "Move the campaign to the trash")
    user.restart()
    assert "29 February 1876" in user.text(user.window.rail)
    user.menu("File", "Trash")
    user.choose("Twin Wet Gulch ·")
    assert "Twin" in user.text(user.window.rail)
    user.menu("File", "Trash")
    user.click("Empty the trash")
    user.press("Return")
    assert any(row.deleted for row in documents_in(user.desk).values())
    user.click("Empty the trash")
    user.click("Delete for good")
    assert [row.deleted for row in documents_in(user.desk).values() if row.deleted] == []


@at_macks_sheet
def test_an_emblem_is_chosen_from_the_keyboard_and_can_follow_the_concept_again(user):
    user.click("Choose a portrait or an emblem")
    user.type("Rose", user.find("Emblems"))
    user.press("Return")
    assert user.scene.character.emblem == "rose"
    user.click("Choose a portrait or an emblem")
    user.click("Follow the concept")
    assert user.scene.character.emblem == ""


@at_macks_sheet
def test_a_portrait_is_chosen_or_dropped_and_printed(user, tmp_path):
    Image.new("RGBA", (300, 200), "navy").save(tmp_path / "face.png")
    user.monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "face.png"), "")
    )
    user.click("Choose a portrait or an emblem")
    user.click("Use a picture…")
    assert b"DCTDecode" in user.print_to_pdf()
    (tmp_path / "face.jpg").write_text("no picture")
    user.drop(tmp_path / "face.jpg")
    assert "not a picture" in user.window.banner.text


def test_several_dropped_files_all_arrive_in_an_empty_library(user, open_desk, tmp_path):
    other = open_desk("other")
    campaign, ids = dry_gulch(other)
    user.drop(
        *(
            export(other, ExportRequest(campaign.id, [ids[name]]), tmp_path / f"{name}.json")
            for name in ("Gus", "Ada")
        )
    )
    assert [each.name for each in user.session.cast()] == ["Ada Whitlock", "Gus Pruitt"]


@at_macks_sheet
def test_both_themes_print_the_same_pdf(user):
    now = user.clock()
    user.desk.clock = lambda: now
    light = user.print_to_pdf()
    user.menu("View", "Theme", "Dark")
    assert LOOK.colour("paper").lightness() < 60
    assert user.print_to_pdf() == light


@at_macks_sheet
def test_the_previewed_document_outlives_its_view(user):
    """The other way round, PySide 6.12.0 crashes."""
    user.press("Ctrl+P")
    gone = []
    user.dialog.preview.destroyed.connect(lambda: gone.append("view"))
    user.dialog.preview.pdf.destroyed.connect(lambda: gone.append("document"))
    assert not user.dialog.findChildren(QPdfDocument)
    user.press("Escape")
    assert gone == ["view", "document"]


@at_macks_sheet
def test_the_window_notices_another_writer(user, open_desk):
    id = user.scene.character.id
    change(open_desk(), id, concept="Changed outside")
    user.window.keep_watch()
    assert "Changed outside" in user.text(user.page)


@at_macks_sheet
def test_a_passing_wheel_changes_nothing(user):
    from PySide6.QtCore import QPoint, QPointF
    from PySide6.QtGui import QWheelEvent

    before = user.scene.character
    for name in ("Strength", "Virtue", "How many"):
        place, still = QPointF(5, 5), QPoint()
        event = QWheelEvent(
            place,
            place,
            still,
            QPoint(0, -120),
            Qt.NoButton,
            Qt.NoModifier,
            Qt.NoScrollPhase,
            False,
        )
        user.app.sendEvent(user.find(name, nth=-1), event)
    assert user.scene.character == before


@at_macks_sheet
def test_an_extended_roll_gathers_its_successes_and_then_starts_afresh(user):
    user.fill("What to roll", "Extended")
    user.fill("Successes needed", 5)
    headlines = []
    for successes in (2, 3, 1):
        user.enter_dice(successes)
        headlines.append(english(user.window.side.log.cards[0].entry.headline))
    assert headlines == ["Under way: 2 of 5", "Done: 5 of 5", "Under way: 1 of 5"]
