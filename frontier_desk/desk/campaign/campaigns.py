"""Finding, making and copying campaigns."""

import re
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

import msgspec

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import ID, decode, id_for_copy, replace_ids, with_ids
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary
from frontier_desk.library.rows import TABLE_NAMES, Row, RowKey
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job, for_each
from frontier_desk.tabletop.messages import Refusal, Text, folded, render, say
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.upgrades import CAMPAIGN


class Names:
    """Hands out names that are not taken yet: Ada, Ada (2), Ada (3)."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {name.casefold() for name in taken}
        self._last_number: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._taken

    def numbered(self, name: str) -> str:
        """The name with the lowest number that is free, such as "Rustler 3". It is then taken."""
        number = 1
        while f"{name} {number}" in self:
            number += 1
        return self.claim(f"{name} {number}")

    def claim(self, name: str) -> str:
        """The name, or the next free one like it, which is then taken too."""
        if name and name in self:
            stem = re.sub(r" \(\d+\)$", "", name)
            while name in self:
                self._last_number[stem] = self._last_number.get(stem, 1) + 1
                name = f"{stem} ({self._last_number[stem]})"
        self._taken.add(name.casefold())
        return name


def fresh_id(id: str) -> str:
    """An id for a copy."""
    return id_for_copy(id) if is_id(id) else new_id()


def fresh_ids(ids: Collection[str]) -> dict[str, str]:
    """An id for a copy of each."""
    return {id: fresh_id(id) for id in ids}


def is_id(text: str) -> bool:
    """Whether the text has the form of one of our ids."""
    return ID.fullmatch(text.encode()) is not None


def ids_in(row: Row) -> list[str]:
    """Every id that a row mentions, found without decoding it."""
    return [found.decode() for found in ID.findall(row.document)]


def all_in(desk: Desk, step: Step | None) -> list[Campaign]:
    """With those that an open step is making or changing."""
    found = {campaign.id: campaign for campaign in desk.campaigns()}
    if step:
        for row in step.rows_written("campaigns"):
            found[row.id] = decode(row, CAMPAIGN)
    return list(found.values())


def free_name(desk: Desk, name: str, step: Step | None = None) -> str:
    """The name, numbered if a campaign has it already."""
    return Names(campaign.name for campaign in all_in(desk, step)).claim(name.strip())


def blank_campaign(desk: Desk, game_id: str, name: str = "", step: Step | None = None) -> Campaign:
    """A campaign that is not stored yet, dated in the game's own year."""
    cover = read_game_info(game_id)
    name = free_name(desk, name.strip() or render(cover.name), step)
    return Campaign(name=name, game=game_id, date=date(cover.year, 6, 1).isoformat())


def named(desk: Desk, name: str, step: Step | None = None) -> Campaign | None:
    """The campaign that a person means. An exact spelling wins over a loose one."""
    campaigns = all_in(desk, step)
    found = [each for each in campaigns if each.name == name]
    if not found:
        found = [each for each in campaigns if folded(each.name) == folded(name.strip())]
    if len(found) > 1:
        names = tuple(each.name for each in found)
        raise Refusal(say("“{name}” fits several campaigns: {names}.", name=name, names=names))
    return found[0] if found else None


def home_for(desk: Desk, game_id: str, name: str = "", step: Step | None = None) -> Campaign:
    """The campaign of that name, or the game's own. A new one is stored by `settle`."""
    campaign = named(desk, name.strip() or render(read_game_info(game_id).name), step)
    if campaign and campaign.game == game_id:
        return campaign
    if campaign and name.strip():
        raise other_game(campaign, game_id)
    return blank_campaign(desk, game_id, name, step)


def other_game(campaign: Campaign, game_id: str) -> Refusal:
    """The refusal for putting one game's things in another's campaign."""
    games = {"game": read_game_info(campaign.game).name, "other": read_game_info(game_id).name}
    return Refusal(say("{name} plays {game}, not {other}.", name=campaign.name, **games))


def settle(step: Step, campaign: Campaign) -> None:
    """Stores the campaign, unless it is stored already."""
    if step.row("campaigns", campaign.id) is None:
        step.put(campaign)


def create(desk: Desk, campaign: Campaign) -> None:
    """Stores a new campaign, as a step of its own."""
    with desk.step(say("New campaign")) as step:
        step.put(campaign)


def change(desk: Desk, id: str, name: Text, /, **fields: Any) -> None:
    """Replaces some of a campaign's fields, as a step called `name`."""
    with desk.step(name) as step:
        step.put(desk.campaign(id).but(**fields))


def duplicating(desk: Desk, id: str) -> Job[str]:
    """Copies a campaign with all that it holds, and gives the copy's id."""
    step = desk.step(say("Duplicate {name}", name=desk.campaign(id).name))
    return desk.completing(step, _copying(desk, step, id))


def _copying(desk: Desk, step: Step, campaign_id: str) -> Job[str]:
    keys: list[RowKey] = []
    ids = {}
    for table_name in TABLE_NAMES:
        for id in desk.store.ids(table_name, campaign_id):
            keys.append((table_name, id))
            ids[id] = fresh_id(id)
            yield 0.0

    def put_copy(key: RowKey) -> None:
        table_name, id = key
        row = desk.row(table_name, id)
        document = replace_ids(row.document, ids)
        copy = row._replace(id=ids[id], campaign_id=ids[campaign_id], document=document)
        step.set_row(table_name, copy.id, copy)
        if summary := desk.roster.current(campaign_id, id):
            data = replace_ids(msgspec.json.encode(summary), ids)
            summary = msgspec.json.decode(data, type=Summary)
            step.summaries[copy.id] = msgspec.structs.replace(summary, id=copy.id)

    yield from for_each(keys, put_copy)
    campaign = desk.campaign(campaign_id)
    step.put(with_ids(campaign, ids).but(name=free_name(desk, campaign.name)))
    return ids[campaign_id]
