"""The roller's forms for the rolled actions of a gunfight."""

from collections.abc import Callable
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import positions, tactics
from frontier_desk.games.nwod_1875.fight.actions import common, harm, initiative, riders, waiting
from frontier_desk.games.nwod_1875.fight.actions.attacks import Attack
from frontier_desk.games.nwod_1875.fight.actions.standoff import CounterDraw
from frontier_desk.games.nwod_1875.fight.special_forms import CLAUSE, GRAPPLE, HITS, TREAT
from frontier_desk.games.nwod_1875.fight.state import GunfightScene
from frontier_desk.games.nwod_1875.fight.wagons import target_choices
from frontier_desk.games.nwod_1875.rules import (
    attacks,
    manoeuvres,
    riding,
    riding_forms,
    roll_forms,
)
from frontier_desk.games.nwod_1875.rules.attack_forms import attacker_inputs
from frontier_desk.games.nwod_1875.rules.attacks import Situation
from frontier_desk.games.nwod_1875.rules.dice import EXCEPTIONAL, SUCCEEDING
from frontier_desk.games.nwod_1875.rules.pool_forms import pool_preview
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.fight.forms import fighter_input, for_fighter
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.views import view_values

_KNOWN_TO_THE_BOARD = view_values(Situation()).keys()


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
    pool = pool_preview(attack.attempt(scene), _attack_reminders(scene, attack))
    weapon = attack.weapon_on(scene.member(attack.fighter))
    return [Remark(attack.title(scene, weapon), "strong"), *pool]


ATTACK = Procedure[GunfightScene](
    id=Attack.procedure_id,
    name=say("Attack"),
    run=Attack.run,
    outcomes=HITS,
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


def _with_sheet_form(
    action_type: type[common.FighterRoll],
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
        return outcome.but(then=(), then_is_due=False)

    return replace(borrowed, run=run)


PROCEDURES = (
    ATTACK,
    GRAPPLE,
    INITIATIVE,
    COUNTER_DRAW,
    _with_sheet_form(common.RollTraits, roll_forms.TRAITS),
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
