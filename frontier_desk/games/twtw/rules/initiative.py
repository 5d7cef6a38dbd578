"""The Reflexes check that opens the four phases."""

from functools import cache, lru_cache
from typing import Literal

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import rolls, traits
from frontier_desk.games.twtw.rules.rolls import ActionCard, Check, Modifiers
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Strip, Tile
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules

Allotment = Literal["full", "partial"]

PHASES = {1: "I", 2: "II", 3: "III", 4: "IV"}
LAST_PHASE = 4
ALLOTMENTS: dict[Allotment, Text] = {"full": say("Full"), "partial": say("Partial")}

_UNMODIFIED = Modifiers()
_PHASE_WORDS = {f"phase-{phase}": PHASES[phase] for phase in reversed(PHASES)}


@immutable(kw_only=True)
class PhaseRow(RowView):
    """A phase's TN for each allotment."""

    table_id = "phases"

    full: int
    partial: int


def phase_name(phase: int) -> Text:
    """Such as "Phase II"."""
    return say("Phase {numeral}", numeral=PHASES[phase])


def tn(rules: Rules, phase: int, allotment: Allotment) -> int:
    """The result that opens a phase."""
    row = PhaseRow.find(rules, str(phase))
    return row.full if allotment == "full" else row.partial


def phases_met(rules: Rules, result: int | None, allotment: Allotment) -> list[int]:
    """Earliest first. One who meets none acts last in Phase IV."""
    if result is None:
        return []
    return [phase for phase, needed in _tns(rules, allotment).items() if result >= needed]


@lru_cache(maxsize=16)
def _tns(rules: Rules, allotment: Allotment) -> dict[int, int]:
    return {phase: tn(rules, phase, allotment) for phase in PHASES}


@remembered
def reflex_check(sheet: Sheet, modifiers: Modifiers = _UNMODIFIED) -> Check:
    """The hero's check for initiative."""
    modifier = modifiers.whole_modifier(sheet, "reflexes", "initiative")
    return Check(say("Initiative"), traits.dice(sheet, "reflexes"), modifier)


def chance_to_meet(check: Check, tn: int) -> float:
    """By the dice, which know no critical failure."""
    return _chance_of_at_least(check.card, tn - check.modifier.total)


@cache
def _chance_of_at_least(card: ActionCard, result: int) -> float:
    return 1 - sum(chance for drawn, chance in card.chances().items() if drawn.best < result)


def outcome_of(rules: Rules, result: int | None, allotment: Allotment) -> Outcome:
    """Named after the earliest phase that a result opens."""
    steps = [say("A critical failure.")]
    if result is not None:
        steps = [say("Result {result}.", result=result)]
    met = phases_met(rules, result, allotment)
    if not met:
        return Outcome("last", say("Last in Phase IV"), {"phases": [LAST_PHASE]}, steps)
    headline = phase_name(met[0])
    if len(met) > 1:
        headline = say("Any of Phases {numerals}", numerals=tuple(PHASES[phase] for phase in met))
    return Outcome(f"phase-{met[0]}", headline, {"phases": met}, steps)


# In the roller


def allotment_input(default: Allotment = "full") -> Field:
    """The choice that `allotment_of` reads."""
    hint = say("Only a full allotment holds two attacks, a third action or a Full action.")
    return choice("allotment", say("Allotment"), dict(ALLOTMENTS.items()), default, summary=hint)


def allotment_of(answers: Values) -> Allotment:
    """From the answer to `allotment_input`."""
    return "partial" if answers.text("allotment") == "partial" else "full"


def reflex_inputs(sheet: Sheet) -> list[Field]:
    """The modifiers to `reflex_check`."""
    return rolls.modifier_inputs(sheet, "reflexes", "initiative")


def tn_strip(rules: Rules, allotment: Allotment, check: Check | None = None) -> Strip:
    """The four phases with their TNs, and with the chance that a check meets each."""
    tiles = []
    for phase, numeral in PHASES.items():
        needed = tn(rules, phase, allotment)
        captions: list[Text] = [say("TN {tn}", tn=needed)]
        if check:
            captions.append(f"{chance_to_meet(check, needed):.0%}")
        tiles.append(Tile(numeral, joined(captions)))
    return Strip(tiles, across=len(PHASES))


def _inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    return [allotment_input(), *reflex_inputs(sheet)]


def _preview(sheet: Sheet, inputs: Values) -> list[Block]:
    check = reflex_check(sheet, Modifiers.read(inputs))
    return [*check.preview(), tn_strip(sheet.rules, allotment_of(inputs))]


def _roll(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    result = reflex_check(sheet, Modifiers.read(inputs)).draw(chance)
    return outcome_of(sheet.rules, result, allotment_of(inputs))


INITIATIVE: Procedure[Sheet] = Procedure(
    id="initiative",
    name=say("Initiative"),
    summary=say("The odds are of the earliest phase that the check opens."),
    run=_roll,
    outcomes={"last": say("Last"), **_PHASE_WORDS},
    inputs=_inputs,
    preview=_preview,
    good=tuple(_PHASE_WORDS),
)


def _look_up_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    return [number("result", say("Result"), 5, least=-99, most=999), allotment_input()]


def _look_up_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return [tn_strip(sheet.rules, allotment_of(inputs))]


def _look_up(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return outcome_of(sheet.rules, inputs.number("result"), allotment_of(inputs))


PHASES_FOR_RESULT: Procedure[Sheet] = Procedure(
    id="phases",
    name=say("Phases for a result"),
    summary=say("Which phases the result of an initiative check opens."),
    run=_look_up,
    outcomes=INITIATIVE.outcomes,
    inputs=_look_up_inputs,
    preview=_look_up_preview,
    needs_character=False,
)
