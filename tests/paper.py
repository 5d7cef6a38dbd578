"""Reading a PDF back."""

from contextlib import closing

import pypdfium2

from frontier_desk.desk.exporting import printed_pages
from frontier_desk.printing.document import Document
from frontier_desk.tabletop.jobs import finish


def page_texts(data):
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(data):
    return " ".join(page_texts(data))


def pdf_of(page, paper="letter"):
    document = Document(paper, "")
    finish(document.adding(page))
    return document.finish()


def sheet_texts(scene, paper="letter"):
    """The text of each side of a character's printed sheet."""
    page = printed_pages.sheet(scene.but(medium="paper"), second_side=True)
    return page_texts(pdf_of(page, paper))


def letter_boxes(data):
    """Each page's size, with the box around every letter on it."""
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        for page in pdf:
            text = page.get_textpage()
            places = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
            yield page.get_size(), [text.get_charbox(place) for place in places]
