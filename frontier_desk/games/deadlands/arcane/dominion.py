"""The Harrowed: the manitou, its Spirit, and the struggle for Dominion."""

from collections.abc import Sequence
from contextlib import suppress

from frontier_desk.games.deadlands.character import Breed, Hero, Sheet, is_harrowed, without
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.checks import Check, Result, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.dice import at_step, read_dice, size_of, step_of
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import natural_dice
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.fields import Field, Values, words
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.entries import Row

BREEDS: dict[Breed, Text] = {
    "unknown": say("Not drawn yet"),
    "common": say("A manitou"),
    "minor": say("A minor manitou"),
    "legion": say("Legion"),
    "greater": say("A greater manitou"),
}


def pool(sheet: Sheet) -> int:
    return size_of(natural_dice(sheet, "spirit"))


def shares(sheet: Sheet) -> tuple[int, int]:
    """The hero's Dominion, and the manitou's."""
    whole, held = pool(sheet), sheet.character.dominion
    own = whole // 2 if held is None else min(held, whole)
    return own, whole - own


def score(sheet: Sheet) -> str:
    return "{} : {}".format(*shares(sheet))


def shift(sheet: Sheet, points: int) -> Sheet:
    return sheet.changed(dominion=max(0, min(shares(sheet)[0] + points, pool(sheet))))


def spirit_by(row: Row, host: DieTrait) -> DieTrait:
    """Steps first, then keeps to the row's limits."""
    limits = row.values
    if limits.text("spirit"):
        return read_dice(read_spirit(limits.text("spirit")), row.name)
    size = size_of(host) + 2 * limits.number("steps")
    size = max(limits.number("least"), min(size, limits.number("most")))
    count = min(host.dice + limits.number("dice"), limits.number("most-dice"))
    return at_step(count, step_of(size))


def read_spirit(typed: str) -> str:
    dice = read_dice(typed, say("The manitou’s Spirit"))
    return dice._replace(plus=max(0, dice.plus)).code


def manitou_spirit(sheet: Sheet) -> str:
    """Its dice, or nothing while they are unknown. A minor one's follow its host's."""
    hero, table = sheet.character, sheet.rules.tables["manitou"]
    if hero.manitou == "minor":
        with suppress(Refusal):
            return spirit_by(table.row("deuce"), natural_dice(sheet, "spirit")).code
    if hero.manitou == "greater":
        return hero.manitou_spirit or table.row("joker").values.text("spirit")
    return hero.manitou_spirit


def manitou_text(sheet: Sheet) -> Text:
    spirit = manitou_spirit(sheet)
    dice = say("Spirit {dice}", dice=spirit) if spirit else ""
    breed = sheet.character.manitou
    return "" if breed == "unknown" else joined([BREEDS[breed], dice], ", ")


def _manitou_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    spirit = manitou_spirit(sheet) or natural_dice(sheet, "spirit").code
    return [words("manitou", say("The manitou’s Spirit"), spirit)]


def _sides(sheet: Sheet, inputs: Values) -> tuple[Check, Check]:
    if not is_harrowed(sheet):
        raise Refusal(say("{name} is not Harrowed.", name=sheet.character.title))
    if sheet.options.flag("dominion-cap"):
        supernatural = {held.id for held in sheet.held("harrowed-power", "hex", "miracle", "favor")}
        sheet = without(sheet, supernatural)
    name = say("The manitou")
    manitou = Check(name, read_dice(inputs.text("manitou"), name))
    return trait_check(sheet, "spirit", "dominion"), manitou


def _prepare_test(sheet: Sheet, inputs: Values) -> Attempt:
    own, theirs = shares(sheet)
    hero, manitou = _sides(sheet, inputs)
    manitou = manitou.plus(Part(say("Dominion"), theirs))
    if sheet.options.flag("dominion-cap"):
        excess = max(0, theirs - own - sheet.options.number("dominion-lead"))
        manitou = manitou.plus(Part(say("Cap"), -excess, "house"))

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline)
        points = max(-own, min(result.margin, theirs))
        if points:
            builder.do(lambda sheet: shift(sheet, points))
        if own + points == 0:
            builder.tell(say("The manitou has total control."))
        word = "hero" if result.margin > 0 else "manitou" if result.margin else "even"
        headline = say("Dominion {own} : {theirs}", own=own + points, theirs=theirs - points)
        return builder.outcome(word, headline, {"dominion": own + points})

    hero = hero.plus(Part(say("Dominion"), own))
    return Attempt(hero, settle, rival=manitou, risky=True, title=say("Dominion test"))


TEST = ChipCheck(
    id="dominion",
    name=say("Dominion test"),
    prepare=_prepare_test,
    inputs=_manitou_inputs,
    outcomes={
        "manitou": say("The manitou gains"),
        "even": say("No change"),
        "hero": say("The hero gains"),
    },
    waiting=("manitou", "manitou", "hero"),
    good=("hero",),
    listed=is_harrowed,
)


def _first_night(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hero, manitou = _sides(sheet, inputs)
    hero = hero.plus(Part(say("Grit"), derived.grit(sheet).total))
    builder, won = OutcomeBuilder(sheet, chance), 0
    for _ in range(pool(sheet)):
        own, theirs = (side.roll(chance, aside=True) for side in (hero, manitou))
        won += theirs.bust or (not own.bust and own.total >= theirs.total)
    builder.set(dominion=won)
    headline = say("Dominion {own} : {theirs}", own=won, theirs=pool(sheet) - won)
    return builder.outcome("split", headline, {"dominion": won})


FIRST_NIGHT: Procedure[Scene[Hero]] = Procedure(
    id="first-dominion",
    name=say("The first night’s struggle"),
    run=_first_night,
    outcomes={"split": say("Dominion is shared out")},
    inputs=_manitou_inputs,
    summary=say("One opposed Spirit roll for each point. The hero adds Grit and wins ties."),
    listed=is_harrowed,
)
