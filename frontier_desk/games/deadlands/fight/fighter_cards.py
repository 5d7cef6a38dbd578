"""A fighter on the board: in full while acting, and otherwise in a line or two."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.character import AREAS, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.fight import actions as moves
from frontier_desk.games.deadlands.fight import rulings
from frontier_desk.games.deadlands.fight.rounds import gunfight
from frontier_desk.games.deadlands.fight.state import ActionCard
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.sheet import condition as sheet_condition
from frontier_desk.tabletop.dice.cards import Card, card_name, suit
from frontier_desk.tabletop.fight.board import concealed, condition_buttons, fighter_name
from frontier_desk.tabletop.fight.fighter_cells import lent_by, side_name
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import Cards, Cell, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, say

_SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def wounds_in_words(sheet: Sheet) -> Text:
    wounds = sheet.character.wounds
    return joined(
        say("{area}: {level}", area=name, level=derived.wound_level(sheet, wounds[area]).name)
        for area, name in AREAS.items()
        if wounds.get(area)
    )


def _short(card: Card) -> str:
    return card[:-1] + _SUIT_SIGNS[suit(card)] if suit(card) else "★"


def _badge(card: ActionCard | None) -> Name:
    if card is None:
        return Name("–", tone="quiet")
    why = say("Play the {card} now", card=card_name(card.card))
    return Name(_short(card.card), moves.act_now(card), why=why)


def _name(scene: Sheet, id: str, note: Text = "") -> Name:
    return fighter_name(
        scene, id, joined([side_name(scene, id), harm.plight(scene.member(id)), note])
    )


def _hurts(scene: Sheet, id: str) -> Text:
    if concealed(scene, id):
        return ""
    sheet = scene.member(id)
    passing = (held.title for held in sheet.held("affliction") if held.text("ends") != "never")
    return joined([wounds_in_words(sheet), *passing])


def _extras(scene: Sheet, id: str, acting: str) -> list[list[Cell]]:
    """Conditions and what can be done out of turn: one line, if there are any."""
    buttons = condition_buttons(scene, id)[:-1] if gunfight(scene).fighter(id).conditions else []
    if not (concealed(scene, id) or harm.is_down(scene.member(id))):
        buttons += moves.out_of_turn(scene, id, acting)
    links = [replace(each, look="link") for each in buttons]
    return [[Name(""), *links]] if links else []


def waiting(scene: Sheet, id: str, hand: Sequence[ActionCard], acting: str) -> TraitCard:
    """Players see neither an NPC's cards nor numbers."""
    numbers: Text = ""
    if concealed(scene, id):
        hand = ()
    else:
        sheet, later = scene.member(id), " ".join(_short(each.card) for each in hand[1:])
        total = derived.wind(sheet).total
        wind = say("Wind {left} of {total}", left=total - sheet.character.wind_lost, total=total)
        numbers = joined([say("then {cards}", cards=later) if later else "", wind])
    name = _name(scene, id, _hurts(scene, id))
    head: list[Cell] = [name, Name("", note=numbers), rulings.more(scene, id)]
    if gunfight(scene).stage == "prepared":
        head.insert(2, replace(moves.rolls(id, say("Surprise…"), "surprise"), look="link"))
    badge = _badge(next(iter(hand), None)) if gunfight(scene).stage == "running" else None
    return TraitCard(head, _extras(scene, id, acting), badge=badge)


def _numbers(scene: Sheet, id: str) -> list[Cell]:
    sheet = scene.member(id)
    weapon, wind = moves.usual_weapon(sheet), derived.wind(sheet)
    line: list[Cell] = [Name(weapon.title, note=chips.in_words(sheet))]
    if weapon.number("capacity") and sheet.find(weapon.id):
        line.append(lent_by(id, ammunition_cell(sheet, weapon)))
    return [
        *line,
        Name(say("Wind"), why=wind, tone="quiet"),
        lent_by(id, sheet_condition.wind_input(sheet)),
        Name(f"/ {wind.total}", why=wind, tone="quiet"),
    ]


def acting(scene: Sheet, hand: Sequence[ActionCard]) -> TraitCard:
    id = hand[0].holder
    head: list[Cell] = [_name(scene, id, say("at the same moment") if hand[0].certain else "")]
    lines = _extras(scene, id, id)
    if hurts := _hurts(scene, id):
        lines.insert(0, [Name(hurts, note=sheet_condition.state(scene.member(id)), tone="warning")])
    if not concealed(scene, id):
        lines.insert(0, _numbers(scene, id))
        name = say("Action Cards for {name}", name=scene.members[id].title)
        if later := [each.card for each in hand[1:]]:
            head.append(Cards(name, later, lambda place: moves.act_now(hand[1 + place])))
    links = [moves.rolls(id, say("Take damage"), "damage"), rulings.more(scene, id)]
    head += [replace(link, look="link") for link in links]
    return TraitCard(head, lines, current=True, badge=_badge(hand[0]))
