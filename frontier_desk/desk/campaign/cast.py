"""Making, finding and changing characters, one or many at a time."""

from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Any

from frontier_desk.desk.campaign import campaigns, journal
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.campaign.tags import retagged
from frontier_desk.desk.campaign.visibility import apart_from_group
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import with_ids
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary, salvaged_name
from frontier_desk.exchange import pictures, portraits
from frontier_desk.exchange.files import read_file
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Character, Role
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.jobs import Job, finish, for_each, stage
from frontier_desk.tabletop.messages import Refusal, Text, folded, say, say_count, tr
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.visibility import least_visible

STORY_ONLY = "story-only"
"""The form of an NPC who has no numbers."""


def names_in(desk: Desk, campaign: Campaign, step: Step | None = None) -> Names:
    """Those taken in the campaign, and by what the step is adding to it."""
    taken = []
    if desk.find_row("campaigns", campaign.id):
        taken = [summary.name for summary in desk.roster.find(campaign.id)]
    if step:
        taken += map(salvaged_name, step.rows_written("characters", campaign.id))
    return Names(taken)


def as_npc(scene: Scene[Any]) -> Scene[Any]:
    """An NPC is bound by no budgets."""
    return scene.changed(role="npc", mode="free")


def create(desk: Desk, campaign: Campaign, role: Role = "pc", form: str = "") -> str:
    """Adds a blank character, and gives its id. `form` may also be `STORY_ONLY`."""
    if form == STORY_ONLY:
        scene = as_npc(desk.blank_scene(campaign)).changed(story_only=True)
    else:
        scene = desk.blank_scene(campaign, form)
    if role == "npc":
        scene = as_npc(scene)
    with desk.step(say("New character")) as step:
        campaigns.settle(step, campaign)
        step.put_character(scene, campaign.id)
    return str(scene.character.id)


def called(desk: Desk, name: str, among: Sequence[Campaign]) -> Summary:
    """The one character that a person means: by the whole name if any has it, else by a part."""
    wanted = " ".join(folded(name).split())
    exact = []
    whole = []
    partial = []
    for home in among:
        for summary in desk.roster.find(home.id, mounts=True):
            if name in (summary.name, summary.id):
                exact.append((home, summary))
            elif summary.sort_name == wanted:
                whole.append((home, summary))
            elif wanted and wanted in summary.sort_name:
                partial.append((home, summary))
    found = exact or whole or partial
    if not found:
        raise Refusal(say("There is no character called “{name}”.", name=name))
    if len(found) > 1:
        names = tuple(f"{summary.name} ({home.name})" for home, summary in found[:20])
        raise Refusal(say("“{name}” fits several characters: {names}.", name=name, names=names))
    _, summary = found[0]
    return summary


def rename(desk: Desk, id: str, name: str) -> None:
    """Links in the journal follow the new name."""
    with desk.step(say("Change the name"), gesture=f"name {id}") as step:
        scene = desk.scene(id)
        finish(journal.binding_links(desk, step, desk.home_of(id)))
        journal.rename_in_notes(desk, step, desk.home_of(id), id, name or tr("Nameless"))
        step.put_character(scene.changed(name=name))


def set_portrait(desk: Desk, id: str, path: Path) -> None:
    """Stores a square cut from the picture at `path`."""
    jpeg = portraits.as_portrait(path.name, read_file(path, pictures.MOST_MEGABYTES))
    with desk.step(say("Change the portrait")) as step:
        step.put_character(desk.scene(id).changed(portrait=step.attach(jpeg)))


def with_members(desk: Desk, campaign_id: str, ids: Iterable[str]) -> list[str]:
    """Some of a campaign's characters, and then whoever belongs to them."""
    cast = desk.roster.of(campaign_id)
    everyone = dict.fromkeys(ids)
    for id in list(everyone):
        if summary := cast.get(id):
            everyone.update(dict.fromkeys(each for each in summary.followers if each in cast))
    return list(everyone)


def set_emblem(desk: Desk, id: str, emblem: str) -> None:
    """It takes the place of any portrait. An empty one follows the concept."""
    desk.edit(id, say("Change the emblem"), lambda scene: scene.changed(emblem=emblem, portrait=""))


def changing_all(desk: Desk, ids: Sequence[str], name: Text, change: Change[Any]) -> Job[int]:
    """Makes one change to many characters, as a step called `name`. Gives how many it changed."""
    step = desk.step(name)
    changed = []

    def put(id: str) -> None:
        before = desk.scene_to_change(id)
        after = change(before)
        step.put_changes(desk.home_of(id), before, after)
        if after.character != before.character:
            changed.append(id)

    yield from desk.completing(step, for_each(ids, put))
    return len(changed)


def retagging(
    desk: Desk, ids: Sequence[str], add: Sequence[str], remove: Sequence[str] = ()
) -> Job[int]:
    """Adds and removes tags, as one step."""

    def change(scene: Scene[Any]) -> Scene[Any]:
        return scene.changed(tags=retagged(scene.character.tags, add, remove))

    name = say_count("Tag {count} character", "Tag {count} characters", len(ids))
    return changing_all(desk, ids, name, change)


def awarding(note: Text, amount: int) -> Change[Any]:
    """A change that passes over anyone who keeps no ledger."""

    def change(scene: Scene[Any]) -> Scene[Any]:
        if scene.game.keeps_ledger(scene.character):
            return ledger.award(scene, note, amount)
        return scene

    return change


def _check_same_game(desk: Desk, home: str, target: Campaign) -> None:
    game_id = desk.campaign(home).game
    if game_id != target.game:
        raise campaigns.other_game(target, game_id)


def _leaving(desk: Desk, home: str, id: str, together: Container[str]) -> Character:
    """A figure who goes without their group stays as hidden as the group kept them."""
    character = desk.character(id)
    group = desk.roster.owners(home).get(id)
    if group and group.id not in together:
        alone = apart_from_group(desk, character)
        if group.mounts:
            return alone.but(role="npc", visibility=group.visibility)
        return alone
    return character


def copying_to(desk: Desk, ids: Sequence[str], target: Campaign) -> Job[list[str]]:
    """Copies some of one campaign's characters, and gives the copies' ids.

    The copy of an NPC is somebody whom the players have not met.
    """
    step = desk.step(say_count("Copy {count} character", "Copy {count} characters", len(ids)))
    home = desk.home_of(ids[0])
    _check_same_game(desk, home, target)
    yield from stage(desk.roster.warming(target.id), 0.0, 0.0)
    names = names_in(desk, target)
    new_ids = {}
    for id in with_members(desk, home, ids):
        # A duplicate is somebody else, whom the original's files must not update.
        new_ids[id] = new_id() if home == target.id else campaigns.fresh_id(id)
        yield 0.0

    def put_copy(id: str) -> None:
        rider = desk.roster.riders(home).get(id)
        is_ridden = rider is not None and rider.id in new_ids
        character = _leaving(desk, home, id, new_ids)
        if home == target.id:
            character = character.but(exchanges=())
        copy = character.but(
            name=character.name if is_ridden else names.claim(character.name),
            members=tuple(member for member in character.members if member in new_ids),
            visibility=least_visible(character.visibility, "hidden"),
            extra=False,
        )
        step.put(with_ids(copy, new_ids), target.id)

    yield from desk.completing(step, for_each(new_ids, put_copy))
    return [new_ids[id] for id in ids]


def moving_to(desk: Desk, ids: Sequence[str], target: Campaign) -> Job[None]:
    """Moves some of one campaign's characters. A group takes its figures along."""
    step = desk.step(say_count("Move {count} character", "Move {count} characters", len(ids)))
    home = desk.home_of(ids[0])
    _check_same_game(desk, home, target)
    yield from stage(journal.binding_links(desk, step, home), 0.0, 0.0)
    moving = dict.fromkeys(with_members(desk, home, ids))

    def put_moved(id: str) -> None:
        step.put(_leaving(desk, home, id, moving), target.id)

    yield from desk.completing(step, for_each(moving, put_moved))
