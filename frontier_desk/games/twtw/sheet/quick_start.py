"""Fills a new hero in from an archetype, to be changed from there."""

from functools import partial
from random import Random

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Edit, Menu
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import render, say
from frontier_desk.tabletop.rules.entries import Entry

_SEASONED = 1


def offer(sheet: Sheet) -> list[Button]:
    """Only while the sheet is empty. The campaign's secret archetypes are not offered."""
    hero = sheet.character
    if not sheet.creating or hero.ratings or hero.picks:
        return []
    items = []
    for archetype in sheet.rules.offered("archetype"):
        if _suits_a_hero(archetype):
            name = say("Start as {archetype}", archetype=archetype.name)
            items.append((archetype.name, Edit(name, partial(_start_as, archetype=archetype))))
    if not items:
        return []
    why = say("It fills in traits, skills and gear, which you can then change.")
    return [Button(say("Start from an archetype"), Menu(items), "primary", why)]


def _suits_a_hero(archetype: Entry) -> bool:
    if archetype.banned or archetype.secret or archetype.pattern:
        return False
    return not is_creature_archetype(archetype)


def _start_as(sheet: Sheet, archetype: Entry) -> Sheet:
    game = game_of(sheet)
    hero = sheet.character
    sheet = game.generate(sheet, archetype.values, _SEASONED, Random(hero.id))
    return game.carry_over_horses(sheet.changed(concept=hero.concept or render(archetype.name)))
