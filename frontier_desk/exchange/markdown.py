"""Markdown files as journal pages, and Markdown text as blocks to print."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frontier_desk.exchange.files import decoded, read_file
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage
from frontier_desk.tabletop.dates import read_date
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name, Passage, Run, Section
from frontier_desk.tabletop.messages import Refusal, say, squeezed

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

SUFFIXES = (".md", ".markdown")
MOST_MEGABYTES = 2

_FRONT_MATTER = re.compile(r"\A\s*--- *\n(.*?)\n(?:---|\.\.\.) *(?:\n|\Z)", re.DOTALL)
_TITLE = re.compile(r"\A\s*# +(.+)\n?")


def read_page(path: Path) -> JournalPage:
    """The title comes from the front matter, the first heading or the file's name."""
    text = decoded(path.name, read_file(path, MOST_MEGABYTES))
    text = re.sub(r"\r\n?", "\n", text)
    page = JournalPage()
    unread: list[str] = []
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        page, unread = _read_front_matter(front[1], path.name)
    heading = _TITLE.match(text)
    if heading and page.title in ("", heading[1].strip()):
        page = page.but(title=heading[1].strip())
        text = text[heading.end() :]
    text = "\n".join([*unread, text]).strip("\n")
    return page.but(title=page.title or path.stem, text=text)


def _read_front_matter(front: str, name: str) -> tuple[JournalPage, list[str]]:
    """A page with its properties, and the lines that were not understood."""
    page = JournalPage()
    unread = []
    for line in front.splitlines():
        key, _, value = line.partition(":")
        value = value.strip().strip("\"'")
        if changed := _with_property(page, squeezed(key), value, name):
            page = changed
        else:
            unread.append(line)
    if any(line.strip() for line in unread):
        page = page.but(visibility="secret")  # What is not understood may be a secret.
    return page, unread


def _with_property(page: JournalPage, key: str, value: str, name: str) -> JournalPage | None:
    if key == "title":
        return page.but(title=value)
    if key == "kind" and value.lower() in PAGE_KINDS:
        kind: Any = value.lower()
        return page.but(kind=kind)
    if key in ("gm", "gmonly", "secret") and value.lower() in ("yes", "true", "no", "false"):
        return page.but(visibility="secret") if value.lower() in ("yes", "true") else page
    if key == "known" and value.lower() in ("yes", "true", "no", "false"):
        if value.lower() in ("yes", "true") and page.visibility != "secret":
            return page.but(visibility="known")
        return page
    if key == "date":
        try:
            return page.but(date=read_date(value))
        except Refusal as refusal:
            raise Refusal(say("{name}: {warning}", name=name, warning=refusal.message)) from None
    return None


def front_matter(page: JournalPage) -> str:
    """The properties from which `read_page` gets the page's kind, date and visibility back."""
    lines = [f"kind: {page.kind}"]
    if page.date:
        lines.append(f"date: {page.date}")
    if page.visibility == "known":
        lines.append("known: yes")
    elif page.visibility == "secret":
        lines.append("gm-only: yes")
    return "\n".join(["---", *lines, "---"])


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    return re.sub(r"([\\`*_\[\]<>#|&~])", r"\\\1", text)


def as_blocks(text: str) -> list[Block]:
    """The text laid out for printing. HTML in it stays text."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return _blocks(SyntaxTreeNode(parser.parse(text)).children, 0)


def _blocks(nodes: "Sequence[SyntaxTreeNode]", depth: int, bullet: str = "") -> list[Block]:
    blocks: list[Block] = []
    for node in nodes:
        match node.type:
            case "heading":
                blocks.append(Section(_plain(node), []))
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    mark = "•" if node.type == "bullet_list" else f"{number}."
                    blocks += _blocks(item.children, depth + 1, mark)
            case "blockquote":
                blocks += _blocks(node.children, depth + 1)
            case "table":
                blocks.append(_grid(node))
            case _:
                # Only an item's first paragraph has the bullet.
                blocks.append(Passage(_runs(node, Run("")), depth, "" if blocks else bullet))
    return blocks


def _grid(table: "SyntaxTreeNode") -> Grid:
    rows = []
    for head_or_body in table.children:
        for row in head_or_body.children:
            rows.append([_plain(cell) for cell in row.children])
    headings, *body = rows
    cells = [[Name(text) for text in row] for row in body]
    return Grid(list(headings), cells, [1] * len(headings))


def _plain(node: "SyntaxTreeNode") -> str:
    return "".join(str(run.text) for run in _runs(node, Run("")))


def _runs(node: "SyntaxTreeNode", style: Run) -> list[Run]:
    bold = style.bold or node.type == "strong"
    italic = style.italic or node.type == "em"
    if node.children or node.token is None:
        return [run for child in node.children for run in _runs(child, Run("", bold, italic))]
    text = {"softbreak": " ", "hardbreak": "\n"}.get(node.type, node.content)
    return [Run(text, bold, italic)]
