"""Rolling the four scores, checking against one of them, and striking a blow."""

from dataclasses import replace

from frontier_desk.games.boot_hill.character import ABILITIES, Gunfighter, Hand, Sheet
from frontier_desk.games.boot_hill.rules import attack_rolls, scores, weapons
from frontier_desk.games.boot_hill.rules.bullet_odds import volley
from frontier_desk.games.boot_hill.rules.bullets import Attack, wounds_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Strip, Sum, Tile
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


def _roll_scores(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    names = {id: sheet.rules.ratings[id].name for id in ABILITIES}
    scores = {id: chance.throw(Total("3d6"), name, aside=True) for id, name in names.items()}
    return Outcome(
        "rolled",
        joined(joined([names[id], str(score)], " ") for id, score in scores.items()),
        scores,
        change=lambda sheet: sheet.changed(ratings=scores),
    )


SCORES: Procedure[Scene[Gunfighter]] = Procedure(
    id="scores",
    name=say("Roll 3d6 in order"),
    summary=say("Speed, Accuracy, Strength and Bravery."),
    run=_roll_scores,
    outcomes={"rolled": say("Rolled")},
    needs_character=False,
    listed=lambda sheet: sheet.character.mode != "play",
)


def _difficulty_inputs(sheet: Sheet, ability: str) -> list[Field]:
    return [
        number("dv", say("Difficulty")),
        *common_blocks.circumstance_flags(sheet, "dv", ability),
    ]


def _score_and_dv(sheet: Sheet, inputs: Values, ability: str) -> tuple[Breakdown, Breakdown]:
    score = scores.ability(sheet, ability)
    dv = Breakdown(say("DV"), (Part(say("Difficulty"), inputs.number("dv")),))
    return (
        score.plus(*common_blocks.ticked_circumstances(sheet, inputs, ability)),
        dv.plus(
            *scores.own_dv(sheet).parts, *common_blocks.ticked_circumstances(sheet, inputs, "dv")
        ),
    )


def _check_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    abilities = {id: sheet.rules.ratings[id].name for id in ABILITIES}
    return [
        choice("ability", say("Ability"), abilities),
        *_difficulty_inputs(sheet, inputs.text("ability")),
    ]


def _check_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    score, dv = _score_and_dv(sheet, inputs, inputs.text("ability"))
    tiles = [
        Tile(str(face), say("pass"))
        if dv.total <= face <= score.total
        else Tile(str(face), say("fail"), "quiet")
        for face in range(1, 21)
    ]
    return [Sum(dv), Strip(tiles, across=5)]


def _check(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    score, dv = _score_and_dv(sheet, inputs, inputs.text("ability"))
    face = chance.throw(Total("d20"))
    word, step = "success", say("{face} lies between the DV and the score.", face=face)
    if face > score.total:
        word, step = "failure", say("{face} is over the score.", face=face)
    elif face < dv.total:
        word, step = "failure", say("{face} is under the DV.", face=face)
    title = say("{ability} check", ability=score.name)
    return Outcome(word, CHECK.outcomes[word], {"roll": face}, [step], title=title)


CHECK: Procedure[Scene[Gunfighter]] = Procedure(
    id="check",
    name=say("Ability check"),
    summary=say("A d20 that is at least the DV and at most the score."),
    run=_check,
    outcomes={"failure": say("Failure"), "success": say("Success")},
    inputs=_check_inputs,
    preview=_check_preview,
    good=("success",),
)


def blow_choices(sheet: Sheet) -> dict[str, Text]:
    blades = [held for held in sheet.held("weapon") if held.text("use") == "blade"]
    return {"fists": say("Fists"), **{blade.id: blade.title for blade in blades}}


def blow_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    weapon = choice("weapon", say("With"), blow_choices(sheet))
    return [weapon, *_difficulty_inputs(sheet, "strength")]


def blow(sheet: Sheet, inputs: Values, target_hand: Hand = "right") -> Attack:
    """A fist gives a scrape unless its owner has a table for blows. A blade always reads one."""
    own = sheet.character.brawl_table
    table = weapons.table_named(sheet.rules, "wounds", [own])
    if blade := sheet.find(inputs.text("weapon")):
        table = weapons.wound_table(sheet.rules, blade.text("wound-table"), own)
    score, dv = _score_and_dv(sheet, inputs, "strength")
    return Attack(score, dv, table, is_shot=False, target_hand=target_hand)


def _strike(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = blow(sheet, inputs)
    blows = volley(attack, chance)
    outcome = attack_rolls.outcome(attack, blows, wounds_of(blows))
    return replace(outcome, title=blow_choices(sheet)[inputs.text("weapon")])


BRAWL: Procedure[Scene[Gunfighter]] = Procedure(
    id="brawl",
    name=say("Punch or stab"),
    summary=say("A Strength check."),
    run=_strike,
    outcomes=attack_rolls.BLOW_OUTCOMES,
    inputs=blow_inputs,
    preview=lambda sheet, inputs: attack_rolls.preview(blow(sheet, inputs)),
    good=attack_rolls.WOUNDING,
)
