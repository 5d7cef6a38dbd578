"""Boot Hill under the Game contract."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from frontier_desk.games.boot_hill import roster
from frontier_desk.games.boot_hill.character import ABILITIES, Gunfighter, Sheet
from frontier_desk.games.boot_hill.fight.board import ShootoutBoard
from frontier_desk.games.boot_hill.rules import attacks, rolls, weapons
from frontier_desk.games.boot_hill.sheet import abilities, tables
from frontier_desk.games.boot_hill.sheet.wounds import harm_in_brief, harm_track
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Scores, Section
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules


class BootHill(Game[Gunfighter]):
    id = "boot-hill"
    character_type = Gunfighter
    lasting_fields = ("gun_hand", "dollars", "shot_table", "brawl_table")
    used_up_fields = ("fired", "jammed")
    currency = say("XP")
    procedures = (rolls.CHECK, attacks.SHOOT, rolls.BRAWL, attacks.SHOT, rolls.SCORES)
    board = ShootoutBoard()

    def blank(self, rules: Rules, form: str = "") -> Gunfighter:
        return Gunfighter(dollars=rules.options.number("starting-dollars"))

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return [
            abilities.abilities(scene),
            abilities.armory(scene),
            Columns(
                [[harm_track(scene)], [abilities.particulars(scene), gear_section(scene, 1)]],
                (7, 4),
            ),
            tables.dv_tables(scene),
            tables.own_wound_table(scene),
        ]

    def paper(self, scene: Sheet) -> Page:
        blocks: list[Block] = [
            Scores([*abilities.ability_scores(scene), *abilities.pace_scores(scene)]),
            abilities.armory(scene),
            Columns(
                [[harm_track(scene)], [abilities.particulars(scene), gear_section(scene, 2)]],
                (3, 2),
            ),
            tables.dv_tables(scene),
            tables.own_wound_table(scene),
            Section(say("Notes"), [common_blocks.notes(scene, common_blocks.spare(scene, 1, 4))]),
        ]
        return Page(self.info.name, scene.character.name, scene.character.concept, blocks)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        name = say("Gunfight tables")
        page = Page(self.info.name, name, "", tables.every_table(scene.but(medium="paper")))
        return {"tables": Printout(name, [page])}

    def tagline(self, scene: Sheet) -> Text:
        return say("Left-handed") if scene.character.gun_hand == "left" else ""

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterator[Problem]:
        if not scene.creating:
            return
        if not scene.character.ratings:
            message = say("Roll 3d6 in order, or type the four scores.")
            yield Problem(say("Abilities"), message, "abilities", chore=True)
        for id in ABILITIES:
            name, score = scene.rules.ratings[id].name, scene.rating(id)
            if not 3 <= score <= 18:
                message = say("{name} is {score}, but 3d6 gives 3 to 18.", name=name, score=score)
                yield Problem(name, message, id)
        if not scene.held("weapon"):
            yield Problem(say("Weapons"), say("Choose a weapon."), "weapons", chore=True)

    def dollars(self, scene: Sheet) -> int:
        return scene.character.dollars

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return scene.options.number("ability-price") if isinstance(thing, Rating) else 0

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        if entry.kind != "weapon":
            return ""
        values = entry.values
        rate = say("{rate} a round", rate=weapons.rate(values))
        price = say("${price}", price=values.number("price")) if values.number("price") else ""
        return joined([weapons.ranges(values), rate, price])

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        on_foot = [
            row
            for row in rules.tables["movement"].rows
            if row.values.number("spaces") and not row.values.flag("mounted")
        ]
        return {
            **{id: rules.ratings[id].name for id in ABILITIES},
            "first-shot": say("First shot"),
            "dv": say("DV of every roll"),
            "shot-dv": say("DV of shots"),
            **{row.id: say("Spaces: {pace}", pace=row.name) for row in on_foot},
        }

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def card_tracks(self, scene: Sheet) -> Sequence[Block]:
        return [harm_in_brief(scene)]

    def columns(self, rules: Rules) -> Sequence[Column[Gunfighter]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        return roster.generate(scene, archetype, competence, random)
