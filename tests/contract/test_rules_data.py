"""What every game's shipped data must be."""

import re

from frontier_desk.__main__ import GAMES
from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Bonus, Entry, Has, Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.validation import entry_faults, table_faults


def every_set_of_options(game):
    usual = Rules(game.rulebook)
    yield usual
    for patch in game.rulebook.patches:
        option = usual.option(patch.option)
        for value in [choice.id for choice in option.choices] or [True, False]:
            yield usual.with_option(option.id, value)


def test_no_dead_references_circles_gaps_or_misfits(game):
    for rules in every_set_of_options(game):
        faults = [
            fault for entry in rules.entries.values() for fault in entry_faults(game, rules, entry)
        ]
        assert list(map(english, faults)) == []
    assert [english(fault) for table in game.rulebook.tables for fault in table_faults(table)] == []


def test_the_check_finds_each_kind_of_fault(game):
    rules = Rules(game.rulebook)
    kind = next(iter(rules.kinds))
    entry = Entry(
        "a",
        kind,
        "A",
        "yours",
        requires=(Has("a"), Has("gone")),
        bonuses=(Bonus("nil"),),
        fields={"odd": 1},
    )
    table = Table("t", "T", "yours", (Row("1", "", 1, 3), Row("2", "", 3, 5)), dice="d6")
    found = " ".join(
        map(english, [*entry_faults(game, rules.with_entry(entry), entry), *table_faults(table)])
    )
    for words in (
        "no “gone”",
        "circle",
        "no “nil”",
        "“odd”",
        "no row covers 6",
        "one row covers 3",
    ):
        assert words in found


def test_everything_has_an_id_of_its_own_an_origin_and_a_summary(game):
    book = game.rulebook
    for things in (book.entries, book.tables, book.options, book.ratings, book.kinds):
        assert len({thing.id for thing in things}) == len(things)
    assert {thing.origin for thing in (*book.entries, *book.tables, *book.options)} <= {
        "base",
        "house",
        "default",
    }
    assert [entry.id for entry in book.entries if not entry.summary] == []
    assert [
        option.id for option in Rules(book).option_fields if not option.accepts(option.default)
    ] == []


def test_no_shared_module_names_a_game(game):
    package = RESOURCES.parent / "frontier_desk"
    names = re.compile(
        "|".join(
            map(
                re.escape,
                (game.id, game.id.replace("-", "_"), english(read_game_info(game.id).name)),
            )
        ),
        re.I,
    )
    shared = [
        path for path in package.rglob("*.py") if "games" not in path.parts[len(package.parts) :]
    ]
    assert len(shared) > len(list(GAMES))
    assert [path.name for path in shared if names.search(path.read_text("utf-8"))] == [
        "__main__.py"
    ]
