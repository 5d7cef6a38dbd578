"""An attack: a skill check against a TN that rises with range."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import rolls, skills, traits, weapons
from frontier_desk.games.twtw.rules.action_classes import ActionClass, classify
from frontier_desk.games.twtw.rules.initiative import chance_to_meet
from frontier_desk.games.twtw.rules.rolls import Check, Modifiers
from frontier_desk.games.twtw.rules.skills import Skill
from frontier_desk.games.twtw.rules.traits import USUAL_TRAIT
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import remembered, remembered_of_picks
from frontier_desk.tabletop.character.weapons import chosen_weapon, fire
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.row_views import RowView


@immutable(kw_only=True)
class Movement(RowView):
    """What an attacker does besides attacking."""

    table_id = "movement"

    moves: bool
    modifier: int
    """To a ranged attack."""


@immutable(kw_only=True)
class Cover(RowView):
    """What a target hides behind."""

    table_id = "cover"

    tn: int
    """What it adds against a ranged attack."""


@immutable(kw_only=True)
class Attack(Modifiers):
    """What an attacker chooses."""

    weapon: str = ""
    movement: str = "still"
    paces: int = 1
    cover: str = ""
    skill: str = ""
    """A skill to use instead of the weapon's."""
    felling: int | None = None
    """The bumps that put the target down, if not the campaign's number."""


@immutable(kw_only=True)
class AttackResult:
    """How an attack came out."""

    weapon: Weapon
    tn: int
    result: int | None
    bumps: int | None
    """None for a miss."""
    puts_down: bool

    @property
    def outcome(self) -> Outcome:
        """In words, and as yet with no change to anyone."""
        values = {"result": self.result, "bumps": self.bumps}
        steps = [rolls.against(self.result, self.tn)]
        if self.bumps is None:
            return Outcome("miss", say("Miss"), values, steps)
        headline = say("Hit")
        if self.bumps:
            headline = say_count("Hit, {count} bump", "Hit, {count} bumps", self.bumps)
        if self.weapon.damage:
            steps.append(say("Damage: {damage}.", damage=self.weapon.damage))
        if not self.puts_down:
            return Outcome("hit", headline, values, steps)
        steps.append(say("That puts the target down."))
        return Outcome("down", headline, values, steps)

    def spend(self, sheet: Sheet) -> Sheet:
        """Takes the round out of the attacker's gun."""
        if sheet.find(self.weapon.id) is None:
            return sheet
        return fire(sheet, self.weapon.id)


def weapon_of(sheet: Sheet, attack: Attack) -> Weapon:
    """The chosen weapon, or else the first."""
    return chosen_weapon(weapons.usable(sheet), attack.weapon)


def class_of(sheet: Sheet, attack: Attack) -> ActionClass:
    """What the attack counts as, by its movement and its weapon."""
    moves = Movement.find(sheet.rules, attack.movement).moves
    return classify(moves, weapon_of(sheet, attack).reach)


def _skill_of(sheet: Sheet, attack: Attack) -> Skill | None:
    if held := sheet.find(attack.skill):
        return Skill.of(held)
    return skills.called(sheet, weapon_of(sheet, attack).skill)


def _trait_of(sheet: Sheet, weapon: Weapon, skill: Skill | None) -> str:
    """The skill's trait comes before the weapon's."""
    if skill and traits.if_in_use(sheet.rules, skill.trait):
        return skill.trait
    return traits.if_in_use(sheet.rules, weapon.trait) or USUAL_TRAIT


@remembered
def _check(sheet: Sheet, attack: Attack) -> Check:
    weapon = weapon_of(sheet, attack)
    skill = _skill_of(sheet, attack)
    trait = _trait_of(sheet, weapon, skill)
    dice = skills.dice(sheet, skill, trait) if skill else traits.untrained_dice(sheet, trait)
    modifier = attack.whole_modifier(sheet, trait, "attack")
    if weapon.is_ranged:
        movement = Movement.find(sheet.rules, attack.movement)
        modifier = modifier.plus(movement.as_part(movement.modifier))
    return Check(weapon.title, dice, modifier)


def code(sheet: Sheet, weapon_id: str) -> str:
    """The check for a plain attack with a weapon, such as "3d8+1"."""
    return _check(sheet, Attack(weapon=weapon_id)).code


@remembered_of_picks
def _tn(sheet: Sheet, attack: Attack) -> Breakdown:
    """Each range increment after the first adds a step."""
    weapon = weapon_of(sheet, attack)
    tn = Breakdown(say("TN"), (sheet.option_part("attack-tn", say("An attack")),))
    if not weapon.is_ranged:
        return tn
    steps = max(0, attack.paces - 1) // weapon.increment
    step = sheet.option_part("range-step")
    name = say_count("Range: {count} pace", "Range: {count} paces", attack.paces)
    cover = Cover.find(sheet.rules, attack.cover)
    return tn.plus(Part(name, step.amount * steps, step.origin), cover.as_part(cover.tn))


@remembered
def chance_to_hit(sheet: Sheet, attack: Attack) -> float:
    """By the dice."""
    return chance_to_meet(_check(sheet, attack), _tn(sheet, attack).total)


def resolve(sheet: Sheet, attack: Attack, chance: Chance) -> AttackResult:
    """Draws for the attack. Refuses an empty gun."""
    weapon = weapon_of(sheet, attack)
    weapon.check_loaded()
    tn = _tn(sheet, attack).total
    result = _check(sheet, attack).draw(chance, weapon.title)
    bumps = rolls.count_bumps(sheet.rules, result, tn)
    felling = attack.felling
    if felling is None:
        felling = sheet.options.number("felling-bumps")
    puts_down = bumps is not None and bumps >= felling
    return AttackResult(weapon=weapon, tn=tn, result=result, bumps=bumps, puts_down=puts_down)


# In the roller


def _inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    attack = Attack.read(inputs)
    weapon = weapon_of(sheet, attack)
    fields = [
        choice("weapon", say("Weapon"), {each.id: each.title for each in weapons.usable(sheet)}),
        choice("movement", say("Movement"), sheet.rules.tables[Movement.table_id].choices),
    ]
    if weapon.is_ranged:
        fields.append(number("paces", say("Paces away"), 1, least=1, most=9999))
        covers = sheet.rules.tables[Cover.table_id].choices
        fields.append(choice("cover", say("Cover"), covers, place="more"))
    trait = _trait_of(sheet, weapon, _skill_of(sheet, attack))
    fields.extend(rolls.modifier_inputs(sheet, trait, "attack"))
    return [*fields, _skill_input(sheet), _felling_input(sheet)]


def _skill_input(sheet: Sheet) -> Field:
    choices: dict[str, Text] = {"": say("The weapon’s")}
    for skill in skills.known(sheet):
        choices[skill.id] = skill.title
    return choice("skill", say("Skill"), choices, place="more")


def _felling_input(sheet: Sheet) -> Field:
    usual = sheet.options.number("felling-bumps")
    hint = say("A Frontier Desk default: set it by the weapon and the target.")
    return number("felling", say("Bumps to put down"), usual, least=0, place="more", summary=hint)


def preview(sheet: Sheet, attack: Attack) -> list[Block]:
    """The check and its TN. Refuses an empty gun."""
    weapon_of(sheet, attack).check_loaded()
    return [*_check(sheet, attack).preview(), Sum(_tn(sheet, attack))]


def _preview(sheet: Sheet, inputs: Values) -> list[Block]:
    attack = Attack.read(inputs)
    counts_as = say("Class: {name}.", name=class_of(sheet, attack).name)
    return [*preview(sheet, attack), Remark(counts_as)]


def _roll(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    made = resolve(sheet, Attack.read(inputs), chance)
    return made.outcome.but(change=made.spend, title=made.weapon.title)


ATTACK: Procedure[Sheet] = Procedure(
    id="attack",
    name=say("Attack"),
    run=_roll,
    outcomes={"miss": say("Miss"), "hit": say("Hit"), "down": say("Target down")},
    inputs=_inputs,
    preview=_preview,
    good=("hit", "down"),
    watch=("down",),
)
