"""`list`, `show` and `generate`."""

from argparse import Namespace
from random import Random

from frontier_desk.cli.output import tell, tell_json
from frontier_desk.desk.campaign import campaigns, cast, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english, joined, say, say_count


def chosen_campaigns(desk: Desk, name: str) -> list[Campaign]:
    """The one named, or all."""
    if not name:
        return desk.campaigns()
    if campaign := campaigns.named(desk, name):
        return [campaign]
    raise Refusal(say("There is no campaign called “{name}”.", name=name))


def list_characters(desk: Desk, arguments: Namespace) -> None:
    found = [
        (campaign, summary)
        for campaign in chosen_campaigns(desk, arguments.campaign)
        for summary in desk.roster.find(campaign.id, arguments.search)
    ]
    if arguments.json:
        tell_json(
            [
                {
                    "name": each.name,
                    "game": home.game,
                    "campaign": home.name,
                    "tags": each.tags,
                    "problems": each.faults,
                }
                for home, each in found
            ]
        )
        return
    for home, each in found:
        faults = (
            say_count("{count} problem", "{count} problems", each.faults) if each.faults else ""
        )
        state = each.why_unreadable if each.unreadable else faults
        tell(joined([each.title, home.name, home.game, ", ".join(each.tags), state]))


def show(desk: Desk, arguments: Namespace) -> None:
    summary = cast.called(desk, arguments.name, chosen_campaigns(desk, arguments.campaign))
    scene = desk.scene(summary.id).changed(secrets="")
    faults = [problem for problem in all_problems(scene) if not problem.chore]
    if not arguments.json:
        tell(printed_pages.stat_text(scene))
        for problem in faults:
            tell(say("Problem: {message}", message=problem.message))
        return
    values: dict[str, int | str] = {}
    for name, value in game_of(scene).values(scene):
        values.setdefault(english(name), value)
    problems = [
        {"subject": english(each.subject), "message": english(each.message)} for each in faults
    ]
    character = scene.character
    tell_json(
        {
            "name": character.name,
            "game": scene.game.id,
            "notes": character.notes,
            "values": values,
            "problems": problems,
        }
    )


def generate(desk: Desk, arguments: Namespace) -> None:
    count = whole_number(arguments.count, "--count", 1, npcs.MOST_AT_ONCE)
    home = campaigns.home_for(desk, desk.games.identify(arguments.game), arguments.campaign)
    rules = desk.blank_scene(home).rules
    among = (
        [npcs.archetype_named(rules, arguments.archetype)]
        if arguments.archetype
        else npcs.archetypes(rules)
    )
    competence = (
        list(npcs.COMPETENCES).index(arguments.competence) if arguments.competence else None
    )
    names, random = cast.names_in(desk, home), Random(arguments.seed)
    drafts = [npcs.draft(among, competence, names, random) for _ in range(count)]
    finish(npcs.adding(desk, home, drafts))
    check_saved(desk)
    for draft in drafts:
        tell(joined([draft.name, draft.archetype.name], ", "))


def check_saved(desk: Desk) -> None:
    if desk.save_error:
        raise Refusal(desk.save_error)
