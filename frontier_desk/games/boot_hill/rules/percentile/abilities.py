"""The percentile scores, what the charts make of them, and how they grow."""

from collections import Counter
from itertools import product

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules.percentile.charts import Grade
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


@immutable(eq=False)
class Ability:
    """A score from 1 to 100."""

    id: str
    name: Text
    chart: str
    stand_in: str
    """The d20 ability that it goes by until it is rolled."""


SPEED = Ability("percentile-speed", say("Speed"), "speed-chart", "speed")
GUN = Ability("percentile-gun", say("Gun Accuracy"), "accuracy-chart", "accuracy")
THROWING = Ability("percentile-throwing", say("Throwing Accuracy"), "accuracy-chart", "accuracy")
STRENGTH = Ability("percentile-strength", say("Strength"), "strength-chart", "strength")
BRAVERY = Ability("percentile-bravery", say("Bravery"), "bravery-chart", "bravery")
ABILITIES = {each.id: each for each in (SPEED, GUN, THROWING, STRENGTH, BRAVERY)}

GUNFIGHTS = "gunfights"
EXPERIENCE_CHART = "experience-chart"
GROWTH_CHART = "growth-chart"
HIGHEST_SCORE = 100

_WAYS_ON_3D6 = Counter(map(sum, product(range(1, 7), repeat=3)))


def as_percentile(d20_score: int) -> int:
    """The score that is as rare on a d100 as this one is on 3d6."""
    below = sum(ways for total, ways in _WAYS_ON_3D6.items() if total < d20_score)
    share = (below + _WAYS_ON_3D6[d20_score] / 2) / _WAYS_ON_3D6.total()
    return max(1, round(HIGHEST_SCORE * share))


def are_rolled(sheet: Sheet) -> bool:
    """Whether any of the scores has been rolled or typed."""
    return any(id in sheet.character.ratings for id in ABILITIES)


def score(sheet: Sheet, ability: Ability) -> int:
    """As rolled, or else converted from the gunfighter's d20 score."""
    ratings = sheet.character.ratings
    if ability.id not in ratings and ability.stand_in in ratings:
        return as_percentile(ratings[ability.stand_in])
    return sheet.rating(ability.id)


@remembered
def grade(sheet: Sheet, ability: Ability) -> Grade:
    """The ability's row of its chart."""
    return Grade.on_chart(sheet.rules, ability.chart, score(sheet, ability))


def part(sheet: Sheet, ability: Ability, amount: int) -> Part:
    """One of the ability's modifiers, under a name such as "Speed 90"."""
    name = say("{name} {level}", name=ability.name, level=score(sheet, ability))
    return Part(name, amount, grade(sheet, ability).origin)


def experience(sheet: Sheet) -> Grade:
    """The last row of the chart that the gunfighter has enough gunfights for."""
    chart = sheet.rules.tables[EXPERIENCE_CHART]
    reached = Grade.of(chart, chart.rows[0])
    for row in chart.rows:
        candidate = Grade.of(chart, row)
        if candidate.gunfights <= sheet.rating(GUNFIGHTS):
            reached = candidate
    return reached


@remembered
def strength_points(sheet: Sheet) -> Breakdown:
    """What the gunfighter has when unhurt."""
    points = part(sheet, STRENGTH, grade(sheet, STRENGTH).strength)
    return sheet.derive("strength-points", say("Strength points"), points)


def as_new_score(sheet: Sheet, rolled: int) -> int:
    """A player character's roll is raised, the more the lower it is."""
    if sheet.character.role != "pc":
        return rolled
    return min(HIGHEST_SCORE, rolled + Grade.on_chart(sheet.rules, GROWTH_CHART, rolled).boost)


def survive_a_gunfight(sheet: Sheet) -> Sheet:
    """Counts it, and raises Speed and Bravery. A half point comes with every second gunfight."""
    gunfights = min(sheet.rating(GUNFIGHTS) + 1, sheet.rules.ratings[GUNFIGHTS].most)
    character = sheet.character.rated(GUNFIGHTS, gunfights)
    for ability in (SPEED, BRAVERY):
        before = score(sheet, ability)
        gain, half = divmod(Grade.on_chart(sheet.rules, GROWTH_CHART, before).growth, 2)
        if gunfights % 2 == 0:
            gain += half
        character = character.rated(ability.id, min(HIGHEST_SCORE, before + gain))
    return sheet.with_character(character)
