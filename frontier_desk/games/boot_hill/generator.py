"""Instant NPCs."""

from random import Random

from frontier_desk.games.boot_hill.character import ABILITIES, Sheet
from frontier_desk.games.boot_hill.rules.percentile import abilities
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.rulebook import Rules

_LEFT_HANDED_SHARE = 0.1
_GUNFIGHTS = (range(2), range(1, 5), range(4, 10))
"""By competence."""


@immutable
class Archetype:
    """The fields of an archetype's entry. The first three list names between semicolons."""

    abilities: str
    sidearms: str
    equipment: str
    shot_table: str
    brawl_table: str
    creature: bool
    speed: int | None
    strength: int | None
    bravery: int | None


def generate(sheet: Sheet, archetype: Archetype, competence: int, random: Random) -> Sheet:
    """Rolls the scores, and hands out one of the sidearms and all of the equipment."""
    if archetype.creature:
        return _creature(sheet, archetype)
    sheet = sheet.changed(
        ratings=_ratings(sheet.rules, archetype, competence, random),
        picks=_picks(sheet.rules, archetype, random),
        gun_hand="left" if random.random() < _LEFT_HANDED_SHARE else "right",
        dollars=random.randint(1, 30 * (1 + competence)),
        shot_table=archetype.shot_table,
        brawl_table=archetype.brawl_table,
    )
    if plays_percentile(sheet.rules):
        return _with_percentile_scores(sheet, competence, random)
    return sheet


def _creature(sheet: Sheet, archetype: Archetype) -> Sheet:
    """Its percentile scores follow from its d20 ones."""
    given = {"speed": archetype.speed, "strength": archetype.strength, "bravery": archetype.bravery}
    return sheet.changed(
        ratings={id: score for id, score in given.items() if score},
        picks=tuple(listed_picks(sheet.rules, ["weapon", "ability"], archetype.equipment)),
        brawl_table=archetype.brawl_table,
    )


def _with_percentile_scores(sheet: Sheet, competence: int, random: Random) -> Sheet:
    """Each lies near its d20 score, so that the NPC is the same person under either system."""
    character = sheet.character.rated(abilities.GUNFIGHTS, random.choice(_GUNFIGHTS[competence]))
    for ability in abilities.ABILITIES.values():
        near = abilities.score(sheet, ability) + random.randint(-4, 4)
        character = character.rated(ability.id, max(1, min(abilities.HIGHEST_SCORE, near)))
    return sheet.with_character(character)


def _ratings(rules: Rules, archetype: Archetype, competence: int, random: Random) -> dict[str, int]:
    """The best scores go to the abilities that the archetype lists first."""
    best_first = listed_ratings(rules, archetype.abilities)
    for id in random.sample(ABILITIES, len(ABILITIES)):
        if id not in best_first:
            best_first.append(id)
    scores = sorted((_score(competence, random) for _ in best_first), reverse=True)
    return dict(zip(best_first, scores, strict=True))


def _score(competence: int, random: Random) -> int:
    """Each step of competence adds a die to the 3d6, and the best three are kept."""
    faces = sorted(random.randint(1, 6) for _ in range(3 + competence))
    return sum(faces[-3:])


def _picks(rules: Rules, archetype: Archetype, random: Random) -> tuple[Pick, ...]:
    picks = []
    if sidearms := list(listed_picks(rules, ["weapon"], archetype.sidearms)):
        picks.append(random.choice(sidearms))
    picks.extend(listed_picks(rules, ["weapon", "gear"], archetype.equipment))
    return tuple(picks)
