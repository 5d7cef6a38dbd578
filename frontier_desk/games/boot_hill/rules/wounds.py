"""The harm track, and what its wounds do."""

from collections.abc import Iterable, Sequence

from frontier_desk.games.boot_hill.character import SEVERITIES, BodyPart, Severity, Sheet, Wound
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.rulebook import Rules

_MILDEST_FIRST = list(SEVERITIES)


def slots(rules: Rules, severity: Severity) -> int:
    if severity == "mortal":
        return 1
    return rules.tables["harm"].row(severity).values.number("slots")


def worst(wounds: Iterable[Wound]) -> Wound | None:
    return max(wounds, key=lambda wound: _MILDEST_FIRST.index(wound.severity), default=None)


def is_mortal(wounds: Iterable[Wound]) -> bool:
    return any(wound.severity == "mortal" for wound in wounds)


def is_down(sheet: Sheet) -> bool:
    return sheet.character.status == "dead" or is_mortal(sheet.character.wounds)


def landed(sheet: Sheet, wounds: Iterable[Wound]) -> list[Wound]:
    """New wounds as the track takes them: each moves up past the rows that are full."""
    taken = [wound.severity for wound in sheet.character.wounds]
    result = []
    for wound in wounds:
        rows = _MILDEST_FIRST[_MILDEST_FIRST.index(wound.severity) :]
        free = [row for row in rows if taken.count(row) < slots(sheet.rules, row)]
        taken.append(free[0] if free else "mortal")
        result.append(wound.but(severity=taken[-1]))
    return result


def hurt(sheet: Sheet, wounds: Iterable[Wound]) -> Sheet:
    """Wounds after a mortal one are not written down."""
    track = list(sheet.character.wounds)
    for wound in landed(sheet, wounds):
        if not is_mortal(track):
            track.append(wound)
    return _with_track(sheet, track)


def heal(sheet: Sheet, wound: Wound) -> Sheet:
    track = list(sheet.character.wounds)
    if wound in track:
        track.remove(wound)
    return _with_track(sheet, track)


def describe(sheet: Sheet, place: int, note: str) -> Sheet:
    wounds = enumerate(sheet.character.wounds)
    return sheet.changed(wounds=tuple(w.but(note=note) if at == place else w for at, w in wounds))


def _with_track(sheet: Sheet, track: Sequence[Wound]) -> Sheet:
    if is_mortal(track) != is_mortal(sheet.character.wounds):
        sheet = sheet.changed(status="dead" if is_mortal(track) else "alive")
    return sheet.changed(wounds=tuple(track))


def is_wounded_in(sheet: Sheet, part: BodyPart) -> bool:
    """A scrape does not count."""
    return any(w.part == part and w.severity != "scrape" for w in sheet.character.wounds)


def dv_parts(sheet: Sheet) -> list[Part]:
    table = sheet.rules.tables["harm"]
    return [
        Part(wound.title, table.row(wound.severity).values.number("dv"), table.origin)
        for wound in sheet.character.wounds
        if wound.severity != "mortal"
    ]


def effects(sheet: Sheet) -> Text:
    if is_down(sheet):
        return say("Dead")
    dv = sum(part.amount for part in dv_parts(sheet))
    limp = say("Moves at {percent}% speed", percent=sheet.options.number("leg-wound-pace"))
    return joined(
        [
            say("Wounds add {dv} to the DV", dv=dv) if dv else "",
            say("Shoots wrong-handed") if is_wounded_in(sheet, "gun arm") else "",
            limp if is_wounded_in(sheet, "leg") else "",
        ]
    )
