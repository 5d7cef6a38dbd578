"""What a fighter's row says, and the choices that stand in it."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.in_fight import MOUNTED
from frontier_desk.games.deadlands.core.picks import Affliction, picks_of
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.fight.actions import PlayNow
from frontier_desk.games.deadlands.fight.buttons import labelled
from frontier_desk.games.deadlands.fight.choices import mount_at_hand, out_of_turn_actions
from frontier_desk.games.deadlands.fight.state import ActionCard, GunfightScene
from frontier_desk.games.deadlands.fight.tactics import weapon_in_hand
from frontier_desk.games.deadlands.rules.weapon_choice import usable_weapons
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.games.deadlands.rules.wounds import (
    Victim,
    blow_text,
    is_bleeding,
    is_dead,
    is_down,
    why_down,
)
from frontier_desk.games.deadlands.sheet.condition import wounds_form
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.cards import card_face, card_name
from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.layout.actions import Action, Menu
from frontier_desk.tabletop.layout.blocks import Boxes, Chip, Mark, Name
from frontier_desk.tabletop.messages import Text, joined, render, say, say_count

_LONGEST_NAME = 15
_KINDS = {"pistol": say("Pistol"), "rifle": say("Rifle"), "shotgun": say("Shotgun")}


@remembered
def wounds_and_wind(sheet: Sheet) -> Text:
    """Such as "Guts: Heavy · Wind 3 of 14". Empty for one who is unhurt."""
    texts = [why_down(sheet)]
    for area, name in AREAS.items():
        if wounds := sheet.character.wounds.get(area):
            texts.append(say("{area}: {level}", area=name, level=wound_level(sheet, wounds).name))
    if sheet.character.wind_lost and not is_dead(sheet):
        total = derived.wind(sheet).total
        texts.append(say("Wind {left} of {total}", left=derived.wind_left(sheet), total=total))
    if is_bleeding(sheet):
        texts.append(say("Bleeding {wind} Wind a round", wind=derived.bleeding(sheet)))
    return joined(texts)


@remembered
def _numbers(sheet: Sheet) -> Text:
    if down := why_down(sheet):
        return joined([down, say("bleeding") if is_bleeding(sheet) else ""])
    total = derived.wind(sheet).total
    texts: list[Text] = [
        say("Wind {left}/{total}", left=derived.wind_left(sheet), total=total),
        say("Size {size}", size=derived.size(sheet).total),
    ]
    armor = Victim(sheet).protection("guts")
    if armor.steps or armor.light:
        texts.append(say("Armor {armor}", armor=armor.steps or -armor.light))
    if penalty := derived.wound_penalty(sheet):
        texts.insert(1, say("rolls {penalty}", penalty=penalty))
    return joined(texts)


def _brief(sheet: Sheet) -> Text:
    """The hits that are left. Nothing for the unhurt, which leaves a group room for its chips."""
    worst = derived.worst_wound(sheet)
    if not worst or is_down(sheet):
        return ""
    return f"{MAIMED - worst}/{MAIMED}"


def _track(sheet: Sheet) -> Boxes:
    """The worst wound. A click sets them all."""

    def mark(place: int) -> Action:
        return member_edit(sheet.character.id, wounds_form(sheet))

    worst = derived.worst_wound(sheet)
    marks: list[Mark] = ["x" if place < worst else "" for place in range(MAIMED)]
    name = say("Worst wound of {name}", name=sheet.character.title)
    return Boxes(name, marks, mark, wounds_and_wind(sheet))


def _badge(scene: GunfightScene, hand: Sequence[ActionCard]) -> Name:
    """The fighter's next card. A click plays it now."""
    if not hand:
        return Name("–", tone="quiet")
    button = labelled(scene, PlayNow(hand[0]))
    return Name(card_face(hand[0].card), button.act, why=button.text)


def _card_chips(scene: GunfightScene, id: str, later: Sequence[ActionCard]) -> list[Chip]:
    found = []
    if later:
        buttons = [labelled(scene, PlayNow(card)) for card in later]
        menu = Menu([(button.text, button.act) for button in buttons])
        names = joined([card_name(each.card) for each in later], ", ")
        found.append(Chip(say_count("+{count} card", "+{count} cards", len(later)), menu, names))
    for action in out_of_turn_actions(scene, id):
        button = labelled(scene, action)
        text = say("Play the sleeve") if isinstance(action, PlayNow) else button.text
        found.append(Chip(text, button.act, button.text))
    return found


@remembered
def _state_chips(sheet: Sheet) -> list[Chip]:
    found = []
    if blows := sheet.character.blows:
        found.append(Chip(say("hit"), why=joined(map(blow_text, blows))))
    if is_bleeding(sheet) and not why_down(sheet):
        found.append(Chip(say("bleeding"), why=wounds_and_wind(sheet)))
    for each in picks_of(sheet, Affliction):
        if each.ends != "never" and not is_dead(sheet):
            found.append(Chip(each.title, why=each.entry.summary))
    return found


def fighter_facts(scene: GunfightScene, id: str) -> FighterFacts:
    """A mount under its rider has only its wounds."""
    sheet = scene.member(id)
    if id not in scene.fight.ids:
        return FighterFacts(wounds=wounds_and_wind(sheet))
    hand = []
    notes = []
    if scene.fight.stage == "running":
        hand = [card for card in scene.fight.hand(id) if card.certain or scene.stands(id)]
        notes = _card_chips(scene, id, hand[1:])
    return FighterFacts(
        badge=_badge(scene, hand),
        numbers=_numbers(sheet),
        notes=[*notes, *_state_chips(sheet)],
        track=_track(sheet),
        brief=_brief(sheet),
        wounds=wounds_and_wind(sheet),
    )


def _with_rounds(weapon: Weapon, name: Text) -> Text:
    return joined([name, str(weapon.loaded) if weapon.capacity else ""])


def _chip_text(weapon: Weapon) -> Text:
    """A long name would crowd out the rounds."""
    name = weapon.title
    if len(render(name)) > _LONGEST_NAME:
        name = _KINDS.get(weapon.specialty, name)
    return _with_rounds(weapon, name)


def _take_up(scene: GunfightScene, id: str, entry_id: str) -> GunfightScene:
    for weapon in usable_weapons(scene.member(id)):
        if weapon.entry.id == entry_id and weapon.is_ready:
            return scene.with_stance(id, weapon=weapon.id)
    return scene


def _weapon_setting(scene: GunfightScene, id: str) -> list[Setting]:
    """Its choices go by entry, so that a whole group can change to the same gun."""
    in_hand = weapon_in_hand(scene, id)
    if in_hand is None:
        return []
    choices = {}
    for weapon in (*usable_weapons(scene.member(id)), in_hand):
        if weapon.is_ready or weapon is in_hand:
            choices[weapon.entry.id] = _with_rounds(weapon, weapon.title)
    setting = Setting(
        id="weapon",
        name=say("Weapon"),
        choices=choices,
        value=in_hand.entry.id,
        change=_take_up,
        text=_chip_text(in_hand),
        for_a_side=False,
    )
    return [setting]


def _take_cover(scene: GunfightScene, id: str, cover: str) -> GunfightScene:
    return scene.with_stance(id, cover=cover)


def _set_gait(scene: GunfightScene, id: str, gait: str) -> GunfightScene:
    if gait == MOUNTED:
        return scene.with_stance(id, mount=mount_at_hand(scene, id), gait="")
    return scene.with_stance(id, mount="", gait=gait)


def fighter_settings(scene: GunfightScene, id: str) -> list[Setting]:
    """The weapon, the cover and the gait. Standing still has no chip, and “No cover” gives way."""
    covers = scene.rules.tables["cover"]
    in_use = covers.row(scene.fight.cover_of(id))
    cover = Setting(
        id="cover",
        name=covers.name,
        choices=covers.choices,
        value=in_use.id,
        change=_take_cover,
    )
    movement = scene.rules.tables["movement"]
    row = movement.row(scene.fight.gait_of(id))
    gaits = movement.choices
    if row.id != MOUNTED and not mount_at_hand(scene, id):
        gaits.pop(MOUNTED, None)
    gait = Setting(
        id="gait",
        name=say("Moving"),
        choices=gaits,
        value=row.id,
        change=_set_gait,
        is_shown=row is not movement.rows[0],
    )
    return [*_weapon_setting(scene, id), cover, gait]
