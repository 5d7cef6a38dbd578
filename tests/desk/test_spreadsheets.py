"""Rosters as people really save them."""

import csv
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.importing import column_mapping, spreadsheet_rows
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import change, dry_gulch, export, import_file
from tests.playing import faults, sheet_values

ROWS = [
    ["Name", "Dexterity", "Firearms", "Merits", "Notes"],
    ["Ramón Muñoz", "4", "3", "Gunslinger; Fast Reflexes 2", "“Slow” – never"],
]


def lines(separator, rows=ROWS):
    return "\r\n".join(
        separator.join(f'"{cell}"' if separator in cell else cell for cell in row) for row in rows
    )


def imported(desk, path, game="nwod-1875"):
    import_file(desk, path, game)
    home = desk.campaigns()[0]
    return {each.name: desk.scene(each.id) for each in desk.roster.find(home.id)}


def from_text(desk, tmp_path, text, game="nwod-1875"):
    (tmp_path / "roster.csv").write_text(text, "utf-8")
    return imported(desk, tmp_path / "roster.csv", game)


def assert_is_ramon(cast):
    (scene,) = cast.values()
    assert (scene.character.name, scene.character.notes) == ("Ramón Muñoz", "“Slow” – never")
    assert (sheet_values(scene)["Initiative"], faults(scene), scene.character.secrets) == (
        7,
        [],
        "",
    )
    assert (scene.character.role, scene.character.mode) == ("npc", "free")


@pytest.mark.parametrize(
    "data",
    [
        lines(",").encode(),
        (lines(";") + "\r\n;;;;\r\n").encode("cp1252"),
        lines("\t").encode("utf-16"),
        ("The gang, June; 1875\n\n" + lines(",")).encode("utf-8-sig"),
        ("sep=;\n" + lines(";")).encode(),
        ("```csv\n" + lines(",") + "\n```\n").encode(),
        lines(",", [*ROWS, ["Total", "4", "3"]]).encode(),
        lines(",")
        .replace("Dexterity", " [Attributes] DEXTERITY ")
        .replace(",4,", ",••••,")
        .encode(),
        lines(",")
        .replace("Gunslinger; Fast Reflexes 2", '"gunslinger, fast reflexes ••"')
        .encode(),
        lines(",", [ROWS[0], [""] * 5, ROWS[1], ROWS[0]]).replace("\r\n", "\r").encode(),
    ],
)
def test_any_spelling_gives_the_same_character(desk, tmp_path, data):
    (tmp_path / "roster.csv").write_bytes(data)
    assert_is_ramon(imported(desk, tmp_path / "roster.csv"))


@pytest.mark.parametrize("name", ["掸剑柑煌掸剑柑煌掸剑柑煌", "Тари Певуга", "é", "ᏣᎳᎩ"])
def test_utf_8_is_never_taken_for_another_encoding(desk, tmp_path, name):
    assert list(from_text(desk, tmp_path, f"Name,Notes\n{name},{'plain words ' * 500}")) == [name]


def test_an_excel_workbook_with_a_cover_sheet(desk, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("NPCs")
    for row in ([], ROWS[0], [float(cell) if cell.isdecimal() else cell for cell in ROWS[1]]):
        sheet.append(row)
    book.save(tmp_path / "roster.xlsx")
    assert_is_ramon(imported(desk, tmp_path / "roster.xlsx"))


def test_an_open_document_sheet(desk, tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in ROWS
    )
    with zipfile.ZipFile(tmp_path / "roster.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml",
            f'<table:table table:name="A">{rows}</table:table>',
        )
    assert_is_ramon(imported(desk, tmp_path / "roster.ods"))


def test_what_is_not_understood_is_reported_and_kept_secret(desk, tmp_path, capsys):
    text = "Name,Stamina,Drive,Hideout,Merits,Role\n"
    text += "Hattie,3,2,Canyon,Flying; Barfly,Rustler\nOrrin,??\n,4,,Loft\n"
    cast = from_text(desk, tmp_path, text)
    hattie = cast["Hattie"]
    assert (hattie.rating("ride"), hattie.level("barfly"), hattie.character.concept) == (
        2,
        1,
        "Rustler",
    )
    assert hattie.character.secrets == "Merits: Flying\nHideout: Canyon"
    assert cast["Orrin"].character.secrets == "Stamina: ??"
    warnings = capsys.readouterr().err
    for words in ("“Hideout”", "Row 2, Merits", "Row 3, Stamina", "Row 4 names nobody"):
        assert words in warnings


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ada,telegrapher\nJubal,sheriff", "no Name column"),
        ("Name,Notes\n", "nobody to import"),
        ("", "empty"),
        ('Name,Notes\nAda,"open\nJubal,shut\n', "quote in row 2"),
        ("Name\n" + "Ada\n" * spreadsheets.MOST_ROWS, "50,000 rows"),
    ],
    ids=["no header", "no rows", "empty", "open quote", "too long"],
)
def test_an_unusable_sheet_is_refused(desk, tmp_path, text, reason):
    with pytest.raises(Refusal, match=reason):
        from_text(desk, tmp_path, text)
    assert desk.campaigns() == []


def test_a_workbook_with_a_false_index_is_refused(desk, tmp_path):
    whole = finish(spreadsheets.xlsx_bytes(ROWS))
    (tmp_path / "roster.xlsx").write_bytes(whole[:-6] + b"\xff\xff\xff\x0f" + whole[-2:])
    with pytest.raises(Refusal, match="is damaged"):
        import_file(desk, tmp_path / "roster.xlsx", "nwod-1875")


def test_the_game_column_decides_or_the_file_is_refused(desk, tmp_path):
    with pytest.raises(Refusal, match="which game"):
        from_text(desk, tmp_path, "Name\nAda", game="")
    from_text(desk, tmp_path, "Name,Game\nAda,NWOD-1875\nIke,Boot Hill", game="")
    assert {each.game for each in desk.campaigns()} == {"nwod-1875", "boot-hill"}


def test_portraits_come_only_from_the_sheets_folder(desk, tmp_path):
    (tmp_path / "npcs" / "faces").mkdir(parents=True)
    for place in ("npcs/faces/ada.png", "private.png"):
        Image.new("RGB", (40, 60), "red").save(tmp_path / place)
    cast = from_text(
        desk, tmp_path / "npcs", "Name,Portrait\nAda,faces\\ada.png\nEli,../private.png"
    )
    assert desk.attachment(cast["Ada"].character.portrait)
    assert not cast["Eli"].character.portrait


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_text_that_looks_like_a_formula_stays_text(open_desk, tmp_path, suffix):
    desk = open_desk()
    campaign, ids = dry_gulch(desk)
    texts = {"name": "=HYPERLINK(1)", "concept": "'+1", "notes": "- one\n- two", "faction": "@home"}
    change(desk, ids["Ada"], **texts)
    path = export(desk, ExportRequest(campaign.id, [ids["Ada"]]), tmp_path / f"ada{suffix}")
    if suffix == ".csv":
        assert "\n'=HYPERLINK" in path.read_text("utf-8")
    else:
        assert openpyxl.load_workbook(path).active["A2"].data_type == "s"
    (scene,) = imported(open_desk("other"), path).values()
    assert {name: getattr(scene.character, name) for name in texts} == texts


def test_letters_that_xml_forbids_do_not_spoil_a_workbook(tmp_path):
    rows = [["Name"], ["Ada\ufffe\x07Lee"]]
    (tmp_path / "ada.xlsx").write_bytes(finish(spreadsheets.xlsx_bytes(rows)))
    assert openpyxl.load_workbook(tmp_path / "ada.xlsx").active["A2"].value == "Ada  Lee"


def test_importing_again_updates_without_doubling(desk, tmp_path):
    text = "Name,Wits,Weapons,Hideout\nAda,2,Pistol; Pistol,Loft"
    id = from_text(desk, tmp_path, text)["Ada"].character.id
    change(desk, id, notes="Written since")
    home = desk.campaigns()[0]
    (sheet,) = spreadsheets.read_sheets(Source("again", pasted=text.replace("2,", "3,Rifle; ")))
    mapping = column_mapping.guess_mapping(sheet, desk.blank_scene(home))
    with desk.step("Again") as step:
        finish(
            spreadsheet_rows.importing(
                desk,
                step,
                sheet,
                mapping,
                home=home,
                update=finish(
                    spreadsheet_rows.matching_rows(desk, step, sheet, mapping, home=home)
                ),
            )
        )
    scene = desk.scene(id)
    assert [held.entry.id for held in scene.held("weapon")] == ["pistol", "pistol", "rifle"]
    assert (scene.rating("wits"), scene.character.notes, scene.character.secrets) == (
        3,
        "Written since",
        "Hideout: Loft",
    )


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.lists(
            st.text(st.characters(exclude_categories=["Cs", "Cc", "Cf", "Z"]), min_size=1),
            min_size=2,
            max_size=2,
        ),
        max_size=4,
    )
)
def test_any_cells_survive_csv(rows):
    rows = [["Name", "Notes"], *rows]
    text = finish(spreadsheets.csv_bytes(rows)).decode("utf-8-sig")
    assert spreadsheets.read_sheets(Source("out", pasted=text))[0].cells == [
        [unicodedata.normalize("NFC", cell) for cell in row] for row in rows
    ]


def test_every_sheet_of_a_workbook_is_imported(desk, tmp_path):
    book = openpyxl.Workbook()
    for name in ("Ada", "Eli"):
        sheet = book.create_sheet(name)
        sheet.append(["Name"])
        sheet.append([name])
    book.save(tmp_path / "town.xlsx")
    assert list(imported(desk, tmp_path / "town.xlsx")) == ["Ada", "Eli"]
    sheet["XFD1048576"] = "far"
    book.save(tmp_path / "town.xlsx")
    with pytest.raises(Refusal, match="50,000 rows"):
        imported(desk, tmp_path / "town.xlsx")


def test_a_title_that_says_name_and_a_column_marked_for_the_gm(desk, tmp_path):
    cast = from_text(
        desk, tmp_path, "Name:,The gang\nName,Wits,[GM] Notes,[Secret] Concept\nAda,3,killer,spy"
    )
    (ada,) = (scene.character for scene in cast.values())
    assert (ada.notes, ada.concept, ada.secrets) == ("", "", "killer\n[Secret] Concept: spy")


@pytest.mark.parametrize(("game", "header"), [("boot-hill", "Bounty"), ("deadlands", "Reward")])
def test_a_bounty_is_read_and_written(desk, tmp_path, game, header):
    cast = from_text(desk, tmp_path, f'Name,{header}\nBart,"$1,500"\nAnn,a mule', game)
    assert (cast["Bart"].character.bounty, cast["Ann"].character.bounty) == (1500, 0)
    id = cast["Bart"].character.id
    path = export(desk, ExportRequest(desk.home_of(id), [id]), tmp_path / "out.csv")
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert row[header] == "1500"
