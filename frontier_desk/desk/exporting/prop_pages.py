"""Props on sheets of their own, and the posters of the layout `poster`."""

from collections.abc import Iterator

from frontier_desk.desk.campaign import journal, posters
from frontier_desk.desk.exporting.export import Export
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.layout.blocks import Page, PropBlock
from frontier_desk.tabletop.money import read_reward
from frontier_desk.tabletop.props.poster import Poster
from frontier_desk.tabletop.props.prop import Prop


def prop_page(export: Export, prop: Prop) -> Page:
    """It has nothing but the prop, not even in its bookmark."""
    return Page("", prop.title(), "", [PropBlock(prop, export.picture)], headed=False)


def poster_pages(export: Export) -> Iterator[tuple[float, Page]]:
    """One for each character, with the share of the job that is done."""
    for done, scene in export.scenes():
        character = scene.character.but(cover_name=export.cover_name(scene.character.id), look="")
        yield done, prop_page(export, _poster(export, character))
    for person, _ in export.acquaintances:
        known = Character(
            id=person.id,
            name=person.name,
            concept=person.concept,
            portrait=person.portrait,
            emblem=export.desk.character(person.id).emblem,
            bounty=person.bounty,
        )
        yield 1, prop_page(export, _poster(export, known))


def _poster(export: Export, character: Character) -> Poster:
    """The request's crime and reward take the place of the poster's own."""
    poster = _from_journal(export, character.id) or posters.showing(Poster.started(""), character)
    if crime := export.request.crime:
        poster = poster.but(crime=crime)
    if reward := export.request.reward:
        dollars, in_words = read_reward(reward)
        poster = poster.but(reward=dollars, reward_in_words=in_words)
    return poster


def _from_journal(export: Export, character_id: str) -> Poster | None:
    """The latest that the audience may have. It is to be handed over, so it keeps to a cover."""
    campaign_id = export.desk.home_of(character_id)
    pages = journal.pages(export.desk, campaign_id)
    cover_name = export.cover_name(character_id)
    for id in reversed(posters.posters_of(pages, character_id)):
        copy = export.source(campaign_id).page(journal.page(export.desk, id))
        if copy and isinstance(copy.prop, Poster) and cover_name in ("", copy.prop.name):
            return copy.prop
    return None
