"""The madness that comes of mad science, and now and then of backlash."""

from functools import partial

from frontier_desk.games.deadlands.character import Sheet, without_picks
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import has_gift
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.tables import roll_on
from frontier_desk.games.deadlands.rules.fear import glimpse_hunting_grounds
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.row_views import RowView


@immutable(kw_only=True)
class _Madness(RowView):
    """A row of the dementia table."""

    terror: int
    leaves: str


def _set_detail(sheet: Sheet, pick_id: str, detail: str) -> Sheet:
    return sheet.with_pick(sheet.get(pick_id).pick.but(detail=detail))


def _offer_naming(builder: OutcomeBuilder, new: Pick) -> None:
    name = say("Say what form it takes")

    def named(answers: Values) -> Edit:
        return Edit(name, partial(_set_detail, pick_id=new.id, detail=answers.text("detail")))

    builder.offer(name, Ask(name, [words("detail", new.entry.prompt or name)], named))


def _deepen(sheet: Sheet, earlier: Pick, new_id: str) -> Sheet:
    sheet = without_picks(sheet, [sheet.get(new_id).id])
    return sheet.with_pick(earlier.but(level=earlier.level + 1))


def _offer_deepening(builder: OutcomeBuilder, new: Pick) -> None:
    """A later quirk may strengthen an earlier one instead."""
    for held in builder.sheet.held("affliction"):
        if held.entry.id == new.entry.id and held.level < max(held.entry.levels):
            name = say("Deepen {name} instead", name=held.title)
            builder.offer(name, Edit(name, partial(_deepen, earlier=held.pick, new_id=new.id)))


def madden(builder: OutcomeBuilder) -> Text:
    """Rolls for dementia, and gives the result's name."""
    sheet = builder.sheet
    if not sheet.options.flag("alternate-dementia"):
        builder.tell(say("Roll on the dementia table in your book."))
        return say("Dementia")
    table = sheet.rules.tables["dementia"]
    madness = _Madness.of(table, roll_on(table, builder))
    builder.tell(madness.in_full)
    if madness.terror:
        glimpse_hunting_grounds(builder, madness.terror)
    if entry := sheet.rules.named("affliction", madness.leaves):
        pick = Pick(entry, min(entry.levels))
        _offer_naming(builder, pick)
        _offer_deepening(builder, pick)
        builder.do(lambda sheet: sheet.with_pick(pick))
    return madness.name


@immutable(kw_only=True)
class Dementia(SheetRoll):
    """A roll on the dementia table, by the Marshal's word."""

    procedure_id = "dementia"
    name = say("Dementia")
    outcomes = {"dementia": say("Dementia")}

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "mad-scientist")

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The headline names the madness."""
        builder = OutcomeBuilder(sheet, chance)
        return builder.outcome("dementia", madden(builder))
