"""A gunfighter on the party screen."""

from frontier_desk.games.boot_hill.character import ABILITIES, Gunfighter, Sheet
from frontier_desk.games.boot_hill.rules import rolls, scores
from frontier_desk.games.boot_hill.rules.percentile import abilities, procedures
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.sheet.percentile import strength_boxes
from frontier_desk.games.boot_hill.sheet.wounds import harm_boxes, take_wound
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Cell, Lines, Name, Remark
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.party import CheckValue, Party, UsualCheck
from frontier_desk.tabletop.rolls.procedure import Procedure


class GunfighterParty(Party[Gunfighter]):
    """A check is of one ability, by the campaign's system."""

    def tracks(self, hero: Sheet) -> list[Block]:
        lines: list[list[Cell]] = [[Name(say("Harm")), harm_boxes(hero)]]
        if plays_percentile(hero.rules):
            take = Button(say("Take a wound"), take_wound(has_track=False), "link")
            lines = [[Name(say("Strength points")), strength_boxes(hero)], [take]]
        titles = listing(wound.title for wound in hero.character.wounds)
        if hurts := joined([titles, system_of(hero.rules).effects(hero)]):
            return [Lines(lines), Remark(hurts, "warning")]
        return [Lines(lines)]

    def check_fields(self, blank: Sheet) -> list[Field]:
        return list(_check(blank).fill(blank, {})[0])

    def usual_checks(self, blank: Sheet) -> list[UsualCheck]:
        names = {id: blank.rules.ratings[id].name for id in ABILITIES}
        if plays_percentile(blank.rules):
            usual = abilities.SPEED, abilities.GUN, abilities.STRENGTH, abilities.BRAVERY
            names = {ability.id: ability.name for ability in usual}
        return [UsualCheck(name, {"ability": id}) for id, name in names.items()]

    def roll(self, hero: Sheet, check: Values) -> Roll:
        return Roll(_check(hero).id, check.given)

    def check_value(self, hero: Sheet, check: Values) -> CheckValue:
        if plays_percentile(hero.rules):
            return CheckValue(
                str(abilities.score(hero, abilities.ABILITIES[check.text("ability")]))
            )
        score = scores.ability(hero, check.text("ability"))
        return CheckValue(str(score.total), score)


def _check(sheet: Sheet) -> Procedure[Sheet]:
    return procedures.CHECK if plays_percentile(sheet.rules) else rolls.CHECK
