"""Miracles, known and unknown."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter
from typing import Self

from frontier_desk.games.deadlands.arcane.power_effects import ELSEWHERE, follow_with_effect
from frontier_desk.games.deadlands.arcane.powers import (
    REMEMBERED,
    Power,
    learn,
    power_field,
    remember,
)
from frontier_desk.games.deadlands.arcane.sin import PENANCES
from frontier_desk.games.deadlands.arcane.unknown_powers import RecallMiracle
from frontier_desk.games.deadlands.character import (
    COLORS,
    MAIMED,
    Area,
    Color,
    DecisionOption,
    Sheet,
)
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.checks import (
    FAIR,
    Check,
    Result,
    rival_check,
    skill_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import RIVAL_DICE, rival_field
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import Affliction, picks_of
from frontier_desk.games.deadlands.core.tables import WoundLevel, wound_level
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.games.deadlands.rules.healing import mendable_wounds
from frontier_desk.games.deadlands.rules.targets import Targeting, other_fighters, target_choices
from frontier_desk.games.deadlands.rules.wounds import set_wounds
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_USUAL_WOUND = "light"
_TN_FIELD = number("tn", say("The miracle’s TN"), None, least=1, most=30, summary=REMEMBERED)


@immutable(kw_only=True)
class Miracle(Power):
    """What one of the blessed prays for."""

    kinds = ("miracle",)

    against: str
    """What it is rolled against: its TN, a Spirit or a wound."""
    tn: int | None
    chips: bool
    """It wins a Fate Chip, or else loses one."""
    backfires: bool
    """A failure copies the patient's worst wound to the healer."""
    per: str
    """Its amount counts for each "success", for each "point" rolled, or once."""
    given: bool
    """Every blessed starts with it."""

    @property
    def lacks_tn(self) -> bool:
        """Whether its TN has yet to be asked for."""
        return self.tn is None and self.against not in ("spirit", "wound")


def miracle_check(sheet: Sheet, miracle: Miracle) -> Check:
    """Faith, in Spirit dice."""
    faith = sheet.level("faith")
    return skill_check(
        sheet, miracle.title, trait="spirit", level=faith, targets=["faith", "miracles"]
    )


def _patients(sheet: Sheet) -> dict[str, Text]:
    """The other fighters, friends first."""
    choices = target_choices(sheet)
    return {id: choices[id] for id in reversed(choices) if id in other_fighters(sheet)}


def _opposition_fields(sheet: Sheet, miracle: Miracle) -> list[Field]:
    if miracle.against == "spirit":
        return [rival_field(say("The foe’s Spirit"))]
    if miracle.against == "wound":
        if patients := _patients(sheet):
            return [choice("patient", say("Patient"), patients)]
        levels = sheet.rules.tables["wounds"].choices
        return [choice("wound", say("The patient’s worst wound"), levels, _USUAL_WOUND)]
    if miracle.tn is None:
        return [_TN_FIELD]
    return []


def _lose_best_chip(builder: OutcomeBuilder) -> None:
    for color in chips.colors_at_hand(builder.sheet)[-1:]:
        builder.tell(say("It loses a chip: {color}.", color=chips.chip(builder.sheet, color).name))
        builder.do(partial(chips.spend, color=color))


def _win_chip(builder: OutcomeBuilder, raises: int) -> None:
    """White, or red for a raise, or blue for two."""
    color = COLORS[min(raises, 2)]
    if chips.in_pot(builder.sheet, color):
        builder.tell(say("It wins a chip: {color}.", color=chips.chip(builder.sheet, color).name))
        chips.receive(builder, color)


@immutable(kw_only=True)
class InvokeMiracle(ChipCheck):
    """Faith against a TN, a foe's Spirit or a patient's worst wound."""

    procedure_id = "miracle"
    name = say("Invoke a miracle")

    miracle: str
    tn: int | None = None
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
            return WoundLevel.find(sheet.rules, self.wound).tn
        (patient,) = Targeting(target=self.patient).share_out(sheet, bullets=1)
        return wound_level(sheet, derived.worst_wound(patient.victim.sheet)).tn

    def prepare(self, sheet: Sheet) -> Attempt:
        """Refuses if the miracle or the patient is gone."""
        miracle = self._miracle(sheet)
        check = self._check(sheet, miracle)
        if miracle.against == "spirit":
            return Attempt(check, rival=rival_check(self.rival), takes_action=True)
        tn = miracle.tn or self.tn or FAIR
        if miracle.against == "wound":
            tn = self._wound_tn(sheet)
        costs = []
        if miracle.lacks_tn and self.tn:
            costs.append(partial(remember, entry_id=miracle.entry.id, fields={"tn": self.tn}))
        return Attempt(
            check.against(tn),
            risky=miracle.backfires or miracle.chips,
            takes_action=True,
            other_costs=costs,
        )

    def blanks(self, sheet: Sheet) -> list[Text]:
        if self._miracle(sheet).lacks_tn and self.tn is None:
            return [_TN_FIELD.name]
        return []

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """Its particulars, and a warning while miracles are withheld."""
        notes = list(map(Remark, self._miracle(sheet).description))
        for affliction in picks_of(sheet, Affliction):
            if affliction.forsaken:
                notes.append(Remark(affliction.title, "warning"))
        return notes

    def _work(self, builder: OutcomeBuilder, miracle: Miracle, result: Result) -> None:
        builder.tell(*miracle.description)
        times = {"success": result.successes, "point": result.total}.get(miracle.per, 1)
        patient = self.patient
        if miracle.against == "wound" and not patient:
            patient = ELSEWHERE
        follow_with_effect(builder, miracle, times=times, target=patient)
        if miracle.chips:
            _win_chip(builder, result.raises)

    def _worst_wound(self, sheet: Sheet) -> tuple[Area, int]:
        """The patient's, short of maiming. One who has no sheet is hurt in the guts."""
        if not self.patient:
            levels = list(sheet.rules.tables["wounds"].choices)
            return "guts", min(levels.index(self.wound), MAIMED - 1)
        wounds = mendable_wounds(sheet.member(self.patient))
        return max(wounds.items(), key=itemgetter(1), default=("guts", 0))

    def _fail(self, builder: OutcomeBuilder, miracle: Miracle) -> None:
        if miracle.chips:
            _lose_best_chip(builder)
        if not miracle.backfires or miracle.against != "wound":
            return
        area, level = self._worst_wound(builder.sheet)
        if level > builder.sheet.character.wounds.get(area, 0):
            builder.tell(say("The healer takes the patient’s worst wound."))
            builder.do(partial(set_wounds, area=area, level=level))

    def _work_or_fail(self, builder: OutcomeBuilder, miracle: Miracle, result: Result) -> None:
        if result.success:
            self._work(builder, miracle, result)
        else:
            self._fail(builder, miracle)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Most failures cost nothing but the action."""
        miracle = self._miracle(builder.sheet)
        self._work_or_fail(builder, miracle, result)
        return builder.outcome_of(result)


@immutable(kw_only=True)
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
        return super().prepare(sheet).but(chip=color, obstacle=chips.lack_of(sheet, color))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A bust lets the Marshal set a penance."""
        miracle = self._miracle(builder.sheet)
        self._work_or_fail(builder, miracle, result)
        if result.success and self.learn:
            builder.tell(say("{miracle} is learned.", miracle=miracle.title))
            builder.do(partial(learn, entry=miracle.entry))
        if result.bust:
            options = []
            for id, name in PENANCES.items():
                options.append(DecisionOption(name, "penance", {"penance": id}))
            builder.ask(say("A miracle was taken lightly: the Marshal may set a penance"), options)
        return builder.outcome_of(result)
