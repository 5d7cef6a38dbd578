"""A page's snapshots, to read and restore."""

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.pages import history
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.dialogs.history import present_history
from frontier_desk.ui.journal.open_page import OpenPage
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import column, label, named
from frontier_desk.ui.widgets.prose_view import ProseView


def open_history(opened: OpenPage) -> None:
    """Lists the page's snapshots, each as it read then, with a way back to it."""
    session = opened.session
    snapshots = history.snapshots(session.desk, opened.page.id)
    if not snapshots:
        raise Refusal(say("This page has not changed since it came into the library."))
    dialog = Dialog(opened.parent, tr("History"), 860, 580)
    title = label(face="display", size=18)
    about = label(face="small")
    text = named(ProseView(), tr("Snapshot"))

    def show(past: JournalPage) -> None:
        title.setText(provide_for(journal.title_of(past)))
        facts = joined([journal.kind_of(past), *journal.facts_of(past)])
        about.setText(render(joined([facts, _difference(opened.page, past)], "\n")))
        prose = opened.links.for_gm(journal.whole_text(past))
        text.show_prose(prose, LOOK.colours, LOOK.px(15), session.desk.attachment)

    def tell_if_hidden(is_hidden: bool) -> None:
        if is_hidden:
            session.say(say("The page is hidden now, as this version shows what you made secret."))

    def restore(past: JournalPage) -> None:
        title = say("Restore {name}", name=journal.title_of(past))
        session.run(title, history.restoring(session.desk, past), tell_if_hidden)

    shown = column(title, about, text)
    present_history(dialog, snapshots, shown, show=show, restore=restore)


def _difference(now: JournalPage, then: JournalPage) -> Text:
    if now == then:
        return say("This would change nothing.")
    lines_now = set(journal.whole_text(now).splitlines()) - {""}
    lines_then = set(journal.whole_text(then).splitlines()) - {""}
    changes = []
    if back := len(lines_then - lines_now):
        changes.append(say_count("{count} line comes back.", "{count} lines come back.", back))
    if gone := len(lines_now - lines_then):
        changes.append(say_count("{count} line goes.", "{count} lines go.", gone))
    if now.map and not then.map:
        changes.append(say("The map and its pins go."))
    elif now.map != then.map:
        changes.append(say("An earlier map comes back, with its pins."))
    elif now.pins != then.pins:
        changes.append(say("The pins on the map go back to how they were."))
    return joined(changes, " ")
