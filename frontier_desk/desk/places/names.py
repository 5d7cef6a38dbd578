"""A character's whereabouts and faction are names, which lead to the pages that bear them.

So they stay plain text in spreadsheets and files, and text that names no page is as good as ever.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from frontier_desk.desk.campaign.links import name_key
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary
from frontier_desk.library.rows import RowChange
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.upgrades import PAGE

Kind = Literal["place", "faction"]
FIELDS: dict[str, str] = {"place": "whereabouts", "faction": "faction"}
"""The field of a character that names each kind of page."""


@lru_cache(maxsize=10_000)
def key_of(name: str) -> str:
    """What "The Depot" and "depot" have in common."""
    return name_key(name.strip()).removeprefix("the ")


def name_in(summary: Summary, kind: str) -> str:
    """Someone's whereabouts or faction."""
    name: str = getattr(summary, FIELDS[kind])
    return name


class NamedPages:
    """The pages of one kind. A title comes before an alias, and an older page before a newer."""

    def __init__(self, pages: Iterable[JournalPage], kind: str) -> None:
        self.pages = {page.id: page for page in pages if page.kind == kind}
        self._by_key: dict[str, JournalPage] = {}
        for page in self.pages.values():
            self._by_key.setdefault(key_of(page.title), page)
        for page in self.pages.values():
            for alias in page.aliases:
                self._by_key.setdefault(key_of(alias), page)
        self._by_key.pop("", None)

    def named(self, name: str) -> JournalPage | None:
        """The page that a whereabouts or a faction leads to."""
        return self._by_key.get(key_of(name))


def count_of_people(desk: Desk, campaign_id: str, page: JournalPage) -> int:
    """How many would follow if the page were renamed."""
    if page.kind not in FIELDS or not (key := key_of(page.title)):
        return 0
    names = Counter(map(attrgetter(FIELDS[page.kind]), desk.roster.of(campaign_id).values()))
    return sum(count for name, count in names.items() if key_of(name) == key)


def following_rename(
    desk: Desk, step: Step, pages: list[JournalPage], renamed: JournalPage
) -> Job[None]:
    """Gives the new title to the people of a page. `pages` are the campaign's before the step.

    A title is saved as it is typed, so its people are those of the title that the typing began on.
    """
    if renamed.kind not in FIELDS or not renamed.title.strip():
        return
    campaign_id = desk.row("pages", renamed.id).campaign_id
    field = FIELDS[renamed.kind]
    characters = desk.game(campaign_id).character_kind
    cast = dict(desk.roster.of(campaign_id))
    names = {id: name_in(each, renamed.kind) for id, each in cast.items()}
    as_begun = {page.id: page for page in pages}
    for table_name, id, before, _ in _changes_so_far(desk, step):
        if before and table_name == "characters":
            names[id] = getattr(decode(before, characters), field)
        elif before and id == renamed.id:
            as_begun[id] = decode(before, PAGE)
    old = as_begun[renamed.id]
    if NamedPages(as_begun.values(), renamed.kind).named(old.title) is not old:
        return
    old_key = key_of(old.title)
    untouched = cast.keys() - {change.id for change in step.row_changes.values()}
    people = [id for id, name in names.items() if key_of(name) == old_key]
    for place, id in enumerate(people):
        yield place / len(people)
        if row := step.row("characters", id):
            step.put(decode(row, characters).but(**{field: renamed.title}))
            if id in untouched:
                step.stand_ins[id] = replace(cast[id], **{field: renamed.title})


def _changes_so_far(desk: Desk, step: Step) -> list[RowChange]:
    """Those of the gesture that the step continues."""
    last = desk.next_undo
    if last and step.gesture and last.gesture == step.gesture and not desk.next_redo:
        return last.row_changes
    return []
