"""Figures and posses as the game master's roster and spreadsheets see them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from frontier_desk.games.lotow.character import Figure, Model, Posse, Sheet, figure_of, is_posse
from frontier_desk.games.lotow.posse import hiring, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import melee, movement, profile, weapon_text
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.sheet import cells, creature_sheet
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.columns import (
    Column,
    pick_column,
    read_entry,
    read_level,
    read_pick,
)
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules

Numbers = list[tuple[Text, int | str]]


def _rated(sheet: Sheet, rating: Rating) -> tuple[Text, int | str]:
    if sheet.character.creature and rating.id not in creature_sheet.PROFILE:
        return rating.name, ""
    if rating.id == "shootin":
        return rating.name, cells.stat_text(sheet, rating.id)
    return rating.name, profile.stat(sheet, rating.id)


def values(sheet: Sheet) -> Numbers:
    """Every number of a figure, a creature or a posse, under its label."""
    if is_posse(sheet):
        roster = PosseFigures(sheet)
        totals = (roster.break_point, roster.infamy, roster.cost, treasury.cash(sheet))
        return [(say("Models"), len(roster.fit)), *((each.name, each.total) for each in totals)]
    if sheet.character.creature:
        return [_rated(sheet, sheet.rules.ratings[id]) for id in creature_sheet.PROFILE]
    totals_of_figure = (profile.infamy(sheet), prices.cost(sheet))
    return [
        *(_rated(sheet, rating) for rating in sheet.rules.ratings.values()),
        (say("Experience"), sheet.character.balance),
        *((each.name, each.total) for each in totals_of_figure),
    ]


def key_numbers(sheet: Sheet) -> Numbers:
    """The profile and the Infamy. A posse has only the Infamy."""
    ratings = [sheet.rules.ratings[id] for id in cells.INITIALS]
    if is_posse(sheet):
        blanks: Numbers = [(rating.name, "") for rating in ratings]
        return [*blanks, (say("Infamy"), PosseFigures(sheet).infamy.total)]
    numbers = [_rated(sheet, rating) for rating in ratings]
    if sheet.character.creature:
        return [*numbers, (say("Infamy"), "")]
    return [*numbers, (say("Infamy"), profile.infamy(sheet).total)]


def _weapons(sheet: Sheet) -> Text:
    described = []
    for weapon in map(Weapon.of, sheet.held("weapon")):
        numbers = weapon_text.in_brief(sheet.rules, weapon, sheet) if weapon.fire else ""
        described.append(joined([weapon.title, numbers], ": "))
    return joined(described, "; ")


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    """What it takes to run a figure, or who is in a posse."""
    if is_posse(sheet):
        roster = PosseFigures(sheet)
        return [
            (say("Figures"), listing(figure.character.title for figure in roster.fit)),
            (say("Weapons"), _weapons(sheet)),
            (say("Vehicles"), cells.names(sheet.held("vehicle"))),
            (say("Break point"), str(roster.break_point.total)),
        ]
    if sheet.character.creature:
        return [
            (say("Move"), movement.figure_pace(sheet).caption),
            (say("Weapons"), _weapons(sheet)),
            creature_blocks.abilities_line(sheet),
        ]
    heroics = [_rated(sheet, rating) for rating in sheet.rules.group("heroic")]
    return [
        (say("Type"), joined([profile.type_name(sheet), profile.RANKS[profile.rank(sheet)]])),
        *((name, str(points)) for name, points in heroics if points),
        (say("Move"), movement.figure_pace(sheet).caption),
        (say("Weapons"), _weapons(sheet)),
        (say("In a fight"), melee.grip_caption(sheet)),
        (say("Skills"), listing(cells.skills_of(sheet))),
        (say("Gear"), cells.names(sheet.held("mount", "vehicle", "gear"))),
        creature_blocks.mounts_line(sheet),
    ]


def _read_list(sheet: Sheet, typed: str) -> Sheet:
    """A row that names a list is a posse."""
    entry = read_entry(sheet.rules, "list", typed)
    if isinstance(sheet.character, Figure):
        fields = msgspec.structs.asdict(sheet.character)
        sheet = sheet.with_character(
            Posse(**{id: fields[id] for id in Character.__struct_fields__})
        )
    return hiring.with_list(sheet, entry)


def _write_list(sheet: Sheet) -> list[str]:
    name = english(cells.names(sheet.held("list")))
    return [name or english(sheet.rules.entries["free"].name)] if is_posse(sheet) else []


def _figure_column(
    header: str, read: Callable[[Sheet, str], Sheet], write: Callable[[Sheet], str]
) -> Column[Model]:
    def read_figure(sheet: Sheet, typed: str) -> Sheet:
        figure_of(sheet)
        return read(sheet, typed)

    def write_figure(sheet: Sheet) -> Sequence[str]:
        if is_posse(sheet) or not write(sheet):
            return []
        return [write(sheet)]

    return Column(header, read_figure, write_figure)


def _rating_column(rating: Rating) -> Column[Model]:
    header = english(rating.name)

    def read(sheet: Sheet, typed: str) -> Sheet:
        level = read_level(typed.removesuffix("+") or typed, header, rating.least, rating.most)
        return sheet.with_character(sheet.character.rated(rating.id, level))

    def write(sheet: Sheet) -> str:
        return profile.written(rating.id, sheet.rating(rating.id))

    return replace(_figure_column(header, read, write), aliases=rating.aliases)


def _read_type(sheet: Sheet, typed: str) -> Sheet:
    entry = read_entry(sheet.rules, "type", typed)
    return sheet if sheet.taken(entry.id) else profile.enlist(sheet, entry)


def _read_experience(sheet: Sheet, typed: str) -> Sheet:
    gained = read_level(typed, "Experience", 0, 9999) - sheet.character.balance
    return ledger.award(sheet, say("Earlier adventures"), gained) if gained else sheet


def _gear_column() -> Column[Model]:
    """A horse listed here becomes a mount, unless the rider has one already."""
    plain = pick_column("Gear", "mount", "gear", aliases=["Equipment"])

    def read(sheet: Sheet, item: str) -> Sheet:
        pick = read_pick(sheet.rules, ("mount", "gear"), item)
        if pick.entry.kind == "mount" and sheet.character.mounts:
            return sheet
        return plain.read(sheet, item)

    return replace(plain, read=read)


def columns(rules: Rules) -> list[Column[Model]]:
    """`Posse list` and `Type` come first, since the others build on them."""
    return [
        Column("Posse list", _read_list, _write_list),
        _figure_column("Type", _read_type, lambda sheet: english(profile.type_name(sheet))),
        _figure_column(
            "Unit",
            lambda sheet, unit: sheet.changed(unit=unit),
            lambda sheet: figure_of(sheet).unit,
        ),
        *map(_rating_column, rules.ratings.values()),
        _figure_column("Experience", _read_experience, lambda sheet: str(sheet.character.balance)),
        pick_column("Skills", "skill"),
        pick_column("Weapons", "weapon"),
        _gear_column(),
        pick_column("Vehicles", "vehicle"),
        pick_column("Injuries", "injury"),
    ]
