"""What is left to do on a new gunfighter, and what things cost."""

from collections.abc import Iterator

from frontier_desk.games.boot_hill.character import ABILITIES, Sheet
from frontier_desk.games.boot_hill.rules.percentile import abilities
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating


def problems(sheet: Sheet) -> Iterator[Problem]:
    """The only budget is the dollars."""
    if sheet.character.creature:
        return
    if sheet.character.dollars < 0:
        message = say("The purchases cost ${amount} too much.", amount=-sheet.character.dollars)
        yield Problem(say("Dollars"), message, "dollars")
    if not sheet.creating:
        return
    if not plays_percentile(sheet.rules):
        yield from _d20_score_problems(sheet)
    elif not abilities.are_rolled(sheet):
        yield Problem(
            say("Abilities"), say("Roll or type the six scores."), "abilities", chore=True
        )
    if not sheet.held("weapon"):
        yield Problem(say("Weapons"), say("Choose a weapon."), "weapons", chore=True)


def _d20_score_problems(sheet: Sheet) -> Iterator[Problem]:
    if not any(id in sheet.character.ratings for id in ABILITIES):
        message = say("Roll 3d6 in order, or type the four scores.")
        yield Problem(say("Abilities"), message, "abilities", chore=True)
    for id in ABILITIES:
        name = sheet.rules.ratings[id].name
        score = sheet.rating(id)
        if not 3 <= score <= 18:
            message = say("{name} is {score}, but 3d6 gives 3 to 18.", name=name, score=score)
            yield Problem(name, message, id)


def price(sheet: Sheet, thing: Rating | Held) -> int:
    """Only a point of a d20 ability costs experience."""
    if isinstance(thing, Rating) and thing.id in ABILITIES:
        return sheet.options.number("ability-price")
    return 0


def cost_note(entry: Entry) -> Text:
    """The price, and a weapon's ranges and rate of fire, for the picker."""
    notes: list[Text] = []
    if entry.kind == "weapon" and (weapon := Weapon.of_entry(entry)).is_ranged:
        notes.append(weapon.range_code)
        notes.append(say("{rate} a round", rate=weapon.shots_a_round))
    if dollars := entry.values.number("price"):
        notes.append(say("${price}", price=dollars))
    return joined(notes)
