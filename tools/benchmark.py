"""Measures speed and memory, and prints the table in docs/benchmark.md. Linux only.

python tools/benchmark.py [PART...]

The parts are start, sheet, roster, files, notes, fight, forecast, pages, calendar, places
and rules.
"""

import compileall
import gc
import io
import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from string import ascii_lowercase

from PIL import Image
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

import frontier_desk
from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, fights, journal, npcs, rule_changes
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.forecasting.match_ups import match_up
from frontier_desk.desk.forecasting.workers import StoredFight, play_fights
from frontier_desk.desk.importing import column_mapping, spreadsheet_rows
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.desk.places import maps
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.exchange.prose.spellings import picture_markup
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from frontier_desk.tabletop.clock import days_later
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.rules.entries import AtLeast
from frontier_desk.ui.collector import Collector
from frontier_desk.ui.places.map_view import MapView
from frontier_desk.ui.players.presenter import Presenter
from frontier_desk.ui.players.showings import FightShowing
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.session import Route
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.window import Window

FIRST = next(iter(GAMES))
STARTS = 9
CASTS = 5
FIGHTS_A_CAST = 100

_REPORT = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, painted)
        return False

def painted():
    print(time.perf_counter())
    QTimer.singleShot(0, whole)

def whole():
    for _ in range(3):
        app.processEvents()
    peak = next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line)
    print(time.perf_counter(), peak, flush=True)
    os._exit(0)

watch = Watch()
window.installEventFilter(watch)
app.exec()
"""
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
import sqlalchemy.orm
app = QApplication([]); window = QMainWindow(); window.resize(1366, 768); window.show()
"""
OUR_WINDOW = """
import sys, pathlib
from frontier_desk.__main__ import GAMES
from frontier_desk.ui.start import launch
library = pathlib.Path(sys.argv[1])
application = launch(GAMES, library, library.with_suffix(".json"))
app, window = application.app, application.window
"""


def report(what, figure, target):
    print(f"| {what} | {figure} | {target} |", flush=True)


def settle():
    """Until everything is laid out and painted."""
    for _ in range(3):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def timed(call, *arguments):
    start = perf_counter()
    call(*arguments)
    settle()
    return (perf_counter() - start) * 1000


def typical(times):
    slow = quantiles(times, n=20, method="inclusive")[-1]
    return f"{median(times):.0f} ms; 95% within {slow:.0f} ms"


def portrait(seed):
    noise = Image.frombytes("RGB", (64, 64), Random(seed).randbytes(64 * 64 * 3))
    data = io.BytesIO()
    noise.resize((512, 512)).save(data, "PNG", compress_level=0)
    return as_portrait("portrait", data.getvalue())


def peopled(folder, count, game=FIRST):
    """A library of generated NPCs who share up to 300 portraits."""
    path = folder / f"{game}-{count}.sqlite"
    is_new, desk = not path.exists(), Desk(path, GAMES, random=Random(1))
    if is_new:
        home, names = campaigns.blank_campaign(desk, game), campaigns.Names(())
        blank = desk.blank_scene(home)
        with desk.step("Fill") as step:
            step.put(home)
            faces = [step.attach(portrait(seed)) for seed in range(min(count, 300))]
            for number in range(count):
                draft = npcs.draft(npcs.archetypes(blank.rules), None, names, desk.random)
                scene = npcs.build(blank, draft).changed(portrait=faces[number % len(faces)])
                npcs.put_whole(step, scene.changed(faction=f"Gang {number % 20}"), home.id)
        desk.store.undoable.clear()
    return closing(desk)


def window_on(desk):
    preferences = Preferences()
    window = Window(desk, preferences, Presenter(preferences.players_window))
    window.resize(1366, 768)
    window.show()
    settle()
    gc.collect()
    Collector(window).take_over()  # As the program does once it has started.
    return window


def close(window):
    window.close()
    window.session.forecaster.close()
    window.deleteLater()
    settle()


def start(folder):
    # An installed copy is byte-compiled.
    compileall.compile_dir(Path(frontier_desk.__file__).parent, quiet=1)
    commands = {"bare": [BARE_WINDOW + _REPORT]}
    for count in (100, 10_000):
        with peopled(folder, count) as desk:
            commands[count] = [OUR_WINDOW + _REPORT, str(desk.path)]
    times, wholes, memory = {name: [] for name in commands}, [], {}
    for name in list(commands) * STARTS:
        began = perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", *commands[name]], capture_output=True, check=True
        )
        painted, whole, peak = map(float, done.stdout.split())
        times[name].append((painted - began) * 1000)
        wholes += [(whole - began) * 1000] if name == 100 else []
        memory[name] = peak / 1000
    bare, small, large = (median(each) for each in times.values())
    report(
        "Start-up, 100 characters, against a bare window",
        f"{small / bare:.2f}× ({small:.0f} and {bare:.0f} ms)",
        "1.4×",
    )
    report(
        "The same, until the sheet is built to its foot", f"{median(wholes) / bare:.2f}×", "none"
    )
    report(
        "Start-up, 10,000 characters against 100", f"{large / small:.2f}× ({large:.0f} ms)", "1.15×"
    )
    report("Memory, 100 characters", f"{memory[100]:.0f} MB", "150 MB")
    report("Memory, 10,000 characters", f"{memory[10_000]:.0f} MB", "200 MB")


def edit_times(window, count):
    session = window.session
    rating = next(iter(session.any_scene(session.route.id).rules.ratings.values()))
    levels = [rating.blank + number % 2 for number in range(count)]
    changes = [
        lambda scene, level=level: ledger.set_rating(scene, rating.id, level) for level in levels
    ]
    return [timed(session.desk.edit, session.route.id, "Edit", change) for change in changes]


def longest_stall(window, roll):
    window.session.roll_asked.emit(window.session.subject, roll)
    settle()
    stalls = [0.0]
    while window.side.roller.stepper.busy:
        began = perf_counter()
        QApplication.processEvents()
        stalls.append((perf_counter() - began) * 1000)
    return max(stalls)


def sheet(folder):
    for game in GAMES:
        with peopled(folder, 100, game) as desk:
            window = window_on(desk)
            places = [Route("characters", each.id) for each in window.session.cast()[1:41]]
            report(
                f"Opening a sheet, {game}",
                typical([timed(window.session.go, place) for place in places]),
                "100 ms",
            )
            times = edit_times(window, 1100 if game == FIRST else 100)
            report(f"An edit saved and repainted, {game}", typical(times[:100]), "16 ms")
            if game == FIRST:
                report("The same after 1,000 edits", typical(times[1000:]), "16 ms")
                texts = ("100d100", "1000d6!", "40d20", "20d10kh5", "8d6!kh3", "6d100kh3")
                stalls = [
                    longest_stall(window, Roll("expression", {"expression": text}))
                    for text in texts
                ]
                report(
                    "Longest pause while odds are worked out", f"{max(stalls):.0f} ms", "no stall"
                )
            close(window)


def roster(folder):
    with peopled(folder, 10_000) as desk:
        window = window_on(desk)
        report("An edit among 10,000 characters", typical(edit_times(window, 60)), "16 ms")
        typed = [
            word[:length]
            for word in ("pistol", "montoya")
            for length in (*range(1, len(word) + 1), 0)
        ]
        report(
            "A key in the rail's search, 10,000",
            typical([timed(window.rail.search.setText, text) for text in typed]),
            "50 ms",
        )
        window.session.go(Route("roster"))
        page = window.page("roster")
        report(
            "A key in the roster's search, 10,000",
            typical([timed(page.search.setText, text) for text in typed]),
            "50 ms",
        )
        for name, view in (("rail", window.rail.view), ("roster", page.view)):
            bar = view.verticalScrollBar()
            frames = [timed(bar.setValue, 60 * frame) for frame in range(200)]
            report(f"A frame of scrolling the {name}, with portraits", typical(frames), "smooth")
        close(window)


def files(folder):
    with peopled(folder, 10_000) as desk:
        home = desk.campaigns()[0].id
        ids = [each.id for each in desk.roster.find(home)]

        def export(count, suffix):
            return finish(
                formats.exporting(desk, requests.ExportRequest(home, ids[:count]), suffix)
            ).data

        export(1, ".pdf")
        few, many = (median(timed(export, count, ".pdf") for _ in range(5)) for count in (30, 300))
        report("Sheets with portraits printed", f"{300_000 / many:.0f} a second", "20")
        report("Printing 300 sheets against 30", f"{many / few:.1f}×", "12×")
        texts = [export(count, ".csv").decode("utf-8-sig") for count in (500, 5000)]

    def take_in(text):
        with closing(Desk(folder / f"import-{len(text)}.sqlite", GAMES)) as desk:
            (table,) = spreadsheets.read_sheets(Source("roster", pasted=text))
            home = campaigns.blank_campaign(desk, FIRST)
            with desk.step("Import") as step:
                reading = column_mapping.guess_mapping(table, desk.blank_scene(home))
                finish(spreadsheet_rows.importing(desk, step, table, reading, home=home))

    few, many = (timed(take_in, text) for text in texts)
    report("Importing 5,000 rows against 500", f"{many / few:.1f}× ({many / 1000:.1f} s)", "12×")


def press_space(window):
    """Takes the first answer to whatever the board asks."""
    window.page("fights").next_step()
    if menu := QApplication.activePopupWidget():
        menu.actions()[0].trigger()
        menu.close()
    elif dialog := QApplication.activeModalWidget():
        dialog.main_button.click()


def new_people(desk, count):
    """The ids of so many unhurt NPCs of any archetype and competence, each with a portrait."""
    home = desk.campaigns()[0]
    blank = desk.blank_scene(home)
    kinds = [each for each in npcs.archetypes(blank.rules) if not is_creature_archetype(each)]
    names = campaigns.Names(())
    ids = []
    with desk.step("Fill") as step:
        for number in range(count):
            scene = npcs.build(blank, npcs.draft(kinds, None, names, desk.random))
            scene = scene.changed(portrait=step.attach(portrait(number % 10)))
            npcs.put_whole(step, scene, home.id)
            ids.append(scene.character.id)
    return ids


def fight(folder):
    for game, shown in product(GAMES, (False, True)):
        with peopled(folder, 1, game) as desk:
            id = fights.create(desk, desk.campaigns()[0].id)
            ids = new_people(desk, 30)
            fights.add_from_cast(desk, id, ids[:15], "posse")
            fights.add_from_cast(desk, id, ids[15:], "opposition")
            window = window_on(desk)
            window.session.preferences.forecast = False
            window.session.go(Route("fights", id))
            what = f"A step in a fight of 30, {game}"
            if shown:
                what = "The same, shown in a players' window of 1920×1080"
                window.session.show_players(FightShowing(id))
                window.session.presenter.window.resize(1920, 1080)
            settle()
            desk.store.undoable.clear()
            times = []
            while len(times) < 120 and desk.fight_scene(id).fight.stage != "finished":
                times.append(timed(press_space, window))
            assert len(desk.store.undoable) > len(times) / 3, f"The fight in {game} is stuck."
            report(what, typical(times), "50 ms")
            close(window)


def fights_a_second(desk):
    """As a worker plays them, in batches of 25. Each cast starts with nothing remembered."""
    seconds = 0
    for _ in range(CASTS):
        ids = new_people(desk, 10)
        stored = StoredFight.of(match_up(desk, ids[:4], ids[4:]))
        began = process_time()
        for first in range(0, FIGHTS_A_CAST, 25):
            sent = pickle.loads(pickle.dumps(stored))
            endings = play_fights(GAMES, sent, 0, range(first, first + 25))
            assert isinstance(endings, list), endings
        seconds += process_time() - began
    return CASTS * FIGHTS_A_CAST / seconds


def longest_pause_in_a_forecast(desk):
    """From opening the board until 100 fights are in, so the workers' start is included."""
    id = fights.create(desk, desk.campaigns()[0].id)
    ids = new_people(desk, 10)
    fights.add_from_cast(desk, id, ids[:4], "posse")
    fights.add_from_cast(desk, id, ids[4:], "opposition")
    window = window_on(desk)
    timed(window.session.go, Route("fights", id))
    view = window.page("fights").forecast.view
    deadline = perf_counter() + 60
    longest = 0
    while view.forecast is None or view.forecast.fights < 100:
        began = perf_counter()
        assert began < deadline, "The forecast is stuck."
        QApplication.processEvents()
        longest = max(longest, perf_counter() - began)
    close(window)
    return longest * 1000


def forecast(folder):
    for game in GAMES:
        with peopled(folder, 1, game) as desk:
            desk.random.seed(2)
            pause = longest_pause_in_a_forecast(desk)
            speed = fights_a_second(desk)
            report(f"Fights of four against six in a CPU second, {game}", f"{speed:.0f}", "100")
            report("Longest pause in the window while they are played", f"{pause:.0f} ms", "100 ms")


def picture(seed, size):
    noise = Image.frombytes("RGB", (120, 80), Random(seed).randbytes(120 * 80 * 3))
    data = io.BytesIO()
    noise.resize(size).save(data, "JPEG")
    return data.getvalue()


def fill_journal(desk):
    """2,000 linked pages of 300 words. Every fourth has a picture, and the first a large map."""
    random = Random(1)
    words = [
        "".join(random.choices(ascii_lowercase, k=random.randint(3, 9))) for _ in range(20_000)
    ]
    pages = []
    for number in range(2000):
        title = " ".join(random.sample(words, 2)).title()
        folder = f"Part {number % 20}" * (number % 2)
        pages.append(JournalPage(title=title, folder=folder, tags=(words[number % 50],)))
    with desk.step("Fill") as step:
        for number, page in enumerate(pages):
            parts = [" ".join(random.choices(words, k=50)) for _ in range(6)]
            parts += [f"[[{each.id}|{each.title}]]" for each in random.sample(pages, 4)]
            parts.append("- [ ] Who warned them?\n\n| d6 | Street |\n|-|-|\n| 1-6 | 2d4 miners |")
            if number % 4 == 0:
                data = picture(number, (1200, 800) if number else (6000, 4000))
                parts.insert(0, picture_markup(journal.add_picture(step, "", data)))
            step.put(page.but(text="\n\n".join(parts)), desk.campaigns()[0].id)
    return pages, words


def longest_pause(window):
    """Until the window's jobs are done."""
    pauses = [0.0]
    while any(runner.busy for runner in window.findChildren(JobRunner)):
        start = perf_counter()
        QApplication.processEvents()
        pauses.append((perf_counter() - start) * 1000)
    return max(pauses)


def pages(folder):
    with peopled(folder, 102) as desk:
        written, words = fill_journal(desk)
        window = window_on(desk)
        session = window.session
        longest_pause(window)
        first = timed(session.go, Route("pages", written[1].id))
        report("The first page of an evening, 2,000 pages", f"{first:.0f} ms", "none")
        opening = []
        pauses = []
        for page in written[:40]:
            opening.append(timed(session.go, Route("pages", page.id)))
            pauses.append(longest_pause(window))
        report("Opening a page, 2,000 pages and 500 pictures", typical(opening), "100 ms")
        report("Longest pause while a 6,000 px map loads", f"{pauses[0]:.0f} ms", "100 ms")
        long_words = [word for word in words if len(word) == 8]
        searches = [written[7].title, long_words[0], long_words[1][:3] + "qq" + long_words[1][5:]]
        typed = [text[:length] for text in searches for length in (*range(1, len(text) + 1), 0)]
        keys = [timed(window.rail.search.setText, text) for text in typed]
        report("A key in the journal's search, typos included", typical(keys), "50 ms")
        page = window.page("pages")
        next(each for each in page.findChildren(QPushButton) if each.text() == "Write").click()
        keys = []
        saves = []
        for _ in range(20):
            keys += [timed(QTest.keyClick, page.writer, letter) for letter in "dust "]
            saves.append(timed(session.debouncer.flush))
        report("A key typed in a page", typical(keys), "16 ms")
        report("Saving it, in a pause of the typing", typical(saves), "50 ms")
        close(window)


def calendar(folder):
    with peopled(folder, 101) as desk:
        home = desk.campaigns()[0]
        with desk.step("Fill") as step:
            for number in range(2000):
                page = JournalPage(
                    title=f"What happened on day {number}",
                    kind=("note", "event", "place", "handout")[number % 4],
                    date=days_later(home.date, number // 4 - 250),
                    deadline=number % 40 == 1,
                    text="Dust hangs over the street. " * 40 + f"\n\n- [ ] Thread {number}",
                )
                step.put(page, home.id)
        window = window_on(desk)
        session = window.session
        sheet = session.route
        times = []
        for month in range(-8, 8):
            session.go(sheet)
            settle()
            times.append(timed(session.go, Route("calendar", days_later(home.date, 31 * month))))
        report("Opening the calendar, 2,000 dated pages", typical(times), "100 ms")
        session.go(sheet)
        notes = window.with_tonight().notes
        saves = [timed(notes.entered.emit, "Rain " * count) for count in range(1, 21)]
        report("A note saved in Tonight, 2,000 threads", typical(saves), "100 ms")
        close(window)


def note_folder(root, count):
    """Notes of 2 kB with properties and ten links each. Every fifth shows a photograph."""
    random = Random(1)
    (root / "Pictures").mkdir(parents=True)
    photograph = io.BytesIO()
    noise = Image.frombytes("RGB", (40, 30), random.randbytes(40 * 30 * 3))
    noise.resize((1200, 900)).save(photograph, "JPEG")
    for number in range(count):
        folder = root / ("People" if number % 5 == 1 else f"County {number % 30}")
        folder.mkdir(exist_ok=True)
        lines = [f"---\ntags: [town, t{number % 9}]\naliases:\n  - Alias {number}\nsize: 40\n---"]
        for _ in range(10):
            lines.append(f"{'Dust and long roads. ' * 9} See [[Note {random.randrange(count)}]].\n")
        if number % 5 == 0:
            # The bytes after its end make each a picture of its own.
            picture = photograph.getvalue() + str(number).encode()
            (root / "Pictures" / f"{number}.jpg").write_bytes(picture)
            lines.append(f"![[{number}.jpg|300]]")
        (folder / f"Note {number}.md").write_text("\n".join(lines))
    return root


def notes(folder):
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


def rules(folder):
    with peopled(folder, 1000) as desk:
        home = desk.campaigns()[0].id
        present = rule_changes.rules_of(desk, home)
        harder = present.entries["gunslinger"].but(requires=(AtLeast("dexterity", 5),))
        took = timed(lambda: finish(rule_changes.effects(desk, home, present.with_entry(harder))))
        report("Whom a rule change affects, 1,000 characters", f"{took:.0f} ms", "1 s")


def drag_times(view, start):
    """Each frame of dragging from a point of a map or the graph, and then letting go."""
    surface = view.viewport()
    QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
    points = [start + QPoint(12 + 2 * frame, frame) for frame in range(100)]
    frames = [timed(QTest.mouseMove, surface, point) for point in points]
    release = partial(QTest.mouseRelease, surface, Qt.MouseButton.LeftButton, pos=points[-1])
    return frames, timed(release)


def large_map(window, ids):
    desk = window.session.desk
    noise = Image.frombytes("RGB", (300, 300), Random(1).randbytes(300 * 300 * 3))
    data = io.BytesIO()
    noise.resize((6000, 6000)).save(data, "JPEG")
    pins = {id: (desk.random.random(), desk.random.random()) for id in ids[:50]}
    page = JournalPage(title="The territory", kind="place", text="Wide.", pins=pins)
    journal.add_page(desk, window.session.campaign_id, page)
    maps.set_map(desk, page.id, data.getvalue())
    first = JournalPage(title="Opened first", text="This loads the *Markdown* parser.")
    journal.add_page(desk, window.session.campaign_id, first)
    timed(window.session.go, Route("pages", first.id))
    stalls = [timed(window.session.go, Route("pages", page.id))]
    view = window.findChild(MapView)
    while view.levels is None:
        stalls.append(timed(settle))
    report("Longest pause while a 6,000 px map opens", f"{max(stalls):.0f} ms", "100 ms")
    frames = []
    for _ in range(3):
        view.zoom_by(2.6)
        frames += drag_times(view, QPoint(3, 3))[0]
    report("A frame of dragging a 6,000 px map with 50 pins", typical(frames), "32 ms")


def places(folder):
    with peopled(folder, 300) as desk:
        home = desk.campaigns()[0].id
        ids = [each.id for each in desk.roster.find(home)]
        with desk.step("Relate") as step:
            for _ in range(450):
                of, to = desk.random.sample(ids, 2)
                step.put(Relation(of=of, word="owes", to=to), home)
        window = window_on(desk)
        took = timed(window.session.go, Route("relations"))
        report("Opening a graph of 300 people and 450 relations", f"{took:.0f} ms", "100 ms")
        view = window.page("relations").view
        frames = []
        drops = []
        for id in ids[:3]:
            view.centerOn(view.points[id])
            dragged, dropped = drag_times(view, view.point_of(id))
            frames += dragged + drag_times(view, view.point_of(id) + QPoint(0, 32))[0]
            drops.append(dropped)
            view.zoom_by(2)
        report("A frame of dragging that graph, or one of its people", typical(frames), "32 ms")
        report("Letting go of one of them", f"{median(drops):.0f} ms", "100 ms")
        large_map(window, ids)
        close(window)


PARTS = (start, sheet, roster, files, notes, fight, forecast, pages, calendar, places, rules)

if __name__ == "__main__":
    app = QApplication([])
    qInstallMessageHandler(lambda *message: None)
    parts = {part.__name__: part for part in PARTS}
    print("| Measure | Figure | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
