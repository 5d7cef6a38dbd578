import os
import subprocess
import sys
from pathlib import Path

import pytest

from frontier_desk.__main__ import GAMES


@pytest.mark.parametrize(("seed", "game_id"), list(enumerate(GAMES, start=1)))
def test_random_use_breaks_nothing_and_can_all_be_undone(seed, game_id):
    """In a process of its own, since glibc reads `MALLOC_PERTURB_` only at the start."""
    run = subprocess.run(
        [sys.executable, "-m", "tests.monkey", "--game", game_id, "--seed", str(seed)],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "MALLOC_PERTURB_": "165", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
