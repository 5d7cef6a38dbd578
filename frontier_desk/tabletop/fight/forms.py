"""The forms of a board that every game has: who rolls, conditions, and who is caught."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.fight.actions import (
    NerveCheck,
)
from frontier_desk.tabletop.fight.board import fight_edit, member_edit
from frontier_desk.tabletop.fight.scene import AnyFightScene, FightScene
from frontier_desk.tabletop.fight.state import Condition, FollowUp, Side
from frontier_desk.tabletop.layout.actions import (
    Action,
    Ask,
    Edit,
    ForMember,
    Roll,
)
from frontier_desk.tabletop.layout.blocks import Block, Button
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

AfterRoll = Callable[[Any, str, Values, Outcome], Any]


def fighter_choices(scene: AnyFightScene, ids: Sequence[str]) -> Mapping[str, Text]:
    return {id: scene.members[id].title for id in ids}


def fighter_input(scene: AnyFightScene, inputs: Values, usual: str = "") -> Field:
    """Who acts. Its default is the fighter that `inputs` names, if any."""
    ids = scene.fight.ids
    chosen = inputs.text("fighter") if inputs.text("fighter") in ids else usual
    return choice("fighter", say("Fighter"), fighter_choices(scene, ids), chosen)


def _everyone(scene: AnyFightScene) -> Sequence[str]:
    ids: list[str] = scene.fight.ids
    return ids


def for_fighter(
    procedure: Procedure[Scene[C]],
    then: AfterRoll | None = None,
    among: Callable[[Any], Sequence[str]] = _everyone,
) -> Procedure[FightScene[C, Any]]:
    """A sheet's procedure, rolled from the board. `then` adds what it does to the fight.

    `among` gives the fighters for whom it can be rolled.
    """

    def sheet(scene: FightScene[C, Any], id: object) -> Scene[C]:
        if id not in scene.members:
            raise Refusal(say("Add some fighters first."))
        return scene.member(str(id))

    def inputs(scene: FightScene[C, Any], given: Values) -> Sequence[Field]:
        names = fighter_choices(scene, among(scene))
        chosen = given.text("fighter") if given.text("fighter") in names else ""
        who = choice("fighter", say("Fighter"), names, chosen)
        return [who, *procedure.inputs(sheet(scene, who.default), given)] if who.default else [who]

    def run(scene: FightScene[C, Any], given: Values, chance: Chance) -> Outcome:
        id = given.text("fighter")
        outcome = procedure.run(sheet(scene, id), given, chance)

        def change(scene: FightScene[C, Any]) -> FightScene[C, Any]:
            scene = scene.on_member(id, outcome.change) if outcome.change else scene
            return then(scene, id, given, outcome) if then else scene

        buttons = [replace(button, act=_by_fighter(id, button.act)) for button in outcome.then]
        title = joined([scene.members[id].title, outcome.title or procedure.name])
        return outcome.but(change=change, then=buttons, title=title)

    def preview(scene: FightScene[C, Any], given: Values) -> Sequence[Block]:
        return procedure.preview(sheet(scene, given.text("fighter")), given)

    return procedure.for_scene(run=run, inputs=inputs, preview=preview)


def _by_fighter(id: str, action: Action) -> Action:
    if isinstance(action, Roll):
        return replace(action, inputs={**action.inputs, "fighter": id})
    return member_edit(id, action) if isinstance(action, Edit | Ask) else ForMember(id, action)


def condition_buttons(scene: AnyFightScene, id: str) -> list[Button]:
    """A button that takes off each condition, and one that adds another."""
    fight = scene.fight

    def caption(condition: Condition) -> Text:
        if condition.last_round is None:
            return say("{name} ×", name=condition.name)
        return say("{name}, to round {last} ×", name=condition.name, last=condition.last_round)

    def remove(condition: Condition) -> Edit:
        fighter = fight.fighter(id)
        kept = fighter.but(conditions=tuple(c for c in fighter.conditions if c is not condition))
        return fight_edit(say("End a condition"), lambda fight: fight.with_fighter(kept))

    def add(answers: Values) -> Edit:
        rounds = answers.number("rounds")
        last = max(1, fight.round) + rounds - 1 if rounds else None
        condition = Condition(answers.text("name") or say("Condition"), last)
        return fight_edit(say("Add a condition"), lambda fight: fight.with_condition(id, condition))

    lasting = number("rounds", say("Rounds"), 1, 0, summary=say("This one counts; 0 is for good."))
    ask = Ask(say("Add a condition"), [words("name", say("Condition")), lasting], add)
    buttons = [Button(caption(each), remove(each)) for each in fight.fighter(id).conditions]
    return [*buttons, Button(say("Condition…"), ask, "link")]


def ask_who_is_caught(
    scene: AnyFightScene,
    name: Text,
    follow_up_for: Callable[[str, Values], FollowUp],
    *,
    fields: Sequence[Field] = (),
    ticked: Collection[str] = (),
) -> Ask:
    """A tick list for a blast or a scare, after any `fields`. Each one caught gets a roll."""
    ticks = [flag(id, scene.name_of(id), id in ticked) for id in scene.standing]

    def answered(answers: Values) -> Edit:
        caught = [follow_up_for(tick.id, answers) for tick in ticks if answers.flag(tick.id)]
        return fight_edit(name, lambda fight: fight.with_follow_ups(*caught))

    return Ask(name, [*fields, *ticks], answered, say("Tick everyone who is caught."))


def ask_who_is_scared(
    scene: AnyFightScene, side: Side, difficulty: Field, kind: type[NerveCheck[Any]]
) -> Ask:
    """The tick list of whose nerve is tested. `difficulty` is the check's one other input."""

    def follow_up(id: str, answers: Values) -> FollowUp:
        check = kind.read(Values({"fighter": id, difficulty.id: answers.number(difficulty.id)}))
        text = say("Check {name}’s nerve", name=scene.name_of(id))
        return check.as_follow_up(text)

    return ask_who_is_caught(
        scene,
        say("Test their nerve"),
        follow_up,
        fields=[difficulty],
        ticked=scene.fight.on_side(side),
    )
