"""What a fighter, or the Judge, can do from the board."""

from collections.abc import Iterable
from dataclasses import replace

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight import declaring
from frontier_desk.games.twtw.fight.state import acted, open_phases, place, showdown
from frontier_desk.games.twtw.rules import action_classes, attacks, initiative
from frontier_desk.games.twtw.rules.action_classes import CLASS_NAMES, CLASSES, ActionClass
from frontier_desk.games.twtw.rules.initiative import PHASES
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say


def _counter_fields(scene: Sheet, id: str) -> list[Field]:
    """While players can see, the form does not start from what lies face down."""
    fight = showdown(scene)
    counters, hidden = fight.of(id), scene.table_view and not fight.revealed
    declared = "attack" if hidden else counters.declared or "attack"
    return [
        choice("class", say("Class"), CLASS_NAMES, declared, summary=declaring.MEANINGS),
        initiative.allotment_input("full" if hidden else counters.allotment),
    ]


def draw(id: str) -> Button:
    return Button(say("Draw ‹a card›"), Roll("draw", {"fighter": id}))


def place_buttons(id: str, phases: Iterable[int]) -> list[Button]:
    def edit(phase: int) -> Edit:
        return Edit(say("Place counters"), lambda scene: place(scene, id, phase))

    return [Button(initiative.phase_name(phase), edit(phase)) for phase in phases]


def reveal() -> Button:
    name = say("Reveal")
    return Button(name, fight_edit(name, lambda fight: fight.but(revealed=True)))


def _declared(scene: Sheet, id: str) -> ActionClass:
    return CLASSES[showdown(scene).of(id).declared or "freestyle"]


def _fitting_weapon(scene: Sheet, id: str) -> Held | None:
    """The first that suits the declared class; an empty gun only if no other gun is loaded."""
    carried = attacks.weapons(scene.member(id))
    for reach in _declared(scene, id).attacks:
        if fitting := [weapon for weapon in carried if attacks.reach(weapon) == reach]:
            return min(fitting, key=ammunition.is_empty)
    return None


def attack(scene: Sheet, id: str) -> Button:
    weapon = _fitting_weapon(scene, id)
    inputs = {
        "fighter": id,
        "weapon": weapon.id if weapon else "",
        "movement": "walks" if _declared(scene, id).moves else "still",
    }
    return Button(say("Attack ‹verb›"), Roll("attack", inputs))


def _deed(id: str, what: Text, really: ActionClass) -> Edit:
    def change(scene: Sheet) -> Sheet:
        told = showdown(scene).told(joined([scene.members[id].title, what], ": "))
        return acted(scene.but(fight=told), id, what, really)

    return Edit(say("Act"), change)


def describe(scene: Sheet, id: str) -> Button:
    def do(answers: Values) -> Edit:
        really = action_classes.class_of(answers)
        return _deed(id, answers.text("what") or really.name, really)

    fields = [words("what", say("Does what")), *action_classes.deed_inputs(_declared(scene, id))]
    title = say("What {name} does", name=scene.members[id].title)
    return Button(say("Act…"), Ask(title, fields, do))


def reload(scene: Sheet, id: str, gun: Held) -> Button:
    deed = _deed(id, say("Reloads"), action_classes.classify(_declared(scene, id).moves, "none"))

    def fill(sheet: Sheet) -> Sheet:
        return ammunition.load(sheet, gun.id, gun.number("capacity"))

    name = say("Reload")
    return Button(name, Edit(name, lambda scene: deed.change(scene.on_member(id, fill))))


def offered(scene: Sheet, id: str) -> list[Button]:
    """What the fighter can do now, the obvious thing first."""
    fight = showdown(scene)
    match fight.of(id).step:
        case "lay":
            return [declaring.from_a_menu(say("Lay counters"), [id])]
        case "draw":
            return [draw(id), declaring.from_a_menu(say("Change counters"), [id])]
        case "place":
            return place_buttons(id, open_phases(scene, id))
        case "act" if fight.revealed:
            return _ways_to_act(scene, id)
        case "done" if fight.revealed:
            return [replace(attack(scene, id), text=say("Attack again"), look="link")]
    return []


def _ways_to_act(scene: Sheet, id: str) -> list[Button]:
    weapon, declared = _fitting_weapon(scene, id), _declared(scene, id)
    if weapon is None:
        as_declared = Button(say("As declared"), _deed(id, declared.name, declared))
        return [as_declared, describe(scene, id), attack(scene, id)]
    first = reload(scene, id, weapon) if ammunition.is_empty(weapon) else attack(scene, id)
    return [first, describe(scene, id)]


def overrule(scene: Sheet, id: str) -> Button:
    counters = showdown(scene).of(id)
    phases = {"": say("Not placed"), **{str(each): initiative.phase_name(each) for each in PHASES}}
    hint = say("1 goes first. Leave it empty to go by the rules.")
    fields = [
        *_counter_fields(scene, id),
        choice("phase", say("Phase"), phases, str(counters.phase)),
        number("rank", say("Place in the phase"), None, 1, summary=hint),
        flag("done", say("Has acted, or sits this round out"), counters.done),
    ]

    def rule(answers: Values) -> Edit:
        phase = int(answers.text("phase")) if answers.text("phase") else None
        changes = {
            "declared": answers.text("class"),
            "allotment": answers.text("allotment"),
            "phase": phase,
            "late": counters.late and phase in (None, counters.phase),
            "rank": answers.maybe("rank"),
            "done": answers.flag("done"),
            "misfit": None,
        }
        return fight_edit(say("Overrule"), lambda fight: fight.with_counters(id, **changes))

    title = say("Overrule {name}", name=scene.members[id].title)
    return Button(say("Overrule…"), Ask(title, fields, rule), "link")
