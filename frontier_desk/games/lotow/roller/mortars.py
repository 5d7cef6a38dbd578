"""The roller's form for a mortar."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.roller import shooting
from frontier_desk.games.lotow.roller.figure_choice import subject_inputs
from frontier_desk.games.lotow.rules import mortars, weapon_text
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Name, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _with_hits(outcome: Outcome, inputs: Values) -> Outcome:
    """A bomb that lands offers to hit whoever is under its template."""
    if outcome.word == "misfire":
        return outcome
    same = {id: inputs.given[id] for id in ("fighter", "weapon") if id in inputs.given}
    button = Button(say("Hit a model under the template"), Roll("hits", same))
    return outcome.but(then=[button], then_is_due=True)


def reminders(mortar: Weapon) -> list[Block]:
    """What has to be measured on the table."""
    reach = Lines([[Name(say("Range")), Name(weapon_text.reach(mortar))]])
    return [reach, Remark(mortar.entry.summary)]


def _inputs(scene: Sheet, inputs: Values) -> list[Field]:
    return [*subject_inputs(scene), shooting.weapon_choice(scene, inputs, ["mortar"])]


def _preview(scene: Sheet, inputs: Values) -> list[Block]:
    return reminders(shooting.chosen_weapon(scene, inputs))


def _lob(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return _with_hits(mortars.scatter(scene.rules, chance), inputs)


MORTAR: Procedure[Sheet] = Procedure(
    id="mortar",
    name=say("Mortar"),
    run=_lob,
    outcomes={"misfire": say("Misfire"), "drifts": say("Drifts"), "on-target": say("On target")},
    inputs=_inputs,
    preview=_preview,
    good=("on-target",),
    watch=("misfire",),
    needs_character=False,
)
