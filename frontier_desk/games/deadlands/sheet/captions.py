"""The short lines that describe a hero under the name, and an entry in the picker."""

from frontier_desk.games.deadlands.arcane.miracles import Miracle
from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.arcane.powers import Hex
from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core.cash import money
from frontier_desk.games.deadlands.core.picks import Belonging, Gift, has_gift
from frontier_desk.games.deadlands.rules.weapons import Weapon, damage_code
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rules.entries import Entry

_CALLINGS: dict[Gift, Text] = {
    "harrowed": say("Harrowed"),
    "huckster": say("Huckster"),
    "mad-scientist": say("Mad scientist"),
    "blessed": say("Blessed"),
    "shaman": say("Shaman"),
}


def edition_name(sheet: Sheet) -> Text:
    """The edition that the campaign plays."""
    return say("Revised edition") if is_revised(sheet) else say("Original edition")


def hero_tagline(sheet: Sheet) -> Text:
    """The hero's callings, and the edition."""
    if sheet.character.creature:
        return say("Creature")
    return joined([*callings(sheet), edition_name(sheet)])


def callings(sheet: Sheet) -> list[Text]:
    """Such as "Huckster", which the hero has from an Edge."""
    return [name for gift, name in _CALLINGS.items() if has_gift(sheet, gift)]


def _level_range(entry: Entry) -> str:
    """Such as "1–5" or "1/3/5"."""
    levels = entry.levels
    if len(levels) > 2 and len(levels) == max(levels) - min(levels) + 1:
        return f"{min(levels)}–{max(levels)}"
    return "/".join(map(str, levels))


def entry_note(sheet: Sheet, entry: Entry) -> Text:
    """Its points or price, and its key numbers."""
    notes: list[Text] = []
    match entry.kind:
        case "edge" | "hindrance" | "harrowed-hindrance":
            notes.append(say("Points: {levels}", levels=_level_range(entry)))
        case "weapon":
            weapon = Weapon.of_entry(entry)
            notes.append(damage_code(sheet, weapon))
            if weapon.capacity and weapon.use == "bow":
                notes.append(say_count("{count} arrow", "{count} arrows", weapon.capacity))
            elif weapon.capacity:
                notes.append(say_count("{count} shot", "{count} shots", weapon.capacity))
        case "miracle" if tn := Miracle.of_entry(entry).tn:
            notes.append(say("TN {tn}", tn=tn))
        case "aptitude" | "ritual" | "hex" | "gizmo":
            # A hex has both fields, and each of the others has one.
            hex = Hex.of_entry(entry)
            if hex.trait in sheet.rules.ratings:
                notes.append(sheet.rules.ratings[hex.trait].name)
            notes.append(HANDS.get(hex.hand, ""))
    if price := Belonging.of_entry(entry).price_in_cents:
        notes.append(money(price))
    return joined(notes)
