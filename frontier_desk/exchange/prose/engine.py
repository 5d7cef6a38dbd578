"""markdown-it, set up once and loaded on first use."""

import re
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MOST_MARKS = 20_000
MOST_LETTERS = 300_000
_MARK = re.compile(r"[\n\[\]*_~`<>|&\\]")


@cache
def markdown() -> "MarkdownIt":
    """CommonMark with tables and struck words. Indenting a line does not make it code."""
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        """No address is ever opened, so each is taken as it was typed."""

        def validateLink(self, url: str) -> bool:
            return True

        def normalizeLink(self, url: str) -> str:
            return url

        def normalizeLinkText(self, link: str) -> str:
            return link

    parser = Parser("commonmark")
    return parser.enable(["table", "strikethrough"]).disable(["code", "html_block"])


def is_too_long(text: str) -> bool:
    """Whether parsing the text would keep the user waiting."""
    if len(text) > MOST_LETTERS:
        return True
    return any(islice(_MARK.finditer(text), MOST_MARKS, None))
