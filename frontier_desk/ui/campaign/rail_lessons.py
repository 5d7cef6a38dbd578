"""What each tab of the rail says while it has nothing to list."""

from frontier_desk.tabletop.messages import say
from frontier_desk.ui.widgets.empty import Lesson

LESSONS = {
    "cast": Lesson(
        "western-hat",
        say("Nobody in town yet"),
        say("Heroes, NPCs and their horses are listed here, by faction."),
        say("Make a character"),
    ),
    "fights": Lesson(
        "crossed-pistols",
        say("All quiet so far"),
        say("Put two sides on a board. It keeps the order, the odds and the wounds."),
        say("Prepare a fight"),
    ),
    "journal": Lesson(
        "quill-ink",
        say("A blank journal"),
        say("Keep places, factions and game nights here, linked to your people."),
        say("Write a first page"),
    ),
    "rules": Lesson(
        "scales",
        say("Played by the book"),
        say("Change any entry or option, or add your own. It holds for this campaign alone."),
        say("Add a house rule"),
    ),
}
