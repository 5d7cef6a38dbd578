"""Which bundled font sets each letter. reportlab has no fallback and places no accents."""

import math
import re
import struct
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from frontier_desk.paths import FONTS

REGULAR = "SourceSerif4-Regular"
ITALIC = "SourceSerif4-Italic"
BOLD = "SourceSerif4-Bold"
BOLD_ITALIC = "SourceSerif4-BoldItalic"
DISPLAY = "Besley-Bold"
WOOD_TYPE = "Rye-Regular"
TYPEWRITER = "SpecialElite-Regular"
HANDWRITING = "MarckScript-Regular"
USUAL = (REGULAR, ITALIC, BOLD, DISPLAY, WOOD_TYPE, TYPEWRITER, HANDWRITING)

_SYMBOLS = "NotoSansSymbols2-Regular"
_NEAREST = {
    REGULAR: ("NotoSerif-Regular",),
    ITALIC: ("NotoSerif-Italic",),
    BOLD: ("NotoSerif-Bold",),
    BOLD_ITALIC: ("NotoSerif-BoldItalic",),
    DISPLAY: (BOLD, "NotoSerif-Bold"),
    HANDWRITING: (ITALIC, "NotoSerif-Italic"),
    WOOD_TYPE: (DISPLAY, BOLD, "NotoSerif-Bold"),
}
_PLAIN = (REGULAR, "NotoSerif-Regular")
_OTHER_SCRIPTS = (_SYMBOLS, "NotoSansCherokee-Regular", "DroidSansFallbackFull")
_STAND_IN = "□"
_WORDS = re.compile(r"\s+|\S+")
_LETTERS = re.compile(r".[\u0300-\u036f]*", re.DOTALL)
_DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}"}
_ABOVE = 230
"""Unicode's combining class of the accents that stand on top of a letter."""
_ACCENT_GAP = 0.05


class Stretch(NamedTuple):
    """Text in one font. One with accents is a single letter, which the font lacks ready-made."""

    font: str
    text: str
    accents: str = ""
    reads_as: str = ""


class _Box(NamedTuple):
    """The ink of a glyph, as shares of the font size."""

    left: float
    bottom: float
    right: float
    top: float


@cache
def loaded(name: str) -> TTFont:
    """A bundled font, once reportlab knows it."""
    font = TTFont(name, str(FONTS / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def letters_of(text: str) -> list[str]:
    """Each with the accents that follow it."""
    return _LETTERS.findall(text)


def missing_letters(text: str) -> set[str]:
    """The letters of the text that no bundled font has."""
    if text.isascii():
        return set()
    return {letter for letter in letters_of(text) if not _anywhere(letter, REGULAR)}


@lru_cache(maxsize=20_000)
def stretches(text: str, font: str) -> tuple[Stretch, ...]:
    """The text divided among the font and those that stand in for it."""
    if _has(font, text) and not any(map(unicodedata.combining, text)):
        return (Stretch(font, text),)
    found: list[Stretch] = []
    for word in _WORDS.findall(text):
        letters = letters_of(word)
        own_font = _font_for_word(letters, font)
        for letter in letters:
            _append(found, _anywhere(letter, own_font) or Stretch(_SYMBOLS, _STAND_IN))
    return tuple(found)


def _append(found: list[Stretch], new: Stretch) -> None:
    if found and found[-1].font == new.font and not (found[-1].accents or new.accents):
        found[-1] = Stretch(new.font, found[-1].text + new.text)
    else:
        found.append(new)


def _has(font: str, text: str) -> bool:
    glyphs = loaded(font).face.charToGlyph
    return all(ord(letter) in glyphs for letter in text)


def _font_for_word(letters: list[str], font: str) -> str:
    """A word keeps to one typeface if any has all of its letters."""
    wanted = [letter for letter in letters if letter[0].isalpha()]
    for name in (font, *_NEAREST.get(font, _PLAIN)):
        if all(_in_font(letter, name) for letter in wanted):
            return name
    return font


@cache
def _anywhere(letter: str, preferred: str) -> Stretch | None:
    for name in (preferred, *_NEAREST.get(preferred, ()), *_PLAIN, *_OTHER_SCRIPTS):
        if stretch := _in_font(letter, name):
            return stretch
    return None


@cache
def _in_font(letter: str, font: str) -> Stretch | None:
    """Ready-made if the font has it so, or else put together from a letter and accents."""
    if len(letter) == 1 and _has(font, letter):
        return Stretch(font, letter)
    parts = unicodedata.normalize("NFD", letter)
    if parts[0] in _DOTLESS and _ABOVE in map(unicodedata.combining, parts):
        parts = _DOTLESS[parts[0]] + parts[1:]
    elif _has(font, letter):
        parts = letter
    if _LETTERS.fullmatch(parts) and _has(font, parts):
        return Stretch(font, parts[0], accents=parts[1:], reads_as=letter)
    return None


@cache
def accent_places(stretch: Stretch) -> list[tuple[float, float]]:
    """Where to draw each accent, from the start of the letter, as shares of the font size."""
    letter = _ink(stretch.font, stretch.text)
    slant = -math.tan(math.radians(loaded(stretch.font).face.italicAngle))
    top = letter.top
    places = []
    for mark in stretch.accents:
        accent = _ink(stretch.font, mark)
        rise = 0.0
        if unicodedata.combining(mark) == _ABOVE:
            rise = top + _ACCENT_GAP - accent.bottom
            top = accent.top + rise
        above_middle = rise + (accent.top + accent.bottom - letter.top - letter.bottom) / 2
        centred = (letter.left + letter.right - accent.left - accent.right) / 2
        places.append((centred + slant * above_middle, rise))
    return places


def _ink(font: str, letter: str) -> _Box:
    """A glyph's outline begins with a count of its contours, and then this box."""
    face: Any = loaded(font).face
    glyph = face.charToGlyph[ord(letter)]
    if face.glyphPos[glyph] == face.glyphPos[glyph + 1]:
        return _Box(0, 0, 0, 0)
    start = face.get_table_pos("glyf")[0] + face.glyphPos[glyph]
    _, *edges = struct.unpack(">5h", face.get_chunk(start, 10))
    return _Box(*(edge / face.unitsPerEm for edge in edges))
