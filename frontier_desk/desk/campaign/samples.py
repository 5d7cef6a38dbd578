"""The sample campaigns, one a game. Their characters are spreadsheet rows."""

from collections.abc import Iterable, Mapping
from typing import Any

import tomli

from frontier_desk.desk.campaign import campaigns, cast, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import plain
from frontier_desk.desk.importing.column_mapping import guess_mapping
from frontier_desk.desk.importing.row_reader import RowReader
from frontier_desk.desk.step import Step
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.campaign import Campaign, JournalPage
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Raw, load
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.props.newspaper import Press
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.upgrades import PAGE, RELATION


def add_samples(desk: Desk, game_ids: Iterable[str]) -> list[Campaign]:
    """Adds each game's sample campaign, all in one step."""
    return finish(adding_samples(desk, game_ids))


def adding_samples(desk: Desk, game_ids: Iterable[str]) -> Job[list[Campaign]]:
    """`add_samples` as a job."""
    step = desk.step(say("Add the sample campaigns"))
    added = []
    for game_id in game_ids:
        yield from desk.games.loading(game_id)
        added.append((yield from _adding(desk, step, game_id)))
    yield from desk.committing(step)
    yield 1.0
    return added


def _adding(desk: Desk, step: Step, game_id: str) -> Job[Campaign]:
    sample = tomli.loads((RESOURCES / "samples" / f"{game_id}.toml").read_text("utf-8"))
    campaign = campaigns.blank_campaign(desk, game_id, sample["name"]).but(date=sample["date"])
    campaign = campaign.but(press=Press(**sample.get("press", {})))
    step.put(campaign)
    scenes: dict[str, Scene[Any]] = {}
    ids: dict[str, str] = {}
    for written in sample["characters"]:
        scene = _character(desk, campaign, written, scenes)
        scenes[scene.character.name] = scene
        ids[scene.character.name] = npcs.put_whole(step, scene, campaign.id)
        yield None
    for written in sample["pages"]:
        ids[written["title"]] = new_id()
    for written in sample["pages"]:
        step.put(_page(step, written, ids), campaign.id)
    for written in sample.get("relations", ()):
        ends = {"of": ids[written["of"]], "to": ids[written["to"]]}
        step.put(load(written | ends, RELATION, DOCUMENT_VERSION), campaign.id)
    blank = desk.blank_scene(campaign)
    empty = game_of(blank).blank_fight(blank.rules)
    for written in sample["fights"]:
        step.put_changes(campaign.id, empty, _fight(empty, campaign.date, written, scenes))
        yield None
    return campaign


def _page(step: Step, written: Raw, ids: Mapping[str, str]) -> JournalPage:
    """A sample has names where a stored page has ids, and a file's name for its map."""
    text = written.get("text", "").strip()
    for name, id in ids.items():
        text = text.replace(f"[[{name}]]", f"[[{id}|{name}]]")
    own = {
        "id": ids[written["title"]],
        "text": text,
        "pinned": [ids[name] for name in written.get("pinned", ())],
        "pins": {ids[name]: point for name, point in written.get("pins", {}).items()},
    }
    if "inside" in written:
        own["inside"] = ids[written["inside"]]
    if "map" in written:
        own["map"] = step.attach((RESOURCES / "samples" / written["map"]).read_bytes())
    return load(written | own, PAGE, DOCUMENT_VERSION)


def _fight(
    empty: AnyFightScene, date: str, written: Raw, cast_by_name: Mapping[str, Scene[Any]]
) -> AnyFightScene:
    scene = empty.but(fight=empty.fight.but(name=written["name"], date=date))
    for side in ("posse", "opposition"):
        for name in written[side]:
            scene = game_of(scene).fight_rules.join(scene, cast_by_name[name], side)
    return scene


def _character(
    desk: Desk, campaign: Campaign, written: Mapping[str, Any], earlier: Mapping[str, Scene[Any]]
) -> Scene[Any]:
    blank = cast.as_npc(desk.blank_scene(campaign, written.get("form", "")))
    row = list(map(str, written["row"].values()))
    sheet = Spreadsheet(campaign.name, [list(written["row"]), row])
    reader = RowReader(desk, sheet, guess_mapping(sheet, blank), blank)
    scene = reader.read(2, row)
    warnings = reader.findings.lines()
    if scene is None or warnings:
        raise Refusal(warnings[0])
    members = {}
    mounts: dict[str, Any] = {}
    for name in written.get("members", ()):
        member = earlier[name].character
        members[member.id] = member
        mounts.update(earlier[name].members)
    whole = plain(scene.character) | written.get("sheet", {})
    character = load(whole, game_of(scene).character_kind, DOCUMENT_VERSION)
    scene = scene.but(character=character.but(members=tuple(members)), members=members | mounts)
    return game_of(scene).carry_over_horses(scene)
