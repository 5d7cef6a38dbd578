"""Characters from other programs, dropped on the window."""

from tests.other_programs import FILES


def saved(tmp_path, name, data=None):
    (tmp_path / name).write_bytes(data or FILES[name])
    return tmp_path / name


def test_a_character_is_previewed_imported_and_updated(user, tmp_path):
    user.drop(saved(tmp_path, "orla.nwod"))
    assert "own entries: River Sense; Boat hook" in user.text(user.dialog)
    assert user.desk.campaigns() == []
    user.fill("Role", "Player character")
    user.click("Import")
    assert (user.scene.character.name, user.scene.character.role) == ("Orla Pruitt", "pc")
    id = user.scene.character.id
    user.drop(saved(tmp_path, "orla.nwod", FILES["orla.nwod"].replace(b"dex         2", b"dex 4")))
    user.click("Import")
    assert (user.scene.character.id, user.scene.rating("dexterity")) == (id, 4)
    user.press("Ctrl+Z")
    assert user.scene.rating("dexterity") == 2


def test_a_rosters_preview_says_who_has_what(user, tmp_path):
    user.drop(saved(tmp_path, "fork.rosz"))
    assert "Ada Crane: Sheriff, Heavy pistol, Fast Draw, Horse" in user.text(user.dialog)
    user.click("Cancel")
    assert user.desk.campaigns() == []


def test_a_folder_shares_one_preview_and_a_bad_file_stops_nothing(user, tmp_path):
    folder = tmp_path / "actors"
    folder.mkdir()
    saved(folder, "bad.json", b"{")
    saved(folder, "hob.json")
    saved(folder, "roe.json")
    user.drop(folder)
    assert "hob yancey" in user.text(user.dialog).lower()
    user.click("Import")
    [home] = user.desk.campaigns()
    assert [each.name for each in user.desk.roster.find(home.id)] == ["Deacon Roe", "Hob Yancey"]
