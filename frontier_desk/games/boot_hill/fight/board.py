"""The fight board: the order of first shots, and what this round's bullets did."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.games.boot_hill.character import PARTS, Gunfighter, Sheet
from frontier_desk.games.boot_hill.fight import actions, procedures
from frontier_desk.games.boot_hill.fight.state import (
    Shootout,
    as_acting,
    can_act,
    next_round,
    order,
    shootout,
    weapon_of,
    whose_turn,
)
from frontier_desk.games.boot_hill.rules import scores, weapons, wounds
from frontier_desk.games.boot_hill.sheet.abilities import jam_button
from frontier_desk.games.boot_hill.sheet.wounds import harm_boxes, take_wound, wounds_in_words
from frontier_desk.tabletop.fight.board import Board, concealed, condition_buttons, fighter_name
from frontier_desk.tabletop.fight.endings import casualty_list, end_button, is_decided
from frontier_desk.tabletop.fight.fighter_cells import (
    condition_names,
    lent_by,
    link_for,
    more_button,
    side_name,
)
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Cell,
    Grid,
    Name,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count


def _standing(scene: Sheet, id: str) -> Text:
    if wounds.is_down(scene.member(id)):
        return say("dying, and fires back") if can_act(scene, id) else say("dead")
    return say("has acted") if shootout(scene).stance(id).done else ""


def _together(scene: Sheet, id: str) -> Text:
    scores = order(scene)
    tied = [other for other in scores if other != id and scores[other].total == scores[id].total]
    names = tuple(scene.members[other].title for other in tied if can_act(scene, other))
    return say("together with {names}", names=names[:3]) if names else ""


def _stance(scene: Sheet, id: str) -> list[Text]:
    """Whatever differs from standing ready in the open."""
    stance, tables = shootout(scene).stance(id), scene.rules.tables
    pace = scores.spaces(scene.member(id), stance.movement)
    moving = say_count(
        "{pace}, {count} space", "{pace}, {count} spaces", pace.total, pace=pace.name
    )
    covered = tuple(name for part, name in PARTS.items() if part in stance.covered)
    return [
        "" if not pace.total else pace.name if concealed(scene, id) else moving,
        say("Hard cover: {part}", part=covered) if covered else "",
        *(row.name for row in tables["first-shot"].rows if row.id in stance.situations),
    ]


def _deeds(scene: Sheet, id: str) -> list[Button]:
    weapon, fight = weapon_of(scene, id), shootout(scene)
    if fight.stage != "running" or not can_act(scene, id):
        return []
    if fight.stance(id).done:
        return [actions.act_again(id)]
    buttons = []
    if weapon and not weapons.jammed_for(weapon):
        buttons.append(actions.shoot(scene, id, weapon))
        if weapon.number("capacity"):
            buttons.append(actions.reload(id, weapon))
    return [*buttons, actions.strike(id), actions.hold_fire(id)]


def _rulings(scene: Sheet, id: str) -> list[Button]:
    buttons = [
        Button(say("Stance…"), actions.choose_stance(scene, id), "link"),
        link_for(id, say("Wound…"), take_wound()),
        *condition_buttons(scene, id),
    ]
    if (weapon := weapon_of(scene, id)) and weapons.jammed_for(weapon):
        jam = jam_button(weapon)
        buttons.append(link_for(id, jam.text, jam.act))
    return buttons


def _badge(scene: Sheet, id: str) -> Name:
    if concealed(scene, id):
        return Name("?")
    score = order(scene)[id]
    return Name(minus(score.total), actions.reorder(id), why=score)


def _acting_card(scene: Sheet, id: str) -> TraitCard:
    sheet, weapon = scene.member(id), weapon_of(scene, id)
    note = joined([side_name(scene, id), _standing(scene, id), _together(scene, id)])
    armed: list[Cell] = [Name(weapon.title if weapon else say("Fists"))]
    state = _stance(scene, id)
    if not concealed(scene, id):
        state.append(wounds.effects(as_acting(scene, id)))
        if weapon and weapon.number("capacity"):
            armed.append(lent_by(id, ammunition_cell(sheet, weapon)))
    lines: list[list[Cell]] = [
        [*armed, *_deeds(scene, id)],
        [Name(joined(state), tone="quiet"), *_rulings(scene, id)],
    ]
    return TraitCard([fighter_name(scene, id, note)], lines, current=True, badge=_badge(scene, id))


def _now(scene: Sheet) -> Section:
    block: Block = Remark(say("Everyone has acted."))
    if id := whose_turn(scene):
        block = _acting_card(scene, id)
    elif shootout(scene).stage == "prepared":
        block = Remark(
            say("Set each stance under More: the weapon in hand, movement, cover and surprise.")
        )
    return Section(say("Now"), [block])


def _short_card(scene: Sheet, id: str, current: bool) -> TraitCard:
    weapon = weapon_of(scene, id)
    jammed = say("jammed") if weapon and weapons.jammed_for(weapon) else ""
    state = [_standing(scene, id), jammed, *_stance(scene, id), *condition_names(scene, id)]
    head: list[Cell] = [fighter_name(scene, id, joined([side_name(scene, id), *state]))]
    if not concealed(scene, id):
        head.append(lent_by(id, harm_boxes(scene.member(id))))
    head.append(more_button(scene, id, [*_rulings(scene, id), *_deeds(scene, id)]))
    return TraitCard(head, current=current, badge=_badge(scene, id))


def _this_round(scene: Sheet) -> list[Block]:
    deeds = shootout(scene).deeds
    rows = [
        [Name(str(n)), Name(deed.title(scene)), Name(deed.result)]
        for n, deed in enumerate(deeds, 1)
    ]
    grid = Grid(["", say("Who"), say("Result")], rows, (1, 9, 9), current=len(rows) - 1)
    return [Section(say("This round"), [grid])] if rows else []


class ShootoutBoard(Board[Gunfighter, Any]):
    fight_type = Shootout
    procedures = (procedures.SHOOT, procedures.BRAWL, procedures.CHECK)

    def phase(self, scene: Sheet) -> Text:
        if shootout(scene).stage != "running":
            return ""
        if id := whose_turn(scene):
            return say("{name} to act", name=scene.members[id].title)
        return say("everyone has acted")

    def screen(self, scene: Sheet) -> Sequence[Block]:
        current = whose_turn(scene)
        cards = [_short_card(scene, id, id == current) for id in order(scene)]
        lineup = Section(say("Order"), cards, say("by first shot; ties fire together"))
        if shootout(scene).stage == "finished":
            return [lineup]
        return [_now(scene), lineup, *_this_round(scene)]

    def next_step(self, scene: Sheet) -> Button:
        if is_decided(shootout(scene), lambda id: can_act(scene, id)):
            return end_button()
        if id := whose_turn(scene):
            return replace(actions.obvious(scene, id), look="primary")
        name = say("Next round") if shootout(scene).round else say("Start the fight")
        return Button(name, Edit(name, next_round), "primary")

    def before_leaving(self, scene: Sheet, id: str) -> Sheet:
        fight = shootout(scene)
        stances = {other: stance for other, stance in fight.stances.items() if other != id}
        return scene.but(fight=fight.but(stances=stances))

    def aftermath(self, scene: Sheet) -> Sequence[Block]:
        return casualty_list(scene, say("For the doctor and the undertaker"), wounds_in_words)
