"""Fonts and line breaking. reportlab has no font fallback, so text is split into runs here."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from frontier_desk.paths import FONTS

REGULAR, ITALIC, BOLD = "SourceSerif4-Regular", "SourceSerif4-Italic", "SourceSerif4-Bold"
DISPLAY = "Besley-Bold"
SMALLEST = 7
_FALLBACKS = (BOLD, REGULAR, "NotoSansCherokee-Regular", "DroidSansFallbackFull")
_STAND_IN = "□"
_PIECES = re.compile(r"\n|[^\S\n]+|\S+")


@dataclass(frozen=True, slots=True)
class Style:
    font: str = REGULAR
    size: float = 9
    grey: float = 0
    spacing: float = 0

    @property
    def leading(self) -> float:
        return self.size * 1.25


class Span(NamedTuple):
    text: str
    style: Style


Line = list[Span]


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, str(FONTS / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def loaded() -> str:
    """The regular font's name, once reportlab knows it."""
    return _font(REGULAR).fontName


@cache
def _font_with(letter: str, preferred: str) -> str | None:
    fallbacks = _FALLBACKS if preferred in (DISPLAY, BOLD) else _FALLBACKS[1:]
    for name in (preferred, *fallbacks):
        if ord(letter) in _font(name).face.charToGlyph:
            return name
    return None


def missing_from(text: str) -> set[str]:
    return set() if text.isascii() else {each for each in text if not _font_with(each, REGULAR)}


@lru_cache(maxsize=20_000)
def font_runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """Stretches of the text, each with a font that has its letters."""
    shown = (letter if _font_with(letter, font) else _STAND_IN for letter in text)
    runs = groupby(shown, lambda letter: _font_with(letter, font) or font)
    return tuple((name, "".join(letters)) for name, letters in runs)


@lru_cache(maxsize=20_000)
def _unit_width(text: str, font: str) -> float:
    return sum(_font(name).stringWidth(run, 1) for name, run in font_runs(text, font))


def width_of(text: str, style: Style) -> float:
    return _unit_width(text, style.font) * style.size + style.spacing * len(text)


def line_width(line: Line) -> float:
    return sum(width_of(*span) for span in line)


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", text.replace("\t", "    "))
    return "".join(
        c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )


def wrapped(spans: Iterable[Span], width: float) -> list[Line]:
    """Breaks at spaces, and inside a word only when it is wider than a line."""
    spans = [Span(printable(text), style) for text, style in spans if text]
    if (
        all("\n" not in span.text and len(span.text) < 200 for span in spans)
        and line_width(spans) <= width
    ):
        return [spans]
    lines: list[Line] = [[]]
    used = 0.0
    for text, style in spans:
        for piece in _pieces(text, style, width):
            size = 0 if piece == "\n" else width_of(piece, style)
            if piece == "\n" or (used + size > width and used):
                lines.append([])
                used = 0
                if piece.isspace():
                    continue
            line = lines[-1]
            if line and line[-1].style == style:
                line[-1] = Span(line[-1].text + piece, style)
            else:
                line.append(Span(piece, style))
            used += size
    return lines


def _pieces(text: str, style: Style, width: float) -> Iterable[str]:
    for piece in _PIECES.findall(text):
        yield from [piece] if piece == "\n" or width_of(piece, style) <= width else piece
