"""Markdown files as journal pages."""

import re
from pathlib import Path
from typing import Any

from frontier_desk.exchange.prose.passages import may_have_passages
from frontier_desk.exchange.prose.spellings import links_in
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage
from frontier_desk.tabletop.dates import read_date
from frontier_desk.tabletop.messages import Refusal, say, squeezed

SUFFIXES = (".md", ".markdown")
MOST_MEGABYTES = 2

_FRONT_MATTER = re.compile(r"\A\s*--- *\n(.*?)\n(?:---|\.\.\.) *(?:\n|\Z)", re.DOTALL)
_TITLE = re.compile(r"\A\s*# +(.+)\n?")


def is_note(source: Source) -> bool:
    """Only front matter marks a text as Markdown, and a name in .md says so beforehand."""
    text = source.first_words.replace("\r\n", "\n")
    return source.suffix in SUFFIXES or _FRONT_MATTER.match(text) is not None


def read_page(source: Source) -> JournalPage:
    """The title comes from the front matter, the first heading or the file's name."""
    text = source.text(MOST_MEGABYTES)
    stem = Path(source.name).stem
    text = re.sub(r"\r\n?", "\n", text)
    page = JournalPage()
    unread: list[str] = []
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        page, unread = _read_front_matter(front[1], source.name)
    heading = _TITLE.match(text)
    if heading and (may_have_passages(heading[1]) or links_in(heading[1])):
        heading = None  # It stays in the text, where its secrets can be kept from players.
    if heading and page.title in ("", heading[1].strip()):
        page = page.but(title=heading[1].strip())
        text = text[heading.end() :]
    text = "\n".join([*unread, text]).strip("\n")
    if page.title and page.title != stem:
        page = page.but(file_name=stem)
    return page.but(title=page.title or stem, text=text)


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
