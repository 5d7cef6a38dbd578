"""Shots and blows in the roller: their forms, and what each face of the d20 would do."""

from collections.abc import Collection

from frontier_desk.games.boot_hill.character import PARTS, SEVERITIES, Sheet, Wound
from frontier_desk.games.boot_hill.rules import attacks, weapons, wounds
from frontier_desk.games.boot_hill.rules.attacks import MISSES, BaseShot, Blow, Positions, Shot
from frontier_desk.games.boot_hill.rules.bullet_odds import volley
from frontier_desk.games.boot_hill.rules.bullets import D20Attack, SeverityRoll, wounds_of
from frontier_desk.games.boot_hill.rules.rolls import D20_FACES, difficulty_inputs, is_played
from frontier_desk.games.boot_hill.rules.tables import Circumstance, RangeBand
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import FISTS
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Placement, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Remark, Strip, Sum, Tile, Tone
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

# The twenty faces


def preview(attack: D20Attack) -> list[Block]:
    """The DV, and what each face would do."""
    return [*short_preview(attack), faces_strip(attack)]


def short_preview(attack: D20Attack) -> list[Block]:
    """The DV, and the faces that hit."""
    chances = [_hitting_faces(attack)]
    if attack.jam_chance and len(attack.guns) > 1:
        chances.append(say("The chance of a jam is {chance}.", chance=f"{attack.jam_chance:.1%}"))
    return [Sum(attack.dv), Remark(joined(chances, " "), "plain")]


def faces_strip(attack: D20Attack, target: Sheet | None = None) -> Strip:
    """With a target, each face shows the wound as that harm track would take it."""
    return Strip([_tile(attack, face, target) for face in D20_FACES], across=5)


def _hitting_faces(attack: D20Attack) -> Text:
    score = attack.score
    hitting = [face for face in D20_FACES if attack.verdict(face) == "hit"]
    if not hitting:
        return say("The DV is over {ability} {score}.", ability=score.name, score=score.total)
    return say(
        "{ability} {score}: hits on {least} to {most}.",
        ability=score.name,
        score=score.total,
        least=hitting[0],
        most=hitting[-1],
    )


def _tile(attack: D20Attack, face: int, target: Sheet | None) -> Tile:
    top = str(face)
    verdict = attack.verdict(face)
    rolled_apart = Tile(top, say("hit"), why=say("A hit. The wound is rolled apart."))
    if verdict == "jam":
        return Tile(top, say("jam"), "warning", MISSES[verdict])
    if verdict in MISSES:
        return Tile(top, say("miss"), "quiet", MISSES[verdict])
    if not attack.reads_the_d20:
        return rolled_apart
    if verdict == "lucky":
        return Tile(top, "2d8", why=say("A lucky hit: the wound table is read with 2d8."))
    impact = attack.impact(face)
    if impact.is_covered:
        return Tile(top, say("cover"), "quiet", attacks.shielded(impact.part))
    if isinstance(impact.severity, SeverityRoll):
        return rolled_apart
    wound = Wound(impact.severity, impact.part)
    if target:
        (wound,) = wounds.as_taken(target, [wound])
    tone: Tone = "strong" if wound.severity == "mortal" else "plain"
    return Tile(top, SEVERITIES[wound.severity], tone, wound.title)


# Shooting


def weapon_inputs(sheet: Sheet, shot: BaseShot, spaces: int | None = None) -> list[Field]:
    """The weapon, and the shots and ranges that it allows. A known distance picks the range."""
    weapon = weapons.to_hand(sheet, shot.weapon)
    if weapon is None:
        return []
    most = len(attacks.firing_order(attacks.drawn_weapons(sheet, shot)))
    shots: dict[str, Text] = {}
    for count in range(1, most + 1):
        shots[str(count)] = say_count("{count} shot", "{count} shots", count)
    bands = _band_choices(sheet, weapon)
    band = "medium" if spaces is None else weapon.band_at(spaces)
    return [
        choice("weapon", say("Weapon"), weapons.choices(sheet), weapon.id),
        choice("shots", say("Shots"), shots),
        choice("range", say("Range"), bands, band, summary=say("In spaces of six feet.")),
    ]


def _band_choices(sheet: Sheet, weapon: Weapon) -> dict[str, Text]:
    choices = {}
    for band in RangeBand.all(sheet.rules):
        choices[band.id] = band.name
        if spaces := weapon.ranges.get(band.id):
            choices[band.id] = say("{band}, to {spaces}", band=band.name, spaces=spaces)
    return choices


def circumstance_inputs(sheet: Sheet, shot: Shot) -> list[Field]:
    """A tick box for each circumstance that is open to the shooter, and a further DV."""
    fields = []
    for row in Circumstance.all(sheet.rules):
        if _is_open(sheet, shot, row):
            name = joined([row.name, signed(row.dv)], " ")
            fields.append(flag(row.id, name, summary=row.summary, place="more"))
    fields.extend(circumstance_flags(sheet, "dv", "shot-dv", "accuracy"))
    fields.append(number("dv", say("Further DV"), place="more"))
    return fields


def _is_open(sheet: Sheet, shot: Shot, circumstance: Circumstance) -> bool:
    if circumstance.id == "wrong-hand":
        return not wounds.is_wounded_in(sheet, "gun arm")
    if circumstance.id == "two-pistols":
        return has_two_pistols(sheet, shot)
    return True


def has_two_pistols(sheet: Sheet, shot: BaseShot) -> bool:
    """Whether the chosen weapon is a pistol, and there is one for the other hand."""
    weapon = weapons.to_hand(sheet, shot.weapon)
    return bool(weapon and weapons.other_pistols(sheet, weapon))


def movement_inputs(sheet: Sheet) -> list[Field]:
    """How the shooter and the target move."""
    movements = sheet.rules.tables["movement"].choices
    return [
        choice("movement", say("Shooter"), movements, place="more"),
        choice("target-movement", say("Target"), movements, place="more"),
    ]


def cover_inputs(covered: Collection[str] = (), place: Placement = "form") -> list[Field]:
    """A tick box for each part of the body."""
    fields = []
    for part, part_name in PARTS.items():
        name = say("Hard cover: {part}", part=part_name)
        fields.append(flag(f"cover-{part}", name, part in covered, place=place))
    return fields


def ticked_cover(inputs: Values) -> tuple[str, ...]:
    """The parts that were ticked in `cover_inputs`."""
    return tuple(part for part in PARTS if inputs.flag(f"cover-{part}"))


def _shoot_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    shot = Shot.read(inputs)
    return [
        *weapon_inputs(sheet, shot),
        *movement_inputs(sheet),
        *circumstance_inputs(sheet, shot),
        *cover_inputs(place="more"),
    ]


def positions_from(inputs: Values) -> Positions:
    """From the answers to `movement_inputs` and `cover_inputs`."""
    return Positions(
        movement=inputs.text("movement"),
        target_movement=inputs.text("target-movement"),
        covered=ticked_cover(inputs),
    )


def _aim(sheet: Sheet, inputs: Values) -> D20Attack:
    return attacks.aim(sheet, Shot.read(inputs), positions_from(inputs))


def _shoot_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return preview(_aim(sheet, inputs))


def _shoot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = _aim(sheet, inputs)
    bullets = volley(attack, chance)

    def spend(sheet: Sheet) -> Sheet:
        return attacks.spend(sheet, bullets)

    outcome = attacks.outcome_of(attack, bullets, wounds_of(bullets))
    return outcome.but(change=spend, title=sheet.get(attack.guns[0]).title)


def _is_armed(sheet: Sheet) -> bool:
    return is_played(sheet) and bool(weapons.ranged(sheet))


SHOOT: Procedure[Sheet] = Procedure(
    id="shoot",
    name=say("Shoot"),
    run=_shoot,
    outcomes={
        "jam": say("Jam, no hit"),
        "miss": say("Miss"),
        "minor": SEVERITIES["minor"],
        "serious": SEVERITIES["serious"],
        "mortal": SEVERITIES["mortal"],
    },
    inputs=_shoot_inputs,
    preview=_shoot_preview,
    good=("minor", "serious", "mortal"),
    watch=("mortal",),
    listed=_is_armed,
)


# A shot without a sheet


def _bare_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    accuracy = number("accuracy", say("Accuracy"), sheet.rating("accuracy"), least=0)
    return [accuracy, number("dv", say("DV"))]


def _bare_attack(sheet: Sheet, inputs: Values) -> D20Attack:
    return attacks.bare_shot(sheet, inputs.number("accuracy"), inputs.number("dv"))


def _bare_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return preview(_bare_attack(sheet, inputs))


def _bare_shot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    attack = _bare_attack(sheet, inputs)
    bullets = volley(attack, chance)
    return attacks.outcome_of(attack, bullets, wounds_of(bullets))


BARE_SHOT: Procedure[Sheet] = Procedure(
    id="shot",
    name=say("A shot, by the numbers"),
    summary=say("One bullet, from an Accuracy and a DV."),
    run=_bare_shot,
    outcomes={**SHOOT.outcomes, "jam": say("Jam")},
    inputs=_bare_inputs,
    preview=_bare_preview,
    good=SHOOT.good,
    watch=SHOOT.watch,
    needs_character=False,
    listed=is_played,
)


# Blows


def blow_choices(sheet: Sheet) -> dict[str, Text]:
    """What a blow can be struck with. A creature with natural weapons has no fists."""
    choices: dict[str, Text] = {weapon.id: weapon.title for weapon in weapons.for_blows(sheet)}
    if sheet.character.creature and choices:
        return choices
    return {FISTS: say("Fists"), **choices}


def _brawl_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    weapon = choice("weapon", say("With"), blow_choices(sheet))
    return [weapon, *difficulty_inputs(sheet, "strength")]


def _brawl_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return preview(attacks.swing(sheet, Blow.read(inputs)))


def _brawl(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    blow = Blow.read(inputs)
    attack = attacks.swing(sheet, blow)
    blows = volley(attack, chance)
    outcome = attacks.outcome_of(attack, blows, wounds_of(blows))
    return outcome.but(title=blow_choices(sheet)[blow.weapon])


BRAWL: Procedure[Sheet] = Procedure(
    id="brawl",
    name=say("Punch or stab"),
    summary=say("A Strength check."),
    run=_brawl,
    outcomes={"miss": say("Miss"), **dict(SEVERITIES.items())},
    inputs=_brawl_inputs,
    preview=_brawl_preview,
    good=tuple(SEVERITIES),
    listed=is_played,
)
