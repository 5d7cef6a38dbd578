"""The manual's pages, and the window that shows them."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from frontier_desk.paths import DOCS
from frontier_desk.ui.manual import Manual, anchor_of

PAGES = sorted(DOCS.rglob("*.md"))
LINK = re.compile(r"(!?)\[([^\]]*)\]\(([^)#]*)#?([^)]*)\)")


def prose_of(page):
    return re.sub(r"(`+).+?\1", "", page.read_text("utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize("page", [*PAGES, DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md"])
def test_every_link_and_picture_leads_somewhere(page):
    for is_picture, words, file, anchor in LINK.findall(prose_of(page)):
        if "://" in file:
            continue
        target = page.parent / file if file else page
        assert target.is_file(), file
        assert words or not is_picture, f"{file} has no description"
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in map(anchor_of, headings), f"{file}#{anchor}"


def test_the_contents_list_every_page():
    listed = {DOCS / file for _, _, file, _ in LINK.findall(prose_of(DOCS / "index.md"))}
    assert set(PAGES) - listed == {DOCS / "index.md"}


def test_links_lead_to_pages_and_headings_and_back(user):
    user.press("F1")
    pages = user.dialog.pages
    contents = pages.toPlainText()
    pages.anchorClicked.emit(QUrl("games/boot-hill.md"))
    pages.anchorClicked.emit(QUrl("../journal.md#adding-pictures"))
    user.settle()
    top = pages.cursorForPosition(pages.rect().topLeft()).block()
    assert "Adding pictures" in (top.text(), top.next().text())

    pages.anchorClicked.emit(QUrl("https://example.com/index.md"))
    user.click("Back")
    assert pages.toPlainText().startswith("Boot Hill, one-roll combat\nThis game")
    user.click("Contents")
    assert pages.toPlainText() == contents


def test_pictures_fit_the_page(user):
    user.press("F1")
    pages = user.dialog.pages
    pages.anchorClicked.emit(QUrl("players-window.md"))
    user.settle()
    kind = QTextDocument.ResourceType.ImageResource
    picture = pages.document().resource(kind, QUrl("images/players.png"))
    assert 400 < picture.width() < pages.viewport().width()
    user.dialog.resize(420, 400)
    user.qtbot.waitUntil(lambda: pages.width() < 420 and not pages.horizontalScrollBar().maximum())


def test_the_window_can_be_used_while_one_manual_stays_open(user):
    user.click("Manual", within=user.page)
    assert user.app.activeModalWidget() is None
    user.menu("Help", "Manual")
    assert len(user.window.findChildren(Manual)) == 1
