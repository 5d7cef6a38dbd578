"""Writes `Prose` as Markdown that reads the same."""

import re

from frontier_desk.exchange.prose.spellings import link_name, picture_markup
from frontier_desk.exchange.prose.tree import (
    Divider,
    Heading,
    Item,
    Node,
    Paragraph,
    Prose,
    Quote,
    Secret,
    Span,
    Spans,
    Table,
)

_MARKUP = re.compile(r"[\\`*_\[\]>#|&~]|(?<=%)%|(?<=\[)!|<")
_BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))", re.M)
_PLAIN_CODE = re.compile(r"[^`|\n%<\[ ](?:[^`|\n%<\[]*[^`|\n%<\[ ])?")
_TICK_BOXES = {None: "", False: "[ ] ", True: "[x] "}


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    return _MARKUP.sub(lambda found: "&lt;" if found[0] == "<" else f"\\{found[0]}", text)


def as_markdown(prose: Prose) -> str:
    """Links are written with their ids, as a stored page has them."""
    pieces: list[str] = []
    for place, node in enumerate(prose):
        if place:
            in_list = isinstance(node, Item) and isinstance(prose[place - 1], Item)
            pieces.append("\n" if in_list else "\n\n")
        pieces.append(_written(node))
    return "".join(pieces)


def _written(node: Node) -> str:
    match node:
        case Paragraph():
            lines = re.sub(r"\n(?=\s)|(?<=\s)\n", "<br>", _line(node.spans))
            return _BLOCK_START.sub(r"\1\\", lines)
        case Heading():
            return f"{'#' * node.level} {_one_line(node.spans)}"
        case Quote():
            return "> " + as_markdown(node.nodes).replace("\n", "\n> ")
        case Secret():
            return "> [!secret]\n> " + as_markdown(node.nodes).replace("\n", "\n> ")
        case Item():
            bullet = "- " if node.number is None else f"{node.number}. "
            inside = as_markdown(node.nodes).replace("\n", "\n" + " " * len(bullet))
            return bullet + _TICK_BOXES[node.ticked] + inside
        case Table():
            rows = [f"| {' | '.join(map(_one_line, row))} |" for row in node.rows]
            rows.insert(1, "|" + "---|" * len(node.rows[0]))
            return "\n".join(rows)
        case Divider():
            return "***"


def _one_line(spans: Spans) -> str:
    return _line(spans).replace("\n", "<br>")


def _line(spans: Spans) -> str:
    line = ""
    for place, span in enumerate(spans):
        following = spans[place + 1].text[:1] if place + 1 < len(spans) else " "
        is_set_off = not line[-1:].strip() and following in tuple(" \n.,;:?")
        words = _styled(span, is_set_off)
        if span.secret is not None:
            words = f"<!--{words}-->"
        if line.endswith("!") and words.startswith("["):
            line = line[:-1] + "&excl;"
        line += words
    return line


def _styled(span: Span, is_set_off: bool) -> str:
    """Markdown's own marks work only around words that are set off from their neighbours."""
    words = _words(span)
    has_marks = is_set_off and words == words.strip() and "\n" not in words
    styles = [(span.struck, "~~", "s"), (span.italic, "*", "i"), (span.bold, "**", "b")]
    for applies, mark, tag in styles:
        if applies:
            words = f"{mark}{words}{mark}" if has_marks else f"<{tag}>{words}</{tag}>"
    return words


def _words(span: Span) -> str:
    if span.picture:
        return picture_markup(span.picture, span.text)
    if span.link:
        name = link_name(span.link.name)
        id = span.link.id and f"{span.link.id}|"
        words = re.sub(r"[\[\]\n]", " ", span.text)
        return f"[[{id}{name}]]" if words == name else f"[[{id}{name}\\|{words}]]"
    if span.url:
        return f"[{escaped(span.text)}](<{escaped(span.url)}>)"
    if span.code and _PLAIN_CODE.fullmatch(span.text):
        return f"`{span.text}`"
    return f"<code>{escaped(span.text)}</code>" if span.code else escaped(span.text)
