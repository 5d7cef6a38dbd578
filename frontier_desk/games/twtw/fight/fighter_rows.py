"""What a fighter's row says: the phase, the counters, the wounds, and how they stand."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight import declaring, rulings, tactics, turns
from frontier_desk.games.twtw.fight.opening import PlaceCounters
from frontier_desk.games.twtw.fight.state import USUAL_DISTANCE, ShowdownScene
from frontier_desk.games.twtw.rules import attacks, initiative, weapons, wounds
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.attacks import Cover
from frontier_desk.games.twtw.rules.initiative import PHASES, phase_name
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.games.twtw.sheet.wounds import heal, take_wound
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.fighter_cells import lent_boxes
from frontier_desk.tabletop.layout.actions import Action, Edit, Later, Menu
from frontier_desk.tabletop.layout.blocks import Boxes, Chip, Mark, Name
from frontier_desk.tabletop.messages import Text, joined, say

_MOST_BOXES = 8


def facts(scene: ShowdownScene, id: str) -> FighterFacts:
    """Counters that lie face down are not given away."""
    sheet = scene.member(id)
    most = wounds.felling_wounds(sheet).total
    is_playing = scene.stands(id) and scene.fight.stage == "running"
    track = None
    if most <= _MOST_BOXES:
        track = lent_boxes(id, _wound_boxes(sheet, most))
    return FighterFacts(
        badge=_badge(scene, id) if is_playing else Name("—"),
        numbers=_why_out(sheet) or _numbers(scene, id),
        notes=[_round_chip(scene, id)] if is_playing else (),
        track=track,
        brief=_why_out(sheet) or f"{max(0, most - len(sheet.character.wounds))}/{most}",
        wounds=joined([_why_out(sheet), wounds.in_words(sheet)]),
    )


def _why_out(sheet: Sheet) -> Text:
    if sheet.status == "dead":
        return say("dead")
    return say("down") if sheet.character.down else ""


def _wound_boxes(sheet: Sheet, most: int) -> Boxes:
    """A click on an empty box asks for the wound; one on a full box heals it."""
    count = len(sheet.character.wounds)

    def click(place: int) -> Action:
        return heal(place) if place < count else take_wound(sheet)

    marks: list[Mark] = ["x" if place < count else "" for place in range(most)]
    return Boxes(say("Wounds"), marks, click, wounds.in_words(sheet) or say("Unhurt"))


def _badge(scene: ShowdownScene, id: str) -> Name:
    stance = scene.fight.stance(id)
    why = [say("Click to overrule or reorder.")]
    if stance.result is not None:
        why.insert(0, say("Drew {result}", result=stance.result))
    badge = Name("—", Later(partial(rulings.overrule, id=id)), why=joined(why, "\n"))
    if not stance.phase:
        return badge
    return replace(badge, text=PHASES[stance.phase], read_as=phase_name(stance.phase))


def _weapon(scene: ShowdownScene, id: str) -> Weapon:
    usable = weapons.usable(scene.member(id))
    for weapon in usable:
        if weapon.id == scene.fight.in_hand.get(id):
            return weapon
    distance = scene.fight.distance_of(id, USUAL_DISTANCE)
    return tactics.weapon_for(scene, id, distance) or usable[0]


def _numbers(scene: ShowdownScene, id: str) -> Text:
    code = attacks.code(scene.member(id), _weapon(scene, id).id)
    return say("Attacks with {dice}", dice=code)


def _round_chip(scene: ShowdownScene, id: str) -> Chip:
    """How far the fighter has got in this round, and whatever is theirs to choose."""
    stance = scene.fight.stance(id)
    if stance.step in ("lay", "draw"):
        text = say("Face down") if stance.stack else say("Lay counters")
        button = declaring.menu_button(text, scene.standing_with(id))
        return Chip(text, button.act, button.why, "choice")
    if stance.step == "place":
        return _phase_chip(scene, id)
    if not scene.fight.revealed:
        return Chip(say("Face down"))
    if not stance.spent.fit(stance.allotment):
        return Chip(say("over the allotment"), why=stance.spent.in_words)
    if stance.misfit:
        why = turns.misfit_warning(scene, id, CLASSES[stance.misfit])
        return Chip(say("not as declared"), why=why)
    if stance.done or stance.stack is None:
        return Chip(say("has acted"))
    return Chip(turns.declared_class(scene, id).name, why=declaring.stack_name(stance.stack))


def _phase_chip(scene: ShowdownScene, id: str) -> Chip:
    items = []
    for phase in turns.open_phases(scene, id):
        name = initiative.phase_name(phase)
        items.append((name, Edit(name, PlaceCounters(id, phase).apply)))
    why = say("Choose a later phase to wait. The reveal takes the earliest.")
    return Chip(items[0][0], Menu(items), why, "choice")


def settings(scene: ShowdownScene, id: str) -> list[Setting]:
    """A rider or a group has no chip for having no cover."""
    in_a_group = bool(scene.fight.fighter(id).group)
    is_opening = scene.fight.stage == "running" and not scene.fight.revealed
    footing = scene.fight.footing(id)
    weapon = _weapon(scene, id)
    rounds = str(weapon.loaded) if weapon.capacity else ""
    gun = Setting(
        id="gun",
        name=say("In hand"),
        choices={each.id: each.title for each in weapons.usable(scene.member(id))},
        value=weapon.id,
        change=_take_in_hand,
        text=joined([weapon.title, rounds]),
        is_shown=not (in_a_group and is_opening),
        for_a_side=False,
    )
    seat = Setting(
        id="gait",
        name=say("Seat"),
        choices={"foot": say("On foot"), "mounted": say("Mounted")},
        value="mounted" if footing.mounted else "foot",
        change=_take_seat,
        is_shown=footing.mounted,
    )
    row = Cover.find(scene.rules, footing.cover)
    cover = Setting(
        id="cover",
        name=say("Cover"),
        choices=scene.rules.tables[Cover.table_id].choices,
        value=row.id,
        change=_take_cover,
    )
    return [gun, seat, cover]


def _take_in_hand(scene: ShowdownScene, id: str, weapon_id: str) -> ShowdownScene:
    return scene.but(fight=scene.fight.holding(id, weapon_id))


def _take_seat(scene: ShowdownScene, id: str, seat: str) -> ShowdownScene:
    return scene.but(fight=scene.fight.with_footing(id, mounted=seat == "mounted"))


def _take_cover(scene: ShowdownScene, id: str, cover: str) -> ShowdownScene:
    return scene.but(fight=scene.fight.with_footing(id, cover=cover))
