"""Rolling the four scores, and checking against one of them."""

from collections.abc import Mapping
from functools import partial

from frontier_desk.games.boot_hill.character import ABILITIES, Sheet
from frontier_desk.games.boot_hill.rules import scores
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Strip, Sum, Tile
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.views import FormView

D20 = Total("d20")
D20_FACES = range(1, 21)


def _ability_names(sheet: Sheet) -> dict[str, Text]:
    return {id: sheet.rules.ratings[id].name for id in ABILITIES}


def _roll_scores(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    rolled = {}
    told = []
    for id, name in _ability_names(sheet).items():
        rolled[id] = chance.throw(Total("3d6"), name, aside=True)
        told.append(joined([name, str(rolled[id])], " "))
    return Outcome("rolled", joined(told), rolled, change=partial(write_down, scores=rolled))


def write_down(sheet: Sheet, scores: Mapping[str, int]) -> Sheet:
    """Sets one set of scores, and leaves the other."""
    return sheet.changed(ratings={**sheet.character.ratings, **scores})


def is_played(sheet: Sheet) -> bool:
    """Whether the campaign plays the one-roll rules."""
    return not plays_percentile(sheet.rules)


def can_roll_scores(sheet: Sheet) -> bool:
    """In Play, the scores are no longer up to the dice."""
    return sheet.character.mode != "play" and not sheet.character.creature


def _is_offered(sheet: Sheet) -> bool:
    return is_played(sheet) and can_roll_scores(sheet)


SCORES: Procedure[Sheet] = Procedure(
    id="scores",
    name=say("Roll 3d6 in order"),
    summary=say("Speed, Accuracy, Strength and Bravery."),
    run=_roll_scores,
    outcomes={"rolled": say("Rolled")},
    needs_character=False,
    listed=_is_offered,
)


@immutable(kw_only=True)
class Check(FormView):
    """A d20 that must be at least the DV and at most the score."""

    ability: str
    dv: int = 0

    def score(self, sheet: Sheet) -> Breakdown:
        """The highest face that passes."""
        ticked = sheet.ticked_bonuses(self.ticked, self.ability)
        return scores.ability(sheet, self.ability).plus(*ticked)

    def whole_dv(self, sheet: Sheet) -> Breakdown:
        """The lowest face that passes."""
        asked = Breakdown(say("DV"), (Part(say("Difficulty"), self.dv),))
        return asked.plus(*scores.own_dv(sheet).parts, *sheet.ticked_bonuses(self.ticked, "dv"))

    def passing_faces(self, sheet: Sheet) -> list[int]:
        """The faces of the d20 that pass."""
        least = self.whole_dv(sheet).total
        most = self.score(sheet).total
        return [face for face in D20_FACES if least <= face <= most]


def difficulty_inputs(sheet: Sheet, ability: str) -> list[Field]:
    """The fields that every check of this ability has."""
    return [number("dv", say("Difficulty")), *circumstance_flags(sheet, "dv", ability)]


def _check_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    ability = choice("ability", say("Ability"), _ability_names(sheet))
    return [ability, *difficulty_inputs(sheet, Check.read(inputs).ability)]


def _check_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    check = Check.read(inputs)
    passing = check.passing_faces(sheet)
    tiles = []
    for face in D20_FACES:
        if face in passing:
            tiles.append(Tile(str(face), say("pass")))
        else:
            tiles.append(Tile(str(face), say("fail"), "quiet"))
    return [Sum(check.whole_dv(sheet)), Strip(tiles, across=5)]


def _roll_check(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    check = Check.read(inputs)
    score = check.score(sheet)
    face = chance.throw(D20)
    word = "failure"
    if face > score.total:
        step = say("{face} is over the score.", face=face)
    elif face < check.whole_dv(sheet).total:
        step = say("{face} is under the DV.", face=face)
    else:
        word = "success"
        step = say("{face} lies between the DV and the score.", face=face)
    title = say("{ability} check", ability=score.name)
    return Outcome(word, CHECK.outcomes[word], values={"roll": face}, steps=[step], title=title)


def check_bravery(sheet: Sheet, dv: int, chance: Chance) -> Outcome:
    """A check that a fight calls for."""
    return _roll_check(sheet, Values({"ability": "bravery", "dv": dv}), chance)


CHECK: Procedure[Sheet] = Procedure(
    id="check",
    name=say("Ability check"),
    summary=say("A d20 that is at least the DV and at most the score."),
    run=_roll_check,
    outcomes={"failure": say("Failure"), "success": say("Success")},
    inputs=_check_inputs,
    preview=_check_preview,
    good=("success",),
    listed=is_played,
)
