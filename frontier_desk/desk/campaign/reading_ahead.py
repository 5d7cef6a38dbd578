"""Works out in slices what the first look at a large campaign would have to wait for."""

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import name_key
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.pages import search
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.upgrades import PAGE

_QUICK_TO_OPEN = 500


def is_large(desk: Desk, campaign_id: str) -> bool:
    """Whether it takes `opening` to keep the window from waiting."""
    people = desk.store.library.count("characters", campaign_id)
    pages = desk.store.library.count("pages", campaign_id)
    return people + pages > _QUICK_TO_OPEN


def opening(desk: Desk, campaign_id: str) -> Job[None]:
    """What the rail and a sheet need."""
    yield from stage(desk.roster.warming(campaign_id), 0.0, 0.9)
    for page in journal.pages(desk, campaign_id):
        yield 0.9
        journal.ends_of_links(page.text)
    journal.relations(desk, campaign_id)
    yield 0.95
    journal.links_of(desk, campaign_id)
    yield 0.95


def reading_new_pages(step: Step) -> Job[None]:
    """The links in the pages that a step brings, which a sheet lists as soon as they are in."""
    for row in step.rows_written("pages"):
        journal.ends_of_links(decode(row, PAGE).text)
        yield None


def reading_ahead(desk: Desk, campaign_id: str) -> Job[None]:
    """What links, searches and the players' screens need. It reads the library only at first."""
    from frontier_desk.desk.players.names import words_of_name

    pages = journal.pages(desk, campaign_id)
    yield None
    for name in [target.name for target in journal.links_of(desk, campaign_id).targets.values()]:
        name_key(name)
        words_of_name(name)
        yield None
    yield from search.preparing(pages)
