"""Lays `Prose` out as blocks to print."""

from dataclasses import replace

from frontier_desk.exchange.prose import tree
from frontier_desk.exchange.prose.tree import Prose, ReadPicture, Spans
from frontier_desk.tabletop.layout.blocks import (
    MISSING_PICTURE,
    Aside,
    Block,
    Passage,
    ProseTable,
    Run,
    Section,
)
from frontier_desk.tabletop.messages import say, tr

_HEADING_SIZE = 11


def as_blocks(prose: Prose, read: ReadPicture, depth: int = 0) -> list[Block]:
    """The text as the screen shows it, indented `depth` times."""
    blocks: list[Block] = []
    for node in prose:
        match node:
            case tree.Paragraph():
                blocks.append(Passage(_runs(node.spans, read), depth))
            case tree.Heading() if node.level <= 2 and not any(span.picture for span in node.spans):
                blocks.append(Section("".join(map(_words, _runs(node.spans, read))), []))
            case tree.Heading():
                blocks.append(
                    Passage(_runs(node.spans, read, bold=True), depth, size=_HEADING_SIZE)
                )
            case tree.Quote():
                aloud = tree.with_spans(node.nodes, _in_italics)
                blocks.append(Aside(as_blocks(aloud, read), depth=depth))
            case tree.Secret():
                blocks.append(Aside(as_blocks(node.nodes, read), say("Secret"), depth))
            case tree.Item():
                blocks += _item(node, read, depth + 1)
            case tree.Table():
                rows = [[_runs(cell, read, bold=True) for cell in node.rows[0]]]
                for row in node.rows[1:]:
                    rows.append([_runs(cell, read) for cell in row])
                blocks.append(ProseTable(rows))
            case tree.Divider():
                blocks.append(ProseTable([[]]))
    return blocks


def _item(item: tree.Item, read: ReadPicture, depth: int) -> list[Block]:
    blocks = as_blocks(item.nodes, read, depth)
    first = Passage([], depth)
    if blocks and isinstance(blocks[0], Passage) and blocks[0].depth == depth:
        first = blocks[0]
        del blocks[0]
    bullet = "•" if item.number is None else f"{item.number}."
    return [Passage(first.runs, depth, bullet, first.size, item.ticked), *blocks]


def _in_italics(spans: Spans) -> Spans:
    return tuple(replace(span, italic=True) for span in spans)


def _words(run: Run) -> str:
    return str(run.text)


def _runs(spans: Spans, read: ReadPicture, bold: bool = False) -> list[Run]:
    """Paper has no violet, so secret words stand between labelled brackets."""
    runs = []
    for place, span in enumerate(spans):
        is_secret = span.secret is not None
        if is_secret and (place == 0 or spans[place - 1].secret != span.secret):
            runs.append(Run(f"[{tr('Secret')}: ", bold=True))
        if span.picture:
            runs.append(_picture(span, read))
        else:
            about = span.link.id if span.link else ""
            runs.append(Run(span.shown, bold or span.bold, span.italic, span.struck, about=about))
        if is_secret and (place + 1 == len(spans) or spans[place + 1].secret != span.secret):
            runs.append(Run("]", bold=True))
    return runs


def _picture(span: tree.Span, read: ReadPicture) -> Run:
    if picture := read(span.picture):
        return Run(span.text, italic=True, picture=picture)
    return Run(MISSING_PICTURE, italic=True)
