"""Researching an unlearned hex, so that it can be cast off the cuff."""

from functools import partial
from operator import attrgetter

from frontier_desk.games.deadlands.arcane.powers import unlearned, unlearned_power
from frontier_desk.games.deadlands.character import Sheet, Study
from frontier_desk.games.deadlands.core.checks import (
    CHECK_OUTCOMES,
    FAIR,
    INCREDIBLE,
    Result,
    aptitude_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import DICE_FIELD, titles
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import has_gift, picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.rolls import bare_check
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome

_FLAWLESS = 20
"""The malfunction number of a Hoyle's in which every hex is intact."""


@immutable(kw_only=True)
class Book(PickView):
    """A copy of Hoyle's."""

    kinds = ("book",)

    malfunction: int

    def has_intact(self, hex_id: str) -> bool | None:
        """None until that has been rolled for this copy."""
        mark = self.held.pick.fields.get(f"intact-{hex_id}")
        if mark is None:
            return None
        return mark is not False


def may_improvise(sheet: Sheet) -> bool:
    """Whether the hero is a huckster under the house rule for off-the-cuff hexing."""
    return sheet.options.flag("off-the-cuff") and has_gift(sheet, "huckster")


def _hoyles_tn(malfunction: int | None) -> int:
    if malfunction is None:
        return INCREDIBLE
    return FAIR + (_FLAWLESS - malfunction) // 2


def _roll_hours(builder: OutcomeBuilder) -> int:
    hours = builder.throw(Total("2d20"), say("Hours"), aside=True)
    builder.tell(say_count("It takes {count} hour.", "It takes {count} hours.", hours))
    return hours


def studies(sheet: Sheet) -> dict[str, Study]:
    """Of hexes that the rules still have and the hero has not learned."""
    found = {}
    for study in sheet.character.studies:
        if study.hex in sheet.rules.entries and not sheet.taken(study.hex):
            found[study.hex] = study
    return found


def forget_study(sheet: Sheet, hex_id: str) -> Sheet:
    """Takes the research of a hex off the sheet."""
    kept = tuple(study for study in sheet.character.studies if study.hex != hex_id)
    return sheet.changed(studies=kept)


def with_study(sheet: Sheet, study: Study) -> Sheet:
    """Adds the study, in place of any earlier one of its hex."""
    others = forget_study(sheet, study.hex).character.studies
    return sheet.changed(studies=(*others, study))


@immutable(kw_only=True)
class BareResearch(SheetRoll):
    """The research roll for someone who has no sheet."""

    procedure_id = "hex-research"
    name = say("Hex research with any dice")
    outcomes = CHECK_OUTCOMES
    good = ("success",)
    needs_character = False

    dice: str
    malfunction: int | None

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return may_improvise(sheet)

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        name = say("Hoyle’s malfunction number")
        hint = say("Blank for no book.")
        return [
            DICE_FIELD,
            number("malfunction", name, None, least=1, most=_FLAWLESS, summary=hint),
        ]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The hours are spent whether or not it succeeds."""
        builder = OutcomeBuilder(sheet, chance)
        tn = _hoyles_tn(self.malfunction)
        result = bare_check(self.dice, tn).roll(chance)
        hours = _roll_hours(builder)
        return builder.outcome(result.word, result.headline, {"tn": tn, "hours": hours})


@immutable(kw_only=True)
class StudyHex(ChipCheck):
    """Academia: occult, with a Hoyle's, with notes or with nothing."""

    procedure_id = "study-hex"
    name = say("Research a hex")

    hex: str
    book: str
    """The id of a copy of Hoyle's, or "notes", or nothing."""
    tn: int = INCREDIBLE

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return may_improvise(sheet)

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """Starts on the hero's best book."""
        hexes = unlearned(sheet, "hex")
        for studied in studies(sheet):
            hexes.pop(studied, None)
        books = sorted(picks_of(sheet, Book), key=attrgetter("malfunction"), reverse=True)
        sources = titles(books)
        sources[""] = say("Nothing to go on")
        sources["notes"] = say("A partial or whole copy")
        fields = [choice("hex", say("Hex"), hexes), choice("book", say("Working from"), sources)]
        if cls.read(inputs).book == "notes":
            fields.append(number("tn", say("The Marshal’s TN"), 9, least=FAIR, most=INCREDIBLE))
        return fields

    def _book(self, sheet: Sheet) -> Book | None:
        if self.book in ("", "notes"):
            return None
        return Book.of(sheet.get(self.book))

    def prepare(self, sheet: Sheet) -> Attempt:
        """A book in which the hex is known to be garbled is no help."""
        if not may_improvise(sheet):
            raise Refusal(say("That takes a huckster, and the house rule for off-the-cuff hexing."))
        hex = unlearned_power(sheet, self.hex)
        book = self._book(sheet)
        tn = self.tn
        if book and book.has_intact(hex.id) is not False:
            tn = min(_hoyles_tn(book.malfunction), INCREDIBLE)
        check = aptitude_check(sheet, "academia", "occult").against(tn)
        title = say("Researching {hex}", hex=hex.title)
        return Attempt(check, raises=None, risky=True, title=title)

    def _is_intact(self, builder: OutcomeBuilder, book: Book) -> bool:
        """Rolled once for each hex in each copy."""
        known = book.has_intact(self.hex)
        if known is not None:
            return known
        if book.malfunction >= _FLAWLESS:
            return True
        intact = builder.throw(Total("d20"), say("Is the hex intact?")) <= book.malfunction
        builder.do(lambda sheet: sheet.with_fields(book.id, {f"intact-{self.hex}": intact}))
        return intact

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """If the book turns out to be garbled, the roll must stand without it."""
        book = self._book(builder.sheet)
        if book and result.success and not self._is_intact(builder, book):
            builder.tell(say("The hex is garbled in this copy, so the book is no help."))
            result = result.but(tn=INCREDIBLE)
        hours = _roll_hours(builder)
        if result.success:
            builder.do(partial(with_study, study=Study(self.hex, hours)))
            builder.offer(say("Cast it off the cuff"), Roll("off-the-cuff", {"hex": self.hex}))
        return builder.outcome(result.word, result.headline, {"tn": result.tn, "hours": hours})
