"""What a fighter's row says: Initiative, Defense, Health, and how they stand."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.nwod_1875.fight import buttons, positions, tactics, wagon_cards
from frontier_desk.games.nwod_1875.fight.actions import (
    care,
    grapples,
    initiative,
    standoff,
    waiting,
)
from frontier_desk.games.nwod_1875.fight.actions.initiative import SetInitiative
from frontier_desk.games.nwod_1875.fight.rules import may_threaten, may_wait
from frontier_desk.games.nwod_1875.fight.state import THREATS, GunfightScene, Standoff
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.sheet.condition import heal_a_box, health_boxes, take_damage
from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.fight.facts import FighterFacts
from frontier_desk.tabletop.fight.fighter_cells import lent_boxes
from frontier_desk.tabletop.layout.actions import Action, Edit, Later
from frontier_desk.tabletop.layout.blocks import Button, Chip, Name
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count


def facts(scene: GunfightScene, id: str) -> FighterFacts:
    """Of one who is down, only why."""
    sheet = scene.member(id)
    track = derived.health_track(sheet)
    stands = scene.stands(id)
    return FighterFacts(
        badge=_initiative_badge(scene, id),
        numbers=_numbers(scene, id) if stands else _fate(scene, id),
        notes=notes(scene, id) if stands else _help(scene, id),
        track=lent_boxes(id, health_boxes(sheet)),
        brief=f"{track.empty}/{track.health}",
        wounds=_wounds(scene, id),
    )


def _wounds(scene: GunfightScene, id: str) -> Text:
    wounds = scene.members[id].wounds
    if not wounds.total:
        return ""
    if scene.member(id).injury not in ("down", "dead"):
        return wounds.summary
    return joined([wounds.summary, _fate(scene, id)])


def _fate(scene: GunfightScene, id: str) -> Text:
    sheet = scene.member(id)
    if not derived.is_bleeding(sheet):
        return why_down(scene, id)
    minutes = care.minutes_left(sheet)
    return say_count("dying, {count} minute left", "dying, {count} minutes left", minutes)


def _chip(button: Button) -> Chip:
    return Chip(button.text, button.act, button.why)


def _help(scene: GunfightScene, id: str) -> list[Chip]:
    if scene.fight.stage == "finished" or not derived.is_bleeding(scene.member(id)):
        return []
    return [Chip(care.TREATMENTS["stabilise"], Later(partial(_stabilising, id)))]


def _stabilising(id: str, scene: GunfightScene) -> Action:
    return buttons.button(scene, care.usual_treatment(scene, id, "stabilise")).act


def _initiative_badge(scene: GunfightScene, id: str) -> Name:
    total = scene.fight.stance(id).initiative
    overrule = buttons.button(scene, SetInitiative(id, total or 0))
    text = "—" if total is None else minus(total)
    return Name(text, overrule.act, why=say("Click to overrule or reorder."))


def _numbers(scene: GunfightScene, id: str) -> Text:
    sheet = scene.member(id)
    parts = [say("Defense {value}", value=positions.defense(scene, id))]
    general = derived.general_armor(sheet).total
    ballistic = derived.ballistic_armor(sheet).total
    if general or ballistic:
        parts.append(say("Armor {value}", value=f"{general}/{ballistic}"))
    elif penalty := derived.wound_penalty(sheet):
        parts.append(say("wounds {penalty}", penalty=penalty))
    else:
        parts.append(say("Willpower {left}", left=derived.willpower_left(sheet)))
    return joined(parts)


def why_down(scene: GunfightScene, id: str) -> Text:
    """A word for one who is out of the fight."""
    sheet = scene.member(id)
    track = derived.health_track(sheet)
    if track.is_dead or sheet.character.status == "dead":
        return say("dead")
    if track.is_dying:
        return say("stabilised") if sheet.character.stabilised else say("dying")
    if scene.fight.fighter(id).fled:
        return say("fled")
    return say("unconscious")


def notes(scene: GunfightScene, id: str) -> list[Chip]:
    """A standing fighter's passing states, and what they may do out of turn."""
    if scene.fight.stage == "finished":
        return []
    if drawing := standoff.under_way(scene):
        return _standoff_chips(scene, drawing, id)
    chips = [Chip(state) for state in _states(scene, id)]
    if wagon := scene.fight.wagon_of(id):
        place = say("driving") if wagon.driver == id else say("aboard")
        chips.insert(0, Chip(place, why=wagon.title))
    if waiting.may_act_now(scene, id):
        chips.append(_chip(buttons.button(scene, waiting.ActNow(id))))
    elif scene.members[id].role == "pc" and _is_time_to_wait(scene, id):
        wait = buttons.button(scene, waiting.WaitToInterrupt(id))
        chips.append(Chip(say("Interrupt ‹verb›"), wait.act, wait.why))
    return chips


def _is_time_to_wait(scene: GunfightScene, id: str) -> bool:
    """After the first round, the chip is only on the row of the one who acts."""
    if scene.fight.round > 1 and initiative.next_in_order(scene) != id:
        return False
    return may_wait(scene, id)


def _states(scene: GunfightScene, id: str) -> list[Text]:
    stance = scene.fight.stance(id)
    turn = stance.turn
    states: list[Text] = []
    if positions.grapplers(scene, id):
        states.append(say("grappling"))
    if stance.aim:
        states.append(say("aiming +{dice}", dice=stance.aim))
    if turn.dodging:
        states.append(say("dodging"))
    elif turn.ride == "failed":
        states.append(say("busy with the horse"))
    elif turn.is_over:
        states.append(say("has acted"))
    elif turn.waits:
        states.append(say("waiting"))
    elif turn.holds:
        states.append(say("holding"))
    return states


def _standoff_chips(scene: GunfightScene, drawing: Standoff, id: str) -> list[Chip]:
    if standoff.may_strain(scene, id):
        chip = _chip(buttons.button(scene, standoff.Strain(id)))
        if id in drawing.spenders:
            chip = replace(chip, text=joined(["✓", chip.text], " "), look="picked")
        return [chip]
    if id == drawing.threat:
        return [Chip(say("the threat"), why=THREATS[drawing.how])]
    if id in drawing.interrupters:
        rolled = say("Rolled {rolled}", rolled=scene.fight.stance(id).rolled or 0)
        return [Chip(say("interrupts"), why=rolled)]
    return []


def rulings(scene: GunfightScene, id: str) -> list[Button]:
    """What a fighter may do or suffer at any time."""
    offered = []
    if scene.stands(id) and (target := tactics.usual_target(scene, id)):
        offered.append(buttons.button(scene, tactics.usual_attack(scene, id, target)))
        if may_threaten(scene, id):
            offered.append(buttons.button(scene, tactics.usual_threat(scene, id, target)))
        if may_wait(scene, id):
            offered.append(buttons.button(scene, waiting.WaitToInterrupt(id)))
    if positions.grapplers(scene, id):
        name = say("End the grapple")
        offered.append(Button(name, Edit(name, partial(grapples.released, id=id))))
    elif positions.is_up_close(scene, id):
        name = say("Step back")
        offered.append(Button(name, Edit(name, partial(positions.stepped_back, id=id))))
    if scene.stands(id) and scene.fight.stage != "finished":
        offered += wagon_cards.add_button(scene, driver=id)
    offered.append(Button(say("Damage…"), member_edit(id, take_damage())))
    offered.append(Button(say("Heal a box"), member_edit(id, heal_a_box())))
    return offered + buttons.care_buttons(scene, id)
