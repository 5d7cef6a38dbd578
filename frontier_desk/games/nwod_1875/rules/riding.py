"""Ride checks, shooting from the saddle and falling out of it."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.rules import derived, horses, pools
from frontier_desk.games.nwod_1875.rules.dice import Pool, Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt, pool_procedure
from frontier_desk.games.nwod_1875.rules.rolls import DICE, extended_procedure
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Entry

TERRAIN = number("terrain", say("Terrain"), 0, -20, 0)
CHECK_FIRST = say("Takes a Ride check first.")


def gait_input(sheet: Sheet, default: str = "stationary") -> Field:
    return choice("gait", say("Gait"), sheet.rules.tables["gaits"].choices, default)


def saddle_parts(
    sheet: Sheet, inputs: Values, weapon: Entry, bonus: int, stunt_riding: bool
) -> list[Part]:
    """Stunt Riding cancels gait and terrain together; the weapon's own bonus comes after."""
    table = sheet.rules.tables["gaits"]
    row = table.row(inputs.text("gait"))
    gait = Part(say("Gait: {gait}", gait=row.name), row.values.number("modifier"), table.origin)
    terrain = Part(say("Terrain"), inputs.number("terrain"))
    penalty = max(0, -gait.amount - terrain.amount)
    cancelled = min(penalty, sheet.options.number("stunt-riding-dice")) if stunt_riding else 0
    return [
        gait,
        terrain,
        Part(say("Stunt Riding"), cancelled, "house"),
        Part(say("{weapon} from the saddle", weapon=weapon.name), bonus, "house"),
    ]


def _mounted_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    weapons = {id: sheet.rules.entries[id].name for id in ("pistol", "rifle", "shotgun", "lasso")}
    return [
        DICE.but(name=say("Pool on foot")),
        gait_input(sheet),
        choice("weapon", say("Weapon"), weapons),
        TERRAIN,
        flag("stunt-riding", say("Stunt Riding")),
    ]


def _mounted_shot(sheet: Sheet, inputs: Values) -> Attempt:
    weapon = sheet.rules.entries[inputs.text("weapon")]
    bonus = weapon.values.number("saddle")
    dice = Breakdown("", (Part(say("Pool on foot"), inputs.number("dice")),))
    dice = dice.plus(*saddle_parts(sheet, inputs, weapon, bonus, inputs.flag("stunt-riding")))
    return Attempt(say("Shot from the saddle"), dice, weapon.values.number("again") or 10)


MOUNTED_SHOT = replace(
    pool_procedure(
        "mounted-shot", say("Any pool, from the saddle"), _mounted_inputs, _mounted_shot
    ),
    needs_character=False,
)


def _horse_input(sheet: Sheet) -> Field:
    own = {horse.id: horse.pick.detail or horse.title for horse in sheet.held("horse")}
    return choice("horse", say("Horse"), {**own, "": say("A strange horse")})


def _temperament(sheet: Sheet, inputs: Values) -> Part:
    horse = sheet.find(inputs.text("horse"))
    return Part(say("Temperament"), horse.number("temperament") if horse else 0, "house")


_SEATS = {
    "side-hang": (say("Side Hang"), horses.SIDE_HANG, -4),
    "reverse-saddle": (say("Reverse Saddle"), horses.REVERSE_SADDLE, -3),
}


def seats(sheet: Sheet, horse_id: str) -> dict[str, Text]:
    """The ways of sitting that this rider knows on this horse."""
    dots = horses.style_dots(sheet, sheet.find(horse_id))
    known: dict[str, Text] = {id: name for id, (name, dot, _) in _SEATS.items() if dots >= dot}
    if any(armor.number("strength") >= 2 for armor in derived.worn_armor(sheet)):
        known.pop("side-hang", None)
    return {"": say("Upright"), **known}


def _ride_traits(inputs: Values) -> list[str]:
    return ["dexterity" if inputs.text("attribute") == "dexterity" else "presence", "ride"]


def _ride_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    attributes = {id: sheet.rules.ratings[id].name for id in ("presence", "dexterity")}
    known = seats(sheet, inputs.text("horse"))
    return [
        choice("attribute", say("Ride with"), attributes),
        _horse_input(sheet),
        number("distraction", say("Distraction"), 0, -10, 0),
        *([choice("seat", say("Seat"), known)] if len(known) > 1 else []),
        gait_input(sheet, "canter").but(place="hidden"),
        *pools.shared_inputs(sheet, _ride_traits(inputs)),
    ]


def _ride(sheet: Sheet, inputs: Values) -> Attempt:
    distraction = inputs.number("distraction")
    focus = min(-distraction, horses.style_dots(sheet, sheet.find(inputs.text("horse"))))
    prepared = pools.attempt(sheet, inputs, _ride_traits(inputs)).plus(
        _temperament(sheet, inputs),
        Part(say("Distraction"), distraction),
        Part(say("Focus and Control"), focus, "house"),
    )
    if seat := _SEATS.get(inputs.text("seat")):
        prepared = prepared.plus(Part(seat[0], seat[2], "house"))
    return replace(prepared, title=say("Ride check"))


_RIDE_RESULTS = {
    "dramatic-failure": say("The horse bolts, and on a dangerous manoeuvre may throw its rider."),
    "failure": say("The horse ignores this command; at a jump it stops short."),
    "success": say("The horse obeys."),
    "exceptional-success": say("The horse gains ground, and gets two dice on a roll of its own."),
}


def _after_ride(sheet: Sheet, inputs: Values, prepared: Attempt, result: Successes) -> Outcome:
    horse = {"horse": inputs.text("horse")}
    then = []
    if result.dramatic:
        then = [
            Button(say("Calm the horse"), Roll("calm-horse", horse)),
            Button(say("Stay in the saddle"), Roll("stay-on", {"gait": inputs.text("gait")})),
        ]
    elif result.number and horse["horse"]:
        urged = result.word == "exceptional-success"
        then = [Button(say("Roll for the horse"), Roll("horse", {**horse, "urged": urged}))]
    return prepared.outcome(result, [_RIDE_RESULTS[result.word]], then)


RIDE = pool_procedure("ride", say("Ride check"), _ride_inputs, _ride, _after_ride)


def _calming_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    needed = sheet.options.number("calming-successes")
    return [
        _horse_input(sheet),
        number("target", say("Successes needed"), needed, 1, 99, place="more"),
        *pools.shared_inputs(sheet, ["presence", "animal-ken"]),
    ]


def _calming(sheet: Sheet, inputs: Values) -> Attempt:
    prepared = pools.attempt(sheet, inputs, ["presence", "animal-ken"])
    reminder = say("Each roll takes a minute.")
    return replace(prepared, title=say("Calm the horse"), reminders=[reminder])


CALM_HORSE = extended_procedure(
    "calm-horse", say("Calm the horse"), _calming_inputs, _calming, say("Calmed")
)

_FEATS = {
    "jump": (say("Jump"), "strength", "athletics"),
    "sprint": (say("Sprint"), "stamina", "athletics"),
    "footing": (say("Keep its footing"), "dexterity", "athletics"),
    "kick": (say("Kick"), "strength", "brawl"),
    "nerve": (say("Keep its nerve"), "resolve", "composure"),
}


def _feat_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    return [
        _horse_input(sheet),
        choice("feat", say("Feat"), {id: feat[0] for id, feat in _FEATS.items()}),
        flag("urged", say("After an exceptional Ride check")),
        pools.MODIFIER,
    ]


def _feat(sheet: Sheet, inputs: Values) -> Attempt:
    horse = sheet.find(inputs.text("horse"))
    if horse is None:
        raise Refusal(say("Add the horse to the sheet first."))
    name, *traits = _FEATS[inputs.text("feat")]
    dice = Breakdown("", tuple(horses.trait(sheet, horse, str(trait)) for trait in traits)).plus(
        Part(say("Hoof"), 3 if inputs.text("feat") == "kick" else 0, "default"),
        Part(say("Exceptional Ride check"), 2 if inputs.flag("urged") else 0, "house"),
        Part(say("Modifier"), inputs.number("modifier")),
    )
    return Attempt(say("{horse}: {feat}", horse=horse.title, feat=name), dice)


HORSE = replace(
    pool_procedure("horse", say("The horse’s own roll"), _feat_inputs, _feat),
    listed=lambda sheet: bool(sheet.held("horse")),
)


def _after_holding_on(
    sheet: Sheet, inputs: Values, prepared: Attempt, result: Successes
) -> Outcome:
    if result.number:
        return prepared.outcome(result, [say("Stays in the saddle.")])
    fall = Roll("thrown", {"gait": inputs.text("gait"), "tumble": True})
    return prepared.outcome(result, [say("Thrown!")], [Button(say("Take the fall"), fall)])


STAY_ON = pool_procedure(
    "stay-on",
    say("Stay in the saddle"),
    lambda sheet, inputs: [
        gait_input(sheet, "canter"),
        *pools.shared_inputs(sheet, ["dexterity", "ride"]),
    ],
    lambda sheet, inputs: pools.attempt(sheet, inputs, ["dexterity", "ride"]),
    _after_holding_on,
)


def _fall(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    gait = sheet.rules.tables["gaits"].row(inputs.text("gait")).values
    lethal, bashing = gait.number("lethal"), gait.number("bashing")
    if dice := gait.number("dice"):
        bashing += chance.throw(Pool(dice), say("Dice of bashing")).number
    cushion = derived.armor(sheet).total
    if inputs.flag("tumble"):
        tumble = pools.attempt(sheet, Values({}), ["dexterity", "athletics"])
        cushion += chance.throw(tumble.pool, tumble.title).number
    cushion = min(cushion, sheet.options.number("fall-mitigation"), lethal + bashing)
    lethal, bashing = lethal - max(0, cushion - bashing), max(0, bashing - cushion)
    return Outcome(
        "hurt" if lethal + bashing else "unhurt",
        say("{lethal} lethal, {bashing} bashing", lethal=lethal, bashing=bashing),
        {"lethal": lethal, "bashing": bashing, "damage": lethal + bashing},
        [say("Armor and agility take off {points}.", points=cushion)] if cushion else [],
        lambda sheet: derived.hurt(derived.hurt(sheet, "lethal", lethal), "bashing", bashing),
    )


def _preview_fall(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    gait = sheet.rules.tables["gaits"].row(inputs.text("gait")).values
    lethal, bashing = gait.number("lethal"), gait.number("bashing")
    damage: list[Text] = [say("{lethal} lethal, {bashing} bashing", lethal=lethal, bashing=bashing)]
    if dice := gait.number("dice"):
        damage.append(say_count("{count} die of bashing", "{count} dice of bashing", dice))
    most = sheet.options.number("fall-mitigation")
    return [
        Remark(joined(damage, " + ")),
        Remark(
            say("Armor and agility take off {most} at most (Frontier Desk default).", most=most)
        ),
    ]


THROWN = Procedure[Scene[Mortal]](
    id="thrown",
    name=say("Thrown from the saddle"),
    run=_fall,
    outcomes={"hurt": say("Hurt"), "unhurt": say("Unhurt")},
    inputs=lambda sheet, inputs: [
        gait_input(sheet, "walk"),
        flag("tumble", say("Roll Dexterity + Athletics")),
    ],
    preview=_preview_fall,
    chart="damage",
    needs_character=False,
)
