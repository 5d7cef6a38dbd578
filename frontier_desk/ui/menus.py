"""The menu bar. Every command is defined once, here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.desk.campaign import campaigns as desk_campaigns
from frontier_desk.desk.campaign import cast, trash
from frontier_desk.desk.campaign.visibility import CHANGES
from frontier_desk.desk.exporting import requests
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.tabletop.campaign import PAGE_KINDS
from frontier_desk.tabletop.languages import LANGUAGES
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import render, say, tr
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui import manual
from frontier_desk.ui.campaign import bulk, campaigns, choosing
from frontier_desk.ui.campaign.instant import GANG, InstantNpcs
from frontier_desk.ui.campaign.trash_can import open_trash
from frontier_desk.ui.campaign.visibility import change_visibility
from frontier_desk.ui.commands import Commands, Condition, filled_on_demand
from frontier_desk.ui.fight.page import new_fight
from frontier_desk.ui.files import backups, importing
from frontier_desk.ui.files.exporting import ExportDialog, export_characters
from frontier_desk.ui.journal.journal_page import new_page
from frontier_desk.ui.roller.log import open_log
from frontier_desk.ui.session import WELCOME, Route, Session
from frontier_desk.ui.sheet.header import choose_portrait
from frontier_desk.ui.sheet.history import open_history
from frontier_desk.ui.widgets.basics import caption

if TYPE_CHECKING:
    from frontier_desk.ui.window import Window

_TEXT_SIZES = (90, 100, 115, 130, 150)


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._session = window.session
        self._commands = Commands(window.session, window.chosen)
        self._add = self._commands.add
        bar = window.menuBar()
        self._file(bar.addMenu(tr("&File")))
        self._edit(bar.addMenu(tr("&Edit")))
        self.character = bar.addMenu(tr("&Character"))
        self._character(self.character)
        self.campaign = bar.addMenu(tr("C&ampaign"))
        self._campaign(self.campaign)
        self._dice(bar.addMenu(tr("&Dice")))
        self._view(bar.addMenu(tr("&View")))
        self._help(bar.addMenu(tr("&Help")))
        fills = {
            "cast": self._new_in_cast,
            "fights": self._new_in_fights,
            "journal": self._new_in_journal,
            "rules": self._new_in_rules,
        }
        self.new = {tab: filled_on_demand(QMenu(window), fill) for tab, fill in fills.items()}

    def refresh(self) -> None:
        self._commands.refresh()
        desk = self._session.desk
        for action, step, label, named in (
            (self.undo, desk.next_undo, say("Undo"), say("Undo: {name}")),
            (self.redo, desk.next_redo, say("Redo"), say("Redo: {name}")),
        ):
            if step:
                label = named.but(arguments={"name": step.name})
            action.setText(caption(render(label)[:80]))

    def _file(self, menu: QMenu) -> None:
        session, window, key = self._session, self._window, QKeySequence.StandardKey
        self._add(menu, tr("New character"), self._new_character, key.New)
        self._add(menu, tr("New character in another game…"), partial(session.go, WELCOME))
        self._add(menu, tr("New campaign…"), partial(campaigns.new_campaign, session, window))
        menu.addSeparator()
        self._add(
            menu,
            tr("Import…"),
            partial(importing.choose_files, session, window),
            key.Open,
        )
        self._add(
            menu,
            tr("Paste cells as NPCs…"),
            partial(importing.paste_cells, session, window),
            key.Paste,
        )
        self._add(
            menu,
            tr("Export…"),
            partial(self._export, ".json"),
            "Ctrl+E",
            self._commands.in_campaign,
        )
        self._add(
            menu, tr("Print…"), partial(self._export, ".pdf"), key.Print, self._commands.in_campaign
        )
        self._add(
            menu,
            tr("Print a blank sheet…"),
            lambda: self._open(ExportRequest(session.campaign_id, layout="blank")),
            when=self._commands.in_campaign,
        )
        menu.addSeparator()
        self._add(menu, tr("Trash…"), partial(open_trash, session, window))
        self._add(menu, tr("Backups…"), partial(backups.open_backups, session, window))
        self._add(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _new_character(self) -> None:
        session = self._session
        if session.campaign_id:
            campaigns.new_character(session, session.campaign)
        else:
            session.go(WELCOME)

    def _open(self, order: ExportRequest, suffix: str = ".pdf") -> None:
        ExportDialog(self._session, self._window, order, suffix).present()

    def _export(self, suffix: str) -> None:
        """Whatever is on the page."""
        session = self._session
        if session.route.page == "pages":
            self._open(
                ExportRequest(session.campaign_id, pages=[session.route.id]),
                ".pdf" if suffix == ".pdf" else ".md",
            )
        elif session.route.page == "rules":
            self._open(ExportRequest(session.campaign_id, layout="rules"), suffix)
        elif session.route.page == "fights":
            scene = session.fight_scene(session.route.id)
            export_characters(
                session,
                self._window,
                [id for id in scene.members if id not in scene.trashed],
                "cards",
                suffix,
            )
        else:
            ids = self._window.chosen() or [summary.id for summary in session.cast()]
            export_characters(session, self._window, ids, suffix=suffix)

    def _edit(self, menu: QMenu) -> None:
        session, key = self._session, QKeySequence.StandardKey
        self.undo = self._add(menu, tr("Undo"), session.undo, key.Undo)
        self.redo = self._add(menu, tr("Redo"), session.redo, key.Redo)
        menu.addSeparator()
        self._add(
            menu,
            tr("Jump to…"),
            partial(choosing.jump, session, self._window),
            "Ctrl+K",
            self._commands.in_campaign,
        )
        self._add(
            menu, tr("Search the list"), self._window.search, key.Find, self._commands.in_campaign
        )
        self._add(menu, tr("Go back"), session.go_back, key.Back)
        menu.addSeparator()
        self.rename = self._add(
            menu, tr("Rename"), session.naming_asked.emit, "F2", self._commands.on_a_document
        )
        self.delete = self._add(
            menu, tr("Move to the trash"), self._delete, when=self._commands.deletable
        )
        menu.addSeparator()
        self.visibilities = []
        for visibility, name in CHANGES.items():
            change = partial(self._change_visibility, visibility)
            self.visibilities.append(self._add(menu, render(name), change, when=self._hideable))

    def _hideable(self) -> bool:
        on_a_page = self._session.route.page == "pages"
        return on_a_page or self._commands.any_chosen()

    def _change_visibility(self, visibility: Visibility) -> None:
        ids = self._window.chosen() or [self._session.route.id]
        change_visibility(self._session, ids, visibility)

    def _delete(self) -> None:
        place = self._session.route
        if place.page == "fights" or place.page == "pages":
            trash.throw_away(
                self._session.desk, "fights" if place.page == "fights" else "pages", [place.id]
            )
        else:
            trash.throw_away(self._session.desk, "characters", self._window.chosen())

    def _character(self, menu: QMenu) -> None:
        session, window = self._session, self._window

        def with_chosen(
            text: str,
            call: Callable[[Session, QWidget, Sequence[str]], object],
            keys: str = "",
            when: Condition = self._commands.any_chosen,
        ) -> None:
            self._add(menu, text, lambda: call(session, window, window.chosen()), keys, when)

        menu.addAction(self.rename)
        with_chosen(tr("Duplicate"), bulk.duplicate, "Ctrl+D")
        self._add(
            menu,
            tr("Choose a portrait…"),
            lambda: choose_portrait(session, session.route.id, window),
            when=self._commands.on_sheet,
        )
        self._add(
            menu, tr("Remove the portrait"), self._remove_portrait, when=self._commands.on_sheet
        )
        self._add(
            menu,
            tr("History…"),
            lambda: open_history(session, session.route.id, window),
            when=self._commands.on_sheet,
        )
        menu.addSeparator()
        menu.addActions(self.visibilities)
        menu.addSeparator()
        with_chosen(tr("Tag…"), bulk.tag, "Ctrl+Shift+G")
        with_chosen(tr("Set the faction…"), bulk.set_faction)
        with_chosen(tr("Award experience…"), bulk.award)
        with_chosen(tr("Copy to another campaign…"), bulk.copy)
        with_chosen(tr("Move to another campaign…"), bulk.move)
        with_chosen(tr("Save as an archetype…"), bulk.save_as_archetype)
        menu.addSeparator()
        with_chosen(
            tr("Copy the stat block"),
            bulk.copy_stat_blocks,
            "Ctrl+Shift+C",
        )
        with_chosen(tr("Print sheets…"), export_characters)
        with_chosen(tr("Print cards…"), partial(export_characters, layout="cards"))
        with_chosen(tr("Print a wanted poster…"), partial(export_characters, layout="poster"))
        with_chosen(tr("Export a spreadsheet…"), partial(export_characters, suffix=".csv"))
        menu.addSeparator()
        menu.addAction(self.delete)

    def _remove_portrait(self) -> None:
        session = self._session
        cast.change_all(
            session.desk,
            [session.route.id],
            say("Remove the portrait"),
            lambda scene: scene.changed(portrait=""),
        )

    def _campaign(self, menu: QMenu) -> None:
        session, window, here = self._session, self._window, self._commands.in_campaign
        filled_on_demand(menu.addMenu(tr("Open")), self._campaign_list)
        self._add(menu, tr("New campaign…"), partial(campaigns.new_campaign, session, window))
        self._add(
            menu, tr("Name and date…"), partial(campaigns.edit_campaign, session, window), when=here
        )
        self._add(
            menu,
            tr("Duplicate the campaign"),
            lambda: session.open_campaign(
                desk_campaigns.duplicate(session.desk, session.campaign_id)
            ),
            when=here,
        )
        menu.addSeparator()
        self._add(menu, tr("Roster"), partial(session.go, Route("roster")), "Ctrl+L", here)
        self._add(
            menu,
            tr("Instant NPCs…"),
            lambda: InstantNpcs(session, window).present(),
            "Ctrl+G",
            self._commands.in_campaign,
        )
        self._add(
            menu,
            tr("New fight"),
            partial(new_fight, session),
            when=self._commands.in_campaign,
        )
        self._add(menu, tr("New journal page"), partial(new_page, session, "note"), when=here)
        self._add(menu, tr("Rules"), partial(session.go, Route("rules")), when=here)
        menu.addSeparator()
        self._add(
            menu,
            tr("Print the campaign book…"),
            lambda: self._open(requests.whole_campaign(session.desk, session.campaign_id)),
            when=here,
        )
        self._add(
            menu,
            tr("Back up the campaign, with secrets…"),
            self._back_up_campaign,
            when=self._commands.in_campaign,
        )
        self._add(
            menu,
            tr("Move the campaign to the trash"),
            lambda: trash.throw_away(session.desk, "campaigns", [session.campaign_id]),
            when=here,
        )

    def _back_up_campaign(self) -> None:
        self._open(
            requests.whole_campaign(
                self._session.desk, self._session.campaign_id, with_secrets=True
            ),
            BACKUP_SUFFIX,
        )

    def _campaign_list(self, menu: QMenu) -> None:
        for campaign in self._session.desk.campaigns():
            opening = partial(self._session.open_campaign, campaign.id)
            is_open = campaign.id == self._session.campaign_id
            self._commands.add_choice(menu, caption(campaign.name), opening, is_open)
        self._add(menu, tr("A sample campaign…"), partial(self._session.go, WELCOME))

    def _dice(self, menu: QMenu) -> None:
        session, window, here = self._session, self._window, self._commands.in_campaign
        self._add(menu, tr("Roll"), lambda: window.with_roller().roll(), "Ctrl+R", here)
        self._add(
            menu,
            tr("Enter my dice"),
            lambda: window.with_roller().real_dice.begin(),
            "Ctrl+Shift+R",
            here,
        )
        self._add(
            menu,
            tr("Any dice"),
            lambda: session.roll_asked.emit(session.subject, Roll("expression")),
            when=here,
        )
        self._add(menu, tr("The whole log…"), partial(open_log, session, window), when=here)

    def _view(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, tr("Table view"), window.toggle_table_view, "F9")
        self._add(menu, tr("Fold the roller away, or bring it back"), window.fold_side, "F8")
        self._add(menu, tr("Next pane"), window.next_pane, "F6")
        menu.addSeparator()
        self._preference(
            menu,
            tr("Theme"),
            "theme",
            {
                "system": tr("As the system"),
                "light": tr("Light ‹theme›"),
                "dark": tr("Dark"),
            },
        )
        self._preference(
            menu, tr("Text size"), "text_size", {size: f"{size}%" for size in _TEXT_SIZES}
        )
        self._preference(menu, tr("Language"), "language", {"": tr("As the system"), **LANGUAGES})

    def _preference(self, parent: QMenu, title: str, name: str, choices: Mapping[Any, str]) -> None:
        preferences = self._session.preferences

        def choose(value: object) -> None:
            setattr(preferences, name, value)
            self._session.look_changed.emit()

        def fill(menu: QMenu) -> None:
            for value, text in choices.items():
                self._commands.add_choice(
                    menu, text, partial(choose, value), getattr(preferences, name) == value
                )

        filled_on_demand(parent.addMenu(title), fill)

    def _help(self, menu: QMenu) -> None:
        library = self._session.desk.path
        self._add(menu, tr("Manual"), partial(manual.open_manual, self._window), "F1")
        self._add(menu, tr("About Frontier Desk"), partial(manual.about, self._window, library))

    def _new_in_cast(self, menu: QMenu) -> None:
        session, window = self._session, self._window
        for form, name in session.desk.game(session.campaign_id).info.forms.items():
            self._add(
                menu,
                render(name),
                partial(campaigns.new_character, session, session.campaign, "pc", form),
            )
        self._add(
            menu,
            tr("New NPC"),
            partial(campaigns.new_character, session, session.campaign, "npc"),
        )
        self._add(menu, tr("Instant NPCs…"), lambda: InstantNpcs(session, window).present())
        self._add(
            menu, tr("A gang of twelve…"), lambda: InstantNpcs(session, window, GANG).present()
        )

    def _new_in_fights(self, menu: QMenu) -> None:
        self._add(menu, tr("New fight"), partial(new_fight, self._session))

    def _new_in_journal(self, menu: QMenu) -> None:
        for kind, name in PAGE_KINDS.items():
            self._add(menu, render(name), partial(new_page, self._session, kind))

    def _new_in_rules(self, menu: QMenu) -> None:
        page = self._window.page("rules")
        for kind in self._session.scene("").rules.kinds.values():
            self._add(menu, render(kind.name), partial(page.add_entry, kind.id))
        self._add(menu, tr("Roll table"), page.add_table)
