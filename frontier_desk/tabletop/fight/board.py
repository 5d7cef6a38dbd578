"""The contract between a game's fight board and the frame that it stands in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic

from frontier_desk.tabletop.character.character import C, Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight import public, riders
from frontier_desk.tabletop.fight.actions import EndFight, FightAction, Flee, PlainAction
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.rules import FightRules, GroupTurn
from frontier_desk.tabletop.fight.scene import AnyFightScene, F, FightScene
from frontier_desk.tabletop.fight.state import AnyFight, Side
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.layout.actions import (
    Action,
    Ask,
    Edit,
    Later,
    Menu,
    Open,
    Roll,
)
from frontier_desk.tabletop.layout.blocks import Block, Button, Name, Remark
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.stored import new_id


class Board(ABC, Generic[C, F]):
    """Shows a fight, and labels the actions that its rules offer.

    The frame names the fight, adds and removes fighters, and ends it. A procedure's inputs name
    fighters by their ids, the one who acts as `fighter`.
    """

    rules: FightRules[C, F]
    procedures: Sequence[Procedure[FightScene[C, F]]]
    usual_distance: int | None = None
    """Between the sides, until the GM sets it. None in a game that measures on the table."""
    distance_unit: Text = say("Yards")
    how_they_fight: Sequence[Text] = ()
    """What `usual_action` does and leaves out, in a few plain sentences."""
    spending: Text = ""
    """The tick box for `Tactics.spends`, such as "Spends Willpower". Empty if nothing is spent."""
    has_doctors: bool = True
    """Whether `care` depends on who gives it, so that it is worth fetching someone."""
    has_own_aftermath: bool = False
    """If so, `aftermath` stands in for the list of the hurt, and for guns and money."""

    @abstractmethod
    def phase(self, scene: FightScene[C, F]) -> Text:
        """Where the round stands and whose turn it is."""

    @abstractmethod
    def label(self, scene: FightScene[C, F], action: FightAction[FightScene[C, F]]) -> Text:
        """What the button for one of the game's actions says."""

    def closing_step(self, scene: FightScene[C, F]) -> Button | None:
        """The button for Space in a finished fight, if something is left to do."""
        return None

    def button(self, scene: FightScene[C, F], action: FightAction[FightScene[C, F]]) -> Button:
        """The button that plays an action."""
        if isinstance(action, EndFight):
            return action_button(say("End the fight"), action)
        return action_button(self.label(scene, action), action)

    def next_step(self, scene: FightScene[C, F]) -> Button:
        """The button for Space, which does what `autoplay` would."""
        if not scene.fight.ids:
            return Button(say("Start the fight"), Menu(()), "primary", enabled=False)
        action = self.rules.next_action(scene)
        if scene.fight.follow_ups:
            button = action_button(scene.fight.follow_ups[0].text, action)
        elif isinstance(action, Flee):
            button = action_button(
                say("They run: {side}", side=scene.side_name(action.side)), action
            )
        elif isinstance(action, GroupTurn):
            button = action_button(self.group_label(scene), action)
        else:
            button = self.button(scene, action)
        return replace(button, look="primary")

    def other_targets(
        self, targets: Sequence[str], attack_on: Callable[..., FightAction[FightScene[C, F]]]
    ) -> Button:
        """A menu of these fighters and their mounts. `attack_on` takes the scene and `target`."""

        def menu(scene: FightScene[C, F]) -> Menu:
            items = []
            for target, name in riders.target_choices(scene, targets).items():
                items.append((name, self.button(scene, attack_on(scene, target=target)).act))
            return Menu(items)

        return Button(say("Other target ▾"), Later(menu))

    def group_label(self, scene: FightScene[C, F]) -> Text:
        """What Space says when a group is to act."""
        return say("All attack")

    @cached_property
    def group_turn(self) -> Procedure[FightScene[C, F]]:
        """The roller's side of a `GroupTurn`."""

        def run(scene: FightScene[C, F], inputs: Values, chance: Chance) -> Outcome:
            return GroupTurn(self.rules).roll(scene, chance)

        def preview(scene: FightScene[C, F], inputs: Values) -> list[Block]:
            names = tuple(map(scene.name_of, self.rules.acting_group(scene)))
            return [Remark(say("These act together: {names}.", names=names))]

        return Procedure(
            id=GroupTurn.procedure_id,
            name=say("A group’s turn"),
            run=run,
            preview=preview,
            outcomes={"done": say("Done")},
            has_odds=False,
        )

    # The GM's board

    def facts(self, scene: FightScene[C, F], id: str) -> FighterFacts:
        """What a fighter's row says. It is asked of everyone at each step, so keep it quick.

        It is also asked of mounts, for their `brief` and `wounds`.
        """
        return FighterFacts()

    def target_of(self, scene: FightScene[C, F], id: str) -> str:
        """The fighter whose row is marked as the target while this one acts."""
        return usual_target(scene, id)

    def settings(self, scene: FightScene[C, F], id: str) -> Sequence[Setting]:
        """How a standing fighter stands: gun, gait, cover."""
        return ()

    def rulings(self, scene: FightScene[C, F], id: str) -> Sequence[Button]:
        """For a fighter's menu: rolls out of turn, and what the GM may decree."""
        return ()

    def side_rulings(self, scene: FightScene[C, F], side: Side) -> Sequence[Button]:
        """For a side's menu, such as being surprised."""
        return ()

    def turn_buttons(self, scene: FightScene[C, F]) -> Sequence[Button]:
        """The action bar after Space's own button, the commonest first and always in one order."""
        return ()

    def above(self, scene: FightScene[C, F]) -> Sequence[Block]:
        """What stands between the action bar and the order, such as a standoff."""
        return ()

    def below(self, scene: FightScene[C, F]) -> Sequence[Block]:
        """What stands under the order, such as mounts and vehicles."""
        return ()

    def distance_text(self, distance: int) -> Text:
        """A distance with its unit."""
        return say_count("{count} yard", "{count} yards", distance)

    # Afterwards

    def care(self, scene: FightScene[C, F], id: str) -> Sequence[Button]:
        """What can be done for someone who is hurt, such as first aid."""
        return ()

    def aftermath(self, scene: FightScene[C, F]) -> Sequence[Block]:
        """What follows the list of the hurt."""
        return ()

    def reloaded(self, sheet: Scene[C], gun_id: str) -> Scene[C]:
        """With the gun full again, there being time for it."""
        return sheet.with_fields(gun_id, {"fired": 0})

    def spoils(self, sheet: Scene[C]) -> Sequence[Held]:
        """What can be taken from one of the fallen."""
        if sheet.character.creature:
            return ()
        return sheet.held("weapon")

    def hand_over(
        self, scene: FightScene[C, F], owner: str, taker: str, pick_id: str
    ) -> FightScene[C, F]:
        """Moves a pick from one sheet to another. Nobody pays for it."""
        pick = scene.member(owner).get(pick_id).pick
        scene = scene.with_member(scene.members[owner].without_pick(pick_id))
        return scene.with_member(scene.members[taker].with_pick(pick.but(id=new_id())))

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
        """Who acts after the one who is acting."""
        return None

    def public_next(self, scene: FightScene[C, F]) -> str | None:
        """The same, if the players can tell."""
        return self.acts_next(scene)


AnyBoard = Board[Any, Any]


def action_button(text: Text, action: FightAction[Any]) -> Button:
    """A rolled action sets the roller up, so that its odds are seen first."""
    if isinstance(action, PlainAction):
        return Button(text, Edit(text, action.apply))
    return Button(text, Roll(action.procedure_id, action.inputs))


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


def fighter_name(scene: AnyFightScene, id: str, note: Text = "") -> Name:
    """A click opens the fighter's sheet."""
    title = scene.members[id].title
    if id in scene.trashed:
        title = say("{name} (no longer in the cast)", name=title)
    return Name(title, Open(id), note, tone="strong", anchor=id)
