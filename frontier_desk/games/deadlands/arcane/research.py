"""Researching an unlearned hex, so that it can be cast off the cuff."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands.arcane import powers
from frontier_desk.games.deadlands.character import Hero, Sheet, Study, gift
from frontier_desk.games.deadlands.core.checks import (
    FAIR,
    INCREDIBLE,
    OUTCOMES,
    Result,
    aptitude_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.rules.rolls import DICE, bare_check
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def may_improvise(sheet: Sheet) -> bool:
    return sheet.options.flag("off-the-cuff") and gift(sheet, "huckster") is not None


def hoyles_tn(malfunction: int | None) -> int:
    return INCREDIBLE if malfunction is None else FAIR + (20 - malfunction) // 2


def _hours(chance: Chance) -> int:
    return chance.throw(Total("2d20"), say("Hours"), aside=True)


def _time_taken(hours: int) -> Text:
    return say_count("It takes {count} hour.", "It takes {count} hours.", hours)


def _research(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    tn = hoyles_tn(inputs.maybe("malfunction"))
    result, hours = bare_check(inputs, tn).roll(chance), _hours(chance)
    steps = [_time_taken(hours)]
    return Outcome(result.word, result.headline, {"tn": tn, "hours": hours}, steps)


_MALFUNCTION = number(
    "malfunction", say("Hoyle’s malfunction number"), None, 1, 20, summary=say("Blank for no book.")
)

RESEARCH: Procedure[Scene[Hero]] = Procedure(
    id="hex-research",
    name=say("Hex research with any dice"),
    run=_research,
    outcomes=OUTCOMES,
    inputs=lambda sheet, inputs: [DICE, _MALFUNCTION],
    good=("success",),
    needs_character=False,
    listed=may_improvise,
)


def studies(sheet: Sheet) -> dict[str, Study]:
    """Of hexes that the rules still have and the hero has not learned."""
    return {
        study.hex: study
        for study in sheet.character.studies
        if study.hex in sheet.rules.entries and not sheet.taken(study.hex)
    }


def forget(sheet: Sheet, hex: str) -> Sheet:
    return sheet.changed(studies=tuple(s for s in sheet.character.studies if s.hex != hex))


def with_study(sheet: Sheet, study: Study) -> Sheet:
    return sheet.changed(studies=(*forget(sheet, study.hex).character.studies, study))


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fresh = {id: n for id, n in powers.unlearned(sheet, "hex").items() if id not in studies(sheet)}
    books = sorted(sheet.held("book"), key=lambda book: -book.number("malfunction"))
    sources = {book.id: book.title for book in books}
    sources |= {"": say("Nothing to go on"), "notes": say("A partial or whole copy")}
    fields = [choice("hex", say("Hex"), fresh), choice("book", say("Working from"), sources)]
    if inputs.text("book") == "notes":
        fields.append(number("tn", say("The Marshal’s TN"), 9, FAIR, INCREDIBLE))
    return fields


def _is_intact(builder: OutcomeBuilder, book: Held, hex: Held) -> bool:
    """Rolled once for each hex in each copy."""
    mark, malfunction = f"intact-{hex.id}", book.number("malfunction")
    if mark in book.given or malfunction >= 20:
        return book.given.get(mark) is not False
    intact = builder.chance.throw(Total("d20"), say("Is the hex intact?")) <= malfunction
    builder.do(lambda sheet: sheet.with_fields(book.id, {mark: intact}))
    return intact


def _prepare(sheet: Sheet, inputs: Values) -> Attempt:
    if not may_improvise(sheet):
        raise Refusal(say("That takes a huckster, and the house rule for off-the-cuff hexing."))
    hex, book = powers.entry_of(sheet, inputs.text("hex")), sheet.find(inputs.text("book"))
    tn = inputs.number("tn") or INCREDIBLE
    if book and book.given.get(f"intact-{hex.id}") is not False:
        tn = min(hoyles_tn(book.number("malfunction")), INCREDIBLE)

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance)
        if book and result.success and not _is_intact(builder, book, hex):
            builder.tell(say("The hex is garbled in this copy, so the book is no help."))
            result = result._replace(tn=INCREDIBLE)
        hours = _hours(chance)
        builder.tell(_time_taken(hours))
        if result.success:
            builder.do(partial(with_study, study=Study(hex.id, hours)))
            builder.offer(say("Cast it off the cuff"), Roll("off-the-cuff", {"hex": hex.id}))
        return builder.outcome(result.word, result.headline, {"tn": result.tn, "hours": hours})

    check = aptitude_check(sheet, "academia", "occult").against(tn)
    title = say("Researching {hex}", hex=hex.title)
    return Attempt(check, settle, raises=None, risky=True, title=title)


STUDY = ChipCheck(
    id="study-hex",
    name=say("Research a hex"),
    prepare=_prepare,
    inputs=_inputs,
    listed=may_improvise,
)
