"""The graph of relations and a large map."""

import io
from functools import partial
from random import Random
from statistics import median

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.places import maps
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.ui.places.map_view import MapView
from frontier_desk.ui.session import Route
from tools.benchmark.libraries import peopled
from tools.benchmark.measuring import close, report, settle, timed, typical, window_on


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


def measure(folder):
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
