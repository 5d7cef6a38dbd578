"""The harm track, and what its wounds do."""

from collections.abc import Iterable, Sequence

from frontier_desk.games.boot_hill.character import SEVERITIES, BodyPart, Severity, Sheet, Wound
from frontier_desk.games.boot_hill.rules.tables import HarmRow
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.rulebook import Rules

_MILDEST_FIRST = list(SEVERITIES)


def boxes(rules: Rules, severity: Severity) -> int:
    """How many wounds of a severity the track holds."""
    if severity == "mortal":
        return 1
    return HarmRow.find(rules, severity).slots


def _rank(wound: Wound) -> int:
    return _MILDEST_FIRST.index(wound.severity)


def worst(wounds: Iterable[Wound]) -> Wound | None:
    """The first of the most severe."""
    return max(wounds, key=_rank, default=None)


def is_mortal(wounds: Iterable[Wound]) -> bool:
    """Whether any of them kills."""
    return any(wound.severity == "mortal" for wound in wounds)


def is_dead(sheet: Sheet) -> bool:
    """By a mortal wound, or by the GM's word."""
    return sheet.character.status == "dead" or is_mortal(sheet.character.wounds)


def is_wounded_in(sheet: Sheet, part: BodyPart) -> bool:
    """A scrape does not count."""
    wounds = sheet.character.wounds
    return any(wound.part == part and wound.severity != "scrape" for wound in wounds)


def as_taken(sheet: Sheet, wounds: Iterable[Wound]) -> list[Wound]:
    """New wounds as the track would take them: each moves up past the rows that are full."""
    filled = [wound.severity for wound in sheet.character.wounds]
    taken = []
    for wound in wounds:
        for severity in _MILDEST_FIRST[_rank(wound) :]:
            if filled.count(severity) < boxes(sheet.rules, severity):
                break
        filled.append(severity)
        taken.append(wound.but(severity=severity))
    return taken


def hurt(sheet: Sheet, wounds: Iterable[Wound]) -> Sheet:
    """Writes wounds on the track, as far as the first mortal one."""
    track = list(sheet.character.wounds)
    for wound in as_taken(sheet, wounds):
        if not is_mortal(track):
            track.append(wound)
    return with_track(sheet, track)


def heal(sheet: Sheet, wound: Wound) -> Sheet:
    """Takes a wound off the track. Healing a mortal one brings the gunfighter back."""
    track = list(sheet.character.wounds)
    if wound in track:
        track.remove(wound)
    return with_track(sheet, track)


def describe(sheet: Sheet, index: int, note: str) -> Sheet:
    """Rewrites the note of one of the gunfighter's wounds."""
    track = list(sheet.character.wounds)
    if index < len(track):
        track[index] = track[index].but(note=note)
    return with_track(sheet, track)


def with_track(sheet: Sheet, track: Sequence[Wound]) -> Sheet:
    """Replaces all the wounds. The gunfighter dies or lives again with a mortal one."""
    if is_mortal(track) != is_mortal(sheet.character.wounds):
        sheet = sheet.changed(status="dead" if is_mortal(track) else "alive")
    return sheet.changed(wounds=tuple(track))


def dv_parts(sheet: Sheet) -> list[Part]:
    """What each wound adds to the DV of checks and shots."""
    parts = []
    for wound in sheet.character.wounds:
        if wound.severity != "mortal":
            row = HarmRow.find(sheet.rules, wound.severity)
            parts.append(Part(wound.title, row.dv, row.origin))
    return parts


def effects(sheet: Sheet) -> Text:
    """What the wounds do, in a line."""
    if is_dead(sheet):
        return say("Dead")
    found = []
    if dv := sum(part.amount for part in dv_parts(sheet)):
        found.append(say("Wounds add {dv} to the DV", dv=dv))
    if is_wounded_in(sheet, "gun arm"):
        found.append(say("Shoots wrong-handed"))
    if is_wounded_in(sheet, "leg"):
        percent = sheet.options.number("leg-wound-pace")
        found.append(say("Moves at {percent}% speed", percent=percent))
    return joined(found)


def with_note(wound: Wound) -> Text:
    """A wound's title and its description."""
    return joined([wound.title, wound.note], ": ")


def with_place(wound: Wound) -> Text:
    """Such as "Minor wound: Left shoulder", for a wound that a chart has described."""
    if not wound.note:
        return wound.title
    return with_note(wound.but(part=""))


def in_words(sheet: Sheet) -> Text:
    """The whole track in a line."""
    return joined(map(with_note, sheet.character.wounds), "; ")


def injury(sheet: Sheet) -> Injury:
    """It goes by the worst wound."""
    wound = worst(sheet.character.wounds)
    if wound is None:
        return "unhurt"
    if wound.severity == "mortal":
        return "dead"
    return "badly-hurt" if wound.severity == "serious" else "hurt"
