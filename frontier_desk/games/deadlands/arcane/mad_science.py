"""Mad science: blueprints, construction, Reliability and dementia."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands.arcane import power_damage, powers
from frontier_desk.games.deadlands.arcane.poker import HANDS, Draw, reaches
from frontier_desk.games.deadlands.character import Hero, Sheet, gift
from frontier_desk.games.deadlands.core.checks import Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.dice import BandedTotal
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules import fear
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import BLACK_JOKER
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, words
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.entries import Row


def has_gizmos(sheet: Sheet) -> bool:
    return bool(sheet.held("gizmo"))


def _gizmo_input(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    return [powers.power_input(sheet, "gizmo")]


def _name_it(pick: Pick) -> Ask:
    name = say("Say what form it takes")

    def named(answers: Values) -> Edit:
        detail = answers.text("detail")
        return Edit(name, lambda sheet: sheet.with_pick(sheet.get(pick.id).pick.but(detail=detail)))

    return Ask(name, [words("detail", pick.entry.prompt or name)], named)


def _offer_deepening(builder: OutcomeBuilder, new: Pick) -> None:
    """A later quirk may strengthen an earlier one instead."""
    for held in builder.sheet.held("affliction"):
        if held.entry.id == new.entry.id and held.level < max(held.entry.levels):
            name = say("Deepen {name} instead", name=held.title)
            deeper = held.pick.but(level=held.level + 1)
            builder.offer(name, Edit(name, partial(_swap, gone=new.id, kept=deeper)))


def _swap(sheet: Sheet, gone: str, kept: Pick) -> Sheet:
    return sheet.with_character(sheet.character.without_pick(sheet.get(gone).id).with_pick(kept))


def madden(builder: OutcomeBuilder) -> Text:
    """Rolls for dementia, and gives the result's name."""
    sheet = builder.sheet
    if not sheet.options.flag("alternate-dementia"):
        builder.tell(say("Roll on the dementia table in your book."))
        return say("Dementia")
    table = sheet.rules.tables["dementia"]
    row = table.at(builder.chance.throw(Total(table.dice), table.name, aside=True))
    builder.tell(joined([row.name, row.summary], ": "))
    if terror := row.values.number("terror"):
        fear.glimpse(builder, terror)
    if entry := sheet.rules.named("affliction", row.values.text("leaves")):
        pick = Pick(entry, min(entry.levels))
        naming = _name_it(pick)
        builder.offer(naming.name, naming)
        _offer_deepening(builder, pick)
        builder.do(lambda sheet: sheet.with_pick(pick))
    return row.name


def _dementia(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder = OutcomeBuilder(sheet, chance)
    return builder.outcome("dementia", madden(builder))


DEMENTIA: Procedure[Scene[Hero]] = Procedure(
    id="dementia",
    name=say("Dementia"),
    run=_dementia,
    outcomes={"dementia": say("Dementia")},
    listed=lambda sheet: gift(sheet, "mad-scientist") is not None,
)

_BLUEPRINTS: dict[str, Text] = {
    "bust": say("Bust"),
    "failure": say("The roll fails"),
    "too-low": say("The hand is too low"),
    "dementia": say("Dementia, and no blueprint"),
    "mad-blueprint": say("A blueprint, and dementia"),
    "blueprint": say("A blueprint"),
}


def _prepare_blueprint(sheet: Sheet, inputs: Values) -> Attempt:
    gizmo = sheet.get(inputs.text("gizmo"))

    def settle(result: Result, chance: Chance) -> Outcome:
        if not result.success:
            return Outcome(result.word, result.headline, {"hand": None})
        builder = OutcomeBuilder(sheet, chance, result.headline)
        hand = chance.throw(Draw(powers.FIRST_CARDS + result.raises), gizmo.title)
        sound, mad = reaches(hand.best, powers.least_hand(gizmo)), BLACK_JOKER in hand.jokers
        if mad:
            madden(builder)
        word = "dementia" if mad else "too-low"
        if sound:
            word = "mad-blueprint" if mad else "blueprint"
            builder.do(lambda sheet: sheet.with_fields(gizmo.id, {"blueprint": result.raises}))
            builder.offer(say("Build it"), Roll(BUILD.id, {"gizmo": gizmo.id}))
        headline = joined([HANDS[hand.best], _BLUEPRINTS[word]])
        return builder.outcome(word, headline, {"hand": hand.best})

    check = aptitude_check(sheet, "mad-science")
    return Attempt(
        check,
        settle,
        raises=powers.MOST_RAISES,
        notes=partial(powers.hand_odds, gizmo, False),
        title=say("A blueprint for {gizmo}", gizmo=gizmo.title),
    )


BLUEPRINT = ChipCheck(
    id="blueprint",
    name=say("Draw up a blueprint"),
    prepare=_prepare_blueprint,
    inputs=_gizmo_input,
    outcomes=_BLUEPRINTS,
    waiting=("bust", "failure", "blueprint"),
    good=("mad-blueprint", "blueprint"),
    watch=("mad-blueprint", "dementia"),
    listed=has_gizmos,
)


def construction(sheet: Sheet, gizmo: Held) -> Row:
    return sheet.rules.tables["construction"].row(gizmo.text("hand"))


def _prepare_building(sheet: Sheet, inputs: Values) -> Attempt:
    gizmo = sheet.get(inputs.text("gizmo"))
    if gizmo.maybe("blueprint") is None:
        raise Refusal(say("{gizmo} needs a blueprint first.", gizmo=gizmo.title))
    row = construction(sheet, gizmo)
    time = say("It takes {time}, once the parts are gathered.", time=row.summary)

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline, time)
        if not result.success:
            return builder.outcome(result.word, say("It does not work"), {"reliability": None})
        raises = gizmo.number("blueprint") + result.raises
        reliability = sheet.options.number("base-reliability") + 2 * raises
        reliability = min(reliability, sheet.options.number("top-reliability"))
        builder.do(lambda sheet: sheet.with_fields(gizmo.id, {"reliability": reliability}))
        headline = say("Built, with Reliability {number}", number=reliability)
        return builder.outcome(result.word, headline, {"reliability": reliability})

    check = aptitude_check(sheet, "tinkerin")
    return Attempt(
        check.against(row.values.number("tn")),
        settle,
        raises=powers.MOST_RAISES,
        notes=lambda check: [Remark(time)],
        title=say("Building {gizmo}", gizmo=gizmo.title),
    )


BUILD = ChipCheck(
    id="build",
    name=say("Build a gizmo"),
    prepare=_prepare_building,
    inputs=_gizmo_input,
    listed=has_gizmos,
)


def check_reliability(builder: OutcomeBuilder, device: Held) -> bool:
    """True if it works. A device without a Reliability always does."""
    reliability = device.maybe("reliability")
    if reliability is None:
        return True
    purpose = say("Reliability {number}", number=reliability)
    if builder.chance.throw(BandedTotal("d20", (reliability + 1,)), purpose) <= reliability:
        return True
    table = builder.sheet.rules.tables["malfunction"]
    row = table.at(builder.chance.throw(Total(table.dice), table.name, aside=True))
    builder.tell(row.name, row.summary)
    return False


def _use(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    gizmo, builder = sheet.get(inputs.text("gizmo")), OutcomeBuilder(sheet, chance)
    if gizmo.maybe("reliability") is None:
        raise Refusal(say("{gizmo} is not built yet.", gizmo=gizmo.title))
    builder.do(use_action)
    if not check_reliability(builder, gizmo):
        return builder.outcome("malfunction", say("{gizmo} malfunctions", gizmo=gizmo.title))
    builder.tell(*powers.described(gizmo))
    power_damage.follow_up(builder, gizmo)
    return builder.outcome("works", say("{gizmo} works", gizmo=gizmo.title))


USE: Procedure[Scene[Hero]] = Procedure(
    id="use-gizmo",
    name=say("Use a gizmo"),
    run=_use,
    outcomes={"malfunction": say("Malfunction"), "works": say("It works")},
    inputs=_gizmo_input,
    good=("works",),
    listed=has_gizmos,
)
