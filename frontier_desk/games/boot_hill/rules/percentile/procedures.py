"""The percentile game in the roller: new scores, checks, shots and brawls."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.boot_hill.character import SEVERITIES, Sheet
from frontier_desk.games.boot_hill.rules import attack_rolls, attacks, rolls, weapons
from frontier_desk.games.boot_hill.rules.attacks import BaseShot
from frontier_desk.games.boot_hill.rules.bullet_odds import volley
from frontier_desk.games.boot_hill.rules.bullets import D100, wounds_of
from frontier_desk.games.boot_hill.rules.percentile import abilities, brawls, harm, shots
from frontier_desk.games.boot_hill.rules.percentile.abilities import (
    ABILITIES,
    EXPERIENCE_CHART,
    GUNFIGHTS,
)
from frontier_desk.games.boot_hill.rules.percentile.brawls import (
    BLOWS_A_TURN,
    GRAPPLE,
    PercentileBlow,
)
from frontier_desk.games.boot_hill.rules.percentile.charts import PERCENT_A_DV, Grade
from frontier_desk.games.boot_hill.rules.percentile.shots import D100Attack, PercentileShot
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags
from frontier_desk.tabletop.messages import Text, joined, minus, say, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

# New scores


def _roll_scores(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    scores = {}
    told = []
    steps = []
    for id, ability in ABILITIES.items():
        rolled = chance.throw(D100, ability.name, aside=True)
        scores[id] = abilities.as_new_score(sheet, rolled)
        told.append(joined([ability.name, str(scores[id])], " "))
        if scores[id] != rolled:
            step = say(
                "{ability}: a player’s {rolled} is raised to {score}.",
                ability=ability.name,
                rolled=rolled,
                score=scores[id],
            )
            steps.append(step)
    rolled = chance.throw(D100, say("Experience"), aside=True)
    scores[GUNFIGHTS] = Grade.on_chart(sheet.rules, EXPERIENCE_CHART, rolled).gunfights
    told.append(joined([say("Gunfights"), str(scores[GUNFIGHTS])], " "))
    return Outcome("rolled", joined(told), scores, steps, partial(rolls.write_down, scores=scores))


def _can_roll_scores(sheet: Sheet) -> bool:
    return plays_percentile(sheet.rules) and rolls.can_roll_scores(sheet)


SCORES: Procedure[Sheet] = Procedure(
    id="percentile-scores",
    name=say("Roll the six scores"),
    summary=say("A d100 for each ability, and one for past gunfights."),
    run=_roll_scores,
    outcomes=rolls.SCORES.outcomes,
    needs_character=False,
    listed=_can_roll_scores,
)


# Checks


def _is_played(sheet: Sheet) -> bool:
    return plays_percentile(sheet.rules)


def _check_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    names = {id: ability.name for id, ability in ABILITIES.items()}
    return [choice("ability", say("Ability"), names), number("modifier", say("Modifier"))]


def _check_chance(sheet: Sheet, inputs: Values) -> int:
    return abilities.score(sheet, ABILITIES[inputs.text("ability")]) + inputs.number("modifier")


def _check_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    needed = say("Passes on {chance} or less.", chance=_check_chance(sheet, inputs))
    return [Remark(needed, "plain")]


def _roll_check(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    face = chance.throw(D100)
    needed = _check_chance(sheet, inputs)
    word = "success" if face <= needed else "failure"
    step = say("{face} against {chance}.", face=face, chance=needed)
    title = say("{ability} check", ability=ABILITIES[inputs.text("ability")].name)
    return Outcome(word, CHECK.outcomes[word], values={"roll": face}, steps=[step], title=title)


def check_bravery(sheet: Sheet, dv: int, chance: Chance) -> Outcome:
    """A check that a fight calls for."""
    inputs = Values({"ability": abilities.BRAVERY.id, "modifier": dv * PERCENT_A_DV})
    return _roll_check(sheet, inputs, chance)


CHECK: Procedure[Sheet] = replace(
    rolls.CHECK,
    id="percentile-check",
    summary=say("A d100 at or under the score. This is a Frontier Desk default."),
    run=_roll_check,
    inputs=_check_inputs,
    preview=_check_preview,
    listed=_is_played,
)


# Shooting


def preview(attack: D100Attack) -> list[Block]:
    """The chance with its parts, and what each shot needs."""
    needed = say("Hits on {chance} or less.", chance=attack.chance.total)
    if len(attack.chances) > 1:
        each = tuple(map(minus, attack.chances))
        needed = say("The shots hit on {chances} or less, in turn.", chances=each)
    return [Sum(attack.chance), Remark(needed, "plain")]


def circumstance_inputs(sheet: Sheet, shot: BaseShot) -> list[Field]:
    """A tick box for each circumstance that is open to the shooter, and a further modifier."""
    fields = []
    for id, part in shots.circumstances(sheet.rules).items():
        if id != "two-pistols" or attack_rolls.has_two_pistols(sheet, shot):
            name = joined([part.name, f"{signed(part.amount)}%"], " ")
            fields.append(flag(id, name, place="more"))
    fields.extend(circumstance_flags(sheet, "dv", "shot-dv", "base-hit"))
    fields.append(number("modifier", say("Further modifier"), place="more"))
    return fields


def _shoot_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    shot = PercentileShot.read(inputs)
    return [
        *attack_rolls.weapon_inputs(sheet, shot),
        *attack_rolls.movement_inputs(sheet),
        *circumstance_inputs(sheet, shot),
        *attack_rolls.cover_inputs(place="more"),
    ]


def _aim(sheet: Sheet, inputs: Values) -> D100Attack:
    return shots.aim(sheet, PercentileShot.read(inputs), attack_rolls.positions_from(inputs))


def _shoot_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return preview(_aim(sheet, inputs))


def _shoot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = _aim(sheet, inputs)
    bullets = volley(attack, chance)
    outcome = shots.outcome_of(attack, bullets, wounds_of(bullets))
    spend = partial(attacks.spend, bullets=bullets)
    return outcome.but(change=spend, title=sheet.get(attack.guns[0]).title)


def _can_shoot(sheet: Sheet) -> bool:
    return _is_played(sheet) and bool(weapons.ranged(sheet))


SHOOT: Procedure[Sheet] = replace(
    attack_rolls.SHOOT,
    id="percentile-shoot",
    run=_shoot,
    outcomes={word: name for word, name in attack_rolls.SHOOT.outcomes.items() if word != "jam"},
    inputs=_shoot_inputs,
    preview=_shoot_preview,
    listed=_can_shoot,
)


def _bare_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    hint = say("The number to roll at or under.")
    return [number("chance", say("Chance to hit"), 50, least=-200, most=200, summary=hint)]


def _bare_shot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = shots.bare_shot(sheet, inputs.number("chance"))
    bullets = volley(attack, chance)
    return shots.outcome_of(attack, bullets, wounds_of(bullets))


BARE_SHOT: Procedure[Sheet] = Procedure(
    id="percentile-shot",
    name=say("A percentile shot, by the numbers"),
    summary=say("One bullet: a d100 to hit, one for the place and one for the severity."),
    run=_bare_shot,
    outcomes=SHOOT.outcomes,
    inputs=_bare_inputs,
    good=SHOOT.good,
    watch=SHOOT.watch,
    needs_character=False,
    listed=_is_played,
)


# Brawling


def _brawl_choices(sheet: Sheet) -> dict[str, Text]:
    return {**attack_rolls.blow_choices(sheet), GRAPPLE: say("Grappling")}


def _brawl_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    return [
        choice("weapon", say("With"), _brawl_choices(sheet)),
        number("blows", say("Blows"), BLOWS_A_TURN, least=1, most=BLOWS_A_TURN),
        number("modifier", say("Modifier"), least=-20, most=20),
    ]


def _brawl(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    blow = PercentileBlow.read(inputs)
    title = _brawl_choices(sheet)[blow.weapon]
    if brawls.cuts(sheet, blow):
        attack = brawls.stabs(sheet, blow)
        stabs = volley(attack, chance)
        return shots.outcome_of(attack, stabs, wounds_of(stabs)).but(title=title)
    bout = brawls.brawl(sheet, blow, chance)
    return bout.outcome.but(change=partial(harm.bruise, damage=bout.own_damage), title=title)


BRAWL: Procedure[Sheet] = Procedure(
    id="percentile-brawl",
    name=say("Punch or stab"),
    summary=say("Each blow is 2d10 on the chart of punches or of grapples."),
    run=_brawl,
    outcomes={**attack_rolls.BRAWL.outcomes, "scrape": say("Bruises")},
    inputs=_brawl_inputs,
    good=tuple(SEVERITIES),
    listed=_is_played,
)
