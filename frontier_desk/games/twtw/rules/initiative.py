"""The Reflexes check that opens the four phases."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.rules import rolls
from frontier_desk.games.twtw.rules.rolls import ActionCard, Check
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout.blocks import Block, Strip, Tile
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.rulebook import Rules

Allotment = Literal["full", "partial"]

PHASES = {1: "I", 2: "II", 3: "III", 4: "IV"}
LAST_PHASE = 4
ALLOTMENTS: dict[str, Text] = {"full": say("Full"), "partial": say("Partial")}
OUTCOMES: dict[str, Text] = {
    "last": say("Last"),
    **{f"phase-{phase}": PHASES[phase] for phase in reversed(PHASES)},
}
_NO_INPUTS = Values({})


def phase_name(phase: int) -> Text:
    return say("Phase {numeral}", numeral=PHASES[phase])


def tn(rules: Rules, phase: int, allotment: str) -> int:
    return rules.tables["phases"].row(str(phase)).values.number(allotment)


def phases_met(rules: Rules, result: int | None, allotment: str) -> list[int]:
    """Earliest first. One who meets none acts last in Phase IV."""
    if result is None:
        return []
    return [phase for phase in PHASES if result >= tn(rules, phase, allotment)]


def reflex_check(sheet: Sheet, inputs: Values = _NO_INPUTS) -> Check:
    modifier = rolls.modifier(sheet, inputs, "reflexes", "initiative")
    return Check(say("Initiative"), character.trait_dice(sheet, "reflexes"), modifier)


@cache
def _at_least(card: ActionCard, result: int) -> float:
    return 1 - sum(chance for drawn, chance in card.chances().items() if drawn.best < result)


def chance_of(check: Check, tn: int) -> float:
    return _at_least(check.card, tn - check.modifier.total)


def allotment_input(default: str = "full") -> Field:
    hint = say("Full is two half actions and a quick one, or one full action. Less is partial.")
    return choice("allotment", say("Allotment"), ALLOTMENTS, default, summary=hint)


def reflex_inputs(sheet: Sheet) -> list[Field]:
    return rolls.modifier_inputs(sheet, "reflexes", "initiative")


def tn_strip(rules: Rules, allotment: str) -> Strip:
    tiles = [
        Tile(PHASES[phase], say("TN {tn}", tn=tn(rules, phase, allotment))) for phase in PHASES
    ]
    return Strip(tiles, across=len(PHASES))


def reached(rules: Rules, result: int | None, allotment: str) -> Outcome:
    met = phases_met(rules, result, allotment)
    headline: Text = say("Last in Phase IV")
    if len(met) == 1:
        headline = phase_name(met[0])
    elif met:
        headline = say("Any of Phases {numerals}", numerals=tuple(PHASES[phase] for phase in met))
    step = say("A critical failure.") if result is None else say("Result {result}.", result=result)
    word = f"phase-{met[0]}" if met else "last"
    return Outcome(word, headline, {"phases": met or [LAST_PHASE]}, [step])


def _roll(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return reached(sheet.rules, reflex_check(sheet, inputs).draw(chance), inputs.text("allotment"))


def _preview(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    return [*reflex_check(sheet, inputs).preview(), tn_strip(sheet.rules, inputs.text("allotment"))]


INITIATIVE: Procedure[Scene[Hero]] = Procedure(
    id="initiative",
    name=say("Initiative"),
    summary=say("The odds are of the earliest phase that the check opens."),
    run=_roll,
    outcomes=OUTCOMES,
    inputs=lambda sheet, inputs: [allotment_input(), *reflex_inputs(sheet)],
    preview=_preview,
    good=tuple(f"phase-{phase}" for phase in PHASES),
)

PHASES_FOR_RESULT: Procedure[Scene[Hero]] = Procedure(
    id="phases",
    name=say("Phases for a result"),
    summary=say("Which phases the result of an initiative check opens."),
    run=lambda sheet, inputs, chance: reached(
        sheet.rules, inputs.number("result"), inputs.text("allotment")
    ),
    outcomes=OUTCOMES,
    inputs=lambda sheet, inputs: [number("result", say("Result"), 5, -99, 999), allotment_input()],
    preview=lambda sheet, inputs: [tn_strip(sheet.rules, inputs.text("allotment"))],
    needs_character=False,
)
