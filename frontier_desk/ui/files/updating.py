"""The dialog that shows what a file would change, and asks where both sides changed one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.importing import own_files
from frontier_desk.desk.importing.rule_differences import rule_differences
from frontier_desk.desk.importing.updates import Comparison, Update
from frontier_desk.desk.merging.listing import Difference
from frontier_desk.desk.merging.merge import Clash, Side
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Name, Remark, Section
from frontier_desk.tabletop.messages import Text, joined, render, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog, run_job
from frontier_desk.ui.editors.forms import callback_input, panel
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, row, scrolling
from frontier_desk.ui.widgets.words import words

"""Up to this many characters, no progress bar is shown."""

_NOTHING = "—"
_WEIGHTS = (2, 3, 3)
_CHARACTERS_A_PAGE = 6


class UpdateDialog(Dialog):
    """Update, Keep both or Cancel, for a file whose characters are in a campaign already."""

    def __init__(
        self, session: Session, parent: QWidget, update: Update, keep_both: Callable[[], object]
    ) -> None:
        first = next(iter(update.merges.values())).mine.character
        super().__init__(parent, _title(update, first.title), 760)
        self._session = session
        self._update = update
        self._first_id = first.id
        self._keep_both = keep_both
        self._page = 0
        self._pages = 1
        self._stack = panel()
        self._area = scrolling(self._stack, tr("Differences"))
        self._overrule = button(tr("Choose every line myself"), self._ask_about_everything, "link")
        self._next = button("", self._turn_page, "link")
        self._next.setProperty("repeats", True)
        names = {"file": update.incoming.name, "campaign": update.campaign.name}
        self.body.addWidget(
            words(tr("{file} will be merged into the campaign {campaign}.", **names))
        )
        self.body.addWidget(self._area, 1)
        self.buttons.insertLayout(0, row(self._overrule, self._next))
        self.add_buttons(tr("Update"), self._apply)
        both = button(tr("Keep both"), partial(self.attempt, self._add_as_new))
        self.buttons.insertWidget(self.buttons.count() - 1, both)
        self._rule_differences = rule_differences(session.desk, update.incoming, update.campaign)
        self._show_lines()
        self._overrule.setVisible(bool(update.comparisons()))

    def _show_lines(self) -> None:
        comparisons = self._update.comparisons()
        start = self._page * _CHARACTERS_A_PAGE
        blocks: list[Block] = []
        for comparison in comparisons[start : start + _CHARACTERS_A_PAGE]:
            blocks += self._sections(comparison, named=len(self._update.merges) > 1)
        if not any(each.clashes or each.taken for each in comparisons):
            blocks.insert(0, Remark(say("The file has nothing new for those who are here.")))
        if names := self._update.names_of_newcomers():
            blocks.append(
                Section(say("New to the campaign"), [Remark(joined(names, ", "), "plain")])
            )
        if self._rule_differences:
            remarks = [Remark(each, "plain") for each in self._rule_differences]
            blocks.append(Section(say("Built under other rules"), remarks))
        self._stack.display(blocks)
        self._pages = ceil(len(comparisons) / _CHARACTERS_A_PAGE)
        self._next.setVisible(self._pages > 1)
        self._next.setText(tr("Page {page} of {pages} ›", page=self._page + 1, pages=self._pages))

    def _sections(self, comparison: Comparison, named: bool) -> list[Block]:
        name = comparison.title if named else ""
        headers: list[Text] = ["", say("Here"), say("In the file")]
        sections: list[Block] = []
        if comparison.clashes:
            rows = [self._clash_row(comparison.id, *each) for each in comparison.clashes]
            certain = all(clash.both_changed for clash, _ in comparison.clashes)
            why = say("tick what is right")
            if certain:
                why = say("you both changed these")
            title = joined([name, say("Your choice")])
            sections.append(Section(title, [Grid(headers, rows, _WEIGHTS)], why))
        if comparison.taken:
            grid = Grid(headers, _rows(comparison.taken, file_wins=True), _WEIGHTS)
            sections.append(Section(joined([name, say("Taken from the file")]), [grid]))
        if comparison.kept:
            grid = Grid(headers, _rows(comparison.kept, file_wins=False), _WEIGHTS)
            sections.append(Section(joined([name, say("Kept as it is here")]), [grid]))
        return sections

    def _clash_row(self, id: str, clash: Clash, line: Difference) -> list[Cell]:
        offers: dict[Side, str] = {"here": line.before, "file": line.after}
        hints = {
            "here": say("{name}, as it is here", name=line.name),
            "file": say("{name}, as it is in the file", name=line.name),
        }
        note = say("one or both") if clash.can_keep_both else ""
        cells: list[Cell] = [Name(line.name, note=note)]
        for side, value in offers.items():
            is_ticked = clash.side in (side, "both")
            box = flag(side, value or say("(nothing)"), is_ticked, summary=hints[side])
            cells.append(callback_input(box, partial(self._tick, id, clash, side)))
        return cells

    def _tick(self, id: str, clash: Clash, side: Side, ticked: bool) -> None:
        other: Side = "file" if side == "here" else "here"
        chosen: Side = other
        if ticked:
            chosen = "both" if clash.can_keep_both else side
        self._update.choose(id, clash.change.path, chosen)
        self._show_lines()

    def _ask_about_everything(self) -> None:
        self._update.ask_about_everything()
        self._overrule.hide()
        self._show_lines()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % self._pages
        self._show_lines()
        self._area.verticalScrollBar().setValue(0)

    def _apply(self) -> None:
        desk = self._session.desk
        step = desk.step(own_files.import_name(self._update.incoming))
        job = desk.completing(step, self._update.applying(step))
        run_job(self, tr("Update"), job, lambda _: self._show_result())

    def _show_result(self) -> None:
        self.accept()
        # Letting go of a large file takes a while, and so does a first sheet.
        showing = partial(self._session.go, Route("characters", self._first_id))
        QTimer.singleShot(0, self._session, showing)

    def _add_as_new(self) -> None:
        self._keep_both()
        self.accept()


def _title(update: Update, first_name: Text) -> str:
    members: set[str] = set()
    for merge in update.merges.values():
        members.update(merge.mine.character.members)
    count = len(update.merges.keys() - members)
    if count == 1:
        return tr("Update {name}", name=first_name)
    return render(say_count("Update {count} character", "Update {count} characters", count))


def _rows(lines: Sequence[Difference], file_wins: bool) -> list[list[Cell]]:
    """The value that stands is in bold."""
    rows: list[list[Cell]] = []
    for line in lines:
        here = _value(line.before, stands=not file_wins)
        in_file = _value(line.after, stands=file_wins)
        rows.append([Name(line.name), here, in_file])
    return rows


def _value(text: str, stands: bool) -> Name:
    return Name(text or _NOTHING, tone="strong" if stands else "quiet")
