"""Where a mortar bomb lands."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.roller import shooting
from frontier_desk.games.lotow.roller.figure_choice import subject_inputs
from frontier_desk.games.lotow.rules import weapon_text
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Name, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _read(scene: Sheet, table_id: str, chance: Chance) -> Values:
    table = scene.rules.tables[table_id]
    return table.at(chance.throw(Total(table.dice or "d6"), table.name)).values


def scatter(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    distance = _read(scene, "artillery-die", chance).maybe("inches")
    on_target = _read(scene, "scatter-die", chance).flag("hit")
    if distance is None:
        return Outcome("misfire", say("Misfire: the shot is lost"), {"inches": None, "hour": None})
    same = {id: inputs.given[id] for id in ("fighter", "weapon") if id in inputs.given}
    then = [Button(say("Hit a model under the template"), Roll("hits", same))]
    if on_target:
        return Outcome("on-target", say("On target"), {"inches": 0, "hour": None}, then=then)
    hour = chance.throw(Total("d12"), say("Direction, by the clock"), aside=True)
    headline = say("Drifts {inches}” toward {hour} o’clock", inches=distance, hour=hour)
    steps = [say("12 o’clock is straight on from the mortar.")]
    return Outcome("drifts", headline, {"inches": distance, "hour": hour}, steps, then=then)


def reminders(mortar: Held) -> list[Block]:
    return [
        Lines([[Name(say("Range")), Name(weapon_text.reach(Weapon.of(mortar)))]]),
        Remark(mortar.entry.summary),
    ]


def _inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    return [*subject_inputs(scene), shooting.weapon_choice(scene, inputs, ["mortar"])]


MORTAR: Procedure[Scene[Model]] = Procedure(
    id="mortar",
    name=say("Mortar"),
    run=scatter,
    outcomes={"misfire": say("Misfire"), "drifts": say("Drifts"), "on-target": say("On target")},
    inputs=_inputs,
    preview=lambda scene, inputs: reminders(shooting.chosen_weapon(scene, inputs)),
    good=("on-target",),
    watch=("misfire",),
    needs_character=False,
)
