"""Opening, searching and writing among 2,000 pages."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from frontier_desk.ui.session import Route
from tools.benchmark.libraries import fill_journal, peopled
from tools.benchmark.measuring import close, longest_pause, report, timed, typical, window_on


def measure(folder):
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
