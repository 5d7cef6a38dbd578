"""The shape of the source, as docs/architecture.md describes it."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import frontier_desk

SOURCE = Path(frontier_desk.__file__).parent
GAMES = sorted(path.parent for path in SOURCE.glob("games/*/game.py"))
PARTS = [
    "character.py",
    "generator.py",
    "labels.py",
    "roster.py",
    "rules/attacks.py",
    "rules/resting.py",
    "rules/rolls.py",
    "rules/weapons.py",
    "rules/wounds.py",
    "fight/board.py",
    "fight/fighter_rows.py",
    "fight/rules.py",
    "fight/state.py",
    "fight/tactics.py",
    "sheet/aids.py",
    "sheet/paper.py",
    "sheet/party.py",
    "sheet/screen.py",
]


def test_no_files_import_each_other_in_a_circle_even_for_types():
    graph = grimp.build_graph("frontier_desk", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_every_game_has_the_same_parts(game):
    assert [part for part in PARTS if not (game / part).exists()] == []
    for part in ("creation", "fight/actions", "fight/procedures"):
        assert (game / part).is_dir() or (game / f"{part}.py").exists()
