"""Folders, tags and kinds, for many pages at once. Each change is one undo step."""

from collections.abc import Callable, Sequence

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.tags import retagged
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import JournalPage, PageKind
from frontier_desk.tabletop.jobs import Job, for_each
from frontier_desk.tabletop.messages import Text, say_count


def folder_path(typed: str) -> str:
    """With one `/` between a folder and the next, and none at either end."""
    names = [name.strip() for name in typed.replace("\\", "/").split("/")]
    return "/".join(filter(None, names))


def is_within(folder: str, outer: str) -> bool:
    """Whether it is that folder, or one inside it."""
    return f"{folder}/".startswith(f"{outer}/")


def moving(desk: Desk, ids: Sequence[str], folder: str) -> Job[None]:
    """An empty name takes them out of their folders."""
    name = say_count("Move {count} page", "Move {count} pages", len(ids))
    return _changing_all(desk, ids, name, lambda page: page.but(folder=folder_path(folder)))


def renaming_folder(desk: Desk, campaign_id: str, old: str, new: str) -> Job[None]:
    """The folders inside it go along."""

    def moved(page: JournalPage) -> JournalPage:
        return page.but(folder=folder_path(new + page.folder.removeprefix(old)))

    ids = [page.id for page in journal.pages(desk, campaign_id) if is_within(page.folder, old)]
    return _changing_all(
        desk, ids, say_count("Move {count} page", "Move {count} pages", len(ids)), moved
    )


def retagging(
    desk: Desk, ids: Sequence[str], add: Sequence[str], remove: Sequence[str]
) -> Job[None]:
    """Adds and removes tags, as one step."""

    def tagged(page: JournalPage) -> JournalPage:
        return page.but(tags=retagged(page.tags, add, remove))

    return _changing_all(
        desk, ids, say_count("Tag {count} page", "Tag {count} pages", len(ids)), tagged
    )


def setting_kind(desk: Desk, ids: Sequence[str], kind: PageKind) -> Job[None]:
    """Makes them all places, handouts or the like."""
    name = say_count("Change {count} page", "Change {count} pages", len(ids))
    return _changing_all(desk, ids, name, lambda page: page.as_kind(kind))


def _changing_all(
    desk: Desk, ids: Sequence[str], name: Text, change: Callable[[JournalPage], JournalPage]
) -> Job[None]:
    step = desk.step(name)

    def put(id: str) -> None:
        step.put(change(journal.page(desk, id)))

    return desk.completing(step, for_each(ids, put))
