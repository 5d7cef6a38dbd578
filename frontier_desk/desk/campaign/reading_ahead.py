"""Works out in the background what the first look at a large campaign would have to wait for."""

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import name_key
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.pages import search
from frontier_desk.desk.players.copies import words_of_name
from frontier_desk.tabletop.jobs import Job


def reading_ahead(desk: Desk, campaign_id: str) -> Job[None]:
    """It only fills caches, and reads the library only at its start."""
    pages = journal.pages(desk, campaign_id)
    yield None
    journal.relations(desk, campaign_id)
    yield None
    for name in [target.name for target in journal.links_of(desk, campaign_id).targets.values()]:
        name_key(name)
        words_of_name(name)
        yield None
    yield from search.preparing(pages)
