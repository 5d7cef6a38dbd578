"""Journal pages, and relations between characters."""

from typing import Any

from frontier_desk.desk.campaign.links import Links, LinkTarget, name_key
from frontier_desk.desk.desk import GONE, Desk, Notice
from frontier_desk.desk.documents import decode
from frontier_desk.desk.places.names import following_rename
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.desk.roster import Roster, visibility_among
from frontier_desk.desk.step import Step
from frontier_desk.exchange.notes.props import with_words_of
from frontier_desk.exchange.prose.cache import cached_by_text, cached_last
from frontier_desk.exchange.prose.passages import content_of, passages_in, revealed
from frontier_desk.exchange.prose.spellings import (
    WIKI_LINK,
    bare_name,
    link_name,
    links_in,
    relinked,
)
from frontier_desk.exchange.prose.tick_boxes import TickBox, tick_boxes_in, with_tick
from frontier_desk.exchange.prose.tree import Link
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage, Relation
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import Refusal, Text, say, tr
from frontier_desk.tabletop.night import Revealed
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.tabletop.upgrades import PAGE, RELATION


def pages(desk: Desk, campaign_id: str) -> list[JournalPage]:
    return desk.documents("pages", campaign_id, PAGE)


def page(desk: Desk, id: str) -> JournalPage:
    found: JournalPage = decode(desk.row("pages", id), PAGE)
    return found


def title_of(page: JournalPage) -> str:
    return page.title or tr("Untitled")


def kind_of(page: JournalPage) -> Text:
    """Such as "Place", or for a prop "Telegram"."""
    if page.prop:
        return page.prop.kind_name
    return PAGE_KINDS[page.kind]


def whole_text(page: JournalPage) -> str:
    """Its Markdown, with the words of any prop quoted above."""
    return with_words_of(page.prop, page.text)


def facts_of(page: JournalPage) -> list[Text]:
    """What stands under the title: its date, aliases, properties and tags."""
    facts: list[Text] = [long_date(page.date)]
    facts += [say("also “{alias}”", alias=alias) for alias in page.aliases]
    facts += [f"{name} {value}".strip() for name, value in page.properties.items()]
    return [*facts, *(f"#{tag}" for tag in page.tags)]


def links_of(desk: Desk, campaign_id: str) -> Links:
    cast = desk.roster.index(campaign_id, _cast_targets)
    return _links([*cast, *_page_targets(pages(desk, campaign_id))])


def _cast_targets(roster: Roster, campaign_id: str) -> list[LinkTarget]:
    owners = roster.owners(campaign_id)
    targets = []
    for each in roster.find(campaign_id):
        visibility = visibility_among(each, owners)
        targets.append(LinkTarget(each.id, each.title, False, visibility, each.cover_name))
    return targets


@cached_last
def _page_targets(pages: list[JournalPage]) -> list[LinkTarget]:
    return list(map(_page_target, pages))


def _page_target(page: JournalPage) -> LinkTarget:
    return LinkTarget(
        id=page.id,
        name=title_of(page),
        is_page=True,
        visibility=page.visibility,
        cover_name=_cover_name(page),
        aliases=page.aliases,
        file_name=page.file_name,
        page_kind=page.kind,
    )


def _cover_name(page: JournalPage) -> str:
    """Players call a prop by what is on it, whatever the GM has called its page."""
    if page.prop is None:
        return ""
    title = WIKI_LINK.sub("…", without_secret_passages(page.prop).title())
    return "" if title == title_of(page) else title


@cached_last
def _links(targets: list[LinkTarget]) -> Links:
    """Writing on a page changes none of them, so the index of their names is kept."""
    return Links(targets)


def backlinks(among: list[JournalPage], id: str, *names: str) -> list[JournalPage]:
    """The pages that pin or link to something, which goes by any of the names."""
    wanted = {id, *(name_key(name) for name in names if name)}
    return [
        page
        for page in among
        if id in page.pinned or not wanted.isdisjoint(ends_of_links(page.text))
    ]


@cached_by_text
def ends_of_links(text: str) -> frozenset[str]:
    """Where a text's links lead: to ids, or else to names."""
    ends = set()
    for link in links_in(text):
        if link.id:
            ends.add(link.id)
        else:
            ends |= {name_key(link.name), name_key(bare_name(link.name))}
    return frozenset(ends)


def noted_by(desk: Desk, campaign_id: str, links: Links, id: str) -> list[LinkTarget]:
    """The characters whose notes link to something."""
    noting: dict[str, None] = {}
    for name, ids in desk.roster.index(campaign_id, _linked_in_notes).items():
        target = links.target(Link("", name))
        if target and target.id == id:
            noting.update(dict.fromkeys(ids))
    return [links.targets[each] for each in noting if each in links.targets]


def _linked_in_notes(roster: Roster, campaign_id: str) -> dict[str, list[str]]:
    """Each name that a character's notes link to, with the ids of those whose notes do."""
    found: dict[str, list[str]] = {}
    for summary in roster.of(campaign_id).values():
        for name in summary.links:
            found.setdefault(name, []).append(summary.id)
    return found


def rename_in_notes(desk: Desk, step: Step, campaign_id: str, id: str, name: str) -> None:
    """Notes are stored as they were typed, so their links are rewritten when a name changes."""
    if not desk.roster.index(campaign_id, _linked_in_notes):
        return
    links = links_of(desk, campaign_id)

    def renamed(link: Link) -> Link:
        target = links.target(link)
        is_by_name = target and target.id == id and name_key(link.name) == name_key(target.name)
        return Link(link.id, link_name(name)) if is_by_name else link

    for noting in noted_by(desk, campaign_id, links, id):
        character = desk.character(noting.id)
        notes = relinked(character.notes, renamed)
        step.put(character.but(notes=notes, secrets=relinked(character.secrets, renamed)))


def binding_links(desk: Desk, step: Step, campaign_id: str) -> Job[None]:
    """Before a name changes or leaves, ties down the links that were typed before it existed."""
    links = None
    for each in pages(desk, campaign_id):
        if loose := _loose_links(each.text):
            links = links or links_of(desk, campaign_id)
            if any(map(links.target, loose)):
                present = page(desk, each.id)
                step.put(present.but(text=links.for_storing(present.text)))
        yield None


@cached_by_text
def _loose_links(text: str) -> tuple[Link, ...]:
    return tuple(link for link in links_in(text) if not link.id)


def add_page(desk: Desk, campaign_id: str, new: JournalPage) -> None:
    with desk.step(say("New journal page")) as step:
        step.put(new.but(text=links_of(desk, campaign_id).for_storing(new.text)), campaign_id)


def change_page(desk: Desk, id: str, name: Text, gesture: str = "", **fields: Any) -> None:
    with desk.step(name, gesture) as step:
        put_changed_page(desk, step, id, **fields)


def renaming(desk: Desk, id: str, title: str) -> Job[None]:
    """`change_page` for a page that may have many people."""
    step = desk.step(say("Change the title"))
    return desk.completing(step, changing_page(desk, step, id, {"title": title}))


def put_changed_page(desk: Desk, step: Step, id: str, **fields: Any) -> None:
    """`change_page` as part of a larger step."""
    finish(changing_page(desk, step, id, fields))


def changing_page(desk: Desk, step: Step, id: str, fields: dict[str, Any]) -> Job[None]:
    """Links in a new text are tied to their targets."""
    campaign_id = desk.row("pages", id).campaign_id
    if fields.get("prop"):
        fields = _following_title(page(desk, id), fields["prop"]) | fields
    if "title" in fields or "aliases" in fields:
        yield from binding_links(desk, step, campaign_id)
    present = decode(step.row("pages", id) or desk.row("pages", id), PAGE)
    if "title" in fields:
        rename_in_notes(desk, step, campaign_id, id, fields["title"] or tr("Untitled"))
    if "text" in fields:
        fields["text"] = links_of(desk, campaign_id).for_storing(fields["text"], present.text)
    changed = present.but(**fields)
    step.put(changed)
    if changed.title != present.title:
        yield from following_rename(desk, step, pages(desk, campaign_id), changed)


def _following_title(present: JournalPage, prop: Prop) -> dict[str, Any]:
    """A prop's page is called after what is on it, until the GM gives it another title."""
    follows = present.prop and present.title in ("", present.prop.title())
    if follows and prop.title() != present.title:
        return {"title": prop.title()}
    return {}


def tick_boxes(page: JournalPage) -> tuple[TickBox, ...]:
    """In order, ticked or not, with those in secret passages."""
    return tick_boxes_in(page.text)


def tick(desk: Desk, id: str, number: int, ticked: bool = True) -> None:
    """Ticks or clears one of a page's boxes."""
    name = say("Tick a box") if ticked else say("Clear a box")
    with desk.step(name) as step:
        present = page(desk, id)
        if number >= len(tick_boxes(present)):
            raise Refusal(GONE)
        step.put(present.but(text=with_tick(present.text, number, ticked)))


def changes_only_text(notice: Notice) -> bool:
    """Whether all that has changed is what some pages say."""
    for table_name, _, before, after in notice.row_changes:
        if table_name != "pages" or not before or not after or before.deleted != after.deleted:
            return False
        try:
            if decode(before, PAGE).but(text="") != decode(after, PAGE).but(text=""):
                return False
        except Unreadable:
            return False
    return bool(notice.row_changes)


def reveal(desk: Desk, id: str, number: int) -> None:
    """Makes one secret passage of a page ordinary text."""
    present = page(desk, id)
    with desk.step(say("Reveal a secret passage")) as step:
        markdown = content_of(present.text, passages_in(present.text)[number])
        present = present.but(text=revealed(present.text, number))
        step.put(present)
        if tonight := night_under_way(desk, desk.row("pages", id).campaign_id):
            if tonight.id == id:
                tonight = present
            passages = (*tonight.night.passages, Revealed(id, markdown))
            step.put(tonight.but(night=tonight.night.but(passages=passages)))


def night_under_way(desk: Desk, campaign_id: str) -> JournalPage | None:
    """The game night that has begun, whose recap will tell what happens now."""
    return next((each for each in reversed(pages(desk, campaign_id)) if each.is_under_way), None)


def relations(desk: Desk, campaign_id: str, of: str = "") -> list[Relation]:
    """Those whose two ends are both among the campaign's characters and pages.

    With `of`, only those that have it at either end.
    """
    found = desk.documents("relations", campaign_id, RELATION)
    if of:
        found = [relation for relation in found if of in (relation.of, relation.to)]
    if not found:
        return []
    ends = {page.id for page in pages(desk, campaign_id)} | desk.roster.of(campaign_id).keys()
    return [relation for relation in found if relation.of in ends and relation.to in ends]


def relate(desk: Desk, relation: Relation) -> None:
    with desk.step(say("Change a relation")) as step:
        first = desk.find_row("pages", relation.of) or desk.row("characters", relation.of)
        step.put(relation, first.campaign_id)


def unrelate(desk: Desk, id: str) -> None:
    with desk.step(say("Remove a relation")) as step:
        step.set_row("relations", id, None)
