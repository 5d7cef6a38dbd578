"""Doctoring, natural healing and rest."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area, Hero, Sheet
from frontier_desk.games.deadlands.core.afflictions import end_afflictions
from frontier_desk.games.deadlands.core.checks import (
    Check,
    aptitude_check,
    in_circumstances,
    modifier_part,
    trait_check,
)
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.forms import MODIFIER_FIELD, circumstance_fields
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import HarrowedPower, by_level, is_harrowed, picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.core.traits import aptitude_for
from frontier_desk.games.deadlands.rules.wounds import (
    add_wounds,
    bandage,
    is_bleeding,
    is_down,
    is_slain,
)
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.clock import DAY
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.fields import Field, Values, choice, filled, flag, words
from frontier_desk.tabletop.fight.scene import fight_of
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome

USUAL_INTERVAL = 5 * DAY
"""The minutes between two rolls for natural healing."""
_WORST_WITHOUT_SURGERY = 2
_MENDING_OUTCOMES: Mapping[str, Text] = {
    "none": say("Nothing mends"),
    "some": say("Some mends"),
    "all": say("All mend a level"),
}


def mendable_wounds(sheet: Sheet, worst: int = MAIMED - 1) -> dict[Area, int]:
    """The hurt areas whose wounds are no worse than `worst`, from the head down."""
    wounds = sheet.character.wounds
    return {area: wounds[area] for area in AREAS if 0 < wounds.get(area, 0) <= worst}


def _regain_all_wind(sheet: Sheet) -> Sheet:
    return sheet.changed(wind_lost=0)


def catch_breath(sheet: Sheet) -> Sheet:
    """An encounter is over: Wind returns, and passing afflictions end."""
    sheet = end_afflictions(sheet, "round")
    sheet = end_afflictions(sheet, "encounter")
    return _regain_all_wind(sheet)


def has_asked_favors(sheet: Sheet) -> bool:
    """Whether `forget_favors` has anything to do."""
    asked = any(favor.pick.fields.get("asked") for favor in sheet.held("favor"))
    return asked or sheet.character.request is not None


def forget_favors(sheet: Sheet) -> Sheet:
    """Overnight, the spirits forget which favors were asked."""
    for favor in sheet.held("favor"):
        if favor.pick.fields.get("asked"):
            sheet = sheet.with_fields(favor.id, {"asked": 0})
    return sheet.changed(request=None)


def rest(sheet: Sheet) -> Sheet:
    """A night passes for this hero alone."""
    return end_afflictions(catch_breath(forget_favors(sheet)), "hours")


class _Cure(NamedTuple):
    check: Check
    change: Change[Hero]


def _cures(sheet: Sheet, check: Check, worst: int, harder: int = 0) -> list[_Cure]:
    cures = []
    for area, wounds in mendable_wounds(sheet, worst).items():
        own_check = check.named(AREAS[area]).against(wound_level(sheet, wounds).tn + harder)
        cures.append(_Cure(own_check, partial(add_wounds, area=area, more=-1)))
    return cures


def _mend(builder: OutcomeBuilder, cures: Sequence[_Cure]) -> Outcome:
    mended = 0
    for check, change in cures:
        result = check.roll(builder)
        builder.tell(check.told(result))
        if result.success:
            builder.do(change)
            mended += 1
    word = "some"
    if mended == 0:
        word = "none"
    elif mended == len(cures):
        word = "all"
    return builder.outcome(word, _MENDING_OUTCOMES[word], {"mended": mended})


def _cure_lines(cures: Sequence[_Cure]) -> Lines:
    lines = []
    for check, _ in cures:
        terms = say("{dice} against {tn}", dice=check.code, tn=check.tn)
        lines.append([Name(check.name), Name(terms, why=check.modifiers)])
    return Lines(lines)


def _doctors(patient: Sheet) -> dict[str, Sheet]:
    """Whoever is at hand, up, and knows medicine: friends before foes, and the best first."""
    fight = fight_of(patient, Fight)
    present = [patient]
    if fight:
        present = [patient.member(id) for id in fight.ids]

    def preference(doctor: Sheet) -> tuple[bool, int]:
        is_friend = True
        if fight:
            side = fight.fighter(patient.character.id).side
            is_friend = fight.fighter(doctor.character.id).side == side
        return is_friend, doctor.level("medicine")

    doctors = {}
    for each in sorted(present, key=preference, reverse=True):
        if each.taken("medicine") and not is_down(each):
            doctors[each.character.id] = each
    return doctors


def _is_surgeon(doctor: Sheet) -> bool:
    return aptitude_for(doctor, "medicine", "surgery") is not None


def _medicine_check(doctor: Sheet) -> Check:
    concentration = "surgery" if _is_surgeon(doctor) else "general"
    return aptitude_check(doctor, "medicine", concentration)


@immutable(kw_only=True)
class Doctoring(SheetRoll):
    """Medicine for the hero's fresh wounds and lost Wind."""

    procedure_id = "doctor"
    name = say("Doctoring")
    outcomes = _MENDING_OUTCOMES
    good = ("some", "all")

    doctor: str
    """Blank for one without a sheet, whose dice are typed."""
    dice: str
    surgeon: bool
    modifier: int

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """Starts on the best doctor at hand, if there is one."""
        doctors = _doctors(sheet)
        fields = []
        if doctors:
            names = {id: doctor.character.title for id, doctor in doctors.items()}
            fields.append(choice("doctor", say("Treated by"), {**names, "": say("Someone else")}))
        if doctor := doctors.get(filled(fields, inputs.given).text("doctor")):
            fields += circumstance_fields(doctor, _medicine_check(doctor))
        else:
            hint = say("Wounds worse than heavy need one.")
            fields.append(words("dice", say("The doctor’s medicine"), "2d8"))
            fields.append(flag("surgeon", say("A surgeon"), summary=hint))
        return [*fields, MODIFIER_FIELD]

    def _treatments(self, sheet: Sheet) -> list[_Cure]:
        if doctor := _doctors(sheet).get(self.doctor):
            check = in_circumstances(doctor, _medicine_check(doctor), self.ticked)
            is_surgeon = _is_surgeon(doctor)
        else:
            check = Check(say("Medicine"), read_dice(self.dice, say("Medicine")))
            is_surgeon = self.surgeon
        check = check.plus(modifier_part(self.modifier))
        worst = MAIMED - 1 if is_surgeon else _WORST_WITHOUT_SURGERY
        cures = _cures(sheet, check, worst)
        if sheet.character.wind_lost:
            for_wind = check.named(say("Wind")).against(wound_level(sheet, 0).tn)
            cures.append(_Cure(for_wind, _regain_all_wind))
        if not cures:
            name = sheet.character.title
            raise Refusal(say("{name} has nothing that this doctor can mend.", name=name))
        return cures

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """The dice and the TN for each area."""
        reminder = say("Once for each area, within an hour of the wound.")
        return [_cure_lines(self._treatments(sheet)), Remark(reminder)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The doctor rolls for each area and for Wind. Any bleeding stops."""
        builder = OutcomeBuilder(sheet, chance)
        if is_bleeding(sheet):
            builder.do(bandage)
        thrown_by(chance, self.doctor)
        return _mend(builder, self._treatments(sheet))


def _shortened_wait(sheet: Sheet) -> int | None:
    """If a power shortens the wait."""
    times = []
    for power in picks_of(sheet, HarrowedPower):
        minutes = by_level(power.healing, power.level)
        if minutes is not None:
            times.append(minutes)
    return min(times, default=None)


def minutes_between_rolls(sheet: Sheet) -> int:
    """How long the hero waits for each roll of natural healing."""
    return max(1, _shortened_wait(sheet) or USUAL_INTERVAL)


def healing_interval(sheet: Sheet) -> Text:
    """How often the hero may roll for natural healing."""
    minutes = _shortened_wait(sheet)
    if minutes is None:
        return say("A healing roll every 5 days.")
    if minutes % 60:
        return say_count(
            "A healing roll every minute.", "A healing roll every {count} minutes.", minutes
        )
    return say_count(
        "A healing roll every hour.", "A healing roll every {count} hours.", minutes // 60
    )


def _healing_check(sheet: Sheet) -> Check:
    return trait_check(sheet, "vigor", "healing")


def _worst_that_time_heals(sheet: Sheet) -> int:
    return MAIMED if is_harrowed(sheet) else MAIMED - 1


def wounds_that_time_heals(sheet: Sheet) -> dict[Area, int]:
    """Only the Harrowed mend a maimed area."""
    if not sheet.character.wounds:
        return {}
    return mendable_wounds(sheet, _worst_that_time_heals(sheet))


def rolls_due(sheet: Sheet) -> int:
    """The healing rolls that wait for real dice, as long as there is a wound for them."""
    return sheet.character.healing_rolls if wounds_that_time_heals(sheet) else 0


def _use_a_due_roll(sheet: Sheet) -> Sheet:
    return sheet.changed(healing_rolls=sheet.character.healing_rolls - 1)


def _natural_cures(sheet: Sheet, check: Check) -> list[_Cure]:
    harder = 0
    if is_harrowed(sheet) and sheet.character.manitou == "minor":
        harder = sheet.options.number("minor-healing")
    return _cures(sheet, check, _worst_that_time_heals(sheet), harder)


def heal_naturally(sheet: Sheet, chance: Chance) -> Sheet:
    """The hero after one roll for each wound, with no special circumstances."""
    builder = OutcomeBuilder(sheet, chance)
    _mend(builder, _natural_cures(sheet, _healing_check(sheet)))
    return builder.sheet


def heals_at_once(sheet: Sheet) -> bool:
    """With no circumstance to ask about, natural healing is one click."""
    return not circumstance_fields(sheet, _healing_check(sheet))


@immutable(kw_only=True)
class NaturalHealing(SheetRoll):
    """Vigor against each wound. Only the Harrowed mend a maimed area."""

    procedure_id = "natural-healing"
    name = say("Natural healing")
    outcomes = _MENDING_OUTCOMES
    good = ("some", "all")

    modifier: int
    all_due: bool = False
    """The Marshal makes every roll that is waiting, until the wounds are gone."""

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        fields = [*circumstance_fields(sheet, _healing_check(sheet)), MODIFIER_FIELD]
        if rolls_due(sheet):
            fields.append(flag("all-due", say("Roll all that are due for me"), place="more"))
        return fields

    def _own_cures(self, sheet: Sheet) -> list[_Cure]:
        check = in_circumstances(sheet, _healing_check(sheet), self.ticked)
        check = check.plus(modifier_part(self.modifier))
        cures = _natural_cures(sheet, check)
        if not cures or is_slain(sheet):
            name = sheet.character.title
            raise Refusal(say("{name} has no wound that time will heal.", name=name))
        return cures

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """The dice and the TN for each area."""
        return [_cure_lines(self._own_cures(sheet)), Remark(healing_interval(sheet))]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Days pass with all that they end, unless they have already or a power is quicker."""
        builder = OutcomeBuilder(sheet, chance)
        if self.all_due and rolls_due(sheet):
            thrown_by(chance, "")
            return self._catch_up(builder)
        if rolls_due(sheet):
            builder.do(_use_a_due_roll)
        elif _shortened_wait(sheet) is None:
            builder.do(rest)
            builder.do(partial(end_afflictions, ending="days"))
        return _mend(builder, self._own_cures(sheet))

    def _catch_up(self, builder: OutcomeBuilder) -> Outcome:
        before = sum(builder.sheet.character.wounds.values())
        while rolls_due(builder.sheet):
            builder.do(_use_a_due_roll)
            _mend(builder, self._own_cures(builder.sheet))
        mended = before - sum(builder.sheet.character.wounds.values())
        word = "some" if mended else "none"
        if not wounds_that_time_heals(builder.sheet):
            word = "all"
        headline: Text = say_count("{count} wound mends", "{count} wounds mend", mended)
        if not mended:
            headline = _MENDING_OUTCOMES["none"]
        return builder.outcome(word, headline, {"mended": mended})
