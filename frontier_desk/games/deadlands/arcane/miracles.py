"""Miracles, known and unknown, and sin."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from frontier_desk.games.deadlands.arcane.power_damage import follow_with_damage
from frontier_desk.games.deadlands.arcane.powers import Power, learn, power_field
from frontier_desk.games.deadlands.arcane.unknown_powers import RecallMiracle
from frontier_desk.games.deadlands.character import COLORS, Color, DecisionOption, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.afflictions import afflict, lose_level
from frontier_desk.games.deadlands.core.checks import (
    FAIR,
    Check,
    Result,
    rival_check,
    skill_check,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import RIVAL_DICE, TN_FIELD, rival_field
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import Affliction, has_gift, picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.tables import TargetNumberRow, WoundLevel, wound_level
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.games.deadlands.rules.healing import mendable_wounds
from frontier_desk.games.deadlands.rules.targets import Targeting, target_choices
from frontier_desk.games.deadlands.rules.wounds import add_wounds
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, english, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_PENANCES: dict[str, Text] = {
    "shaken": say("−2 on miracles"),
    "faith": say("Lose a level of faith"),
}
_USUAL_WOUND = "light"


@dataclass(frozen=True, kw_only=True)
class Miracle(Power):
    """What one of the blessed prays for."""

    kinds = ("miracle",)

    against: str
    """What it is rolled against: its TN, a Spirit or a wound."""
    tn: int | None
    chips: bool
    """It wins a Fate Chip."""
    given: bool
    """Every blessed starts with it."""


def miracle_check(sheet: Sheet, miracle: Miracle) -> Check:
    """Faith, in Spirit dice."""
    faith = sheet.level("faith")
    return skill_check(
        sheet, miracle.title, trait="spirit", level=faith, targets=["faith", "miracles"]
    )


def _patients(sheet: Sheet) -> dict[str, Text]:
    """Friends first."""
    return dict(reversed(target_choices(sheet).items()))


def _opposition_fields(sheet: Sheet, miracle: Miracle) -> list[Field]:
    if miracle.against == "spirit":
        return [rival_field(say("The foe’s Spirit"))]
    if miracle.against == "wound":
        if patients := _patients(sheet):
            return [choice("patient", say("Patient"), patients)]
        levels = sheet.rules.tables["wounds"].choices
        return [choice("wound", say("The patient’s worst wound"), levels, _USUAL_WOUND)]
    if miracle.tn is None:
        return [TN_FIELD]
    return []


def _lay_on_hands(sheet: Sheet) -> Sheet:
    for area in mendable_wounds(sheet):
        sheet = add_wounds(sheet, area, -1)
    return sheet


def _win_chip(builder: OutcomeBuilder, raises: int) -> None:
    """White, or red for a raise, or blue for two."""
    color = COLORS[min(raises, 2)]
    if chips.in_pot(builder.sheet, color):
        builder.tell(say("It wins a chip: {color}.", color=chips.chip(builder.sheet, color).name))
        chips.receive(builder, color)


@dataclass(frozen=True, kw_only=True)
class InvokeMiracle(ChipCheck):
    """Faith against a TN, a foe's Spirit or a patient's worst wound."""

    procedure_id = "miracle"
    name = say("Invoke a miracle")

    miracle: str
    tn: int = FAIR
    rival: str = RIVAL_DICE
    patient: str = ""
    wound: str = _USUAL_WOUND
    """The worst wound of a patient who has no sheet."""

    @classmethod
    def usual(cls, sheet: Sheet, miracle_id: str) -> Self:
        """One that heals starts on a friend."""
        if Miracle.of(sheet.get(miracle_id)).against != "wound":
            return cls(miracle=miracle_id)
        return cls(miracle=miracle_id, patient=next(iter(_patients(sheet)), ""))

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("miracle"))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The miracle, and whatever it is rolled against."""
        fields = [power_field(sheet, "miracle")]
        if held := sheet.find(cls.read(inputs).miracle):
            fields += _opposition_fields(sheet, Miracle.of(held))
        return fields

    def _miracle(self, sheet: Sheet) -> Miracle:
        return Miracle.of(sheet.get(self.miracle))

    def _check(self, sheet: Sheet, miracle: Miracle) -> Check:
        return miracle_check(sheet, miracle)

    def _wound_tn(self, sheet: Sheet) -> int:
        if not self.patient:
            return WoundLevel.of(sheet.rules.tables["wounds"].row(self.wound)).tn
        (patient,) = Targeting(target=self.patient).share_out(sheet, bullets=1)
        return wound_level(sheet, derived.worst_wound(patient.victim.sheet)).tn

    def prepare(self, sheet: Sheet) -> Attempt:
        """Refuses if the miracle or the patient is gone."""
        miracle = self._miracle(sheet)
        check = self._check(sheet, miracle)
        if miracle.against == "spirit":
            return Attempt(check, rival=rival_check(self.rival), takes_action=True)
        if miracle.against == "wound":
            return Attempt(check.against(self._wound_tn(sheet)), takes_action=True)
        return Attempt(check.against(miracle.tn or self.tn), takes_action=True)

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """Its particulars, and a warning while miracles are withheld."""
        notes = list(map(Remark, self._miracle(sheet).description))
        for affliction in picks_of(sheet, Affliction):
            if affliction.forsaken:
                notes.append(Remark(affliction.title, "warning"))
        return notes

    def _work(self, builder: OutcomeBuilder, miracle: Miracle, result: Result) -> None:
        builder.tell(*miracle.description)
        follow_with_damage(builder, miracle)
        if miracle.chips:
            _win_chip(builder, result.raises)
        if self.patient:
            builder.tell(say("Each wound short of maiming mends a level."))
            builder.do_to(self.patient, _lay_on_hands)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A failure costs nothing but the action."""
        if result.success:
            self._work(builder, self._miracle(builder.sheet), result)
        return builder.outcome_of(result)


@dataclass(frozen=True, kw_only=True)
class TryUnknownMiracle(InvokeMiracle):
    """The lower of theology and faith, for a white chip, or for a blue one that teaches it."""

    procedure_id = "unknown-miracle"
    name = say("Try an unknown miracle")

    learn: bool = False

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Only recalling it leads to it."""
        return False

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """As for a known miracle, with the choice of learning it."""
        fields = RecallMiracle.own_fields(sheet, inputs)
        if entry := sheet.rules.entries.get(cls.read(inputs).miracle):
            fields += _opposition_fields(sheet, Miracle.of_entry(entry))
        if sheet.options.flag("learning-miracles"):
            fields.append(flag("learn", say("Learn it, for a blue chip instead of a white")))
        return fields

    def _miracle(self, sheet: Sheet) -> Miracle:
        return Miracle.of(RecallMiracle.power(sheet, self.miracle))

    def _check(self, sheet: Sheet, miracle: Miracle) -> Check:
        level = min(aptitude_level(sheet, "professional", "theology"), sheet.level("faith"))
        check = skill_check(sheet, miracle.title, trait="spirit", level=level, targets=["miracles"])
        return check.plus(
            sheet.option_part("learning-miracle" if self.learn else "unknown-miracle")
        )

    def prepare(self, sheet: Sheet) -> Attempt:
        """The chip is spent whether or not it works."""
        color: Color = "blue" if self.learn else "white"
        return replace(super().prepare(sheet), chip=color, obstacle=chips.lack_of(sheet, color))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A bust lets the Marshal set a penance."""
        miracle = self._miracle(builder.sheet)
        if result.success:
            self._work(builder, miracle, result)
        if result.success and self.learn:
            builder.tell(say("{miracle} is learned.", miracle=miracle.title))
            builder.do(partial(learn, entry=miracle.entry))
        if result.bust:
            options = []
            for id, name in _PENANCES.items():
                options.append(DecisionOption(name, "penance", {"penance": id}))
            builder.ask(say("A miracle was taken lightly: the Marshal may set a penance"), options)
        return builder.outcome_of(result)


@dataclass(frozen=True, kw_only=True)
class Penance(SheetRoll):
    """The penance that the Marshal has chosen."""

    procedure_id = "penance"
    name = say("Penance")
    outcomes = {"penance": say("Penance")}

    penance: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "blessed")

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [choice("penance", say("Penance"), _PENANCES)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """No dice are thrown."""
        builder = OutcomeBuilder(sheet, chance)
        if self.penance == "shaken":
            builder.do(partial(afflict, name="shaken-faith"))
        elif faith := sheet.taken("faith"):
            builder.do(partial(lose_level, pick_id=faith.id))
        return builder.outcome("penance", _PENANCES[self.penance])


@dataclass(frozen=True, kw_only=True)
class AnswerForSin(ChipCheck):
    """A Spirit roll against losing a level of faith."""

    procedure_id = "sin"
    name = say("Answer for a sin")

    sin: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "blessed")

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [choice("sin", say("Sin"), sheet.rules.tables["sins"].choices)]

    def prepare(self, sheet: Sheet) -> Attempt:
        """A worse sin has a higher TN."""
        sin = TargetNumberRow.of(sheet.rules.tables["sins"].row(self.sin))
        return Attempt(trait_check(sheet, "spirit").against(sin.tn), risky=True, title=say("Sin"))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Miracles are withheld for a time, whatever the roll."""
        sheet = builder.sheet
        time = sheet.rules.tables["sins"].row(self.sin).summary
        builder.tell(say("Miracles are withheld for {time}.", time=time))
        builder.do(partial(afflict, name="forsaken", detail=english(time)))
        faith = sheet.taken("faith")
        if faith and not result.success:
            builder.tell(say("A level of faith is lost."))
            builder.do(partial(lose_level, pick_id=faith.id))
        return builder.outcome_of(result)
