"""Importing a folder of notes."""

from contextlib import closing
from time import process_time

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.exchange.sources import Source
from tools.benchmark.libraries import FIRST, note_folder
from tools.benchmark.measuring import (
    report,
)


def measure(folder):
    seconds = {}
    for count in (1000, 10_000):
        source = Source.at(note_folder(folder / f"notes-{count}", count))
        with closing(Desk(folder / f"notes-{count}.sqlite", GAMES)) as desk:
            began = process_time()
            with desk.step("Import") as step:
                UnattendedImport(desk, step, FIRST, "", update=False, characters=True).take(source)
            seconds[count] = process_time() - began
    report("Importing 1,000 notes with 200 pictures", f"{seconds[1000]:.1f} s of CPU", "10 s")
    ratio = seconds[10_000] / seconds[1000]
    report("Importing ten times as many", f"{ratio:.1f} times as long", "12 times")
