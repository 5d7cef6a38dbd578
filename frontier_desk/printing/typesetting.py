"""Measuring text, breaking it into lines and drawing those."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import fonts
from frontier_desk.printing.fonts import REGULAR, Stretch
from frontier_desk.tabletop.immutable import immutable

SMALLEST = 7
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_AFTER_A_HYPHEN = re.compile(r"(?<=-)(?=.)")
_PIECES = re.compile(r"\n|[^\S\n\xa0]+|[\S\xa0]+")


@immutable(slots=True)
class Style:
    """How text is set. `grey` is 0 for black, and `spacing` is added after each letter."""

    font: str = REGULAR
    size: float = 9
    grey: float = 0
    spacing: float = 0
    struck: bool = False
    about: str = ""
    """The id of what the words name, for an index."""


class Span(NamedTuple):
    """Text in one style."""

    text: str
    style: Style


Line = list[Span]


def regular_font() -> str:
    """The regular font's name, once reportlab knows it."""
    return fonts.loaded(REGULAR).fontName


@lru_cache(maxsize=20_000)
def _measured(text: str, font: str) -> tuple[float, int]:
    """The width at a size of 1, and how many letters take up room."""
    width = 0.0
    letters = 0
    for stretch in fonts.stretches(text, font):
        width += fonts.loaded(stretch.font).stringWidth(stretch.text, 1)
        letters += len(stretch.text)
    return width, letters


def width_of(text: str, style: Style) -> float:
    """In points, on one line."""
    width, letters = _measured(text, style.font)
    return width * style.size + style.spacing * letters


def draw_line(canvas: Canvas, x: float, baseline: float, line: Line) -> None:
    """Draws spans side by side from `x`, each letter in a font that has it.

    It writes the PDF's operators itself, as reportlab's text objects are slow.
    """
    operators = [f"BT {x:.2f} {baseline:.2f} Td"]
    for words, style in line:
        for stretch in fonts.stretches(words, style.font):
            start = x
            x += _measured(stretch.text, stretch.font)[0] * style.size
            x += style.spacing * len(stretch.text)
            if stretch.accents:
                canvas.addLiteral(" ".join([*operators, "ET"]))
                _draw_accented(canvas, start, baseline, stretch, style)
                operators = [f"BT {x:.2f} {baseline:.2f} Td"]
            else:
                operators += _showing(canvas, stretch, style)
    canvas.addLiteral(" ".join([*operators, "ET"]))


def _showing(canvas: Canvas, stretch: Stretch, style: Style) -> list[str]:
    """A font goes into a PDF in subsets, and a stretch may need several."""
    document = canvas._doc  # type: ignore[attr-defined]
    font: Any = fonts.loaded(stretch.font)
    operators = [f"{style.grey:.2f} g {style.spacing:.2f} Tc"]
    for subset, codes in font.splitString(stretch.text, document):
        name = font.getSubsetInternalName(subset, document)
        operators.append(f"{name} {style.size:.2f} Tf <{codes.hex()}> Tj")
    return operators


def _draw_accented(
    canvas: Canvas, x: float, baseline: float, letter: Stretch, style: Style
) -> None:
    """The parts are marked as one letter, so that it can be searched for and copied."""
    font = Style(letter.font, style.size)
    text = canvas.beginText(x, baseline)
    text.setFillGray(style.grey)
    text.setCharSpace(style.spacing)
    text.setFont(letter.font, style.size)
    text.textOut(letter.text)
    for accent, (across, up) in zip(letter.accents, fonts.accent_places(letter), strict=True):
        text.setTextOrigin(x + across * style.size, baseline + up * style.size)
        text.textOut(accent)
    # A reader takes the letter to end where its last part does, so a space marks that place.
    text.setTextOrigin(x + width_of(letter.text, font) - width_of(" ", font), baseline)
    text.textOut(" ")
    reading = letter.reads_as.encode("utf-16-be").hex()
    canvas.addLiteral(f"/Span <</ActualText <feff{reading}> >> BDC")
    canvas.drawText(text)
    canvas.addLiteral("EMC")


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
    if letter in _VARIATION_SELECTORS:
        return False
    return letter == "\n" or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")


def shortened(text: str, style: Style, width: float) -> Span:
    """One line, which ends in an ellipsis if it is too long."""
    shown = printable(text[:200]).replace("\n", " ")
    while shown and width_of(shown, style) > width:
        if len(shown) == 1:
            return Span("", style)
        shown = shown[:-2] + "…"
    return Span(shown, style)


def wrapped(spans: Iterable[Span], width: float) -> list[Line]:
    """Breaks at spaces, and inside a word only when it is wider than a line."""
    spans = [Span(printable(text), style) for text, style in spans if text]
    if _fits_on_one_line(spans, width):
        return [spans]
    lines: list[Line] = [[]]
    used = 0.0
    for word, word_width in _words(spans, width):
        first = word[0].text
        if first == "\n":
            lines.append([])
            used = 0
            continue
        if used and used + word_width > width:
            lines.append([])
            used = 0
            if first.isspace():
                continue
        for text, style in word:
            _append(lines[-1], text, style)
        used += word_width
    return lines


def _words(spans: Line, width: float) -> Iterable[tuple[Line, float]]:
    """Each with its width. One goes on through a change of style, as to a comma after a name."""
    word: Line = []
    word_width = 0.0
    for text, style in spans:
        may_go_on = bool(word) and not word[-1].text.isspace()
        for piece in _pieces(text, style, width):
            piece_width = width_of(piece, style) if piece != "\n" else 0
            goes_on = may_go_on and not piece.isspace() and word_width + piece_width <= width
            may_go_on = False
            if word and not goes_on:
                yield word, word_width
                word = []
                word_width = 0
            word.append(Span(piece, style))
            word_width += piece_width
    if word:
        yield word, word_width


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
    """Words, spaces and line breaks. A word wider than a line parts at hyphens, or anywhere."""
    for piece in _PIECES.findall(text):
        if piece == "\n" or width_of(piece, style) <= width:
            yield piece
            continue
        for part in _AFTER_A_HYPHEN.split(piece):
            if width_of(part, style) <= width:
                yield part
            else:
                yield from fonts.letters_of(part)
