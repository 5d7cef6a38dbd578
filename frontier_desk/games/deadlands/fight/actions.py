"""The buttons of the fight board: what a fighter can do with a card, and the Marshal’s rulings."""

from collections.abc import Callable
from functools import partial

from frontier_desk.games.deadlands.arcane import research
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.fight.rounds import MORE_CARDS, countdown, gunfight, may_swap
from frontier_desk.games.deadlands.fight.state import (
    READIED,
    STUNNED,
    ActionCard,
    Gunfight,
    LastAttack,
    use_action,
)
from frontier_desk.games.deadlands.rules import gunplay
from frontier_desk.games.deadlands.rules import usable_hands as hands
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.draw_and_load import load_more, loadable
from frontier_desk.games.deadlands.rules.weapons import (
    is_gun,
    is_melee,
    is_slow,
    is_thrown,
    weapons,
)
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.cards import RED_JOKER, card_name
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.fight.board import fight_edit, member_edit
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say

_POWERS = {
    "hex": ("hex", say("Cast a hex")),
    "miracle": ("miracle", say("Invoke a miracle")),
    "ritual": ("ritual", say("Perform a ritual")),
    "gizmo": ("use-gizmo", say("Use a gizmo")),
    "harrowed-power": ("use-power", say("Use a Harrowed power")),
}


def rolls(id: str, text: Text, procedure: str, **inputs: Value) -> Button:
    return Button(text, Roll(procedure, {"fighter": id, **inputs}))


def _move(text: Text, change: Callable[[Gunfight], Gunfight], why: Text = "") -> Button:
    return Button(text, fight_edit(text, change), why=why)


def passes(id: str) -> Button:
    hint = say("Spends the card on moving or anything else.")
    return _move(say("Pass"), lambda fight: fight.played(id), hint)


def _last_attack(sheet: Sheet) -> LastAttack:
    return gunfight(sheet).attacks.get(sheet.character.id, LastAttack())


def usual_weapon(sheet: Sheet) -> Held:
    """The last one used while it is loaded, then a gun before a blade, and fists last of all."""
    last = _last_attack(sheet).weapon

    def merit(weapon: Held) -> tuple[bool, ...]:
        loaded = not ammunition.is_empty(weapon)
        of_use = hands.can_wield(sheet, weapon) and (loaded or not is_thrown(weapon))
        armed = weapon.id != "fists"
        return of_use, loaded and weapon.id == last, armed, loaded, not is_melee(weapon)

    return max(weapons(sheet), key=merit)


def _attack(scene: Sheet, id: str) -> Button:
    sheet = scene.member(id)
    last, inputs = _last_attack(sheet), dict[str, Value](weapon=usual_weapon(sheet).id)
    if last.target in gunfight(scene).ids and not harm.is_down(scene.member(last.target)):
        inputs |= {"target": last.target, "yards": last.yards}
    return rolls(id, say("Attack"), "attack", **inputs)


def _load(id: str, gun: Held) -> Button:
    name = say("Load a round")
    change = in_turn(partial(load_more, gun_id=gun.id, rounds=1), use_action)
    return Button(name, member_edit(id, Edit(name, change)), why=gun.title)


def _make_ready(id: str) -> Button:
    hint = say("The first of the two actions of an aimed or a cocked shot.")
    return _move(say("Make ready"), lambda f: f.played(id).with_condition(id, READIED), hint)


def obvious(scene: Sheet, id: str) -> Button:
    fight, sheet = gunfight(scene), scene.member(id)
    if fight.fighter(id).has(STUNNED.id):
        return rolls(id, say("Recover from stun"), "recover")
    foes = (each for each in fight.fighters if each.side != fight.fighter(id).side)
    if all(harm.is_down(scene.member(foe.id)) for foe in foes):
        return passes(id)
    weapon = usual_weapon(sheet)
    if ammunition.is_empty(weapon):
        return _load(id, weapon)
    if is_slow(sheet, weapon) and not is_gun(weapon) and not fight.fighter(id).has(READIED.id):
        return _make_ready(id)
    return _attack(scene, id)


def _gun_moves(scene: Sheet, id: str) -> list[Button]:
    sheet, buttons = scene.member(id), []
    weapon = usual_weapon(sheet)
    if any(gunplay.takes_readying(sheet, weapon, way) for way in gunplay.manners(sheet, weapon)):
        buttons.append(_make_ready(id))
    if not is_melee(weapon):
        buttons.append(_move(say("Draw a bead"), lambda fight: fight.with_bead(id)))
    if guns := loadable(sheet):
        buttons += [_load(id, guns[0]), rolls(id, say("Speed-load"), "speed-load")]
    return [*buttons, rolls(id, say("Quick draw"), "quick-draw", weapon=weapon.id)]


def _card_moves(scene: Sheet, card: ActionCard) -> list[Button]:
    buttons, later = [passes(card.holder)], countdown(scene)[1:]
    if card.card == RED_JOKER:
        hint = say("It can be played at any moment of this round.")
        if later:
            buttons.append(_move(say("Hold the Joker"), lambda f: f.placed(card, later[-1]), hint))
    elif gunfight(scene).sleeve(card.holder) is None:
        hint = say("Keeps the card, across rounds, to interrupt with.")
        buttons.append(
            _move(say("Up the sleeve"), lambda f: f.placed(card.but(place="sleeve")), hint)
        )
    if later:
        buttons.append(_move(say("Go after the next"), lambda fight: fight.placed(card, later[0])))
    return buttons


def on_turn(scene: Sheet, card: ActionCard) -> list[Button]:
    id, sheet = card.holder, scene.member(card.holder)
    if gunfight(scene).fighter(id).has(STUNNED.id):
        return [obvious(scene, id), *_card_moves(scene, card)]
    arcane = [rolls(id, name, use) for kind, (use, name) in _POWERS.items() if sheet.held(kind)]
    if research.may_improvise(sheet) and research.studies(sheet):
        arcane.append(rolls(id, say("Cast off the cuff"), "off-the-cuff"))
    return [_attack(scene, id), *arcane, *_gun_moves(scene, id), *_card_moves(scene, card)]


def out_of_turn(scene: Sheet, id: str, acting: str) -> list[Button]:
    fight, buttons = gunfight(scene), []
    if sleeved := fight.sleeve(id):
        if acting not in ("", id):
            buttons.append(rolls(id, say("Interrupt"), "interrupt"))
        name = say("Play the sleeved {card}", card=card_name(sleeved.card))
        buttons.append(_move(name, lambda fight: fight.placed(sleeved.but(place="hand"))))
    if may_swap(scene, id):
        buttons.append(rolls(id, say("Level-Headed"), MORE_CARDS.id, why="swap"))
    return buttons


def act_now(card: ActionCard) -> Edit:
    return fight_edit(say("Play a card now"), lambda fight: fight.placed(card))
