"""What the part `pauses` does. Each group starts on a fresh copy of a long campaign."""

import sqlite3
from contextlib import closing
from functools import partial

from PySide6.QtCore import Qt

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, fights, journal, npcs, rule_changes
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import formats
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.pages import history
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.campaign.campaigns import new_character
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.files.exporting import export_characters
from frontier_desk.ui.files.importing import take_files
from frontier_desk.ui.session import WELCOME, Route
from tools.benchmark.libraries import note_folder

_SECONDS_OF_A_LONG_EXPORT = 3


def _going(watcher, page, id=""):
    return partial(watcher.session.go, Route(page, id))


def _selecting_all(watcher):
    return _going(watcher, "roster"), lambda: watcher.window.page("roster").view.selectAll()


def _first_page(session, kind):
    pages = journal.pages(session.desk, session.campaign_id)
    return next(page for page in pages if page.kind == kind)


def looking(watcher, folder):
    session = watcher.session
    window = watcher.window
    sheet = partial(session.go, session.route)
    watcher.time("Opening the roster", _going(watcher, "roster"))
    roster = window.page("roster")
    header = roster.view.horizontalHeader()
    for column in (1, 3, 5, roster.model.columnCount() - 3, 0):
        title = roster.model.headerData(column, Qt.Orientation.Horizontal)
        sorting = partial(header.setSortIndicator, column, Qt.SortOrder.DescendingOrder)
        watcher.time(f"Sorting the roster by {title}", sorting)
    typing = [partial(roster.search.setText, text) for text in ("a", "an", "")]
    watcher.time("Filtering the roster", *typing)
    watcher.time("Selecting the whole roster", roster.view.selectAll)
    watcher.time("Going back to a sheet", sheet)
    for page in ("party", "calendar", "threads", "relations", "rules"):
        watcher.time(f"Opening the page of {page}", _going(watcher, page))
    for kind in ("note", "place", "faction", "night"):
        watcher.time(f"Opening a {kind}", _going(watcher, "pages", _first_page(session, kind).id))
    typing = [partial(window.rail.search.setText, text) for text in ("c", "coun", "qqqzz", "")]
    watcher.time("Searching the journal", *typing)
    watcher.time("Opening the first page", partial(session.go, WELCOME), sheet)
    watcher.time("Jump to", watcher.command("Jump to…"), *map(watcher.type, "mqqq"))
    watcher.close_dialogs()
    choosing = partial(choose_characters, session, window, "Choose", print)
    watcher.time("Choosing people", choosing, *map(watcher.type, "ma"))
    watcher.close_dialogs()
    watcher.time("Table view", window.toggle_table_view)
    for tab in ("People", "Journal", "Rules"):
        watcher.time(f"Table view's {tab}", watcher.click(tab))
    watcher.time("Leaving Table view", window.toggle_table_view)
    watcher.time("Backups", watcher.command("Backups…"))
    watcher.close_dialogs()


def playing(watcher, folder):
    session = watcher.session
    desk = session.desk
    window = watcher.window
    watcher.time("Opening Tonight", window.with_tonight)
    watcher.time("Opening the night", watcher.click("Open the night"))
    watcher.time("Pinning", watcher.click("Pin…"), *map(watcher.type, "ma"))
    watcher.close_dialogs()
    watcher.time("Improvising someone", watcher.click("Improvise someone"))
    watcher.time("Time passes", watcher.command("Time passes…"), watcher.confirm())
    watcher.time("Undoing the time", session.undo)
    fight = fights.create(desk, session.campaign_id)
    ids = [each.id for each in session.cast() if not each.creature][:10]
    fights.add_from_cast(desk, fight, ids, "posse")
    watcher.time("Opening a fight of ten", _going(watcher, "fights", fight))
    watcher.time("Table view in that fight", window.toggle_table_view, window.toggle_table_view)
    watcher.time("Asking to close the night", window.with_tonight, watcher.click("Close the night"))
    watcher.time("Closing the night", watcher.confirm())
    watcher.close_dialogs()
    page = _first_page(session, "faction")
    session.go(Route("pages", page.id))
    watcher.time("Renaming a faction of one in twenty", *_renaming(watcher))
    restoring = partial(session.run, "Restore", history.restoring(desk, page))
    watcher.time("Restoring that faction's old title", restoring)


def _renaming(watcher):
    """A large faction's title is asked for in a dialog, and a small one's is typed in place."""
    title = watcher.window.page("pages").title
    if title.isReadOnly():
        return title.start_naming, watcher.type("Regulators"), watcher.confirm()
    return title.start_naming, partial(title.insert, "Regulators"), watcher.session.debouncer.flush


def crowding_the_window(watcher, folder):
    """Edits while the players' window, Tonight and a costly page are all open."""
    session = watcher.session
    window = watcher.window
    watcher.time("Opening the players' window", session.show_title, window.with_tonight)
    session.go(Route("relations"))
    watcher.time("Improvising beside the graph", watcher.click("Improvise someone"))
    session.go(Route("roster"))
    watcher.time("A new character", partial(new_character, session, session.campaign, "pc"))
    with closing(Desk(session.desk.path, GAMES)) as other:
        other.edit(session.route.id, "Rename", lambda scene: scene.changed(name="Zed"))
    watcher.time("Following another program's edit", window.keep_watch)


def changing_everyone(watcher, folder):
    session = watcher.session
    select_all = _selecting_all(watcher)
    tagging = watcher.command("Tag…"), watcher.type("posse"), watcher.confirm()
    watcher.time("Tagging everyone", *select_all, *tagging)
    watcher.time("Undoing the tags", session.undo)
    watcher.time("Redoing the tags", session.redo)
    watcher.time("Revealing everyone", *select_all, watcher.command("Make known to players"))
    awarding = watcher.command("Award experience…"), watcher.confirm()
    watcher.time("Awarding everyone", *select_all, *awarding)


def moving_everyone(watcher, folder):
    session = watcher.session
    select_all = _selecting_all(watcher)
    campaigns.create(session.desk, campaigns.blank_campaign(session.desk, session.campaign.game))
    for verb in ("Copy", "Move"):
        command = watcher.command(f"{verb} to another campaign…")
        watcher.time(f"{verb} everyone elsewhere", *select_all, command, watcher.confirm())
        watcher.time(f"{verb} everyone elsewhere, undone", session.undo)
    watcher.time("Duplicating the campaign", watcher.command("Duplicate the campaign"))
    watcher.time("Undoing the duplicate", session.undo)


def trashing(watcher, folder):
    session = watcher.session
    trash_all = *_selecting_all(watcher), watcher.command("Move to the trash")
    opening = watcher.command("Trash…")
    watcher.time("Trashing everyone", *trash_all)
    watcher.time("Undoing the trashing", session.undo)
    watcher.time("Redoing the trashing", session.redo)
    watcher.time("Opening and searching the trash", opening, *map(watcher.type, "ma"))
    watcher.close_dialogs()
    restoring = opening, lambda: watcher.dialog.view.selectAll(), watcher.confirm()
    watcher.time("Restoring everyone", *restoring)
    emptying = opening, watcher.click("Empty the trash…"), watcher.confirm()
    watcher.time("Emptying the trash", session.undo, *emptying)


def changing_rules(watcher, folder):
    session = watcher.session
    desk = session.desk
    someone = next(each for each in session.cast() if not each.is_group)
    saving = partial(npcs.save_as_archetype, desk, someone.id, "Drover")
    watcher.time("Saving an archetype", saving)
    rules = rule_changes.rules_of(desk, session.campaign_id)
    option = next(each for each in rules.book.options if isinstance(each.default, bool))
    proposing = partial(
        session.rules_proposed.emit, rules.with_option(option.id, not option.default)
    )
    watcher.time("Changing a rule", _going(watcher, "rules"), proposing, watcher.click("Apply"))
    with closing(sqlite3.connect(desk.path)) as other, other:
        other.execute("DELETE FROM summaries")
    watcher.time("Opening a campaign without summaries", watcher.window.keep_watch)


def exporting(watcher, folder):
    session = watcher.session
    ids = [each.id for each in session.cast()]
    calls = {"The players' book": watcher.command("Print the campaign book…")}
    calls["A campaign's backup"] = watcher.command("Back up the campaign, with secrets…")
    calls["A folder of notes"] = watcher.command("Export as a folder of notes…")
    for suffix in (".pdf", ".csv", ".json"):
        export = partial(export_characters, session, watcher.window, ids, suffix=suffix)
        calls[f"Everyone as {suffix}"] = export
    for name, call in calls.items():
        watcher.time(name, call, most_seconds=_SECONDS_OF_A_LONG_EXPORT)
        watcher.close_dialogs()


def importing(watcher, folder):
    session = watcher.session
    count = len(session.cast())
    request = ExportRequest(
        session.campaign_id, [each.id for each in session.cast()[: count // 20]]
    )
    files = {}
    for suffix in (".csv", ".json"):
        files[suffix] = folder / f"people{suffix}"
        finish(finish(formats.exporting(session.desk, request, suffix)).saving(files[suffix]))
    header, _, rows = files[".csv"].read_bytes().partition(b"\n")
    (folder / "rows.csv").write_bytes(header + b"\n" + rows * 30)
    notes = folder / f"notes-for-{count}"
    if not notes.exists():
        note_folder(notes, count // 5)

    def dropping(path):
        return partial(take_files, session, watcher.window, [path])

    watcher.time("Previewing a long spreadsheet", dropping(folder / "rows.csv"))
    watcher.close_dialogs()
    watcher.time("Importing a spreadsheet", dropping(files[".csv"]), watcher.confirm())
    watcher.close_dialogs()
    watcher.time("Updating one in twenty", dropping(files[".json"]), watcher.confirm())
    watcher.close_dialogs()
    watcher.time("Importing a folder of notes", dropping(notes), watcher.confirm())
    watcher.time("Undoing that import", session.undo)


GROUPS = (
    looking,
    playing,
    crowding_the_window,
    changing_everyone,
    moving_everyone,
    trashing,
    changing_rules,
    exporting,
    importing,
)
