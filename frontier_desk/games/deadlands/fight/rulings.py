"""What the Marshal can do to a fighter at any time."""

from functools import partial

from frontier_desk.games.deadlands.character import COLORS, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.in_fight import add_condition, fear_level, stun
from frontier_desk.games.deadlands.fight.buttons import roll_button
from frontier_desk.games.deadlands.fight.reactions import Surprise
from frontier_desk.games.deadlands.fight.rounds import DealCards, lasting_circumstances
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.fight.tick_lists import (
    ask_who_is_blasted,
    ask_who_is_scared,
    ask_who_is_surprised,
)
from frontier_desk.games.deadlands.procedures import Rolls
from frontier_desk.games.deadlands.rules.damage import LoseWind, TakeDamage
from frontier_desk.games.deadlands.rules.fear import MOST_FEAR, GutsCheck
from frontier_desk.games.deadlands.rules.healing import Doctoring
from frontier_desk.games.deadlands.rules.rolls import PlainCheck
from frontier_desk.games.deadlands.rules.wounds import bandage, is_bleeding, is_dead, is_slain
from frontier_desk.games.deadlands.sheet.condition import wounds_form
from frontier_desk.tabletop.fields import Values, number
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.fight.fighter_cells import link_for
from frontier_desk.tabletop.fight.state import Condition, Side
from frontier_desk.tabletop.layout.actions import Ask, Edit, Later, Roll, setting
from frontier_desk.tabletop.layout.blocks import Button, Cell, Name
from frontier_desk.tabletop.messages import Text, joined, say, signed

BANDAGE = Edit(say("Stop the bleeding"), bandage)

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


def _wind_chip_buttons(sheet: Sheet) -> list[Button]:
    buttons = []
    if sheet.character.wind_lost:
        for color in chips.colors_at_hand(sheet):
            chip = chips.chip(sheet, color)
            name = say("{color} chip: regain {wind} Wind", color=chip.name, wind=chip.wind)
            regain = Edit(name, partial(chips.regain_wind, color=color))
            buttons.append(link_for(sheet.character.id, name, regain))
    return buttons


def fighter_rulings(scene: GunfightScene, id: str) -> list[Button]:
    """The dead make no rolls, and can only be overruled."""
    sheet = scene.member(id)
    overrule = wounds_form(sheet)
    buttons = [link_for(id, overrule.name, overrule)]
    if is_dead(sheet):
        if not is_slain(sheet):
            buttons.append(link_for(id, _REVIVE.name, _REVIVE))
        return buttons
    if is_bleeding(sheet):
        buttons.append(link_for(id, BANDAGE.name, BANDAGE))
    buttons += [roll_button(id, roll) for roll in _ROLLS]
    if scene.stands(id) and scene.fight.stage == "running":
        deal = Roll(DealCards.procedure_id, {"fighter": id})
        buttons.append(Button(say("Deal more cards"), deal))
    buttons.append(link_for(id, _STUN.name, _STUN))
    return buttons + _wind_chip_buttons(sheet) + _circumstance_buttons(scene, id)


def side_rulings(scene: GunfightScene, side: Side) -> list[Button]:
    """Tick lists that start with the whole side ticked."""
    return [
        Button(say("Surprise…"), Later(partial(ask_who_is_surprised, side=side))),
        Button(say("A scare…"), Later(partial(ask_who_is_scared, side=side))),
    ]


def _ask_fear_level(present: int) -> Ask:
    name = say("Fear Level")

    def answered(answers: Values) -> Edit:
        return fight_edit(name, lambda fight: fight.but(fear=answers.number("fear")))

    field = number("fear", name, present, least=0, most=MOST_FEAR)
    return Ask(name, [field], answered, say("It comes off every guts check in this fight."))


def marshals_line(scene: GunfightScene) -> list[Cell]:
    """The Marshal's chips and the Fear Level, and what can befall everyone."""
    counts = {color: chips.marshals(scene, color) for color in COLORS}
    held: Text = ""
    if any(counts.values()):
        held = say("The Marshal’s chips: {chips}", chips=chips.listed(scene, counts))
    fear = fear_level(scene.member(scene.fight.fighters[0].id))
    return [
        Name(held, tone="quiet"),
        Button(say("Fear Level {level}", level=fear), _ask_fear_level(fear), "link"),
        Button(say("A scare…"), Later(ask_who_is_scared), "link"),
        Button(say("A blast…"), Later(ask_who_is_blasted), "link"),
    ]
