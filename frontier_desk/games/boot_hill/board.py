"""The fight board: the order of first shots, and what this round's bullets did."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from frontier_desk.games.boot_hill import derived, exchanges, harm, moves, weapons
from frontier_desk.games.boot_hill.gunfighter import PARTS, Gunfighter, Sheet
from frontier_desk.games.boot_hill.sheet import jam_button
from frontier_desk.games.boot_hill.sheet_harm import harm_boxes, take_wound, wounds_in_words
from frontier_desk.games.boot_hill.shootout import (
    Shootout,
    can_act,
    next_round,
    order,
    shootout,
    weapon_of,
    whose_turn,
)
from frontier_desk.tabletop.actions import Edit
from frontier_desk.tabletop.ammunition import ammunition_cell
from frontier_desk.tabletop.blocks import (
    Block,
    Button,
    Cell,
    Grid,
    Name,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.board import Board, concealed, condition_buttons, fighter_name
from frontier_desk.tabletop.breakdown import Breakdown
from frontier_desk.tabletop.fighter_cells import for_fighter, side_name
from frontier_desk.tabletop.messages import Text, joined, minus, say


def _standing(scene: Sheet, id: str, scores: Mapping[str, Breakdown]) -> Text:
    fight = shootout(scene)
    if harm.is_down(scene.member(id)):
        return say("dying, and fires back") if can_act(scene, id) else say("dead")
    if fight.stance(id).done:
        return say("has acted")
    tied = [other for other in scores if other != id and scores[other].total == scores[id].total]
    names = tuple(scene.members[other].title for other in tied if can_act(scene, other))
    return say("together with {names}", names=names[:3]) if names else ""


def _stance(scene: Sheet, id: str) -> Text:
    stance, tables = shootout(scene).stance(id), scene.rules.tables
    pace = derived.spaces(scene.member(id), stance.movement)
    moving = say("{pace}, {spaces} spaces", pace=pace.name, spaces=pace.total)
    covered = tuple(name for part, name in PARTS.items() if part in stance.covered)
    return joined(
        [
            side_name(scene, id),
            moving if pace.total and not concealed(scene, id) else pace.name,
            say("Hard cover: {part}", part=covered) if covered else "",
            *(row.name for row in tables["first-shot"].rows if row.id in stance.situations),
        ]
    )


def _weapon_line(scene: Sheet, id: str) -> list[Cell]:
    weapon, fight = weapon_of(scene, id), shootout(scene)
    line: list[Cell] = [Name(weapon.title if weapon else say("Fists"))]
    if weapon and weapon.number("capacity") and not concealed(scene, id):
        line.append(for_fighter(id, ammunition_cell(scene.member(id), weapon)))
    if weapon and weapons.jammed_for(weapon):
        line.append(for_fighter(id, jam_button(weapon)))
    if fight.stage != "running" or not can_act(scene, id):
        return line
    if fight.stance(id).done:
        return [*line, moves.act_again(id)]
    if weapon and not weapons.jammed_for(weapon):
        line.append(moves.shoot(id, weapon))
        if weapon.number("capacity"):
            line.append(moves.reload(id, weapon))
    return [*line, moves.strike(id), moves.hold_fire(id)]


def _card(scene: Sheet, id: str, scores: Mapping[str, Breakdown], current: bool) -> TraitCard:
    sheet, score = scene.member(id), scores[id]
    head: list[Cell] = [fighter_name(scene, id, _standing(scene, id, scores))]
    badge = Name("?")
    if not concealed(scene, id):
        badge = Name(minus(score.total), moves.reorder(id), why=score)
        head.append(for_fighter(id, harm_boxes(sheet)))
    *conditions, add_condition = condition_buttons(scene, id)
    rulings: list[Cell] = [
        Name(_stance(scene, id), tone="quiet"),
        Button(say("Stance…"), moves.choose_stance(scene, id), "link"),
        for_fighter(id, Button(say("Wound…"), take_wound(), "link")),
        add_condition,
    ]
    lines = [_weapon_line(scene, id), rulings]
    wounds = () if concealed(scene, id) else sheet.character.wounds
    if wounds or conditions:
        why = joined([wounds_in_words(sheet), harm.effects(sheet)], "\n") if wounds else ""
        lines.append([Name(joined(wound.title for wound in wounds), why=why), *conditions])
    return TraitCard(head, lines, current=current, badge=badge)


def _this_round(scene: Sheet) -> list[Block]:
    deeds = shootout(scene).deeds
    rows = [
        [Name(str(n)), Name(deed.title(scene)), Name(deed.result)]
        for n, deed in enumerate(deeds, 1)
    ]
    grid = Grid(["", say("Who"), say("Result")], rows, (1, 9, 9), current=len(rows) - 1)
    return [Section(say("This round"), [grid])] if rows else []


class ShootoutBoard(Board[Gunfighter]):
    fight_type = Shootout
    procedures = (exchanges.SHOOT, exchanges.BRAWL, exchanges.CHECK)

    def phase(self, scene: Sheet) -> Text:
        if shootout(scene).stage != "running":
            return ""
        if id := whose_turn(scene):
            return say("{name} to act", name=scene.members[id].title)
        return say("everyone has acted")

    def screen(self, scene: Sheet) -> Sequence[Block]:
        scores, current = order(scene), whose_turn(scene)
        cards: list[Block] = [_card(scene, id, scores, id == current) for id in scores]
        if shootout(scene).stage == "prepared":
            hint = say("Set each stance: the weapon in hand, movement, hard cover and surprise.")
            cards.append(Remark(hint))
        aside = say("by first shot; ties fire together")
        return [Section(say("Order"), cards, aside), *_this_round(scene)]

    def next_step(self, scene: Sheet) -> Button:
        if id := whose_turn(scene):
            return replace(moves.obvious(scene, id), look="primary")
        name = say("Next round") if shootout(scene).round else say("Start the fight")
        return Button(name, Edit(name, next_round), "primary")

    def before_leaving(self, scene: Sheet, id: str) -> Sheet:
        fight = shootout(scene)
        stances = {other: stance for other, stance in fight.stances.items() if other != id}
        return scene.but(fight=fight.but(stances=stances))

    def aftermath(self, scene: Sheet) -> Sequence[Block]:
        hurt = [id for id in shootout(scene).ids if scene.members[id].wounds]
        rows = [
            [fighter_name(scene, id), Name(wounds_in_words(scene.member(id)))]
            for id in hurt
            if not concealed(scene, id)
        ]
        grid = Grid([say("Who"), say("Wounds")], rows, (1, 2))
        return [Section(say("For the doctor and the undertaker"), [grid])] if rows else []
