"""`pages`."""

from argparse import Namespace

from frontier_desk.cli.cast import chosen_campaigns
from frontier_desk.cli.output import tell, tell_json
from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.pages import search
from frontier_desk.exchange.prose.spellings import links_in, pictures_in
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage
from frontier_desk.tabletop.messages import joined, name_order
from frontier_desk.tabletop.visibility import VISIBILITIES


def list_pages(desk: Desk, arguments: Namespace) -> None:
    """Each campaign's journal, by title, or with a search the best match first."""
    described = []
    for campaign in chosen_campaigns(desk, arguments.campaign):
        links = journal.links_of(desk, campaign.id)
        pages = sorted(journal.pages(desk, campaign.id), key=lambda page: name_order(page.title))
        if arguments.search:
            pages = [match.page for match in search.find(pages, arguments.search)]
        for page in pages:
            if arguments.json:
                described.append(_described(page, links))
            else:
                about = [PAGE_KINDS[page.kind], page.date, VISIBILITIES[page.visibility]]
                tell(joined([journal.title_of(page), campaign.name, *about]))
    if arguments.json:
        tell_json(described)


def _described(page: JournalPage, links: Links) -> dict[str, object]:
    live = []
    dead = []
    for link in links_in(page.text):
        if target := links.target(link):
            live.append(target.name)
        else:
            dead.append(link.name)
    return {
        "title": page.title,
        "kind": page.kind,
        "date": page.date,
        "visibility": page.visibility,
        "links": list(dict.fromkeys(live)),
        "dead_links": list(dict.fromkeys(dead)),
        "tags": list(page.tags),
        "aliases": list(page.aliases),
        "pictures": len(pictures_in(page.text)),
    }
