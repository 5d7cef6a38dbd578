"""Traits and Aptitudes: which dice a hero has for what."""

from collections.abc import Iterable

from frontier_desk.games.deadlands.character import Sheet, revised, traits
from frontier_desk.games.deadlands.core.dice import at_step, size_of, step_of
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.messages import Message, Text, joined, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_ONLY_REVISED = ("hexslingin", "ritual")
_ONLY_ORIGINAL = ("fannin",)


def trait_named(rules: Rules, name: str) -> str:
    """The id of the Trait that a person means, or nothing."""
    wanted = squeezed(name)
    found = (each for each in traits(rules) if wanted in (each.id, squeezed(render(each.name))))
    return next((each.id for each in found), "")


def natural_dice(sheet: Sheet, trait: str) -> DieTrait:
    """The Trait as drawn and bought."""
    return at_step(sheet.rating(f"{trait}-dice"), sheet.rating(trait))


def with_dice(sheet: Sheet, trait: str, dice: DieTrait) -> Sheet:
    hero = sheet.character.rated(trait, step_of(size_of(dice)))
    return sheet.with_character(hero.rated(f"{trait}-dice", dice.dice))


def trait_dice(sheet: Sheet, trait: str) -> DieTrait:
    """The Trait as it is rolled now, after powers, afflictions and adjustments."""
    step = sheet.rating(trait) + sum(part.amount for part in sheet.bonuses(f"{trait}-step"))
    count = sheet.rating(f"{trait}-dice")
    count += sum(part.amount for part in sheet.bonuses(f"{trait}-dice"))
    for held in sheet.held("harrowed-power", "affliction"):
        if held.pick.detail and trait_named(sheet.rules, held.pick.detail) == trait:
            step += held.number("steps") * held.level
            count += held.number("dice")
    return at_step(count, step)


def in_edition(sheet: Sheet, aptitude_id: str) -> bool:
    return aptitude_id not in (_ONLY_ORIGINAL if revised(sheet) else _ONLY_REVISED)


def aptitudes(sheet: Sheet) -> list[Held]:
    """Those of the other edition stay on the character, unseen."""
    return [held for held in sheet.held("aptitude") if in_edition(sheet, held.entry.id)]


def split(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def further_concentrations(sheet: Sheet, aptitude: Held) -> list[Held]:
    """They go with the hero's best pick of their Aptitude."""
    picks = [
        held for held in sheet.held("concentration") if held.text("aptitude") == aptitude.entry.id
    ]
    best = sheet.taken(aptitude.entry.id) if picks else None
    return picks if best and best.id == aptitude.id else []


def concentrations(sheet: Sheet, aptitude: Held) -> list[str]:
    picks = [aptitude, *further_concentrations(sheet, aptitude)]
    return [name for held in picks for name in split(held.pick.detail)]


def stored_concentrations(aptitude: Entry, typed: str) -> str:
    """Those that the Aptitude suggests are kept in English, which the rules know them by."""
    return ", ".join(map(aptitude.stored_detail, split(typed)))


def shown_concentrations(aptitude: Entry, stored: str) -> Text:
    names = (
        Message(name) if Message(name) in aptitude.suggestions else name for name in split(stored)
    )
    return joined(names, ", ")


def meanings(entry: Entry, details: Iterable[str]) -> set[str]:
    """Details in a form to compare, be they in English or in the user's language."""
    return {squeezed(entry.stored_detail(detail)) for detail in details}


def covers(sheet: Sheet, aptitude: Held, concentration: str) -> bool:
    """An Aptitude whose concentration is not chosen yet covers any."""
    known = concentrations(sheet, aptitude)
    if not (known and concentration):
        return True
    return meanings(aptitude.entry, [concentration]) <= meanings(aptitude.entry, known)


def aptitude_for(sheet: Sheet, aptitude_id: str, concentration: str = "") -> Held | None:
    picks = (
        held
        for held in sheet.everything_held
        if held.entry.id == aptitude_id and covers(sheet, held, concentration)
    )
    return max(picks, key=lambda held: held.level, default=None)


def aptitude_level(sheet: Sheet, aptitude_id: str, concentration: str = "") -> int:
    held = aptitude_for(sheet, aptitude_id, concentration)
    return held.level if held else 0


def titled(aptitude: Entry, detail: str) -> Text:
    shown = shown_concentrations(aptitude, detail)
    return say("{name}: {detail}", name=aptitude.name, detail=shown) if shown else aptitude.name


def aptitude_title(sheet: Sheet, aptitude: Held) -> Text:
    return titled(aptitude.entry, ", ".join(concentrations(sheet, aptitude)))


def by_level(text: str, level: int) -> int | None:
    """One of the numbers in `250; 500; 1000`. The last serves for all higher levels."""
    numbers = [int(item) for item in listings.items(text) if item.isdecimal() and len(item) < 7]
    return numbers[max(1, min(level, len(numbers))) - 1] if numbers else None
