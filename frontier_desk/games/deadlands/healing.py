"""Doctoring, natural healing and rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands import afflictions, derived, harm
from frontier_desk.games.deadlands.checks import Check, aptitude_check, trait_check
from frontier_desk.games.deadlands.dice import read_dice
from frontier_desk.games.deadlands.hero import AREAS, MAIMED, Area, Hero, Sheet, is_harrowed
from frontier_desk.games.deadlands.tale import Tale
from frontier_desk.games.deadlands.traits import aptitude_for, by_level
from frontier_desk.games.deadlands.trials import MODIFIER, modifier_part
from frontier_desk.tabletop.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, flag, words
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.procedure import Outcome, Procedure

_WITHOUT_SURGERY = 2
_OUTCOMES = {
    "none": say("Nothing mends"),
    "some": say("Some mends"),
    "all": say("All mend a level"),
}


def healing_tn(sheet: Sheet, wounds: int) -> int:
    return derived.wound_level(sheet, wounds).values.number("tn")


def mendable(sheet: Sheet, worst: int = MAIMED - 1) -> dict[Area, int]:
    wounds = sheet.character.wounds
    return {area: wounds[area] for area in AREAS if 0 < wounds.get(area, 0) <= worst}


def _mend(tale: Tale, checks: dict[Area, Check]) -> list[bool]:
    mended = []
    for area, check in checks.items():
        result = check.roll(tale.chance)
        tale.tell(check.told(result))
        if result.success:
            tale.do(partial(harm.add_wounds, area=area, more=-1))
        mended.append(result.success)
    return mended


def _outcome(tale: Tale, mended: Sequence[bool]) -> Outcome:
    word = "none" if not any(mended) else "all" if all(mended) else "some"
    return tale.outcome(word, _OUTCOMES[word], {"mended": sum(mended)})


def _listed(checks: dict[Area, Check]) -> Lines:
    return Lines(
        [
            [Name(check.name), Name(say("{dice} against {tn}", dice=check.code, tn=check.tn))]
            for check in checks.values()
        ]
    )


def doctor_of(doctor: Sheet) -> dict[str, Value]:
    """The inputs of doctoring when this character does it."""
    surgeon = aptitude_for(doctor, "medicine", "surgery") is not None
    check = aptitude_check(doctor, "medicine", "surgery" if surgeon else "general")
    return {"dice": check.dice.code, "surgeon": surgeon, "modifier": check.modifier}


def _doctor_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    own = Values(doctor_of(sheet) if sheet.taken("medicine") else {"dice": "2d8"})
    hint = say("Wounds worse than heavy need one.")
    return [
        words("dice", say("The doctor’s medicine"), own.text("dice")),
        flag("surgeon", say("A surgeon"), own.flag("surgeon"), summary=hint),
        MODIFIER.but(default=max(-99, min(own.number("modifier"), 99))),
    ]


def _doctors_check(inputs: Values, name: Text, tn: int) -> Check:
    dice = read_dice(inputs.text("dice"), say("Medicine"))
    return Check(name, dice, tn=tn).plus(modifier_part(inputs))


def _treatments(sheet: Sheet, inputs: Values) -> dict[Area, Check]:
    wounds = mendable(sheet) if inputs.flag("surgeon") else mendable(sheet, _WITHOUT_SURGERY)
    if not wounds and not sheet.character.wind_lost:
        raise Refusal(
            say("{name} has nothing that this doctor can mend.", name=sheet.character.title)
        )
    return {
        area: _doctors_check(inputs, AREAS[area], healing_tn(sheet, level))
        for area, level in wounds.items()
    }


def _doctor(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    tale = Tale(sheet, chance)
    mended = _mend(tale, _treatments(sheet, inputs))
    if sheet.character.wind_lost:
        check = _doctors_check(inputs, say("Wind"), healing_tn(sheet, 0))
        result = check.roll(chance)
        tale.tell(check.told(result))
        if result.success:
            tale.set(wind_lost=0)
        mended.append(result.success)
    return _outcome(tale, mended)


def _doctor_preview(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    reminder = say("Once for each area, within an hour of the wound.")
    return [_listed(_treatments(sheet, inputs)), Remark(reminder)]


DOCTOR: Procedure[Hero] = Procedure(
    id="doctor",
    name=say("Doctoring"),
    run=_doctor,
    outcomes=_OUTCOMES,
    inputs=_doctor_inputs,
    preview=_doctor_preview,
    good=("some", "all"),
)


def _stitching(sheet: Sheet) -> int | None:
    """The minutes between healing rolls, if a power shortens them."""
    times = (by_level(held.text("healing"), held.level) for held in sheet.held("harrowed-power"))
    return min((minutes for minutes in times if minutes is not None), default=None)


def healing_interval(sheet: Sheet) -> Text:
    minutes = _stitching(sheet)
    if minutes is None:
        return say("A healing roll every 5 days.")
    if minutes % 60:
        return say("A healing roll every {count} minutes.", count=minutes)
    return say_count(
        "A healing roll every hour.", "A healing roll every {count} hours.", minutes // 60
    )


def _own_checks(sheet: Sheet, inputs: Values) -> dict[Area, Check]:
    undead = is_harrowed(sheet)
    wounds = mendable(sheet, MAIMED if undead else MAIMED - 1)
    if not wounds or harm.is_slain(sheet):
        raise Refusal(say("{name} has no wound that time will heal.", name=sheet.character.title))
    weak = undead and sheet.character.manitou == "minor"
    harder = sheet.options.number("minor-healing") if weak else 0
    vigor = trait_check(sheet, "vigor", "healing").plus(modifier_part(inputs))
    return {
        area: replace(vigor, name=AREAS[area], tn=healing_tn(sheet, level) + harder)
        for area, level in wounds.items()
    }


def _heal(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    tale = Tale(sheet, chance)
    mended = _mend(tale, _own_checks(sheet, inputs))
    if _stitching(sheet) is None:
        tale.do(lambda sheet: afflictions.recover(rest(sheet), "days"))
    return _outcome(tale, mended)


HEAL: Procedure[Hero] = Procedure(
    id="natural-healing",
    name=say("Natural healing"),
    run=_heal,
    outcomes=_OUTCOMES,
    inputs=lambda sheet, inputs: [MODIFIER],
    preview=lambda sheet, inputs: [
        _listed(_own_checks(sheet, inputs)),
        Remark(healing_interval(sheet)),
    ],
    good=("some", "all"),
)


def catch_breath(sheet: Sheet) -> Sheet:
    return afflictions.recover(sheet, "round", "encounter").changed(wind_lost=0)


def rest(sheet: Sheet) -> Sheet:
    """A night passes, and the spirits forget which favors were asked."""
    for favor in sheet.held("favor"):
        if favor.number("asked"):
            sheet = sheet.with_fields(favor.id, {"asked": 0})
    return afflictions.recover(catch_breath(sheet), "hours").changed(request=None)
