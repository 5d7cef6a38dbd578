"""Coming back from the dead, drawing the manitou, and a Harrowed’s powers and sleep."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane import power_damage, powers
from frontier_desk.games.deadlands.arcane.dominion import BREEDS, spirit_by
from frontier_desk.games.deadlands.arcane.poker import Draw
from frontier_desk.games.deadlands.character import MAIMED, Hero, Sheet, is_harrowed
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import natural_dice
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules import healing
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import rank
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, words
from frontier_desk.tabletop.layout.actions import Roll, setting
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_MANITOUS: dict[str, Text] = {
    "greater": BREEDS["greater"],
    "manitou": BREEDS["common"],
    "legion-or-minor": say("Legion or a minor manitou"),
}


def harrow(sheet: Sheet) -> Sheet:
    return sheet if is_harrowed(sheet) else powers.learn(sheet, sheet.rules.entries["harrowed"])


def _host_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    return [words("spirit", say("The host’s Spirit"), natural_dice(sheet, "spirit").code)]


def _draw_manitou(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if not sheet.options.flag("alternate-manitou"):
        raise Refusal(say("This campaign uses the table in your book: enter the Spirit it gives."))
    host = read_dice(inputs.text("spirit"), say("Spirit"))
    (card,) = chance.throw(Deal(1))
    rows = sheet.rules.tables["manitou"].rows
    row = next((row for row in rows if rank(card) <= row.values.number("rank")), rows[-1])
    word, spirit = row.values.text("manitou") or "manitou", spirit_by(row, host).code
    builder, applies = OutcomeBuilder(sheet, chance), is_harrowed(sheet)
    if word == "legion-or-minor":
        builder.tell(say("The Marshal chooses. A minor one would have Spirit {dice}.", dice=spirit))
        for breed in ("minor", "legion") if applies else ():
            name = BREEDS[breed]
            builder.offer(name, setting(name, manitou=breed, manitou_spirit=""))
        return builder.outcome(word, _MANITOUS[word], {"spirit": None})
    if applies:
        builder.set(manitou="greater" if word == "greater" else "common", manitou_spirit=spirit)
    headline = say("{manitou} with Spirit {dice}", manitou=_MANITOUS[word], dice=spirit)
    return builder.outcome(word, headline, {"spirit": spirit})


MANITOU: Procedure[Scene[Hero]] = Procedure(
    id="manitou",
    name=say("Draw the manitou"),
    run=_draw_manitou,
    outcomes=_MANITOUS,
    inputs=_host_inputs,
    needs_character=False,
    listed=is_harrowed,
)


def may_come_back(sheet: Sheet) -> bool:
    hero = sheet.character
    return hero.status == "dead" and hero.wounds.get("head", 0) < MAIMED and not is_harrowed(sheet)


def _come_back(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if not may_come_back(sheet):
        raise Refusal(say("Only the newly dead whose heads are whole can come back."))
    builder = OutcomeBuilder(sheet, chance)
    if not chance.throw(Draw(1 + derived.grit(sheet).total)).jokers:
        return builder.outcome("dead", say("No Joker: the grave keeps its own"))
    builder.do(harrow)
    builder.set(status="alive", wind_lost=0)
    builder.offer(MANITOU.name, Roll(MANITOU.id))
    return builder.outcome("harrowed", say("A Joker: back as one of the Harrowed"))


COME_BACK: Procedure[Scene[Hero]] = Procedure(
    id="come-back",
    name=say("Draw to come back"),
    run=_come_back,
    outcomes={"dead": say("Stays dead"), "harrowed": say("Comes back Harrowed")},
    good=("harrowed",),
    summary=say("One card, and one more for each point of Grit. A Joker brings the hero back."),
    listed=may_come_back,
)


def _use_power(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    power = sheet.get(inputs.text("harrowed-power"))
    builder = OutcomeBuilder(sheet, chance)
    builder.tell(power.entry.summary, *powers.described(power))
    power_damage.follow_up(builder, power)
    builder.do(use_action)
    return builder.outcome("used", say("{name} {level}", name=power.title, level=power.level))


USE: Procedure[Scene[Hero]] = Procedure(
    id="use-power",
    name=say("Use a Harrowed power"),
    run=_use_power,
    outcomes={"used": say("Used")},
    inputs=lambda sheet, inputs: [powers.power_input(sheet, "harrowed-power")],
    listed=lambda sheet: bool(sheet.held("harrowed-power")),
)


def sleep_dice(sheet: Sheet) -> str:
    return "2d4" if sheet.character.manitou == "minor" else "1d6"


def _sleep(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hours = chance.throw(Total(sleep_dice(sheet)), say("Hours"))
    headline = say_count("Dormant for {count} hour", "Dormant for {count} hours", hours)
    return Outcome("slept", headline, {"hours": hours}, change=healing.rest)


SLEEP: Procedure[Scene[Hero]] = Procedure(
    id="sleep",
    name=say("A Harrowed’s sleep"),
    run=_sleep,
    outcomes={"slept": say("Slept")},
    chart="hours",
    listed=is_harrowed,
)
