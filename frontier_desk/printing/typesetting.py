"""Fonts and line breaking. reportlab has no font fallback, so text is split into runs here."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from frontier_desk.paths import FONTS

REGULAR = "SourceSerif4-Regular"
ITALIC = "SourceSerif4-Italic"
BOLD = "SourceSerif4-Bold"
DISPLAY = "Besley-Bold"
SMALLEST = 7
_FALLBACKS = (REGULAR, "NotoSansCherokee-Regular", "DroidSansFallbackFull")
_STAND_IN = "□"
_PIECES = re.compile(r"\n|[^\S\n]+|\S+")


@dataclass(frozen=True, slots=True)
class Style:
    """How text is set. `grey` is 0 for black, and `spacing` is added after each letter."""

    font: str = REGULAR
    size: float = 9
    grey: float = 0
    spacing: float = 0
    struck: bool = False


class Span(NamedTuple):
    """Text in one style."""

    text: str
    style: Style


Line = list[Span]


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, str(FONTS / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def regular_font() -> str:
    """The regular font's name, once reportlab knows it."""
    return _font(REGULAR).fontName


@cache
def _font_with(letter: str, preferred: str) -> str | None:
    """The preferred font if it has the letter, or else the first fallback that does."""
    names = [preferred]
    if preferred == DISPLAY:
        names.append(BOLD)
    names.extend(_FALLBACKS)
    for name in names:
        if ord(letter) in _font(name).face.charToGlyph:
            return name
    return None


def missing_letters(text: str) -> set[str]:
    """The letters of the text that no bundled font has."""
    if text.isascii():
        return set()
    return {letter for letter in text if not _font_with(letter, REGULAR)}


@lru_cache(maxsize=20_000)
def font_runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """Stretches of the text, each with a font that has its letters."""
    runs: list[tuple[str, list[str]]] = []
    for letter in text:
        name = _font_with(letter, font)
        if name is None:
            letter = _STAND_IN
            name = _font_with(_STAND_IN, font) or font
        if runs and runs[-1][0] == name:
            runs[-1][1].append(letter)
        else:
            runs.append((name, [letter]))
    return tuple((name, "".join(letters)) for name, letters in runs)


@lru_cache(maxsize=20_000)
def _unit_width(text: str, font: str) -> float:
    return sum(_font(name).stringWidth(run, 1) for name, run in font_runs(text, font))


def width_of(text: str, style: Style) -> float:
    """In points, on one line."""
    return _unit_width(text, style.font) * style.size + style.spacing * len(text)


def line_width(line: Line) -> float:
    """In points, with all its spans side by side."""
    return sum(width_of(*span) for span in line)


def printable(text: str) -> str:
    """The text without control characters, and with spaces for tabs. Line breaks stay."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", text.replace("\t", "    "))
    return "".join(filter(_is_printable, text))


def _is_printable(letter: str) -> bool:
    return letter == "\n" or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")


def wrapped(spans: Iterable[Span], width: float) -> list[Line]:
    """Breaks at spaces, and inside a word only when it is wider than a line."""
    spans = [Span(printable(text), style) for text, style in spans if text]
    if _fits_on_one_line(spans, width):
        return [spans]
    lines: list[Line] = [[]]
    used = 0.0
    for text, style in spans:
        for piece in _pieces(text, style, width):
            if piece == "\n":
                lines.append([])
                used = 0
                continue
            piece_width = width_of(piece, style)
            if used and used + piece_width > width:
                lines.append([])
                used = 0
                if piece.isspace():
                    continue
            _append(lines[-1], piece, style)
            used += piece_width
    return lines


def _fits_on_one_line(spans: Line, width: float) -> bool:
    for span in spans:
        if "\n" in span.text or len(span.text) >= 200:
            return False
    return line_width(spans) <= width


def _append(line: Line, text: str, style: Style) -> None:
    if line and line[-1].style == style:
        line[-1] = Span(line[-1].text + text, style)
    else:
        line.append(Span(text, style))


def _pieces(text: str, style: Style, width: float) -> Iterable[str]:
    """Words, spaces and line breaks. What is wider than a line comes letter by letter."""
    for piece in _PIECES.findall(text):
        if piece == "\n" or width_of(piece, style) <= width:
            yield piece
        else:
            yield from piece
