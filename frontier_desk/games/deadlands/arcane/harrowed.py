"""Coming back from the dead, drawing the manitou, and a Harrowed’s powers and sleep."""

from functools import partial

from frontier_desk.games.deadlands.arcane.dominion import BREEDS, ManitouRow
from frontier_desk.games.deadlands.arcane.poker import Draw
from frontier_desk.games.deadlands.arcane.power_effects import follow_with_effect
from frontier_desk.games.deadlands.arcane.powers import Power, learn, power_field
from frontier_desk.games.deadlands.character import MAIMED, Breed, Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.in_fight import use_action
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import natural_dice
from frontier_desk.games.deadlands.rules.healing import rest
from frontier_desk.tabletop.dice.cards import Card, rank
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.messages import Refusal, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


def harrow(sheet: Sheet) -> Sheet:
    """Makes the hero one of the Harrowed."""
    if is_harrowed(sheet):
        return sheet
    return learn(sheet, sheet.rules.entries["harrowed"])


def with_manitou(sheet: Sheet, breed: Breed, spirit: str = "") -> Sheet:
    """A minor or a greater one's Spirit may be left to the table."""
    return sheet.changed(manitou=breed, manitou_spirit=spirit)


def _manitou_row(sheet: Sheet, card: Card) -> ManitouRow:
    rows = ManitouRow.all(sheet.rules)
    for row in rows:
        if rank(card) <= row.rank:
            return row
    return rows[-1]


@immutable(kw_only=True)
class DrawManitou(SheetRoll):
    """One card on the manitou table."""

    procedure_id = "manitou"
    name = say("Draw the manitou")
    outcomes = {
        "greater": BREEDS["greater"],
        "manitou": BREEDS["common"],
        "legion-or-minor": say("Legion or a minor manitou"),
    }
    needs_character = False

    spirit: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return is_harrowed(sheet)

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [words("spirit", say("The host’s Spirit"), natural_dice(sheet, "spirit").code)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Only a Harrowed's sheet takes the result."""
        if not sheet.options.flag("alternate-manitou"):
            raise Refusal(
                say("This campaign uses the table in your book: enter the Spirit it gives.")
            )
        host = read_dice(self.spirit, say("Spirit"))
        (card,) = chance.throw(Deal(1))
        row = _manitou_row(sheet, card)
        word = row.manitou or "manitou"
        spirit = row.spirit_in(host).code
        builder = OutcomeBuilder(sheet, chance)
        if word == "legion-or-minor":
            _leave_to_marshal(builder, spirit)
            return builder.outcome(word, self.outcomes[word], {"spirit": None})
        if is_harrowed(sheet):
            breed: Breed = "greater" if word == "greater" else "common"
            builder.do(partial(with_manitou, breed=breed, spirit=spirit))
        headline = say("{manitou} with Spirit {dice}", manitou=self.outcomes[word], dice=spirit)
        return builder.outcome(word, headline, {"spirit": spirit})


def _leave_to_marshal(builder: OutcomeBuilder, spirit: str) -> None:
    builder.tell(say("The Marshal chooses. A minor one would have Spirit {dice}.", dice=spirit))
    if is_harrowed(builder.sheet):
        for breed in ("minor", "legion"):
            builder.offer(BREEDS[breed], Edit(BREEDS[breed], partial(with_manitou, breed=breed)))


def may_come_back(sheet: Sheet) -> bool:
    """Whether the hero is dead for the first time, with a whole head."""
    hero = sheet.character
    return hero.status == "dead" and hero.wounds.get("head", 0) < MAIMED and not is_harrowed(sheet)


def _rise(sheet: Sheet) -> Sheet:
    return harrow(sheet).changed(status="alive", wind_lost=0)


@immutable(kw_only=True)
class ComeBack(SheetRoll):
    """A dead hero's draw for a second life."""

    procedure_id = "come-back"
    name = say("Draw to come back")
    outcomes = {"dead": say("Stays dead"), "harrowed": say("Comes back Harrowed")}
    good = ("harrowed",)
    summary = say("One card, and one more for each point of Grit. A Joker brings the hero back.")

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return may_come_back(sheet)

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Coming back leads on to drawing the manitou."""
        if not may_come_back(sheet):
            raise Refusal(say("Only the newly dead whose heads are whole can come back."))
        builder = OutcomeBuilder(sheet, chance)
        if not chance.throw(Draw(1 + derived.grit(sheet).total)).jokers:
            return builder.outcome("dead", say("No Joker: the grave keeps its own"))
        builder.do(_rise)
        builder.offer(DrawManitou.name, Roll(DrawManitou.procedure_id))
        return builder.outcome("harrowed", say("A Joker: back as one of the Harrowed"))


@immutable(kw_only=True)
class UseHarrowedPower(SheetRoll):
    """Takes an action, and shows what the power does."""

    procedure_id = "use-power"
    name = say("Use a Harrowed power")
    outcomes = {"used": say("Used")}

    harrowed_power: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("harrowed-power"))

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [power_field(sheet, "harrowed-power")]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """No dice are thrown until its damage is dealt."""
        power = Power.of(sheet.get(self.harrowed_power))
        builder = OutcomeBuilder(sheet, chance)
        builder.tell(power.entry.summary, *power.description)
        follow_with_effect(builder, power)
        builder.do(use_action)
        return builder.outcome("used", say("{name} {level}", name=power.title, level=power.level))


def sleep_dice(sheet: Sheet) -> str:
    """The hours a day for which a Harrowed lies dormant."""
    return "2d4" if sheet.character.manitou == "minor" else "1d6"


@immutable(kw_only=True)
class Sleep(SheetRoll):
    """A Harrowed's dormant hours."""

    procedure_id = "sleep"
    name = say("A Harrowed’s sleep")
    outcomes = {"slept": say("Slept")}
    chart = "hours"

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return is_harrowed(sheet)

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """It counts as a night's rest."""
        hours = chance.throw(Total(sleep_dice(sheet)), say("Hours"))
        headline = say_count("Dormant for {count} hour", "Dormant for {count} hours", hours)
        return Outcome("slept", headline, {"hours": hours}, change=rest)
