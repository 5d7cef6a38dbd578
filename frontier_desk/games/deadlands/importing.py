"""What the field maps for Deadlands cannot say."""

import re
from dataclasses import replace

from frontier_desk.games.deadlands.arcane.harrowed import harrow
from frontier_desk.games.deadlands.character import AREAS, COLORS, MAIMED, Hero, is_revised
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.traits import all_traits, with_aptitude
from frontier_desk.games.deadlands.rules.damage import read_damage
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.importing.field_maps import whole
from frontier_desk.tabletop.importing.importer import Importer
from frontier_desk.tabletop.importing.items import Item, known_entry
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed, tr

_WITH_STRENGTH = re.compile(r"str(?:ength)? *\+? *", re.IGNORECASE)


class HeroImporter(Importer[Hero]):
    """Besides the kinds of entry, a map's items may be a `trait`, a `chip`, a dealt `card`,
    or the `calling` that the other program has a kind of sheet for.
    """

    def take(self, item: Item) -> None:
        match item.kind:
            case "trait":
                self._take_trait(item)
            case "aptitude":
                self._take_aptitude(item)
            case "chip":
                self._count_chip(item)
            case "calling":
                edge = replace(item, kind="edge")
                if known_entry(self.scene.rules, self.map, edge):
                    super().take(edge)
            case "card":
                return
            case "weapon":
                super().take(self._with_damage_dice(item))
            case _:
                super().take(item)

    def _take_trait(self, item: Item) -> None:
        """One system stores half the die's sides, and half of a d12's bonus."""
        numbers = {id: whole(text) for id, text in item.fields.items()}
        die = item.fields.get("die", "")
        bonus = numbers.get("bonus") or 0
        if half := numbers.get("half-die"):
            die = f"d{2 * half}"
            bonus = 2 * (numbers.get("half-bonus") or 0)
        names = {trait.id: english(trait.name) for trait in all_traits(self.scene.rules)}
        name = names.get(squeezed(item.name), item.name)
        dice = (item.level or "?") + die
        if bonus > 0 and bonus % 2 == 0 and die.lower() == "d12":
            dice += f"+{bonus}"
        elif bonus:
            self.keep(name, f"{bonus:+}")
        self.read_cell(name, dice)

    def _take_aptitude(self, item: Item) -> None:
        """Most programs list every Aptitude, and those not learned at 0."""
        is_trait = squeezed(item.name) in (each.id for each in all_traits(self.scene.rules))
        if item.level == "0" or is_trait:
            return
        if not whole(item.level):
            if item.level or item.detail:
                self.keep(item.name, item.in_full)
            return
        super().take(self._with_concentration(item))

    def _with_concentration(self, item: Item) -> Item:
        """`Shootin' Pistol` names a concentration, and `Science 2` only a second slot."""
        words = re.sub(r"[ _][0-9]$", "", item.name).replace("_", " ").split()
        for count in range(min(len(words), 4), 0, -1):
            name = re.sub(r"ing\b", "in", " ".join(words[:count]))
            named = replace(item, name=name.rstrip(":"))
            if known_entry(self.scene.rules, self.map, named):
                rest = " ".join(words[count:]).strip("():- ")
                return replace(named, detail=item.detail or rest, fields={})
        return item

    def _with_damage_dice(self, item: Item) -> Item:
        fields = dict(item.fields)
        damage = fields.pop("damage", "")
        if found := _WITH_STRENGTH.match(damage):
            damage = damage[found.end() :]
            fields["strength"] = "yes"
        try:
            if read_damage(damage):
                fields["damage"] = damage.lower().replace(" ", "")
        except Refusal:
            self.keep(f"{item.name}, damage", item.fields["damage"])
        if "cents" in fields and (cents := whole(fields["cents"])) and cents % 100 == 0:
            del fields["cents"]
            fields["price"] = str(cents // 100)
        return replace(item, fields=fields)

    def _count_chip(self, item: Item) -> None:
        color = squeezed(item.name).removesuffix("ary")
        if color not in COLORS:
            self.keep(tr("Fate Chips"), item.name)
            return
        key = f"chips.{color}"
        self.record.put(key, str((whole(self.record.text(key)) or 0) + 1))

    def place(self, pick: Pick) -> None:
        """A file that names no concentration leaves the one that is on the sheet."""
        if pick.entry.kind != "aptitude":
            super().place(pick)
            return
        held = self.scene.taken(pick.entry.id)
        if held and not pick.detail and held.id not in self.placed:
            pick = pick.but(detail=held.pick.detail)
        before = self.scene.character.picks
        self.scene = with_aptitude(self.scene, pick)
        changed = [each for each in self.scene.character.picks if each not in before]
        if same := self.scene.taken(pick.entry.id, pick.detail):
            changed.append(same.pick)
        self.placed.update(each.id for each in changed)

    def read_the_rest(self) -> None:
        if self.scene.held("harrowed-power") or self.state_text("harrowed").lower() == "true":
            self.scene = harrow(self.scene)
        arcane = self.scene.level("hexslingin") + self.scene.level("ritual")
        if arcane and not is_revised(self.scene):
            self.report.check(say("This is a character for the Revised edition; see Rules."))
        self._read_wounds()
        self._read_chips()
        self._read_grit()
        if (lost := self.state("wind lost")) is not None:
            self.scene = self.scene.changed(wind_lost=lost)
        self.set_balance(self.state("bounty"))
        for held in self.scene.held("aptitude", "edge"):
            if held.entry.values.number("free") >= held.level > 0 or held.entry.id == "harrowed":
                self.placed.add(held.id)
        self.note_what_is_left()

    def _read_wounds(self) -> None:
        """Some programs have three places for the guts, which add up."""
        wounds = dict(self.scene.character.wounds)
        for area in AREAS:
            if (level := self.state(area, 4 * MAIMED)) is not None:
                wounds[area] = min(level, MAIMED)
        self.scene = self.scene.changed(wounds={area: n for area, n in wounds.items() if n})

    def _read_chips(self) -> None:
        """An NPC's would come out of the pot, though the Marshal's chips serve them all."""
        chips = dict(self.scene.character.chips)
        for color in COLORS:
            count = self.state(color, 99)
            if count is not None and self.scene.character.role == "pc":
                chips[color] = count
            elif count:
                self.keep(tr("Fate Chips"), f"{count} {color}")
        self.scene = self.scene.changed(chips={color: n for color, n in chips.items() if n})

    def _read_grit(self) -> None:
        """The file has the total, of which Edges may give a part."""
        rating = self.scene.rules.ratings["grit"]
        total = self.state("grit", rating.most)
        if total is not None:
            unearned = self.scene.with_character(self.scene.character.rated(rating.id, 0))
            earned = max(0, total - derived.grit(unearned).total)
            self.scene = self.scene.with_character(unearned.character.rated(rating.id, earned))
