"""The Players menu: what the players' window shows, and where it is."""

from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.keys import BLANK_KEY
from frontier_desk.ui.menus.commands import Commands, filled_on_demand
from frontier_desk.ui.showing import pictures
from frontier_desk.ui.showing.show_button import show_page
from frontier_desk.ui.widgets.basics import caption

_TEXT_SIZES = (75, 100, 125, 150, 200)


def fill(menu: QMenu, commands: Commands) -> None:
    """Each way of showing something opens the players' window if it is closed."""
    session = commands.session
    presenter = session.presenter
    here = commands.in_campaign

    def is_open() -> bool:
        return presenter.window is not None

    show = partial(show_page, session)
    commands.add(
        menu, tr("Show what is on this page"), show, "F5", commands.on_a_document, icon="monitor"
    )
    commands.add_dialog(
        menu, tr("Show a picture…"), pictures.choose_picture, when=here, icon="image"
    )
    commands.add(menu, tr("Show the campaign’s name and date"), session.show_title, when=here)
    menu.addSeparator()
    blank = presenter.toggle_blank
    commands.add(menu, tr("Blank it, or bring it back"), blank, BLANK_KEY, is_open)
    filled_on_demand(menu.addMenu(tr("Screen")), partial(_list_screens, commands))
    filled_on_demand(menu.addMenu(tr("Text size")), partial(_list_sizes, commands))
    commands.add(menu, tr("Close the players’ window"), presenter.close, when=is_open)


def _list_screens(commands: Commands, menu: QMenu) -> None:
    window = commands.session.presenter.window
    if window is None:
        opening = commands.add(menu, tr("Open the players’ window"), commands.session.show_title)
        opening.setEnabled(commands.in_campaign())
        return
    for number, screen in enumerate(QApplication.screens(), 1):
        name = caption(f"{number}  {screen.model() or screen.name()}")
        commands.add_choice(menu, name, partial(window.move_to, screen), screen is window.screen())
    menu.addSeparator()
    full_screen = window.isFullScreen()
    commands.add_choice(menu, tr("Fill the screen"), window.toggle_full_screen, full_screen)


def _list_sizes(commands: Commands, menu: QMenu) -> None:
    presenter = commands.session.presenter
    for size in _TEXT_SIZES:
        is_chosen = size == presenter.preferences.text_size
        commands.add_choice(menu, f"{size}%", partial(presenter.set_text_size, size), is_chosen)
