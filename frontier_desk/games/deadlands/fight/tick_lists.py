"""What can befall several fighters at once: a scare, a blast and surprise."""

from dataclasses import replace

from frontier_desk.games.deadlands.core.checks import ONEROUS
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.core.in_fight import fear_level
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.fight.actions import PassOver
from frontier_desk.games.deadlands.fight.reactions import Surprise
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.rules.attacks import BLAST
from frontier_desk.games.deadlands.rules.damage import DAMAGE_FIELD, TakeDamage, read_damage
from frontier_desk.games.deadlands.rules.fear import GutsCheck
from frontier_desk.tabletop.fields import Values, flag, number, whole_number
from frontier_desk.tabletop.fight.forms import ask_who_is_caught
from frontier_desk.tabletop.fight.state import FollowUp, Side
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.messages import say


def ask_who_is_scared(scene: GunfightScene, side: Side = "posse") -> Ask:
    """Each one ticked makes a guts check, at the fight's Fear Level."""

    def guts_check(id: str, answers: Values) -> FollowUp:
        terror = answers.number("terror")
        text = say("Guts check for {name}", name=scene.name_of(id))
        inputs = {"terror": terror, "fear": fear_level(scene.member(id))}
        return FollowUp(text, GutsCheck.procedure_id, {"fighter": id, **inputs})

    terror = number("terror", say("Terror TN"), ONEROUS, least=1, most=99)
    ticked = [id for id in scene.fight.on_side(side) if not is_fearless(scene.member(id))]
    return ask_who_is_caught(scene, say("A scare"), guts_check, fields=[terror], ticked=ticked)


def ask_who_is_surprised(scene: GunfightScene, side: Side) -> Ask:
    """Each one ticked rolls Cognition."""

    def cognition(id: str, answers: Values) -> FollowUp:
        text = say("Surprise roll for {name}", name=scene.name_of(id))
        return FollowUp(text, Surprise.procedure_id, {"fighter": id, "wary": answers.flag("wary")})

    wary = flag("wary", say("They expect trouble"), True)
    ticked = scene.fight.on_side(side)
    return ask_who_is_caught(scene, Surprise.name, cognition, fields=[wary], ticked=ticked)


def ask_who_is_blasted(scene: GunfightScene) -> Ask:
    """Each one ticked takes the damage, which is rolled anew."""

    def damage(id: str, answers: Values) -> FollowUp:
        typed = answers.text("damage").strip()
        # Refused now, so that no follow-up is left that cannot be rolled.
        if "d" in typed.lower():
            read_damage(typed)
        else:
            whole_number(typed, DAMAGE_FIELD.name, 0, 999)
        text = say("The blast catches {name}", name=scene.name_of(id))
        return FollowUp(text, TakeDamage.procedure_id, {"fighter": id, "damage": typed})

    return ask_who_is_caught(scene, say("A blast"), damage, fields=[DAMAGE_FIELD])


def ask_who_else_is_caught(scene: GunfightScene, blast: FollowUp) -> Ask:
    """Turns the first follow-up, a weapon's blast, into one for each further victim."""
    inputs = {id: value for id, value in blast.inputs.items() if id != BLAST}

    def damage(id: str, answers: Values) -> FollowUp:
        text = say("The blast catches {name}", name=scene.name_of(id))
        if id == blast.fighter:
            return FollowUp(text, TakeDamage.procedure_id, inputs)
        return FollowUp(text, blast.procedure, {**inputs, "target": id})

    ask = ask_who_is_caught(scene, blast.text, damage)

    def answered(answers: Values) -> Edit:
        caught = ask.then(answers)
        assert isinstance(caught, Edit)
        return Edit(say("A blast"), in_turn(PassOver().apply, caught.change))

    return replace(ask, then=answered)
