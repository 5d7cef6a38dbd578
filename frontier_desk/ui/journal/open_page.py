"""What the parts of a journal page are given, and what they give back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import caption

_LONGEST_NAME = 26

Commands = dict[str, Callable[[], object]]
"""The lines of a menu."""


@immutable(kw_only=True)
class OpenPage:
    """The page that is on the screen, as it stands."""

    session: Session
    parent: QWidget
    """For dialogs."""
    page: JournalPage
    links: Links


class PagePart(QWidget):
    """A widget that stands above the text. It is made once, and serves every page."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def show_page(self, opened: OpenPage) -> None:
        """Called after every change. It hides itself on a page that it has nothing for."""
        raise NotImplementedError


def go_to(session: Session, target: LinkTarget) -> None:
    """Opens a page or a character."""
    session.go(Route("pages" if target.is_page else "characters", target.id))


def link_button(session: Session, target: LinkTarget) -> Button:
    """A name that opens its page or character."""
    name = target.name
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "…"
    return callback_button(name, partial(go_to, session, target), "link")


def fill_menu(session: Session, menu: QMenu, commands: Commands) -> None:
    """A command's refusal is shown in the banner."""
    for name, call in commands.items():
        menu.addAction(caption(name), partial(session.attempt, call))


def menu_of(session: Session, parent: QWidget, commands: Commands) -> QMenu:
    """A menu to pop up once."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill_menu(session, menu, commands)
    return menu
