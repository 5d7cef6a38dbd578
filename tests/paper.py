"""Reading a PDF back."""

from contextlib import closing

import pypdfium2


def page_texts(data):
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(data):
    return " ".join(page_texts(data))


def letter_boxes(data):
    """Each page's size, with the box around every letter on it."""
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        for page in pdf:
            text = page.get_textpage()
            places = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
            yield page.get_size(), [text.get_charbox(place) for place in places]
