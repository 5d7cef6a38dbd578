"""The tick list of who is under a template."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from frontier_desk.games.lotow.fight import arms, targets
from frontier_desk.games.lotow.fight.actions.templates import Catch, packed, unpacked
from frontier_desk.games.lotow.fight.state import TRIALS, SkirmishScene
from frontier_desk.tabletop.fields import Field, Values, flag, words
from frontier_desk.tabletop.layout.actions import Ask, Later, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Name,
    Remark,
)
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Procedure

_CAUGHT = say("Under the template")


def tick_list_button(catch: Catch) -> Button:
    """Opens the list, with the usual ones ticked."""
    return Button(say("Tick who is caught…"), Later(partial(_ask, catch)))


def _ask(catch: Catch, scene: SkirmishScene) -> Ask:
    """A cannon has a second column, for those who must Dive for Cover."""
    arm = arms.find(scene, catch.fighter, catch.weapon)
    keys = targets.anything(scene, catch.fighter, arm.weapon)
    caught = [key for key in keys if key != catch.target]
    near = []
    if arm.weapon.fire == "cannon":
        near = [key for key in caught if scene.stands(key)]
    usual = unpacked(catch.caught)
    fields = [flag(key, targets.name_of(scene, key), key in usual) for key in caught]
    fields += [flag(f"near {id}", say("Within 12”")) for id in near]

    def columns(answers: Values, ticks: Mapping[str, Input]) -> list[Block]:
        rows: list[list[Cell]] = []
        for key in caught:
            rows.append([ticks[key], ticks.get(f"near {key}", Name(""))])
        return [Grid([_CAUGHT, TRIALS["dive"]], rows, (3, 2))]

    def answered(answers: Values) -> Roll:
        diving = [id for id in near if answers.flag(f"near {id}")]
        ticked = replace(catch, caught=packed([*filter(answers.flag, caught)]), near=packed(diving))
        return Roll(ticked.procedure_id, ticked.inputs, at_once=True)

    summary = say("Tick everyone who is caught.")
    return Ask(arm.name, fields, answered, summary, layout=columns if near else None)


def _inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    ids = ("fighter", "weapon", "mode", "target", "caught", "near")
    return [*(words(id, "", place="hidden") for id in ids), flag("close", "", place="hidden")]


def _preview(scene: SkirmishScene, inputs: Values) -> list[Block]:
    catch = Catch.read(inputs)
    return [Remark(catch.in_words(scene), "strong"), Buttons([tick_list_button(catch)])]


TEMPLATE: Procedure[SkirmishScene] = Procedure(
    id=Catch.procedure_id,
    name=_CAUGHT,
    run=Catch.run,
    outcomes={"placed": say("Done")},
    inputs=_inputs,
    preview=_preview,
    has_odds=False,
    listed=lambda scene: False,
)
