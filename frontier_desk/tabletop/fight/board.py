"""The contract between a game's fight board and the frame that it stands in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number, words
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.actions import EndFight, FightAction, PlainAction
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.scene import AnyFightScene, F, FightScene
from frontier_desk.tabletop.fight.state import AnyFight, Condition
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, ForMember, Menu, Open, Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Name
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


class Board(ABC, Generic[C, F]):
    """Shows a fight, and labels the actions that its rules offer.

    The frame names the fight, adds and removes fighters, and ends it. A procedure's inputs name
    fighters by their ids, the one who acts as `fighter`.
    """

    procedures: Sequence[Procedure[FightScene[C, F]]]

    @cached_property
    def rules(self) -> FightRules[C, F]:
        return _Unconverted(self)

    @abstractmethod
    def phase(self, scene: FightScene[C, F]) -> Text:
        """Where the round stands and whose turn it is."""

    @abstractmethod
    def screen(self, scene: FightScene[C, F]) -> Sequence[Block]:
        """The board, also while the fight is only prepared."""

    def label(self, scene: FightScene[C, F], action: FightAction[FightScene[C, F]]) -> Text:
        """What the button for one of the game's actions says."""
        raise NotImplementedError

    def aftermath(self, scene: FightScene[C, F]) -> Sequence[Block]:
        """What follows a finished fight."""
        return ()

    def button(self, scene: FightScene[C, F], action: FightAction[FightScene[C, F]]) -> Button:
        """The button that plays an action."""
        if isinstance(action, EndFight):
            return action_button(say("End the fight"), action)
        return action_button(self.label(scene, action), action)

    def next_step(self, scene: FightScene[C, F]) -> Button:
        """The button for Space, which does what `autoplay` would."""
        if not scene.fight.ids:
            return Button(say("Start the fight"), Menu(()), "primary", enabled=False)
        return replace(self.button(scene, self.rules.next_action(scene)), look="primary")

    # What the players see

    def public_fighter(self, scene: FightScene[C, F], id: str) -> PublicFighter:
        """What anyone at the table can tell of a fighter."""
        return PublicFighter(looks="" if scene.stands(id) else public.DOWN)

    def public_order(self, scene: FightScene[C, F]) -> Sequence[str]:
        """The fighters as the players' screen lists them."""
        return self.rules.order(scene)

    def acting(self, scene: FightScene[C, F]) -> str | None:
        """Who acts now, if anyone does."""
        return self.rules.whose_turn(scene)

    def acts_next(self, scene: FightScene[C, F]) -> str | None:
        """Who acts after the one who is acting, if the players can tell."""
        return None


class _Unconverted(FightRules[Any, Any]):
    """Stands in until every game has rules of its own."""

    def __init__(self, board: Any) -> None:
        self.fight_type = board.fight_type
        for name in ("after_joining", "before_leaving"):
            if hasattr(board, name):
                setattr(self, name, getattr(board, name))

    def order(self, scene: AnyFightScene) -> Sequence[str]:
        ids: list[str] = scene.fight.ids
        return ids

    def whose_turn(self, scene: AnyFightScene) -> str | None:
        return None

    legal_actions = usual_action = None  # type: ignore[assignment]


def action_button(text: Text, action: FightAction[Any]) -> Button:
    """A rolled action sets the roller up, so that its odds are seen first."""
    if isinstance(action, PlainAction):
        return Button(text, Edit(text, action.apply))
    return Button(text, Roll(action.procedure_id, action.inputs))


def fight_in(scene: Any, fight_type: type[F]) -> F:
    """Stands in until every game reads `scene.fight`."""
    fight = getattr(scene, "fight", None)
    if not isinstance(fight, fight_type):
        raise Refusal(say("That can only be done in a fight."))
    return fight


def fight_edit(name: Text, change: Callable[[Any], AnyFight]) -> Edit:
    """An edit of the fight alone."""
    return Edit(name, lambda scene: scene.but(fight=change(scene.fight)))


def member_edit(id: str, action: Action) -> Action:
    """A sheet's own `Edit` or `Ask`, done to a fighter from the board."""
    if isinstance(action, Ask):
        then = action.then
        return replace(action, then=lambda answers: member_edit(id, then(answers)))
    if isinstance(action, Edit):
        change = action.change
        return Edit(action.name, lambda scene: scene.on_member(id, change))
    return action


def concealed(scene: AnyFightScene, id: str) -> bool:
    """No: a board is the GM's alone."""
    return False


def fighter_name(scene: AnyFightScene, id: str, note: Text = "") -> Name:
    """A click opens the fighter's sheet."""
    title = scene.members[id].title
    if id in scene.trashed:
        title = say("{name} (no longer in the cast)", name=title)
    return Name(title, Open(id), note, tone="strong", anchor=id)


def fighter_choices(scene: AnyFightScene, ids: Sequence[str]) -> Mapping[str, Text]:
    return {id: scene.members[id].title for id in ids}


def fighter_input(scene: AnyFightScene, inputs: Values, usual: str = "") -> Field:
    """Who acts. Its default is the fighter that `inputs` names, if any."""
    ids = scene.fight.ids
    chosen = inputs.text("fighter") if inputs.text("fighter") in ids else usual
    return choice("fighter", say("Fighter"), fighter_choices(scene, ids), chosen)


AfterRoll = Callable[[Any, str, Values, Outcome], Any]


def for_fighter(
    procedure: Procedure[Scene[C]], then: AfterRoll | None = None
) -> Procedure[FightScene[C, Any]]:
    """A sheet's procedure, rolled from the board. `then` adds what it does to the fight."""

    def sheet(scene: FightScene[C, Any], id: object) -> Scene[C]:
        if id not in scene.members:
            raise Refusal(say("Add some fighters first."))
        return scene.member(str(id))

    def inputs(scene: FightScene[C, Any], given: Values) -> Sequence[Field]:
        who = fighter_input(scene, given)
        return [who, *procedure.inputs(sheet(scene, who.default), given)] if who.default else [who]

    def run(scene: FightScene[C, Any], given: Values, chance: Chance) -> Outcome:
        id = given.text("fighter")
        outcome = procedure.run(sheet(scene, id), given, chance)

        def change(scene: FightScene[C, Any]) -> FightScene[C, Any]:
            scene = scene.on_member(id, outcome.change) if outcome.change else scene
            return then(scene, id, given, outcome) if then else scene

        buttons = [replace(button, act=_by_fighter(id, button.act)) for button in outcome.then]
        title = joined([scene.members[id].title, outcome.title or procedure.name])
        return replace(outcome, change=change, then=buttons, title=title)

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
