"""Colours, fonts and sizes. Painted controls read them from `LOOK`."""

import re
import unicodedata
from dataclasses import asdict, replace
from functools import cache
from string import Template
from typing import Literal

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette, QPixmapCache
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
)

from frontier_desk.paths import FONTS, ICONS, RESOURCES
from frontier_desk.tabletop.game_info import GameInfo
from frontier_desk.tabletop.immutable import immutable

Face = Literal["sheet", "bold", "note", "display", "badge", "heading", "plain", "strong", "small"]


@immutable
class Colours:
    """The light theme. `style.qss` knows each by its name."""

    paper: str = "#fbf6ea"
    desk: str = "#efe6d2"
    panel: str = "#f5f0e3"
    card: str = "#fffdf7"
    tint: str = "#f4e6d4"
    ink: str = "#2b2118"
    quiet: str = "#66584a"
    faint: str = "#73644e"
    """The words in an empty box."""
    warning: str = "#7d5300"
    warning_tint: str = "#fbefcb"
    good: str = "#2b6636"
    good_tint: str = "#e9f3df"
    rule: str = "#d6c8aa"
    edge: str = "#9a8968"
    accent: str = "#9c3d1e"
    fill: str = "#9c3d1e"
    """The accent behind white text."""
    on_fill: str = "#ffffff"
    posse: str = "#2c5d7c"
    posse_fill: str = "#2c5d7c"
    opposition: str = "#9c3d1e"
    opposition_fill: str = "#9c3d1e"
    secret: str = "#5b3a96"
    secret_tint: str = "#f0eaf8"
    rail: str = "#2e241c"
    rail_well: str = "#1f1812"
    rail_raised: str = "#4a3c2f"
    rail_ink: str = "#fbf6ea"
    rail_quiet: str = "#cdbda3"
    rail_secret: str = "#c9b0f5"


LIGHT = Colours()
DARK = Colours(
    paper="#27211b",
    desk="#1b1612",
    panel="#221c17",
    card="#302922",
    tint="#3d3228",
    ink="#efe6d2",
    quiet="#bdae96",
    faint="#ab9c84",
    warning="#f5d67b",
    warning_tint="#40331a",
    good="#9ad49a",
    good_tint="#243524",
    rule="#504436",
    edge="#85755c",
    accent="#ee9a55",
    posse="#8dbddb",
    opposition="#ee9a55",
    secret="#c9b0f5",
    secret_tint="#322a42",
    rail="#14100c",
    rail_well="#27211b",
)


def colours_for(dark: bool, cover: GameInfo | None) -> Colours:
    """The theme, with the accent of the game whose `cover` is given."""
    base = DARK if dark else LIGHT
    if cover is None:
        return base
    return replace(base, accent=cover.dark_accent if dark else cover.accent, fill=cover.accent)


_SERIF = "Source Serif 4"
_DISPLAY = "Besley"
_FALLBACK_FAMILIES = (
    "Noto Serif",
    "Noto Sans Symbols 2",
    "Noto Sans Cherokee",
    "Droid Sans Fallback",
)
_UNUSUAL = re.compile("[^\x00-\u017f\u2000-\u25ff]")
"""Any but the common Latin letters, punctuation, arrows and signs."""
_RARE_LATIN = "[\u0180-\u036f\u1e00-\u1fff]"
_WITH_ANOTHER_ACCENT = "[\u0180-\u024f][\u0300-\u036f]"
_FALLBACKS = {
    "NotoSerif-Regular": _RARE_LATIN,
    "NotoSerif-Italic": _RARE_LATIN,
    "NotoSerif-Bold": _RARE_LATIN,
    "NotoSerif-BoldItalic": _RARE_LATIN,
    "NotoSansSymbols2-Regular": "[\u2600-\u26ff]",
    "NotoSansCherokee-Regular": "[\u13a0-\u13ff]",
    "DroidSansFallbackFull": "[\u2e80-\uffff]",
}
"""Each font, and the letters that call for it."""
_FACES: dict[Face, tuple[str, int]] = {
    "sheet": (_SERIF, 15),
    "bold": (_SERIF, 15),
    "note": (_SERIF, 13),
    "display": (_DISPLAY, 15),
    "badge": (_DISPLAY, 22),
    "heading": (_DISPLAY, 14),
    "plain": ("", 13),
    "strong": ("", 13),
    "small": ("", 12),
}
_WITH_ACCENT = (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
)
"""The controls that `style.qss` may give the game's accent."""


@cache
def load_font(name: str) -> None:
    """Makes a bundled font available, once."""
    QFontDatabase.addApplicationFont(str(FONTS / f"{name}.ttf"))


def provide_for(text: str) -> str:
    """Loads the fallback fonts when a text first needs them, and gives the text to show."""
    if not _UNUSUAL.search(text):
        return text
    for name, letters in _FALLBACKS.items():
        if re.search(letters, text):
            load_font(name)
    # Qt would take the ǫ of ǫ́ from a fallback and its accent from our own font, side by side.
    return re.sub(_WITH_ANOTHER_ACCENT, lambda found: unicodedata.normalize("NFD", found[0]), text)


class Look:
    """The theme and text size in force."""

    def __init__(self) -> None:
        self.colours = LIGHT
        self.scale = 1.0
        self._applied = False
        self._fonts: dict[tuple[Face, int], QFont] = {}

    def px(self, size: float) -> int:
        """A size at 100%, in pixels at the user's text size."""
        return round(size * self.scale)

    def colour(self, name: str) -> QColor:
        """`name` is a field of `Colours`."""
        return QColor(getattr(self.colours, name))

    def font(self, face: Face, size: int = 0) -> QFont:
        """Without a `size`, the face's usual one."""
        if (face, size) not in self._fonts:
            family, usual = _FACES[face]
            font = QFont(QApplication.font())
            # An alias such as "Sans Serif" would lose to any fallback font that has been loaded.
            font.setFamilies([family or QFontInfo(font).family(), *_FALLBACK_FAMILIES])
            font.setPixelSize(self.px(size or usual))
            font.setBold(face in ("bold", "display", "badge", "heading", "strong"))
            font.setItalic(face == "note")
            if face == "heading":
                font.setCapitalization(QFont.Capitalization.AllUppercase)
                font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.3)
            self._fonts[face, size] = font
        return self._fonts[face, size]

    def apply(self, app: QApplication, colours: Colours, scale: float) -> None:
        """Restyles the whole program, unless it looks so already."""
        if self._applied and (colours, scale) == (self.colours, self.scale):
            return
        if not self._applied:
            app.setStyle("Fusion")
            for name in ("Regular", "Italic", "Bold", "BoldItalic"):
                load_font(f"SourceSerif4-{name}")
            load_font("Besley-Bold")
        self.colours = colours
        self.scale = scale
        self._applied = True
        self._fonts.clear()
        QPixmapCache.clear()
        font = app.font()
        font.setPixelSize(self.px(13))
        app.setFont(font)
        app.setPalette(self._palette())
        style = Template((RESOURCES / "style.qss").read_text("utf-8"))
        sizes = {"box": f"{self.px(13)}px", "arrow": f"{self.px(9)}px"}
        _restyle(app, style.substitute(asdict(colours), icons=ICONS.as_posix(), **sizes))

    def _palette(self) -> QPalette:
        palette = QPalette(self.colour("card"), self.colour("panel"))
        role = QPalette.ColorRole
        for name, roles in {
            "ink": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "card": (role.Base, role.ToolTipBase),
            "faint": (role.PlaceholderText,),
            "accent": (role.Link, role.LinkVisited),
            "fill": (role.Highlight,),
            "desk": (role.Dark,),
        }.items():
            for each in roles:
                palette.setColor(each, self.colour(name))
        palette.setColor(role.HighlightedText, QColor("white"))
        return palette


def _restyle(app: QApplication, style_sheet: str) -> None:
    if style_sheet == app.styleSheet():
        # Only the accent has changed, which a widget takes from the palette when it is polished.
        for widget in app.allWidgets():
            if isinstance(widget, _WITH_ACCENT):
                widget.style().polish(widget)
        return
    # Going straight from one style sheet to another, Qt restyles each widget once per ancestor.
    app.setStyleSheet("")
    app.setStyleSheet(style_sheet)


LOOK = Look()
