"""What the Marshal can do to a fighter at any time."""

from functools import partial

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.fight.actions import rolls
from frontier_desk.games.deadlands.fight.rounds import MORE_CARDS, gunfight, lasting_circumstances
from frontier_desk.games.deadlands.fight.state import stun
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.sheet import condition as sheet_condition
from frontier_desk.tabletop.fields import Values, number
from frontier_desk.tabletop.fight.board import concealed, condition_buttons, fight_edit
from frontier_desk.tabletop.fight.fighter_cells import link_for, more_button
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.layout.actions import Ask, Edit, setting
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import joined, say, signed

_ROLLS = {
    "damage": say("Take damage"),
    "lose-wind": say("Lose Wind"),
    "guts": say("Guts check"),
    "surprise": say("Surprise"),
    "check": say("Trait or Aptitude"),
    "doctor": say("Doctoring"),
    MORE_CARDS.id: say("Deal more cards"),
}
_STUN = Edit(say("Stun"), stun)
_REVIVE = setting(say("Not dead after all"), status="alive")
_SET = say("Set wounds and Wind")


def _overrule(sheet: Sheet) -> Ask:
    def apply(answers: Values) -> Edit:
        marks = (partial(harm.set_wounds, area=area, level=answers.number(area)) for area in AREAS)
        lost = derived.wind_left(sheet) - answers.number("wind")
        return Edit(_SET, in_turn(*marks, partial(harm.lose_wind, points=lost)))

    wounds = sheet.character.wounds
    fields = [number(area, text, wounds.get(area, 0), 0, MAIMED) for area, text in AREAS.items()]
    return Ask(_SET, [*fields, sheet_condition.wind_input(sheet).blank], apply)


def _circumstances(scene: Sheet, id: str) -> list[Button]:
    """Each becomes a condition, and counts until that is taken off."""

    def switch_on(condition: Condition) -> Edit:
        return fight_edit(say("Add a condition"), lambda fight: fight.with_condition(id, condition))

    fighter = gunfight(scene).fighter(id)
    return [
        Button(
            joined([part.name, signed(part.amount)], " "), switch_on(Condition(part.name, id=key))
        )
        for key, part in lasting_circumstances(scene.member(id)).items()
        if not fighter.has(key)
    ]


def more(scene: Sheet, id: str) -> Button:
    buttons = [rolls(id, name, procedure) for procedure, name in _ROLLS.items()]
    buttons += [link_for(id, _STUN.name, _STUN), condition_buttons(scene, id)[-1]]
    if scene.members[id].status == "dead" and not harm.is_slain(scene.member(id)):
        buttons.append(link_for(id, _REVIVE.name, _REVIVE))
    if not concealed(scene, id):
        buttons += [link_for(id, _SET, _overrule(scene.member(id))), *_circumstances(scene, id)]
    return more_button(scene, id, buttons)
