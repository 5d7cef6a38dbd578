"""Traits and Aptitudes: which dice a hero has for what."""

from collections.abc import Iterable

from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core.dice import at_step, size_of, step_of
from frontier_desk.games.deadlands.core.picks import (
    Affliction,
    Aptitude,
    Concentration,
    HarrowedPower,
    picks_of,
)
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.messages import Message, Text, joined, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

TRAIT_GROUPS = {"corporeal": say("Corporeal"), "mental": say("Mental")}

_ONLY_REVISED = ("hexslingin", "ritual")
_ONLY_ORIGINAL = ("fannin",)


def all_traits(rules: Rules) -> list[Rating]:
    """The ten Traits, corporeal first. Each one's rating is the step of its die."""
    return [*rules.group("corporeal"), *rules.group("mental")]


def trait_named(rules: Rules, name: str) -> str:
    """The id of the Trait that a person means, or nothing."""
    wanted = squeezed(name)
    for trait in all_traits(rules):
        if wanted in (trait.id, squeezed(render(trait.name))):
            return trait.id
    return ""


def trait_or(sheet: Sheet, trait: str, otherwise: str = "smarts") -> str:
    """The Trait that an entry gives, which it may leave blank."""
    if f"{trait}-dice" in sheet.rules.ratings:
        return trait
    return otherwise


def natural_dice(sheet: Sheet, trait: str) -> DieTrait:
    """The Trait as drawn and bought."""
    return at_step(sheet.rating(f"{trait}-dice"), sheet.rating(trait))


def with_dice(sheet: Sheet, trait: str, dice: DieTrait) -> Sheet:
    """Sets a Trait, free of charge."""
    hero = sheet.character.rated(trait, step_of(size_of(dice)))
    return sheet.with_character(hero.rated(f"{trait}-dice", dice.dice))


@lasting
def total_bonus(sheet: Sheet, target: str) -> int:
    """All that picks and adjustments add to a number."""
    return sum(part.amount for part in sheet.bonuses(target))


@lasting
def trait_dice(sheet: Sheet, trait: str) -> DieTrait:
    """The Trait as it is rolled now, after powers, afflictions and adjustments."""
    step = sheet.rating(trait) + total_bonus(sheet, f"{trait}-step")
    count = sheet.rating(f"{trait}-dice") + total_bonus(sheet, f"{trait}-dice")
    for held in sheet.held("harrowed-power", "affliction"):
        if not held.pick.detail or trait_named(sheet.rules, held.pick.detail) != trait:
            continue
        if held.entry.kind == "affliction":
            count += Affliction.of(held).dice
        else:
            step += HarrowedPower.of(held).steps * held.level
    return at_step(count, step)


def in_edition(sheet: Sheet, aptitude_id: str) -> bool:
    """Whether the campaign's edition has this Aptitude."""
    if is_revised(sheet):
        return aptitude_id not in _ONLY_ORIGINAL
    return aptitude_id not in _ONLY_REVISED


def aptitudes(sheet: Sheet) -> list[Held]:
    """Those of the other edition stay on the character, unseen."""
    return [held for held in sheet.held("aptitude") if in_edition(sheet, held.entry.id)]


def split_at_commas(text: str) -> list[str]:
    """The items of `pistol, rifle`, without blank ones."""
    return [item.strip() for item in text.split(",") if item.strip()]


def is_best_pick(sheet: Sheet, aptitude: Held) -> bool:
    """Whether no other pick of the same Aptitude outranks this one."""
    best = sheet.taken(aptitude.entry.id)
    return best is not None and best.id == aptitude.id


def further_concentrations(sheet: Sheet, aptitude: Held) -> list[Held]:
    """They go with the hero's best pick of their Aptitude."""
    found = []
    for concentration in picks_of(sheet, Concentration):
        if concentration.aptitude == aptitude.entry.id and is_best_pick(sheet, aptitude):
            found.append(concentration.held)
    return found


def concentrations(sheet: Sheet, aptitude: Held) -> list[str]:
    """All that share this Aptitude's level."""
    names = split_at_commas(aptitude.pick.detail)
    for further in further_concentrations(sheet, aptitude):
        names += split_at_commas(further.pick.detail)
    return names


def stored_concentrations(aptitude: Entry, typed: str) -> str:
    """Those that the Aptitude suggests are kept in English, which the rules know them by."""
    return ", ".join(map(aptitude.stored_detail, split_at_commas(typed)))


def shown_concentrations(aptitude: Entry, stored: str) -> Text:
    """Those that the Aptitude suggests are translated, and the player's own are not."""
    names: list[Text] = []
    for name in split_at_commas(stored):
        if Message(name) in aptitude.suggestions:
            names.append(Message(name))
        else:
            names.append(name)
    return joined(names, ", ")


def meanings(entry: Entry, details: Iterable[str]) -> set[str]:
    """Details in a form to compare, be they in English or in the user's language."""
    return {squeezed(entry.stored_detail(detail)) for detail in details}


def _covers(sheet: Sheet, aptitude: Held, concentration: str) -> bool:
    """An Aptitude whose concentration is not chosen yet covers any."""
    if not concentration:
        return True
    known = concentrations(sheet, aptitude)
    if not known or concentration in known:
        return True
    return meanings(aptitude.entry, [concentration]) <= meanings(aptitude.entry, known)


def aptitude_for(sheet: Sheet, aptitude_id: str, concentration: str = "") -> Held | None:
    """The hero's best pick of an Aptitude that covers this concentration."""
    best = None
    for held in sheet.everything_held:
        if held.entry.id != aptitude_id or not _covers(sheet, held, concentration):
            continue
        if best is None or held.level > best.level:
            best = held
    return best


def aptitude_level(sheet: Sheet, aptitude_id: str, concentration: str = "") -> int:
    """The level of `aptitude_for`, or 0."""
    held = aptitude_for(sheet, aptitude_id, concentration)
    return held.level if held else 0


def with_aptitude(sheet: Sheet, pick: Pick) -> Sheet:
    """Sets the level of an Aptitude that is there, or adds it. Nothing is charged."""
    pick = pick.but(detail=stored_concentrations(pick.entry, pick.detail))
    wanted = meanings(pick.entry, split_at_commas(pick.detail))
    for held in sheet.held("aptitude"):
        if held.entry.id != pick.entry.id:
            continue
        fields = dict(held.pick.fields)
        fields.pop("untouched", None)
        raised = held.pick.but(level=pick.level, fields=fields)
        if wanted == meanings(held.entry, concentrations(sheet, held)):
            return sheet.with_pick(raised)
        if Aptitude.of(held).untouched:
            return sheet.with_pick(raised.but(detail=pick.detail))
    return sheet.with_pick(pick)


def titled(aptitude: Entry, detail: str) -> Text:
    """Such as "Shootin’: pistol"."""
    shown = shown_concentrations(aptitude, detail)
    if not shown:
        return aptitude.name
    return say("{name}: {detail}", name=aptitude.name, detail=shown)


def aptitude_title(sheet: Sheet, aptitude: Held) -> Text:
    """Its name with all its concentrations."""
    return titled(aptitude.entry, ", ".join(concentrations(sheet, aptitude)))
