"""The Rules page. Changes gather in a draft, which shows whom it affects until it is applied."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import rule_changes
from frontier_desk.desk.campaign.rule_changes import Effect
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.layout.actions import Action, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.layout.reference import Topic, topics
from frontier_desk.tabletop.messages import Text, joined, render, say, say_count, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Entry, Option, Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.validation import amendment_faults
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button, callback_input
from frontier_desk.ui.files import importing
from frontier_desk.ui.files.exporting import ExportDialog, print_gm_screen
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.rules.entry_editor import EntryEditor
from frontier_desk.ui.rules.table_editor import TableEditor
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import column, frame
from frontier_desk.ui.widgets.beside import Beside, at_the_top
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.words import Words

_NAMED = 5


class RulesPage(PageView):
    """One topic's editor or all the options, above the draft's verdict."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._typing = False
        self._effects: list[Effect] | None = None
        self._title = Words("display", 26)
        self._stepper = JobRunner(self)
        self._body = Stack(EditorContext(self._perform, session.debouncer, "plain"), spacing=7)
        self._second = Stack(EditorContext(self._perform, session.debouncer, "plain"), spacing=7)
        self._verdict = Stack(EditorContext(self._perform, session.debouncer, "plain"), spacing=7)
        self._builder = JobRunner(self)
        self._banner = frame("banner")
        top = QWidget()
        column(self._verdict, on=self._banner, margin=8)
        column(self._title, on=top)
        self.pin(top)
        self.pin(self._banner, below=True)
        halves = at_the_top(self._body), at_the_top(self._second)
        self.content.addWidget(Beside(*halves, widths=(1, 1), wide=1000))
        self.content.addStretch(1)

    @property
    def _in_force(self) -> Rules:
        return self.session.scene("").rules

    @property
    def draft(self) -> Rules:
        """The rules with the changes that wait to be applied."""
        return rule_changes.draft_of(self.session.desk, self.session.campaign_id)

    def propose(self, rules: Rules) -> None:
        """Makes these rules the draft."""
        session = self.session
        gesture = f"rules {id(session.debouncer.field)}" if self._typing else ""
        rule_changes.propose(session.desk, session.campaign_id, rules, gesture)

    def _perform(self, action: Action, control: QWidget) -> None:
        self._typing = self.session.debouncer.field is control
        if not self._typing and self.session.debouncer.field:
            # The action was made before that typing was saved, and would undo it.
            self.session.debouncer.flush()
            return
        perform(self.session, "", action, control)
        self._typing = False

    def _propose_and_open(self, rules: Rules, rule: Entry | Table) -> None:
        self.propose(rules)
        self.session.go(Route("rules", Topic(rule, "", "yours", False).key))

    def add_entry(self, kind: str, like: Entry | None = None) -> None:
        """Only an archetype starts secret, since players must be able to take the rest."""
        fields = {field.id: field.default for field in self.draft.kinds[kind].fields}
        if like is None and kind == "archetype":
            like = next(iter(self.draft.offered(kind)), None)  # An example explains the fields.
        entry = like or Entry("", kind, self.draft.kinds[kind].name, "yours", fields=fields)
        entry = entry.but(
            id=new_id(),
            name=tr("{name}, new", name=entry.name),
            origin="yours",
            banned=False,
            offered=True,
            secret=entry.secret or kind == "archetype",
        )
        self._propose_and_open(self.draft.with_entry(entry), entry)

    def add_table(self, like: Table | None = None) -> None:
        """A new table is secret. A copy is as open as its original, and can stand in for it."""
        rows = (Row(new_id(), "", 1, 3), Row(new_id(), "", 4, 6))
        table = like or Table("", say("Roll table"), "yours", rows, dice="d6", secret=True)
        table = table.but(id=new_id(), name=tr("{name}, new", name=table.name), origin="yours")
        self._propose_and_open(self.draft.with_table(table), table)

    def refresh(self, notice: Notice) -> None:
        """Shows the open topic, and starts to look for whom the draft affects."""
        draft = self.draft
        topic = next((each for each in topics(draft) if each.key == self.session.route.id), None)
        if topic is None or isinstance(topic.rule, Option):
            self._title.set_words(tr("Rules"))
            self._display(self._overview(topic))
        else:
            self._title.set_words(
                render(topic.rule.name), render(joined([topic.heading, ORIGINS[topic.origin]]))
            )
            self._display(self._editor(topic))
        self._effects = None
        self._stepper.cancel()
        if self._is_pending() and not self._faults():
            job = rule_changes.effects(self.session.desk, self.session.campaign_id, draft)
            self._stepper.start(job, self._show_effects)
        self._show_verdict()

    def _display(self, blocks: list[Block]) -> None:
        """The later half of the sections makes a second column on a wide page."""
        starts = [place for place, block in enumerate(blocks) if isinstance(block, Section)]
        middle = starts[len(starts) // 2] if len(starts) > 1 else len(blocks)
        self._body.display(blocks[:middle])
        if self.isVisible():
            self._builder.cancel()
            self._second.display(blocks[middle:])
        else:
            job = self._second.building(blocks[middle:])
            next(job)
            self._builder.start(job)

    def _overview(self, topic: Topic | None) -> list[Block]:
        """One option, or all of them."""
        sections: dict[str, list[list[Cell]]] = {}
        for option in self.draft.option_fields:
            if topic is None or topic.rule.id == option.id:
                heading = render(option.heading or say("Options"))
                sections.setdefault(heading, []).extend(self._option_lines(option))
        blocks: list[Block] = [Section(name, [Lines(lines)]) for name, lines in sections.items()]
        if topic:
            return blocks
        choose_files = partial(importing.choose_files, self.session, self)
        print_screen = partial(print_gm_screen, self.session, self)
        sharing = [
            callback_button(
                say("Export the rules…"), partial(self._export, ".json"), icon="upload"
            ),
            callback_button(say("Print a handout…"), partial(self._export, ".pdf"), icon="printer"),
            callback_button(say("Print the GM’s screen…"), print_screen, icon="printer"),
            callback_button(say("Import rules…"), choose_files, icon="download"),
        ]
        hint = say(
            "Choose an entry or a table on the left to read or change it. Other "
            "campaigns are untouched."
        )
        return [Remark(hint), Buttons(sharing), *blocks]

    def _export(self, suffix: str) -> None:
        request = ExportRequest(self.session.campaign_id, layout="rules")
        ExportDialog(self.session, self, request, suffix).present()

    def _option_lines(self, option: Option) -> list[list[Cell]]:
        def enter(value: Value) -> None:
            self.propose(self.draft.with_option(option.id, value))

        origin = self.draft.origin_of(option.id)
        note = joined([option.summary, say("({text})", text=ORIGINS[origin])], " ")
        field = option.showing(self.draft.options.given[option.id])
        cell = callback_input(field, enter)
        if option.kind == "flag":
            return [[cell], [Name("", note=note)]]
        if option.summary:
            note = joined(["\n", note], "")
        return [[Name(option.name, note=note), cell]]

    def _editor(self, topic: Topic) -> list[Block]:
        if isinstance(topic.rule, Entry):
            return self._entry_editor(topic, topic.rule)
        assert isinstance(topic.rule, Table)
        return self._table_editor(topic, topic.rule)

    def _entry_editor(self, topic: Topic, entry: Entry) -> list[Block]:
        draft = self.draft

        def propose(changed: Entry) -> None:
            self.propose(draft.with_entry(changed.but(origin="yours")))

        buttons = [callback_button(say("Make a copy"), partial(self.add_entry, entry.kind, entry))]
        if topic.origin == "yours":
            buttons.append(self._removal(entry, is_shipped=entry.id in draft.shipped_entries))
        scene = self.session.scene("").but(rules=draft)
        return [Buttons(buttons), *EntryEditor(scene, entry, propose).blocks()]

    def _table_editor(self, topic: Topic, table: Table) -> list[Block]:
        draft = self.draft

        def propose(changed: Table) -> None:
            self.propose(draft.with_table(changed.but(origin="yours")))

        is_shipped = any(each.id == table.id for each in draft.book.tables)
        buttons = []
        if table.dice:
            in_force = self._in_force.tables.get(table.id) == table
            roll = Roll("table", {"table": table.id})
            buttons.append(Button(say("Roll on it"), roll, enabled=in_force))
            buttons.append(callback_button(say("Make a copy"), partial(self.add_table, table)))
        if topic.origin == "yours":
            buttons.append(self._removal(table, is_shipped=is_shipped))
        blocks: list[Block] = [Buttons(buttons)]
        if table.summary:
            blocks.append(Remark(table.summary))
        return [*blocks, *TableEditor(table, not is_shipped, propose).blocks()]

    def _removal(self, rule: Entry | Table, *, is_shipped: bool) -> Button:
        text = say("Reset") if is_shipped else say("Delete")
        return callback_button(text, partial(self.propose, self.draft.without(rule)))

    def _is_pending(self) -> bool:
        return self.draft.amendments != self._in_force.amendments

    def _faults(self) -> list[Text]:
        return list(amendment_faults(self.session.scene("").game, self.draft))

    def _show_effects(self, effects: list[Effect]) -> None:
        self._effects = effects
        self._show_verdict()

    def _show_verdict(self) -> None:
        pending = self._is_pending()
        self._banner.setVisible(pending)
        if not pending:
            return
        faults = self._faults()
        lines: list[Block] = [Remark(fault, "warning") for fault in faults[:3]]
        if not faults:
            lines = [Remark(line, "plain") for line in _told(self._effects)]
        buttons = [
            callback_button(
                say("Apply"), self._apply, "primary", not faults and self._effects is not None
            ),
            callback_button(say("Discard"), partial(self.propose, self._in_force)),
        ]
        self._verdict.display([*lines, Buttons(buttons)])

    def _apply(self) -> None:
        session = self.session
        name = say("Change the rules")
        session.run(
            name, rule_changes.applying(session.desk, session.campaign_id, name, self.draft)
        )


def _told(effects: list[Effect] | None) -> list[Text]:
    if effects is None:
        return [say("Looking for whom this affects…")]
    if not effects:
        return [say("Not applied yet. It flags nobody, and changes nobody’s key numbers.")]
    flagged = []
    cleared = []
    changed = []
    for effect in effects:
        if effect.flagged:
            flagged.append(effect)
        elif effect.cleared:
            cleared.append(effect)
        if effect.numbers:
            changed.append(effect)
    lines: list[Text] = []
    if flagged:
        example = flagged[0].flagged[0]
        lines.append(say("This flags {names}. {example}", names=_names(flagged), example=example))
    if cleared:
        lines.append(say("This clears a flag for {names}.", names=_names(cleared)))
    if changed:
        message = say(
            "This changes the numbers of {names}. {example}",
            names=_names(changed),
            example=changed[0].numbers[0],
        )
        lines.append(message)
    return lines


def _names(effects: list[Effect]) -> tuple[Text, ...]:
    """The first few, and how many more there are."""
    names = [effect.name for effect in effects[:_NAMED]]
    if len(effects) > _NAMED:
        names.append(say_count("{count} other", "{count} others", len(effects) - _NAMED))
    return tuple(names)
