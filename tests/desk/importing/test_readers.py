"""A file is known by what it holds, whatever it is called."""

import pytest

from frontier_desk.desk.importing import readers
from frontier_desk.desk.importing.column_mapping import Spreadsheet
from frontier_desk.desk.importing.readers import OwnFile
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.desk.importing.vault.lone_note import LoneNote
from frontier_desk.exchange.desk_file import FORMAT
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.messages import Refusal, render


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("cast", "Name;Concept\nOrla;Ferry keeper\n", Spreadsheet),
        ("cast.xls", "Name\tConcept\nOrla\tFerry keeper\n", Spreadsheet),
        ("well.txt", "---\ntitle: The well\n---\nDry.", LoneNote),
        ("well.MD", "Name, rank\n", LoneNote),
        ("ada.csv", f'{{"format": "{FORMAT}"}}', OwnFile),
    ],
)
def test_the_content_decides(desk, tmp_path, name, text, kind):
    (tmp_path / name).write_text(text)
    [arrival] = readers.read(desk, Source.at(tmp_path / name))
    assert isinstance(arrival, kind)


def import_folder(desk, folder):
    with desk.step("Import") as step:
        unattended = UnattendedImport(desk, step, "boot-hill", "Ferry", update=False)
        unattended.take(Source.at(folder))
    return [render(each) for each in unattended.warnings]


def test_a_bad_file_does_not_stop_the_others_in_its_folder(desk, tmp_path):
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / "a.json").write_text("{")
    with pytest.raises(Refusal, match="Nothing in files"):
        import_folder(desk, folder)
    (folder / "b.csv").write_text("Name\nOrla\n")
    [warning] = import_folder(desk, folder)
    assert warning.startswith("Left out: a.json")
    [home] = desk.campaigns()
    assert [each.name for each in desk.roster.find(home.id)] == ["Orla"]
