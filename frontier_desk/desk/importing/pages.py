"""Journal pages and relations that come in, as new ones or in place of their namesakes."""

from collections.abc import Mapping

from frontier_desk.desk.campaign import campaigns, history
from frontier_desk.desk.campaign.journal import links_of
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode, with_ids
from frontier_desk.desk.importing.own_files import IncomingFile, attach_pictures
from frontier_desk.desk.importing.vault.lone_note import LoneNote
from frontier_desk.desk.importing.vault.updating import updated_page
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.campaign import Campaign, JournalPage, Relation
from frontier_desk.tabletop.messages import folded
from frontier_desk.tabletop.stored import lineage_of, new_id
from frontier_desk.tabletop.upgrades import PAGE, RELATION


def pages_in(desk: Desk, step: Step, home: Campaign) -> list[JournalPage]:
    """With those that the step has added or changed."""
    found = {page.id: page for page in desk.documents("pages", home.id, PAGE)}
    for change in step.row_changes.values():
        if change.table_name == "pages" and change.after and change.after.campaign_id == home.id:
            found[change.id] = decode(change.after, PAGE)
    return list(found.values())


def match_for(page: JournalPage, among: list[JournalPage]) -> JournalPage | None:
    """The one copy of the page, or else the one page with its title."""
    copies = [each for each in among if lineage_of(each.id) == lineage_of(page.id)]
    found = copies or [each for each in among if folded(each.title) == folded(page.title)]
    return found[0] if len(found) == 1 else None


def put_note(
    desk: Desk, step: Step, home: Campaign, note: LoneNote, match: JournalPage | None = None
) -> JournalPage:
    """Stores a note as a new page, or over its match. What the note does not say is kept."""
    page = note.page
    if desk.find_row("campaigns", home.id):
        earlier = match.text if match else ""
        page = page.but(text=links_of(desk, home.id).for_storing(page.text, earlier))
    campaigns.settle(step, home)
    if match:
        page = updated_page(match, page)
        history.keep_present(desk, step, match.id, "pages")
    for picture in note.pictures:
        step.attach(picture)
    step.put(page, home.id)
    return page


def add_journal(
    desk: Desk,
    step: Step,
    incoming: IncomingFile,
    home: Campaign,
    *,
    character_ids: Mapping[str, str],
    update: bool,
) -> list[JournalPage]:
    """A campaign file's pages and relations. Gives the pages whose text it has replaced."""
    trash = set(incoming.desk_file.trash)
    arriving = [page for page in incoming.desk_file.pages if page.id not in trash]
    here = pages_in(desk, step, home) if update else []
    ids = campaigns.fresh_ids([page.id for page in arriving]) | dict(character_ids)
    matches = {}
    for page in arriving:
        if match := match_for(page, here):
            here.remove(match)
            matches[page.id] = match
            ids[page.id] = match.id
    replaced = []
    for page in arriving:
        new = with_ids(page, ids)
        if match := matches.get(page.id):
            new = updated_page(match, new)
            if (new.text, new.prop) != (match.text, match.prop):
                replaced.append(match)
                history.keep_present(desk, step, match.id, "pages")
        attach_pictures(step, incoming, new)
        step.put(new, home.id)
    relations = [each for each in incoming.desk_file.relations if each.id not in trash]
    add_relations(desk, step, home, [with_ids(each, ids) for each in relations])
    return replaced


def add_relations(desk: Desk, step: Step, home: Campaign, relations: list[Relation]) -> None:
    """Those that the campaign does not have yet."""
    known = {
        (each.of, each.word, each.to) for each in desk.documents("relations", home.id, RELATION)
    }
    for relation in relations:
        if (relation.of, relation.word, relation.to) not in known:
            step.put(relation.but(id=new_id()), home.id)
