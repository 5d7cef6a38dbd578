"""Which column a header stands for: by its name, by an everyday word, or as the GM once chose."""

from collections.abc import Mapping, Sequence
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.spreadsheet_columns import NAME, PORTRAIT, columns_of
from frontier_desk.exchange.headers import (
    everyday_labels,
    has_unknown_prefix,
    label_of,
    name_labels,
)
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.languages import spellings_of
from frontier_desk.tabletop.messages import Message, squeezed

KEEP_SECRET = ""
"""The meaning of a column that is not understood."""
ADDING = ("Notes", "Secrets")
"""Texts to which several columns may add."""
_PUBLIC_TEXT = (
    *("Concept", "Faction", "Whereabouts", "Status", "Tags", "Notes", "Cover name"),
    *("Player", "Age", "Look", "Voice"),
)

Choices = Mapping[str, str]
"""What the GM chose to read columns as, by their squeezed titles."""


def remembered(desk: Desk, home: Campaign | None = None) -> Choices:
    """The choices made in any campaign. Those of `home` come first."""
    choices: dict[str, str] = {}
    for campaign in desk.campaigns():
        choices |= campaign.column_meanings
    if home:
        choices |= home.column_meanings
    return choices


def headers_by_label(scene: Scene[Any]) -> dict[str, str]:
    """Each column's header under every spelling that is understood, the surest first."""
    columns = columns_of(scene)
    headers = [*(column.header for column in columns), PORTRAIT]
    spellings = [(label_of(header), header) for header in headers]
    for column in columns:
        spellings += [(label_of(alias), column.header) for alias in column.aliases]
    for header in headers:
        spellings += [(label, header) for label in spellings_of(Message(header))]
    spellings += [(label, NAME) for label in (*name_labels(), *name_labels(loose=True))]
    for header in headers:
        spellings += [(label, header) for label in everyday_labels().get(header, ())]
    found: dict[str, str] = {}
    for label, header in spellings:
        found.setdefault(label, header)
    return found


def meanings_of(titles: Sequence[str], scene: Scene[Any], choices: Choices) -> list[str]:
    """The header that each title stands for, or nothing where its column must be kept secret.

    Text that players read is not taken from under a prefix such as `[Storyteller]`. Where two
    spellings mean one value, as Name and NPC do, the surer one gives it.
    """
    known = headers_by_label(scene)
    meanings = [known.get(label_of(title), KEEP_SECRET) for title in titles]
    public = set(_PUBLIC_TEXT)
    if any(known.get(squeezed(title)) == NAME for title in titles):
        public.add(NAME)
    doubts = {label: place for place, label in enumerate(known)}
    doubt_at = [doubts.get(label_of(title), 0) for title in titles]
    for place, title in enumerate(titles):
        chosen = choices.get(squeezed(title))
        if chosen is not None and chosen in (KEEP_SECRET, *known.values()):
            meanings[place] = chosen
            doubt_at[place] = -1
        elif meanings[place] in public and has_unknown_prefix(title):
            meanings[place] = KEEP_SECRET
    lists = [column.header for column in columns_of(scene) if column.is_list]
    least_doubt: dict[str, int] = {}
    for place in sorted(range(len(titles)), key=doubt_at.__getitem__):
        meaning = meanings[place]
        is_surest = least_doubt.setdefault(meaning, doubt_at[place]) == doubt_at[place]
        if not is_surest and meaning not in (*lists, *ADDING, "GM only"):
            meanings[place] = KEEP_SECRET
    return meanings
