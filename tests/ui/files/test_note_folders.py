"""A folder of notes, in and out, in the window."""

from PySide6.QtWidgets import QFileDialog

from tests.keeping import documents_in
from tests.notes import cast_of, pages_of, write_notes

NOTES = {"Places/Ferry.md": "[[Orla]] keeps it. [[Nobody]]", "People/Orla.md": "Tall."}


def choose_folder(user, path):
    user.monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))


def test_a_dropped_folder_is_previewed_and_is_one_step(user):
    root = write_notes(user.folder / "Gulch", NOTES)
    user.drop(root)
    assert "1 new page, 1 new character" in user.text(user.dialog)
    assert "Links that lead to no note (1): Nobody" in user.text(user.dialog)
    user.click("Make a character of 1 note about a person")
    assert "2 new pages" in user.text(user.dialog)
    user.click("Cancel")
    assert documents_in(user.desk) == {}
    choose_folder(user, root)
    user.menu("File", "Import a folder of notes…")
    user.press("Return")
    assert (list(pages_of(user.desk)), list(cast_of(user.desk))) == (["Ferry"], ["Orla"])
    assert user.session.campaign.name == "Gulch"
    user.drop(root)
    assert "2 unchanged" in user.text(user.dialog)
    user.click("Cancel")
    user.press("Ctrl+Z")
    assert documents_in(user.desk) == {}


def test_exporting_asks_before_it_replaces_a_file(user):
    root = write_notes(user.folder / "Gulch", NOTES)
    user.drop(root)
    user.click("Import")
    choose_folder(user, user.folder)
    user.menu("Campaign", "Export as a folder of notes…")
    assert "unknown to the players: 1 character, 1 page" in user.text(user.dialog)
    user.fill("For", "Me, with secrets")
    user.click("Save…")
    assert "People/Orla.md" in user.text(user.dialog)
    assert (root / "People/Orla.md").read_text() == "Tall."
    user.click("Replace")
    assert "kind: character" in (root / "People/Orla.md").read_text()
