"""What a fighter's row says: the first shot, the wounds, and how they stand."""

from frontier_desk.games.boot_hill.character import PARTS, SEVERITIES, Sheet
from frontier_desk.games.boot_hill.fight import rulings, turns
from frontier_desk.games.boot_hill.fight.moves import StepIn
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules import scores, weapons, wounds
from frontier_desk.games.boot_hill.rules.percentile import abilities, harm, numbers
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import Movement, plays_percentile
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.games.boot_hill.sheet.wounds import harm_boxes
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.fighter_cells import lent_boxes
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Chip, Name
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count, signed

_COVERS: dict[str, tuple[Text, tuple[str, ...]]] = {
    "none": (say("No cover"), ()),
    "obscured": (say("Obscured"), ()),
    "low-wall": (say("Low wall"), ("leg",)),
    "corner": (say("Corner"), ("other arm", "leg")),
    "window": (say("Window"), ("torso", "other arm", "leg")),
}
"""Each with the parts that it shields."""
_SITUATION_NOTES = {
    "aimed": say("aimed"),
    "surprised": say("surprised"),
    "wholly-surprised": say("surprised"),
    "hip": say("from the hip"),
}


def facts(scene: ShootoutScene, id: str) -> FighterFacts:
    """The percentile game has too many Strength points for a track."""
    sheet = scene.member(id)
    track = None
    if not plays_percentile(scene.rules):
        track = lent_boxes(id, harm_boxes(sheet))
    score = turns.first_shot(scene, turns.leader(scene, id))
    return FighterFacts(
        badge=Name(minus(score.total), rulings.reorder(id), why=score),
        numbers=_numbers(scene, id),
        notes=_notes(scene, id) if turns.can_act(scene, id) else (),
        track=track,
        brief=_brief(sheet),
        wounds=_wounds_in_words(sheet),
    )


def _wounds_in_words(sheet: Sheet) -> Text:
    """With any bruises. Of the dead, only what killed them."""
    if sheet.injury == "dead":
        mortal = [wound for wound in sheet.character.wounds if wound.severity == "mortal"]
        return joined([say("Dead"), *map(wounds.with_place, mortal)])
    bruises = sheet.character.bruises
    if not bruises or not plays_percentile(sheet.rules):
        return wounds.in_words(sheet)
    bruised = say_count("{count} point of bruises", "{count} points of bruises", bruises)
    return joined([wounds.in_words(sheet), bruised], "; ")


def _brief(sheet: Sheet) -> Text:
    if sheet.injury == "dead":
        return say("dead")
    if plays_percentile(sheet.rules):
        return f"{harm.strength_left(sheet).total}/{abilities.strength_points(sheet).total}"
    worst = wounds.worst(sheet.character.wounds)
    return SEVERITIES[worst.severity] if worst else ""


def _numbers(scene: ShootoutScene, id: str) -> Text:
    sheet = scene.member(id)
    if sheet.injury == "dead":
        return say("dying, and fires back") if turns.can_act(scene, id) else say("dead")
    if sheet.injury == "down":
        return say("unconscious")
    weapon = turns.weapon_in_hand(scene, id)
    if plays_percentile(scene.rules):
        if weapon is None:
            return say("Hand to hand")
        return say("Hits on {chance}", chance=numbers.to_hit(sheet, weapon).total)
    score = scores.ability(sheet, "accuracy" if weapon else "strength")
    parts = [joined([score.name, str(score.total)], " ")]
    if dv := scores.own_dv(sheet).total:
        parts.append(say("DV {dv}", dv=signed(dv)))
    return joined(parts)


def _notes(scene: ShootoutScene, id: str) -> list[Chip]:
    stance = scene.fight.stance(id)
    if scene.fight.stage == "finished":
        return []
    if stance.done:
        return [Chip(say("has acted"))]
    if stance.holding:
        name = say("Act now")
        return [Chip(name, Edit(name, StepIn(id).apply), say("Takes the turn that was held."))]
    return [Chip(_SITUATION_NOTES[each]) for each in stance.situations if each in _SITUATION_NOTES]


def settings(scene: ShootoutScene, id: str) -> list[Setting]:
    """Gun, gait, cover and the shots a turn."""
    found = [_gait(scene, id), _cover(scene, id)]
    if weapon := turns.weapon_in_hand(scene, id):
        found = [_gun(scene, id, weapon), *found, _shots(scene, id)]
    return found


def _gun(scene: ShootoutScene, id: str, weapon: Weapon) -> Setting:
    text = weapon.short_title
    if weapon.is_jammed:
        text = joined([text, say("jammed")])
    elif weapon.capacity:
        text = joined([text, str(weapon.loaded)])
    return Setting(
        id="gun",
        name=say("In hand"),
        choices=weapons.choices(scene.member(id)),
        value=weapon.id,
        change=_take_in_hand,
        text=text,
        for_a_side=False,
    )


def _take_in_hand(scene: ShootoutScene, id: str, weapon_id: str) -> ShootoutScene:
    return scene.with_stance(id, weapon=weapon_id)


def _shots(scene: ShootoutScene, id: str) -> Setting:
    shots = scene.fight.stance(id).shots
    choices = {"0": say("As many as pay")}
    for count in sorted({1, 2, 3, max(1, shots)}):
        choices[str(count)] = say_count("{count} shot", "{count} shots", count)
    return Setting(
        id="shots",
        name=say("Shots a turn"),
        choices=choices,
        value=str(max(0, shots)),
        change=_set_shots,
        is_shown=shots > 0,
    )


def _set_shots(scene: ShootoutScene, id: str, count: str) -> ShootoutScene:
    return scene.with_stance(id, shots=int(count))


def _gait(scene: ShootoutScene, id: str) -> Setting:
    movement = Movement.find(scene.rules, scene.fight.stance(id).movement)
    spaces = system_of(scene.rules).spaces(scene.member(id), movement.id).total
    return Setting(
        id="gait",
        name=say("Movement"),
        choices=scene.rules.tables["movement"].choices,
        value=movement.id,
        change=_set_gait,
        text=joined([movement.name, str(spaces or "")]),
        is_shown=movement.id != "still",
    )


def _set_gait(scene: ShootoutScene, id: str, movement: str) -> ShootoutScene:
    return scene.with_stance(id, movement=movement)


def _cover(scene: ShootoutScene, id: str) -> Setting:
    """Parts that were ticked one by one are a choice of their own."""
    stance = scene.fight.stance(id)
    choices = {cover: name for cover, (name, _) in _COVERS.items()}
    by_parts = {parts: cover for cover, (_, parts) in _COVERS.items() if parts}
    value = "obscured" if stance.obscured else "none"
    if stance.covered:
        value = by_parts.get(stance.covered, "own")
    if value == "own":
        covered = tuple(name for part, name in PARTS.items() if part in stance.covered)
        choices[value] = say("Hard cover: {part}", part=covered)
    return Setting(id="cover", name=say("Cover"), choices=choices, value=value, change=_take_cover)


def _take_cover(scene: ShootoutScene, id: str, cover: str) -> ShootoutScene:
    if cover not in _COVERS:
        return scene
    _, parts = _COVERS[cover]
    return scene.with_stance(id, covered=parts, obscured=cover == "obscured")
