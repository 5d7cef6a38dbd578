"""An entry's name, numbers, prerequisites and bonuses, built from menus."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, choice, flag, number, words
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Buttons,
    Cell,
    Input,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import (
    AllOf,
    AnyOf,
    AtLeast,
    Bonus,
    Entry,
    Has,
    NoneOf,
    OptionOn,
    Requirement,
    Waiver,
)
from frontier_desk.ui.editors.forms import callback_button, callback_input, labelled

_NEEDS: dict[str, Text] = {
    "rating": say("At least"),
    "entry": say("Has"),
    "option": say("Option on"),
    "waiver": say("GM’s waiver"),
    "any": say("Any of"),
    "all": say("All of"),
    "not": say("None of"),
}
Needs = tuple[Requirement, ...]


def replaced(items: tuple[Any, ...], place: int, *new: Any) -> tuple[Any, ...]:
    """With `new` in place of one item, or without that item."""
    return (*items[:place], *new, *items[place + 1 :])


def secret_flag(is_secret: bool) -> Field:
    """The tick box of a campaign's own entry or table."""
    hint = say("Kept out of the players’ rules, their PDFs and their screen.")
    return flag("secret", say("Secret"), is_secret, summary=hint)


class EntryEditor:
    """Each edit gives `propose` the whole entry as it would then be."""

    def __init__(self, scene: Scene[Any], entry: Entry, propose: Callable[[Entry], object]) -> None:
        self._scene = scene
        self._entry = entry
        self._propose = propose

    def _set(self, name: str, value: Any) -> None:
        self._propose(self._entry.but(**{name: value}))

    def _input(self, field: Field) -> Input:
        """For the entry's own attribute that has the field's id."""
        return callback_input(field, partial(self._set, field.id))

    def blocks(self) -> list[Block]:
        """An archetype is not bought, so it has no levels, prerequisites or bonuses."""
        entry = self._entry
        is_archetype = entry.kind == "archetype"
        about = [
            self._input(words("name", say("Name"), render(entry.name))),
            self._input(words("summary", say("What it does"), render(entry.summary))),
        ]
        if not is_archetype:
            typed = ", ".join(map(str, entry.levels))
            hint = say("Such as 3, or 1-5, or 2, 4.")
            levels = words("levels", say("Levels or cost"), typed, summary=hint)
            about.append(callback_input(levels, self._set_levels))
        about.append(self._input(flag("banned", say("Banned in this campaign"), entry.banned)))
        if entry.id not in self._scene.rules.shipped_entries:
            about.append(self._input(secret_flag(entry.secret)))
        blocks: list[Block] = [Lines(list(map(labelled, about))), *self._numbers()]
        if not is_archetype:
            needs = self._need_lines(entry.requires, partial(self._set, "requires"), depth=0)
            blocks.append(Section(say("Prerequisites"), [Lines(needs)]))
            blocks.append(self._bonuses())
        return blocks

    def _set_levels(self, typed: str) -> None:
        levels: set[int] = set()
        for low, high in re.findall(r"([0-9]{1,2})(?:\s*[-–]\s*([0-9]{1,2}))?", typed):
            levels.update(range(int(low), int(high or low) + 1))
        self._set("levels", tuple(sorted(levels)) or (1,))

    def _numbers(self) -> list[Block]:
        entry = self._entry
        if entry.pattern:
            return [Remark(say("Saved from a character, whose numbers it copies."))]
        lines: list[list[Cell]] = []
        for field in self._scene.rules.kinds[entry.kind].fields:
            if field.place == "hidden":
                continue
            shown = field.showing(entry.fields.get(field.id, field.default))
            if field.id in entry.unconfirmed:
                name = say("{name} ({detail})", name=field.name, detail=ORIGINS["default"])
                shown = shown.but(name=name)
            lines.append(labelled(callback_input(shown, partial(self._enter, field))))
            if field.lists:
                lines.append([Name(""), self._adder(field)])
        if not lines:
            return []
        return [Section(say("Numbers"), [Lines(lines)])]

    def _enter(self, field: Field, value: Value) -> None:
        entry = self._entry
        if field.lists:
            value = listings.stored_listing(self._scene.rules, field, str(value))
        unconfirmed = tuple(each for each in entry.unconfirmed if each != field.id)
        self._propose(entry.but(fields={**entry.fields, field.id: value}, unconfirmed=unconfirmed))

    def _adder(self, field: Field) -> Input:
        def add(name: str) -> None:
            listed = listings.items(self._entry.values.text(field.id))
            self._enter(field, "; ".join([*listed, name]))

        offers = {"": say("Add…"), **listings.offers(self._scene.rules, field)}
        return callback_input(choice("", say("Add to {name}", name=field.name), offers), add)

    def _choices(self, need: type) -> dict[str, Text]:
        """What a prerequisite of this type can ask for. Entries of the same kind come first."""
        rules = self._scene.rules
        if need is AtLeast:
            return {id: rating.name for id, rating in rules.ratings.items()}
        if need is OptionOn:
            return {each.id: each.name for each in rules.book.options if each.kind == "flag"}
        same_kind = {}
        other_kinds = {}
        for entry in rules.entries.values():
            if entry.id == self._entry.id or entry.kind == "archetype":
                continue
            name = joined([entry.name, rules.kinds[entry.kind].name])
            if entry.kind == self._entry.kind:
                same_kind[entry.id] = name
            else:
                other_kinds[entry.id] = name
        return same_kind | other_kinds

    def _new_need(self, kind: str) -> Requirement:
        first = {need: next(iter(self._choices(need)), "") for need in (AtLeast, Has, OptionOn)}
        needs: dict[str, Requirement] = {
            "rating": AtLeast(first[AtLeast], 1),
            "entry": Has(first[Has]),
            "option": OptionOn(first[OptionOn]),
            "waiver": Waiver(),
            "any": AnyOf((AtLeast(first[AtLeast], 1),)),
            "all": AllOf((AtLeast(first[AtLeast], 1),)),
            "not": NoneOf((Has(first[Has]),)),
        }
        return needs[kind].but(origin="yours")

    def _need_lines(
        self, needs: Needs, put: Callable[[Needs], object], depth: int
    ) -> list[list[Cell]]:
        def add() -> None:
            put((*needs, self._new_need("rating")))

        lines: list[list[Cell]] = []
        for place, need in enumerate(needs):
            replace_with = partial(_swap, needs, place, put)
            label = Name("↳ " * depth or say("Needs"))
            remove = callback_button(say("Remove"), replace_with, "link")
            lines.append([label, *self._need_cells(need, replace_with), remove])
            if isinstance(need, AllOf | AnyOf | NoneOf):
                put_within = partial(_put_within, need, replace_with)
                lines += self._need_lines(need.of, put_within, depth + 1)
        text = say("Add to this group") if depth else say("Add a prerequisite")
        lines.append([callback_button(text, add, "link")])
        return lines

    def _need_cells(self, need: Requirement, replace_with: Callable[..., object]) -> list[Cell]:
        def set_kind(kind: str) -> None:
            replace_with(self._new_need(kind))

        def set_part(name: str, value: Any) -> None:
            changes: dict[str, Any] = {name: value, "origin": "yours"}
            replace_with(need.but(**changes))

        kind = choice("need", say("Kind of prerequisite"), _NEEDS, str(need.__struct_config__.tag))
        cells: list[Cell] = [callback_input(kind, set_kind)]
        if isinstance(need, AtLeast | Has | OptionOn):
            choices = {need.of: need.of} | self._choices(type(need))
            what = choice("of", say("What is needed"), choices, need.of)
            cells.append(callback_input(what, partial(set_part, "of")))
        if isinstance(need, AtLeast | Has):
            level = number("level", say("Level needed"), need.level, least=0, most=99)
            cells.append(callback_input(level, partial(set_part, "level")))
        return cells

    def _bonuses(self) -> Block:
        bonuses = self._entry.bonuses
        targets = self._scene.game.targets(self._scene.rules)
        lines = [self._bonus_line(place, targets) for place in range(len(bonuses))]
        more = partial(self._set, "bonuses", (*bonuses, Bonus(next(iter(targets), ""))))
        add = callback_button(say("Add a bonus"), more, "link", enabled=bool(targets))
        return Section(say("Bonuses"), [Lines(lines), Buttons([add])])

    def _bonus_line(self, place: int, targets: Mapping[str, Text]) -> list[Cell]:
        bonuses = self._entry.bonuses
        bonus = bonuses[place]

        def set_part(name: str, value: Any) -> None:
            self._set("bonuses", replaced(bonuses, place, bonus.but(**{name: value})))

        def part(field: Field) -> Input:
            return callback_input(field, partial(set_part, field.id))

        hint = say("With a circumstance, the roller offers it as a tick box.")
        when = words("when", say("Only when"), render(bonus.when), summary=hint)
        choices = {bonus.target: bonus.target, **targets}
        remove = partial(self._set, "bonuses", replaced(bonuses, place))
        return [
            part(choice("target", say("Bonus to"), choices, bonus.target)),
            part(number("amount", say("Bonus"), bonus.amount)),
            part(flag("per_level", say("a level"), bonus.per_level)),
            Name(when.name, tone="quiet"),
            part(when),
            callback_button(say("Remove"), remove, "link"),
        ]


def _swap(needs: Needs, place: int, put: Callable[[Needs], object], *new: Requirement) -> None:
    put(replaced(needs, place, *new))


def _put_within(
    group: AllOf | AnyOf | NoneOf, replace_with: Callable[..., object], needs: Needs
) -> None:
    """A group that has been emptied goes too."""
    if needs:
        replace_with(group.but(of=needs))
    else:
        replace_with()
