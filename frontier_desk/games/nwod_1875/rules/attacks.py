"""The pool of an attack with a weapon from the sheet."""

from dataclasses import replace

from frontier_desk.games.nwod_1875.changeling import wyrd
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import derived, horses, manoeuvres, pools, riding, weapons
from frontier_desk.games.nwod_1875.rules.armor import worn_armor
from frontier_desk.games.nwod_1875.rules.dice import NEVER_AGAIN, Successes, average_successes
from frontier_desk.games.nwod_1875.rules.merits import specialties_in
from frontier_desk.games.nwod_1875.rules.modifiers import (
    CalledShot,
    OwnCover,
    Posture,
    RangeBand,
    TargetCover,
)
from frontier_desk.games.nwod_1875.rules.pools import Attempt, Choices, PoolRoll
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.weapons import chosen_weapon, load
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, english, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part

MOST_AIM = 3
BURST = 3


@immutable(kw_only=True)
class AttackChoices(Choices):
    """What the attacker decides. The choices from tables start as their first rows."""

    weapon: str = ""
    skill: str = ""
    terrain: int = 0
    bystanders: int = 0
    posture: str = ""
    called_shots: str = ""
    both_barrels: bool = False
    double_tap: bool = False
    second_pistol: bool = False
    all_out: bool = False
    off_hand: bool = False
    one_hand: bool = False

    def weapon_on(self, sheet: Sheet) -> Weapon:
        """The chosen weapon, or else the first on the sheet."""
        return chosen_weapon(weapons.usable(sheet), self.weapon)

    @property
    def rounds(self) -> int:
        """How many the attack fires."""
        if self.double_tap:
            return BURST
        if self.both_barrels:
            return 2
        return 1


@immutable(kw_only=True)
class Situation:
    """How attacker and target stand. A fight knows this; on a sheet, the player says it."""

    gait: str = ""
    range: str = ""
    aim: int = 0
    concealment: str = ""
    own_concealment: str = ""
    defense: int = 0
    armor: int = 0


def skills_for(sheet: Sheet, weapon: Weapon) -> list[str]:
    """The Skills that can roll a weapon, the character's best first."""
    return sorted(weapon.skills, key=sheet.rating, reverse=True)


def traits_for(sheet: Sheet, weapon: Weapon, skill: str) -> tuple[str, str]:
    """The Attribute and the Skill. A Skill that does not fit the weapon gives way to the best."""
    if skill not in weapon.skills:
        skill = skills_for(sheet, weapon)[0]
    if weapon.is_ranged or _uses_finesse(sheet, weapon):
        return "dexterity", skill
    return "strength", skill


def fitting_specialty(sheet: Sheet, weapon: Weapon, skill: str) -> str:
    """The id of the character's specialty in this Skill that names the weapon, or ""."""
    for specialty in specialties_in(sheet, skill):
        if weapon.fits(specialty.held.pick.detail):
            return specialty.id
    return ""


def _uses_finesse(sheet: Sheet, weapon: Weapon) -> bool:
    if not sheet.taken("fighting-finesse", english(weapon.entry.name)):
        return False
    return sheet.rating("dexterity") > sheet.rating("strength")


def weapon_part(weapon: Weapon) -> Part:
    """The dice that a weapon adds."""
    return Part(weapon.title, weapon.damage, weapon.entry.origin_of("damage"))


def attempt(sheet: Sheet, choices: AttackChoices, situation: Situation) -> Attempt:
    """The pool of an attack, whether or not the weapon is loaded."""
    if choices.willpower:
        pools.check_willpower(sheet)
    attack = _unhurt_attempt(sheet, choices, situation)
    dice = attack.dice.plus(*derived.wound_parts(sheet))
    if situation.range == "beyond":
        dice = dice.plus(Part(say("Beyond long range"), -max(0, dice.total), "default"))
    return attack if dice is attack.dice else replace(attack, dice=dice)


@lasting
def _unhurt_attempt(sheet: Sheet, choices: AttackChoices, situation: Situation) -> Attempt:
    weapon = choices.weapon_on(sheet)
    parts = [weapon_part(weapon)]
    parts += _strength_parts(sheet, weapon, choices)
    parts += _manner_parts(sheet, weapon, choices, situation)
    parts += _target_parts(sheet, weapon, choices, situation)
    title = weapon.title
    if weapon.is_ranged and situation.gait:
        title = say("{weapon}, from horseback", weapon=weapon.title)
        parts += riding.saddle_parts(
            sheet,
            weapon,
            gait=situation.gait,
            terrain=choices.terrain,
            stunt_riding=sheet.taken("stunt-riding") is not None,
        )
    if weapon.is_ranged and situation.range != "beyond":
        parts += RangeBand.parts(sheet.rules, situation.range)
    traits = traits_for(sheet, weapon, choices.skill)
    if not choices.specialty:
        choices = replace(choices, specialty=fitting_specialty(sheet, weapon, traits[1]))
    attack = pools.attempt(sheet, traits, choices, title=title, targets=["attack"], extra=parts)
    again = 8 if choices.both_barrels else weapon.again
    if again < attack.again < NEVER_AGAIN:
        attack = replace(attack, again=again)
    return attack


def _strength_parts(sheet: Sheet, weapon: Weapon, choices: AttackChoices) -> list[Part]:
    strength = sheet.rating("strength")
    parts = []
    missing = weapon.strength - strength
    if choices.one_hand:
        missing += 1
    if not sheet.options.flag("strength-per-point"):
        missing = min(missing, 1)
    if missing > 0:
        parts.append(Part(say("Too little Strength"), -missing))
    if not weapon.is_ranged and any(layer.strength > strength for layer in worn_armor(sheet)):
        parts.append(Part(say("Armor too heavy"), -1, "default"))
    return parts


def _manner_parts(
    sheet: Sheet, weapon: Weapon, choices: AttackChoices, situation: Situation
) -> list[Part]:
    parts = []
    if (choices.off_hand or choices.second_pistol) and not sheet.taken("ambidextrous"):
        parts.append(Part(say("Off hand"), -2))
    if choices.second_pistol:
        parts.append(Part(say("Second pistol"), -1))
    elif weapon.is_ranged and situation.aim:
        parts.append(Part(say("Aiming"), situation.aim))
    if choices.double_tap:
        parts.append(Part(say("Double Tap"), 1, "house"))
    if choices.all_out:
        parts.append(Part(say("All-out attack"), 2))
    return parts


def _target_parts(
    sheet: Sheet, weapon: Weapon, choices: AttackChoices, situation: Situation
) -> list[Part]:
    parts = []
    if choices.bystanders:
        parts.append(Part(say("People in the way"), -2 * choices.bystanders))
    if weapon.is_ranged:
        parts += TargetCover.parts(sheet.rules, situation.concealment)
        parts += OwnCover.parts(sheet.rules, situation.own_concealment)
    parts += Posture.parts(sheet.rules, choices.posture)
    parts += CalledShot.parts(sheet.rules, choices.called_shots)
    if situation.defense:
        parts.append(Part(say("Target’s Defense"), -situation.defense))
    if situation.armor > weapon.piercing:
        parts.append(Part(say("Target’s armor"), weapon.piercing - situation.armor))
    return parts


def usual_dice(sheet: Sheet, weapon: Weapon) -> Text:
    """The pool with no choices made and no target, in words."""
    dice = attempt(sheet, AttackChoices(weapon=weapon.id), Situation()).dice.total
    if dice > 0:
        return say_count("{count} die", "{count} dice", dice)
    return say("chance die")


@lasting
def average_harm(sheet: Sheet, weapon_id: str, situation: Situation) -> float:
    """The damage that a plain attack does on average, unhurt, with bashing counted as half."""
    choices = AttackChoices(weapon=weapon_id)
    weapon = choices.weapon_on(sheet)
    if weapon.is_lasso:
        return 0
    attack = attempt(sheet, choices, situation)
    successes = average_successes(attack.dice.total, attack.again)
    if weapon.lethal:
        return successes
    return successes / 2


def manoeuvre_reminders(sheet: Sheet, weapon: Weapon) -> list[Text]:
    """The known manoeuvres that go with a weapon."""
    if weapon.is_gun:
        return manoeuvres.reminders(sheet, "gun")
    return manoeuvres.reminders(sheet, weapon.use)


def pay_for(sheet: Sheet, choices: AttackChoices) -> Sheet:
    """Takes an attack's rounds, Glamour and Willpower off the sheet."""
    weapon = choices.weapon_on(sheet)
    sheet = wyrd.spend_glamour(sheet, choices.glamour)
    if choices.willpower:
        sheet = pools.spend_willpower(sheet)
    if weapon.capacity:
        sheet = load(sheet, weapon.id, weapon.loaded - choices.rounds)
    return sheet


@immutable(kw_only=True)
class SheetAttack(AttackChoices, Situation, PoolRoll):
    """An attack outside a fight, where nobody takes the damage."""

    def attempt(self, sheet: Sheet) -> Attempt:
        """Refuses if the gun holds too few rounds."""
        self.weapon_on(sheet).check_loaded(self.rounds)
        if self.second_pistol and self.aim:
            raise Refusal(say("Two pistols cannot be aimed."))
        return attempt(sheet, choices=self, situation=self)

    def reminders(self, sheet: Sheet) -> list[Text]:
        """A rider's check, and the manoeuvres that fit."""
        reminders = manoeuvre_reminders(sheet, self.weapon_on(sheet))
        if self.gait and horses.needs_ride_check(sheet):
            return [riding.CHECK_FIRST, *reminders]
        return reminders

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """Says the damage, and uses up the rounds."""

        def pay(sheet: Sheet) -> Sheet:
            return pay_for(sheet, self)

        effect = _effect(self.weapon_on(sheet), result)
        return attempt.outcome(result, effect).but(change=pay)


def _effect(weapon: Weapon, result: Successes) -> Text:
    if result.dramatic:
        return say("The weapon fails, or the attack hits someone else.")
    if not result.number:
        return say("A miss.")
    if weapon.is_lasso:
        return say("The target is held.")
    if weapon.lethal:
        return say("{points} lethal damage.", points=result.number)
    return say("{points} bashing damage.", points=result.number)
