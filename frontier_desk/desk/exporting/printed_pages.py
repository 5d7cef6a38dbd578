"""The pages that are the same for every game: sheets, journal pages and the handout."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.desk.campaign.journal import facts_of, links_of, title_of
from frontier_desk.desk.campaign.story import story_lines
from frontier_desk.desk.exporting.export import Export
from frontier_desk.desk.players.values import PlayersPerson
from frontier_desk.exchange.prose.spellings import readable
from frontier_desk.tabletop.campaign import PAGE_KINDS, Campaign, JournalPage
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.emblems import emblem_of
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout import common_blocks, reference
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Columns,
    Grid,
    Name,
    Page,
    Passage,
    Picture,
    ProseTable,
    Run,
    Section,
)
from frontier_desk.tabletop.layout.paper_blocks import SpareRoom
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.tabletop.money import bounty_text

PEOPLE = say("People")
CALENDAR = say("Calendar")


def _heading(name: Text, about: Text, portrait: bytes | None) -> list[Block]:
    lines: list[Block] = [Passage([Run(name, bold=True)], size=13)]
    if about:
        lines.append(Passage([Run(about, italic=True)], size=8.5))
    if portrait:
        return [Columns([[Picture(portrait, 38)], lines], (1, 5))]
    return lines


def sheet(scene: Scene[Any], portrait: bytes | None = None, *, second_side: bool = False) -> Page:
    """The game's sheet with the story and any secrets that the scene has, and lines to write on.

    An NPC without numbers has just those.
    """
    scene = scene.changed(notes=readable(scene.character.notes))
    character = scene.character
    game = game_of(scene)
    if character.story_only:
        notes = common_blocks.printed_notes(scene)
        page = Page(game.info.name, character.name, character.concept, [notes])
    else:
        page = game.paper(scene)
    blocks: list[Block] = []
    for name, text in story_lines(character):
        blocks.append(Passage([Run(name, bold=True), Run("  "), Run(text)], size=9))
    blocks += page.blocks
    if character.secrets:
        blocks.append(Section(say("GM secrets"), [Passage([Run(character.secrets)], size=9)]))
    if second_side and not character.story_only:
        blocks += game.aids.second_side(scene)
    subtitle = joined([page.subtitle, *_particulars(scene)])
    page = replace(page, subtitle=subtitle, blocks=[*blocks, SpareRoom()])
    if scene.medium == "blank":
        return page
    return replace(page, title=character.title, portrait=portrait, emblem=emblem_of(character))


def _particulars(scene: Scene[Any]) -> list[Text]:
    """Age and player. A blank sheet has room to write them in."""
    character = scene.character
    unknown = "__________" if scene.medium == "blank" and not character.creature else ""
    found: list[Text] = []
    if character.is_person and (age := character.age or unknown):
        found.append(say("Age {age}", age=age))
    if player := character.player or unknown:
        found.append(say("Played by {player}", player=player))
    return found


def about(person: PlayersPerson) -> Text:
    """The line under the name of someone whom the players know."""
    facts: list[Text] = [person.concept, person.faction, person.whereabouts]
    if person.status != "alive":
        facts.append(STATUSES[person.status])
    if person.bounty:
        facts.append(say("Bounty {amount}", amount=bounty_text(person.bounty)))
    return joined(facts)


def person_heading(person: PlayersPerson, portrait: bytes | None) -> list[Block]:
    """A face, a name and what the players know of them."""
    return _heading(person.name, about(person), portrait)


def people_page(people: Iterable[Sequence[Block]]) -> Page:
    """One after another, with a line under each."""
    blocks: list[Block] = []
    for person in people:
        blocks += person
        blocks.append(ProseTable([[]]))
    return Page("", PEOPLE, "", blocks)


def journal_page(campaign: Campaign, page: JournalPage, text: Sequence[Block]) -> Page:
    """A secret page says so above its title."""
    overline = [campaign.name, PAGE_KINDS[page.kind]]
    if page.visibility == "secret":
        overline.append(say("GM only"))
    return Page(joined(overline), title_of(page), joined(facts_of(page)), text)


def calendar_page(campaign: Campaign, events: Iterable[CalendarEntry]) -> Page:
    """The events and deadlines, a line each."""
    rows = []
    for event in events:
        rows.append([Name(event.days), Name(event.line, note=joined(remarks_on(event)))])
    return Page(campaign.name, CALENDAR, "", [Grid([say("When"), say("What")], rows, (1, 2))])


def numbered_map(export: Export, page: JournalPage, picture: bytes | None) -> list[Block]:
    """With its pins numbered, over their key. A copy without secrets lacks the secret pins."""
    if not picture:
        return []
    targets = links_of(export.desk, export.request.campaign).targets
    ids = [id for id in page.pins if id in targets]
    key: list[Text] = []
    for number, id in enumerate(ids, 1):
        line = f"{number}\N{NO-BREAK SPACE}{export.name_of(id)}"
        is_secret = targets[id].visibility == "secret"
        key.append(say("{name} (secret)", name=line) if is_secret else line)
    pins = [page.pins[id] for id in ids]
    return [Passage([Run(joined(key), italic=True, picture=picture, pins=pins)])]


def remarks_on(event: CalendarEntry) -> list[Text]:
    """Whether it is a deadline, and whether it is secret."""
    remarks: list[Text] = []
    if event.kind == "deadline":
        remarks.append(say("Deadline"))
    if event.visibility == "secret":
        remarks.append(say("GM only"))
    return remarks


def house_rules(campaign: Campaign, blank: Scene[Any]) -> Page:
    """All that differs from the base game, but for our own defaults."""
    sections: dict[str, list[Block]] = {}
    for topic in reference.topics(blank.rules):
        if topic.origin in ("house", "yours"):
            sections.setdefault(render(topic.heading), []).extend(reference.printed(blank, topic))
    blocks = [Section(heading, blocks) for heading, blocks in sections.items()]
    return Page(game_of(blank).info.name, say("House rules"), campaign.name, blocks)
