"""What the field maps for 1875 cannot say."""

import re
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Mortal, Wounds, skills
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.importing.field_maps import filled
from frontier_desk.tabletop.importing.importer import Importer
from frontier_desk.tabletop.importing.items import Item, listed
from frontier_desk.tabletop.messages import english, say, squeezed, tr

_DAMAGE = re.compile(r"\+?([0-9]{1,2}) ?\(?([LB])\)?", re.IGNORECASE)
_RANGES = re.compile(r"([0-9]+) ?/ ?([0-9]+) ?/ ?([0-9]+)")
_TWO_PARTS = re.compile(r"([^:(]+)[:(](.+?)\)?")
_BOXES = {"1": "bashing", "2": "lethal", "3": "aggravated"}


class MortalImporter(Importer[Mortal]):
    def read_cell(self, header: str, text: str) -> None:
        """Roll20 keeps an untrained Skill as its penalty."""
        is_skill = header in (english(skill.name) for skill in skills(self.scene.rules))
        if text in ("-1", "-3") and (is_skill or header == "Computer"):
            text = "0"
        super().read_cell(header, text)

    def take(self, item: Item) -> None:
        if item.kind == "specialty":
            self._take_specialties(item)
        elif item.kind == "merit" and squeezed(item.name).startswith("mantle"):
            self.read_cell("Merits", f"{item.name} {item.level}".strip())
        elif item.kind == "weapon" and squeezed(item.name) in ("fists", "unarmed"):
            if item.summary or item.fields.get("damage", "0").upper() not in ("0", "0B"):
                self.keep(item.name, item.in_full)  # Everyone has the rules' own.
        else:
            self._check_armor(item)
            super().take(_with_weapon_fields(item))

    def _take_specialties(self, item: Item) -> None:
        """Either a Skill with its specialties, or `Firearms (pistols)` in either order."""
        readings = [(item.name, item.detail)]
        if not item.detail and (found := _TWO_PARTS.fullmatch(item.name)):
            readings = [(found[1], found[2]), (found[2], found[1])]
        for typed, details in readings:
            skill = self.map.spellings.get(squeezed(typed), typed)
            if self.scene.rules.named("specialty", skill):
                for detail in listed(details):
                    super().take(Item("specialty", skill, detail=detail))
                return
        self.keep(tr("Specialty"), ": ".join(filter(None, [item.name, item.detail])))

    def _check_armor(self, item: Item) -> None:
        is_uneven = item.fields.get("general", "0") != item.fields.get("ballistic", "0")
        if self.map.container == "roll20" and item.kind == "armor" and is_uneven:
            warning = say("Check {name}: Roll20 puts ballistic armor first, and the book second.")
            self.report.check(warning.but(arguments={"name": item.name}))

    def read_the_rest(self) -> None:
        self._read_wounds()
        spent = self.state("willpower spent", derived.willpower(self.scene).total)
        if spent is not None:
            self.scene = self.scene.changed(willpower_spent=spent)
        self.set_balance(self.state("experience"))
        if self.state_text("second edition") or self.state_text("sheet type").endswith("2"):
            self._flag_for_review()
        self.note_what_is_left()

    def _read_wounds(self) -> None:
        """Foundry counts them, and Roll20 has a mark in each box."""
        counts = {kind: self.state(kind, 99) for kind in _BOXES.values()}
        boxes = self.map.state.get("health boxes")
        for row in self.record.rows(boxes) if boxes else ():
            mark = filled(f"{{{boxes}}}", self.record, row)
            if kind := _BOXES.get(mark):
                counts[kind] = (counts[kind] or 0) + 1
            elif mark in ("", "0"):
                counts["bashing"] = counts["bashing"] or 0
            else:
                self.keep(tr("Health"), mark)
        if all(count is None for count in counts.values()):
            return
        wounds = Wounds(**{kind: count or 0 for kind, count in counts.items()})
        if wounds.total > derived.health(self.scene).total:
            self.keep(tr("Wounds"), english(wounds.summary))
        else:
            self.scene = self.scene.changed(wounds=wounds)

    def _flag_for_review(self) -> None:
        warning = say(
            "This is a second-edition character, tagged “review”. Check the merits, the damage of "
            "own weapons, and Morality, which was Integrity."
        )
        self.report.to_check.insert(0, warning)
        self.read_cell("Tags", tr("review"))


def _with_weapon_fields(item: Item) -> Item:
    """`3L` and `20/40/80` are several fields each."""
    fields = dict(item.fields)
    if damage := _DAMAGE.fullmatch(fields.get("damage", "")):
        fields["damage"] = damage[1]
        fields["lethal"] = "yes" if damage[2].upper() == "L" else "no"
    if ranges := _RANGES.fullmatch(fields.get("range", "")):
        del fields["range"]
        fields.update(zip(("short", "medium", "long"), ranges.groups(), strict=True))
    if "short" in fields or fields.get("capacity", "0") != "0":
        item = replace(item, sort=f"{item.sort} firearm")
    return replace(item, fields=fields)
