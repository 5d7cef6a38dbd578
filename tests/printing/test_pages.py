import pytest

from frontier_desk.desk.exporting import formats
from frontier_desk.desk.exporting.gm_screen import screen_page
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Entry
from tests.keeping import change, dry_gulch
from tests.paper import letter_boxes, page_texts, pdf_of, text_of


def printed(desk, id, **choices):
    return finish(formats.exporting(desk, ExportRequest(desk.home_of(id), [id], **choices), ".pdf"))


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
@pytest.mark.parametrize("layout", ["sheet", "cards"])
def test_200_items_and_10000_words_stay_inside_the_margins(desk, paper, width, layout):
    _, ids = dry_gulch(desk)
    kinds = ("merit", "gear", "weapon", "flaw")
    picks = tuple(
        Pick(Entry(f"e{n}", kinds[n % 4], f"item{n}x " + "long " * (n % 9), "yours"))
        for n in range(200)
    )
    words = [f"w{n}x" for n in range(10_000)]
    change(
        desk, ids["Mack"], picks=picks, notes=" ".join(words) + "\n" + "M" * 400, name="Mack " * 40
    )
    data = printed(desk, ids["Mack"], paper=paper, layout=layout).data
    pages = page_texts(data)
    found = set(" ".join(pages).replace(",", " ").split())
    assert found >= {*words, *(f"item{n}x" for n in range(200) if layout == "sheet" or n % 4 < 3)}
    assert all(len(page) > 100 for page in pages)
    if layout == "sheet":
        assert all(
            f"{n} / {len(pages)}" in page and "Mack Mack" in page for n, page in enumerate(pages, 1)
        )
    for (page_width, height), boxes in letter_boxes(data):
        assert round(page_width) == width
        left, bottom, right, top = zip(*boxes, strict=True)
        assert min(left) > 38 and max(right) < page_width - 38
        assert min(bottom) > 26 and max(top) < height - 30


@pytest.mark.parametrize("name", ["Peña", "Łoś", "Иван", "李明", "ᏣᎳᎩ", "<b>&"])
def test_names_in_any_script_print_and_extract(desk, name):
    _, ids = dry_gulch(desk)
    change(desk, ids["Mack"], name=name, notes=f"Called {name} at home")
    sheet = printed(desk, ids["Mack"])
    assert (text_of(sheet.data).count(name), sheet.notes) == (4, [])


def test_a_letter_that_no_font_has_is_reported(desk):
    _, ids = dry_gulch(desk)
    change(desk, ids["Mack"], name="Mack 🤠")
    assert list(map(english, printed(desk, ids["Mack"]).notes)) == [
        "No bundled font has 🤠; a box stands in."
    ]


def test_a_sheet_keeps_to_two_sides_by_dropping_tables_but_never_a_rule(desk):
    _, ids = dry_gulch(desk)
    merits = [Entry(f"m{n}", "merit", f"Knack{n}", "yours", f"Does{n}x.") for n in range(32)]
    assert "SINS" in page_texts(printed(desk, ids["Ada"]).data)[1]
    change(desk, ids["Ada"], picks=tuple(map(Pick, merits)))
    _, back = page_texts(printed(desk, ids["Ada"]).data)
    assert all(f"Knack{n} Does{n}x." in back for n in range(32))
    assert "ROLLING DICE" in back and "SINS" not in back


def test_a_table_longer_than_a_page_runs_on_from_the_gms_screen(desk):
    blank = desk.games["twtw"].blank_scene()
    cover = blank.rules.tables["cover"]
    rows = tuple(cover.rows[0].but(id=f"r{n}", name=f"row{n}x") for n in range(300))
    long = blank.but(rules=blank.rules.with_table(cover.but(rows=rows)))
    data = pdf_of(screen_page("", long))
    assert set(text_of(data).split()) >= {f"row{n}x" for n in range(300)}
    for _, boxes in letter_boxes(data):
        assert min(bottom for _, bottom, _, _ in boxes) > 26


@pytest.mark.parametrize(("second_side", "fronts"), [(True, [0, 2, 4]), (False, [0, 1, 2])])
def test_a_sheet_with_two_sides_begins_a_leaf(desk, second_side, fronts):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Ada"], story_only=True)
    cast = [ids["Gus"], ids["Ada"], ids["Mack"]]
    request = ExportRequest(campaign.id, cast, second_side=second_side)
    pages = page_texts(finish(formats.exporting(desk, request, ".pdf")).data)
    assert [place for place, page in enumerate(pages) if "WORLD OF DARKNESS" in page] == fronts


def test_a_full_sheet_gives_up_its_spare_lines_to_keep_to_one_side(desk):
    _, ids = dry_gulch(desk)
    assert len(page_texts(printed(desk, ids["Wren"], second_side=False).data)) == 1
