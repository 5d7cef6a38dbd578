"""The roller's forms for a grapple, a Contract's clause and treating the hurt."""

from collections.abc import Mapping
from dataclasses import replace

from frontier_desk.games.nwod_1875.fight import positions, tactics
from frontier_desk.games.nwod_1875.fight.actions import care, grapples
from frontier_desk.games.nwod_1875.fight.actions.clauses import Invoke, is_attack
from frontier_desk.games.nwod_1875.fight.state import GunfightScene
from frontier_desk.games.nwod_1875.rules import (
    clause_rolls,
)
from frontier_desk.games.nwod_1875.rules.dice import EXCEPTIONAL
from frontier_desk.games.nwod_1875.rules.pool_forms import pool_preview, shared_inputs
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.fight.forms import fighter_choices
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

HITS = {"miss": say("Miss"), "hit": say("Hit"), "down": say("Leaves the target dying")}


def _chosen(id: str, name: Text, choices: Mapping[str, Text], given: Values) -> Field:
    """A choice whose default is what is given, so that later fields can depend on it."""
    return choice(id, name, choices, given.text(id) if given.text(id) in choices else "")


def _fighters(scene: GunfightScene, id: str, name: Text, ids: list[str], given: Values) -> Field:
    return _chosen(id, name, fighter_choices(scene, ids), given)


def _grapple_inputs(scene: GunfightScene, given: Values) -> list[Field]:
    who = _fighters(scene, "fighter", say("Fighter"), list(scene.standing), given)
    id = str(who.default)
    if not id:
        return [who]
    others = positions.grapplers(scene, id) or tactics.targets(scene, id)
    moves = {move: grapples.MOVES[move] for move in grapples.moves(scene, id)}
    move = _chosen("move", say("To do"), moves, given)
    fields = [who, _fighters(scene, "target", say("Target"), others, given), move]
    if move.default == "hurt":
        titles = {weapon.id: weapon.title for weapon in grapples.small_weapons(scene, id)}
        fields.append(choice("weapon", say("Weapon"), titles))
    return fields + shared_inputs(scene.member(id), ["strength", "brawl"])


def _preview_grapple(scene: GunfightScene, given: Values) -> list[Block]:
    grapple = grapples.Grapple.read(given)
    attempt = grapple.attempt(scene)
    if not positions.is_pinned(scene, grapple.fighter):
        return pool_preview(attempt)
    needed = scene.fight.stance(grapple.fighter).pinned_by + 1
    return pool_preview(
        attempt, [say_count("It takes {count} success.", "It takes {count} successes.", needed)]
    )


GRAPPLE = Procedure[GunfightScene](
    id=grapples.Grapple.procedure_id,
    name=say("Grapple ‹verb›"),
    run=grapples.Grapple.run,
    inputs=_grapple_inputs,
    preview=_preview_grapple,
    outcomes=HITS,
    good=("hit", "down"),
    chart="successes",
    chart_top=EXCEPTIONAL,
)


def _changelings(scene: GunfightScene) -> list[str]:
    changelings = [id for id in scene.standing if scene.members[id].changeling]
    return [id for id in changelings if clause_rolls.CLAUSE.listed(scene.member(id))]


def _clause_inputs(scene: GunfightScene, given: Values) -> list[Field]:
    who = _fighters(scene, "fighter", say("Fighter"), _changelings(scene), given)
    id = str(who.default)
    if not id:
        return [who]
    fields = [who]
    for field in clause_rolls.CLAUSE.inputs(scene.member(id), given):
        if field.id == "resistance":
            fields.append(
                _fighters(scene, "target", say("Target"), tactics.targets(scene, id), given)
            )
        else:
            fields.append(field)
    return fields


def _invocation(given: Values) -> Invoke:
    if not given.text("fighter"):
        raise Refusal(say("Nobody here has a clause to roll."))
    return Invoke.read(given)


def _preview_clause(scene: GunfightScene, given: Values) -> list[Block]:
    invoke = _invocation(given).resisted(scene)
    sheet = scene.member(invoke.fighter)
    reminders = invoke.reminders(sheet)
    if is_attack(invoke.clause_on(sheet)):
        reminders.append(say("Each success is a point of lethal damage (Frontier Desk default)."))
    return pool_preview(invoke.attempt(sheet), reminders)


def _invoke(scene: GunfightScene, given: Values, chance: Chance) -> Outcome:
    return _invocation(given).roll(scene, chance)


CLAUSE = replace(
    clause_rolls.CLAUSE.for_scene(run=_invoke, inputs=_clause_inputs, preview=_preview_clause),
    listed=lambda scene: bool(_changelings(scene)),
)


def _patients(scene: GunfightScene) -> list[str]:
    return [id for id in care.present(scene) if care.treatments(scene.member(id))]


def _anyone_is_hurt(scene: GunfightScene) -> bool:
    return any(member.wounds.total for member in scene.members.values())


def _treatment_inputs(scene: GunfightScene, given: Values) -> list[Field]:
    who = _fighters(scene, "fighter", say("Treated by"), care.medics(scene), given)
    whom = _fighters(scene, "patient", say("Patient"), _patients(scene), given)
    if not (who.default and whom.default):
        return [who, whom]
    names = {id: care.TREATMENTS[id] for id in care.treatments(scene.member(str(whom.default)))}
    treatment = _chosen("treatment", say("Treatment"), names, given)
    traits = care.Treat(treatment=str(treatment.default)).traits
    return [
        who,
        whom,
        treatment,
        number("so-far", say("Successes so far"), least=0, most=999, place="more"),
        *shared_inputs(scene.member(str(who.default)), traits),
    ]


def _preview_treatment(scene: GunfightScene, given: Values) -> list[Block]:
    treat = care.Treat.read(given)
    attempt = treat.attempt(scene)
    progress = say_count(
        "{total} of {count} success so far.",
        "{total} of {count} successes so far.",
        treat.needed(scene),
        total=treat.so_far,
    )
    if treat.minutes == 1:
        return pool_preview(attempt, [progress, say("Each roll takes a minute.")])
    reminders = [progress, say("Each roll takes an hour.")]
    if names := tuple(map(scene.name_of, care.bleeding(scene))):
        reminders.append(say("⚠ These will bleed to death meanwhile: {names}.", names=names))
    return pool_preview(attempt, reminders)


TREAT = Procedure[GunfightScene](
    id=care.Treat.procedure_id,
    name=say("Treat the hurt"),
    run=care.Treat.run,
    outcomes={"under-way": say("Under way"), "done": say("Done")},
    inputs=_treatment_inputs,
    preview=_preview_treatment,
    good=("done",),
    listed=_anyone_is_hurt,
)
