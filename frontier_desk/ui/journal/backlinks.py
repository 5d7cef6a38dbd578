"""The pages that link to the open one."""

from frontier_desk.desk.campaign import journal
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Section
from frontier_desk.tabletop.messages import say
from frontier_desk.ui.journal.open_page import OpenPage, link_button

_MOST_BACKLINKS = 20


def backlink_sections(opened: OpenPage) -> list[Block]:
    """Nothing, if none does."""
    session = opened.session
    page = opened.page
    pages = journal.pages(session.desk, session.campaign_id)
    backlinks = journal.backlinks(pages, page.id, page.title, page.file_name, *page.aliases)
    buttons = []
    for other in backlinks[:_MOST_BACKLINKS]:
        buttons.append(link_button(session, opened.links.targets[other.id]))
    return [Section(say("Linked from"), [Buttons(buttons)])] if buttons else []
