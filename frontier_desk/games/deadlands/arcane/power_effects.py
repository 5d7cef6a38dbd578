"""The step after a power works: its damage, its healing or its modifier finds a target."""

import re
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.arcane.effects import (
    CURES,
    HARMS,
    MODIFIERS,
    MOST_AMOUNT,
    Effect,
    amount_key,
    mend,
    put_under,
    restore_wind,
)
from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.arcane.power_damage import PowerDamage
from frontier_desk.games.deadlands.arcane.powers import (
    HAND_FIELD,
    REMEMBERED,
    Power,
    power_by_entry,
    remember,
)
from frontier_desk.games.deadlands.character import DecisionOption, Hero, Sheet
from frontier_desk.games.deadlands.core.creatures import Harm
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, preceded_by
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import trait_or
from frontier_desk.games.deadlands.rules.targets import other_fighters, target_choices
from frontier_desk.games.deadlands.rules.wounds import Victim, shrugs_off
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, choice, number, words
from frontier_desk.tabletop.fight.scene import whole_fight
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Edit, Enlist, Roll
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.entries import Bonus

ELSEWHERE = "elsewhere"
"""The target who is not in the scene, and is chosen from the cast after the roll."""

_AMOUNTS = {
    "heal": say("Wound levels mended"),
    "breath": say("Wind restored"),
    "bonus": say("Size of the bonus"),
    "penalty": say("Size of the penalty"),
}


def follow_with_effect(
    builder: OutcomeBuilder,
    power: Power,
    hand: str = "",
    *,
    kills: bool = False,
    times: int = 1,
    target: str = "",
) -> None:
    """What leaves nothing to choose happens at once. The rest waits on the sheet."""
    effect = Effect.of(power.held).for_hand(hand)
    if kills or effect.does in HARMS:
        _follow_with_damage(builder, effect, hand, kills=kills, times=times)
        return
    if effect.does not in (*CURES, *MODIFIERS):
        return
    if effect.target == "self":
        target = builder.sheet.character.id
    amount = effect.amount or effect.amount_below(hand)
    step = PowerEffect(power=power.entry.id, hand=hand, times=times, target=target, amount=amount)
    if target and effect.amount and not (effect.lacks_rounds or effect.chooses_a_trait):
        builder.mark_decided()
        builder.tell(step.land(builder, effect))
        return
    inputs = {id: value for id, value in step.inputs.items() if value}
    option = DecisionOption(say("Apply it"), "power-effect", inputs, at_once=False)
    question = joined([say("{power} has worked", power=power.title), HANDS.get(hand, "")])
    builder.ask(question, [option])


def _follow_with_damage(
    builder: OutcomeBuilder, effect: Effect, hand: str, *, kills: bool, times: int
) -> None:
    """In a fight, a harmful power's damage waits to be dealt. Otherwise it is only offered."""
    inputs: dict[str, Value] = {
        "power": effect.entry.id,
        "kills": kills,
        "hand": hand,
        "damage": _multiplied(effect.amount or effect.amount_below(hand), times),
        "wind": effect.does == "wind",
        "asks": not effect.amount and times == 1,
    }
    as_set = Effect.of(effect.held)
    name = say("Deal its damage")
    is_due = bool(kills or as_set.does or as_set.harmful)
    if is_due and other_fighters(builder.sheet):
        option = DecisionOption(name, "power-damage", inputs, at_once=False)
        builder.ask(joined([effect.title, say("Whom does it strike?")]), [option])
    elif not kills:
        builder.offer(name, Roll(PowerDamage.procedure_id, inputs), is_due=is_due)


def _multiplied(amount: str, times: int) -> str:
    """Twice `2d6+1` is `4d6+2`."""
    if times == 1:
        return amount
    counted = re.sub(r"(?<![0-9])(?=[dD][0-9])", "1", amount)
    return re.sub(r"(?<![dD0-9])[0-9]{1,3}", lambda found: str(int(found[0]) * times), counted)


def _recipients(sheet: Sheet, effect: Effect) -> dict[str, Text]:
    """The likeliest first."""
    hero = sheet.character
    if effect.target == "self":
        return {hero.id: hero.title}
    scene = whole_fight(sheet)
    if scene is None:
        mounts = {mount.character.id: mount.character.title for mount in mounts_of(sheet)}
        return {ELSEWHERE: say("Someone else"), hero.id: hero.title, **mounts}
    choices = {**target_choices(sheet), hero.id: hero.title}
    if effect.target != "friend":
        return choices
    side = scene.fight.fighter(hero.id).side
    friends = [each.id for each in scene.fight.fighters if each.side == side and each.id != hero.id]
    return {id: choices[id] for id in (*friends, hero.id, *choices)}


def _rolled(chance: Chance, amount: str, purpose: Text) -> int:
    """A plain number is not thrown, so nobody is asked for its dice."""
    if re.fullmatch(r"[-+]?[0-9]{1,3}", amount.strip()):
        return int(amount)
    return chance.throw(Total(amount), purpose, aside=True)


def _for_someone(name: Text, change: Change[Hero], id: str) -> Edit:
    return Edit(name, lambda sheet: sheet.on_member(id, change))


@immutable(kw_only=True)
class PowerEffect(SheetRoll):
    """Lays a power's healing or modifier on one target."""

    procedure_id = "power-effect"
    name = say("A power’s effect")
    outcomes = {"applied": say("Applied")}

    power: str
    """The id of its entry, since a hex cast off the cuff has no pick."""
    hand: str = ""
    times: int = 1
    target: str = ""
    """Blank for the likeliest."""
    amount: str = ""
    rounds: int | None = None
    trait: str = ""

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Only a power that has worked leads to it."""
        return False

    def _effect(self, sheet: Sheet) -> Effect | None:
        held = power_by_entry(sheet, self.power)
        if held is None:
            return None
        effect = Effect.of(held).for_hand(self.hand)
        return effect if effect.does in _AMOUNTS else None

    def _present_effect(self, sheet: Sheet) -> Effect:
        if effect := self._effect(sheet):
            return effect
        raise Refusal(say("{name} has nothing to do that with.", name=sheet.character.title))

    def is_stale(self, sheet: Sheet) -> bool:
        """Whether the power or its target is gone, or its amount cannot be rolled."""
        effect = self._effect(sheet)
        if effect is None or self.target not in ("", *_recipients(sheet, effect)):
            return True
        try:
            parse(self.amount or "0")
        except Refusal:
            return True
        return False

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The target, and whatever the rules lack."""
        fields = [
            words("power", cls.name, place="hidden"),
            HAND_FIELD,
            number("times", cls.name, 1, most=MOST_AMOUNT, place="hidden"),
        ]
        effect = cls.read(inputs)._effect(sheet)
        if effect is None:
            return fields
        fields.append(choice("target", say("Target"), _recipients(sheet, effect)))
        if effect.chooses_a_trait:
            traits = {trait.id: trait.name for trait in sheet.rules.group(effect.modifies)}
            fields.append(choice("trait", say("Trait"), traits))
        hint: Text = say("Dice or a number.") if effect.amount else REMEMBERED
        fields.append(words("amount", _AMOUNTS[effect.does], effect.amount, summary=hint))
        if effect.lacks_rounds:
            hint = joined([say("0 lasts until it is ended."), REMEMBERED], " ")
            fields.append(number("rounds", say("Rounds"), None, least=0, most=999, summary=hint))
        return fields

    @classmethod
    def run(cls, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        """Whoever is at the roller is asked for the numbers that the rules lack."""
        roll = cls.read(inputs)
        effect = roll._present_effect(sheet)
        if not roll.amount.strip() or (effect.lacks_rounds and roll.rounds is None):
            raise Refusal(say("Fill in the blanks from your book. They are asked for only once."))
        outcome = super().run(sheet, inputs, chance)
        learned: dict[str, Value] = {}
        if not effect.amount:
            learned[amount_key(roll.hand)] = roll.amount.strip()
        if effect.lacks_rounds:
            learned["rounds"] = roll.rounds
        if not learned:
            return outcome
        return preceded_by([partial(remember, entry_id=roll.power, fields=learned)], outcome)

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """With no amount, as in a fight that plays itself, nothing happens."""
        effect = self._present_effect(sheet)
        builder = OutcomeBuilder(sheet, chance)
        headline: Text = say("No amount is written in for it")
        if self.amount.strip():
            target = self.target or next(iter(_recipients(sheet, effect)))
            headline = replace(self, target=target).land(builder, effect)
        return builder.outcome("applied", headline).but(title=effect.title)

    def land(self, builder: OutcomeBuilder, effect: Effect) -> Text:
        """Rolls the amount and applies it. Gives a line that says what has happened."""
        sheet = builder.sheet
        rolled = _rolled(builder, self.amount, _AMOUNTS[effect.does])
        amount = min(abs(rolled) * self.times, MOST_AMOUNT)
        change, line = self._change(sheet, effect, amount)
        if self.target == ELSEWHERE:
            name = say("Choose who gets it…")
            builder.offer(name, Enlist(name, partial(_for_someone, effect.title, change)))
            return line
        recipient = sheet
        if self.target != sheet.character.id:
            recipient = sheet.member(self.target)
        victim = Victim(recipient, harm=Harm("magic", effect.title))
        if effect.does == "penalty" and shrugs_off(builder, victim):
            return say("No harm is done")
        builder.do_to(victim.id, change)
        return joined([victim.name, line], ": ")

    def _change(self, sheet: Sheet, effect: Effect, amount: int) -> tuple[Change[Hero], Text]:
        if effect.does == "heal":
            line = say_count("Wounds mend {count} level", "Wounds mend {count} levels", amount)
            return partial(mend, levels=amount), line
        if effect.does == "breath":
            return partial(restore_wind, points=amount), say("Regains {count} Wind", count=amount)
        bonus = Bonus(effect.modifies, amount if effect.does == "bonus" else -amount)
        if effect.chooses_a_trait:
            first = sheet.rules.group(effect.modifies)[0].id
            bonus = bonus.but(target=f"{trait_or(sheet, self.trait, first)}-step")
        rounds = self.rounds if effect.lacks_rounds else effect.rounds
        lasts: Text = say("until it is ended")
        if rounds:
            lasts = say_count("for {count} round", "for {count} rounds", rounds)
        what = joined([sheet.game.targets(sheet.rules)[bonus.target], signed(bonus.amount)], " ")
        change = partial(put_under, power=effect.entry, bonus=bonus, rounds=rounds or 0)
        return change, joined([what, lasts], ", ")
