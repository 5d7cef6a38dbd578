"""The calendar and Tonight among 2,000 dated pages."""

from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.clock import days_later
from frontier_desk.ui.session import Route
from tools.benchmark.libraries import peopled
from tools.benchmark.measuring import close, report, settle, timed, typical, window_on


def measure(folder):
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
