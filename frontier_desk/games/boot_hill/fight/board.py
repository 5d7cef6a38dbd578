"""The fight board: whoever acts, the order of first shots, and what this round's bullets did."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.boot_hill.character import PARTS, Gunfighter, Sheet
from frontier_desk.games.boot_hill.fight import aftermath, procedures, rulings, turns
from frontier_desk.games.boot_hill.fight.actions import (
    AttackAction,
    Pass,
    Reload,
    ShootAction,
    deed_title,
)
from frontier_desk.games.boot_hill.fight.rules import ShootoutAction, ShootoutRules
from frontier_desk.games.boot_hill.fight.state import Shootout, ShootoutScene
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.games.boot_hill.sheet.percentile import strength_boxes
from frontier_desk.games.boot_hill.sheet.wounds import harm_boxes
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board, fighter_name
from frontier_desk.tabletop.fight.fighter_cells import (
    condition_names,
    lent_by,
    more_button,
    side_name,
)
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Cell,
    Grid,
    Mark,
    Name,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count

_MOST_NAMED_TOGETHER = 3
_LOOKS = {
    "unhurt": public.UNHURT,
    "hurt": public.HURT,
    "badly-hurt": public.BADLY_HURT,
    "down": public.DOWN,
    "dead": public.DEAD,
}


class ShootoutBoard(Board[Gunfighter, Shootout]):
    """Whoever acts has a full card. The others have a line each, with a menu."""

    rules = ShootoutRules()
    procedures = procedures.PROCEDURES

    def phase(self, scene: ShootoutScene) -> Text:
        """Who is to act."""
        if scene.fight.stage != "running":
            return ""
        if id := self.rules.whose_turn(scene):
            return say("{name} to act", name=scene.name_of(id))
        return say("everyone has acted")

    def label(self, scene: ShootoutScene, action: ShootoutAction) -> Text:
        """A verb for each action."""
        match action:
            case ShootAction():
                return Weapon.of(scene.member(action.fighter).get(action.weapon)).verb
            case AttackAction():
                return say("Strike")
            case Reload():
                return say("Reload")
            case Pass():
                return say("Pass")
        return say("Next round") if scene.fight.round else say("Start the fight")

    def screen(self, scene: ShootoutScene) -> Sequence[Block]:
        """Of a finished fight, only the order is left."""
        current = self.rules.whose_turn(scene)
        cards = [self._short_card(scene, id, id == current) for id in self.rules.order(scene)]
        lineup = Section(say("Order"), cards, say("by first shot; ties fire together"), "order")
        if scene.fight.stage == "finished":
            return [lineup]
        blocks = [Section(say("Now"), [self._now(scene, current)]), lineup]
        if scene.fight.deeds:
            blocks.append(_this_round(scene))
        return blocks

    def aftermath(self, scene: ShootoutScene) -> Sequence[Block]:
        """Wounds and experience."""
        return aftermath.blocks(scene)

    def public_fighter(self, scene: ShootoutScene, id: str) -> PublicFighter:
        """The order shows who is faster, but only a hero's first-shot score is told."""
        sheet = scene.member(id)
        badge = ""
        track: Sequence[Mark] = ()
        if sheet.character.role == "pc":
            if isinstance(boxes := _harm_cell(sheet), Boxes):
                track = boxes.marks
            badge = minus(turns.first_shot(scene, id).total)
        return PublicFighter(
            looks=_LOOKS[sheet.injury],
            wounds=wounds.in_words(sheet),
            track=track,
            badge=badge,
        )

    def acts_next(self, scene: ShootoutScene) -> str | None:
        """The next fastest who has yet to act."""
        acting = self.acting(scene)
        if acting is None:
            return None
        for id in self.rules.order(scene):
            if id != acting and turns.can_act(scene, id) and not scene.fight.stance(id).done:
                return id
        return None

    def _now(self, scene: ShootoutScene, current: str | None) -> Block:
        if current:
            return self._acting_card(scene, current)
        if scene.fight.stage == "prepared":
            return Remark(
                say("Set each stance under More: the weapon in hand, movement, cover and surprise.")
            )
        return Remark(say("Everyone has acted."))

    def _acting_card(self, scene: ShootoutScene, id: str) -> TraitCard:
        weapon = turns.weapon_in_hand(scene, id)
        armed: list[Cell] = [Name(weapon.title if weapon else say("Hand to hand"))]
        notes = _stance_notes(scene, id)
        notes.append(system_of(scene.rules).effects(turns.acting_sheet(scene, id)))
        if weapon and weapon.capacity:
            armed.append(lent_by(id, ammunition_cell(scene.member(id), weapon.held)))
        lines: list[list[Cell]] = [
            [*armed, *self._action_buttons(scene, id)],
            [Name(joined(notes), tone="quiet"), *rulings.buttons(scene, id)],
        ]
        about = joined([side_name(scene, id), _turn_note(scene, id), _tie_note(scene, id)])
        name = fighter_name(scene, id, about)
        return TraitCard([name], lines, current=True, badge=_badge(scene, id))

    def _short_card(self, scene: ShootoutScene, id: str, is_current: bool) -> TraitCard:
        notes = [side_name(scene, id), _turn_note(scene, id)]
        weapon = turns.weapon_in_hand(scene, id)
        if weapon and weapon.is_jammed:
            notes.append(say("jammed"))
        notes.extend(_stance_notes(scene, id))
        notes.extend(condition_names(scene, id))
        head: list[Cell] = [fighter_name(scene, id, joined(notes))]
        head.append(lent_by(id, _harm_cell(scene.member(id))))
        buttons = [*rulings.buttons(scene, id), *self._action_buttons(scene, id)]
        head.append(more_button(scene, id, buttons))
        return TraitCard(head, current=is_current, badge=_badge(scene, id))

    def _action_buttons(self, scene: ShootoutScene, id: str) -> list[Button]:
        fight = scene.fight
        if fight.stage == "running" and fight.stance(id).done and scene.stands(id):
            return [rulings.act_again(id)]
        buttons = []
        for action in self.rules.legal_actions(scene, id):
            button = self.button(scene, action)
            if isinstance(action, AttackAction) and action.verb == "strikes":
                button = replace(button, why=say("With a fist or a blade."))
            buttons.append(button)
        return buttons


def _harm_cell(sheet: Sheet) -> Boxes | Name:
    return strength_boxes(sheet) if plays_percentile(sheet.rules) else harm_boxes(sheet)


def _badge(scene: ShootoutScene, id: str) -> Name:
    """The first-shot score. A click changes it."""
    score = turns.first_shot(scene, id)
    return Name(minus(score.total), rulings.reorder(id), why=score)


def _turn_note(scene: ShootoutScene, id: str) -> Text:
    if not turns.can_act(scene, id):
        return say("dead") if scene.member(id).injury == "dead" else say("unconscious")
    if not scene.stands(id):
        return say("dying, and fires back")
    if scene.fight.stance(id).done:
        return say("has acted")
    return ""


def _tie_note(scene: ShootoutScene, id: str) -> Text:
    totals = turns.order(scene)
    names = []
    for other, total in totals.items():
        if other != id and total == totals[id] and turns.can_act(scene, other):
            names.append(scene.name_of(other))
    if not names:
        return ""
    return say("together with {names}", names=tuple(names[:_MOST_NAMED_TOGETHER]))


def _stance_notes(scene: ShootoutScene, id: str) -> list[Text]:
    """Whatever differs from standing ready in the open."""
    stance = scene.fight.stance(id)
    notes = [_movement_note(scene, id)]
    if covered := tuple(name for part, name in PARTS.items() if part in stance.covered):
        notes.append(say("Hard cover: {part}", part=covered))
    for situation in system_of(scene.rules).situations(scene.rules):
        if situation.id in stance.situations:
            notes.append(situation.name)
    return notes


def _movement_note(scene: ShootoutScene, id: str) -> Text:
    pace = system_of(scene.rules).spaces(scene.member(id), scene.fight.stance(id).movement)
    if not pace.total:
        return ""
    return say_count("{pace}, {count} space", "{pace}, {count} spaces", pace.total, pace=pace.name)


def _this_round(scene: ShootoutScene) -> Section:
    rows = []
    for number, deed in enumerate(scene.fight.deeds, 1):
        rows.append([Name(str(number)), Name(deed_title(scene, deed)), Name(deed.result)])
    grid = Grid(["", say("Who"), say("Result")], rows, (1, 9, 9), current=len(rows) - 1)
    return Section(say("This round"), [grid])
