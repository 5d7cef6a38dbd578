"""The West That Wasn't under the Game contract."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from frontier_desk.games.twtw import roster
from frontier_desk.games.twtw.character import GROUPS, Hero, Sheet
from frontier_desk.games.twtw.fight.board import ShowdownBoard
from frontier_desk.games.twtw.rules import action_classes, attacks, initiative, rolls
from frontier_desk.games.twtw.sheet import initiative_grid, traits
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Section
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules


class TheWestThatWasnt(Game[Hero]):
    id = "twtw"
    character_type = Hero
    currency = say("XP")
    procedures = (
        rolls.CHECK,
        initiative.INITIATIVE,
        attacks.ATTACK,
        action_classes.CLASSIFY,
        initiative.PHASES_FOR_RESULT,
        rolls.BARE_CHECK,
    )
    board = ShowdownBoard()

    def blank(self, rules: Rules, form: str = "") -> Hero:
        return Hero()

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return [
            Columns([[traits.trait_group(scene, group)] for group in GROUPS]),
            *traits.other_skills(scene),
            initiative_grid.initiative_grid(scene),
            traits.armory(scene),
            Columns([[traits.edges(scene)], [traits.wounds(scene)]]),
            gear_section(scene, across=3),
            initiative_grid.action_classes(),
        ]

    def paper(self, scene: Sheet) -> Page:
        groups: list[list[Block]] = [[traits.trait_group(scene, group)] for group in GROUPS]
        blocks: list[Block] = [
            traits.scores(scene),
            Columns([*groups, [traits.edges(scene), traits.wounds(scene)]]),
            *traits.other_skills(scene),
            initiative_grid.initiative_grid(scene),
            initiative_grid.action_classes(),
            traits.armory(scene),
            Columns(
                [[gear_section(scene, 2)], [Section(say("Notes"), [common_blocks.notes(scene, 3)])]]
            ),
        ]
        return Page(self.info.name, scene.character.name, scene.character.concept, blocks)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        name = say("Declaration counters")
        return {
            "counters": Printout(name, [Page(self.info.name, name, "", initiative_grid.counters())])
        }

    def tagline(self, scene: Sheet) -> Text:
        return say("Down") if scene.character.down else ""

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterator[Problem]:
        """The game's prices are unknown, so creation has chores but no budget."""
        if not scene.creating:
            return
        if not scene.character.ratings:
            message = say("Give each trait a die and a level.")
            yield Problem(say("Traits"), message, "strength", chore=True)
        if not scene.held("skill"):
            yield Problem(say("Skills"), say("Name a skill or two."), "essence", chore=True)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        if isinstance(thing, Held):
            if thing.entry.kind == "skill":
                return scene.options.number("skill-price")
            return thing.number("price")
        if thing.group == "die":
            return scene.options.number("die-price") if after in TRAIT_DICE else 0
        return scene.options.number("level-price")

    def level_name(self, scene: Sheet, thing: Rating | Held, level: int) -> Text:
        return f"d{level}" if isinstance(thing, Rating) and thing.group == "die" else str(level)

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        values = entry.values
        if entry.kind == "weapon" and attacks.reach(values) == "ranged":
            return say("Increment {paces}", paces=values.number("increment"))
        return say("{price} XP", price=values.number("price")) if values.number("price") else ""

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        traits = rules.offered("trait")
        return {
            "initiative": say("Initiative"),
            "attack": say("Attacks"),
            "check": say("Every check"),
            **{trait.id: say("{trait} checks", trait=trait.name) for trait in traits},
        }

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Hero]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        return roster.generate(scene, archetype, competence, random)
