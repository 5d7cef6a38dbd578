import io
import re
from random import Random

import pypdf
import pytest

from frontier_desk.desk.campaign import campaigns, journal, npcs
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.places import maps
from frontier_desk.exchange.pictures import as_picture
from frontier_desk.exchange.prose.spellings import picture_markup
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from tests.keeping import change, dry_gulch
from tests.paper import letter_boxes, page_texts
from tests.pictures import plain_picture


def book(desk, campaign, **choices):
    request = requests.whole_campaign(desk, campaign.id, **choices)
    return finish(formats.exporting(desk, request, ".pdf")).data


def bookmarks(data):
    """The number of the page that each leads to, by its title."""
    reader = pypdf.PdfReader(io.BytesIO(data))
    found = []
    for mark in reader.outline:
        for each in mark if isinstance(mark, list) else [mark]:
            found.append((each.title, reader.get_destination_page_number(each) + 1))
    return found


def indexed(pages, name):
    """The pages that the index gives for a name, its own first."""
    numbers = re.search(rf"{name}((?:, \d+(?:\u2013\d+)?)+)", pages[-1])[1]
    found = []
    for first, last in re.findall(r"(\d+)(?:\u2013(\d+))?", numbers):
        found += range(int(first), int(last or first) + 1)
    return found


def empty_campaign(desk):
    campaign = campaigns.home_for(desk, "nwod-1875")
    with desk.step("Settle") as step:
        campaigns.settle(step, campaign)
    return campaign


def write(desk, campaign, title, text, **fields):
    page = JournalPage(title=title, text=text, visibility="known").but(**fields)
    journal.add_page(desk, campaign.id, page)
    return page.id


def test_41_npcs_and_30_short_notes_take_no_more_than_20_pages(desk):
    campaign = empty_campaign(desk)
    archetypes = npcs.archetypes(desk.blank_scene(campaign).rules)
    drafts = npcs.drafts(archetypes, None, campaigns.Names([]), Random(1), count=41)
    finish(npcs.adding(desk, campaign, drafts))
    for number in range(30):
        write(desk, campaign, f"Note {number}", f"Rumour {number}. " + "The well is bitter. " * 6)
    pages = page_texts(book(desk, campaign, with_secrets=True))
    assert len(pages) <= 20
    body = " ".join(pages[2:-1])
    assert all(draft.name in body for draft in drafts)
    assert all(f"Rumour {number}." in body for number in range(30))


def test_contents_bookmarks_and_page_numbers_agree(desk):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Gus"], notes="word " * 1500)
    data = book(desk, campaign, with_secrets=True)
    pages = page_texts(data)
    marks = bookmarks(data)
    titles = [title for title, _ in marks]
    assert {"The heroes", "Places", "Silas Vane", "Timeline", "GM’s screen", "Index"} <= set(titles)
    contents = pypdf.PdfReader(io.BytesIO(data)).pages[1].extract_text().split()
    assert [int(word) for word in contents if word.isdigit()][-len(marks) : -1] == [
        number for _, number in marks[1:]
    ]
    for title, number in marks:
        if number != dict(marks)["Newspapers"] and title != "Character sheets":
            assert title in pages[number - 1]
        assert str(number) in pages[number - 1].split()
    assert "THE HEROES" in pages[3] and "DRY GULCH" in pages[3]


def test_the_index_has_the_very_pages_of_links_and_of_names_in_full(desk):
    campaign = empty_campaign(desk)
    write(desk, campaign, "Lost Mine", "Deep.", kind="place")
    filler = "dust " * 1100
    text = f"{filler} [[Lost Mine|the diggings]] {filler} Lost Miners {filler} Lost Mine, at last"
    write(desk, campaign, "Travels", text)
    pages = page_texts(book(desk, campaign))

    def page_with(words):
        return next(number for number, page in enumerate(pages, 1) if words in page)

    wanted = [page_with("Deep."), page_with("diggings"), page_with("at last")]
    assert len({*wanted, page_with("Miners")}) == 4
    assert indexed(pages, "Lost Mine") == wanted


@pytest.mark.parametrize(("sheets", "count"), [("nobody", 0), ("heroes", 1), ("everyone", 2)])
def test_sheets_are_added_as_asked(desk, sheets, count):
    campaign, _ = dry_gulch(desk)
    titles = [
        title for title, _ in bookmarks(book(desk, campaign, with_secrets=True, sheets=sheets))
    ]
    assert titles.count("Mack Calloway") + titles.count("Silas Vane") - 2 == count


def test_a_name_that_players_may_not_read_leaves_no_hole(desk):
    campaign = empty_campaign(desk)
    write(desk, campaign, "Lost Mine", "", visibility="secret")
    write(
        desk, campaign, "Travels", "We rode to [[Lost Mine]] with [[Nobody Yet]].\n\n[[Lost Mine]]"
    )
    text = " ".join(page_texts(book(desk, campaign)))
    assert "We rode to (name withheld) with (name withheld)." in text
    assert (text.count("withheld"), "Lost" in text, "Nobody" in text) == (2, False, False)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_long_and_empty_names_and_a_large_map_stay_inside_the_margins(desk, paper):
    campaign = empty_campaign(desk)
    with desk.step("Rename") as step:
        step.put(desk.campaign(campaign.id).but(name="Tȟašúŋke and company " * 30))
    write(desk, campaign, "", "", date="1875-06-01")
    write(desk, campaign, "An event " * 30, "", kind="event", date="1875-07-01", until="1875-09-01")
    place = write(desk, campaign, "W" * 300 + " long" * 200, "M" * 300, kind="place")
    maps.set_map(desk, place, plain_picture(size=(2400, 300)))
    data = book(desk, campaign, paper=paper)
    for (width, height), boxes in letter_boxes(data):
        left, bottom, right, top = zip(*boxes, strict=True)
        assert min(left) > 40 and max(right) < width - 40
        assert min(bottom) > 28 and max(top) < height - 30
    pictures = [each for page in pypdf.PdfReader(io.BytesIO(data)).pages for each in page.images]
    assert [each.image.width for each in pictures] == [2100]


def test_an_empty_campaign_has_a_cover(desk):
    assert "THE PLAYERS’ BOOK" in page_texts(book(desk, empty_campaign(desk)))[0]


def test_a_title_stays_with_its_picture(desk):
    campaign = empty_campaign(desk)
    write(desk, campaign, "A note", "dust " * 480)
    with desk.step("Picture") as step:
        hash = step.attach(as_picture("mine.png", plain_picture(size=(400, 500))))
        step.put(JournalPage(title="Sketch", text=picture_markup(hash)), campaign.id)
    pages = pypdf.PdfReader(io.BytesIO(book(desk, campaign, with_secrets=True))).pages
    (with_picture,) = [page for page in pages if page.images]
    assert "Sketch" in with_picture.extract_text()


def test_nights_without_a_date_come_first_in_the_story(desk):
    home = empty_campaign(desk)
    dates = {"Session 10": "", "Session 2": "", "Night 11": "1881-10-26"}
    for title, date in dates.items():
        write(desk, home, title, "We rode.", kind="night", date=date, closed=True)
    text = " ".join(page_texts(book(desk, home)))
    assert sorted(dates, key=text.index) == ["Session 2", "Session 10", "Night 11"]
