"""What the Marshal can do to a fighter at any time."""

from functools import partial

from frontier_desk.games.deadlands.core.in_fight import add_condition, stun
from frontier_desk.games.deadlands.fight.buttons import roll_button
from frontier_desk.games.deadlands.fight.reactions import Surprise
from frontier_desk.games.deadlands.fight.rounds import DealCards, lasting_circumstances
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.procedures import Rolls
from frontier_desk.games.deadlands.rules.damage import LoseWind, TakeDamage
from frontier_desk.games.deadlands.rules.fear import GutsCheck
from frontier_desk.games.deadlands.rules.healing import Doctoring
from frontier_desk.games.deadlands.rules.rolls import PlainCheck
from frontier_desk.games.deadlands.rules.wounds import is_slain
from frontier_desk.games.deadlands.sheet.condition import wounds_form
from frontier_desk.tabletop.fight.board import condition_buttons
from frontier_desk.tabletop.fight.fighter_cells import link_for, more_button
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.layout.actions import Edit, Roll, setting
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import joined, say, signed

_ROLLS: Rolls = (TakeDamage, LoseWind, GutsCheck, Surprise, PlainCheck, Doctoring)
_STUN = Edit(say("Stun"), stun)
_REVIVE = setting(say("Not dead after all"), status="alive")


def _circumstance_buttons(scene: GunfightScene, id: str) -> list[Button]:
    """Each becomes a condition, and counts until that is taken off."""
    buttons = []
    for key, part in lasting_circumstances(scene.member(id)).items():
        if scene.fight.fighter(id).has(key):
            continue
        switch_on = partial(add_condition, condition=Condition(part.name, id=key))
        text = joined([part.name, signed(part.amount)], " ")
        buttons.append(link_for(id, text, Edit(say("Add a condition"), switch_on)))
    return buttons


def rulings_menu(scene: GunfightScene, id: str) -> Button:
    """The link "More…" beside a fighter."""
    sheet = scene.member(id)
    buttons = [roll_button(id, roll) for roll in _ROLLS]
    buttons.append(Button(say("Deal more cards"), Roll(DealCards.procedure_id, {"fighter": id})))
    buttons.append(link_for(id, _STUN.name, _STUN))
    *_, new_condition = condition_buttons(scene, id)
    buttons.append(new_condition)
    if sheet.character.status == "dead" and not is_slain(sheet):
        buttons.append(link_for(id, _REVIVE.name, _REVIVE))
    overrule = wounds_form(sheet)
    buttons.append(link_for(id, overrule.name, overrule))
    buttons += _circumstance_buttons(scene, id)
    return more_button(scene, id, buttons)
