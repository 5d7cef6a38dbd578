"""The board's forms: a deed in the player's own words, and what the Judge can set."""

from functools import partial

from frontier_desk.games.twtw.fight import checks, turns
from frontier_desk.games.twtw.fight.actions import OtherDeed
from frontier_desk.games.twtw.fight.checks import Doctor, KeepNerve
from frontier_desk.games.twtw.fight.declaring import MEANINGS, menu_button
from frontier_desk.games.twtw.fight.state import SURPRISED, ShowdownScene
from frontier_desk.games.twtw.fight.tactics import USUAL_STACK
from frontier_desk.games.twtw.rules import action_classes, initiative, rolls
from frontier_desk.games.twtw.rules.action_classes import CLASS_NAMES, CLASSES
from frontier_desk.games.twtw.rules.allotments import FULL, HALF, NOTHING, QUICK, WHAT_THEY_HOLD
from frontier_desk.games.twtw.rules.initiative import LAST_PHASE, PHASES
from frontier_desk.games.twtw.sheet.wounds import heal, take_wound
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.fight.fighter_cells import link_for
from frontier_desk.tabletop.fight.forms import ask_who_is_scared
from frontier_desk.tabletop.fight.state import Condition, Side
from frontier_desk.tabletop.layout.actions import Ask, Edit, Later, Roll, answered_edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say

_LENGTHS = {"rest": None, "nothing": NOTHING, "quick": QUICK, "half": HALF, "full": FULL}
_LENGTH_NAMES = {
    "rest": say("The rest of the turn"),
    "nothing": say("Nothing more"),
    "quick": say("A Quick action"),
    "half": say("A Half action"),
    "full": say("A Full action"),
}


def for_fighter(scene: ShowdownScene, id: str) -> list[Button]:
    """For a fighter's menu."""
    hero = scene.members[id]
    buttons = [link_for(id, say("Wound…"), take_wound(scene.member(id)))]
    for index, wound in enumerate(hero.wounds):
        buttons.append(link_for(id, say("Heal: {wound}", wound=wound.title), heal(index)))
    name = say("Get up") if hero.down else say("Go down")
    buttons.append(link_for(id, name, Edit(name, lambda own: own.changed(down=not hero.down))))
    if scene.fight.stage == "running" and scene.stands(id):
        if scene.fight.stance(id).step in ("lay", "draw"):
            buttons.append(menu_button(say("Lay counters"), scene.standing_with(id)))
        buttons.append(Button(say("Overrule…"), overrule(scene, id)))
    return buttons


def for_side(scene: ShowdownScene, side: Side) -> list[Button]:
    """Surprise, which puts them last in the round, and a scare."""
    surprise = Edit(say("Surprised"), partial(_surprise, side=side))
    scare = Later(partial(_scare, side=side))
    return [Button(surprise.name, surprise), Button(say("Test their nerve…"), scare)]


def _surprise(scene: ShowdownScene, side: Side) -> ShowdownScene:
    fight = scene.fight
    condition = Condition(say("Surprised"), max(1, fight.round), SURPRISED)
    for id in fight.on_side(side):
        fight = fight.with_condition(id, condition)
        if fight.stance(id).drawn:
            fight = fight.with_stance(id, phase=LAST_PHASE, late=True)
    return scene.but(fight=fight)


def _scare(scene: ShowdownScene, side: Side) -> Ask:
    return ask_who_is_scared(scene, side, rolls.tn_input(scene.rules), KeepNerve)


def care(scene: ShowdownScene, id: str) -> list[Button]:
    """Doctoring, if anyone is on their feet to try it."""
    if not scene.standing or not checks.can_be_doctored(scene, id):
        return []
    return [Button(say("Doctoring"), Roll(Doctor.procedure_id, {"target": id}), "link")]


def describe_deed(scene: ShowdownScene, id: str) -> Ask:
    """The form for doing anything else than the board offers."""

    def do(scene: ShowdownScene, answers: Values) -> ShowdownScene:
        really = action_classes.class_of(answers)
        return OtherDeed(
            id, really.id, answers.text("what"), _LENGTHS[answers.text("takes")]
        ).apply(scene)

    fields = [words("what", say("Does what"))]
    fields.extend(action_classes.deed_inputs(turns.declared_class(scene, id)))
    fields.append(choice("takes", say("Also takes"), _LENGTH_NAMES, summary=WHAT_THEY_HOLD))
    title = say("What {name} does", name=scene.name_of(id))
    return Ask(title, fields, answered_edit(say("Act"), do))


def overrule(scene: ShowdownScene, id: str) -> Ask:
    """The form that changes locked counters, a phase or the order."""

    def rule(scene: ShowdownScene, answers: Values) -> ShowdownScene:
        before = scene.fight.stance(id)
        phase = int(answers.text("phase")) if answers.text("phase") else None
        if before.done and not answers.flag("done"):
            scene = scene.with_stance(id, spent=NOTHING, moved=False, attacked="none")
        return scene.with_stance(
            id,
            declared=CLASSES[answers.text("class")].id,
            allotment=initiative.allotment_of(answers),
            phase=phase,
            late=before.late and phase in (None, before.phase),
            rank=answers.maybe("rank"),
            done=answers.flag("done"),
            misfit=None,
        )

    title = say("Overrule {name}", name=scene.name_of(id))
    return Ask(title, _overrule_fields(scene, id), answered_edit(say("Overrule"), rule))


def _overrule_fields(scene: ShowdownScene, id: str) -> list[Field]:
    stance = scene.fight.stance(id)
    stack = stance.stack or USUAL_STACK
    phases: dict[str, Text] = {"": say("Not placed")}
    for phase in PHASES:
        phases[str(phase)] = initiative.phase_name(phase)
    hint = say("1 goes first. Leave it empty to go by the rules.")
    return [
        choice("class", say("Class"), CLASS_NAMES, stack.declared, summary=MEANINGS),
        initiative.allotment_input(stack.allotment),
        choice("phase", say("Phase"), phases, str(stance.phase)),
        number("rank", say("Place in the phase"), None, least=1, summary=hint),
        flag("done", say("Has acted, or sits this round out"), stance.done),
    ]
