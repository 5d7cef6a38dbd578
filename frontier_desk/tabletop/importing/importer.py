"""Puts a record on a sheet. A game's subclass adds what its field maps cannot say."""

import re
from collections.abc import Sequence
from fnmatch import translate
from typing import Generic

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import C, Pick
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.importing import items
from frontier_desk.tabletop.importing.field_maps import FieldMap, filled, whole
from frontier_desk.tabletop.importing.items import LONGEST_NAME, Item
from frontier_desk.tabletop.importing.record import Record
from frontier_desk.tabletop.importing.report import Report
from frontier_desk.tabletop.messages import Refusal, Text, english, say, squeezed, with_lines
from frontier_desk.tabletop.rules.entries import Entry, level_towards

MOST_KEPT = 2_000
_MOST_IN_A_NUMBER = 9_999


class Importer(Generic[C]):
    """Reads once, onto a blank sheet or onto one that is there. Nothing is charged."""

    def __init__(
        self, scene: Scene[C], record: Record, field_map: FieldMap, columns: Sequence[Column[C]]
    ) -> None:
        self.scene = scene
        self.record = record.unread_copy()
        self.map = field_map
        self.report = Report()
        self.placed: set[str] = set()
        """The ids of the picks that the file has accounted for."""
        self._columns = {column.header: column for column in columns}
        self._items_taken = 0

    def read(self) -> None:
        """Afterwards `scene` has all that fits, and the `report` has the rest."""
        filled(self.map.name, self.record)
        filled(self.map.played, self.record)
        self._count_dots()
        self._read_cells()
        for item in items.items_in(self.record, self.map):
            self.take(item)
        self._keep_other_items()
        self.read_the_rest()

    def finish(self, values: Sequence[tuple[Text, int | str]]) -> Scene[C]:
        """Compares the file's derived numbers with `values`, and keeps whatever is unread."""
        ours = {english(name): (name, value) for name, value in values}
        for label, template in self.map.derived.items():
            theirs = filled(template, self.record)
            if label in ours and theirs not in ("", "0") and whole(theirs) != ours[label][1]:
                self._report_recomputed(*ours[label], theirs)
        ignored = re.compile("|".join(map(translate, self.map.ignored)), re.IGNORECASE)
        for key, text in self.record.unread():
            if not ignored.fullmatch(key) and text.lower() not in self.map.blanks:
                self.keep(self.record.label(key), text)
        secrets = with_lines(self.scene.character.secrets, self.report.secrets)
        return self.scene.changed(secrets=secrets)

    def read_the_rest(self) -> None:
        """Wounds, experience and whatever else is neither a cell nor an item."""
        return

    def keep(self, label: str, text: str = "") -> None:
        """Sends something to the GM secrets."""
        if len(self.report.kept) >= MOST_KEPT:
            raise Refusal(say("It holds over {most} unknown values.", most=MOST_KEPT))
        self.report.keep(label, text)

    def _report_recomputed(self, name: Text, ours: int | str, theirs: str) -> None:
        numbers = {"name": name, "ours": str(ours), "theirs": theirs[:20]}
        self.report.recomputed.append(say("{name} {ours}, not {theirs}", **numbers))
        self.report.keep(english(name), theirs, quietly=True)

    # Cells

    def _count_dots(self) -> None:
        """People may tick only the last dot, so the highest counts."""
        for key, (stem, first, last) in self.map.dots.items():
            step = 1 if first < last else -1
            boxes = [f"{stem}{number}" for number in range(first, last + step, step)]
            ticked = [dot for dot, box in enumerate(boxes, 1) if self.record.is_ticked(box)]
            if ticked:
                self.record.put(key, str(ticked[-1]))
            if ticked and len(ticked) < ticked[-1]:
                self.report.check(say("Where dots were skipped, the highest one counts."))

    def _read_cells(self) -> None:
        for header in dict.fromkeys([*self._columns, *self.map.cells]):
            templates = self.map.cells.get(header, ())
            for template in [templates] if isinstance(templates, str) else templates:
                text = filled(template, self.record)
                if text and text.lower() not in self.map.blanks:
                    self.read_cell(header, text)

    def read_cell(self, header: str, text: str) -> None:
        """As the spreadsheet's column of that name reads it."""
        column = self._columns.get(header)
        if column is None:
            if text != "0":
                self.keep(header, text)
            return
        try:
            self.scene = column.read(self.scene, self.map.spellings.get(squeezed(text), text))
        except Refusal:
            self.keep(header, text)

    def state_text(self, name: str) -> str:
        return filled(self.map.state.get(name, ""), self.record)

    def state(self, name: str, most: int = _MOST_IN_A_NUMBER) -> int | None:
        """One of the map's `state`. None if it is absent, or makes no sense and so is kept."""
        text = self.state_text(name)
        number = whole(text)
        if number is not None and 0 <= number <= most:
            return number
        if text:
            self.keep(name, text)
        return None

    def set_balance(self, points: int | None) -> None:
        """One line in the ledger makes it hold so much."""
        if points is not None and points != self.scene.character.balance:
            note = say("From {program}", program=self.map.program)
            self.scene = ledger.award(self.scene, note, points - self.scene.character.balance)

    # Items

    def take(self, item: Item) -> None:
        """The rules' entry of that name, or else one of the character's own."""
        self._items_taken += 1
        if self._items_taken > items.MOST_ITEMS:
            raise items.too_many_items()
        rules = self.scene.rules
        if len(item.name) > LONGEST_NAME or not squeezed(item.name):
            self.keep(item.name, item.in_full)
        elif known := items.known_entry(rules, self.map, item):
            entry, item = known
            if entry.banned or not entry.offered:
                self.report.check(say("This campaign does not use {name}.", name=entry.name))
                self.keep(item.name, item.level)
            if item.summary:
                self.keep(item.name, item.summary)
            self.place(self._pick(entry, item, self._new_fields(entry, item)))
        else:
            entry = self.own_entry(item)
            self.place(self._pick(entry, item, {}))

    def _keep_other_items(self) -> None:
        """Those of Foundry's that no map knows, such as conditions and active effects."""
        for listing in ("items", "effects"):
            for key in self.record.elements(listing):
                if not self.record.was_read(f"{key}.name"):
                    name = self.record.text(f"{key}.name")
                    self.record.give_title(key, name)
                    self.keep(self.record.text(f"{key}.type") or listing, name)

    def own_entry(self, item: Item) -> Entry:
        entry = items.own_entry(self.scene.rules, self.map, item)
        fields = self._new_fields(entry.but(fields={}), item)
        self.report.own_entries.append(item.name)
        return entry.but(fields={**entry.fields, **fields})

    def _pick(self, entry: Entry, item: Item, fields: dict[str, Value]) -> Pick:
        """A level that the entry does not have becomes the nearest that it has."""
        asked = abs(whole(item.level) or 0)
        level = level_towards(entry.levels, 0, asked)
        if item.level not in ("", "0") and asked != level:
            self.keep(item.name, item.level)
        return Pick(entry, level, entry.stored_detail(item.detail), fields=fields)

    def _new_fields(self, entry: Entry, item: Item) -> dict[str, Value]:
        """The numbers that the entry leaves open. Where it has its own, they stand."""
        fields = {field.id: field for field in self.scene.rules.kinds[entry.kind].fields}
        is_complete = entry.kind in ("weapon", "armor") and bool(entry.fields)
        new: dict[str, Value] = {}
        for id, text in item.fields.items():
            value = None
            if id in fields:
                value = items.field_value(fields[id], text, self.map.spellings)
            if value is None or id in entry.fields or is_complete:
                usual = fields[id].default if id in fields else None
                is_the_same = value is not None and value == entry.fields.get(id, usual)
                if text != "0" and not is_the_same:
                    self.keep(f"{item.name}, {id}", text)
            else:
                new[id] = value
        return new

    def place(self, pick: Pick) -> None:
        """Over one like it that is there already, so that importing again doubles nothing."""
        stacks = self.scene.rules.kinds[pick.entry.kind].stacks
        for old in self.scene.character.picks:
            is_alike = old.entry.id == pick.entry.id
            is_alike = is_alike and squeezed(old.detail) == squeezed(pick.detail)
            if is_alike and not (stacks and old.id in self.placed):
                fields = {**old.fields, **pick.fields}
                pick = old.but(entry=pick.entry, level=pick.level, fields=fields)
                break
        self.placed.add(pick.id)
        self.scene = self.scene.with_pick(pick)

    def note_what_is_left(self) -> None:
        """Reports the picks that the file does not have, of the kinds that it lists."""
        kinds = {item.kind for item in self.map.items}
        for held in self.scene.held(*kinds):
            if held.id not in self.placed:
                self.report.left_alone.append(held.title)
