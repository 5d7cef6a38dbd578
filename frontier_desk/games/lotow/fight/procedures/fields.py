"""Inputs that several of the board's forms have."""

from collections.abc import Sequence

from frontier_desk.games.lotow.fight import targets, turns
from frontier_desk.games.lotow.fight.actions.checks import own_leader
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.roller import checks
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.fight.forms import fighter_choices
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import say


def figure_input(scene: SkirmishScene) -> Field:
    """Who acts: anyone who stands, and at first whoever's turn it is."""
    names = fighter_choices(scene, list(scene.standing))
    return choice("fighter", say("Figure"), names, turns.first_waiting(scene))


def pluck_inputs(scene: SkirmishScene, id: str) -> list[Field]:
    """What may help the figure's Pluck."""
    fields = checks.crowd_inputs(scene.member(id))
    leader = own_leader(scene, id)
    if leader and leader.character.id != id:
        fields.append(flag("near", say("Within 6” of {name}", name=leader.character.title)))
    return fields


def fearsome_inputs(scene: SkirmishScene, id: str, target: str) -> list[Field]:
    """The test that comes first, if the target is fearsome."""
    if not targets.is_fearsome(scene, target):
        return []
    test = flag("fearsome", say("Test Pluck first: a fearsome target"), True)
    return [test, *pluck_inputs(scene, id)]


def no_preview(scene: SkirmishScene, inputs: Values) -> Sequence[Block]:
    """For a roll that has nothing to show beforehand."""
    return ()
