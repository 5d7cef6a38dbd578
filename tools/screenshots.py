"""Follows the manual's two tutorials with clicks and keys, and takes their pictures.

    python -m tools.screenshots

It stops at a step that cannot be done. It also stops if a tutorial names something in bold that
was not clicked or seen here, so change a page and its steps together.
"""

import os
import re
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pypdfium2
import pytest
from PIL import Image, ImageOps, ImageQt
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from frontier_desk.paths import DOCS
from tests.conftest import Clock
from tests.journal import click_in_rail
from tests.window import User

IMAGES = DOCS / "images"
EDGE = "#9a8968"
MOST_STEPS = 40


class Reader(User):
    """A user who remembers the words of all that they click or look for."""

    def __init__(self, folder, monkeypatch):
        self.met = set()
        super().__init__(None, QApplication.instance(), folder, monkeypatch, Clock())

    def all(self, name, *where, **options):
        found = super().all(name, *where, **options)
        if found:
            self.met.add(name)
        return found

    def menu(self, *path, start=None):
        super().menu(*path, start=start)
        self.met.update(path)

    def sees(self, *labels, within=None):
        """Headings are painted in capitals, so case does not count."""
        text = self.text(within)
        for label in labels:
            assert label.casefold() in text.casefold(), f"No {label!r} among: {text}"
        self.met.update(labels)

    def open(self, tab, name):
        """Clicks a tab of the rail, and a line under it."""
        self.click(tab, within=self.window.rail)
        click_in_rail(self, name)
        self.met.add(name)

    def picture(self, *widgets, height=None):
        """Of these parts of one window, cut off at this height."""
        QTest.qWait(300)
        self.settle()
        top = widgets[0].window()
        area = QRect()
        for widget in widgets:
            area |= QRect(widget.mapTo(top, QPoint()), widget.size())
        area &= top.rect()
        area.setHeight(height or area.height())
        return ImageQt.fromqpixmap(top.grab(area)).convert("RGB")

    def saved_prop(self):
        path = self.will_save("prop.png")
        self.click("Save as a picture…", within=self.page)
        with Image.open(path) as picture:
            return picture.convert("RGB")


@contextmanager
def following(page):
    """Gives a reader of this page of the manual, with an empty library."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        # Qt would only print an exception that a click raises.
        crashes = []
        monkeypatch.setattr(sys, "excepthook", lambda _, error, __: crashes.append(error))
        reader = Reader(Path(folder), monkeypatch)
        try:
            yield reader
        finally:
            reader.quit()
            if crashes:
                raise crashes[0]
    bold = re.findall(r"\*\*(.+?)\*\*", (DOCS / page).read_text("utf-8"))
    labels = {label for path in bold for label in path.split(" › ")}
    assert labels <= reader.met, f"{page} names what no step met: {labels - reader.met}"


def keep(name, picture):
    """With a thin frame, and a palette that makes the file a third of the size."""
    framed = ImageOps.expand(picture, 1, EDGE)
    small = framed.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(pictures, height, gap=12):
    fitted = [ImageOps.contain(each, (10 * height, height)) for each in pictures]
    row = Image.new("RGB", (sum(each.width + gap for each in fitted) - gap, height), EDGE)
    left = 0
    for each in fitted:
        row.paste(each, (left, 0))
        left += each.width + gap
    return row


def pages_of(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.render(scale=2).to_pil().convert("RGB") for page in document]


# Your first character

SPECIALTIES = {"Firearms": "revolvers", "Ride": "jumping", "Investigation": "tracks"}


def first_character(reader):
    keep("first-page", reader.picture(reader.page, height=610))
    reader.sees("World of Darkness 1875")
    reader.begin("nwod-1875")
    reader.type("Josie Harlan")
    reader.fill("Concept", "Bounty hunter")
    reader.sees("Create", "To do", "Fill in the rest as…", "Free edit")
    spend_the_dots(reader)
    take_merits_and_a_gun(reader)
    reader.click("Start playing")
    roll(reader)

    reader.click("Print")
    reader.sees("Print…")
    keep("print", side_by_side(pages_of(reader.save("Josie.pdf")), 520))
    reader.menu("Campaign", "First page")


def spend_the_dots(reader):
    """As the page's own table says."""
    page = (DOCS / "first-character.md").read_text("utf-8")
    table = " ".join(line for line in page.splitlines() if line.startswith("|"))
    for trait, dots in re.findall(r"(\w+) (\d)", table):
        reader.mark(trait, int(dots))
    reader.sees("5 of 5", "11 of 11")
    keep("dots", reader.picture(reader.page, reader.window.side, height=640))
    for skill, specialty in SPECIALTIES.items():
        reader.add("Add a specialty", skill, specialty)
    reader.fill("Virtue", "Justice")
    reader.fill("Vice", "Wrath")


def take_merits_and_a_gun(reader):
    reader.add("Add a merit", "Quick Draw", "guns")
    reader.add("Add a merit", "Stunt Riding")
    reader.add("Add a merit", "Gunslinger")
    reader.add("Add a weapon", "Pistol")
    reader.sees("Gunslinger needs Dexterity 4; Josie Harlan has 3.")
    reader.click("Gunslinger", within=reader.page)
    reader.sees("GM waives it")
    keep("prerequisite", reader.picture(reader.dialog))
    reader.click("Raise Dexterity")
    reader.press("Escape")
    reader.sees("6 of 5")
    reader.mark("Stamina", 2)
    reader.sees("Josie Harlan is legal")


def roll(reader):
    reader.click("Dexterity", within=reader.page)
    reader.click("Firearms", within=reader.page)
    reader.sees("Pool, 10-again 8", "94.2% to succeed", within=reader.roller)
    reader.desk.random.seed(1)
    reader.click("Roll", within=reader.roller)
    reader.page.scroll_to(0)
    keep("sheet", reader.picture(reader.window))
    reader.enter_dice("10 8 3 4 5 6 7 1 9")
    reader.sees("3 successes", within=reader.window.side.log)
    reader.sees("Health", "Willpower", within=reader.page)
    reader.mark("Health", 1)
    reader.press("Ctrl+Z")


# A GM's first evening


def first_evening(reader):
    reader.sees("World of Darkness 1875")
    reader.begin("nwod-1875", "Sample campaign")
    prepare_a_fight(reader)
    open_the_night(reader)
    play_the_fight(reader)
    tend_the_wounded(reader)
    close_the_night(reader)
    newspaper = reader.saved_prop()
    print_the_book(reader)

    reader.go("Wanted: Silas Vane")
    poster = reader.saved_prop()
    reader.go("Telegram from Red Mesa")
    keep("props", side_by_side([poster, reader.saved_prop(), newspaper], 440))

    reader.menu("Campaign", "First page")
    reader.click("Start a campaign…")


def prepare_a_fight(reader):
    reader.session.preferences.forecast = True
    reader.open("Fights", "High noon on Main Street")
    reader.sees("If they fight", "Balance it…")
    reader.click("Add extras…")
    reader.fill("Archetype", "Cowhand")
    reader.click("Add")
    keep("forecast", reader.picture(reader.page, height=570))
    reader.press("Ctrl+Z")
    assert len(reader.scene.fight.fighters) == 3


def open_the_night(reader):
    reader.open("Journal", "The shutters stay closed")
    reader.click("Tonight")
    reader.click("Open the night")
    keep("tonight", reader.picture(reader.window))
    reader.sees("Show", "Threads", "Roller", "Improvise someone", within=reader.window.side_panel)
    reader.click("Show Telegram from Red Mesa")
    reader.sees("Stage driver not in his grave", within=reader.session.presenter.window)
    reader.fill("The telegram reaches the posse", True)
    reader.press("F4")
    reader.type("Gus promised to find the driver.")
    reader.press("Escape")


def play_the_fight(reader):
    reader.open("Fights", "High noon on Main Street")
    reader.click("Show", within=reader.page)
    reader.sees("Roll Initiative")
    players = reader.session.presenter.window
    players.resize(960, 540)
    for _ in range(3):
        reader.press("Space")
    reader.sees("No real dice", within=reader.roller)
    keep("fight", reader.picture(reader.page, reader.window.side, height=640))
    keep("players", reader.picture(players, height=400))
    reader.click("Hide the forecast")  # It would play 2,000 fights after every step.
    for _ in range(MOST_STEPS):
        if reader.page.next_button.text().startswith("End the fight"):
            break
        reader.press("Space")
    reader.sees("End the fight")
    reader.press("Space")


def tend_the_wounded(reader):
    reader.click("Fetch a doctor…")
    reader.choose("Inés Peña")
    keep("aftermath", reader.picture(reader.page, height=400))
    reader.click("Stabilise", within=reader.page)
    reader.click("Roll", within=reader.roller)
    reader.sees("Search the fallen…", "Write it to the journal")
    reader.click("Everyone reloads")


def close_the_night(reader):
    reader.click("Tonight")
    reader.click("Close the night")
    reader.fill("XP for everyone", 3)
    reader.click("Close the night")
    reader.click("Close")
    keep("newspaper", reader.picture(reader.page))
    reader.click("Show", within=reader.page)


def print_the_book(reader):
    reader.menu("Campaign", "Print the campaign book…")
    reader.sees("For", "The players", "Me, with secrets", "Print…")
    assert pages_of(reader.save("book.pdf"))


if __name__ == "__main__":
    app = QApplication([])
    app.setFont(QFont("Liberation Sans"))
    with following("first-character.md") as player:
        first_character(player)
    with following("first-evening.md") as gm:
        first_evening(gm)
