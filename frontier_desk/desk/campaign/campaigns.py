"""Finding, making and copying campaigns."""

import re
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import ID, decode, id_for_copy, replace_ids
from frontier_desk.desk.step import Step
from frontier_desk.library.rows import TABLE_NAMES, Row
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.game_info import read_game_info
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

    def claim(self, name: str) -> str:
        if name and name in self:
            stem = re.sub(r" \(\d+\)$", "", name)
            while name in self:
                self._last_number[stem] = self._last_number.get(stem, 1) + 1
                name = f"{stem} ({self._last_number[stem]})"
        self._taken.add(name.casefold())
        return name


def fresh_ids(ids: Collection[str]) -> dict[str, str]:
    """An id for a copy of each."""
    return {id: id_for_copy(id) if is_id(id) else new_id() for id in ids}


def is_id(text: str) -> bool:
    return ID.fullmatch(text.encode()) is not None


def ids_in(row: Row) -> list[str]:
    return [found.decode() for found in ID.findall(row.document)]


def all_in(desk: Desk, step: Step | None) -> list[Campaign]:
    """With those that an open step is making or changing."""
    found = {campaign.id: campaign for campaign in desk.campaigns()}
    for row_change in step.row_changes.values() if step else ():
        if row_change.table_name == "campaigns" and row_change.after:
            found[row_change.id] = decode(row_change.after, CAMPAIGN)
    return list(found.values())


def free_name(desk: Desk, name: str, step: Step | None = None) -> str:
    return Names(campaign.name for campaign in all_in(desk, step)).claim(name.strip())


def blank_campaign(desk: Desk, game_id: str, name: str = "", step: Step | None = None) -> Campaign:
    cover = read_game_info(game_id)
    name = free_name(desk, name.strip() or render(cover.name), step)
    return Campaign(name=name, game=game_id, date=date(cover.year, 6, 1).isoformat())


def named(desk: Desk, name: str, step: Step | None = None) -> Campaign | None:
    campaigns = all_in(desk, step)
    found = [each for each in campaigns if each.name == name] or [
        each for each in campaigns if folded(each.name) == folded(name.strip())
    ]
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
    games = {"game": read_game_info(campaign.game).name, "other": read_game_info(game_id).name}
    return Refusal(say("{name} plays {game}, not {other}.", name=campaign.name, **games))


def settle(step: Step, campaign: Campaign) -> None:
    if step.row("campaigns", campaign.id) is None:
        step.put(campaign)


def create(desk: Desk, campaign: Campaign) -> None:
    with desk.step(say("New campaign")) as step:
        step.put(campaign)


def change(desk: Desk, id: str, name: Text, /, **fields: Any) -> None:
    with desk.step(name) as step:
        step.put(desk.campaign(id).but(**fields))


def duplicate(desk: Desk, id: str) -> str:
    campaign = desk.campaign(id)
    with desk.step(say("Duplicate {name}", name=campaign.name)) as step:
        rows = [
            (table_name, row)
            for table_name in TABLE_NAMES
            for row in desk.store.rows(table_name, id)
        ]
        ids = fresh_ids([row.id for _, row in rows])
        for table_name, row in rows:
            copy = row._replace(id=ids[row.id], campaign_id=ids[id])
            step.set_row(
                table_name, copy.id, copy._replace(document=replace_ids(row.document, ids))
            )
        step.put(campaign.but(id=ids[id], name=free_name(desk, campaign.name)))
    return ids[id]
