"""The contract between a game's fight board and the frame that it stands in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number, words
from frontier_desk.tabletop.fight.state import Condition, Fight, Fighter, Side
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, ForMember, Open, Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Name
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

F = TypeVar("F", bound=Fight)


class Board(ABC, Generic[C]):
    """In a fight's scene, `members` holds every fighter and `character` is an unused blank.

    The frame names the fight, adds and removes fighters, ends it and writes the title and
    headline of each roll into its story. A procedure's inputs name fighters by their ids, the
    one who acts as `fighter`.
    """

    fight_type: type[Fight]
    procedures: Sequence[Procedure[C]]

    @abstractmethod
    def phase(self, scene: Scene[C]) -> Text:
        """Where the round stands and whose turn it is."""

    @abstractmethod
    def screen(self, scene: Scene[C]) -> Sequence[Block]:
        """The board, also while the fight is only prepared. Keeps `concealed` numbers off it."""

    @abstractmethod
    def next_step(self, scene: Scene[C]) -> Button:
        """The obvious next thing, which Space does. In a prepared fight it starts round 1."""

    def after_joining(self, scene: Scene[C], id: str) -> Scene[C]:
        return scene

    def before_leaving(self, scene: Scene[C], id: str) -> Scene[C]:
        """Takes a fighter out of the order, and their cards out of play."""
        return scene

    def aftermath(self, scene: Scene[C]) -> Sequence[Block]:
        """What follows a finished fight."""
        return ()


def fight_in(scene: Scene[Any], fight_type: type[F]) -> F:
    if not isinstance(scene.fight, fight_type):
        raise Refusal(say("That can only be done in a fight."))
    return scene.fight


def join(scene: Scene[C], newcomer: Scene[C], side: Side) -> Scene[C]:
    """Brings a character, with any members, into the fight."""
    fight, character = fight_in(scene, Fight), newcomer.character
    if character.id in fight.ids:
        return scene
    members = {**newcomer.members, character.id: character, **scene.members}
    scene = scene.but(members=members, fight=fight.with_fighter(Fighter(character.id, side)))
    return scene.game.board.after_joining(scene, character.id)


def leave(scene: Scene[C], id: str) -> Scene[C]:
    scene = scene.game.board.before_leaving(scene, id)
    fight = fight_in(scene, Fight)
    staying = tuple(fighter for fighter in fight.fighters if fighter.id != id)
    secret = fight.has_secrets or scene.members[id].gm_only
    return scene.but(fight=fight.but(fighters=staying, has_secrets=secret))


def change_side(scene: Scene[C], id: str, side: Side) -> Scene[C]:
    """A group takes its members with it."""
    fight = fight_in(scene, Fight)
    going = {id, *scene.members[id].members}
    fighters = (each.but(side=side) if each.id in going else each for each in fight.fighters)
    return scene.but(fight=fight.but(fighters=tuple(fighters)))


def fight_edit(name: Text, change: Callable[[Any], Fight]) -> Edit:
    """An edit of the fight alone."""
    return Edit(name, lambda scene: scene.but(fight=change(scene.fight)))


def member_edit(id: str, action: Action) -> Action:
    """A sheet's own `Edit` or `Ask`, done to a fighter from the board."""
    if isinstance(action, Ask):
        then = action.then
        return Ask(
            action.name,
            action.fields,
            lambda answers: member_edit(id, then(answers)),
            action.summary,
        )
    if isinstance(action, Edit):
        change = action.change
        return Edit(action.name, lambda scene: scene.on_member(id, change))
    return action


def concealed(scene: Scene[Any], id: str) -> bool:
    """Whether players are looking, and this fighter's numbers are not theirs to see."""
    return scene.table_view and bool(scene.members[id].role == "npc")


def fighter_name(scene: Scene[Any], id: str, note: Text = "") -> Name:
    """A click opens the fighter's sheet."""
    title = scene.members[id].title
    if id in scene.trashed:
        title = say("{name} (no longer in the cast)", name=title)
    nameless = scene.table_view and scene.members[id].gm_only
    return Name(title, None if nameless else Open(id), note, tone="strong", anchor=id)


def fighter_choices(scene: Scene[Any], ids: Sequence[str]) -> Mapping[str, Text]:
    return {id: scene.members[id].title for id in ids}


def fighter_input(scene: Scene[Any], inputs: Values, usual: str = "") -> Field:
    """Who acts. Its default is the fighter that `inputs` names, if any."""
    ids = fight_in(scene, Fight).ids
    chosen = inputs.text("fighter") if inputs.text("fighter") in ids else usual
    return choice("fighter", say("Fighter"), fighter_choices(scene, ids), chosen)


Aftermath = Callable[[Scene[Any], str, Values, Outcome], Scene[Any]]


def for_fighter(procedure: Procedure[C], then: Aftermath | None = None) -> Procedure[C]:
    """A sheet's procedure, rolled from the board. `then` adds what it does to the fight."""

    def sheet(scene: Scene[C], id: object) -> Scene[C]:
        if id not in scene.members:
            raise Refusal(say("Add some fighters first."))
        return scene.member(str(id))

    def inputs(scene: Scene[C], given: Values) -> Sequence[Field]:
        who = fighter_input(scene, given)
        return [who, *procedure.inputs(sheet(scene, who.default), given)] if who.default else [who]

    def run(scene: Scene[C], given: Values, chance: Chance) -> Outcome:
        id = given.text("fighter")
        outcome = procedure.run(sheet(scene, id), given, chance)

        def change(scene: Scene[C]) -> Scene[C]:
            scene = scene.on_member(id, outcome.change) if outcome.change else scene
            return then(scene, id, given, outcome) if then else scene

        buttons = [replace(button, act=_by_fighter(id, button.act)) for button in outcome.then]
        title = joined([scene.members[id].title, outcome.title or procedure.name])
        return replace(outcome, change=change, then=buttons, title=title)

    def preview(scene: Scene[C], given: Values) -> Sequence[Block]:
        return procedure.preview(sheet(scene, given.text("fighter")), given)

    return replace(procedure, inputs=inputs, run=run, preview=preview, listed=lambda scene: True)


def _by_fighter(id: str, action: Action) -> Action:
    if isinstance(action, Roll):
        return replace(action, inputs={**action.inputs, "fighter": id})
    return member_edit(id, action) if isinstance(action, Edit | Ask) else ForMember(id, action)


def condition_buttons(scene: Scene[Any], id: str) -> list[Button]:
    """A button that takes off each condition, and one that adds another."""
    fight = fight_in(scene, Fight)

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
