"""Miracles, known and unknown, and sin."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands.arcane import power_damage, powers
from frontier_desk.games.deadlands.arcane.unknown_powers import Lore
from frontier_desk.games.deadlands.character import COLORS, Color, DecisionOption, Hero, Sheet, gift
from frontier_desk.games.deadlands.core import afflictions, chips, derived
from frontier_desk.games.deadlands.core.checks import FAIR, Check, Result, skill_check, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, on
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules import healing
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.rolls import TN, rival_check, rival_input
from frontier_desk.games.deadlands.rules.targets import others
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, english, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def miracle_check(sheet: Sheet, miracle: Held) -> Check:
    return skill_check(sheet, miracle.title, "spirit", sheet.level("faith"), "faith", "miracles")


def _opposition_inputs(sheet: Sheet, miracle: Values) -> list[Field]:
    match miracle.text("against"):
        case "spirit":
            return [rival_input(say("The foe’s Spirit"))]
        case "wound" if patients := others(sheet):
            return [choice("patient", say("Patient"), dict(reversed([*patients.items()])))]
        case "wound":
            levels = sheet.rules.tables["wounds"].choices
            return [choice("wound", say("The patient’s worst wound"), levels, "light")]
    return [TN] if miracle.maybe("tn") is None else []


def _tn(sheet: Sheet, miracle: Held, inputs: Values) -> int:
    if patient := inputs.text("patient"):
        return healing.healing_tn(sheet, derived.worst_wound(sheet.member(patient)))
    if wound := inputs.text("wound"):
        return sheet.rules.tables["wounds"].row(wound).values.number("tn")
    return FAIR if inputs.text("rival") else inputs.number("tn") or miracle.number("tn")


def _lay_on_hands(sheet: Sheet) -> Sheet:
    for area in healing.mendable(sheet):
        sheet = harm.add_wounds(sheet, area, -1)
    return sheet


def _work(builder: OutcomeBuilder, miracle: Held, inputs: Values, result: Result) -> None:
    builder.tell(*powers.described(miracle))
    power_damage.follow_up(builder, miracle)
    if miracle.flag("chips"):
        color = COLORS[min(result.raises, 2)]
        if chips.in_pot(builder.sheet, color):
            builder.tell(
                say("It wins a chip: {color}.", color=chips.chip(builder.sheet, color).name)
            )
            builder.do(partial(chips.receive, color=color))
    if patient := inputs.text("patient"):
        builder.tell(say("Each wound short of maiming mends a level."))
        builder.do(on(patient, _lay_on_hands))


def _attempt(
    sheet: Sheet, inputs: Values, miracle: Held, check: Check, chip: Color | None = None
) -> Attempt:
    """`chip` is what an unknown miracle is tried with."""

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance)
        if result.success:
            _work(builder, miracle, inputs, result)
        if result.success and chip == "blue":
            builder.tell(say("{miracle} is learned.", miracle=miracle.title))
            builder.do(partial(powers.learn, entry=miracle.entry))
        if result.bust and chip:
            _ask_for_penance(builder)
        return builder.outcome(result.word, result.headline, result.values)

    def notes(check: Check) -> list[Block]:
        withheld = [held.title for held in sheet.held("affliction") if held.flag("forsaken")]
        return [*map(Remark, powers.described(miracle)), *(Remark(w, "warning") for w in withheld)]

    return Attempt(
        check.against(_tn(sheet, miracle, inputs)),
        settle,
        [use_action, *([partial(chips.spend, color=chip)] if chip else [])],
        rival=rival_check(inputs) if inputs.text("rival") else None,
        obstacle=chips.lack_of(sheet, chip) if chip else None,
        notes=notes,
    )


_PENANCES: dict[str, Text] = {
    "shaken": say("−2 on miracles"),
    "faith": say("Lose a level of faith"),
}


def _ask_for_penance(builder: OutcomeBuilder) -> None:
    courses = [DecisionOption(name, "penance", {"penance": id}) for id, name in _PENANCES.items()]
    builder.ask(say("A miracle was taken lightly: the Marshal may set a penance"), courses)


def _do_penance(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder, penance = OutcomeBuilder(sheet, chance), inputs.text("penance")
    if penance == "shaken":
        builder.do(partial(afflictions.afflict, name="shaken-faith"))
    elif faith := sheet.taken("faith"):
        builder.do(partial(afflictions.lose_level, pick_id=faith.id))
    return builder.outcome("penance", _PENANCES[penance])


PENANCE: Procedure[Scene[Hero]] = Procedure(
    id="penance",
    name=say("Penance"),
    run=_do_penance,
    outcomes={"penance": say("Penance")},
    inputs=lambda sheet, inputs: [choice("penance", say("Penance"), _PENANCES)],
    listed=lambda sheet: gift(sheet, "blessed") is not None,
)


def _miracle_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    miracle = sheet.find(inputs.text("miracle"))
    opposition = _opposition_inputs(sheet, miracle) if miracle else []
    return [powers.power_input(sheet, "miracle"), *opposition]


def _prepare_miracle(sheet: Sheet, inputs: Values) -> Attempt:
    miracle = sheet.get(inputs.text("miracle"))
    return _attempt(sheet, inputs, miracle, miracle_check(sheet, miracle))


MIRACLE = ChipCheck(
    id="miracle",
    name=say("Invoke a miracle"),
    prepare=_prepare_miracle,
    inputs=_miracle_inputs,
    listed=lambda sheet: bool(sheet.held("miracle")),
)


LORE = Lore(
    kind="miracle",
    calling="blessed",
    option="unknown-miracles",
    aptitude="professional",
    concentration="theology",
    refusal=say("That takes one of the blessed, and the house rule for unknown miracles."),
)
RECALL = LORE.recalling("recall-miracle", say("Recall an unknown miracle"), "unknown-miracle")


def _unknown_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = LORE.inputs(sheet, inputs)
    if entry := sheet.rules.entries.get(inputs.text("miracle")):
        fields += _opposition_inputs(sheet, entry.values)
    if sheet.options.flag("learning-miracles"):
        fields.append(flag("learn", say("Learn it, for a blue chip instead of a white")))
    return fields


def _prepare_unknown(sheet: Sheet, inputs: Values) -> Attempt:
    miracle, learning = LORE.power(sheet, inputs), inputs.flag("learn")
    level = min(aptitude_level(sheet, "professional", "theology"), sheet.level("faith"))
    check = skill_check(sheet, miracle.title, "spirit", level, "miracles")
    penalty = sheet.option_part("learning-miracle" if learning else "unknown-miracle")
    return _attempt(sheet, inputs, miracle, check.plus(penalty), "blue" if learning else "white")


UNKNOWN = ChipCheck(
    id="unknown-miracle",
    name=say("Try an unknown miracle"),
    prepare=_prepare_unknown,
    inputs=_unknown_inputs,
    listed=lambda sheet: False,
)


def _prepare_sin(sheet: Sheet, inputs: Values) -> Attempt:
    sin, faith = sheet.rules.tables["sins"].row(inputs.text("sin")), sheet.taken("faith")

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(
            sheet, chance, say("Miracles are withheld for {time}.", time=sin.summary)
        )
        builder.do(partial(afflictions.afflict, name="forsaken", detail=english(sin.summary)))
        if faith and not result.success:
            builder.tell(say("A level of faith is lost."))
            builder.do(partial(afflictions.lose_level, pick_id=faith.id))
        return builder.outcome(result.word, result.headline, result.values)

    check = trait_check(sheet, "spirit")
    return Attempt(check.against(sin.values.number("tn")), settle, risky=True, title=say("Sin"))


SIN = ChipCheck(
    id="sin",
    name=say("Answer for a sin"),
    prepare=_prepare_sin,
    inputs=lambda sheet, inputs: [choice("sin", say("Sin"), sheet.rules.tables["sins"].choices)],
    listed=lambda sheet: gift(sheet, "blessed") is not None,
)
