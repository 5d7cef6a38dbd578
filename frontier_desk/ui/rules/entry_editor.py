"""An entry's name, numbers, prerequisites and bonuses, built from menus."""

import re
from collections.abc import Callable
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
    return (*items[:place], *new, *items[place + 1 :])


class EntryEditor:
    def __init__(self, scene: Scene[Any], entry: Entry, propose: Callable[[Entry], object]) -> None:
        self._scene = scene
        self._entry = entry
        self._propose = propose

    def _set(self, **changes: Any) -> None:
        self._propose(self._entry.but(**changes))

    def blocks(self) -> list[Block]:
        entry = self._entry
        levels = words(
            "levels",
            say("Levels or cost"),
            ", ".join(map(str, entry.levels)),
            summary=say("Such as 3, or 1-5, or 2, 4."),
        )
        about = [
            callback_input(
                words("name", say("Name"), render(entry.name)), lambda text: self._set(name=text)
            ),
            callback_input(
                words("summary", say("What it does"), render(entry.summary)),
                lambda text: self._set(summary=text),
            ),
        ]
        if entry.kind != "archetype":
            about.append(callback_input(levels, self._set_levels))
        about.append(
            callback_input(
                flag("banned", say("Banned in this campaign"), entry.banned),
                lambda on: self._set(banned=on),
            )
        )
        blocks: list[Block] = [Lines(list(map(labelled, about))), *self._numbers()]
        if entry.kind != "archetype":
            needs = self._need_lines(entry.requires, lambda needs: self._set(requires=needs), 0)
            blocks += [Section(say("Prerequisites"), [Lines(needs)]), self._bonuses()]
        return blocks

    def _set_levels(self, typed: str) -> None:
        levels: set[int] = set()
        for low, high in re.findall(r"([0-9]{1,2})(?:\s*[-–]\s*([0-9]{1,2}))?", typed):
            levels.update(range(int(low), int(high or low) + 1))
        self._set(levels=tuple(sorted(levels)) or (1,))

    def _numbers(self) -> list[Block]:
        entry = self._entry
        if entry.pattern:
            return [Remark(say("Saved from a character, whose numbers it copies."))]

        def marked(field: Field) -> Field:
            doubtful = field.id in entry.unconfirmed
            return (
                field.but(name=say("{name} ({detail})", name=field.name, detail=ORIGINS["default"]))
                if doubtful
                else field
            )

        lines: list[list[Cell]] = []
        for field in self._scene.rules.kinds[entry.kind].fields:
            if field.place != "hidden":
                shown = marked(field).showing(entry.fields.get(field.id, field.default))
                lines.append(labelled(callback_input(shown, partial(self._enter, field))))
                if field.lists:
                    lines.append([Name(""), self._adder(field)])
        return [Section(say("Numbers"), [Lines(lines)])] if lines else []

    def _enter(self, field: Field, value: Value) -> None:
        entry = self._entry
        if field.lists:
            value = listings.stored_listing(self._scene.rules, field, str(value))
        unconfirmed = tuple(each for each in entry.unconfirmed if each != field.id)
        self._set(fields={**entry.fields, field.id: value}, unconfirmed=unconfirmed)

    def _adder(self, field: Field) -> Input:
        listed = listings.items(self._entry.values.text(field.id))
        offers = {"": say("Add…"), **listings.offers(self._scene.rules, field)}
        menu = choice("", say("Add to {name}", name=field.name), offers)
        return callback_input(menu, lambda name: self._enter(field, "; ".join([*listed, name])))

    def _choices(self, need: type) -> dict[str, Text]:
        rules = self._scene.rules
        if need is AtLeast:
            return {id: rating.name for id, rating in rules.ratings.items()}
        if need is OptionOn:
            return {
                option.id: option.name for option in rules.book.options if option.kind == "flag"
            }
        others = [
            each
            for each in rules.entries.values()
            if each.id != self._entry.id and each.kind != "archetype"
        ]
        others.sort(key=lambda each: each.kind != self._entry.kind)
        return {each.id: joined([each.name, rules.kinds[each.kind].name]) for each in others}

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
        lines = []
        for place, need in enumerate(needs):
            replace_with = partial(_swap, needs, place, put)
            lines.append(
                [
                    Name("↳ " * depth or say("Needs")),
                    *self._need_cells(need, replace_with),
                    callback_button(say("Remove"), replace_with, "link"),
                ]
            )
            if isinstance(need, AllOf | AnyOf | NoneOf):
                lines += self._need_lines(
                    need.of, partial(_put_within, need, replace_with), depth + 1
                )
        add = say("Add to this group") if depth else say("Add a prerequisite")
        return [
            *lines,
            [callback_button(add, lambda: put((*needs, self._new_need("rating"))), "link")],
        ]

    def _need_cells(self, need: Requirement, replace_with: Callable[..., object]) -> list[Cell]:
        kind = choice("need", say("Kind of prerequisite"), _NEEDS, str(need.__struct_config__.tag))
        cells: list[Cell] = [callback_input(kind, lambda kind: replace_with(self._new_need(kind)))]
        if isinstance(need, AtLeast | Has | OptionOn):
            what = choice(
                "of", say("What is needed"), {need.of: need.of} | self._choices(type(need)), need.of
            )
            cells.append(
                callback_input(what, lambda of: replace_with(need.but(of=of, origin="yours")))
            )
        if isinstance(need, AtLeast | Has):
            level = number("level", say("Level needed"), need.level, 0, 99)
            cells.append(
                callback_input(
                    level, lambda level: replace_with(need.but(level=level, origin="yours"))
                )
            )
        return cells

    def _bonuses(self) -> Block:
        bonuses, targets = self._entry.bonuses, self._scene.game.targets(self._scene.rules)
        lines = [self._bonus_line(place, targets) for place in range(len(bonuses))]
        more = partial(self._set, bonuses=(*bonuses, Bonus(next(iter(targets), ""))))
        return Section(
            say("Bonuses"),
            [
                Lines(lines),
                Buttons([callback_button(say("Add a bonus"), more, "link", bool(targets))]),
            ],
        )

    def _bonus_line(self, place: int, targets: Any) -> list[Cell]:
        bonuses = self._entry.bonuses
        bonus = bonuses[place]

        def part(field: Field) -> Input:
            return callback_input(
                field,
                lambda value: self._set(
                    bonuses=replaced(bonuses, place, bonus.but(**{field.id: value}))
                ),
            )

        when = words(
            "when",
            say("Only when"),
            render(bonus.when),
            summary=say("With a circumstance, the roller offers it as a tick box."),
        )
        return [
            part(
                choice(
                    "target",
                    say("Bonus to"),
                    {bonus.target: bonus.target} | dict(targets),
                    bonus.target,
                )
            ),
            part(number("amount", say("Bonus"), bonus.amount)),
            part(flag("per_level", say("a level"), bonus.per_level)),
            Name(when.name, tone="quiet"),
            part(when),
            callback_button(
                say("Remove"), partial(self._set, bonuses=replaced(bonuses, place)), "link"
            ),
        ]


def _swap(needs: Needs, place: int, put: Callable[[Needs], object], *new: Requirement) -> None:
    put(replaced(needs, place, *new))


def _put_within(
    group: AllOf | AnyOf | NoneOf, replace_with: Callable[..., object], needs: Needs
) -> None:
    """A group that has been emptied goes too."""
    replace_with(*([group.but(of=needs)] if needs else []))
