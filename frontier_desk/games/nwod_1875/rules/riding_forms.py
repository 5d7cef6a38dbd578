"""The roller's forms for riders and horses, and the buttons that lead from one to the next."""

from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Sheet, Wounds
from frontier_desk.games.nwod_1875.rules import horses, riding
from frontier_desk.games.nwod_1875.rules.dice import SUCCEEDING
from frontier_desk.games.nwod_1875.rules.pool_forms import (
    DICE,
    MODIFIER,
    pool_procedure,
    shared_inputs,
)
from frontier_desk.games.nwod_1875.rules.riding import RideRoll, StayOnRoll
from frontier_desk.games.nwod_1875.rules.roll_forms import extended_procedure, is_person
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

TERRAIN = number("terrain", say("Terrain"), least=-20, most=0)


def _gait_input(sheet: Sheet, default: str) -> Field:
    return choice("gait", say("Gait"), sheet.rules.tables["gaits"].choices, default)


def _horse_input(sheet: Sheet) -> Field:
    names: dict[str, Text] = {}
    for horse in horses.owned(sheet):
        names[horse.character.id] = horse.character.title
    names[""] = say("A strange horse")
    return choice("horse", say("Horse"), names)


def _mounted_inputs(sheet: Sheet, given: Values) -> list[Field]:
    weapons = {id: sheet.rules.entries[id].name for id in ("pistol", "rifle", "shotgun", "lasso")}
    return [
        DICE.but(name=say("Pool on foot")),
        _gait_input(sheet, "stationary"),
        choice("weapon", say("Weapon"), weapons),
        TERRAIN,
        flag("stunt-riding", say("Stunt Riding")),
    ]


MOUNTED_SHOT = replace(
    pool_procedure(
        "mounted-shot", say("Any pool, from the saddle"), riding.MountedShot, _mounted_inputs
    ),
    needs_character=False,
)


def _ride_inputs(sheet: Sheet, given: Values) -> list[Field]:
    roll = RideRoll.read(given)
    attributes = {id: sheet.rules.ratings[id].name for id in ("presence", "dexterity")}
    fields = [
        choice("attribute", say("Ride with"), attributes),
        _horse_input(sheet),
        number("distraction", say("Distraction"), least=-10, most=0),
    ]
    seats = riding.seats(sheet, roll.horse)
    if len(seats) > 1:
        fields.append(choice("seat", say("Seat"), seats))
    fields.append(_gait_input(sheet, "canter").but(place="hidden"))
    return fields + shared_inputs(sheet, roll.traits)


def _after_riding(roll: RideRoll, outcome: Outcome) -> list[Button]:
    if outcome.word == "dramatic-failure":
        return [
            Button(say("Calm the horse"), Roll("calm-horse", {"horse": roll.horse})),
            Button(say("Stay in the saddle"), Roll("stay-on", {"gait": roll.gait})),
        ]
    if outcome.word in SUCCEEDING and roll.horse:
        urged = outcome.word == "exceptional-success"
        feat = Roll("horse", {"horse": roll.horse, "urged": urged})
        return [Button(say("Roll for the horse"), feat)]
    return []


RIDE = replace(
    pool_procedure("ride", say("Ride check"), RideRoll, _ride_inputs, follow_ups=_after_riding),
    listed=is_person,
)


def _calming_inputs(sheet: Sheet, given: Values) -> list[Field]:
    needed = sheet.options.number("calming-successes")
    return [
        _horse_input(sheet),
        number("target", say("Successes needed"), needed, least=1, most=99, place="more"),
        *shared_inputs(sheet, riding.CALMING_TRAITS),
    ]


CALM_HORSE = replace(
    extended_procedure("calm-horse", say("Calm the horse"), riding.CalmingRoll, _calming_inputs),
    listed=is_person,
)


def _feat_inputs(sheet: Sheet, given: Values) -> list[Field]:
    feats = {id: feat.name for id, feat in riding.FEATS.items()}
    return [
        _horse_input(sheet),
        choice("feat", say("Feat"), feats),
        flag("urged", say("After an exceptional Ride check")),
        MODIFIER,
    ]


def _owns_a_horse(sheet: Sheet) -> bool:
    return bool(horses.owned(sheet))


HORSE = replace(
    pool_procedure("horse", say("The horse’s own roll"), riding.HorseRoll, _feat_inputs),
    listed=_owns_a_horse,
)


def _stay_on_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [_gait_input(sheet, "canter"), *shared_inputs(sheet, riding.STAYING_ON_TRAITS)]


def _after_holding_on(roll: StayOnRoll, outcome: Outcome) -> list[Button]:
    if outcome.word in SUCCEEDING:
        return []
    return [Button(say("Take the fall"), Roll("thrown", {"gait": roll.gait, "tumble": True}))]


STAY_ON = replace(
    pool_procedure(
        "stay-on",
        say("Stay in the saddle"),
        StayOnRoll,
        _stay_on_inputs,
        follow_ups=_after_holding_on,
        are_due=True,
    ),
    listed=is_person,
)


def _fall_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [_gait_input(sheet, "walk"), flag("tumble", say("Roll Dexterity + Athletics"))]


def _preview_fall(sheet: Sheet, given: Values) -> list[Block]:
    gait = riding.Gait.find(sheet.rules, given.text("gait"))
    damage = [Wounds(gait.bashing, gait.lethal).summary]
    if gait.dice:
        damage.append(say_count("{count} die of bashing", "{count} dice of bashing", gait.dice))
    most = sheet.options.number("fall-mitigation")
    softening = say("Armor and agility take off {most} at most (Frontier Desk default).", most=most)
    return [Remark(joined(damage, " + ")), Remark(softening)]


def _fall(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
    gait = riding.Gait.find(sheet.rules, given.text("gait"))
    return riding.fall(sheet, gait, chance, tumbles=given.flag("tumble"))


THROWN = Procedure[Sheet](
    id="thrown",
    name=say("Thrown from the saddle"),
    run=_fall,
    outcomes={"hurt": say("Hurt"), "unhurt": say("Unhurt")},
    inputs=_fall_inputs,
    preview=_preview_fall,
    chart="damage",
    needs_character=False,
)
