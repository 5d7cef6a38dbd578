from itertools import combinations

import pytest

from frontier_desk.printing.newspaper.justifying import paragraphs_of
from frontier_desk.printing.props.drawing import prop_pdf
from frontier_desk.printing.props.stationery import MARGIN
from frontier_desk.printing.typesetting import Style, line_width, width_of
from frontier_desk.tabletop.layout.blocks import PropBlock
from frontier_desk.tabletop.props.newspaper import MOST_LETTERS, PIECE_KINDS, Newspaper, Piece
from tests.paper import letter_boxes, page_texts, text_of

LONG = "Wolfeschlegelsteinhausenbergerdorff" * 3 + " of the Upper Sweetwater Valley" * 4


def pdf(paper, size="letter"):
    return prop_pdf(PropBlock(paper, {}.get), size)


def story(number, words):
    text = " ".join(f"w{number}x{place}" for place in range(words))
    return Piece(heading=f"Story {number}", text=text)


def assert_inside_the_margins(data):
    for (width, height), boxes in letter_boxes(data):
        for left, bottom, right, top in boxes:
            assert MARGIN <= left <= right <= width - MARGIN
            assert MARGIN <= bottom <= top <= height - MARGIN


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("name", ["", LONG, "Tȟašúŋke ♠"])
def test_any_name_stays_inside_the_margins(name, size):
    pieces = []
    for kind in PIECE_KINDS:
        pieces.append(Piece(kind=kind, heading=name, subheading=name, text=name, emblem="bandit"))
    data = pdf(Newspaper(name, 99_999, name, name, name, tuple(pieces)), size)
    assert_inside_the_margins(data)
    assert "No. 99999" in text_of(data)
    if name:
        assert "".join(text_of(data).split()).count("".join(name.split())) >= 10


def test_an_empty_paper_is_one_page():
    assert page_texts(pdf(Newspaper(name="Bugle", pieces=(Piece(),)))) == ["Bugle No. 1"]


@pytest.mark.parametrize(("stories", "pages"), [(3, 1), (8, 1), (16, 2)])
def test_every_word_is_printed_in_order_on_as_many_pages_as_it_takes(stories, pages):
    pieces = tuple(story(number, 55) for number in range(stories))
    data = pdf(Newspaper(name="Bugle", headline="Extra", pieces=pieces))
    texts = page_texts(data)
    assert len(texts) == pages
    assert ("BUGLE Page 2" in texts[-1]) == (pages == 2)
    words = [word for word in " ".join(texts).split() if word.startswith("w")]
    assert words == " ".join(piece.text for piece in pieces).split()
    assert_inside_the_margins(data)


def test_a_box_too_tall_for_a_column_runs_on():
    notice = Piece(kind="notice", heading="Died", text="\n".join(f"Name{n}." for n in range(200)))
    data = pdf(Newspaper(pieces=(notice,)))
    assert text_of(data).count("Name") == 200
    assert_inside_the_margins(data)


def test_the_columns_end_evenly():
    pieces = tuple(story(number, words) for number, words in enumerate([70, 20, 45, 30, 60, 15]))
    (((width, _), boxes),) = letter_boxes(pdf(Newspaper(headline="Extra", pieces=pieces)))
    feet = []
    for third in range(3):
        feet.append(min(bottom for left, bottom, *_ in boxes if int(3 * left / width) == third))
    assert all(abs(one - other) < 5 for one, other in combinations(feet, 2))


def test_text_past_the_limit_is_cut_with_an_ellipsis():
    long = Piece(text="dust " * (MOST_LETTERS // 5 - 1) + "last" + " lost" * 20_000)
    text = text_of(pdf(Newspaper(pieces=(long, Piece(heading="Later")))))
    assert text.endswith("dust last …")


def test_a_story_has_a_straight_edge_and_no_wide_gaps():
    text = (
        "Our reporter has called at the jail, the doctor’s and every bar in between, and was "
        "detained only at the last. Anyone who is planning an outrage will oblige us by "
        "committing it before we next go to press."
    )
    (lines,) = paragraphs_of(text, Style(size=10), 170, indent=0)
    assert all(line_width(line) == pytest.approx(170) for line in lines[:-1])
    assert all(width_of(*span) < 6 for line in lines for span in line if span.text == " ")
