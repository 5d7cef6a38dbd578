"""In every game, two copies edited apart and merged lose neither side's changes."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
import pytest

from frontier_desk.desk.campaign import fights
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.layout.actions import Choose
from frontier_desk.tabletop.messages import Refusal
from tests.exchanging import Table, apply, plan
from tests.keeping import a_move
from tests.playing import any_click, perform


def click_about(desk, id, random):
    def click(scene):
        action = any_click(scene.game.screen(scene), random)
        if isinstance(action, Choose):
            entry = random.choice(scene.rules.offered(action.kind))
            return ledger.take(scene, Pick(entry, min(entry.levels)))
        return perform(scene, action, random)

    for _ in range(8):
        with suppress(Refusal):
            subject = random.choice([id, *_living(desk, id)])
            desk.edit(subject, "A click", click)


def fight(table, random):
    (prepared, *_) = fights.fights(table.gm, table.campaign.id)
    for _ in range(15):
        with suppress(Refusal):
            a_move(table.gm, prepared.id, random)


def _living(desk, id):
    members = desk.character(id).members
    return [id, *(each for each in members if desk.is_live("characters", each))]


def facts(desk, id):
    """Every stored value of a character and its members, flattened without the merge's help."""
    found = {}
    living = _living(desk, id)
    for each in living:
        scene = desk.scene(each)
        ratings = {id: rating.blank for id, rating in scene.rules.ratings.items()}
        character = scene.character.but(
            ratings=ratings | dict(scene.character.ratings),
            members=tuple(id for id in scene.character.members if id in living),
            picks=tuple(_spelt_out(scene, held) for held in scene.everything_held),
            refunded=(),
            exchanges=(),
            mending={},
            secrets="",
            name=scene.character.name.partition(" (")[0],  # Both sides may hire a “Deputy 2”.
        )
        for name, value in msgspec.structs.asdict(character).items():
            whole = name in scene.game.whole_fields
            found |= {(each, name): value} if whole else _flattened(value, (each, name))
    return {path: value for path, value in found.items() if value}


def _spelt_out(scene, held):
    defaults = {field.id: field.default for field in scene.rules.kinds[held.entry.kind].fields}
    return held.pick.but(fields=defaults | dict(held.entry.fields) | dict(held.pick.fields))


def _flattened(value, path):
    if isinstance(value, Pick):
        value = {**msgspec.structs.asdict(value), "entry": value.entry.id}
    elif isinstance(value, msgspec.Struct) and len(path) == 2:
        value = msgspec.structs.asdict(value)
    elif isinstance(value, tuple) and all(hasattr(item, "id") for item in value):
        value = {item.id: item for item in value}
    elif isinstance(value, tuple):
        value = Counter(map(str, value))
    if not isinstance(value, dict):
        return {path: value}
    parts = (_flattened(part, (*path, key)) for key, part in value.items())
    return {path: leaf for part in parts for path, leaf in part.items()}


def changed(old, new):
    return {path for path in old.keys() | new.keys() if old.get(path) != new.get(path)}


def is_listed(path, lines):
    """A line may stand for all below it. One for a list's item is known only by its field."""
    for id, line in lines:
        whole = (id, *line.path)
        is_item = len(whole) == 3 and not (line.before and line.after) and whole[1] != "picks"
        if path[: len(whole)] == whole or (is_item and path[:2] == whole[:2]):
            return True
    return any(line.path == ("members", path[0]) for _, line in lines)


def standing_in(update, lines):
    """A line that swaps one pick for another is about the new one too."""
    return [
        (id, line._replace(path=("picks", held.id)))
        for id, line in lines
        if len(line.path) == 2 and line.path[0] == "picks" and line.before and line.after
        for held in update.merges[id].theirs.held(
            update.merges[id].mine.get(line.path[1]).entry.kind
        )
    ]


def bought_by_both(base, mine, theirs):
    """Ratings and kinds of pick that both sides have touched. One ledger pays for those."""

    def touched(side):
        found = set()
        for path in changed(base, side):
            entry = (*path[:3], "entry")
            if path[1] in ("ratings", "picks"):
                found.add((path[0], side.get(entry) or base.get(entry) or path[2]))
        return found

    return touched(mine) & touched(theirs)


@pytest.mark.parametrize("seed", range(2))
def test_neither_sides_changes_are_lost_and_each_is_listed(game, seed, open_desk, tmp_path):
    random = Random(seed)
    table = Table(open_desk("gm"), open_desk("player"), tmp_path, game.id, "")
    base = facts(table.gm, table.id)
    checked = 0
    for _ in range(4):
        fight(table, random)
        for desk in (table.gm, table.player):
            click_about(desk, table.id, random)
        sender, recipient = random.sample([table.gm, table.player], 2)
        mine, theirs = facts(recipient, table.id), facts(sender, table.id)
        update = plan(recipient, table.file_from(sender))
        for each in update.comparisons():
            for _, line in each.clashes:
                update.choose(each.id, line.path, random.choice(["here", "file"]))
        comparisons = update.comparisons()
        apply(recipient, update)
        merged = facts(recipient, table.id)

        asked = [(each.id, line) for each in comparisons for _, line in each.clashes]
        taken = [(each.id, line) for each in comparisons for line in each.taken]
        clashes = list(asked)
        asked += standing_in(update, asked)
        taken += standing_in(update, taken)
        assert [path for path in changed(mine, merged) if not is_listed(path, asked + taken)] == []
        assert all(line.before != line.after for _, line in asked + taken)

        shared = {id for id, _ in bought_by_both(base, mine, theirs)}
        my_changes, their_changes = changed(base, mine), changed(base, theirs)
        for path in my_changes ^ their_changes:
            may_be_twice = path[0] in shared and path[1] in ("ledger", "picks")
            if not may_be_twice and not is_listed(path, asked):
                assert merged.get(path) == (mine if path in my_changes else theirs).get(path), path
                checked += 1
        for id, line in clashes:
            assert any(is_listed(path, [(id, line)]) for path in my_changes), line
            assert any(is_listed(path, [(id, line)]) for path in their_changes), line
        base = theirs
    assert checked >= 5


def test_labels_name_fields_and_kinds_that_exist(game):
    forms = get_args(game.character_type) or [game.character_type]
    fields = {name for form in forms for name in form.__struct_fields__}
    assert {label.partition(".")[0] for label in game.field_labels} <= fields
    assert set(game.whole_fields) <= fields
    assert set(game.single_kinds) <= game.blank_scene().rules.kinds.keys()
