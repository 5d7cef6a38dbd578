"""What the one-roll rules and the percentile game each do their own way."""

from collections.abc import Callable, Iterable, Sequence

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet, Wound
from frontier_desk.games.boot_hill.rules import attack_rolls, rolls, scores, weapons, wounds
from frontier_desk.games.boot_hill.rules.percentile import harm, numbers, procedures
from frontier_desk.games.boot_hill.rules.tables import Situation, plays_percentile
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.tabletop.rules.rulebook import Rules


@immutable(kw_only=True)
class System:
    """The sheet and the board ask the campaign's system, and so serve both."""

    first_shot: Callable[[Sheet, str, str, tuple[str, ...]], Breakdown]
    """From the ids of a weapon, a movement and the situations that apply."""
    situations: Callable[[Rules], Sequence[Situation]]
    spaces: Callable[[Sheet, str], Breakdown]
    as_taken: Callable[[Sheet, Iterable[Wound]], list[Wound]]
    hurt: Callable[[Sheet, Iterable[Wound]], Sheet]
    injury: Callable[[Sheet], Injury]
    effects: Callable[[Sheet], Text]
    check_bravery: Callable[[Sheet, int, Chance], Outcome]
    """Against a DV."""
    shoot: Procedure[Sheet]
    brawl: Procedure[Sheet]


_ONE_ROLL = System(
    first_shot=scores.first_shot,
    situations=Situation.all,
    spaces=scores.spaces,
    as_taken=wounds.as_taken,
    hurt=wounds.hurt,
    injury=wounds.injury,
    effects=wounds.effects,
    check_bravery=rolls.check_bravery,
    shoot=attack_rolls.SHOOT,
    brawl=attack_rolls.BRAWL,
)
_PERCENTILE = System(
    first_shot=numbers.first_shot,
    situations=numbers.situations,
    spaces=numbers.spaces,
    as_taken=harm.as_taken,
    hurt=harm.hurt,
    injury=harm.injury,
    effects=harm.effects,
    check_bravery=procedures.check_bravery,
    shoot=procedures.SHOOT,
    brawl=procedures.BRAWL,
)


def system_of(rules: Rules) -> System:
    """The one that the campaign plays."""
    return _PERCENTILE if plays_percentile(rules) else _ONE_ROLL


def first_shot(sheet: Sheet, weapon_id: str = "") -> Breakdown:
    """Standing ready with this weapon, or else with the usual one."""
    if not weapon_id and (weapon := weapons.to_hand(sheet)):
        weapon_id = weapon.id
    return system_of(sheet.rules).first_shot(sheet, weapon_id, "still", ())


def paces(sheet: Sheet) -> list[Breakdown]:
    """The two that the sheet shows."""
    return [system_of(sheet.rules).spaces(sheet, id) for id in ("walking", "running")]


def hurt(sheet: Sheet, made: Iterable[Wound]) -> Sheet:
    """Writes wounds down as the campaign's system does."""
    return sheet.with_character(_wounded(sheet, tuple(made)))


@remembered
def _wounded(sheet: Sheet, made: tuple[Wound, ...]) -> Gunfighter:
    return system_of(sheet.rules).hurt(sheet, made).character


@remembered
def is_out(sheet: Sheet) -> bool:
    """Whether the gunfighter is dead or unconscious."""
    return sheet.injury in ("down", "dead")
