"""Markdown files as journal pages, and Markdown text as blocks to print."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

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
    text = re.sub(r"\r\n?", "\n", decoded(path.name, read_file(path, MOST_MEGABYTES)))
    page, unread = JournalPage(), []
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        for line in front[1].splitlines():
            key, _, value = line.partition(":")
            changed = _with_property(page, squeezed(key), value.strip().strip("\"'"), path.name)
            page = changed or page
            unread += [] if changed else [line]
    if any(map(str.strip, unread)):
        page = page.but(gm_only=True)  # What is not understood may be a secret.
    heading = _TITLE.match(text)
    if heading and page.title in ("", heading[1].strip()):
        page, text = page.but(title=heading[1].strip()), text[heading.end() :]
    return page.but(title=page.title or path.stem, text="\n".join([*unread, text]).strip("\n"))


def _with_property(page: JournalPage, key: str, value: str, name: str) -> JournalPage | None:
    if key == "title":
        return page.but(title=value)
    if key == "kind" and value.lower() in PAGE_KINDS:
        return page.but(kind=value.lower())
    if key in ("gm", "gmonly", "secret") and value.lower() in ("yes", "true", "no", "false"):
        return page.but(gm_only=value.lower() in ("yes", "true"))
    if key == "date":
        try:
            return page.but(date=read_date(value))
        except Refusal as refusal:
            raise Refusal(say("{name}: {warning}", name=name, warning=refusal.message)) from None
    return None


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    return re.sub(r"([\\`*_\[\]<>#|&~])", r"\\\1", text)


def as_blocks(text: str) -> list[Block]:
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
                head, *rows = (row.children for part in node.children for row in part.children)
                body = [[Name(_plain(cell)) for cell in row] for row in rows]
                blocks.append(Grid(list(map(_plain, head)), body, [1] * len(head)))
            case _:
                blocks.append(Passage(_runs(node, Run("")), depth, "" if blocks else bullet))
    return blocks


def _plain(node: "SyntaxTreeNode") -> str:
    return "".join(str(run.text) for run in _runs(node, Run("")))


def _runs(node: "SyntaxTreeNode", style: Run) -> list[Run]:
    style = Run("", style.bold or node.type == "strong", style.italic or node.type == "em")
    if node.children or node.token is None:
        return [run for child in node.children for run in _runs(child, style)]
    text = {"softbreak": " ", "hardbreak": "\n"}.get(node.type, node.content)
    return [Run(text, style.bold, style.italic)]
