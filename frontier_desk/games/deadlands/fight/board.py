"""The fight board: who acts now, the countdown, and patching up afterwards."""

from collections.abc import Sequence
from functools import lru_cache

from frontier_desk.games.deadlands.arcane.harrowed import ComeBack, may_come_back
from frontier_desk.games.deadlands.character import COLORS, Hero, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.fight.actions import GunfightAction
from frontier_desk.games.deadlands.fight.buttons import action_label, labelled, roll_button
from frontier_desk.games.deadlands.fight.fighter_cards import (
    acting_fighter,
    waiting_fighter,
    wounds_in_words,
)
from frontier_desk.games.deadlands.fight.procedures import BOARD_PROCEDURES
from frontier_desk.games.deadlands.fight.rules import GunfightRules, settling_actions, turn_actions
from frontier_desk.games.deadlands.fight.state import (
    ActionCard,
    Gunfight,
    GunfightScene,
    countdown,
    held_up_by,
)
from frontier_desk.games.deadlands.rules.healing import Doctoring, catch_breath
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds
from frontier_desk.games.deadlands.rules.wounds import blow_text, why_down
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.fight.board import Board, fighter_name, member_edit
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say

_SERIOUS = 3
"""The level of a serious wound."""


def _buttons(scene: GunfightScene, actions: Sequence[GunfightAction]) -> Buttons:
    return Buttons([labelled(scene, action) for action in actions])


def _hold_up_blocks(scene: GunfightScene, id: str) -> list[Block]:
    """What waits for a fighter, and the ways to settle it."""
    hero = scene.members[id]
    if hero.blows:
        note = say("may spend Fate Chips")
        what = joined(map(blow_text, hero.blows))
    else:
        note = say("Still to settle")
        what = hero.decisions[0].name
    lines = [[Name(what, tone="warning")]]
    card = TraitCard([fighter_name(scene, id, note)], lines, current=True)
    return [card, _buttons(scene, settling_actions(scene, id))]


def _decks_and_chips(scene: GunfightScene) -> Remark:
    decks = say(
        "Cards left: {posse} for the posse, {marshal} for the Marshal.",
        posse=len(scene.fight.deck("posse")),
        marshal=len(scene.fight.deck("opposition")),
    )
    texts = [decks]
    counts = {color: chips.marshals(scene, color) for color in COLORS}
    if held := chips.listed(scene, counts):
        texts.append(say("The Marshal’s chips: {chips}.", chips=held))
    return Remark(joined(texts, " "))


def _patient_line(scene: GunfightScene, id: str) -> list[Cell]:
    sheet = scene.member(id)
    line: list[Cell] = [fighter_name(scene, id, joined([why_down(sheet), wounds_in_words(sheet)]))]
    if sheet.character.blows:
        line.append(roll_button(id, TakeWounds))
    elif may_come_back(sheet):
        line.append(roll_button(id, ComeBack))
    elif sheet.character.status != "dead":
        name = say("Catch your breath")
        line.append(roll_button(id, Doctoring))
        line.append(Button(name, member_edit(id, Edit(name, catch_breath))))
    return line


def _looks(sheet: Sheet) -> Text:
    if down := why_down(sheet):
        return down
    worst = max(sheet.character.wounds.values(), default=0)
    if worst >= _SERIOUS:
        return public.BADLY_HURT
    return public.HURT if worst else public.UNHURT


def _wounds_and_wind(sheet: Sheet) -> Text:
    texts = [why_down(sheet), wounds_in_words(sheet)]
    if sheet.character.wind_lost:
        total = derived.wind(sheet).total
        texts.append(say("Wind {left} of {total}", left=derived.wind_left(sheet), total=total))
    return joined(texts)


@lru_cache(maxsize=1)
def _face_up(scene: GunfightScene) -> list[ActionCard]:
    """The card that is being played, and the heroes' hands. A sleeved card lies face down."""
    if scene.fight.stage != "running":
        return []
    cards = countdown(scene)
    later = [card for card in cards[1:] if scene.members[card.holder].role == "pc"]
    if held_up_by(scene) and cards and scene.members[cards[0].holder].role != "pc":
        return later
    return [*cards[:1], *later]


class GunfightBoard(Board[Hero, Gunfight]):
    """The acting fighter in full, above the others in the order of their cards."""

    rules = GunfightRules()
    procedures = BOARD_PROCEDURES

    def label(self, scene: GunfightScene, action: GunfightAction) -> Text:
        return action_label(scene, action)

    def button(self, scene: GunfightScene, action: GunfightAction) -> Button:
        """With a hint. Most options of a decision are thrown at once."""
        if isinstance(action, EndFight):
            return super().button(scene, action)
        return labelled(scene, action)

    def phase(self, scene: GunfightScene) -> Text:
        """Who holds the fight up, or whose card has come."""
        if scene.fight.stage != "running":
            return ""
        if id := held_up_by(scene):
            if scene.members[id].blows:
                return say("{name} is hit", name=scene.name_of(id))
            return say("{name} has a roll to settle", name=scene.name_of(id))
        if cards := countdown(scene):
            name = scene.name_of(cards[0].holder)
            return say("{name} on the {card}", name=name, card=card_name(cards[0].card))
        return say("every card is played")

    def screen(self, scene: GunfightScene) -> Sequence[Block]:
        """Before and after the fight, the fighters are only listed."""
        stage = scene.fight.stage
        hands: dict[str, list[ActionCard]] = {id: [] for id in self.rules.order(scene)}
        if stage == "running":
            for card in countdown(scene):
                hands[card.holder].append(card)
        now: list[Block] = []
        if id := held_up_by(scene):
            now = _hold_up_blocks(scene, id)
        elif id := self.rules.whose_turn(scene):
            now = [acting_fighter(scene, hands.pop(id)), _buttons(scene, turn_actions(scene, id))]
        elif stage == "running":
            now = [Remark(say("Bleeding is counted as the next round is dealt."))]
        elif stage == "prepared":
            now = [Remark(say("Roll surprise for anyone caught unawares, then deal."))]
        others = [waiting_fighter(scene, id, hand) for id, hand in hands.items()]
        if stage != "running":
            return [Section(say("Fighters"), [*now, *others])]
        aside = say("click a card to play it now")
        return [
            Section(say("Now"), now),
            Section(say("The countdown"), [*others, _decks_and_chips(scene)], aside, "order"),
        ]

    def aftermath(self, scene: GunfightScene) -> Sequence[Block]:
        """Everyone who is hurt, with the care that they can be given."""
        lines = []
        for id in scene.fight.ids:
            hero = scene.members[id]
            if hero.wounds or hero.wind_lost or hero.blows:
                lines.append(_patient_line(scene, id))
        if not lines:
            return []
        return [Section(say("Patching up"), [Lines(lines)])]

    def public_fighter(self, scene: GunfightScene, id: str) -> PublicFighter:
        """The Marshal's cards stay face down until they are played."""
        sheet = scene.member(id)
        cards = [card.card for card in _face_up(scene) if card.holder == id]
        return PublicFighter(looks=_looks(sheet), wounds=_wounds_and_wind(sheet), cards=cards)

    def public_order(self, scene: GunfightScene) -> list[str]:
        """By the cards that lie face up, since the whole order would give the others away."""
        holders = [card.holder for card in _face_up(scene)]
        return list(dict.fromkeys([*holders, *scene.standing, *scene.fight.ids]))
