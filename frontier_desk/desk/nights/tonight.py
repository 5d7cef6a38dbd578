"""The game night that is under way. Whatever is done to it begins it, if it has not begun."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from frontier_desk.desk.campaign import cast, fights, journal, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.roster import visibility_among
from frontier_desk.exchange.prose.spellings import links_in
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.night import Night, Outset
from frontier_desk.tabletop.stored import lineage_of

_NUMBERED = re.compile(r"(?:\w+ )?([0-9]{1,3})(?:[.:]|$)")
"""As in “7. The stage is late” or “Night 7”."""


def nights(desk: Desk, campaign_id: str) -> list[JournalPage]:
    """Oldest first."""
    return [page for page in journal.pages(desk, campaign_id) if page.kind == "night"]


def prepared(desk: Desk, campaign_id: str) -> list[JournalPage]:
    """The nights still to come, the next one first. One that is dated in the past is not."""
    today = desk.campaign(campaign_id).date
    coming = []
    for page in nights(desk, campaign_id):
        if not page.closed and not page.is_under_way and (page.date or today) >= today:
            coming.append(page)
    return sorted(coming, key=lambda page: page.date or today)


def current(desk: Desk, campaign_id: str) -> JournalPage | None:
    """The night that is under way, or else the next that is prepared."""
    page = journal.night_under_way(desk, campaign_id)
    return page or next(iter(prepared(desk, campaign_id)), None)


def blank_night(desk: Desk, campaign_id: str) -> JournalPage:
    """A page for the next night, which is not stored yet."""
    earlier = nights(desk, campaign_id)
    number = len(earlier) + 1
    for page in earlier:
        if numbered := _NUMBERED.match(page.title):
            number = max(number, int(numbered[1]) + 1)
    return JournalPage(kind="night", title=tr("Night {number}", number=number))


def begun(desk: Desk, campaign_id: str) -> JournalPage:
    """Tonight's page as it is to be stored by whoever changes it."""
    page = current(desk, campaign_id) or blank_night(desk, campaign_id)
    if page.is_under_way:
        return page
    return beginning(page, desk.campaign(campaign_id).date, _outset_of_today(desk, campaign_id))


def beginning(page: JournalPage, day: str, start: Outset | None) -> JournalPage:
    """A night's page, under way from this day of the story."""
    return page.but(date=day, until="", night=page.night.but(outset=start))


def outset(desk: Desk, campaign_id: str) -> Outset:
    """How things stand now."""
    everyone = desk.roster.find(campaign_id, mounts=True)
    owners = desk.roster.owners(campaign_id)
    known = [each.id for each in everyone if visibility_among(each, owners) == "known"]
    known += [page.id for page in journal.pages(desk, campaign_id) if page.visibility == "known"]
    dead = [each.id for each in everyone if each.status == "dead"]
    fought = [each.id for each in fights.fights(desk, campaign_id) if each.stage == "finished"]
    return Outset(known=_lineages(known), dead=_lineages(dead), fought=_lineages(fought))


def _outset_of_today(desk: Desk, campaign_id: str) -> Outset:
    """As things stood before today's fights that no recap tells of, since a GM may open late."""
    today = desk.campaign(campaign_id).date
    recaps = [page.night.recap for page in nights(desk, campaign_id) if page.night.recap]
    told = _lineages(fought.fight for recap in recaps for fought in recap.fights)
    mourned = _lineages(id for recap in recaps for id in recap.deaths)
    untold: set[str] = set()
    for fight in fights.fights(desk, campaign_id):
        if fight.stage != "prepared" and fight.date == today and lineage_of(fight.id) not in told:
            untold.update(_lineages([fight.id, *fight.ids]))
    untold.difference_update(mourned)
    now = outset(desk, campaign_id)
    return now.but(
        dead=tuple(each for each in now.dead if each not in untold),
        fought=tuple(each for each in now.fought if each not in untold),
    )


def _lineages(ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(lineage_of, ids))


def begin(desk: Desk, campaign_id: str) -> None:
    """From now on, what happens goes into the night's recap."""
    with desk.step(say("Open the night")) as step:
        step.put(begun(desk, campaign_id), campaign_id)


def switch_to(desk: Desk, page_id: str) -> None:
    """Makes a night tonight. It takes over the notes and events of one that was under way."""
    campaign_id = desk.row("pages", page_id).campaign_id
    with desk.step(say("Open the night")) as step:
        page = journal.page(desk, page_id)
        start: Outset | None = _outset_of_today(desk, campaign_id)
        if other := journal.night_under_way(desk, campaign_id):
            start = other.night.outset
            page = page.but(night=other.night)
            step.put(other.but(night=Night()))
        step.put(beginning(page, desk.campaign(campaign_id).date, start))


def write_notes(desk: Desk, campaign_id: str, typed: str) -> None:
    """A run of typing is one undo step."""
    with desk.step(say("Write tonight’s notes"), gesture=f"notes {campaign_id}") as step:
        page = begun(desk, campaign_id)
        notes = typed
        if links_in(typed):
            notes = journal.links_of(desk, campaign_id).for_storing(typed, page.night.notes)
        step.put(page.but(night=page.night.but(notes=notes)), campaign_id)


def move_party(desk: Desk, campaign_id: str, place_id: str) -> None:
    """Sets the present place. An empty id is nowhere in particular."""
    with desk.step(say("Change the present place")) as step:
        page = begun(desk, campaign_id)
        step.put(page.but(night=page.night.but(place=place_id)), campaign_id)


def pin(desk: Desk, campaign_id: str, ids: Sequence[str], night_id: str = "") -> None:
    """Pins people and pages to a night, which is tonight unless another is named."""
    with desk.step(say("Pin")) as step:
        page = journal.page(desk, night_id) if night_id else begun(desk, campaign_id)
        step.put(page.but(pinned=tuple(dict.fromkeys([*page.pinned, *ids]))), campaign_id)


def unpin(desk: Desk, night_id: str, ids: Sequence[str]) -> None:
    """Takes them off the night, and leaves them in the campaign."""
    pinned = tuple(id for id in journal.page(desk, night_id).pinned if id not in ids)
    journal.change_page(desk, night_id, say("Unpin"), pinned=pinned)


def improvise(desk: Desk, campaign_id: str, whereabouts: str) -> str:
    """Adds an NPC with a story and no numbers, pinned above the others. Gives their id."""
    with desk.step(say("Improvise someone")) as step:
        campaign = desk.campaign(campaign_id)
        blank = desk.blank_scene(campaign)
        taken = cast.names_in(desk, campaign)
        draft = npcs.draft(npcs.archetypes(blank.rules), npcs.SEASONED, taken, desk.random)
        scene = npcs.build(blank, replace(draft, story_only=True))
        id = npcs.put_whole(step, scene.changed(whereabouts=whereabouts), campaign_id)
        page = begun(desk, campaign_id)
        step.put(page.but(pinned=(id, *page.pinned)), campaign_id)
    return id
