"""Walks every screen of every game, looking for unnamed controls, clipping and unmarked text."""

import gettext
import re
from functools import cache
from itertools import product

import pytest
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, fights, journal
from frontier_desk.paths import RESOURCES, RULES
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.layout import reference
from frontier_desk.tabletop.messages import speak, tr
from frontier_desk.ui import application
from frontier_desk.ui.look import colours_for
from frontier_desk.ui.session import WELCOME, Route
from frontier_desk.ui.widgets.tab_order import in_reading_order
from frontier_desk.ui.widgets.words import Words
from tests.keeping import documents_in
from tests.paper import text_of
from tests.window import name_of

DIALOGS = (
    ("&File", "Print…"),
    ("&File", "Trash…"),
    ("&File", "Backups…"),
    ("&File", "New campaign…"),
    ("&Edit", "Jump to…"),
    ("&Character", "History…"),
    ("&Character", "Tag…"),
    ("C&ampaign", "Instant NPCs…"),
    ("C&ampaign", "Time passes…"),
    ("&Dice", "The whole log…"),
)


class Lengthened(gettext.NullTranslations):
    """Every marked text comes back in brackets and a third longer."""

    def gettext(self, message):
        words = re.sub(r"\{\w+\}|\W", "", message)
        return f"⟦{message}{' ~~~' * round(len(words) / 12)}⟧" if words else message

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def screens(user, game_id):
    """Shows each screen in turn, and yields its name."""
    session = user.session
    yield "welcome"
    empty = campaigns.blank_campaign(user.desk, game_id)
    campaigns.create(user.desk, empty)
    for page in ("roster", "party", "calendar", "relations", "threads"):
        session.go(Route(page), empty.id)
        yield f"empty {page}"
    session.go(WELCOME)
    yield "welcome, with a campaign"
    user.begin(game_id, tr("Sample campaign"))
    cast = session.cast()
    for summary in [*cast[:2], *(each for each in cast[2:] if each.role == "pc" or each.members)][
        :6
    ]:
        session.go(Route("characters", summary.id))
        yield summary.name
    user.roller.roll()
    for path in DIALOGS:
        user.menu(*(tr(text).replace("&", "") for text in path))
        yield path[-1]
        user.dialog.reject()
    topics = {
        (type(each.rule), getattr(each.rule, "kind", "")): each
        for each in reference.topics(session.scene("").rules)
    }
    places = [Route("roster"), Route("party"), Route("calendar"), Route("threads"), Route("rules")]
    places += [Route("rules", each.key) for each in list(topics.values())[::3]]
    places += [Route("rules", list(topics.values())[-1].key)]
    pages = journal.pages(user.desk, session.campaign_id)
    places += [Route("pages", pages[0].id), Route("relations")]
    places += [Route("pages", page.id) for page in pages if page.map or page.prop]
    places += [Route("fights", fights.fights(user.desk, session.campaign_id)[0].id)]
    for place in places:
        session.go(place)
        yield str(place)
    user.menu(tr("C&ampaign").replace("&", ""), tr("Improvise someone"))
    yield "Tonight"
    user.click(tr("Close the night"))
    yield "Close the night"
    user.click(tr("Rumours and advertisements…"))
    yield "Rumours and advertisements"
    user.dialog.reject()
    user.settle()
    user.dialog.reject()
    for step in range(6):
        user.page.next_step()
        yield f"fight, step {step}"
        if user.dialog:
            user.dialog.main_button.click()
    user.menu(tr("&File").replace("&", ""), tr("New character"))
    yield "new character"
    session.go(WELCOME)


def visible(top):
    return [
        widget
        for widget in top.findChildren(QWidget)
        if widget.isVisible() and widget.window() is top
    ]


def clipped(top):
    for widget in visible(top):
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"{name_of(widget)} scrolls sideways by {widget.horizontalScrollBar().maximum()}"
        elif isinstance(widget, QCheckBox) or (isinstance(widget, Words) and widget.words):
            if widget.heightForWidth(widget.width()) > widget.height() + 2:
                yield f"{name_of(widget)} is cut off"
        elif isinstance(widget, QPushButton) and widget.objectName() != "campaign":
            lacking = widget.sizeHint().width() - widget.width()
            if lacking > 1:
                yield f"{widget.text()} is too narrow by {lacking}"


def unnamed(top):
    for widget in in_reading_order(top.centralWidget() if hasattr(top, "centralWidget") else top):
        interface = QAccessible.queryAccessibleInterface(widget)
        if not (widget.accessibleName() or interface.text(QAccessible.Text.Name)):
            yield f"a nameless {type(widget).__name__}"


def unmarked(top, users_words):
    texts = []
    for widget in visible(top):
        if isinstance(widget, QAbstractButton | QLabel):
            texts.append(name_of(widget))
        elif isinstance(widget, QComboBox):
            texts += map(widget.itemText, range(widget.count()))
    for text in texts:
        bare = text.replace("\n", " ")
        while bare != (stripped := re.sub(r"⟦[^⟦⟧]*⟧", " ", bare)):
            bare = stripped
        if words := set(re.findall(r"[A-Za-z]{3,}", bare.partition("⟦")[0])) - users_words:
            yield f"unmarked: {sorted(words)} in {text}"


@cache
def users_words_in(document):
    stored = document.decode()
    own = re.sub(r'"(template|plural|id|kind)":"[^"]*"|"\w+":', " ", stored)
    own += " ".join(re.findall(r'"properties":({[^}]*})', stored))
    return set(re.findall(r"[A-Za-z]+", own))


def faults_on_every_screen(user, game_id, check):
    found = {}
    for screen in screens(user, game_id):
        user.settle()
        for fault in check(user.dialog or user.window):
            found.setdefault(fault, screen)
    return "\n".join(f"{screen}: {fault[:160]}" for fault, screen in found.items())


@pytest.mark.parametrize("game_id", list(GAMES))
def test_in_a_longer_language_all_is_marked_named_and_whole(user, game_id, monkeypatch):
    monkeypatch.setattr(application, "choose_language", lambda wanted: speak(Lengthened()) or "en")
    user.restart()
    people = (RESOURCES / "people.toml").read_text("utf-8")
    people += (RULES / game_id / "archetypes.toml").read_text("utf-8")
    names = {*re.findall(r"[A-Za-z]+", people), "Frontier", "Desk", "PDF", "CSV", "Markdown"}

    def check(top):
        documents = [row.document for row in documents_in(user.desk).values()]
        words = names.union(*map(users_words_in, documents))
        return [*clipped(top), *unnamed(top), *unmarked(top, words)]

    faults = faults_on_every_screen(user, game_id, check)
    assert not faults, faults


@pytest.mark.parametrize("game_id", list(GAMES))
def test_nothing_clips_in_spanish_at_the_largest_text_size(user, game_id):
    user.menu("View", "Text size", "150%")
    user.menu("View", "Language", "Español")
    assert user.window.size().toTuple() == (1366, 740)
    faults = faults_on_every_screen(user, game_id, clipped)
    assert not faults, faults
    assert user.window.size().toTuple() == (1366, 740)


@pytest.mark.parametrize("game_id", list(GAMES))
def test_nothing_clips_in_what_a_full_hd_screen_leaves_at_200_percent(user, game_id):
    user.window.resize(960, 500)
    faults = faults_on_every_screen(user, game_id, clipped)
    assert not faults, faults
    assert user.window.size().toTuple() == (960, 500)


def contrast(first, second):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("game_id", list(GAMES))
def test_all_text_has_enough_contrast(game_id, dark):
    colours = colours_for(dark, read_game_info(game_id))
    surfaces = (colours.paper, colours.panel, colours.card, colours.tint, colours.desk)
    inks = (colours.ink, colours.quiet, colours.faint, colours.accent, colours.secret)
    inks += (colours.warning, colours.good, colours.posse, colours.opposition)
    pairs = list(product(inks, surfaces))
    rails = (colours.rail, colours.rail_well, colours.rail_raised)
    pairs += product((colours.rail_ink, colours.rail_quiet, colours.rail_secret), rails)
    fills = (colours.fill, colours.posse_fill, colours.opposition_fill)
    pairs += product([colours.on_fill], fills)
    pairs += product((colours.ink, colours.accent, colours.secret), [colours.secret_tint])
    pairs += product((colours.ink, colours.good), [colours.good_tint])
    pairs += product((colours.ink, colours.warning), [colours.warning_tint])
    pairs += [(colours.ink, colours.rule)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("game_id", list(GAMES))
def test_no_game_turns_pink_in_the_dark(game_id):
    """A red that is light enough to read there is pink, so the hue has to leave the reds."""
    assert 22 < QColor(colours_for(True, read_game_info(game_id)).accent).hslHue() < 260


def tab_to(user, name):
    for _ in range(400):
        focused = (user.dialog or user.window).focusWidget()
        if focused and name_of(focused).startswith(name):
            return
        user.press("Tab", settling=False)
    raise AssertionError(f"Tab never reaches {name!r}")


@pytest.mark.parametrize(
    ("game_id", "trait", "keys", "weapon"),
    [
        ("nwod-1875", "Dexterity", ["Tab", "3"], "Pistol"),
        ("deadlands", "Deal twelve", ["Return"], "Colt Army"),
        ("lotow", "Archaeology", ["Tab", "Up"], "Revolver"),
        ("twtw", "Reflexes", ["Tab", "Up"], "Revolver"),
        ("boot-hill", "Roll 3d6", ["Return", "Ctrl+R"], "Shotgun"),
    ],
)
def test_built_rolled_and_printed_by_keyboard_alone(user, game_id, trait, keys, weapon):
    starts = [(id, form) for id in GAMES for form in (*read_game_info(id).forms, "sample")]
    tab_to(user, "New character")
    for _ in range(starts.index((game_id, ""))):
        user.press("Tab")
    user.press("Return")
    if user.dialog:
        user.press("Return")
    user.type("Keys Only\n")
    blank = user.scene.character
    tab_to(user, trait)
    for key in keys:
        user.press(key)
    assert user.scene.game.id == game_id
    assert user.scene.character != blank
    tab_to(user, "Add a weapon")
    user.press("Return")
    user.type(weapon + "\n")
    user.settle()
    rolls = len(user.window.side.log.cards)
    user.press("Ctrl+R")
    assert len(user.window.side.log.cards) == rolls + 1
    user.press("Ctrl+P")
    user.will_save("keys.pdf")
    user.press("Return")
    text = text_of((user.folder / "keys.pdf").read_bytes())
    assert "Keys Only" in text and weapon in text
