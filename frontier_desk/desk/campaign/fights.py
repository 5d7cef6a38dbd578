"""Preparing a fight, and who is in it."""

from collections.abc import Sequence
from typing import Any

from frontier_desk.desk.campaign import cast, npcs
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.state import OTHER_SIDE, AnyFight, Side
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Refusal, folded, say, tr
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.stored import new_id


def fights(desk: Desk, campaign_id: str) -> list[AnyFight]:
    """Those outside the trash, oldest first."""
    return desk.documents("fights", campaign_id, desk.game(campaign_id).fight_kind)


def called(desk: Desk, name: str, among: Sequence[Campaign]) -> str:
    """The id of the fight with this name. One that is not finished comes before one that is."""
    found = []
    for campaign in among:
        for fight in fights(desk, campaign.id):
            if folded(fight.name.strip()) == folded(name.strip()):
                found.append(fight)
    found = [fight for fight in found if fight.stage != "finished"] or found
    if not found:
        raise Refusal(say("There is no fight called “{name}”.", name=name))
    if len(found) > 1:
        raise Refusal(say("Several fights are called “{name}”. Name the campaign.", name=name))
    return found[0].id


def create(desk: Desk, campaign_id: str, name: str = "") -> str:
    """Prepares an empty fight on the campaign's date, and gives its id."""
    fight_type = desk.game(campaign_id).fight_rules.fight_type
    fight: AnyFight = fight_type(name=name, date=desk.campaign(campaign_id).date)
    with desk.step(say("New fight")) as step:
        step.put(fight, campaign_id)
    return fight.id


def _bring_in(
    desk: Desk, fight_id: str, newcomers: Sequence[tuple[Scene[Any], Side]], group: str = ""
) -> None:
    with desk.step(say("Add fighters")) as step:
        before = desk.fight_scene(fight_id)
        after = before
        for newcomer, side in newcomers:
            after = game_of(after).fight_rules.join(after, newcomer, side, group)
        step.put_changes(desk.home_of(fight_id), before, after)


def add_from_cast(desk: Desk, fight_id: str, ids: Sequence[str], side: Side | None = None) -> None:
    """Unless told, player characters join the posse and NPCs the opposition."""
    newcomers: list[tuple[Scene[Any], Side]] = []
    manned = {fighter.side for fighter in desk.fight_scene(fight_id).fight.fighters}
    for scene in map(desk.scene, ids):
        if scene.character.story_only:
            raise Refusal(say("{name} has no numbers yet.", name=scene.character.title))
        own_side = side or _usual_side(scene.character, manned)
        newcomers.append((scene, own_side))
        manned.add(own_side)
    _bring_in(desk, fight_id, newcomers)


def _usual_side(character: Character, manned: set[Side]) -> Side:
    """A whole group, such as a second player's posse, takes a side that is still empty."""
    own: Side = "posse" if character.role == "pc" else "opposition"
    if character.is_group and manned == {own}:
        return OTHER_SIDE[own]
    return own


def add_extras(
    desk: Desk,
    fight_id: str,
    name: str,
    count: int,
    archetype: Entry | None,
    competence: int,
    side: Side,
    *,
    together: bool = False,
) -> None:
    """Throwaway fighters: of an archetype, or with nothing but a name.

    Those who act `together` are one row on the board, and all have the same numbers.
    """
    blank = desk.blank_scene(desk.campaign(desk.home_of(fight_id)))
    taken = Names(member.name for member in desk.fight_scene(fight_id).members.values())
    if archetype and not name:
        example = npcs.NpcDraft(archetype, competence=0, name="", look="", motive="", seed=0)
        name = npcs.build(blank, example).character.concept
    name = name or tr("Stranger")
    newcomers = []
    draft = None
    for _ in range(count):
        scene = cast.as_npc(blank).changed(id=new_id())
        if archetype:
            if not (together and draft):
                draft = npcs.draft([archetype], competence, Names(()), desk.random)
            scene = npcs.build(blank, draft).changed(id=new_id())
        own_name = taken.claim(name) if count == 1 else taken.numbered(name)
        newcomers.append((scene.changed(name=own_name, extra=True), side))
    _bring_in(desk, fight_id, newcomers, group=new_id() if together else "")
