"""Setting up a round of shots: the weapon, the circumstances and the DV that they make."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from frontier_desk.games.boot_hill.character import PARTS, Gunfighter, Hand, Sheet
from frontier_desk.games.boot_hill.rules import attack_rolls, scores, weapons, wounds
from frontier_desk.games.boot_hill.rules.bullet_odds import volley
from frontier_desk.games.boot_hill.rules.bullets import Attack, Bullet, wounds_of
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Placement, Value, Values, choice, flag, number
from frontier_desk.tabletop.layout import ammunition, common_blocks
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules

Given = tuple[tuple[str, Value], ...]
"""Inputs in a form that can key a cache, as the odds set up the same attack many times."""


@dataclass(frozen=True)
class Positions:
    """How shooter and target stand. The roller asks; a fight board knows."""

    movement: str
    target_movement: str
    covered: Collection[str]
    target_hand: Hand = "right"


def _weapon(sheet: Sheet, inputs: Values) -> Held:
    if weapon := weapons.in_hand(sheet, inputs.text("weapon")):
        return weapon
    raise Refusal(say("{name} has no weapon.", name=sheet.character.title))


def _other_pistols(sheet: Sheet, weapon: Held) -> list[Held]:
    pistols = [held for held in sheet.held("weapon") if held.text("use") == "pistol"]
    return [held for held in pistols if held is not weapon] if weapon in pistols else []


def _drawn(sheet: Sheet, inputs: Values) -> list[Held]:
    weapon = _weapon(sheet, inputs)
    others = _other_pistols(sheet, weapon) if inputs.flag("two-pistols") else []
    return [weapon, *sorted(others, key=weapons.shots_ready, reverse=True)[:1]]


def _by_turns(drawn: Sequence[Held]) -> list[Held]:
    """The gun behind each shot that could be fired, those that are ready coming first."""
    turns = [(turn, gun) for gun in drawn for turn in range(weapons.rate(gun))]
    turns.sort(key=lambda each: (each[0] >= weapons.shots_ready(each[1]), each[0]))
    return [gun for _, gun in turns]


def cover_inputs(covered: Collection[str] = (), place: Placement = "form") -> list[Field]:
    return [
        flag(f"cover-{part}", say("Hard cover: {part}", part=name), part in covered, place=place)
        for part, name in PARTS.items()
    ]


def ticked_cover(inputs: Values) -> tuple[str, ...]:
    return tuple(part for part in PARTS if inputs.flag(f"cover-{part}"))


def weapon_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    weapon = weapons.in_hand(sheet, inputs.text("weapon"))
    if weapon is None:
        return []
    carried = {held.id: held.title for held in sheet.held("weapon")}
    most = len(_by_turns(_drawn(sheet, inputs)))
    shots = {str(n): say_count("{count} shot", "{count} shots", n) for n in range(1, most + 1)}
    bands: dict[str, Text] = {
        row.id: say("{band}, to {spaces}", band=row.name, spaces=weapon.number(row.id))
        if weapon.number(row.id)
        else row.name
        for row in sheet.rules.tables["ranges"].rows
    }
    return [
        choice("weapon", say("Weapon"), carried, weapon.id),
        choice("shots", say("Shots"), shots),
        choice("range", say("Range"), bands, "medium", summary=say("In spaces of six feet.")),
    ]


def circumstance_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    weapon = weapons.in_hand(sheet, inputs.text("weapon"))
    no_choice = {
        "wrong-hand": wounds.is_wounded_in(sheet, "gun arm"),
        "two-pistols": not (weapon and _other_pistols(sheet, weapon)),
    }
    ticks = [
        flag(row.id, joined([row.name, signed(row.values.number("dv"))], " "), summary=row.summary)
        for row in sheet.rules.tables["circumstances"].rows
        if not no_choice.get(row.id)
    ]
    return [
        *(tick.but(place="more") for tick in ticks),
        *common_blocks.circumstance_flags(sheet, "dv", "shot-dv", "accuracy"),
        number("dv", say("Further DV"), place="more"),
    ]


def _movement_parts(rules: Rules, positions: Positions) -> list[Part]:
    own = scores.row_part(rules, "movement", positions.movement, "shooter")
    target = scores.row_part(rules, "movement", positions.target_movement, "target")
    return [own, replace(target, name=say("Target: {movement}", movement=target.name))]


def _dv(sheet: Sheet, inputs: Values, guns: Sequence[Held], positions: Positions) -> Breakdown:
    rules, weapon, extra = sheet.rules, guns[0], len(guns) - 1
    ticked = [
        scores.row_part(rules, "circumstances", row.id, "dv")
        for row in rules.tables["circumstances"].rows
        if inputs.flag(row.id)
        or (row.id == "wrong-hand" and wounds.is_wounded_in(sheet, "gun arm"))
    ]
    each = sheet.option_part(
        "extra-shot", say_count("{count} extra shot", "{count} extra shots", extra)
    )
    band = scores.row_part(rules, "ranges", inputs.text("range"), "dv")
    band = replace(band, name=say("Range: {band}", band=band.name))
    return Breakdown(say("DV"), (band,)).plus(
        Part(weapon.title, weapon.number("dv"), weapon.entry.origin_of("dv")),
        replace(each, amount=each.amount * extra),
        *_movement_parts(rules, positions),
        *ticked,
        *scores.own_dv(sheet).parts,
        *sheet.bonuses("shot-dv"),
        *common_blocks.ticked_circumstances(sheet, inputs, "dv", "shot-dv"),
        Part(say("Further DV"), inputs.number("dv"), "yours"),
    )


def aim(sheet: Sheet, inputs: Values, positions: Positions) -> Attack:
    drawn = _drawn(sheet, inputs)
    guns = _by_turns(drawn)[: int(inputs.text("shots") or 1)]
    for gun in drawn:
        if gun in guns:
            weapons.check_ready(gun, guns.count(gun))
    weapon, band = drawn[0], inputs.text("range")
    accuracy = scores.ability(sheet, "accuracy")
    return Attack(
        accuracy.plus(*common_blocks.ticked_circumstances(sheet, inputs, "accuracy")),
        _dv(sheet, inputs, guns, positions),
        weapons.wound_table(sheet.rules, weapon.text("wound-table"), sheet.character.shot_table),
        [gun.id for gun in guns],
        jams=weapons.is_gun(weapon),
        spread=weapons.table_named(sheet.rules, "spread", [weapon.text("spread")]),
        band=band if band in weapons.BANDS else "medium",
        covered=positions.covered,
        target_hand=positions.target_hand,
    )


def spend(sheet: Sheet, bullets: Sequence[Bullet]) -> Sheet:
    """The round that jams a gun is lost too."""
    for bullet in bullets:
        sheet = ammunition.fire(sheet, bullet.gun)
        if bullet.verdict == "jam":
            sheet = weapons.jam(sheet, bullet.gun)
    return sheet


def _inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    movements = sheet.rules.tables["movement"].choices
    return [
        *weapon_inputs(sheet, inputs),
        choice("movement", say("Shooter"), movements, place="more"),
        choice("target-movement", say("Target"), movements, place="more"),
        *circumstance_inputs(sheet, inputs),
        *cover_inputs(place="more"),
    ]


@lru_cache(maxsize=4)
def _aimed(sheet: Sheet, given: Given) -> Attack:
    inputs = Values(dict(given))
    movements = inputs.text("movement"), inputs.text("target-movement")
    return aim(sheet, inputs, Positions(*movements, ticked_cover(inputs)))


def _shoot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = _aimed(sheet, tuple(inputs.given.items()))
    bullets = volley(attack, chance)
    return replace(
        attack_rolls.outcome(attack, bullets, wounds_of(bullets)),
        change=lambda sheet: spend(sheet, bullets),
        title=sheet.get(attack.guns[0]).title,
    )


SHOOT: Procedure[Scene[Gunfighter]] = Procedure(
    id="shoot",
    name=say("Shoot"),
    run=_shoot,
    outcomes=attack_rolls.SHOT_OUTCOMES,
    inputs=_inputs,
    preview=lambda sheet, inputs: attack_rolls.preview(_aimed(sheet, tuple(inputs.given.items()))),
    good=("minor", "serious", "mortal"),
    watch=("mortal",),
    listed=lambda sheet: bool(sheet.held("weapon")),
)


@lru_cache(maxsize=4)
def _bare(rules: Rules, accuracy: int, dv: int) -> Attack:
    name = rules.ratings["accuracy"].name
    return Attack(
        Breakdown(name, (Part(name, accuracy),)),
        Breakdown(say("DV"), (Part(say("As given"), dv),)),
        weapons.wound_table(rules),
    )


def _bare_shot(sheet: Sheet, inputs: Values) -> Attack:
    return _bare(sheet.rules, inputs.number("accuracy"), inputs.number("dv"))


def _one_shot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = _bare_shot(sheet, inputs)
    bullets = volley(attack, chance)
    return attack_rolls.outcome(attack, bullets, wounds_of(bullets))


SHOT: Procedure[Scene[Gunfighter]] = Procedure(
    id="shot",
    name=say("A shot, by the numbers"),
    summary=say("One bullet, from an Accuracy and a DV."),
    run=_one_shot,
    outcomes=attack_rolls.SHOT_OUTCOMES,
    inputs=lambda sheet, inputs: [
        number("accuracy", say("Accuracy"), sheet.rating("accuracy"), 0),
        number("dv", say("DV")),
    ],
    preview=lambda sheet, inputs: attack_rolls.preview(_bare_shot(sheet, inputs)),
    good=SHOOT.good,
    watch=SHOOT.watch,
    needs_character=False,
)
