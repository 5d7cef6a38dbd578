"""Upgrades of what all games store alike. A game's own are `Game.upgrade_character` and
`Game.upgrade_fight`, which run after these.

Each changes a raw document in place, from `version` to the next. An upgrade spells out the old
names and values itself, since the classes have moved on.
"""

import msgspec

from frontier_desk.tabletop.campaign import Campaign, JournalPage, LogEntry, Relation
from frontier_desk.tabletop.loading import DocumentKind, Raw


def upgrade_campaign(raw: Raw, version: int) -> None:
    """Since version 2, a saved archetype's character is a field of its entry."""
    if version == 1:
        draft = raw.get("draft") or {}
        for amendments in (raw.get("amendments", {}), *draft.values()):
            for entry in amendments.get("entries", {}).values():
                _unquote_pattern(entry)


def _unquote_pattern(entry: Raw) -> None:
    """Version 1 kept a saved archetype's character as JSON inside one of its text fields."""
    text = entry.get("fields", {}).pop("pattern", None)
    if text is None:
        return
    try:
        character = msgspec.json.decode(text, type=Raw)
    except msgspec.MsgspecError:
        # It is refused when it is used, which is no reason to refuse its whole campaign.
        character = {"unreadable": text}
    entry["pattern"] = {"version": 1, "character": character}
    entry["secret"] = True  # Version 1 kept every saved archetype from the players.


def upgrade_character(raw: Raw, version: int) -> None:
    """For the fields of `Character`."""
    if version == 1:
        _replace_gm_only(raw)


def upgrade_page(raw: Raw, version: int) -> None:
    if version == 1:
        _replace_gm_only(raw)


def _replace_gm_only(raw: Raw) -> None:
    """Version 1 showed the players whatever was not GM-only."""
    raw["visibility"] = "known" if raw.pop("gm_only", False) is False else "secret"


def upgrade_relation(raw: Raw, version: int) -> None:
    if version == 1:
        raw["secret"] = raw.pop("gm_only", False)


def upgrade_fight(raw: Raw, version: int) -> None:
    """For the fields of `Fight`, which no version has changed the meaning of."""


CAMPAIGN = DocumentKind(Campaign, (upgrade_campaign,))
PAGE = DocumentKind(JournalPage, (upgrade_page,))
RELATION = DocumentKind(Relation, (upgrade_relation,))
LOG_ENTRY = DocumentKind(LogEntry, ())
