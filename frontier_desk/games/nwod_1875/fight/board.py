"""The 1875 board, and what Space does on it."""

from collections.abc import Sequence
from typing import Any

from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight import attacks as shooting
from frontier_desk.games.nwod_1875.fight import fighter_cards, initiative, standoff
from frontier_desk.games.nwod_1875.fight.state import (
    Gunfight,
    Shot,
    Standoff,
    foes,
    gunfight,
    is_down,
    order,
    unrolled,
    whose_turn,
    with_standoff,
)
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules import wounds as health
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.fight.board import Board, concealed
from frontier_desk.tabletop.fight.endings import casualty_list, end_button, is_decided
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Lines,
    Name,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say


class GunfightBoard(Board[Mortal, Any]):
    fight_type = Gunfight
    procedures = (
        shooting.ATTACK,
        initiative.INITIATIVE,
        initiative.ROLL_OFF,
        standoff.OPPOSED_TEST,
        *rounds.SHEET_ROLLS,
    )

    def phase(self, scene: Sheet) -> Text:
        if unrolled(scene):
            return say("waiting for Initiative")
        if standoff.under_way(scene):
            return say("draw and counter-draw")
        if initiative.tied(scene):
            return say("a tie to break")
        id = whose_turn(scene)
        return (
            say("{name} to act", name=scene.members[id].title) if id else say("everyone has acted")
        )

    def screen(self, scene: Sheet) -> Sequence[Block]:
        fight, acting = gunfight(scene), _acting(scene)
        blocks: list[Block] = []
        if fight.standoff:
            blocks += _standoff(scene, fight.standoff)
        if acting and not standoff.under_way(scene):
            title = say("{name} can", name=scene.members[acting].title)
            blocks.append(Section(title, [Buttons(fighter_cards.choices_of(scene, acting))]))
        cards = [fighter_cards.card(scene, id, id == acting) for id in order(scene)]
        return [*blocks, Section(say("Order"), cards)]

    def next_step(self, scene: Sheet) -> Button:
        fight = gunfight(scene)
        if unrolled(scene) or not fight.ids:
            return Button(say("Roll Initiative"), Roll("fight-initiative"), enabled=bool(fight.ids))
        if fight.standoff and fight.standoff.stage == "declaring":
            return Button(say("Go for the guns"), Edit(say("Declare interrupts"), standoff.lock))
        if fight.standoff and fight.standoff.stage == "testing":
            return Button(say("Who sees it coming"), Roll("counter-draw"))
        if shot := standoff.next_shot(scene):
            return Button(
                say("Shoot"), shooting.attack_by(scene, shot.shooter, shot.target, shot.second)
            )
        id = whose_turn(scene)
        if is_decided(fight, lambda id: not is_down(scene, id)):
            return end_button()
        if initiative.tied(scene):
            return Button(say("Break the tie"), Roll("roll-off"))
        if id is None or not fight.round:
            return Button(say("Next round"), Edit(say("Next round"), rounds.next_round))
        return _turn_step(scene, id)

    def aftermath(self, scene: Sheet) -> Sequence[Block]:
        return casualty_list(scene, say("The wounded"), _wounds)

    def before_leaving(self, scene: Sheet, id: str) -> Sheet:
        fight = gunfight(scene)
        stances = {other: stance for other, stance in fight.stances.items() if other != id}
        scene = scene.but(fight=fight.but(stances=stances))
        drawing = fight.standoff
        if drawing is None or id == drawing.threat or len(fight.ids) <= 2:
            return with_standoff(scene, None)
        other = next(each for each in foes(scene, drawing.threat) if each != id)
        shots = tuple(
            shot.but(target=other) if shot.target == id else shot
            for shot in drawing.shots
            if shot.shooter != id and not (shot.target == id and shot.result)
        )
        return with_standoff(
            scene,
            drawing.but(
                target=other if drawing.target == id else drawing.target,
                interrupters=tuple(each for each in drawing.interrupters if each != id),
                successes={each: count for each, count in drawing.successes.items() if each != id},
                shots=shots,
            ),
        )


def _wounds(sheet: Sheet) -> Text:
    wounds = sheet.character.wounds
    if not wounds.total:
        return ""
    return joined([wounds.summary, health.plight(wounds, derived.health(sheet).total)])


def _acting(scene: Sheet) -> str | None:
    fight = gunfight(scene)
    if not fight.round or fight.stage == "finished":
        return None
    if shot := standoff.next_shot(scene):
        return shot.shooter
    return (
        fight.standoff.threat if fight.standoff and standoff.under_way(scene) else whose_turn(scene)
    )


def _turn_step(scene: Sheet, id: str) -> Button:
    fight = gunfight(scene)
    turn = fight.stance(id).turn
    if fighter_cards.is_reeling(scene, id) and not turn.conscious:
        return Button(say("Stay conscious"), Roll("stay-conscious", {"fighter": id}))
    side = fight.fighter(id).side
    enemies = [
        foe
        for foe in foes(scene, id)
        if fight.fighter(foe).side != side and not is_down(scene, foe)
    ]
    if enemies and not turn.instant and turn.ride != "failed":
        if rounds.must_ride(scene, id):
            return Button(say("Ride check"), fighter_cards.ride_check(scene, id))
        return Button(say("Attack ‹verb›"), shooting.attack_by(scene, id))
    return Button(say("End the turn"), fighter_cards.end_turn(id))


def _standoff(scene: Sheet, drawing: Standoff) -> list[Block]:
    if drawing.stage == "declaring":
        lines = [_may_interrupt(scene, drawing, id) for id in order(scene) if id != drawing.threat]
        off = Edit(say("Call it off"), lambda scene: with_standoff(scene, None))
        return [
            Section(say("Who interrupts"), [Lines(lines), Buttons([Button(off.name, off, "link")])])
        ]
    blocks: list[Block] = []
    if drawing.successes:
        boxes = [_sighting(scene, drawing, id) for id in drawing.successes]
        blocks.append(Section(say("Who sees it coming"), [Scores(boxes)]))
    if drawing.shots:
        now = standoff.next_shot(scene)
        rows = [
            _shot_row(scene, place, shot, shot == now)
            for place, shot in enumerate(drawing.shots, 1)
        ]
        current = drawing.shots.index(now) if now else None
        blocks.append(Section(say("Shots"), [Grid([""] * 4, rows, (1, 8, 7, 4), current=current)]))
    return blocks


def _may_interrupt(scene: Sheet, drawing: Standoff, id: str) -> list[Cell]:
    reason = standoff.why_not(scene, id)
    if reason and concealed(scene, id):
        reason = say("Cannot")
    label = say("The GM admits it") if reason else say("Interrupts")
    tick = Input(
        flag(id, label, id in drawing.interrupters),
        lambda ticked: Edit(
            say("Declare interrupts"), lambda scene: standoff.declare(scene, id, ticked)
        ),
    )
    return [Name(scene.members[id].title, note=reason), tick]


def _sighting(scene: Sheet, drawing: Standoff, id: str) -> Score:
    own, threat = drawing.successes[id], drawing.successes[drawing.threat]
    if id == drawing.threat:
        verdict = say("the threat")
    elif own == threat:
        verdict = say("a tie, fires after")
    else:
        verdict = say("fires first") if own > threat else say("fires after")
    return Score(joined([scene.members[id].title, verdict]), str(own))


def _shot_row(scene: Sheet, place: int, shot: Shot, now: bool) -> list[Cell]:
    names = {"name": scene.members[shot.shooter].title, "target": scene.members[shot.target].title}
    what = say("Second pistol, costs a Move") if shot.second else say("First shot")
    state: Cell = Name(shot.result or (say("lost") if is_down(scene, shot.shooter) else ""))
    if now:
        hold = Edit(say("Hold fire"), lambda scene: standoff.hold_fire(scene, shot))
        state = Button(hold.name, hold)
    who = Name(say("{name} at {target}", **names), tone="strong" if now else "plain")
    return [Name(str(place)), who, Name(what, tone="quiet"), state]
