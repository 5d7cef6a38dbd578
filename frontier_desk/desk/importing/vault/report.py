"""What an import of notes could not place, in one line for each kind of trouble."""

from collections import defaultdict
from typing import Literal

from frontier_desk.exchange.files import encoding_name
from frontier_desk.tabletop.messages import Message, Text, joined, render, say

Trouble = Literal[
    "refused",
    "guessed",
    "replaced",
    "labelled",
    "dates",
    "unread",
    "dead",
    "missing",
    "closed",
    "unshown",
    "other",
]
_LINES: dict[Trouble, Message] = {
    "refused": say("Files that cannot be read ({count}): {names}"),
    "guessed": say("Notes that are not Unicode, with the encoding assumed ({count}): {names}"),
    "replaced": say("Text that the notes replace, and History keeps ({count}): {names}"),
    "labelled": say(
        "Notes of which what is labelled as the GM’s is kept secret ({count}): {names}"
    ),
    "dates": say("Dates that are not understood, kept in secrets ({count}): {names}"),
    "unread": say(
        "Notes with properties that are not understood, kept in secrets ({count}): {names}"
    ),
    "dead": say("Links that lead to no note ({count}): {names}"),
    "missing": say("Pictures that are not in the folder ({count}): {names}"),
    "closed": say("Left out as shortcuts, or as closed to you ({count}): {names}"),
    "unshown": say("Pictures that no note shows, left out ({count}): {names}"),
    "other": say("Files of other kinds, left out ({count}): {names}"),
}
_MOST_NAMED = 5
_MOST_LETTERS = 160


class Report:
    """Each name is listed once."""

    def __init__(self, earlier: "Report | None" = None) -> None:
        self.groups: defaultdict[Trouble, list[str]] = defaultdict(list)
        if earlier:
            for trouble, names in earlier.groups.items():
                self.add(trouble, *names)

    def add(self, trouble: Trouble, *names: Text) -> None:
        """The names may be whole sentences."""
        self.groups[trouble] += map(render, names)

    def add_guess(self, name: str, encoding: str) -> None:
        """A note whose encoding had to be assumed."""
        self.add("guessed", joined([name, encoding_name(encoding)]))

    def lines(self) -> list[Text]:
        """The gravest first."""
        lines: list[Text] = []
        for trouble, line in _LINES.items():
            names = list(dict.fromkeys(self.groups[trouble]))
            if names:
                listed = some_of(names, " " if trouble == "refused" else ", ")
                lines.append(line.but(arguments={"count": len(names), "names": listed}))
        return lines


def some_of(names: list[str], between: str = ", ") -> Text:
    """The first few, with a sign that there are more."""
    named = [name[:_MOST_LETTERS] for name in names[:_MOST_NAMED]]
    if len(names) > _MOST_NAMED:
        named.append("…")
    return joined(named, between)
