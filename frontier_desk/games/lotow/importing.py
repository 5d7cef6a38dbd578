"""A roster from BattleScribe or New Recruit, as a posse."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from frontier_desk.games.lotow.character import Figure, Model, figure_of
from frontier_desk.games.lotow.posse import advances, hiring
from frontier_desk.games.lotow.rules import riding
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.importing.field_maps import whole
from frontier_desk.tabletop.importing.importer import Importer
from frontier_desk.tabletop.importing.items import LONGEST_NAME, Item, known_entry
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed, tr
from frontier_desk.tabletop.rules.entries import Entry

MOST_FIGURES = 100
_MOST_ALIKE = 20
_PLURALS = (("", ""), ("ies$", "y"), ("s$", ""), ("es$", ""), ("men$", "man"))
_WEAPON_FIELDS = {"range": "range", "strength": "strength", "movepenalty": "move"}


@immutable
class _Choice:
    """A selection of the roster. Its `number` is for all the models that share it."""

    key: str
    name: str
    number: int
    is_model: bool


class PosseImporter(Importer[Model]):
    """While a figure is being read, `scene` is turned to that figure."""

    def read_the_rest(self) -> None:
        self._known_choices: dict[str, list[_Choice]] = {}
        self._hired: set[str] = set()
        self._names: Counter[str] = Counter()
        forces = list(self._forces("forces"))
        self._choose_list(forces)
        for force in forces:
            self._read_group(force, unit="")
        if not self._hired:
            raise Refusal(say("It lists no figures."))
        for id in self.scene.character.members:
            if id not in self._hired and id in self.scene.members:
                self.report.left_alone.append(self.scene.members[id].title)

    def _forces(self, key: str) -> Iterator[str]:
        for force in self.record.elements(key):
            yield force
            yield from self._forces(f"{force}.forces")

    def _choose_list(self, forces: list[str]) -> None:
        """The first catalogue that is a list. Another has the hired guns."""
        rules = self.scene.rules
        names = [self.record.text(f"{force}.catalogueName") for force in forces]
        found = [known_entry(rules, self.map, Item("list", name)) for name in names]
        lists = [each[0] for each in found if each]
        if not lists:
            self.keep(tr("Posse list"), ", ".join(names))
            lists.append(rules.entries["free"])
        if not self.scene.taken(lists[0].id):
            self.scene = hiring.with_list(self.scene, lists[0])

    def _choices(self, key: str) -> list[_Choice]:
        if key not in self._known_choices:
            self._known_choices[key] = self._read_choices(key)
        return self._known_choices[key]

    def _read_choices(self, key: str) -> list[_Choice]:
        choices = []
        for selection in self.record.elements(f"{key}.selections"):
            name = self.record.text(f"{selection}.name")
            typed = self.record.text(f"{selection}.number") or "1"
            number = whole(typed)
            if number is None or number < 0:
                raise Refusal(say("{name} has “{typed}” as its number.", name=name, typed=typed))
            self.record.give_title(selection, name)
            is_model = self.record.text(f"{selection}.type").lower() in ("model", "unit")
            is_kit = known_entry(self.scene.rules, self.map, Item("gear", name)) is not None
            if number:
                choices.append(_Choice(selection, name, number, is_model and not is_kit))
        return choices

    def _models(self, key: str) -> list[_Choice]:
        """Those below a selection, also where an upgrade only gathers them."""
        choices = self._choices(key)
        return [each for each in choices if each.is_model or self._models(each.key)]

    def _upgrades(self, key: str) -> Iterator[_Choice]:
        models = self._models(key)
        for choice in self._choices(key):
            if choice not in models:
                yield choice
                yield from self._upgrades(choice.key)

    def _read_group(self, key: str, unit: str) -> None:
        """What a force or a unit has that is on no model is not guessed onto one."""
        for upgrade in self._upgrades(key):
            known = known_entry(self.scene.rules, self.map, Item("weapon", upgrade.name))
            if known and _is_the_posses(known[0]):
                self._take_upgrade(upgrade, upgrade.number)
            else:
                self.keep(unit or tr("Posse"), f"{upgrade.number} × {upgrade.name}")
        for model in self._models(key):
            is_a_model = self.record.text(f"{model.key}.type").lower() == "model"
            if self._models(model.key) and not is_a_model:
                title = self.record.text(f"{model.key}.customName") or model.name
                self._read_group(model.key, unit=title)
            else:
                self._read_model(model, unit)

    def _read_model(self, model: _Choice, unit: str) -> None:
        if len(self._hired) + model.number > MOST_FIGURES:
            raise Refusal(say("It lists over {most} figures.", most=MOST_FIGURES))
        kind = self._type_of(model)
        name = self.record.text(f"{model.key}.customName") or english(kind.name)
        unit = unit or (model.name if model.number > 1 else "")
        for place in range(model.number):
            id = self._figure(kind, self._numbered(name, model), unit)
            posse = self.scene.character
            self.scene = self.scene.member(id)
            self._read_figure(model, place)
            self.scene = self.scene.with_member(self.scene.character).with_character(posse)
        for follower in self._models(model.key):
            self._read_model(follower, unit)

    def _numbered(self, name: str, model: _Choice) -> str:
        self._names[name] += 1
        if model.number == 1 and self._names[name] == 1:
            return name
        return f"{name} {self._names[name]}"

    def _figure(self, kind: Entry, name: str, unit: str) -> str:
        """The id of the figure of that name and type, who is hired if the posse has none."""
        for id in self.scene.character.members:
            if id not in self.scene.members or id in self._hired | self.scene.trashed:
                continue
            if self.scene.members[id].name == name and self.scene.member(id).taken(kind.id):
                break
        else:
            self.scene = hiring.recruit(self.scene, kind, name, (), unit)
            id = self.scene.character.members[-1]
        self._hired.add(id)
        return id

    def _type_of(self, model: _Choice) -> Entry:
        """The posse's own list comes first, where a Desperado may be a Bandido Desperado."""
        rules = self.scene.rules
        own = [kind.entry for kind in hiring.own_types(self.scene)]
        for plural, singular in _PLURALS:
            name = re.sub(plural, singular, model.name, flags=re.IGNORECASE)
            named = rules.named("type", name)
            alike = [
                each for each in own if english(each.name).lower().endswith(f" {name.lower()}")
            ]
            if found := named if named in own or not alike else alike[0]:
                return found
        is_hero = "fame" in self._profile(model.key)
        fields = {"rank": "hero" if is_hero else "henchman"}
        for cost in self.record.elements(f"{model.key}.costs"):
            dollars = whole(self.record.text(f"{cost}.value"))
            if self.record.text(f"{cost}.name") == "$" and dollars is not None:
                fields["price"] = str(dollars // model.number)
        name = model.name[:LONGEST_NAME] or tr("Nameless")
        return self.own_entry(Item("type", name, fields=fields))

    def _profile(self, key: str) -> dict[str, str]:
        """The keys of the first profile's values, by their names."""
        keys = {}
        for each in self.record.elements(f"{key}.profiles.0.characteristics"):
            name = self.record.text(f"{each}.name")
            value = f"{each}.value" if self.record.has(f"{each}.value") else f"{each}.$text"
            keys[squeezed(name)] = value
        return keys

    def _read_figure(self, model: _Choice, place: int) -> None:
        ratings = {rating.id: english(rating.name) for rating in self.scene.rules.ratings.values()}
        for name, key in self._profile(model.key).items():
            if (text := self.record.text(key)) not in ("", "-"):
                self.read_cell(ratings.get(name, name), text)
        if notes := self.record.text(f"{model.key}.customNotes"):
            self.read_cell("Notes", notes)
        experience = None
        for upgrade in self._upgrades(model.key):
            share = self._share(upgrade, model, place)
            meaning = self.map.spellings.get(squeezed(upgrade.name))
            if meaning == "Experience":
                experience = max(share, self.scene.character.balance)
            elif meaning == "Promoted":
                self.scene = self.scene.changed(promoted=True)
            else:
                self._take_upgrade(upgrade, share)
        self.set_balance(experience)
        if experience:
            # The roster has what those advances gave, so they are not rolled again.
            had = figure_of(self.scene).advances + advances.due(self.scene)
            self.scene = self.scene.changed(advances=had)
        self.scene = riding.carry_over(self.scene)

    def _share(self, upgrade: _Choice, model: _Choice, place: int) -> int:
        each, spare = divmod(upgrade.number, model.number)
        if spare:
            warning = say("Check which of the {models} has {thing}; the roster does not say.")
            self.report.check(warning.but(arguments={"models": model.name, "thing": upgrade.name}))
        return each + (place < spare)

    def _take_upgrade(self, upgrade: _Choice, count: int) -> None:
        name = re.sub(r"^[0-9]+\. *", "", upgrade.name)
        item = Item("skill" if name != upgrade.name else "gear", name)
        profile = {id: self.record.text(key) for id, key in self._profile(upgrade.key).items()}
        fields = {_WEAPON_FIELDS.get(id, id): text for id, text in profile.items() if text != "-"}
        item = replace(item, fields=fields)
        if "range" in profile or "rollingtowound" in profile:
            item = replace(item, kind="weapon", sort="ranged" if "range" in profile else "")
        is_known = known_entry(self.scene.rules, self.map, item) is not None
        if not is_known and not profile and self._choices(upgrade.key):
            return  # It is only a heading, such as "Weapons".
        if count > _MOST_ALIKE:
            self.keep(name, str(count))
            return
        for _ in range(count):
            self.take(item)

    def place(self, pick: Pick) -> None:
        """A figure has one horse, which may have come with its type or an earlier import."""
        is_mounted = isinstance(self.scene.character, Figure) and self.scene.character.mounts
        if not (pick.entry.kind == "mount" and is_mounted):
            super().place(pick)

    def keep(self, label: str, text: str = "") -> None:
        """The posse's secrets hold its figures' too."""
        is_of_a_figure = isinstance(self.scene.character, Figure) and "," not in label
        super().keep(f"{self.scene.character.name}, {label}" if is_of_a_figure else label, text)


def _is_the_posses(entry: Entry) -> bool:
    return entry.kind == "vehicle" or entry.values.text("family") == "crewed"
