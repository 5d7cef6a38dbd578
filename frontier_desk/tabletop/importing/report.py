"""What became of whatever did not simply fit."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from frontier_desk.tabletop.messages import Message, Text, joined, say

_MOST_NAMED = 8
_LONGEST_SHOWN = 40


@dataclass
class Report:
    to_check: list[Text] = field(default_factory=list)
    own_entries: list[str] = field(default_factory=list)
    recomputed: list[Text] = field(default_factory=list)
    kept: dict[tuple[str, str], bool] = field(default_factory=dict)
    """A label and a text for each thing that goes into the GM secrets, and if quietly."""
    left_alone: list[Text] = field(default_factory=list)
    """What the character has here, and the file does not."""

    def check(self, warning: Text) -> None:
        if warning not in self.to_check:
            self.to_check.append(warning)

    def keep(self, label: str, text: str = "", *, quietly: bool = False) -> None:
        """`quietly` is for what another line tells of."""
        self.kept[label, text] = quietly

    @property
    def secrets(self) -> str:
        return "\n".join(": ".join(filter(None, each)) for each in self.kept)

    def lines(self) -> list[Text]:
        """A line for each sort of thing, however many there are."""
        kept = [_in_brief(*each) for each, quietly in self.kept.items() if not quietly]
        groups: list[tuple[Message, Iterable[Text]]] = [
            (say("Not in the rules, so added as own entries: {things}."), self.own_entries),
            (say("Worked out afresh: {things}."), self.recomputed),
            (say("Kept in GM secrets: {things}."), kept),
            (say("Not in the file, and left on the sheet: {things}."), self.left_alone),
        ]
        lines = list(self.to_check)
        for sentence, things in groups:
            if listing := _listing(things):
                lines.append(sentence.but(arguments={"things": listing}))
        return lines


def _in_brief(label: str, text: str) -> str:
    both = f"{label} {text}".strip()
    if len(both) > _LONGEST_SHOWN or "\n" in both:
        return " ".join(label[:_LONGEST_SHOWN].split())
    return both


def _listing(things: Iterable[Text]) -> Text:
    distinct: list[Text] = []
    for thing in things:
        if thing not in distinct:
            distinct.append(thing)
    named = joined(distinct[:_MOST_NAMED], "; ")
    more = len(distinct) - _MOST_NAMED
    return say("{things}; and {count} more", things=named, count=more) if more > 0 else named
