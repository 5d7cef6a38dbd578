"""The pages that link to the open one."""

from functools import partial

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import LinkTarget
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Lines, Name, Section
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.journal.open_page import OpenPage, go_to

_MOST_LISTED = 10
_LONGEST_NAME = 60


def backlink_sections(opened: OpenPage) -> list[Block]:
    """Pages, then people whose notes link here. Nothing, if there are none."""
    session = opened.session
    page = opened.page
    pages = journal.pages(session.desk, session.campaign_id)
    linking = journal.backlinks(pages, page.id, page.title, page.file_name, *page.aliases)
    targets = [opened.links.targets[each.id] for each in linking if each.id != page.id]
    targets += journal.noted_by(session.desk, session.campaign_id, opened.links, page.id)
    if not targets:
        return []
    lines = []
    for target in targets[:_MOST_LISTED]:
        go = Do(partial(go_to, session, target))
        lines.append([Name(target.name[:_LONGEST_NAME], go, tone="link")])
    blocks: list[Block] = [Lines(lines)]
    if len(targets) > _MOST_LISTED:
        caption = say("All {count}…", count=len(targets))
        blocks.append(Buttons([callback_button(caption, partial(_list, opened, targets), "link")]))
    return [Section(say("Linked from"), blocks)]


def _list(opened: OpenPage, targets: list[LinkTarget]) -> None:
    def go(chosen: list[LinkTarget]) -> None:
        go_to(opened.session, chosen[0])

    offers = [Offer(target, target.name) for target in targets]
    Chooser(opened.parent, tr("Linked from"), among(offers), go, tr("Go")).present()
