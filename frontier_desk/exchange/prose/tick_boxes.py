"""Finds the tick boxes of a text without parsing it, so that a whole journal's can be listed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frontier_desk.exchange.prose.cache import cached_by_text
from frontier_desk.exchange.prose.passages import passages_in, without_passages

_OPENERS = r"[ \t>]|%%|<!--|<details>|\[![a-z]+\][+-]?"
_BOX_OR_FENCE = re.compile(
    rf"^(?>(?:{_OPENERS})*)(?:(?P<fence>```(?!.*`)|~~~)"
    r"|(?>(?:(?:[-*+]|\d{1,9}[.)]) +)+)\[(?P<mark>[ x])\](?= |$))",
    re.M | re.I,
)


class TickBox(NamedTuple):
    """A line such as `- [ ] Who warned the gang?`."""

    number: int
    ticked: bool
    markdown: str
    """The rest of its line, with its links as they are stored."""
    is_secret: bool
    """Whether the box stands in a secret passage."""
    place: int
    """Of the letter between its brackets."""

    @property
    def public_markdown(self) -> str:
        """What may be copied into a text that players could come to read."""
        return "" if self.is_secret else without_passages(self.markdown)


@cached_by_text
def tick_boxes_in(text: str) -> tuple[TickBox, ...]:
    """In order, with those in secret passages. A box's number is its place here."""
    if not any(box in text for box in ("[ ]", "[x]", "[X]")):
        return ()
    boxes: list[TickBox] = []
    for found in _outside_fences(text):
        place = found.start("mark")
        end = text.find("\n", place)
        if end < 0:
            end = len(text)
        around = [each for each in passages_in(text) if each.start <= place < each.end]
        words = text[found.end() : end]
        if around and around[0].end <= end:
            words = re.sub(r"(?:%%|-->|</details>)$", "", text[found.end() : around[0].end])
        boxes.append(TickBox(len(boxes), found["mark"] != " ", words.strip(), bool(around), place))
    return tuple(boxes)


def _outside_fences(text: str) -> Iterator[re.Match[str]]:
    fence = ""
    for found in _BOX_OR_FENCE.finditer(text):
        if found["fence"] == fence:
            fence = ""
        elif not fence and found["fence"]:
            fence = found["fence"]
        elif not fence:
            yield found


def with_tick(text: str, number: int, ticked: bool) -> str:
    """The text with one box ticked or cleared."""
    place = tick_boxes_in(text)[number].place
    mark = "x" if ticked else " "
    return text[:place] + mark + text[place + 1 :]
