"""A shaman's rituals, known and unknown."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from frontier_desk.games.deadlands.arcane.favors import (
    Favor,
    gathered_for,
    grant_favor,
    guardian_level,
    stored_appeasement,
)
from frontier_desk.games.deadlands.arcane.power_effects import follow_with_effect
from frontier_desk.games.deadlands.arcane.powers import (
    MOST_RAISES,
    REMEMBERED,
    Power,
    learn,
    power_field,
    remember,
    unlearned_power,
)
from frontier_desk.games.deadlands.arcane.unknown_powers import RecallRitual
from frontier_desk.games.deadlands.character import (
    COLORS,
    DecisionOption,
    FavorRequest,
    Hero,
    Sheet,
    is_revised,
)
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import (
    CHECK_OUTCOMES,
    FAIR,
    Check,
    Result,
    skill_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import titles, trait_field
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import trait_or
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_USUAL_APPEASEMENT = 1


@immutable(kw_only=True)
class Ritual(PickView):
    """What a shaman does to earn Appeasement. Its numbers are None until the user gives them."""

    kinds = ("ritual",)

    trait: str
    tn: int | None
    appeasement: int | None
    """For each success."""


def ritual_check(sheet: Sheet, ritual: Ritual, trait: str) -> Check:
    """The ritual's own level in the Original edition, and the ritual Aptitude in the Revised."""
    level = sheet.level("ritual") if is_revised(sheet) else ritual.level
    return skill_check(sheet, ritual.title, trait=trait, level=level, targets=["rituals"])


def _first_given(*numbers: int | None) -> int:
    """Only a fight that plays itself can leave them all blank."""
    return next((each for each in numbers if each is not None), _USUAL_APPEASEMENT)


def _favor_field(sheet: Sheet) -> Field:
    favors = titles(sheet.held("favor"))
    favors[""] = say("The guardian spirit’s store")
    request = sheet.character.request
    return choice("favor", say("Asking for"), favors, request.favor if request else None)


def _book_fields(ritual: Ritual | None, favor: Favor | None) -> list[Field]:
    """The numbers that the rules lack."""
    fields = []
    if favor and favor.cost is None:
        fields.append(number("cost", say("The favor’s Appeasement"), None, least=0))
    if ritual is None or ritual.tn is None:
        fields.append(number("tn", say("The ritual’s TN"), None, least=1, most=30))
    if ritual is None or ritual.appeasement is None:
        fields.append(number("appeasement", say("Appeasement a success"), None, least=0, most=20))
    return [field.but(summary=REMEMBERED) for field in fields]


def _offering_fields(sheet: Sheet, ritual: Held | None, favor: Held | None) -> list[Field]:
    fields = [_favor_field(sheet)]
    if ritual is None or not Ritual.of(ritual).trait:
        fields.append(trait_field(sheet))
    asked = Favor.of(favor) if favor else None
    fields += _book_fields(Ritual.of(ritual) if ritual else None, asked)
    if favor and stored_appeasement(sheet):
        fields.append(flag("store", say("Draw on the guardian spirit’s store"), True))
    fields.append(flag("bundle", say("Has a medicine bundle"), True, place="more"))
    return fields


@immutable(kw_only=True)
class PerformRitual(ChipCheck):
    """Earns Appeasement toward a favor, or for the guardian spirit to keep."""

    procedure_id = "ritual"
    name = say("Perform a ritual")
    outcomes = {
        **CHECK_OUTCOMES,
        "success": say("Appeasement is gained"),
        "granted": say("The favor is granted"),
    }
    good = ("success", "granted")
    watch = ("granted",)

    ritual: str
    favor: str = ""
    """Blank for the guardian spirit's store."""
    trait: str = ""
    cost: int | None = None
    """This and the next two count only where the favor or the ritual has no number of its own."""
    tn: int | None = None
    appeasement: int | None = None
    store: bool = True
    bundle: bool = True

    @classmethod
    def usual(cls, sheet: Sheet, ritual_id: str) -> Self:
        """Toward the favor that is being asked for, or else the first."""
        favors = list(titles(sheet.held("favor")))
        request = sheet.character.request
        if request and request.favor in favors:
            return cls(ritual=ritual_id, favor=request.favor)
        return cls(ritual=ritual_id, favor=next(iter(favors), ""))

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("ritual"))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The ritual, the favor, and whatever numbers they lack."""
        so_far = cls.read(inputs)
        offering = _offering_fields(sheet, sheet.find(so_far.ritual), sheet.find(so_far.favor))
        return [power_field(sheet, "ritual"), *offering]

    def _ritual(self, sheet: Sheet) -> Ritual:
        return Ritual.of(sheet.get(self.ritual))

    def _favor(self, sheet: Sheet) -> Favor | None:
        if not self.favor:
            return None
        return Favor.of(sheet.get(self.favor))

    def _check(self, sheet: Sheet, ritual: Ritual, trait: str) -> Check:
        return ritual_check(sheet, ritual, trait)

    def _teach(self, builder: OutcomeBuilder, ritual: Ritual) -> None:
        """A known ritual has nothing to teach."""

    def prepare(self, sheet: Sheet) -> Attempt:
        """Refuses if the ritual or the favor is gone."""
        ritual = self._ritual(sheet)
        self._favor(sheet)
        check = self._check(sheet, ritual, trait_or(sheet, ritual.trait or self.trait))
        if not self.bundle:
            check = check.plus(sheet.option_part("no-bundle"))
        return Attempt(
            check.against(ritual.tn or self.tn or FAIR),
            raises=MOST_RAISES,
            takes_action=True,
            other_costs=self._remembering(ritual, self._favor(sheet)),
        )

    def blanks(self, sheet: Sheet) -> list[Text]:
        fields = _book_fields(self._ritual(sheet), self._favor(sheet))
        return [field.name for field in fields if self.inputs[field.id] is None]

    def _remembering(self, ritual: Ritual, favor: Favor | None) -> list[Change[Hero]]:
        """Writes what was typed into the rules, however the roll comes out."""
        changes: list[Change[Hero]] = []
        for field in _book_fields(ritual, favor):
            owner = favor if favor and field.id == "cost" else ritual
            if (typed := self.inputs[field.id]) is not None:
                changes.append(partial(remember, entry_id=owner.entry.id, fields={field.id: typed}))
        return changes

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """The particulars of the ritual and of the favor."""
        lines = Power.of(self._ritual(sheet).held).description
        if favor := self._favor(sheet):
            lines += favor.description
        return list(map(Remark, lines))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Each success earns the ritual's Appeasement, and a bust brings a manitou."""
        sheet = builder.sheet
        ritual = self._ritual(sheet)
        if result.bust:
            builder.tell(say("A manitou answers instead."))
            fight_it = DecisionOption(say("Fight it off"), "manitou-attack", at_once=False)
            builder.ask(say("A manitou has answered {ritual}", ritual=ritual.title), [fight_it])
        if not result.success:
            return builder.outcome(result.word, result.headline, {"appeasement": 0})
        builder.tell(result.headline)
        self._teach(builder, ritual)
        each = _first_given(ritual.appeasement, self.appeasement)
        points = each * result.successes
        if favor := self._favor(sheet):
            return self._ask_for(builder, sheet, favor, points)
        most = guardian_level(sheet)
        kept = min(stored_appeasement(sheet) + points, most)
        builder.do(lambda sheet: sheet.changed(appeasement=kept))
        headline = say("{kept} of {most} Appeasement stored", kept=kept, most=most)
        return builder.outcome("success", headline, {"appeasement": points})

    def _ask_for(self, builder: OutcomeBuilder, sheet: Sheet, favor: Favor, points: int) -> Outcome:
        cost = favor.cost_today
        if favor.cost is None:
            cost += _first_given(self.cost)
        total = gathered_for(sheet, favor) + points
        missing = max(0, cost - total)
        in_store = stored_appeasement(sheet) if self.store else 0
        if missing > in_store:
            builder.do(lambda sheet: sheet.changed(request=FavorRequest(favor.id, total)))
            headline = say("{total} of {cost} Appeasement", total=total, cost=cost)
            return builder.outcome("success", headline, {"appeasement": points})
        builder.do(partial(grant_favor, favor_id=favor.id, from_store=missing))
        builder.tell(*favor.description)
        follow_with_effect(builder, favor)
        headline = say("{favor} is granted", favor=favor.title)
        return builder.outcome("granted", headline, {"appeasement": points})


@immutable(kw_only=True)
class PerformUnknownRitual(PerformRitual):
    """Rolled with faith, for a chip. A success teaches the ritual."""

    procedure_id = "unknown-ritual"
    name = say("Perform an unknown ritual")

    chip: str = ""

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Only recalling it leads to it."""
        return False

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """As for a known ritual, with the chip that pays for it."""
        so_far = cls.read(inputs)
        ritual = None
        if so_far.ritual in sheet.rules.entries:
            ritual = unlearned_power(sheet, so_far.ritual)
        names = chips.teaching_chips(sheet)
        if is_revised(sheet):
            names = {color: chips.chip(sheet, color).name for color in COLORS}
        return [
            *RecallRitual.own_fields(sheet, inputs),
            chips.chip_field(sheet, names),
            *_offering_fields(sheet, ritual, sheet.find(so_far.favor)),
        ]

    def _ritual(self, sheet: Sheet) -> Ritual:
        return Ritual.of(RecallRitual.power(sheet, self.ritual))

    def _check(self, sheet: Sheet, ritual: Ritual, trait: str) -> Check:
        faith = sheet.level("faith")
        check = skill_check(sheet, ritual.title, trait=trait, level=faith, targets=["rituals"])
        return check.plus(sheet.option_part("unknown-ritual"))

    def _teach(self, builder: OutcomeBuilder, ritual: Ritual) -> None:
        level = max(1, chips.chip(builder.sheet, chips.color_of(self.chip)).level)
        builder.tell(say("{ritual} is learned.", ritual=ritual.title))
        builder.do(partial(learn, entry=ritual.entry, level=level))

    def prepare(self, sheet: Sheet) -> Attempt:
        """The chip is spent whether or not it works."""
        color = chips.color_of(self.chip)
        return super().prepare(sheet).but(chip=color, obstacle=chips.lack_of(sheet, color))
