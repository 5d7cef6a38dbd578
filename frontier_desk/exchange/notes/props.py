"""A prop in Markdown, where only its words can be shown."""

from frontier_desk.exchange.prose.passages import made_secret, passages_in
from frontier_desk.exchange.prose.writer import escaped
from frontier_desk.tabletop.props.prop import Prop


def with_words_of(prop: Prop | None, text: str) -> str:
    """A page's text, under a quotation of its prop if it has one."""
    if prop is None:
        return text
    return f"{_quoted(prop)}\n\n{text}".rstrip()


def without_words_of(prop: Prop | None, text: str) -> str:
    """The other way. A quotation that has been edited stays in the text, so it is not lost."""
    if prop is None:
        return text
    return text.removeprefix(_quoted(prop)).lstrip("\n")


def _quoted(prop: Prop) -> str:
    lines: list[str] = []
    for paragraph in prop.words():
        lines += filter(None, map(str.strip, _escaped(paragraph).splitlines()))
    return "\n>\n".join(f"> {line}" for line in lines)


def _escaped(text: str) -> str:
    """Its secret passages stay secret."""
    parts = []
    place = 0
    for start, end, content in passages_in(text):
        parts += [escaped(text[place:start]), made_secret(escaped(" ".join(content.split())))]
        place = end
    return "".join(parts) + escaped(text[place:])
