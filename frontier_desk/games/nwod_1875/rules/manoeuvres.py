"""What each dot of a fighting style teaches."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry


@immutable(kw_only=True)
class Manoeuvre(PickView):
    """`occasion` says when the roller recalls it, such as "gun" or "defense"."""

    kinds = ("manoeuvre",)

    occasion: str


@lasting
def knows(sheet: Sheet, id: str) -> bool:
    """Meeting a manoeuvre's prerequisite is knowing it."""
    return qualifies(sheet, sheet.rules.entries[id])


@lasting
def known(sheet: Sheet) -> Sequence[Entry]:
    """Every manoeuvre that the character's styles have taught."""
    return [entry for entry in sheet.rules.offered("manoeuvre") if qualifies(sheet, entry)]


def described(manoeuvres: Sequence[Entry]) -> list[Text]:
    """A line each, and a footnote if any of them is only our reading."""
    lines: list[Text] = []
    footnote = []
    for entry in manoeuvres:
        name = entry.name
        if entry.origin == "default":
            name = joined([name, "*"], "")
            footnote = [say("* Frontier Desk default; apply it by hand.")]
        lines.append(say("{name}: {effect}", name=name, effect=entry.summary))
    return [*lines, *footnote]


def reminders(sheet: Sheet, occasion: str) -> list[Text]:
    """Describes the known manoeuvres that fit an occasion."""
    fitting = [entry for entry in known(sheet) if Manoeuvre.of_entry(entry).occasion == occasion]
    return described(fitting)
