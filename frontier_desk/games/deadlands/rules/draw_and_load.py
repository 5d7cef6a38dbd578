"""Drawing and reloading in a hurry."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import FAIR, Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules.weapons import is_thrown, weapon_input, weapon_of
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


def loadable(sheet: Sheet) -> list[Held]:
    """Guns with room for a round, the emptiest first."""
    guns = (weapon for weapon in sheet.held("weapon") if not is_thrown(weapon))
    with_room = (gun for gun in guns if ammunition.room(gun))
    return sorted(with_room, key=ammunition.loaded)


def load_more(sheet: Sheet, gun_id: str, rounds: int) -> Sheet:
    return ammunition.load(sheet, gun_id, ammunition.loaded(sheet.get(gun_id)) + rounds)


def _load_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = [choice("weapon", say("Gun"), {gun.id: gun.title for gun in loadable(sheet)})]
    if sheet.taken("spare-cylinder"):
        fields.append(flag("cylinder", say("With the spare cylinder")))
    return fields


def _prepare_load(sheet: Sheet, inputs: Values) -> Attempt:
    gun = sheet.find(inputs.text("weapon"))
    if gun is None:
        raise Refusal(say("{name} has no gun that needs loading.", name=sheet.character.title))
    check = aptitude_check(sheet, "speed-load", gun.text("concentration"))
    steps = [sheet.options.number(f"{count}-rounds-tn") for count in ("two", "three")]
    room = ammunition.room(gun)

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline)
        rounds = 0 if result.bust else 1 + sum(result.total >= tn for tn in steps)
        if inputs.flag("cylinder"):
            rounds = room if result.success else 0
        rounds = min(rounds, room)
        builder.do(partial(load_more, gun_id=gun.id, rounds=rounds))
        headline = say_count("{count} round loaded", "{count} rounds loaded", rounds)
        return builder.outcome(result.word, headline, {"rounds": rounds})

    tn = FAIR if inputs.flag("cylinder") else steps[0]
    check = check.against(tn)
    return Attempt(check, settle, [use_action], raises=None, risky=True)


SPEED_LOAD = ChipCheck(
    id="speed-load",
    name=say("Speed-load"),
    prepare=_prepare_load,
    inputs=_load_inputs,
    chart="rounds",
    listed=lambda sheet: bool(loadable(sheet)),
)


def _prepare_draw(sheet: Sheet, inputs: Values) -> Attempt:
    weapon = weapon_of(sheet, inputs)

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline)
        if result.success:
            builder.offer(say("Attack"), Roll("attack", {"weapon": weapon.id}))
            return builder.outcome(result.word, say("Drawn in time to use it"), result.values)
        builder.do(use_action)
        return builder.outcome(result.word, say("Drawing takes the action"), result.values)

    check = aptitude_check(sheet, "quick-draw", weapon.text("concentration"))
    return Attempt(check, settle, risky=True)


QUICK_DRAW = ChipCheck(
    id="quick-draw",
    name=say("Quick draw"),
    prepare=_prepare_draw,
    inputs=lambda sheet, inputs: [weapon_input(sheet)],
)
