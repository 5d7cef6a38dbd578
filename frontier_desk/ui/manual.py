"""The manual, read offline."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser, QWidget

from frontier_desk import __version__
from frontier_desk.paths import DOCS
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.dialog import Dialog, tell
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, named


def open_manual(parent: QWidget) -> None:
    """Follows links between its own pages, and no others."""
    dialog = Dialog(parent, tr("Manual"), 860, 680)
    browser = named(QTextBrowser(openLinks=False), tr("Manual"))
    browser.setFont(LOOK.font("sheet"))

    def follow(link: QUrl) -> None:
        url = browser.source().resolved(link)
        if url.isLocalFile() and Path(url.toLocalFile()).is_file():
            browser.setSource(url)

    browser.anchorClicked.connect(follow)
    browser.setSource(QUrl.fromLocalFile(DOCS / "index.md"))
    dialog.body.addWidget(browser)
    dialog.buttons.insertWidget(0, button(tr("Contents"), browser.home))
    dialog.buttons.insertWidget(1, button(tr("Back"), browser.backward))
    dialog.add_buttons(tr("Close"), dialog.accept, cancel="")
    dialog.present()


def about(parent: QWidget, library: Path) -> None:
    """The version, the licence and where the library is."""
    lines = [
        say("Version {version}, under the MIT licence.", version=__version__),
        say("An unofficial fan tool. You need the games’ own books to play."),
        say("The Spanish text is model-translated."),
        say("Your library is {path}.", path=str(library)),
    ]
    tell(parent, "Frontier Desk", [Remark(line, "plain") for line in lines])
