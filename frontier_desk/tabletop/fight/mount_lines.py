"""The fighters' mounts, as they stand under the order."""

from frontier_desk.tabletop.character.character import INJURIES
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.fight.board import AnyBoard
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.layout.actions import Open
from frontier_desk.tabletop.layout.blocks import Block, Columns, Name, Section, TraitCard
from frontier_desk.tabletop.messages import say

_ACROSS = 3


def mounts_section(board: AnyBoard, scene: AnyFightScene) -> list[Block]:
    """A small card for each mount that is not fighting for itself, with its wounds."""
    cards = []
    for rider in scene.fight.ids:
        for mount in mounts_of(scene.member(rider)):
            if mount.character.id not in scene.fight.ids:
                cards.append(_card(board, scene, mount.character.id, rider))
    if not cards:
        return []
    columns = [cards[start::_ACROSS] for start in range(_ACROSS)]
    return [Section(say("Mounts"), [Columns(columns)], anchor="mounts")]


def _card(board: AnyBoard, scene: AnyFightScene, id: str, rider: str) -> TraitCard:
    name = Name(scene.name_of(id), Open(id), scene.name_of(rider), tone="plain")
    injury = scene.member(id).injury
    if injury == "unhurt":
        return TraitCard([name])
    facts = board.facts(scene, id)
    return TraitCard(
        [name, Name(facts.brief or INJURIES[injury], why=facts.wounds, tone="warning")]
    )
