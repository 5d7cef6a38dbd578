"""When a fight is over, and what is left to see to."""

from collections.abc import Callable
from typing import Any

from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.board import fight_edit, fighter_name
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.layout.blocks import Block, Button, Grid, Name, Section
from frontier_desk.tabletop.messages import Text, say


def is_decided(fight: AnyFight, stands: Callable[[str], bool]) -> bool:
    """Whether a side that came to the fight has nobody left."""
    came = {fighter.side for fighter in fight.fighters}
    left = {fighter.side for fighter in fight.fighters if stands(fighter.id)}
    return fight.stage == "running" and left != came


def end_button() -> Button:
    name = say("End the fight")
    return Button(name, fight_edit(name, lambda fight: fight.but(stage="finished")), "primary")


def casualty_list(
    scene: AnyFightScene, title: Text, wounds_of: Callable[[Scene[Any]], Text]
) -> list[Block]:
    """Everyone for whom `wounds_of` has something to say."""
    rows = [
        [fighter_name(scene, id), Name(wounds)]
        for id in scene.fight.ids
        if (wounds := wounds_of(scene.member(id)))
    ]
    return [Section(title, [Grid([say("Who"), say("Wounds")], rows, (1, 2))])] if rows else []
