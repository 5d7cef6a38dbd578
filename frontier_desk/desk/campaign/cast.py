"""Making, finding and changing characters, one or many at a time."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from frontier_desk.desk.campaign import campaigns, journal
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import with_ids
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary, salvaged_name
from frontier_desk.exchange import portraits
from frontier_desk.exchange.files import read_file
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import ledger, listings
from frontier_desk.tabletop.character.character import Role
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.messages import Refusal, Text, folded, say, say_count
from frontier_desk.tabletop.stored import new_id


def names_in(desk: Desk, campaign: Campaign, step: Step | None = None) -> Names:
    """Those taken in the campaign, and by what the step is adding to it."""
    exists = desk.store.row("campaigns", campaign.id) is not None
    taken = [summary.name for summary in desk.roster.find(campaign.id)] if exists else []
    for row_change in step.row_changes.values() if step else ():
        if (
            row_change.table_name == "characters"
            and row_change.after
            and row_change.after.campaign_id == campaign.id
        ):
            taken.append(salvaged_name(row_change.after))
    return Names(taken)


def as_npc(scene: Scene[Any]) -> Scene[Any]:
    return scene.changed(role="npc", mode="free")


def create(desk: Desk, campaign: Campaign, role: Role = "pc", form: str = "") -> str:
    scene = desk.blank_scene(campaign, form)
    with desk.step(say("New character")) as step:
        campaigns.settle(step, campaign)
        step.put_character(as_npc(scene) if role == "npc" else scene, campaign.id)
    return str(scene.character.id)


def called(desk: Desk, name: str, among: Sequence[Campaign]) -> Summary:
    """The one character that a person means: by the whole name if any has it, else by a part."""
    everyone = [(home, summary) for home in among for summary in desk.roster.find(home.id)]
    wanted = " ".join(folded(name).split())
    found = (
        [pair for pair in everyone if name in (pair[1].name, pair[1].id)]
        or [pair for pair in everyone if pair[1].sort_name == wanted]
        or [pair for pair in everyone if wanted and wanted in pair[1].sort_name]
    )
    if not found:
        raise Refusal(say("There is no character called “{name}”.", name=name))
    if len(found) > 1:
        names = tuple(f"{summary.name} ({home.name})" for home, summary in found[:20])
        raise Refusal(say("“{name}” fits several characters: {names}.", name=name, names=names))
    return found[0][1]


def rename(desk: Desk, id: str, name: str) -> None:
    with desk.step(say("Change the name"), gesture=f"name {id}") as step:
        scene = desk.scene(id)
        journal.bind_links(desk, step, desk.home_of(id))
        step.put_character(scene.changed(name=name))


def set_portrait(desk: Desk, id: str, path: Path) -> None:
    jpeg = portraits.as_portrait(path.name, read_file(path, portraits.MOST_MEGABYTES))
    with desk.step(say("Change the portrait")) as step:
        step.put_character(desk.scene(id).changed(portrait=step.attach(jpeg)))


def with_members(desk: Desk, ids: Iterable[str]) -> list[str]:
    """The characters, and then whoever belongs to them."""
    everyone = dict.fromkeys(ids)
    for id in list(everyone):
        summary = desk.roster.of(desk.home_of(id)).get(id)
        members = summary.members if summary else ()
        everyone |= dict.fromkeys(each for each in members if desk.is_live("characters", each))
    return list(everyone)


def change_each(desk: Desk, step: Step, ids: Iterable[str], change: Change[Any]) -> None:
    for id in ids:
        before = desk.scene(id)
        step.put_changes(desk.home_of(id), before, change(before))


def change_all(desk: Desk, ids: Iterable[str], name: Text, change: Change[Any]) -> None:
    with desk.step(name) as step:
        change_each(desk, step, ids, change)


def split_tags(typed: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(listings.items(typed.replace(",", ";"))))


def retag(desk: Desk, ids: Sequence[str], add: Sequence[str], remove: Sequence[str] = ()) -> None:
    gone = {folded(tag) for tag in remove}

    def change(scene: Scene[Any]) -> Scene[Any]:
        tags = {folded(tag): tag for tag in (*scene.character.tags, *add)}
        return scene.changed(tags=tuple(tag for key, tag in tags.items() if key not in gone))

    change_all(
        desk, ids, say_count("Tag {count} character", "Tag {count} characters", len(ids)), change
    )


def awarding(note: Text, amount: int) -> Change[Any]:
    def change(scene: Scene[Any]) -> Scene[Any]:
        keeps = scene.game.keeps_ledger(scene.character)
        return ledger.award(scene, note, amount) if keeps else scene

    return change


def _check_same_game(desk: Desk, ids: Sequence[str], target: Campaign) -> None:
    for game_id in {desk.campaign(desk.home_of(id)).game for id in ids} - {target.game}:
        raise campaigns.other_game(target, game_id)


def copy_to(desk: Desk, ids: Sequence[str], target: Campaign) -> list[str]:
    """Duplicates, where the target is their own campaign. Gives the copies' ids."""
    _check_same_game(desk, ids, target)
    with desk.step(
        say_count("Copy {count} character", "Copy {count} characters", len(ids))
    ) as step:
        names = names_in(desk, target)
        new = campaigns.fresh_ids(with_members(desk, ids))
        # A duplicate is somebody else, whom the original's files must not update.
        duplicates = {id for id in new if desk.home_of(id) == target.id}
        new |= {id: new_id() for id in duplicates}
        for id in new:
            character = desk.character(id)
            if id in duplicates:
                character = character.but(exchanges=())
            members = tuple(member for member in character.members if member in new)
            copy = character.but(name=names.claim(character.name), members=members, extra=False)
            step.put(with_ids(copy, new), target.id)
    return [new[id] for id in ids]


def move_to(desk: Desk, ids: Sequence[str], target: Campaign) -> None:
    _check_same_game(desk, ids, target)
    with desk.step(
        say_count("Move {count} character", "Move {count} characters", len(ids))
    ) as step:
        journal.bind_links(desk, step, desk.home_of(ids[0]))
        for id in with_members(desk, ids):
            step.put(desk.character(id), target.id)
