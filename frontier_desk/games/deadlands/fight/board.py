"""The fight board, under the contract that the frame draws."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from frontier_desk.games.deadlands.character import Hero, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.cash import add_cash
from frontier_desk.games.deadlands.core.in_fight import USUAL_YARDS
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.games.deadlands.fight import action_bar, aftermath, rulings
from frontier_desk.games.deadlands.fight.actions import Attack, GunfightAction, PassOver
from frontier_desk.games.deadlands.fight.buttons import action_label, labelled
from frontier_desk.games.deadlands.fight.choices import settling_actions
from frontier_desk.games.deadlands.fight.fighter_rows import (
    fighter_facts,
    fighter_settings,
    wounds_and_wind,
)
from frontier_desk.games.deadlands.fight.procedures import BOARD_PROCEDURES
from frontier_desk.games.deadlands.fight.rules import GunfightRules
from frontier_desk.games.deadlands.fight.state import (
    ActionCard,
    Gunfight,
    GunfightScene,
    countdown,
    held_up_by,
    next_card,
)
from frontier_desk.games.deadlands.fight.tactics import HOW_THEY_FIGHT, usual_turn
from frontier_desk.games.deadlands.fight.tick_lists import ask_who_else_is_caught
from frontier_desk.games.deadlands.rules.attacks import BLAST
from frontier_desk.games.deadlands.rules.waiting_wounds import chips_to_live
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.games.deadlands.rules.wounds import SERIOUS, blow_text, why_down
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.fight.board import Board
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.mount_lines import mounts_section
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.actions import Menu
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Remark
from frontier_desk.tabletop.messages import Text, joined, say


def _looks(sheet: Sheet) -> Text:
    if down := why_down(sheet):
        return down
    worst = max(sheet.character.wounds.values(), default=0)
    if worst >= SERIOUS:
        return public.BADLY_HURT
    return public.HURT if worst else public.UNHURT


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


def _must_offer_chips(scene: GunfightScene) -> bool:
    """Whether the usual step would kill a hero whom chips could save."""
    id = held_up_by(scene)
    if id is None or scene.spends(id) or scene.members[id].role != "pc":
        return False
    return bool(chips_to_live(scene.member(id)))


class GunfightBoard(Board[Hero, Gunfight]):
    """The fighters stand in the order of their next cards."""

    rules: GunfightRules = GunfightRules()
    procedures = BOARD_PROCEDURES
    usual_distance = USUAL_YARDS
    how_they_fight = HOW_THEY_FIGHT
    spending = say("Spends Fate Chips")

    def label(self, scene: GunfightScene, action: GunfightAction) -> Text:
        return action_label(scene, action)

    def button(self, scene: GunfightScene, action: GunfightAction) -> Button:
        """With a hint. Most options of a decision are thrown at once."""
        if isinstance(action, EndFight):
            return super().button(scene, action)
        return labelled(scene, action)

    def next_step(self, scene: GunfightScene) -> Button:
        """It asks where autoplay cannot: who is in a blast, and whether a hero is to die."""
        if scene.fight.follow_ups:
            return self._follow_up_step(scene)
        if _must_offer_chips(scene):
            actions = settling_actions(scene, held_up_by(scene) or "")
            buttons = [labelled(scene, action) for action in (*actions[1:], actions[0])]
            menu = Menu([(button.text, button.act) for button in buttons])
            return Button(say("Spend chips to live?"), menu, "primary")
        return super().next_step(scene)

    def _follow_up_step(self, scene: GunfightScene) -> Button:
        follow_up = scene.fight.follow_ups[0]
        if BLAST in follow_up.inputs:
            ask = ask_who_else_is_caught(scene, follow_up)
            return Button(say("Tick who is caught"), ask, "primary")
        action = self.rules.next_action(scene)
        if isinstance(action, PassOver):
            return replace(labelled(scene, action), look="primary")
        return super().next_step(scene)

    def group_label(self, scene: GunfightScene) -> Text:
        """It names the target if all have the same."""
        actions = [usual_turn(scene, id) for id in self.rules.acting_group(scene)]
        targets = {each.target for each in actions if isinstance(each, Attack)}
        if len(targets) == 1:
            return say("All attack {name}", name=scene.name_of(targets.pop()))
        return say("All attack") if targets else say("All act")

    def phase(self, scene: GunfightScene) -> Text:
        """Who holds the fight up, or whose card has come."""
        if scene.fight.stage != "running":
            return ""
        id = self.rules.whose_turn(scene)
        if id is None:
            return say("Every card is played")
        if id == held_up_by(scene) and scene.members[id].blows:
            return say("{name} is hit", name=scene.name_of(id))
        card = next_card(scene)
        if card is None or card.holder != id or id == held_up_by(scene):
            return say("{name} has a roll to settle", name=scene.name_of(id))
        return say("{name}’s turn", name=scene.group_name(id))

    def facts(self, scene: GunfightScene, id: str) -> FighterFacts:
        return fighter_facts(scene, id)

    def settings(self, scene: GunfightScene, id: str) -> Sequence[Setting]:
        return fighter_settings(scene, id)

    def rulings(self, scene: GunfightScene, id: str) -> Sequence[Button]:
        return rulings.fighter_rulings(scene, id)

    def side_rulings(self, scene: GunfightScene, side: Side) -> Sequence[Button]:
        return rulings.side_rulings(scene, side)

    def turn_buttons(self, scene: GunfightScene) -> Sequence[Button]:
        return action_bar.turn_buttons(self.rules, scene)

    def above(self, scene: GunfightScene) -> Sequence[Block]:
        """What holds the fight up."""
        id = held_up_by(scene)
        if id is None:
            return ()
        hero = scene.members[id]
        if not hero.blows:
            return [Remark(hero.decisions[0].name, "warning")]
        held = chips.in_words(scene.member(id))
        return [Remark(joined([*map(blow_text, hero.blows), held]), "warning")]

    def below(self, scene: GunfightScene) -> Sequence[Block]:
        """What is the Marshal's, and then the mounts."""
        if scene.fight.stage == "finished":
            return mounts_section(self, scene)
        return [Lines([rulings.marshals_line(scene)]), *mounts_section(self, scene)]

    def care(self, scene: GunfightScene, id: str) -> Sequence[Button]:
        return aftermath.care_buttons(scene, id)

    def aftermath(self, scene: GunfightScene) -> Sequence[Block]:
        return [*aftermath.waiting_hits_section(scene), *aftermath.bleeding_section(scene)]

    def reloaded(self, sheet: Sheet, gun_id: str) -> Sheet:
        """Arrows and knives are picked up again, but dynamite is gone."""
        if Weapon.of(sheet.get(gun_id)).burst:
            return sheet
        return super().reloaded(sheet, gun_id)

    def spoils(self, sheet: Sheet) -> Sequence[Held]:
        """A walkin’ dead's gun can be taken, though not its teeth."""
        weapons = picks_of(sheet, Weapon)
        return [each.held for each in weapons if not (each.natural or each.is_spent)]

    def hand_over(
        self, scene: GunfightScene, owner: str, taker: str, pick_id: str
    ) -> GunfightScene:
        """Both purses are counted first, or the weapon's price would move between them."""
        for id in (owner, taker):
            scene = scene.on_member(id, partial(add_cash, cents=0))
        return super().hand_over(scene, owner, taker, pick_id)

    def acts_next(self, scene: GunfightScene) -> str | None:
        cards = countdown(scene)
        for card in cards:
            if not card.is_same(cards[0]):
                return card.holder
        return None

    def public_next(self, scene: GunfightScene) -> str | None:
        """Nobody, since the Marshal's cards lie face down."""
        return None

    def public_fighter(self, scene: GunfightScene, id: str) -> PublicFighter:
        """The Marshal's cards stay face down until they are played."""
        sheet = scene.member(id)
        cards = [card.card for card in _face_up(scene) if card.holder == id]
        return PublicFighter(looks=_looks(sheet), wounds=wounds_and_wind(sheet), cards=cards)

    def public_order(self, scene: GunfightScene) -> list[str]:
        """By the cards that lie face up, since the whole order would give the others away."""
        holders = [card.holder for card in _face_up(scene)]
        return list(dict.fromkeys([*holders, *scene.standing, *scene.fight.ids]))
