"""Doctoring, natural healing and rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area, Hero, Sheet, is_harrowed
from frontier_desk.games.deadlands.core import afflictions, derived
from frontier_desk.games.deadlands.core.checks import (
    Check,
    aptitude_check,
    circumstance_flags,
    in_circumstances,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import MODIFIER, modifier_part
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import aptitude_for, by_level
from frontier_desk.games.deadlands.fight.state import gunfight_of
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, filled, flag, words
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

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


class _Cure(NamedTuple):
    check: Check
    change: Change[Hero]


def _cures(sheet: Sheet, check: Check, worst: int, harder: int = 0) -> list[_Cure]:
    return [
        _Cure(
            replace(check, name=AREAS[area], tn=healing_tn(sheet, level) + harder),
            partial(harm.add_wounds, area=area, more=-1),
        )
        for area, level in mendable(sheet, worst).items()
    ]


def _mend(builder: OutcomeBuilder, cures: Sequence[_Cure]) -> Outcome:
    mended = 0
    for check, change in cures:
        result = check.roll(builder.chance)
        builder.tell(check.told(result))
        if result.success:
            builder.do(change)
            mended += 1
    word = {0: "none", len(cures): "all"}.get(mended, "some")
    return builder.outcome(word, _OUTCOMES[word], {"mended": mended})


def _listed(cures: Sequence[_Cure]) -> Lines:
    def line(check: Check) -> list[Name]:
        terms = say("{dice} against {tn}", dice=check.code, tn=check.tn)
        return [Name(check.name), Name(terms, why=check.modifiers)]

    return Lines([line(cure.check) for cure in cures])


def _doctors(patient: Sheet) -> dict[str, Sheet]:
    """Whoever is at hand, up, and knows medicine: friends before foes, and the best first."""
    fight = gunfight_of(patient)
    present = [patient.member(id) for id in fight.ids] if fight else [patient]

    def merit(doctor: Sheet) -> tuple[bool, int]:
        pair = doctor.character.id, patient.character.id
        friendly = fight is None or len({fight.fighter(id).side for id in pair}) == 1
        return friendly, doctor.level("medicine")

    able = (each for each in present if each.taken("medicine") and not harm.is_down(each))
    return {each.character.id: each for each in sorted(able, key=merit, reverse=True)}


def _is_surgeon(doctor: Sheet) -> bool:
    return aptitude_for(doctor, "medicine", "surgery") is not None


def _medicine(doctor: Sheet) -> Check:
    return aptitude_check(doctor, "medicine", "surgery" if _is_surgeon(doctor) else "general")


def _doctor_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    doctors = _doctors(sheet)
    names = {id: doctor.character.title for id, doctor in doctors.items()}
    who = choice("doctor", say("Treated by"), {**names, "": say("Someone else")})
    if doctor := doctors.get(filled([who], inputs.given).text("doctor")):
        return [who, *circumstance_flags(doctor, _medicine(doctor)), MODIFIER]
    return [
        *([who] if doctors else []),
        words("dice", say("The doctor’s medicine"), "2d8"),
        flag("surgeon", say("A surgeon"), summary=say("Wounds worse than heavy need one.")),
        MODIFIER,
    ]


def _skill(sheet: Sheet, inputs: Values) -> tuple[Check, bool]:
    """The doctor's roll, and whether it is a surgeon's."""
    if doctor := _doctors(sheet).get(inputs.text("doctor")):
        check, surgeon = in_circumstances(doctor, _medicine(doctor), inputs), _is_surgeon(doctor)
    else:
        name = say("Medicine")
        check, surgeon = Check(name, read_dice(inputs.text("dice"), name)), inputs.flag("surgeon")
    return check.plus(modifier_part(inputs)), surgeon


def _treatments(sheet: Sheet, inputs: Values) -> list[_Cure]:
    medicine, surgeon = _skill(sheet, inputs)
    cures = _cures(sheet, medicine, MAIMED - 1 if surgeon else _WITHOUT_SURGERY)
    if sheet.character.wind_lost:
        check = replace(medicine, name=say("Wind"), tn=healing_tn(sheet, 0))
        cures.append(_Cure(check, lambda sheet: sheet.changed(wind_lost=0)))
    if not cures:
        name = sheet.character.title
        raise Refusal(say("{name} has nothing that this doctor can mend.", name=name))
    return cures


def _doctor(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return _mend(OutcomeBuilder(sheet, chance), _treatments(sheet, inputs))


def _doctor_preview(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    reminder = say("Once for each area, within an hour of the wound.")
    return [_listed(_treatments(sheet, inputs)), Remark(reminder)]


DOCTOR: Procedure[Scene[Hero]] = Procedure(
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
        return say_count(
            "A healing roll every minute.", "A healing roll every {count} minutes.", minutes
        )
    return say_count(
        "A healing roll every hour.", "A healing roll every {count} hours.", minutes // 60
    )


def _vigor(sheet: Sheet) -> Check:
    return trait_check(sheet, "vigor", "healing")


def _own_cures(sheet: Sheet, inputs: Values) -> list[_Cure]:
    undead = is_harrowed(sheet)
    weak = undead and sheet.character.manitou == "minor"
    harder = sheet.options.number("minor-healing") if weak else 0
    vigor = in_circumstances(sheet, _vigor(sheet), inputs).plus(modifier_part(inputs))
    cures = _cures(sheet, vigor, MAIMED if undead else MAIMED - 1, harder)
    if not cures or harm.is_slain(sheet):
        raise Refusal(say("{name} has no wound that time will heal.", name=sheet.character.title))
    return cures


def _heal(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder = OutcomeBuilder(sheet, chance)
    if _stitching(sheet) is None:
        builder.do(lambda sheet: afflictions.recover(rest(sheet), "days"))
    return _mend(builder, _own_cures(sheet, inputs))


def heals_at_once(sheet: Sheet) -> bool:
    """With no circumstance to ask about, natural healing is one click."""
    return not circumstance_flags(sheet, _vigor(sheet))


HEAL: Procedure[Scene[Hero]] = Procedure(
    id="natural-healing",
    name=say("Natural healing"),
    run=_heal,
    outcomes=_OUTCOMES,
    inputs=lambda sheet, inputs: [*circumstance_flags(sheet, _vigor(sheet)), MODIFIER],
    preview=lambda sheet, inputs: [
        _listed(_own_cures(sheet, inputs)),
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
