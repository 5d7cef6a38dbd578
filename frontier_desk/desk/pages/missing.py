"""Making the page or the person that a link names. Every link of that name then leads there."""

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.cast import as_npc
from frontier_desk.desk.campaign.links import name_key
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.step import Step
from frontier_desk.exchange.prose.spellings import bare_name, links_in, relinked
from frontier_desk.exchange.prose.tree import Link
from frontier_desk.tabletop.campaign import Campaign, JournalPage, PageKind
from frontier_desk.tabletop.messages import say


def make_page(desk: Desk, campaign: Campaign, name: str, kind: PageKind) -> str:
    """Gives its id."""
    page = JournalPage(title=name, kind=kind, date=campaign.date if kind == "night" else "")
    with desk.step(say("New journal page")) as step:
        step.put(page, campaign.id)
        _mend_links(desk, step, campaign.id, Link(page.id, name))
    return page.id


def make_person(desk: Desk, campaign: Campaign, name: str) -> str:
    """An NPC without numbers. Gives their id."""
    scene = as_npc(desk.blank_scene(campaign)).changed(name=name, story_only=True)
    id: str = scene.character.id
    with desk.step(say("New NPC")) as step:
        step.put_character(scene, campaign.id)
        _mend_links(desk, step, campaign.id, Link(id, name))
    return id


def _mend_links(desk: Desk, step: Step, campaign_id: str, new: Link) -> None:
    """Those to a namesake that has been deleted too, which would otherwise stay dead."""
    links = journal.links_of(desk, campaign_id)

    def is_broken(link: Link) -> bool:
        return not links.target(link) and name_key(bare_name(link.name)) == name_key(new.name)

    def mended(link: Link) -> Link:
        return Link(new.id, link.name) if is_broken(link) else link

    for page in journal.pages(desk, campaign_id):
        if any(map(is_broken, links_in(page.text))):
            step.put(page.but(text=relinked(page.text, mended)))
