import io
from contextlib import closing

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import fonts
from frontier_desk.printing.document import Document
from frontier_desk.printing.typesetting import Span, Style, draw_line, printable, width_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.blocks import Page, Passage, Run
from tests.paper import text_of

FACES = [fonts.REGULAR, fonts.ITALIC, fonts.BOLD, fonts.BOLD_ITALIC, fonts.DISPLAY, fonts.WOOD_TYPE]
NAMES = "Tȟašúŋke TȞAŠÚŊKE Hastiin Dǫ́ǫ́ Łį́į́ʼ Ą́ Kʷaʔ ♠♥♦♣★"


def drawn(text, font):
    file = io.BytesIO()
    canvas = Canvas(file, (900, 100))
    draw_line(canvas, 20, 30, [Span(printable(text), Style(font, 30))])
    canvas.save()
    return file.getvalue()


def ink(text, font):
    """The left, top, right and bottom of what is black."""
    with closing(pypdfium2.PdfDocument(drawn(text, font))) as pdf:
        picture = pdf[0].render(scale=2, grayscale=True).to_pil()
        return picture.point(lambda grey: 255 * (grey < 128)).getbbox()


@pytest.mark.parametrize("font", FACES)
def test_names_and_suits_read_back_in_every_typeface(font):
    assert not fonts.missing_letters(NAMES)
    assert text_of(drawn(NAMES, font)) == NAMES


@pytest.mark.parametrize("font", [fonts.REGULAR, fonts.BOLD, fonts.DISPLAY])
@pytest.mark.parametrize("letter", "oO")
def test_accents_sit_above_and_below_their_letter(font, letter):
    accented = printable(f"{letter}\u0328\u0301")
    left, top, right, bottom = ink(letter, font)
    found = ink(accented, font)
    assert (found[0], found[2]) == (left, right)
    assert found[1] < top - 8 and found[3] > bottom + 5
    assert width_of(accented, Style(font, spacing=1)) == width_of(letter, Style(font, spacing=1))


def test_a_word_keeps_to_one_typeface():
    assert {each.font for each in fonts.stretches("Tȟašúŋke", fonts.ITALIC)} == {fonts.ITALIC}
    assert {each.font for each in fonts.stretches("Tȟašúŋke", fonts.WOOD_TYPE)} == {fonts.DISPLAY}


def test_bold_italic_is_both_and_a_suit_typed_as_an_emoji_is_a_suit():
    document = Document("letter", "")
    passage = Passage([Run("Ace of ♠\ufe0f", bold=True, italic=True)])
    finish(document.adding(Page("", "", "", [passage], headed=False)))
    data = document.finish()
    assert (text_of(data), document.missing) == ("Ace of ♠", set())
    assert b"SourceSerif4-BoldItalic" in data
