"""`list`, `show` and `generate`."""

from argparse import Namespace
from dataclasses import replace
from random import Random
from typing import Any

from frontier_desk.cli.output import tell, tell_json
from frontier_desk.desk.campaign import campaigns, cast, npcs, story
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say, say_count


def chosen_campaigns(desk: Desk, name: str) -> list[Campaign]:
    """The campaign that `--campaign` names, or else all of them."""
    if not name:
        return desk.campaigns()
    if campaign := campaigns.named(desk, name):
        return [campaign]
    raise Refusal(say("There is no campaign called “{name}”.", name=name))


def list_characters(desk: Desk, arguments: Namespace) -> None:
    """`list`: everyone in the chosen campaigns who matches the search."""
    found = []
    for campaign in chosen_campaigns(desk, arguments.campaign):
        for summary in desk.roster.find(campaign.id, arguments.search):
            found.append((campaign, summary))
    if arguments.json:
        tell_json([_summary_as_json(desk, campaign, summary) for campaign, summary in found])
        return
    for campaign, summary in found:
        tags = ", ".join(summary.tags)
        notes = [summary.condition, _trouble(summary)]
        tell(joined([summary.title, campaign.name, campaign.game, tags, *notes]))


def _summary_as_json(desk: Desk, campaign: Campaign, summary: Summary) -> dict[str, object]:
    return {
        "name": summary.name,
        "game": campaign.game,
        "campaign": campaign.name,
        "tags": summary.tags,
        "problems": summary.faults,
        **_place_in_campaign(desk, campaign.id, summary),
    }


def _place_in_campaign(desk: Desk, campaign_id: str, summary: Summary) -> dict[str, object]:
    return {
        "visibility": desk.roster.visibility(campaign_id, summary.id),
        "status": summary.status,
        "faction": summary.faction,
        "concept": summary.concept,
    }


def _trouble(summary: Summary) -> Text:
    if summary.unreadable:
        return summary.why_unreadable
    if summary.faults:
        return say_count("{count} problem", "{count} problems", summary.faults)
    return ""


def show(desk: Desk, arguments: Namespace) -> None:
    """`show`: one character's numbers and faults, never their secrets."""
    summary = cast.called(desk, arguments.name, chosen_campaigns(desk, arguments.campaign))
    scene = desk.scene(summary.id)
    scene = scene.with_character(without_secret_passages(story.without_secrets(scene.character)))
    faults = [problem for problem in all_problems(scene) if not problem.chore]
    if arguments.json:
        place = _place_in_campaign(desk, desk.home_of(summary.id), summary)
        tell_json(_sheet_as_json(scene, faults) | place)
        return
    tell(stat_blocks.stat_text(scene))
    for problem in faults:
        tell(say("Problem: {message}", message=problem.message))


def _sheet_as_json(scene: Scene[Any], faults: list[Problem]) -> dict[str, object]:
    values: dict[str, int | str] = {}
    character = scene.character
    if not character.story_only:
        for name, value in game_of(scene).values(scene):
            values.setdefault(english(name), value)
    problems = []
    for fault in faults:
        problems.append({"subject": english(fault.subject), "message": english(fault.message)})
    return {
        "name": scene.character.name,
        "game": scene.game.id,
        "notes": scene.character.notes,
        "injury": scene.injury,
        "creature": character.creature,
        "story_only": character.story_only,
        "look": character.look,
        "voice": character.voice,
        "player": character.player,
        "age": character.age,
        "mounts": [mount.character.name for mount in mounts_of(scene)],
        "values": values,
        "wounds": game_of(scene).wounds_marked(scene),
        "problems": problems,
    }


def generate(desk: Desk, arguments: Namespace) -> None:
    """`generate`: adds instant NPCs to a campaign of the game, and names them."""
    count = whole_number(arguments.count, "--count", least=1, most=npcs.MOST_AT_ONCE)
    game_id = desk.games.identify(arguments.game)
    campaign = campaigns.home_for(desk, game_id, arguments.campaign)
    rules = desk.blank_scene(campaign).rules
    if arguments.archetype:
        archetypes = [npcs.archetype_named(rules, arguments.archetype)]
    else:
        archetypes = npcs.archetypes(rules)
    competence = None
    if arguments.competence:
        competence = list(npcs.COMPETENCES).index(arguments.competence)
    taken_names = cast.names_in(desk, campaign)
    random = Random(arguments.seed)
    drafts = npcs.drafts(archetypes, competence, taken_names, random, count=count)
    drafts = [replace(draft, story_only=arguments.story_only) for draft in drafts]
    finish(npcs.adding(desk, campaign, drafts))
    check_saved(desk)
    for draft in drafts:
        tell(joined([draft.name, draft.archetype.name], ", "))


def check_saved(desk: Desk) -> None:
    """Refuses if the library could not be written, so that the command fails."""
    if desk.save_error:
        raise Refusal(desk.save_error)
