"""The roller's forms for the rolled actions of a gunfight."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import (
    actions,
    care,
    grapples,
    harm,
    initiative,
    positions,
    riders,
    tactics,
    waiting,
)
from frontier_desk.games.nwod_1875.fight.attacks import Attack
from frontier_desk.games.nwod_1875.fight.clauses import Invoke, is_attack
from frontier_desk.games.nwod_1875.fight.standoff import CounterDraw
from frontier_desk.games.nwod_1875.fight.state import GunfightScene
from frontier_desk.games.nwod_1875.rules import (
    attacks,
    clause_rolls,
    manoeuvres,
    riding,
    riding_forms,
    roll_forms,
)
from frontier_desk.games.nwod_1875.rules.attack_forms import attacker_inputs
from frontier_desk.games.nwod_1875.rules.attacks import Situation
from frontier_desk.games.nwod_1875.rules.dice import EXCEPTIONAL, SUCCEEDING
from frontier_desk.games.nwod_1875.rules.pool_forms import pool_preview, shared_inputs
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.fight.board import (
    fighter_choices,
    fighter_input,
    for_fighter,
)
from frontier_desk.tabletop.fight.riders import target_choices
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.views import view_values

_KNOWN_TO_THE_BOARD = view_values(Situation()).keys()
_HITS = {"miss": say("Miss"), "hit": say("Hit"), "down": say("Leaves the target dying")}


def _attack_inputs(scene: GunfightScene, given: Values) -> list[Field]:
    who = fighter_input(scene, given, initiative.next_in_order(scene) or "")
    if len(scene.fight.ids) < 2:
        return [who]
    id = str(who.default)
    attack = Attack.read(given)
    others = target_choices(scene, tactics.targets(scene, id))
    whom = choice("target", say("Target"), others, attack.target)
    attack = replace(attack, fighter=id, target=str(whom.default))
    fields = [who, whom]
    mounted = bool(scene.fight.stance(id).gait)
    for field in attacker_inputs(scene.member(id), attack, mounted=mounted):
        if field.id not in _KNOWN_TO_THE_BOARD:
            fields.append(field)
    weapon = attack.weapon_on(scene.member(id))
    if weapon.is_shot:
        hint = say("Defense counts.")
        fields.append(flag("point-blank", say("At arm’s length"), place="more", summary=hint))
    if not weapon.is_ranged:
        hint = say("Up to twice Speed first, but no Defense.")
        fields.append(flag("charge", say("Charge ‹verb›"), summary=hint))
    if attack.meets_defense(scene, weapon):
        hint = say("+2 Defense.")
        fields.append(flag("resists", say("Target spends Willpower"), place="more", summary=hint))
    return fields


def _attack_reminders(scene: GunfightScene, attack: Attack) -> list[Text]:
    sheet = scene.member(attack.fighter)
    weapon = attack.weapon_on(sheet)
    reminders = list(attacks.manoeuvre_reminders(sheet, weapon))
    if not weapon.is_ranged:
        answers = manoeuvres.reminders(scene.member(attack.target), "defense")
        if answers:
            reminders.append(say("{name} can answer with:", name=scene.name_of(attack.target)))
            reminders += answers
        moves = positions.moves_to_reach(scene, attack.fighter, attack.target)
        if moves > 1 + attack.charge:
            reminders.append(say("⚠ The target is too far off to reach this turn."))
        if attack.charge and scene.fight.turn(attack.fighter).attacked:
            reminders.append(say("⚠ No charge is allowed once Defense has been used."))
    if riders.must_ride(scene, attack.fighter):
        reminders.append(riding.CHECK_FIRST)
    turn = scene.fight.turn(attack.fighter)
    is_paid_for = attack.standoff_shot(scene) or (turn.second_pistol and attack.second_pistol)
    if turn.instant and not is_paid_for:
        reminders.append(say("⚠ The Instant action is spent already."))
    return reminders


def _preview_attack(scene: GunfightScene, given: Values) -> list[Block]:
    attack = Attack.read(given)
    return pool_preview(attack.attempt(scene), _attack_reminders(scene, attack))


ATTACK = Procedure[GunfightScene](
    id=Attack.procedure_id,
    name=say("Attack"),
    run=Attack.run,
    outcomes=_HITS,
    inputs=_attack_inputs,
    preview=_preview_attack,
    good=("hit", "down"),
    watch=("down",),
    chart="successes",
    chart_top=EXCEPTIONAL,
)


def _preview_initiative(scene: GunfightScene, given: Values) -> list[Block]:
    lines = []
    for id in initiative.rollers(scene):
        bonus = initiative.bonus(scene, id)
        lines.append([Name(scene.group_name(id)), Name(f"d10 {signed(bonus.total)}", why=bonus)])
    return [Lines(lines)]


INITIATIVE = Procedure[GunfightScene](
    id=initiative.RollInitiative.procedure_id,
    name=say("Initiative"),
    run=initiative.RollInitiative.run,
    outcomes={"rolled": say("Rolled")},
    preview=_preview_initiative,
    has_odds=False,
)


def _preview_counter_draw(scene: GunfightScene, given: Values) -> list[Block]:
    lines = []
    for id, attempt in CounterDraw().attempts(scene).items():
        dice = say_count("{count} die", "{count} dice", attempt.dice.total)
        lines.append([Name(scene.name_of(id), note=attempt.title), Name(dice, why=attempt.dice)])
    return [Lines(lines), Remark(say("A tie goes to the threat."))]


def _awaits_counter_draw(scene: GunfightScene) -> bool:
    standoff = scene.fight.standoff
    return standoff is not None and standoff.stage == "testing"


COUNTER_DRAW = Procedure[GunfightScene](
    id=CounterDraw.procedure_id,
    name=say("Who sees it coming"),
    run=CounterDraw.run,
    outcomes={"threat-first": say("The threat fires first"), "interrupted": say("Interrupted")},
    preview=_preview_counter_draw,
    listed=_awaits_counter_draw,
)


def _standing(scene: GunfightScene) -> list[str]:
    return list(scene.standing)


def _everyone(scene: GunfightScene) -> list[str]:
    return scene.fight.ids


def _chosen(id: str, name: Text, choices: Mapping[str, Text], given: Values) -> Field:
    """A choice whose default is what is given, so that later fields can depend on it."""
    return choice(id, name, choices, given.text(id) if given.text(id) in choices else "")


def _fighters(scene: GunfightScene, id: str, name: Text, ids: list[str], given: Values) -> Field:
    return _chosen(id, name, fighter_choices(scene, ids), given)


def _grapple_inputs(scene: GunfightScene, given: Values) -> list[Field]:
    who = _fighters(scene, "fighter", say("Fighter"), _standing(scene), given)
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


GRAPPLE = replace(
    ATTACK,
    id=grapples.Grapple.procedure_id,
    name=say("Grapple ‹verb›"),
    run=grapples.Grapple.run,
    inputs=_grapple_inputs,
    preview=_preview_grapple,
)


def _changelings(scene: GunfightScene) -> list[str]:
    return [id for id in scene.standing if clause_rolls.CLAUSE.listed(scene.member(id))]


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


def _invocation(scene: GunfightScene, given: Values) -> Invoke:
    if not given.text("fighter"):
        raise Refusal(say("Nobody here has a clause to roll."))
    return Invoke.read(given)


def _preview_clause(scene: GunfightScene, given: Values) -> list[Block]:
    invoke = _invocation(scene, given).resisted(scene)
    sheet = scene.member(invoke.fighter)
    reminders = invoke.reminders(sheet)
    if is_attack(invoke.clause_on(sheet)):
        reminders.append(say("Each success is a point of lethal damage (Frontier Desk default)."))
    return pool_preview(invoke.attempt(sheet), reminders)


def _invoke(scene: GunfightScene, given: Values, chance: Chance) -> Outcome:
    return _invocation(scene, given).roll(scene, chance)


CLAUSE = replace(
    clause_rolls.CLAUSE.for_scene(run=_invoke, inputs=_clause_inputs, preview=_preview_clause),
    listed=lambda scene: bool(_changelings(scene)),
)


def _patients(scene: GunfightScene) -> list[str]:
    return [id for id in care.present(scene) if care.treatments(scene.member(id))]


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
    listed=lambda scene: bool(_patients(scene)),
)


def _with_sheet_form(
    action_type: type[actions.FighterRoll],
    procedure: Procedure[Sheet],
    among: Callable[[GunfightScene], list[str]] = _standing,
) -> Procedure[GunfightScene]:
    """A fighter's roll borrows its form from the sheet. What is due after it waits on the board."""

    def settle(scene: GunfightScene, id: str, given: Values, outcome: Outcome) -> GunfightScene:
        return action_type.read(given).settle(scene, outcome)

    borrowed = for_fighter(procedure, settle, among)

    def run(scene: GunfightScene, given: Values, chance: Chance) -> Outcome:
        outcome = borrowed.run(scene, given, chance)
        if outcome.word in SUCCEEDING:
            return outcome
        return replace(outcome, then=(), then_is_due=False)

    return replace(borrowed, run=run)


PROCEDURES = (
    ATTACK,
    GRAPPLE,
    INITIATIVE,
    COUNTER_DRAW,
    _with_sheet_form(actions.RollTraits, roll_forms.TRAITS),
    CLAUSE,
    TREAT,
    _with_sheet_form(waiting.NoticeAmbush, roll_forms.NOTICE_AMBUSH, _everyone),
    _with_sheet_form(riders.RideCheck, riding_forms.RIDE),
    _with_sheet_form(riders.CalmHorse, riding_forms.CALM_HORSE),
    replace(for_fighter(riding_forms.HORSE), listed=lambda scene: False),
    _with_sheet_form(riders.StayOn, riding_forms.STAY_ON, _everyone),
    replace(for_fighter(riding_forms.THROWN), run=riders.Fall.run),
    _with_sheet_form(harm.StayConscious, roll_forms.STAY_CONSCIOUS),
)
