"""What the rail lists under Journal: its tools, the pages by kind, and the folders."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.nights import threads
from frontier_desk.desk.pages import search
from frontier_desk.exchange.prose.cache import cached_last
from frontier_desk.tabletop.campaign import WRITTEN_KINDS, JournalPage
from frontier_desk.tabletop.messages import name_order, render, say, tr
from frontier_desk.ui.campaign.rail_items import Item, Line, PageItem
from frontier_desk.ui.session import Route, Session

FOLDER = "folder"
"""The `page` of a folder's route. Such a line opens and closes, and leads nowhere."""

_HEADINGS = {
    "night": say("Game nights"),
    "place": say("Places"),
    "faction": say("Factions"),
    "handout": say("Handouts"),
    "note": say("Notes"),
}


def journal_items(session: Session, typed: str, open_folders: set[str]) -> list[Item]:
    """A search lists the pages that it names, and then those that only mention it."""
    pages = journal.pages(session.desk, session.campaign_id)
    if typed.strip():
        return _found(search.find(pages, typed))
    by_kind: dict[str, list[JournalPage]] = defaultdict(list)
    filed = []
    for page in _in_order(pages):
        if page.folder:
            filed.append(page)
        else:
            by_kind[page.kind].append(page)
    items: list[Item] = list(tools(session))
    by_kind["night"].sort(key=lambda page: (page.date, not page.closed), reverse=True)
    for kind, heading in _HEADINGS.items():
        if by_kind[kind]:
            items += [render(heading), *_nested(by_kind[kind], depth=0)]
    if filed:
        items += [tr("Folders"), *_folders(filed, open_folders)]
    return items


def tools(session: Session) -> list[Line]:
    """The lines above the pages."""
    count = len(threads.open_threads(session.desk, session.campaign_id))
    return [
        Line(Route("calendar"), tr("Calendar"), icon="calendar"),
        Line(Route("relations"), tr("Who knows whom"), icon="share-2"),
        Line(Route("threads"), tr("Open threads · {count}", count=count), icon="list-checks"),
    ]


def folders_around(folder: str) -> list[str]:
    """The folder and each that holds it, outermost first."""
    names = folder.split("/") if folder else []
    return ["/".join(names[: depth + 1]) for depth in range(len(names))]


def _found(matches: list[search.Match]) -> list[Item]:
    items: list[Item] = []
    for heading, is_named in ((tr("By name"), True), (tr("In the text"), False)):
        found = [PageItem(each.page, 0, each) for each in matches if each.is_named == is_named]
        if found:
            items += [f"{heading} · {len(found)}", *found]
    return items


@cached_last
def _in_order(pages: list[JournalPage]) -> list[JournalPage]:
    written = [page for page in pages if page.kind in WRITTEN_KINDS]
    return sorted(written, key=lambda page: name_order(page.title))


def _nested(pages: list[JournalPage], depth: int) -> Iterator[PageItem]:
    """Each page once, even if some are inside each other."""
    ids = {page.id for page in pages}
    inside = defaultdict(list)
    for page in pages:
        inside[page.inside].append(page)
    outermost = [page for page in pages if page.inside not in ids]
    waiting = [PageItem(page, depth) for page in reversed(outermost)]
    while waiting:
        item = waiting.pop()
        ids.remove(item.page.id)
        yield item
        for page in reversed(inside.get(item.page.id, ())):
            waiting.append(PageItem(page, item.depth + 1))
    yield from (PageItem(page, depth) for page in pages if page.id in ids)


def _folders(pages: list[JournalPage], open_folders: set[str]) -> Iterator[Item]:
    held = defaultdict(list)
    for page in pages:
        held[page.folder].append(page)
    counts = Counter[str]()
    for folder, own in held.items():
        counts.update(dict.fromkeys(folders_around(folder), len(own)))
    for folder in sorted(counts, key=_path_order):
        *outer, _ = folders_around(folder)
        if not open_folders.issuperset(outer):
            continue
        is_open = folder in open_folders
        title = f"{folder.rpartition('/')[2]} · {counts[folder]}"
        icon = "folder-open" if is_open else "folder"
        yield Line(Route(FOLDER, folder), title, depth=len(outer), icon=icon)
        if is_open:
            yield from _nested(held[folder], len(outer) + 1)


def _path_order(folder: str) -> list[tuple[str, str]]:
    return [(name_order(name), name) for name in folder.split("/")]
