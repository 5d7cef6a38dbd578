"""The backlash table, and the choices that it leaves to the Marshal."""

import re
from collections.abc import Mapping
from functools import partial

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.dementia import madden
from frontier_desk.games.deadlands.arcane.powers import Hex
from frontier_desk.games.deadlands.character import DecisionOption, Sheet, is_revised
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.afflictions import afflict, lose_level
from frontier_desk.games.deadlands.core.checks import ONEROUS, Result, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import TN_FIELD, titles, trait_field
from frontier_desk.games.deadlands.core.in_fight import is_fighting, lose_round, stun
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.damage import hurt_guts
from frontier_desk.games.deadlands.rules.fear import glimpse_hunting_grounds
from frontier_desk.games.deadlands.rules.wounds import Victim, lose_wind, take_wind
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, choice, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, english, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.row_views import RowView

_HARMS: dict[str, Text] = {
    "wind": say("Lose Wind"),
    "aim": say("Aim thrown off, −5"),
    "round": say("Stunned for the round"),
    "cost": say("Twice the Wind for this hex"),
    "drain": say("Lose a Trait die for hours"),
    "stun": say("Stunned"),
    "faint": say("Out cold"),
    "madness": say("Go insane"),
    "dominion": say("Lose a point of Dominion"),
}
_USUAL_DICE = "1d6"


@immutable(kw_only=True)
class _BacklashRow(RowView):
    table_id = "backlash"

    effect: str
    dice: str
    tn: int = ONEROUS
    spoils: bool


def roll_backlash(builder: OutcomeBuilder, hex: Hex, cause: Text, spite: int | None = None) -> bool:
    """Rolls once, and applies what needs no ruling. True if the hex survives it.

    `spite` is given for the extra roll of a failed off-the-cuff hex, and is added to it.
    """
    if not builder.sheet.options.flag("alternate-backlash"):
        builder.tell(say("{cause}: roll on the backlash table in your book.", cause=cause))
        return True
    builder.mark_decided()
    rules = builder.sheet.rules
    table = rules.tables["backlash"]
    natural = builder.throw(Total(table.dice), say("Backlash: {cause}", cause=cause))
    first = _BacklashRow.at(rules, natural + (spite or 0))
    rows = [first]
    if first.effect == "twice":
        for _ in range(2):
            rows.append(_BacklashRow.at(rules, builder.throw(Total(table.dice), first.name)))
    survives = True
    for row in rows:
        survives &= _apply(builder, row, hex)
    if spite is not None and natural == max(row.high for row in table.rows):
        builder.tell(say("The manitou may even drag the huckster off to the Hunting Grounds."))
    return survives


def _apply(builder: OutcomeBuilder, row: _BacklashRow, hex: Hex) -> bool:
    """True if the hex survives it."""
    builder.tell(row.in_full)
    dice = row.dice or _USUAL_DICE
    question = say("Backlash from {hex}: {result}", hex=hex.title, result=row.name)
    can_go_on = True
    match row.effect:
        case "fear":
            can_go_on = glimpse_hunting_grounds(builder, row.tn)
        case "damage":
            acing = re.sub(r"([dD][0-9]+)!*", r"\1!!", dice)
            can_go_on = not hurt_guts(builder, acing)
        case "hindrance":
            builder.ask(question, _hindrances(builder.sheet, hex, dice))
        case "mind":
            builder.ask(question, _mental_harms(builder.sheet, hex, dice, row.tn))
    return can_go_on and not row.spoils


def _option(harm: str, name: Text = "", inputs: Mapping[str, Value] = {}) -> DecisionOption:
    return DecisionOption(name or _HARMS[harm], "backlash", {"harm": harm, **inputs})


def _hindrances(sheet: Sheet, hex: Hex, dice: str) -> list[DecisionOption]:
    options = [_option("wind", say("Lose {dice} Wind", dice=dice), {"dice": dice}), _option("aim")]
    if is_fighting(sheet):
        options.append(_option("round"))
    options.append(_option("cost", inputs={"hex": english(hex.title)}))
    return options


def _mental_harms(sheet: Sheet, hex: Hex, dice: str, tn: int) -> list[DecisionOption]:
    drain = say("Lose a {trait} die for hours", trait=sheet.rules.ratings[hex.trait].name)
    options = [_option("drain", drain, {"trait": hex.trait, "dice": dice})]
    if is_fighting(sheet):
        options.append(_option("stun"))
    options += [_option("faint"), _option("madness")]
    skill = sheet.taken("hexslingin") if is_revised(sheet) else sheet.find(hex.id)
    if skill:
        name = say("Risk a level of {skill}", skill=skill.title)
        options.append(DecisionOption(name, "keep-level", {"skill": skill.id, "tn": tn}))
    if is_harrowed(sheet):
        options.append(_option("dominion"))
    return options


@immutable(kw_only=True)
class SufferBacklash(SheetRoll):
    """The effect that the Marshal has chosen."""

    procedure_id = "backlash"
    name = say("Suffer a backlash")
    outcomes = {"suffered": say("Backlash")}

    harm: str
    dice: str = _USUAL_DICE
    trait: str = "smarts"
    hex: str = ""
    """Its English name."""

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("hex"))

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The effect, and whatever that effect needs."""
        harm = cls.read(inputs).harm
        fields = [choice("harm", say("Effect"), _HARMS)]
        if harm == "drain":
            fields.append(trait_field(sheet))
        if harm in ("wind", "drain"):
            fields.append(words("dice", say("Dice"), _USUAL_DICE))
        if harm == "cost":
            fields.append(words("hex", say("Hex")))
        return fields

    def _drain(self, builder: OutcomeBuilder) -> None:
        trait = builder.sheet.rules.ratings[self.trait].name
        hours = max(1, min(builder.throw(Total(self.dice), say("Hours")), 99))
        builder.do(partial(afflict, name="drained", detail=english(trait), hours=hours))
        drained = say_count(
            "One {trait} die fewer for an hour",
            "One {trait} die fewer for {count} hours",
            hours,
            trait=trait,
        )
        builder.tell(drained)

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Applies it to the sheet, and to the fight if there is one."""
        builder = OutcomeBuilder(sheet, chance)
        builder.mark_decided()
        match self.harm:
            case "wind":
                points = builder.throw(Total(self.dice), say("Wind lost"))
                take_wind(builder, Victim(sheet), max(0, points))
            case "aim":
                builder.do(partial(afflict, name="spoiled-aim"))
            case "round":
                builder.do(lose_round)
            case "cost":
                builder.do(partial(afflict, name="costly-hex", detail=self.hex))
            case "drain":
                self._drain(builder)
            case "stun":
                builder.do(stun)
            case "faint":
                builder.do(partial(lose_wind, points=max(0, derived.wind_left(sheet))))
            case "madness":
                madden(builder)
            case "dominion":
                builder.do(partial(dominion.shift, points=-1))
        return builder.outcome("suffered", _HARMS[self.harm])


@immutable(kw_only=True)
class KeepLevel(ChipCheck):
    """A Spirit roll against losing a level of a hex, or of hexslingin’."""

    procedure_id = "keep-level"
    name = say("Hold on to a level")

    skill: str
    tn: int

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("hex"))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """A skill that is gone since the backlash does not put another at stake."""
        skills = titles(sheet.held("hex", "aptitude"))
        asked = cls.read(inputs).skill
        if asked and asked not in skills:
            skills = {}
        return [choice("skill", say("At stake"), skills), TN_FIELD.but(default=ONEROUS)]

    def prepare(self, sheet: Sheet) -> Attempt:
        """Refuses if the skill is gone."""
        sheet.get(self.skill)
        return Attempt(trait_check(sheet, "spirit").against(self.tn), risky=True)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A failure loses the level for good."""
        if not result.success:
            skill = builder.sheet.get(self.skill)
            builder.tell(say("A level of {skill} is lost.", skill=skill.title))
            builder.do(partial(lose_level, pick_id=skill.id))
        return builder.outcome_of(result)
