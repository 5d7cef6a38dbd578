"""What is left to do on a new gunfighter, and what things cost."""

from collections.abc import Iterator

from frontier_desk.games.boot_hill.character import ABILITIES, Sheet
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating


def problems(sheet: Sheet) -> Iterator[Problem]:
    """There is no budget: the scores only have to be what 3d6 can give."""
    if not sheet.creating:
        return
    if not sheet.character.ratings:
        message = say("Roll 3d6 in order, or type the four scores.")
        yield Problem(say("Abilities"), message, "abilities", chore=True)
    for id in ABILITIES:
        name = sheet.rules.ratings[id].name
        score = sheet.rating(id)
        if not 3 <= score <= 18:
            message = say("{name} is {score}, but 3d6 gives 3 to 18.", name=name, score=score)
            yield Problem(name, message, id)
    if not sheet.held("weapon"):
        yield Problem(say("Weapons"), say("Choose a weapon."), "weapons", chore=True)


def price(sheet: Sheet, thing: Rating | Held) -> int:
    """Only a point of an ability costs experience."""
    if isinstance(thing, Rating):
        return sheet.options.number("ability-price")
    return 0


def cost_note(entry: Entry) -> Text:
    """A weapon's ranges, rate of fire and price, for the picker."""
    if entry.kind != "weapon":
        return ""
    weapon = Weapon.of_entry(entry)
    notes: list[Text] = [weapon.range_code, say("{rate} a round", rate=weapon.shots_a_round)]
    if weapon.price:
        notes.append(say("${price}", price=weapon.price))
    return joined(notes)
