"""Miracles, known and unknown, and sin."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands import afflictions, chips, derived, harm, healing, powers
from frontier_desk.games.deadlands.checks import (
    FAIR,
    Check,
    Result,
    aptitude_check,
    skill_check,
    trait_check,
)
from frontier_desk.games.deadlands.gunfight import use_action
from frontier_desk.games.deadlands.hero import COLORS, Color, Sheet
from frontier_desk.games.deadlands.rolls import TN, rival_check, rival_input
from frontier_desk.games.deadlands.tale import Tale, on
from frontier_desk.games.deadlands.targets import others
from frontier_desk.games.deadlands.traits import aptitude_level
from frontier_desk.games.deadlands.trials import Attempt, Trial, modifier_part
from frontier_desk.tabletop.actions import Roll
from frontier_desk.tabletop.blocks import Block, Remark
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.character import Held
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.messages import Refusal, render, say
from frontier_desk.tabletop.procedure import Outcome


def miracle_check(sheet: Sheet, miracle: Held) -> Check:
    return skill_check(sheet, miracle.title, "spirit", sheet.level("faith"), "faith", "miracles")


def _opposition_inputs(sheet: Sheet, miracle: Values) -> list[Field]:
    match miracle.text("against"):
        case "spirit":
            return [rival_input(say("The foe’s Spirit"))]
        case "wound" if patients := others(sheet):
            return [choice("patient", say("Patient"), dict(reversed(patients.items())))]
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


def _work(tale: Tale, miracle: Held, inputs: Values, result: Result) -> None:
    tale.tell(*powers.described(miracle))
    if miracle.flag("chips"):
        color = COLORS[min(result.raises, 2)]
        if chips.in_pot(tale.sheet, color):
            tale.tell(say("It wins a chip: {color}.", color=chips.chip(tale.sheet, color).name))
            tale.do(partial(chips.receive, color=color))
    if patient := inputs.text("patient"):
        tale.tell(say("Each wound short of maiming mends a level."))
        tale.do(on(patient, _lay_on_hands))


def _attempt(
    sheet: Sheet, inputs: Values, miracle: Held, check: Check, chip: Color | None = None
) -> Attempt:
    """`chip` is what an unknown miracle is tried with."""

    def settle(result: Result, chance: Chance) -> Outcome:
        tale = Tale(sheet, chance)
        if result.success:
            _work(tale, miracle, inputs, result)
        if result.success and chip == "blue":
            tale.tell(say("{miracle} is learned.", miracle=miracle.title))
            tale.do(partial(powers.learn, entry=miracle.entry))
        if result.bust and chip:
            _offer_penances(tale)
        return tale.outcome(result.word, result.headline, result.values)

    def notes() -> list[Block]:
        withheld = [held.title for held in sheet.held("affliction") if held.flag("forsaken")]
        return [*map(Remark, powers.described(miracle)), *(Remark(w, "warning") for w in withheld)]

    return Attempt(
        check.plus(modifier_part(inputs)).against(_tn(sheet, miracle, inputs)),
        settle,
        [use_action, *([partial(chips.spend, color=chip)] if chip else [])],
        rival=rival_check(inputs) if inputs.text("rival") else None,
        obstacle=chips.lack_of(sheet, chip) if chip else None,
        notes=notes,
    )


def _offer_penances(tale: Tale) -> None:
    tale.tell(say("The Marshal may take a level of faith, or set −2 on miracles for a while."))
    if faith := tale.sheet.taken("faith"):
        lose = partial(afflictions.lose_level, pick_id=faith.id)
        tale.offer_edit(say("Lose a level of faith"), lose)
    tale.offer_edit(say("−2 on miracles"), partial(afflictions.afflict, name="shaken-faith"))


def _miracle_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    miracle = sheet.find(inputs.text("miracle"))
    opposition = _opposition_inputs(sheet, miracle) if miracle else []
    return [powers.power_input(sheet, "miracle"), *opposition]


def _prepare_miracle(sheet: Sheet, inputs: Values) -> Attempt:
    miracle = sheet.get(inputs.text("miracle"))
    return _attempt(sheet, inputs, miracle, miracle_check(sheet, miracle))


MIRACLE = Trial(
    id="miracle",
    name=say("Invoke a miracle"),
    prepare=_prepare_miracle,
    inputs=_miracle_inputs,
    listed=lambda sheet: bool(sheet.held("miracle")),
)


def may_try(sheet: Sheet) -> bool:
    return sheet.options.flag("unknown-miracles") and sheet.taken("blessed") is not None


def _unknown_miracle(sheet: Sheet, inputs: Values) -> Held:
    if not may_try(sheet):
        raise Refusal(
            say("That takes one of the blessed, and the house rule for unknown miracles.")
        )
    return powers.entry_of(sheet, inputs.text("miracle"))


def _unknown_input(sheet: Sheet, inputs: Values) -> list[Field]:
    return [choice("miracle", say("Miracle"), powers.unlearned(sheet, "miracle"))]


def _prepare_recall(sheet: Sheet, inputs: Values) -> Attempt:
    miracle = _unknown_miracle(sheet, inputs)
    check = aptitude_check(sheet, "professional", "theology").plus(modifier_part(inputs))
    return powers.recalling(check, miracle, Roll(UNKNOWN.id, {"miracle": miracle.id}))


RECALL = Trial(
    id="recall-miracle",
    name=say("Recall an unknown miracle"),
    prepare=_prepare_recall,
    inputs=_unknown_input,
    listed=may_try,
)


def _unknown_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = _unknown_input(sheet, inputs)
    if entry := sheet.rules.entries.get(inputs.text("miracle")):
        fields += _opposition_inputs(sheet, entry.values)
    if sheet.options.flag("learning-miracles"):
        fields.append(flag("learn", say("Learn it, for a blue chip instead of a white")))
    return fields


def _prepare_unknown(sheet: Sheet, inputs: Values) -> Attempt:
    miracle, learning = _unknown_miracle(sheet, inputs), inputs.flag("learn")
    level = min(aptitude_level(sheet, "professional", "theology"), sheet.level("faith"))
    check = skill_check(sheet, miracle.title, "spirit", level, "miracles")
    penalty = sheet.option_part("learning-miracle" if learning else "unknown-miracle")
    return _attempt(sheet, inputs, miracle, check.plus(penalty), "blue" if learning else "white")


UNKNOWN = Trial(
    id="unknown-miracle",
    name=say("Try an unknown miracle"),
    prepare=_prepare_unknown,
    inputs=_unknown_inputs,
    listed=lambda sheet: False,
)


def _prepare_sin(sheet: Sheet, inputs: Values) -> Attempt:
    sin, faith = sheet.rules.tables["sins"].row(inputs.text("sin")), sheet.taken("faith")

    def settle(result: Result, chance: Chance) -> Outcome:
        tale = Tale(sheet, chance, say("Miracles are withheld for {time}.", time=sin.summary))
        tale.do(partial(afflictions.afflict, name="forsaken", detail=render(sin.summary)))
        if faith and not result.success:
            tale.tell(say("A level of faith is lost."))
            tale.do(partial(afflictions.lose_level, pick_id=faith.id))
        return tale.outcome(result.word, result.headline, result.values)

    check = trait_check(sheet, "spirit").plus(modifier_part(inputs))
    return Attempt(check.against(sin.values.number("tn")), settle, risky=True, title=say("Sin"))


SIN = Trial(
    id="sin",
    name=say("Answer for a sin"),
    prepare=_prepare_sin,
    inputs=lambda sheet, inputs: [choice("sin", say("Sin"), sheet.rules.tables["sins"].choices)],
    listed=lambda sheet: sheet.taken("blessed") is not None,
)
