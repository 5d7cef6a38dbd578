"""A page's kind, date, folder, tags, aliases and properties."""

from collections.abc import Mapping
from itertools import count

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.tags import split_tags
from frontier_desk.desk.pages.filing import folder_path
from frontier_desk.tabletop.campaign import PAGE_KINDS, WRITTEN_KINDS, JournalPage
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Input, Name, Remark, Section
from frontier_desk.tabletop.messages import Refusal, render, say
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.journal.open_page import OpenPage

_HINTS = {
    "date": say("Leave it empty for no date."),
    "folder": say("Such as Texas/Towns."),
    "tags": say("With commas between them."),
    "aliases": say("Other names, with semicolons between them."),
}


def ask_for_details(opened: OpenPage) -> None:
    """One form for them all, which is one undo step."""
    page = opened.page

    def fields(answers: Values) -> list[Field]:
        return [*_filing_fields(page), *_property_fields(page, answers)]

    def finish(answers: Values) -> None:
        date = page.date
        if answers.text("date") != render(long_date(page.date)):
            date = read_date(answers.text("date"))
        journal.change_page(
            opened.session.desk,
            page.id,
            say("Change the details"),
            kind=answers.text("kind"),
            date=date,
            folder=folder_path(answers.text("folder")),
            tags=tags_from(answers.text("tags")),
            aliases=tuple(dict.fromkeys(listings.items(answers.text("aliases")))),
            properties=_properties(answers),
        )

    ask(opened.parent, say("Details"), fields, finish, layout=_layout)


def tags_from(typed: str) -> tuple[str, ...]:
    """A `#` before a tag is no part of it."""
    return split_tags(typed.replace("#", ","))


def _filing_fields(page: JournalPage) -> list[Field]:
    kinds = WRITTEN_KINDS if page.kind in WRITTEN_KINDS else PAGE_KINDS
    if page.prop:
        kinds = {page.kind: page.prop.kind_name}
    return [
        choice("kind", say("Kind of page"), kinds, page.kind),
        words("date", say("Date in the story"), render(long_date(page.date))),
        words("folder", say("Folder"), page.folder),
        words("tags", say("Tags"), ", ".join(page.tags)),
        words("aliases", say("Aliases"), "; ".join(page.aliases)),
    ]


def _property_fields(page: JournalPage, answers: Values) -> list[Field]:
    """A name and a value for each, and then an empty pair."""
    pairs = list(page.properties.items())
    while {f"name{len(pairs)}", f"value{len(pairs)}"} & answers.given.keys():
        pairs.append(("", ""))
    fields = []
    for place, (name, value) in enumerate([*pairs, ("", "")]):
        fields.append(words(f"name{place}", say("Property"), name))
        fields.append(words(f"value{place}", say("Value"), value))
    return fields


def _properties(answers: Values) -> dict[str, str]:
    properties: dict[str, str] = {}
    for place in count():
        if f"name{place}" not in answers.given:
            break
        name = answers.text(f"name{place}").strip()
        if name in properties:
            raise Refusal(say("Two properties are called “{name}”.", name=name))
        if name:
            properties[name] = answers.text(f"value{place}").strip()
    return properties


def _layout(answers: Values, inputs: Mapping[str, Input]) -> list[Block]:
    rows: list[list[Cell]] = []
    for id in ("kind", *_HINTS):
        hint = Name(_HINTS.get(id, ""), tone="quiet")
        rows.append([Name(inputs[id].blank.name), inputs[id], hint])
    names = [id for id in inputs if id.startswith("name")]
    pairs = [[inputs[id], inputs[id.replace("name", "value")]] for id in names]
    return [
        Grid(["", "", ""], rows, (2, 5, 4)),
        Section(say("Properties"), [Grid([say("Property"), say("Value")], pairs, (1, 2))]),
        Remark(say("Players never see the folder, the tags, the aliases or the properties.")),
    ]
