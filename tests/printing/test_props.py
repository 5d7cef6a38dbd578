"""Every kind of prop on paper."""

from contextlib import closing

import pypdfium2
import pytest
from msgspec import structs
from PIL import ImageStat

from frontier_desk.printing.props.drawing import prop_pdf
from frontier_desk.printing.props.stationery import MARGIN
from frontier_desk.tabletop.layout.blocks import PropBlock
from frontier_desk.tabletop.props.kinds import PROP_KINDS
from frontier_desk.tabletop.props.mail import Letter, Telegram
from frontier_desk.tabletop.props.poster import Poster
from tests.paper import letter_boxes, page_texts, text_of
from tests.pictures import plain_picture

LONG_NAME = "Doña María de los Ángeles Tȟašúŋke y Fitzwilliam-Montgomery of the Platte " * 3


def pdf(prop, paper="letter", picture=None):
    return prop_pdf(PropBlock(prop, lambda hash: picture), paper)


def numbered_words(count):
    return [f"W{number}" for number in range(count)]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("text", ["", LONG_NAME, "W" * 200], ids=["empty", "long", "unbroken"])
@pytest.mark.parametrize("kind", PROP_KINDS)
def test_any_name_stays_inside_the_margins(kind, text, paper):
    names = [field.name for field in structs.fields(kind) if field.type is str]
    for (width, height), boxes in letter_boxes(pdf(kind(**dict.fromkeys(names, text)), paper)):
        assert boxes or not text
        for left, bottom, right, top in boxes:
            assert MARGIN - 1 <= left <= right <= width - MARGIN + 1
            assert MARGIN - 1 <= bottom <= top <= height - MARGIN + 1


def test_a_poster_reads_from_top_to_bottom():
    poster = Poster.started("14 June 1875").but(
        name="Tȟašúŋke Witkó", alias="“Curly”", crime="for arson", reward=1500, issuer="Tate"
    )
    assert page_texts(pdf(poster)) == [
        "WANTED DEAD OR ALIVE TȞAŠÚŊKE WITKÓ alias “Curly” For arson $1,500 REWARD "
        "Apply to Tate · 14 June 1875"
    ]


def test_a_long_description_fits_the_one_sheet_and_an_endless_one_says_that_it_is_cut():
    words = numbered_words(400)
    (page,) = page_texts(pdf(Poster(description=" ".join(words))))
    assert " ".join(words) in page
    (page,) = page_texts(pdf(Poster(description=" ".join(numbered_words(3000)))))
    assert "…" in page


@pytest.mark.parametrize(("kind", "field"), [(Telegram, "message"), (Letter, "body")])
def test_a_long_message_runs_on_whole(kind, field):
    words = numbered_words(700)
    data = pdf(kind(signed="END", **{field: " ".join(words)}), "a4")
    assert len(page_texts(data)) > 1
    assert [word for word in text_of(data).split() if word in {*words, "END"}] == [*words, "END"]


def ink_on_the_likeness(picture):
    poster = Poster.started("").but(portrait="hash", emblem="")
    with closing(pypdfium2.PdfDocument(pdf(poster, picture=picture))) as document:
        middle = document[0].render(2).to_pil().convert("L").crop((560, 740, 660, 840))
    return 1 - ImageStat.Stat(middle).mean[0] / 255


def test_an_engraving_is_as_dark_as_its_photograph_and_a_broken_one_is_left_out():
    dark = ink_on_the_likeness(plain_picture("#222", (64, 64)))
    light = ink_on_the_likeness(plain_picture("#bbb", (64, 64)))
    assert 0.05 < light < 0.4 < 0.7 < dark
    assert ink_on_the_likeness(b"no picture") == 0
