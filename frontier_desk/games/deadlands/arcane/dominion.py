"""The Harrowed: the manitou, its Spirit, and the struggle for Dominion."""

from contextlib import suppress
from functools import partial

from frontier_desk.games.deadlands.character import Breed, Hero, Sheet, without_picks
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.checks import Check, Result, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.dice import at_step, read_dice, size_of, step_of
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import natural_dice
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.fields import Field, Values, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.row_views import RowView

BREEDS: dict[Breed, Text] = {
    "unknown": say("Not drawn yet"),
    "common": say("A manitou"),
    "minor": say("A minor manitou"),
    "legion": say("Legion"),
    "greater": say("A greater manitou"),
}


def pool(sheet: Sheet) -> int:
    """All the Dominion that the hero and the manitou share."""
    return size_of(natural_dice(sheet, "spirit"))


def shares(sheet: Sheet) -> tuple[int, int]:
    """The hero's Dominion, and the manitou's."""
    whole = pool(sheet)
    own = sheet.character.dominion
    if own is None:
        own = whole // 2
    own = min(own, whole)
    return own, whole - own


def score(sheet: Sheet) -> str:
    """Such as "6 : 4"."""
    own, theirs = shares(sheet)
    return f"{own} : {theirs}"


def shift(sheet: Sheet, points: int) -> Sheet:
    """Moves Dominion to the hero, or to the manitou if `points` is negative."""
    own, _ = shares(sheet)
    return sheet.changed(dominion=max(0, min(own + points, pool(sheet))))


def read_spirit(typed: str) -> str:
    """A manitou's dice as they are stored."""
    dice = read_dice(typed, say("The manitou’s Spirit"))
    return dice._replace(plus=max(0, dice.plus)).code


@immutable(kw_only=True)
class ManitouRow(RowView):
    """A row of the manitou table."""

    table_id = "manitou"

    rank: int
    """The highest card that lands on it."""
    manitou: str
    steps: int
    least: int
    most: int
    dice: int
    most_dice: int
    spirit: str
    """Fixed dice, which do not follow the host's."""

    def spirit_in(self, host: DieTrait) -> DieTrait:
        """Steps from the host's Spirit first, then keeps to the row's limits."""
        if self.spirit:
            return read_dice(read_spirit(self.spirit), self.name)
        size = size_of(host) + 2 * self.steps
        size = max(self.least, min(size, self.most))
        count = min(host.dice + self.dice, self.most_dice)
        return at_step(count, step_of(size))


def manitou_spirit(sheet: Sheet) -> str:
    """Its dice, or nothing while they are unknown. A minor one's follow its host's."""
    hero = sheet.character
    if hero.manitou == "minor":
        with suppress(Refusal):
            deuce = ManitouRow.find(sheet.rules, "deuce")
            return deuce.spirit_in(natural_dice(sheet, "spirit")).code
    if hero.manitou == "greater":
        return hero.manitou_spirit or ManitouRow.find(sheet.rules, "joker").spirit
    return hero.manitou_spirit


def manitou_text(sheet: Sheet) -> Text:
    """Its breed, and its Spirit only if the sheet holds that, which a player’s copy does not."""
    breed = sheet.character.manitou
    if breed == "unknown":
        return ""
    texts = [BREEDS[breed]]
    if spirit := sheet.character.manitou_spirit:
        texts.append(say("Spirit {dice}", dice=spirit))
    return joined(texts, ", ")


def _manitou_field(sheet: Sheet) -> Field:
    spirit = manitou_spirit(sheet) or natural_dice(sheet, "spirit").code
    return words("manitou", say("The manitou’s Spirit"), spirit)


@remembered
def _without_powers(sheet: Sheet) -> Hero:
    powers = {held.id for held in sheet.held("harrowed-power", "hex", "miracle", "favor")}
    return without_picks(sheet, powers).character


def _both_checks(sheet: Sheet, manitou_dice: str) -> tuple[Check, Check]:
    """The hero's and the manitou's."""
    if not is_harrowed(sheet):
        raise Refusal(say("{name} is not Harrowed.", name=sheet.character.title))
    if sheet.options.flag("dominion-cap"):
        sheet = sheet.with_character(_without_powers(sheet))
    name = say("The manitou")
    return trait_check(sheet, "spirit", "dominion"), Check(name, read_dice(manitou_dice, name))


@immutable(kw_only=True)
class DominionTest(ChipCheck):
    """An opposed Spirit roll, whose winner takes a point for each success."""

    procedure_id = "dominion"
    name = say("Dominion test")
    outcomes = {
        "manitou": say("The manitou gains"),
        "even": say("No change"),
        "hero": say("The hero gains"),
    }
    while_waiting = {"bust": "manitou", "failure": "manitou", "success": "hero"}
    good = ("hero",)

    manitou: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return is_harrowed(sheet)

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [_manitou_field(sheet)]

    def prepare(self, sheet: Sheet) -> Attempt:
        """Each side adds its Dominion, the manitou only up to the house rule's cap."""
        own, theirs = shares(sheet)
        hero, manitou = _both_checks(sheet, self.manitou)
        hero = hero.plus(Part(say("Dominion"), own))
        manitou = manitou.plus(Part(say("Dominion"), theirs))
        if sheet.options.flag("dominion-cap"):
            excess = max(0, theirs - own - sheet.options.number("dominion-lead"))
            manitou = manitou.plus(Part(say("Cap"), -excess, "house"))
        return Attempt(hero, rival=manitou, risky=True, title=self.name)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Neither side can take more than the other has."""
        own, theirs = shares(builder.sheet)
        points = max(-own, min(result.margin, theirs))
        builder.tell(result.headline)
        if points:
            builder.do(partial(shift, points=points))
        if own + points == 0:
            builder.tell(say("The manitou has total control."))
        word = "even"
        if result.margin > 0:
            word = "hero"
        elif result.margin < 0:
            word = "manitou"
        headline = say("Dominion {own} : {theirs}", own=own + points, theirs=theirs - points)
        return builder.outcome(word, headline, {"dominion": own + points})


@immutable(kw_only=True)
class FirstNight(SheetRoll):
    """Shares out the whole pool, when a hero has just come back."""

    procedure_id = "first-dominion"
    name = say("The first night’s struggle")
    outcomes = {"split": say("Dominion is shared out")}
    summary = say("One opposed Spirit roll for each point. The hero adds Grit and wins ties.")

    manitou: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return is_harrowed(sheet)

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [_manitou_field(sheet)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """If both go bust, the point is the hero's."""
        hero, manitou = _both_checks(sheet, self.manitou)
        hero = hero.plus(Part(say("Grit"), derived.grit(sheet).total))
        won = 0
        for _ in range(pool(sheet)):
            own = hero.roll(chance, aside=True)
            theirs = manitou.roll(chance, aside=True)
            if theirs.bust or (not own.bust and own.total >= theirs.total):
                won += 1
        headline = say("Dominion {own} : {theirs}", own=won, theirs=pool(sheet) - won)
        return Outcome(
            "split", headline, {"dominion": won}, change=lambda sheet: sheet.changed(dominion=won)
        )
