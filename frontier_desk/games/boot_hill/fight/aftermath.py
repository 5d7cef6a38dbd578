"""What is left to see to after a shootout."""

from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules.percentile import abilities
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons, Remark, Section
from frontier_desk.tabletop.messages import Refusal, say


def blocks(scene: ShootoutScene) -> list[Block]:
    """The survivors' experience, in the percentile game."""
    if plays_percentile(scene.rules) and _survivors(scene):
        return [Section(say("Experience"), [_experience(scene)])]
    return []


def _survivors(scene: ShootoutScene) -> list[str]:
    found = []
    for id in scene.fight.ids:
        sheet = scene.member(id)
        if sheet.status != "dead" and not sheet.character.creature and id not in scene.trashed:
            found.append(id)
    return found


def _experience(scene: ShootoutScene) -> Block:
    if scene.fight.counted:
        return Remark(say("Each survivor has one more gunfight, and better Speed and Bravery."))
    name = say("Count the gunfight for the survivors")
    why = say("Only if they risked death, and only once in an adventure.")
    return Buttons([Button(name, Edit(name, _count), why=why)])


def _count(scene: ShootoutScene) -> ShootoutScene:
    if scene.fight.counted:
        raise Refusal(say("This gunfight has been counted."))
    for id in _survivors(scene):
        scene = scene.on_member(id, abilities.survive_a_gunfight)
    return scene.but(fight=scene.fight.but(counted=True))
