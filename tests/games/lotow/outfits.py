"""Figures, posses and fights for the tests."""

from random import Random

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.posse import hiring
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import english
from tests.playing import given, parts_of, perform

BLANK = GAME.blank_scene()
ENTRIES = BLANK.rules.entries


def figure(name, type="cowpoke", *kit, unit=""):
    """The figure's id is its name, and each pick's id is its entry's."""
    sheet = hiring.outfit(BLANK.changed(id=name, name=name, unit=unit), ENTRIES[type])
    for id in kit:
        sheet = given(sheet, id)
    return sheet


def posse(name, list, *figures):
    sheet = GAME.blank_scene(BLANK.rules, "posse").changed(id=name, name=name)
    members = {each.character.id: each.character for each in figures}
    sheet = hiring.with_list(sheet, ENTRIES[list]).changed(members=tuple(members))
    for each in figures:
        members.update(each.members)
    return sheet.but(members=members)


def buttons(layout):
    return {english(part.text): part for part in parts_of(layout) if isinstance(part, Button)}


def answer(scene, ask, **answers):
    values = filled(ask.fields, answers)
    assert all(values.given[id] == value for id, value in answers.items())
    return perform(scene, ask.then(values), Random(0))


def words_in(layout):
    """All the text of a sheet or a page."""
    fields = ("text", "note", "title", "name", "value", "aside")
    found = (getattr(part, field, "") for part in parts_of(layout) for field in fields)
    return " | ".join(english(text) for text in found if text)
