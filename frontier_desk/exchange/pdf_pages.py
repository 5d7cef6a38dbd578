"""Some pages of a PDF as another, with its text and lines still sharp."""

import io
from collections.abc import Sequence

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, RectangleObject

from frontier_desk.tabletop.jobs import Job, in_thread

Size = tuple[float, float]
_SAME_SIZE = 1.5
"""In points. Printers round the size of their paper."""


def is_same_size(first: Size, second: Size) -> bool:
    """Whether they are the same paper, the same way up."""
    return all(abs(one - other) < _SAME_SIZE for one, other in zip(first, second, strict=True))


def fit(page: Size, paper: Size) -> tuple[float, float, float]:
    """The scale at which a page fills the paper unstretched, and the margins beside and above."""
    if is_same_size(page, paper):
        return 1, 0, 0
    scale = min(paper[0] / page[0], paper[1] / page[1])
    return scale, (paper[0] - scale * page[0]) / 2, (paper[1] - scale * page[1]) / 2


def choosing_pages(data: bytes, pages: Sequence[int], paper: Size) -> Job[bytes]:
    """`pages` count from 0, and may repeat. Links and any attached file are left behind."""
    reader = PdfReader(io.BytesIO(data))
    originals = yield from in_thread(lambda: list(reader.pages))
    each_once = PdfWriter()
    fitted: dict[int, PageObject] = {}
    writer = PdfWriter()
    for place, number in enumerate(pages):
        if number not in fitted:
            fitted[number] = each_once.add_page(originals[number], excluded_keys=["/Annots"])
            _put_on(fitted[number], paper)
        writer.add_page(fitted[number])
        yield place / len(pages)
    file = io.BytesIO()
    yield from in_thread(lambda: writer.write(file))
    return file.getvalue()


def _put_on(page: PageObject, paper: Size) -> None:
    size = (page.mediabox.width, page.mediabox.height)
    contents = page.get_contents()
    if is_same_size(size, paper) or contents is None:
        return
    scale, left, bottom = fit(size, paper)
    placing = f"{scale:.5f} 0 0 {scale:.5f} {left:.2f} {bottom:.2f} cm\n"
    stream = DecodedStreamObject()
    stream.set_data(placing.encode() + contents.get_data())
    page.replace_contents(stream.flate_encode())
    page.mediabox = RectangleObject((0, 0, *paper))
