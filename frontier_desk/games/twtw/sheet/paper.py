"""The printed sheet, and the page of counters to cut out."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.games.twtw.rules.wounds import penalty_code
from frontier_desk.games.twtw.sheet import edges, initiative_grid, screen, traits, weapons, wounds
from frontier_desk.games.twtw.sheet.initiative_grid import COUNTER_SIDE
from frontier_desk.tabletop.game import Printout
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Columns,
    Page,
    Remark,
    Score,
    Scores,
)
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.layout.paper_blocks import Counter, CounterSet
from frontier_desk.tabletop.messages import Text, say

_OWNERS_MARKS = "ABCDEFGH"
_EMBLEMS = {
    "maneuver": ["cowboy-boot"],
    "attack": ["revolver"],
    "advance": ["cowboy-boot", "fist"],
    "tactical-move": ["cowboy-boot", "revolver"],
    "freestyle": ["western-hat"],
    "full": ["pocket-watch", "pocket-watch"],
    "partial": ["pocket-watch"],
}


def page(sheet: Sheet, game_name: Text) -> Page:
    """One page, with the Initiative Grid across its middle."""
    notes = common_blocks.printed_notes(sheet)
    if sheet.character.creature:
        short = [*screen.creature(sheet), notes]
        return Page(game_name, sheet.character.name, sheet.character.concept, short)
    belongings = [gear_section(sheet, across=2), *creature_blocks.mounts_section(sheet)]
    blocks: list[Block] = [
        _scores(sheet),
        Columns([*traits.groups(sheet), [edges.section(sheet), wounds.section(sheet)]]),
        *traits.other_skills(sheet),
        initiative_grid.section(sheet),
        initiative_grid.action_classes(),
        weapons.section(sheet),
        Columns([belongings, [notes]]),
    ]
    return Page(game_name, sheet.character.name, sheet.character.concept, blocks)


def _scores(sheet: Sheet) -> Scores:
    penalty = sum(wound.penalty for wound in sheet.character.wounds)
    boxes = [
        Score(say("Initiative"), initiative.reflex_check(sheet).code),
        Score(say("Wound penalty"), penalty_code(penalty)),
        common_blocks.balance_score(sheet),
    ]
    return Scores(boxes)


def counters(game_name: Text) -> Printout:
    """A row for each player: the five classes and the two allotments, all of one size."""
    one_set = [Counter(each.name, each.summary, _EMBLEMS[each.id]) for each in CLASSES.values()]
    one_set.append(Counter(ALLOTMENTS["full"], say("The whole allotment"), _EMBLEMS["full"]))
    one_set.append(Counter(ALLOTMENTS["partial"], say("Less, but sooner"), _EMBLEMS["partial"]))
    how = say(
        "Each row is one player’s set, with a letter of its own. Lay a class and an allotment "
        "face down, then draw. Put the stack on a phase that the check opens, where it stays."
    )
    sets = [CounterSet(one_set, mark, COUNTER_SIDE) for mark in _OWNERS_MARKS]
    name = say("Declaration counters")
    return Printout(name, [Page(game_name, name, "", [Remark(how, "plain"), *sets])])
