"""The manual, read offline."""

import re
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from frontier_desk import __version__
from frontier_desk.paths import DOCS
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.dialog import Dialog, tell
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button

_PICTURE = QTextDocument.ResourceType.ImageResource
_STYLE = """
h1, h2, h3 {{ color: {colours.accent}; margin-top: 20px; margin-bottom: 6px; }}
h1 {{ margin-top: 0; }}
p {{ margin-top: 9px; margin-bottom: 9px; }}
li {{ margin-bottom: 5px; }}
a {{ color: {colours.accent}; }}
pre {{ white-space: pre-wrap; background: {colours.tint}; }}
code {{ font-size: small; }}
table {{ border-collapse: collapse; margin-top: 6px; margin-bottom: 6px; }}
th, td {{ border-bottom: 1px solid {colours.rule}; padding: 4px 8px; }}
th {{ background: {colours.tint}; text-align: left; }}
"""


def anchor_of(heading: str) -> str:
    """What a link to this heading has after its #, by GitHub's rule."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def as_html(markdown: str) -> str:
    """Qt can read Markdown itself, but then links cannot lead to headings."""
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for opening, words in pairwise(tokens):
        if opening.type == "heading_open":
            anchor = f'<a name="{anchor_of(words.content)}"></a>'
            words.children = [Token("html_inline", "", 0, content=anchor), *(words.children or ())]
    return str(parser.renderer.render(tokens, parser.options, {}))


class Pages(QTextBrowser):
    """Follows links between the manual's own pages, and no others."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._pictures: list[QUrl] = []
        self.setAccessibleName(tr("Manual"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFont(LOOK.font("sheet"))
        self.document().setDocumentMargin(LOOK.px(16))
        self.document().setDefaultStyleSheet(_STYLE.format(colours=LOOK.colours))
        self.anchorClicked.connect(self.follow)
        self.home()

    def home(self) -> None:
        """Qt's own would take the contents for Markdown, by their file's name."""
        self.follow(QUrl.fromLocalFile(DOCS / "index.md"))

    def follow(self, link: QUrl) -> None:
        """The link may be relative to the page that is open."""
        if self._file(link).is_file():
            self.setSource(self.source().resolved(link), QTextDocument.ResourceType.HtmlResource)

    def loadResource(self, type: int, name: QUrl | str) -> str | QImage:
        link = QUrl(name)
        if type == _PICTURE.value:
            self._pictures.append(link)
            return self._fitted(link)
        self._pictures = []
        return as_html(self._file(link).read_text("utf-8"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            for link in self._pictures:
                self.document().addResource(_PICTURE, link, self._fitted(link))
        super().resizeEvent(event)

    def _file(self, link: QUrl) -> Path:
        return Path(self.source().resolved(link).toLocalFile())

    def _fitted(self, link: QUrl) -> QImage:
        """The picture, no wider than the page."""
        picture = QImage(str(self._file(link)))
        room = self.viewport().width() - 2 * self.document().documentMargin()
        ratio = self.devicePixelRatio()
        width = round(min(picture.width(), room) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(Dialog):
    """A window of its own, so that a reader can do what it says meanwhile."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"), 860, 680)
        self.setWindowModality(Qt.WindowModality.NonModal)
        self.setWindowFlags(Qt.WindowType.Window)
        self.heading.hide()
        self.pages = Pages()
        self.body.addWidget(self.pages)
        self.buttons.insertWidget(0, button(tr("Contents"), self.pages.home))
        self.buttons.insertWidget(1, button(tr("Back"), self.pages.backward))
        self.add_buttons(tr("Close"), self.accept, cancel="")


def open_manual(parent: QWidget) -> None:
    """If it is open already, it comes forward at the place where the reader was."""
    if manual := parent.window().findChild(Manual):
        manual.showNormal()
        manual.raise_()
        manual.activateWindow()
    else:
        Manual(parent).present()


def about(parent: QWidget, library: Path) -> None:
    """The version, the licence and where the library is."""
    lines = [
        say("Version {version}, under the MIT licence.", version=__version__),
        say("An unofficial fan tool. You need the games’ own books to play."),
        say("The Spanish text is model-translated."),
        say("Your library is {path}.", path=str(library)),
    ]
    tell(parent, "Frontier Desk", [Remark(line, "plain") for line in lines])
