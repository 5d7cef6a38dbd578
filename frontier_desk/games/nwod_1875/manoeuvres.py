"""What each dot of a fighting style teaches. Meeting a manoeuvre's prerequisite is knowing it."""

from frontier_desk.games.nwod_1875.mortal import Sheet
from frontier_desk.tabletop.entries import Entry
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.requirements import qualifies


def knows(sheet: Sheet, id: str) -> bool:
    manoeuvre = sheet.rules.entries[id]
    return not manoeuvre.banned and qualifies(sheet, manoeuvre)


def known(sheet: Sheet) -> list[Entry]:
    return [entry for entry in sheet.rules.offered("manoeuvre") if knows(sheet, entry.id)]


def reminder(manoeuvre: Entry) -> Text:
    words = {"name": manoeuvre.name, "effect": manoeuvre.summary}
    if manoeuvre.origin == "default":
        return say("{name} (Frontier Desk default): {effect}", **words)
    return say("{name}: {effect}", **words)


def reminders(sheet: Sheet, occasion: str) -> list[Text]:
    """Of the manoeuvres that the player has to apply by hand just now."""
    return [
        reminder(entry)
        for entry in sheet.rules.offered("manoeuvre")
        if entry.values.text("occasion") == occasion and knows(sheet, entry.id)
    ]
