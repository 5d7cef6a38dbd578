"""Issues of the newspaper as handouts, and the rumours and advertisements that wait for one."""

import re
from collections import Counter
from typing import Any

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.newspaper import stories
from frontier_desk.desk.newspaper.facts import Reporter
from frontier_desk.desk.newspaper.public_words import whole_line
from frontier_desk.desk.newspaper.voice import Voice, in_title_case
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.step import Step
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.tree import plain_text
from frontier_desk.tabletop.campaign import Campaign, JournalPage
from frontier_desk.tabletop.dates import full_date
from frontier_desk.tabletop.messages import render, say, tr
from frontier_desk.tabletop.props.newspaper import HIGHEST_NUMBER, Newspaper
from frontier_desk.tabletop.stored import lineage_of

MOST_RUMOURS = 4
MOST_ADVERTISEMENTS = 3
_LONGEST_TOWN = 24


def next_issue(desk: Desk, campaign_id: str, day: str) -> Newspaper:
    """With empty columns. Its name, price and number follow the newest that is not secret."""
    blank = Newspaper.started(render(full_date(day)))
    pages = [page for page in journal.pages(desk, campaign_id) if page.visibility != "secret"]
    earlier = [page.prop for page in pages if isinstance(page.prop, Newspaper)]
    if not earlier:
        return blank.but(name=_first_name(desk, campaign_id) or blank.name)
    newest = earlier[-1]
    highest = max(each.number for each in earlier if each.name == newest.name)
    return blank.but(name=newest.name, price=newest.price, number=min(highest + 1, HIGHEST_NUMBER))


def _first_name(desk: Desk, campaign_id: str) -> str:
    """After the known place that holds the most others."""
    copies = AllowedCopies(desk, campaign_id, ["known"])
    places = [page for page in journal.pages(desk, campaign_id) if page.kind == "place"]
    pages = [copy for place in places if (copy := copies.page(place.but(text="")))]
    holdings = Counter(page.inside for page in pages)
    towns = [page for page in pages if page.title.strip()]
    if not towns:
        return ""
    chief = max(towns, key=lambda page: (holdings[page.id], bool(page.map)))
    town = in_title_case(chief.title.removeprefix("The "))
    return tr("{town} Clarion", town=town) if len(town) <= _LONGEST_TOWN else ""


def issue_of(desk: Desk, campaign_id: str, night: JournalPage) -> JournalPage | None:
    """The newest that was drafted for a night."""
    for page in reversed(journal.pages(desk, campaign_id)):
        if isinstance(page.prop, Newspaper) and night.id in page.pinned:
            return page
    return None


def draft_for(desk: Desk, night_id: str) -> str:
    """Adds an issue for a night that was closed earlier, and gives its page's id."""
    campaign = desk.campaign(desk.row("pages", night_id).campaign_id)
    night = journal.page(desk, night_id)
    with desk.step(say("Draft the newspaper")) as step:
        page, campaign = put_issue(desk, step, campaign, night, is_fresh=False)
        step.put(campaign)
    return page.id


def put_issue(
    desk: Desk, step: Step, campaign: Campaign, night: JournalPage, *, is_fresh: bool
) -> tuple[JournalPage, Campaign]:
    """Drafts a closed night's issue as a hidden handout.

    It also gives the campaign without the rumours that were printed, for the caller to store.
    """
    issue = next_issue(desk, campaign.id, night.until or night.date)
    copies = AllowedCopies(desk, campaign.id, ["known"])
    rumours = list(_ready(copies, campaign.press.rumours).items())[:MOST_RUMOURS]
    advertisements = list(_ready(copies, campaign.press.advertisements).values())
    headline, pieces = stories.front_page(
        Voice(lineage_of(campaign.id), issue.number),
        Reporter(desk, campaign.id, night, is_fresh=is_fresh).facts(),
        rumours=[printed for _, printed in rumours],
        advertisements=_in_turn(advertisements, issue.number),
    )
    issue = issue.but(headline=headline, pieces=tuple(pieces))
    page = JournalPage(kind="handout", title=issue.title(), prop=issue, pinned=(night.id,))
    step.put(page, campaign.id)
    left = _without(campaign.press.rumours, [typed for typed, _ in rumours])
    return page, campaign.but(press=campaign.press.but(rumours=left))


def _open_lines(typed: str) -> list[str]:
    """A secret passage may span lines, so those go before the text is divided."""
    return [line.strip() for line in without_passages(typed).splitlines() if line.strip()]


def _ready(copies: AllowedCopies, typed: str) -> dict[str, str]:
    """Each line that can be printed, with the words to print."""
    lines = {line: whole_line(copies, line) for line in _open_lines(typed)}
    return {line: printed for line, printed in lines.items() if printed}


def _without(typed: str, printed: list[str]) -> str:
    """A line goes with its own secret remark, but never with half of a longer passage."""
    kept = typed.splitlines()
    for line in printed:
        rest = [each for each in kept if without_passages(each).strip() != line]
        expected = [each for each in _open_lines("\n".join(kept)) if each != line]
        if _open_lines("\n".join(rest)) == expected:
            kept = rest
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def _in_turn(advertisements: list[str], issue: int) -> list[str]:
    first = (issue - 1) * MOST_ADVERTISEMENTS % max(1, len(advertisements))
    return (advertisements[first:] + advertisements[:first])[:MOST_ADVERTISEMENTS]


def held_back(desk: Desk, campaign_id: str) -> list[str]:
    """The rumours and advertisements that name what the players do not know yet."""
    press = desk.campaign(campaign_id).press
    copies = AllowedCopies(desk, campaign_id, ["known"])
    lines = [*_open_lines(press.rumours), *_open_lines(press.advertisements)]
    waiting = [line for line in lines if not whole_line(copies, line)]
    return [plain_text(copies.links.for_gm(line)) for line in waiting]


def write_for_press(desk: Desk, campaign_id: str, field: str, typed: str) -> None:
    """Stores the rumours or the advertisements. A run of typing is one undo step."""
    campaign = desk.campaign(campaign_id)
    changes: dict[str, Any] = {field: typed}
    with desk.step(say("Write for the newspaper"), f"{field} {campaign_id}") as step:
        step.put(campaign.but(press=campaign.press.but(**changes)))
