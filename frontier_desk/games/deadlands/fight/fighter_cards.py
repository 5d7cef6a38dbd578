"""A fighter on the board: in full while acting, and otherwise in a line or two."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.character import AREAS, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.picks import Affliction, picks_of
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.fight.actions import PlayNow
from frontier_desk.games.deadlands.fight.buttons import labelled, roll_button
from frontier_desk.games.deadlands.fight.reactions import Surprise
from frontier_desk.games.deadlands.fight.rules import out_of_turn_actions, weapon_in_hand
from frontier_desk.games.deadlands.fight.rulings import rulings_menu
from frontier_desk.games.deadlands.fight.state import ActionCard, GunfightScene
from frontier_desk.games.deadlands.rules.damage import TakeDamage
from frontier_desk.games.deadlands.rules.weapons import all_weapons
from frontier_desk.games.deadlands.rules.wounds import why_down
from frontier_desk.games.deadlands.sheet.condition import wind_input, wound_effects
from frontier_desk.tabletop.dice.cards import JOKERS, card_name, suit
from frontier_desk.tabletop.fight.board import condition_buttons, fighter_name
from frontier_desk.tabletop.fight.fighter_cells import lent_by, side_name
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import Button, Cards, Cell, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, say

_SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def wounds_in_words(sheet: Sheet) -> Text:
    """Such as "Guts: Heavy"."""
    texts = []
    for area, name in AREAS.items():
        if wounds := sheet.character.wounds.get(area):
            texts.append(say("{area}: {level}", area=name, level=wound_level(sheet, wounds).name))
    return joined(texts)


def _short_name(card: ActionCard) -> str:
    if card.card in JOKERS:
        return "★"
    return card.card[:-1] + _SUIT_SIGNS[suit(card.card)]


def _badge(scene: GunfightScene, hand: Sequence[ActionCard]) -> Name:
    """The fighter's next card. A click plays it now."""
    if not hand:
        return Name("–", tone="quiet")
    why = say("Play the {card} now", card=card_name(hand[0].card))
    return Name(_short_name(hand[0]), labelled(scene, PlayNow(hand[0])).act, why=why)


def _name(scene: GunfightScene, id: str, note: Text = "") -> Name:
    return fighter_name(scene, id, joined([side_name(scene, id), why_down(scene.member(id)), note]))


def _hurts(scene: GunfightScene, id: str) -> Text:
    """Wounds and passing afflictions."""
    sheet = scene.member(id)
    passing = [each.title for each in picks_of(sheet, Affliction) if each.ends != "never"]
    return joined([wounds_in_words(sheet), *passing])


def _link(button: Button) -> Button:
    return replace(button, look="link")


def _extra_lines(scene: GunfightScene, id: str) -> list[list[Cell]]:
    """Conditions and what can be done out of turn: one line, if there are any."""
    *buttons, _ = condition_buttons(scene, id)
    for action in out_of_turn_actions(scene, id):
        buttons.append(labelled(scene, action))
    if not buttons:
        return []
    return [[Name(""), *map(_link, buttons)]]


def _cards_and_wind(sheet: Sheet, later: Sequence[ActionCard]) -> Text:
    texts = []
    if later:
        texts.append(say("then {cards}", cards=" ".join(map(_short_name, later))))
    total = derived.wind(sheet).total
    texts.append(say("Wind {left} of {total}", left=derived.wind_left(sheet), total=total))
    return joined(texts)


def waiting_fighter(scene: GunfightScene, id: str, hand: Sequence[ActionCard]) -> TraitCard:
    numbers = _cards_and_wind(scene.member(id), hand[1:])
    head: list[Cell] = [_name(scene, id, _hurts(scene, id)), Name("", note=numbers)]
    if scene.fight.stage == "prepared":
        head.append(_link(roll_button(id, Surprise, say("Surprise…"))))
    head.append(rulings_menu(scene, id))
    badge = _badge(scene, hand) if scene.fight.stage == "running" else None
    return TraitCard(head, _extra_lines(scene, id), badge=badge)


def _weapon_and_wind(scene: GunfightScene, id: str) -> list[Cell]:
    sheet = scene.member(id)
    weapon = weapon_in_hand(scene, id) or all_weapons(sheet)[-1]
    line: list[Cell] = [Name(weapon.title, note=chips.in_words(sheet))]
    if weapon.capacity and sheet.find(weapon.id):
        line.append(lent_by(id, ammunition_cell(sheet, weapon.held)))
    wind = derived.wind(sheet)
    return [
        *line,
        Name(say("Wind"), why=wind, tone="quiet"),
        lent_by(id, wind_input(sheet)),
        Name(f"/ {wind.total}", why=wind, tone="quiet"),
    ]


def _later_cards(scene: GunfightScene, later: Sequence[ActionCard]) -> Cards:
    def play(place: int) -> Action:
        return labelled(scene, PlayNow(later[place])).act

    name = say("Action Cards for {name}", name=scene.name_of(later[0].holder))
    return Cards(name, [each.card for each in later], play)


def acting_fighter(scene: GunfightScene, hand: Sequence[ActionCard]) -> TraitCard:
    """The holder of the next card, with the controls for rounds and Wind."""
    card, *later = hand
    id = card.holder
    note = say("at the same moment") if card.certain else ""
    head: list[Cell] = [_name(scene, id, note)]
    lines = [_weapon_and_wind(scene, id)]
    if later:
        head.append(_later_cards(scene, later))
    if hurts := _hurts(scene, id):
        lines.append([Name(hurts, note=wound_effects(scene.member(id)), tone="warning")])
    lines += _extra_lines(scene, id)
    head += [_link(roll_button(id, TakeDamage)), rulings_menu(scene, id)]
    return TraitCard(head, lines, current=True, badge=_badge(scene, hand))
