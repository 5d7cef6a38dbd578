"""Rituals, Appeasement and favors."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.arcane import power_damage, powers
from frontier_desk.games.deadlands.arcane.unknown_powers import Lore
from frontier_desk.games.deadlands.character import (
    DecisionOption,
    Hero,
    Request,
    Sheet,
    gift,
    revised,
)
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import (
    FAIR,
    OUTCOMES,
    Check,
    Result,
    skill_check,
    trait_check,
    trait_of,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.dice import MOST_DICE
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules import hit_locations as hits
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.rolls import rival_check, rival_input, trait_input
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, whole_number, words
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def favors_allowed(rituals: Iterable[int], guardian: int) -> int:
    return sum(rituals) // 2 + guardian


def _count_favors(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    typed = re.findall(r"[^\s,;]+", inputs.text("rituals"))
    levels = [whole_number(level, say("A ritual’s level"), 0, 99) for level in typed]
    total = favors_allowed(levels, inputs.number("guardian"))
    left = total - 2 * inputs.number("unfavored")
    headline = say("Favors: {total} in all, {left} favored left", total=total, left=max(0, left))
    return Outcome(
        "over" if left < 0 else "within", headline, {"total": total, "favored": max(0, left)}
    )


FAVORS: Procedure[Scene[Hero]] = Procedure(
    id="favors",
    name=say("Count a shaman’s favors"),
    run=_count_favors,
    outcomes={"over": say("Too many unfavored"), "within": say("Within the budget")},
    inputs=lambda sheet, inputs: [
        words("rituals", say("Ritual levels"), summary=say("Such as 4,3,3.")),
        number("guardian", say("Guardian spirit"), 0, 0),
        number("unfavored", say("Unfavored favors"), 0, 0),
    ],
    needs_character=False,
    listed=lambda sheet: gift(sheet, "shaman") is not None and not revised(sheet),
)


def storage(sheet: Sheet) -> int:
    guardian = gift(sheet, "guardian-spirit")
    return guardian.level if guardian else 0


def stored(sheet: Sheet) -> int:
    return min(sheet.character.appeasement, storage(sheet))


def gathered(sheet: Sheet, favor: Held) -> int:
    request = sheet.character.request
    return request.gathered if request and request.favor == favor.id else 0


def ritual_check(sheet: Sheet, ritual: Held, trait: str) -> Check:
    level = sheet.level("ritual") if revised(sheet) else ritual.level
    return skill_check(sheet, ritual.title, trait, level, "rituals")


def _offering_inputs(sheet: Sheet, inputs: Values, ritual: Values) -> list[Field]:
    """Numbers that the rules lack are asked for, and remembered."""
    favors = {held.id: held.title for held in sheet.held("favor")}
    request = sheet.character.request
    favors |= {"": say("The guardian spirit’s store")}
    fields = [choice("favor", say("Asking for"), favors, request.favor if request else None)]
    hint = say("From your book; it is remembered.")
    if (favor := sheet.find(inputs.text("favor"))) and favor.maybe("cost") is None:
        fields.append(number("cost", say("The favor’s Appeasement"), 1, 0, summary=hint))
    if not ritual.text("trait"):
        fields.append(trait_input(sheet))
    if ritual.maybe("tn") is None:
        fields.append(number("tn", say("The ritual’s TN"), FAIR, 1, 30, summary=hint))
    if ritual.maybe("appeasement") is None:
        fields.append(number("appeasement", say("Appeasement a success"), 1, 0, 20, summary=hint))
    if favor and stored(sheet):
        fields.append(flag("store", say("Draw on the guardian spirit’s store"), True))
    bundle = flag("bundle", say("Has a medicine bundle"), True, place="more")
    return [*fields, bundle]


def _entered(inputs: Values, *ids: str) -> dict[str, int]:
    return {id: inputs.number(id) for id in ids if id in inputs.given}


def _remember(builder: OutcomeBuilder, entry_id: str, numbers: dict[str, int]) -> None:
    def change(sheet: Sheet) -> Sheet:
        held = sheet.taken(entry_id)
        return sheet.with_fields(held.id, numbers) if held else sheet

    if numbers:
        builder.do(change)


def grant(sheet: Sheet, favor_id: str, from_store: int = 0) -> Sheet:
    """Asking again within a day costs one more each time."""
    sheet = sheet.with_fields(favor_id, {"asked": sheet.get(favor_id).number("asked") + 1})
    return sheet.changed(request=None, appeasement=stored(sheet) - from_store)


def _appease(
    builder: OutcomeBuilder, sheet: Sheet, inputs: Values, points: int
) -> tuple[str, Text]:
    favor = sheet.find(inputs.text("favor"))
    if favor is None:
        kept = min(stored(sheet) + points, storage(sheet))
        builder.set(appeasement=kept)
        return "success", say("{kept} of {most} Appeasement stored", kept=kept, most=storage(sheet))
    _remember(builder, favor.entry.id, _entered(inputs, "cost"))
    cost = favor.number("cost") + inputs.number("cost") + favor.number("asked")
    total = gathered(sheet, favor) + points
    missing = max(0, cost - total)
    if missing > (stored(sheet) if inputs.flag("store") else 0):
        builder.set(request=Request(favor.id, total))
        return "success", say("{total} of {cost} Appeasement", total=total, cost=cost)
    builder.do(partial(grant, favor_id=favor.id, from_store=missing))
    builder.tell(*powers.described(favor))
    power_damage.follow_up(builder, favor)
    return "granted", say("{favor} is granted", favor=favor.title)


def _attempt(sheet: Sheet, inputs: Values, ritual: Held, check: Check, level: int = 0) -> Attempt:
    """A success teaches the ritual at `level`, if that is given."""
    numbers = _entered(inputs, "tn", "appeasement")
    terms = Values({**ritual.given, **numbers})

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance)
        if result.bust:
            builder.tell(say("A manitou answers instead."))
            fight = DecisionOption(say("Fight it off"), "manitou-attack", at_once=False)
            builder.ask(say("A manitou has answered {ritual}", ritual=ritual.title), [fight])
        if not result.success:
            return builder.outcome(result.word, result.headline, {"appeasement": 0})
        builder.tell(result.headline)
        if level:
            builder.tell(say("{ritual} is learned.", ritual=ritual.title))
            builder.do(partial(powers.learn, entry=ritual.entry, level=level))
        _remember(builder, ritual.entry.id, numbers)
        points = terms.number("appeasement") * result.successes
        return builder.outcome(*_appease(builder, sheet, inputs, points), {"appeasement": points})

    def notes(check: Check) -> list[Remark]:
        asked = filter(None, [ritual, sheet.find(inputs.text("favor"))])
        return [Remark(text) for power in asked for text in powers.described(power)]

    if not inputs.flag("bundle"):
        check = check.plus(sheet.option_part("no-bundle"))
    check = check.against(terms.number("tn"))
    return Attempt(check, settle, [use_action], raises=powers.MOST_RAISES, notes=notes)


def _ritual_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    ritual = sheet.find(inputs.text("ritual")) or Values({})
    return [powers.power_input(sheet, "ritual"), *_offering_inputs(sheet, inputs, ritual)]


def _prepare_ritual(sheet: Sheet, inputs: Values) -> Attempt:
    ritual = sheet.get(inputs.text("ritual"))
    trait = trait_of(sheet, ritual.text("trait") or inputs.text("trait"))
    return _attempt(sheet, inputs, ritual, ritual_check(sheet, ritual, trait))


_OUTCOMES = {
    **OUTCOMES,
    "success": say("Appeasement is gained"),
    "granted": say("The favor is granted"),
}

RITUAL = ChipCheck(
    id="ritual",
    name=say("Perform a ritual"),
    prepare=_prepare_ritual,
    inputs=_ritual_inputs,
    outcomes=_OUTCOMES,
    good=("success", "granted"),
    watch=("granted",),
    listed=lambda sheet: bool(sheet.held("ritual")),
)


LORE = Lore(
    kind="ritual",
    calling="shaman",
    option="unknown-rituals",
    aptitude="academia",
    concentration="occult",
    refusal=say("That takes a shaman, and the house rule for unknown rituals."),
)
RECALL = LORE.recalling("recall-ritual", say("Recall an unknown ritual"), "unknown-ritual")


def _unknown_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    entry = sheet.rules.entries.get(inputs.text("ritual"))
    names = chips.teaching_chips(sheet)
    if revised(sheet):
        names = {color: chips.chip(sheet, color).name for color in names}
    return [
        *LORE.inputs(sheet, inputs),
        chips.chip_input(sheet, names),
        *_offering_inputs(sheet, inputs, entry.values if entry else Values({})),
    ]


def _prepare_unknown(sheet: Sheet, inputs: Values) -> Attempt:
    ritual, color = LORE.power(sheet, inputs), chips.color_of(inputs.text("chip"))
    trait = trait_of(sheet, ritual.text("trait") or inputs.text("trait"))
    check = skill_check(sheet, ritual.title, trait, sheet.level("faith"), "rituals")
    level = max(1, chips.chip(sheet, color).values.number("level"))
    attempt = _attempt(
        sheet, inputs, ritual, check.plus(sheet.option_part("unknown-ritual")), level
    )
    return replace(
        attempt,
        pay=[partial(chips.spend, color=color), use_action],
        obstacle=chips.lack_of(sheet, color),
    )


UNKNOWN = replace(
    RITUAL,
    id="unknown-ritual",
    name=say("Perform an unknown ritual"),
    prepare=_prepare_unknown,
    inputs=_unknown_inputs,
    listed=lambda sheet: False,
)


def _prepare_defense(sheet: Sheet, inputs: Values) -> Attempt:
    body = harm.Body(sheet)

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline)
        if result.margin >= 0:
            return builder.outcome("success", say("The manitou is held off"))
        dice = min(2 - result.margin, MOST_DICE)
        builder.set_aside()
        points = builder.chance.throw(Total(f"{dice}d6!!"), say("Damage"))
        harm.strike(builder, body, [hits.wound(builder, body, points, "guts")])
        return builder.outcome("failure", say("The manitou strikes"))

    check = trait_check(sheet, "spirit")
    return Attempt(check, settle, rival=rival_check(inputs), risky=True)


MANITOU_ATTACK = ChipCheck(
    id="manitou-attack",
    name=say("Fight off a manitou"),
    prepare=_prepare_defense,
    inputs=lambda sheet, inputs: [rival_input(say("The manitou’s Spirit"))],
    listed=lambda sheet: gift(sheet, "shaman") is not None,
)
