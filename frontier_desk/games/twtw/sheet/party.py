"""A hero on the party screen."""

from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.rules import rolls, skills, traits
from frontier_desk.games.twtw.rules.wounds import penalty_code
from frontier_desk.games.twtw.sheet import wounds
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Cell, Lines, Name
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.party import CheckValue, Party, UsualCheck

_USUAL_TRAITS = ("acuity", "reflexes", "fortitude", "essence")


class HeroParty(Party[Hero]):
    """A check is of a trait, or of a skill, which some may have to try untrained."""

    def tracks(self, hero: Sheet) -> list[Block]:
        lines: list[list[Cell]] = []
        for index, wound in enumerate(hero.character.wounds):
            name = Name(wound.title, note=penalty_code(wound.penalty), tone="warning")
            lines.append([name, Button(say("Heal"), wounds.heal(index), "link")])
        take = Button(say("Take a wound"), wounds.take_wound(hero), "link")
        return [Lines([*lines, [take, wounds.down_box(hero)]])]

    def check_fields(self, blank: Sheet) -> list[Field]:
        names: dict[str, Text] = {"": say("The trait itself")}
        names |= {entry.id: entry.name for entry in blank.rules.offered("skill")}
        hint = say("A skill that is tied to a trait uses that one.")
        return [
            choice("trait", say("Trait"), traits.choices(blank.rules)),
            choice("skill", say("Skill"), names, summary=hint),
            rolls.tn_input(blank.rules),
        ]

    def usual_checks(self, blank: Sheet) -> list[UsualCheck]:
        names = traits.choices(blank.rules)
        return [UsualCheck(names[id], {"trait": id}) for id in _USUAL_TRAITS if id in names]

    def roll(self, hero: Sheet, check: Values) -> Roll:
        entry = hero.rules.entries.get(check.text("skill"))
        if entry is None:
            return Roll(rolls.CHECK.id, check.given)
        held = hero.taken(entry.id)
        skill = skills.Skill.of(held) if held else skills.Skill.of_entry(entry)
        trait = traits.if_in_use(hero.rules, skill.trait) or check.text("trait")
        using = held.id if held else "untrained"
        return Roll(rolls.CHECK.id, {**check.given, "trait": trait, "skill": using})

    def check_value(self, hero: Sheet, check: Values) -> CheckValue:
        return CheckValue(traits.dice(hero, check.text("trait")).code)
