"""A character as the game master's roster and spreadsheets see it, and instant NPCs."""

from random import Random

from frontier_desk.games.boot_hill.character import (
    ABILITIES,
    HANDS,
    MOST_DOLLARS,
    Gunfighter,
    Sheet,
)
from frontier_desk.games.boot_hill.rules import scores, weapons
from frontier_desk.games.boot_hill.sheet.wounds import wounds_in_words
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.columns import Column, pick_column, rating_column
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, say
from frontier_desk.tabletop.rules.rulebook import Rules


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    numbers = [scores.ability(sheet, id) for id in ABILITIES]
    numbers.append(scores.first_shot(sheet, weapons.in_hand(sheet)))
    return [(each.name, each.total) for each in numbers]


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    paces = [scores.spaces(sheet, pace) for pace in ("walking", "running")]
    return [
        *key_numbers(sheet),
        *((pace.name, pace.total) for pace in paces),
        (say("Gun hand"), english(HANDS[sheet.character.gun_hand])),
        (say("Dollars"), sheet.character.dollars),
    ]


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    def armed(weapon: Held) -> Text:
        return say(
            "{weapon} {ranges}, {rate} a round, first shot {first}",
            weapon=weapon.title,
            ranges=weapons.ranges(weapon),
            rate=weapons.rate(weapon),
            first=scores.first_shot(sheet, weapon).total,
        )

    character = sheet.character
    own = [id for id in (character.shot_table, character.brawl_table) if id in sheet.rules.tables]
    return [
        (say("Weapons"), joined(map(armed, sheet.held("weapon")), "; ")),
        (say("Gun hand"), HANDS[character.gun_hand]),
        (say("Wounds"), wounds_in_words(sheet)),
        (say("Wound tables"), listing(sheet.rules.tables[id].name for id in own)),
        (say("Gear"), listing(held.title for held in sheet.held("gear"))),
    ]


def _attribute_column(blank: Field) -> Column[Gunfighter]:
    def write(sheet: Sheet) -> list[str]:
        value = getattr(sheet.character, blank.id)
        return [english(blank.show(value))] if value != "" and blank.accepts(value) else []

    return Column(
        english(blank.name),
        lambda sheet, typed: sheet.changed(**{blank.id: blank.read(typed)}),
        write,
    )


def columns(rules: Rules) -> list[Column[Gunfighter]]:
    tables = weapons.wound_table_choices(rules)
    return [
        *(rating_column(rules.ratings[id]) for id in ABILITIES),
        _attribute_column(choice("gun_hand", "Gun hand", HANDS)),
        _attribute_column(number("dollars", "Dollars", 0, 0, MOST_DOLLARS)),
        pick_column("Weapons", "weapon"),
        pick_column("Gear", "gear", aliases=["Equipment"]),
        _attribute_column(choice("shot_table", "Shot table", tables)),
        _attribute_column(choice("brawl_table", "Brawl table", tables)),
    ]


def _best_three(dice: int, random: Random) -> int:
    return sum(sorted(random.randint(1, 6) for _ in range(dice))[-3:])


def generate(sheet: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
    """Each step of competence adds a die to the 3d6 and keeps the best three."""
    wanted = listed_ratings(sheet.rules, archetype.text("abilities"))
    order = random.sample(ABILITIES, len(ABILITIES))
    order.sort(key=lambda id: wanted.index(id) if id in wanted else len(wanted))
    scores = sorted((_best_three(3 + competence, random) for _ in order), reverse=True)
    sidearms = list(listed_picks(sheet.rules, ["weapon"], archetype.text("sidearms")))
    picks = [random.choice(sidearms)] if sidearms else []
    picks += listed_picks(sheet.rules, ["weapon", "gear"], archetype.text("equipment"))
    return sheet.changed(
        ratings=dict(zip(order, scores, strict=True)),
        picks=tuple(picks),
        gun_hand="left" if random.random() < 0.1 else "right",
        dollars=random.randint(1, 30 * (1 + competence)),
        shot_table=archetype.text("shot-table"),
        brawl_table=archetype.text("brawl-table"),
    )
