"""What the toolbar does to a text, and the boxes and dice that are found in one."""

import pytest

from frontier_desk.exchange.prose import editing
from frontier_desk.exchange.prose.dice import die_table, split_at_dice
from frontier_desk.exchange.prose.parser import parse
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.spellings import links_in
from frontier_desk.exchange.prose.tick_boxes import tick_boxes_in, with_tick
from frontier_desk.exchange.prose.tree import Item, Span, nodes_in, plain_text


def edited(marked, edit, *arguments):
    """`‹` and `›` mark the selection."""
    start = marked.index("‹")
    end = marked.index("›") - 1
    text = marked.replace("‹", "").replace("›", "")
    return edit(text, start, end, *arguments).applied_to(text)


@pytest.mark.parametrize(
    ("before", "mark", "after"),
    [
        ("a ‹dry ›town", "**", "a **dry** town"),
        ("a **‹dry›** town", "**", "a dry town"),
        ("a **‹dry›** town", "*", "a ***dry*** town"),
        ("a d‹›ry town", "*", "a *dry* town"),
        ("‹- [ ] one\n\n> two›", "**", "- [ ] **one**\n\n> **two**"),
    ],
)
def test_emphasis(before, mark, after):
    assert edited(before, editing.emphasised, mark) == after


@pytest.mark.parametrize(
    ("before", "style", "after"),
    [
        ("‹a\n- b›", "number", "1. a\n2. b"),
        ("‹- [x] a\n- [ ] b›", "tick", "a\nb"),
        ("a‹›\nb", "quote", "> a\n\nb"),
        ("> a‹›", "heading", "> ## a"),
    ],
)
def test_styles_of_lines(before, style, after):
    assert edited(before, editing.restyled, style) == after


@pytest.mark.parametrize("secret", ["> [!secret]\n> Lye.‹›\n> More.", "%%Lye.‹› More.%%"])
def test_what_is_put_into_a_secret_passage_is_secret(secret):
    text = edited(f"Open.\n\n{secret}", editing.set_apart, "| a | b |\n|-|-|")
    assert without_passages(text) == "Open."


def test_a_table_comes_back_as_its_cells_and_stays_secret():
    rows = [["d6", "Who"], ["1", "[[Ada|her]] or a \\| b"]]
    text = f"Open.\n\n%%{editing.table_markup(rows)}%%"
    table = editing.table_at(text, len(text) - 5)
    assert table.rows == rows
    assert table.replaced_by(text, rows).applied_to(text) == text


def test_each_box_on_the_screen_is_the_box_in_the_text():
    text = "```\n- [ ] code\n```\n\n> [!secret]\n> 1. [x] a\n\n%%- [ ] b%%\n\n- [ ] c\n  - [ ] d"
    boxes = tick_boxes_in(text)
    assert [(box.markdown, box.is_secret) for box in boxes] == [
        ("a", True),
        ("b", True),
        ("c", False),
        ("d", False),
    ]
    items = [node for node in nodes_in(parse(with_tick(text, 3, True))) if isinstance(node, Item)]
    shown = [(item.box, plain_text(item.nodes[:1]), item.ticked) for item in items]
    assert shown == [(0, "a", True), (1, "b", False), (2, "c", False), (3, "d", True)]


def test_dice_are_found_without_the_punctuation_or_words_around_them():
    span = Span("Take 2d6+1! Or d%, 1d6 x 10, 3D8 - 2 men. Not room D4, and3d6, 1d0 or a.b/d20.")
    assert [dice for _, dice in split_at_dice(span) if dice] == ["2d6+1", "d%", "1d6 x 10", "3D8"]
    span = Span("d66, 4dF, d6/2, 4d6d1, 2d6x10 or 5d10x10cs>=8, but no df, 1d6/10 or 5d10x10.")
    rolled = [dice for _, dice in split_at_dice(span) if dice]
    assert rolled == ["d66", "4dF", "d6/2", "4d6d1", "2d6x10", "5d10x10cs>=8"]
    assert list(split_at_dice(Span("5d10>=8!", code=True))) == [("5d10>=8!", "5d10>=8!")]


def test_the_rows_of_a_die_table():
    totals = ["3 or less", "04–10", "11, 13", "91-00", "101+"]
    (table,) = parse(editing.table_markup([["Roll (d%)", "What"], *([each] for each in totals)]))
    rows = [die_table(table).row_at(total) for total in (-1, 4, 12, 13, 100, 140)]
    assert rows == [1, 2, None, 3, 4, 5]
    assert die_table(parse("| Gun | Damage |\n|-|-|\n| 1 | 2d6 |")[0]) is None


def test_dice_in_double_brackets_roll_and_are_no_link():
    text = "[[2d6 # fire]], [[/r d20+1]], [[d20]], [[2d6 goblins]]"
    assert [link.name for link in links_in(text)] == ["d20", "2d6 goblins"]
    assert ("2d6 fire", "[[2d6 # fire]]") in split_at_dice(Span(text))
