"""Characters, a campaign or its rules, packed as a Frontier Desk file."""

from collections.abc import Sequence
from typing import Any

import msgspec

from frontier_desk.desk.campaign.visibility import apart_from_group
from frontier_desk.desk.documents import plain
from frontier_desk.desk.exporting.campaign_file import writing_campaign
from frontier_desk.desk.exporting.export import Export
from frontier_desk.desk.players.used_rules import finding_used_rules
from frontier_desk.exchange import desk_file
from frontier_desk.exchange.spool import Spool
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.loading import Damaged, Raw
from frontier_desk.tabletop.messages import Refusal, say


def packing(export: Export) -> Job[Spool]:
    """The file that the request's layout asks for."""
    request = export.request
    if request.layout == "rules":
        file = desk_file.desk_file_of("rules", _rules_of(export, request.campaign))
        return (yield from desk_file.packing(file))
    if request.layout == "book":
        return (yield from writing_campaign(export))
    scenes = []
    try:
        for done, scene in export.scenes():
            scenes.append(scene)
            yield 0.4 * done
    except Damaged:
        # Nobody can tell what in a damaged character is secret.
        if not request.with_secrets:
            raise
        return Spool(export.desk.row("characters", request.characters[0]).document)
    if not scenes:
        raise export.nothing_to_give()
    if len({scene.game.id for scene in scenes}) > 1:
        raise Refusal(say("One JSON file holds characters of one game; name a campaign."))
    return (yield from stage(packing_characters(export, scenes), 0.4, 1.0))


def packing_characters(export: Export, scenes: Sequence[Scene[Any]]) -> Job[Spool]:
    """The characters with their members, portraits and rules: without secrets, those they use."""
    everyone: dict[str, Scene[Any]] = {}
    for scene in scenes:
        everyone[scene.character.id] = scene
        for id in scene.members:
            everyone[id] = scene.member(id)
        yield 0.0
    in_groups = {id for scene in scenes for id in scene.members}
    for id in everyone.keys() - in_groups:
        alone = apart_from_group(export.desk, everyone[id].character)
        everyone[id] = everyone[id].with_character(alone)
        yield 0.0
    portraits = {}
    for hash in sorted({scene.character.portrait for scene in everyone.values()}):
        if jpeg := export.picture(hash):
            portraits[hash] = jpeg
        yield 0.0
    characters = []
    for place, scene in enumerate(everyone.values()):
        # Encoded, they take less memory.
        characters.append(msgspec.Raw(msgspec.json.encode(_self_contained(export, scene))))
        yield 0.9 * place / len(everyone)
    campaign = _rules_of(export, export.desk.home_of(scenes[0].character.id))
    if not export.request.with_secrets:
        sheets = [scene.character for scene in everyone.values()]
        amendments = yield from stage(finding_used_rules(scenes[0].rules, sheets), 0.9, 0.9)
        campaign = campaign.but(amendments=amendments)
    file = desk_file.desk_file_of(
        "characters", campaign, characters=characters, portraits=portraits
    )
    return (yield from stage(desk_file.packing(file), 0.9, 0.9))


def _rules_of(export: Export, campaign_id: str) -> Campaign:
    """The campaign without its state of play."""
    return export.source(campaign_id).campaign().but(stock={}, draft=None)


def _self_contained(export: Export, scene: Scene[Any]) -> Raw:
    """Each pick carries its entry as the campaign has it now."""
    picks = tuple(held.pick.but(entry=held.entry) for held in scene.everything_held)
    return plain(export.for_sending(scene.changed(picks=picks)))
