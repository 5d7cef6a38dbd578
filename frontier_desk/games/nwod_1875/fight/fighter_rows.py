"""What a fighter's row says: Initiative, Defense, Health, and how they stand."""

from functools import partial
from typing import Any

from frontier_desk.games.nwod_1875.fight import buttons, tactics
from frontier_desk.games.nwod_1875.fight.actions import ChangeStance
from frontier_desk.games.nwod_1875.fight.initiative import SetInitiative
from frontier_desk.games.nwod_1875.fight.rules import may_threaten
from frontier_desk.games.nwod_1875.fight.state import READINESS, THREATS, GunfightScene
from frontier_desk.games.nwod_1875.rules import derived, horses, riding
from frontier_desk.games.nwod_1875.sheet.condition import heal_a_box, health_boxes, take_damage
from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.fighter_cells import lent_boxes
from frontier_desk.tabletop.layout.blocks import Button, Chip, Name
from frontier_desk.tabletop.messages import Text, joined, minus, say


def facts(scene: GunfightScene, id: str) -> FighterFacts:
    """Of one who is down, only why."""
    sheet = scene.member(id)
    track = derived.health_track(sheet)
    wounds: Text = ""
    if track.wounds.total:
        wounds = joined([track.wounds.summary, track.warning])
    stands = scene.stands(id)
    return FighterFacts(
        badge=_initiative_badge(scene, id),
        numbers=_numbers(scene, id) if stands else why_down(scene, id),
        notes=list(map(Chip, _notes(scene, id))) if stands else (),
        track=lent_boxes(id, health_boxes(sheet)),
        brief=f"{max(0, track.health - track.wounds.total)}/{track.health}",
        wounds=wounds,
    )


def _initiative_badge(scene: GunfightScene, id: str) -> Name:
    total = scene.fight.stance(id).initiative
    overrule = buttons.button(scene, SetInitiative(id, total or 0))
    text = "—" if total is None else minus(total)
    return Name(text, overrule.act, why=say("Click to overrule or reorder."))


def _numbers(scene: GunfightScene, id: str) -> Text:
    sheet = scene.member(id)
    parts = [say("Defense {value}", value=derived.defense(sheet).total)]
    if armor := derived.ballistic_armor(sheet).total:
        parts.append(say("Armor {value}", value=armor))
    if penalty := derived.wound_penalty(sheet):
        parts.append(say("wounds {penalty}", penalty=penalty))
    parts.append(say("Willpower {left}", left=derived.willpower_left(sheet)))
    return joined(parts)


def why_down(scene: GunfightScene, id: str) -> Text:
    """A word for one who is out of the fight."""
    sheet = scene.member(id)
    track = derived.health_track(sheet)
    if track.is_dead or sheet.character.status == "dead":
        return say("dead")
    if track.is_dying:
        return say("dying")
    return say("unconscious")


def _notes(scene: GunfightScene, id: str) -> list[Text]:
    stance = scene.fight.stance(id)
    standoff = scene.fight.standoff
    notes: list[Text] = []
    if standoff and id == standoff.threat:
        notes.append(THREATS[standoff.how])
    elif standoff and id in standoff.interrupters:
        notes.append(say("interrupts, rolled {rolled}", rolled=stance.rolled or 0))
    if stance.aim:
        notes.append(say("aiming +{dice}", dice=stance.aim))
    if stance.turn.dodging:
        notes.append(say("dodging"))
    if stance.turn.ride == "failed":
        notes.append(say("busy with the horse"))
    if stance.turn.done:
        notes.append(say("has acted"))
    return notes


def _change_stance(part: str, scene: GunfightScene, id: str, value: str) -> GunfightScene:
    stance = scene.fight.stance(id)
    parts: dict[str, Any] = {
        "gun": stance.gun,
        "gait": stance.gait,
        "cover": stance.cover,
        "seat": stance.seat,
    }
    return ChangeStance(id, **{**parts, part: value}).apply(scene)


def settings(scene: GunfightScene, id: str) -> list[Setting]:
    """Gait and seat have a chip only while they matter."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    seats = riding.seats(sheet, horses.usual_horse(sheet))
    rows = (
        ("gun", say("Gun"), {str(id): name for id, name in READINESS.items()}, stance.gun, True),
        ("gait", say("Gait"), riding.gait_names(sheet), stance.gait, bool(stance.gait)),
        ("cover", say("Cover"), scene.rules.tables["concealment"].choices, stance.cover, True),
        ("seat", say("Seat"), seats, stance.seat, bool(stance.seat)),
    )
    found = []
    for part, name, choices, value, is_shown in rows:
        if len(choices) > 1 and value in choices:
            change = partial(_change_stance, part)
            found.append(
                Setting(
                    id=part,
                    name=name,
                    choices=choices,
                    value=value,
                    change=change,
                    is_shown=is_shown,
                )
            )
    return found


def rulings(scene: GunfightScene, id: str) -> list[Button]:
    """What a fighter may do or suffer at any time."""
    offered = []
    if scene.stands(id) and (target := tactics.usual_target(scene, id)):
        offered.append(buttons.button(scene, tactics.usual_attack(scene, id, target)))
        if may_threaten(scene, id):
            offered.append(buttons.button(scene, tactics.usual_threat(scene, id, target)))
    offered.append(Button(say("Damage…"), member_edit(id, take_damage())))
    offered.append(Button(say("Heal a box"), member_edit(id, heal_a_box())))
    return offered
