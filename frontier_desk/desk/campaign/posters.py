"""Wanted posters, and the bounties that they put on characters."""

from collections.abc import Iterable

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.notes import public_emblem, without_secret_passages
from frontier_desk.desk.step import Step
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.emblems import FOR_ANYONE
from frontier_desk.tabletop.messages import render, say
from frontier_desk.tabletop.props.poster import Poster


def posters_of(among: Iterable[JournalPage], character_id: str) -> dict[str, Poster]:
    """Someone's posters by the ids of their pages, in the order of those."""
    found = {}
    for page in among:
        if isinstance(page.prop, Poster) and character_id in page.pinned:
            found[page.id] = page.prop
    return found


def subject_of(desk: Desk, page: JournalPage) -> str:
    """The id of the character whom a poster is about, if they are in the cast."""
    cast = desk.roster.of(desk.row("pages", page.id).campaign_id)
    return next((id for id in page.pinned if id in cast and not cast[id].unreadable), "")


def showing(poster: Poster, character: Character) -> Poster:
    """With the character's face, public name and looks, and nothing that is a GM's secret."""
    character = without_secret_passages(character)
    description = character.look
    if not description and not character.cover_name:
        description = character.concept
    emblem = public_emblem(character)
    if emblem in FOR_ANYONE and not character.emblem:
        emblem = poster.emblem  # A cactus that was dealt by lot makes a poor outlaw.
    return poster.but(
        name=character.public_name,
        description=description,
        portrait=character.portrait,
        emblem=emblem,
        reward=character.bounty or poster.reward,
    )


def poster_for(desk: Desk, character_id: str) -> str:
    """The id of the page with the character's latest poster. It is made if there is none."""
    campaign_id = desk.home_of(character_id)
    pages = journal.pages(desk, campaign_id)
    if present := posters_of(pages, character_id):
        return list(present)[-1]
    character = desk.character(character_id)
    poster = showing(Poster.started(render(long_date(desk.campaign(campaign_id).date))), character)
    for page in pages:
        if isinstance(page.prop, Poster) and page.visibility == "known":
            poster = poster.but(issuer=page.prop.issuer)
    page = JournalPage(kind="handout", title=poster.title(), prop=poster, pinned=(character_id,))
    if desk.roster.visibility(campaign_id, character_id) == "secret":
        page = page.but(visibility="secret")
    with desk.step(say("Make a wanted poster")) as step:
        step.put(page, campaign_id)
    return page.id


def set_subject(desk: Desk, page_id: str, character_id: str) -> None:
    """Fills a poster in from a character, who gets its reward as a bounty."""
    poster = showing(_poster_on(desk, page_id), desk.character(character_id))
    with desk.step(say("Change a handout")) as step:
        journal.put_changed_page(desk, step, page_id, prop=poster, pinned=(character_id,))
        _put_bounty(desk, step, character_id, poster.reward)


def set_reward(desk: Desk, page_id: str, dollars: int, in_words: str = "") -> None:
    """The dollars become the bounty on whoever the poster is about."""
    poster = _poster_on(desk, page_id).but(reward=dollars, reward_in_words=in_words)
    with desk.step(say("Change the reward"), f"reward {page_id}") as step:
        journal.put_changed_page(desk, step, page_id, prop=poster)
        if subject := subject_of(desk, journal.page(desk, page_id)):
            _put_bounty(desk, step, subject, dollars)


def set_bounty(desk: Desk, character_id: str, dollars: int) -> None:
    """Lifts a bounty or puts it back. The posters stay as they were printed."""
    with desk.step(say("Change the bounty")) as step:
        _put_bounty(desk, step, character_id, dollars)


def set_portrait(desk: Desk, page_id: str, name: str, data: bytes) -> None:
    """Puts the picture in the file called `name` on the poster, and not on the character."""
    jpeg = as_portrait(name, data)
    with desk.step(say("Change the portrait")) as step:
        poster = _poster_on(desk, page_id).but(portrait=step.attach(jpeg))
        journal.put_changed_page(desk, step, page_id, prop=poster)


def _poster_on(desk: Desk, page_id: str) -> Poster:
    poster = journal.page(desk, page_id).prop
    assert isinstance(poster, Poster)
    return poster


def _put_bounty(desk: Desk, step: Step, character_id: str, dollars: int) -> None:
    step.put_character(desk.scene(character_id).changed(bounty=dollars))
