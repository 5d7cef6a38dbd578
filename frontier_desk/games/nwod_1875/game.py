"""World of Darkness 1875 under the Game contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from frontier_desk.games.nwod_1875 import creation, generator, roster
from frontier_desk.games.nwod_1875.character import GROUPS, Mortal, Sheet, attributes, skills
from frontier_desk.games.nwod_1875.fight.board import GunfightBoard
from frontier_desk.games.nwod_1875.rules import attacks, derived, riding, rolls
from frontier_desk.games.nwod_1875.sheet import condition, gear, traits
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Scores, Section
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules


class WorldOfDarkness(Game[Mortal]):
    id = "nwod-1875"
    character_type = Mortal
    lasting_fields = ("virtue", "vice", "willpower_lost", "changeling")
    board = GunfightBoard()
    currency = say("XP")
    procedures = (
        rolls.TRAITS,
        attacks.ATTACK,
        rolls.EXTENDED,
        rolls.CONTESTED,
        rolls.INITIATIVE,
        rolls.DEGENERATION,
        rolls.STAY_CONSCIOUS,
        riding.RIDE,
        riding.CALM_HORSE,
        riding.HORSE,
        riding.STAY_ON,
        riding.THROWN,
        riding.MOUNTED_SHOT,
        rolls.POOL,
    )

    def blank(self, rules: Rules, form: str = "") -> Mortal:
        return Mortal()

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return [
            traits.attributes(scene),
            traits.skills(scene),
            Columns([[traits.merits(scene)], [condition.condition(scene)]]),
            gear.weapons(scene),
            *traits.known_manoeuvres(scene),
            Columns([[traits.specialties(scene)], [traits.nature(scene)]]),
            gear.gear(scene),
            *gear.stable(scene),
            *traits.changeling(scene),
        ]

    def paper(self, scene: Sheet) -> Page:
        scores = [score for row in condition.scores(scene) for score in row.boxes]
        scores.append(common_blocks.balance_score(scene))
        right: list[Block] = [condition.condition(scene), traits.nature(scene)]
        blocks: list[Block] = [
            Scores(scores),
            traits.attributes(scene),
            traits.skills(scene),
            Columns([[traits.merits(scene)], right]),
            gear.weapons(scene),
            *traits.known_manoeuvres(scene),
            gear.gear(scene),
            *gear.stable(scene),
            *traits.changeling(scene),
            Section(say("Notes"), [common_blocks.notes(scene)]),
        ]
        return Page(self.info.name, scene.character.name, scene.character.concept, blocks)

    def tagline(self, scene: Sheet) -> Text:
        chosen = (scene.character.virtue, scene.character.vice)
        nature = [roster.nature_name(scene, id) for id in chosen if id]
        morality = say("Morality {level}", level=scene.rating("morality"))
        return joined([joined(nature, " / ") if nature else "", morality])

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterable[Problem]:
        return creation.problems(scene)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return creation.price(scene, thing, before, after)

    def opening_balance(self, scene: Sheet) -> int:
        return creation.opening_balance(scene)

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        values, least, most = entry.values, min(entry.levels), max(entry.levels)
        cost = say("Cost {dots}", dots="•" * values.number("cost")) if values.number("cost") else ""
        match entry.kind:
            case "merit" if least == most:
                return "•" * least
            case "merit":
                return say("{least} to {most}", least="•" * least, most="•" * most)
            case "weapon":
                return joined([attacks.damage_code(values), attacks.ranges(values), cost])
            case "armor":
                return joined([gear.armor_rating(values), cost])
        return cost

    def in_effect(self, held: Held) -> bool:
        return not held.flag("packed")

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        traits = [*attributes(rules), *skills(rules)]
        return {
            **{value.target: value.name for value in derived.everything(self.blank_scene(rules))},
            "wound-relief": say("Wound penalty ignored"),
            "pool": say("Every roll"),
            "attack": say("Attacks"),
            **{group: say("{trait} rolls", trait=name) for group, name in GROUPS.items()},
            **{trait.id: say("{trait} rolls", trait=trait.name) for trait in traits},
        }

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def card_tracks(self, scene: Sheet) -> Sequence[Block]:
        return [condition.tracks(scene)]

    def columns(self, rules: Rules) -> Sequence[Column[Mortal]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        return generator.generate(scene, archetype, competence, random)
