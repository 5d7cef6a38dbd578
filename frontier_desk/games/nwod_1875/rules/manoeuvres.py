"""What each dot of a fighting style teaches. Meeting a manoeuvre's prerequisite is knowing it."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry


def knows(sheet: Sheet, id: str) -> bool:
    manoeuvre = sheet.rules.entries[id]
    return not manoeuvre.banned and qualifies(sheet, manoeuvre)


def known(sheet: Sheet) -> list[Entry]:
    return [entry for entry in sheet.rules.offered("manoeuvre") if knows(sheet, entry.id)]


def described(manoeuvres: Sequence[Entry]) -> list[Text]:
    """A line each, and a footnote if any of them is only our reading."""
    lines: list[Text] = []
    for entry in manoeuvres:
        name = joined([entry.name, "*" if entry.origin == "default" else ""], "")
        lines.append(say("{name}: {effect}", name=name, effect=entry.summary))
    if any(entry.origin == "default" for entry in manoeuvres):
        lines.append(say("* Frontier Desk default; apply it by hand."))
    return lines


def reminders(sheet: Sheet, occasion: str) -> list[Text]:
    offered = sheet.rules.offered("manoeuvre")
    fitting = (entry for entry in offered if entry.values.text("occasion") == occasion)
    return described([entry for entry in fitting if knows(sheet, entry.id)])
