"""Rosters with everyday headers, as lists, in old encodings, and from untidy workbooks."""

import openpyxl
import pytest
from pypdf import PdfWriter

from frontier_desk.tabletop.languages import choose_language
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import import_file


@pytest.fixture
def bring(desk, tmp_path):
    """Imports text or a workbook, and gives the sheets by name, in the roster's order."""

    def imported(content, saved_as="utf-8", **options):
        if isinstance(content, str):
            path = tmp_path / "roster.txt"
            path.write_text(content, saved_as)
        else:
            path = tmp_path / "roster.xlsx"
            content.save(path)
        import_file(desk, path, "nwod-1875", **options)
        return {each.name: desk.scene(each.id) for each in desk.roster.find(desk.campaigns()[0].id)}

    return imported


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "text",
    [
        "Character Name,Occupation,Affiliation,Description,STR,Weapon,Secret\n"
        "Nell,Drover,Bar T,Lanky,3,Knife,x",
        "NPC,Job,Gang,Notes,Strength,Weapons,GM only\nNell,Drover,Bar T,Lanky,3,Knife,yes",
        "Nombre;Oficio;Facción;Descripción;Fuerza;Armas;Secreto\n"
        "Nell;Drover;Bar T;Lanky;3;Cuchillo;sí",
        "Some *people*:\n\n| Name | Job | Gang | Notes | STR | Gun | Secret |\n"
        "|:--|--|--|--|-:|--|--|\n| **[[Nell]]** | _Drover_ | Bar T | Lanky | 3 | Knife | yes |",
    ],
)
def test_everyday_headers_in_any_language(bring, text, language, capsys):
    choose_language([language])
    scene = bring(text)["Nell"]
    nell = scene.character
    assert (nell.concept, nell.faction, nell.notes) == ("Drover", "Bar T", "Lanky")
    assert (nell.visibility, scene.rating("strength")) == ("secret", 3)
    assert [held.entry.id for held in scene.held("weapon")] == ["knife"]
    assert capsys.readouterr().err == ""


def test_an_everyday_word_gives_way_and_never_lifts_a_secret(bring):
    cast = bring("NPC,Name,Job,Concept,[Keeper] Description\nyes,Nell,Cook,Drover,A spy")
    nell = cast["Nell"].character
    assert (nell.concept, nell.notes) == ("Drover", "")
    assert nell.secrets == "NPC: yes\nJob: Cook\n[Keeper] Description: A spy"


@pytest.mark.parametrize(
    "text",
    [
        "Hand 10\nHand 2\nAmos Tull Jr.\n",
        "# The crew\n- Hand 10\n- Hand 2\n\n- Amos Tull Jr.",
        "1. Hand 10\n2. Hand 2\n3. Amos Tull Jr.",
        "The crew\n\nHand\xa010\n**Hand 2**\x00\nAmos Tull Jr.",
        "```\nThe crew:\nHand 10\nHand 2\nAmos Tull Jr.\n```",
        "NPCs\nHand 10\nHand 2\nAmos Tull Jr.",
    ],
)
def test_a_list_of_names_is_listed_as_people_count(bring, text):
    assert list(bring(text)) == ["Amos Tull Jr.", "Hand 2", "Hand 10"]


@pytest.mark.parametrize(
    "text", ["We rode out at dawn.\nNobody came back.", "Nell,NPC\nAmos,PC", "12\n13"]
)
def test_other_text_is_not_taken_for_names(bring, text):
    with pytest.raises(Refusal, match="no Name column"):
        bring(text)


def test_each_markdown_table_has_its_own_headers(bring):
    cast = bring(
        "Name|Job\n-|-\n\nNell|a \\| b<br>c\n\nAnd [[Bar T|these]]:\nGang|Name\n-|-\nBar T|Amos"
    )
    assert cast["Nell"].character.concept == "a | b\nc"
    assert cast["Amos"].character.faction == "Bar T"
    assert len(cast) == 2


def test_accents_stored_apart_are_joined(bring):
    assert list(bring("Name\nIne\u0301s")) == ["In\xe9s"]


def test_utf_16_without_its_mark_is_refused_until_it_is_named(bring):
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        bring("Name\nФёдор", "utf-16-le")
    assert list(bring("Name\nФёдор", "utf-16-le", encoding="utf-16-le")) == ["Фёдор"]


@pytest.mark.parametrize("separator", "\t,")
def test_a_nickname_keeps_its_quotes(bring, separator):
    cast = bring('Name~Notes\n"Doc" Amos~"two\n""lines"""'.replace("~", separator))
    assert cast['"Doc" Amos'].character.notes == 'two\n"lines"'


def test_a_guessed_encoding_is_named_and_can_be_given(bring, capsys):
    assert "Iñés" not in bring("Name\nIñés\n", "mac_roman")
    assert "read as Windows-1252" in capsys.readouterr().err
    assert "Iñés" in bring("Name\nIñés\n", "mac_roman", encoding="mac_roman")
    assert "Фёдор" in bring("Name\nФёдор\n", "utf-8", encoding="cp1251")
    assert capsys.readouterr().err == ""
    with pytest.raises(Refusal, match="no encoding “morse”"):
        bring("Name\nNell", encoding="morse")


def test_errors_hidden_sheets_and_a_huge_other_sheet(bring, capsys):
    book = workbook(
        Cast=[["Name", "Concept", "Secret"], ["Nell", "#REF!", "#N/A"], ["#REF!", "Cook"]],
        Cut=[["Name"], ["Amos"]],
        Prices=[["Item", "Cents"]],
    )
    book["Cut"].sheet_state = "hidden"
    book["Prices"]["B60000"] = 5
    (nell,) = (scene.character for scene in bring(book).values())
    assert (nell.concept, nell.visibility) == ("", "secret")
    assert nell.secrets == "Concept: #REF!\nSecret: #N/A"
    told = capsys.readouterr().err
    for words in ("hidden sheet “Cut”", "Row 2, Concept: Its formula", "Row 3 names nobody"):
        assert words in told


def test_the_report_is_grouped(bring, capsys):
    rows = [f"Hand {n},lots,Loft,Tin\n,{n}\n# note {n}" for n in range(20)]
    bring("\n".join(["Name,Wits,Den,Cup", *rows]))
    told = capsys.readouterr().err.splitlines()
    assert len(told) == 4
    assert "“Den”, “Cup”" in told[0]
    assert "Rows 2, 5, 8, 11, 14, 17 and 14 more, Wits: “lots”" in told[1]


def test_a_pdf_with_a_password_is_not_called_damaged(desk, tmp_path):
    pdf = PdfWriter()
    pdf.add_blank_page(100, 100)
    pdf.encrypt("sesame")
    pdf.write(tmp_path / "nell.pdf")
    with pytest.raises(Refusal, match="locked with a password"):
        import_file(desk, tmp_path / "nell.pdf")
