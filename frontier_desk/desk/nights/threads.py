"""The threads of a campaign are the tick boxes of all its pages."""

from collections.abc import Container
from typing import NamedTuple

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.nights import tonight
from frontier_desk.exchange.prose.passages import made_secret
from frontier_desk.exchange.prose.tick_boxes import TickBox
from frontier_desk.exchange.prose.tree import plain_text
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.messages import Refusal, say


class Thread(NamedTuple):
    """One box, and the page that it is on."""

    page: JournalPage
    box: TickBox

    @property
    def key(self) -> tuple[str, str]:
        """It stays the same when the box is ticked, or lines are written above it."""
        return self.page.id, self.box.markdown

    @property
    def is_secret(self) -> bool:
        """By its page, or by a passage that it touches."""
        return self.page.visibility == "secret" or self.box.public_markdown != self.box.markdown

    def words(self, links: Links) -> str:
        """As the GM reads it, without markup."""
        return " ".join(plain_text(links.for_gm(self.box.markdown[:600])).split())


def open_threads(
    desk: Desk, campaign_id: str, also: Container[tuple[str, str]] = ()
) -> list[Thread]:
    """Tonight's, and then from the newest page back. Ticked ones are left out, but for `also`."""
    night = tonight.current(desk, campaign_id)
    pages = journal.pages(desk, campaign_id)[::-1]
    if night:
        pages = [night, *(page for page in pages if page.id != night.id)]
    found = []
    for page in pages:
        for box in journal.tick_boxes(page):
            if box.markdown and (not box.ticked or (page.id, box.markdown) in also):
                found.append(Thread(page, box))
    return found


def add(desk: Desk, campaign_id: str, words: str) -> None:
    """Writes a box at the top of tonight's page. If the players know the page, it is secret."""
    words = " ".join(words.split())
    if not words:
        raise Refusal(say("A thread needs a few words."))
    with desk.step(say("Add a thread")) as step:
        page = tonight.begun(desk, campaign_id)
        line = journal.links_of(desk, campaign_id).for_storing(f"- [ ] {words}")
        gap = "\n" if page.text.startswith("- [") else "\n\n"
        if page.visibility == "known":
            line = made_secret(f"\n{line}\n")
            gap = "\n\n"
        step.put(page.but(text=f"{line}{gap}{page.text}".rstrip()), campaign_id)
