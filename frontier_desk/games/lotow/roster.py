"""Figures and posses as the game master's roster and spreadsheets see them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from frontier_desk.games.lotow.character import Figure, Model, Posse, Sheet, figure_of, is_posse
from frontier_desk.games.lotow.posse import hiring, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import melee, movement, profile, weapon_text
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.columns import Column, pick_column, read_level
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

Numbers = list[tuple[Text, int | str]]


def _rated(sheet: Sheet, rating: Rating) -> tuple[Text, int | str]:
    if rating.id == "shootin":
        return rating.name, cells.stat_text(sheet, rating.id)
    return rating.name, profile.stat(sheet, rating.id)


def values(sheet: Sheet) -> Numbers:
    if is_posse(sheet):
        roster = Roster(sheet)
        totals = (roster.break_point, roster.infamy, roster.bill.cost, treasury.cash(sheet))
        return [(say("Models"), len(roster.fit)), *((each.name, each.total) for each in totals)]
    totals_of_figure = (profile.infamy(sheet), profile.bill(sheet).cost)
    return [
        *(_rated(sheet, rating) for rating in sheet.rules.ratings.values()),
        (say("Experience"), sheet.character.balance),
        *((each.name, each.total) for each in totals_of_figure),
    ]


def key_numbers(sheet: Sheet) -> Numbers:
    ratings = [sheet.rules.ratings[id] for id in cells.INITIALS]
    if is_posse(sheet):
        blanks: Numbers = [(rating.name, "") for rating in ratings]
        return [*blanks, (say("Infamy"), Roster(sheet).infamy.total)]
    numbers = [_rated(sheet, rating) for rating in ratings]
    return [*numbers, (say("Infamy"), profile.infamy(sheet).total)]


def _weapons(sheet: Sheet) -> Text:
    described = (
        joined([weapon.title, weapon_text.in_brief(sheet.rules, Weapon.of(weapon), sheet)], ": ")
        if weapon.text("fire")
        else weapon.title
        for weapon in sheet.held("weapon")
    )
    return joined(described, "; ")


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    if is_posse(sheet):
        roster = Roster(sheet)
        return [
            (say("Figures"), listing(figure.character.title for figure in roster.fit)),
            (say("Weapons"), _weapons(sheet)),
            (say("Vehicles"), cells.names(sheet.held("vehicle"))),
            (say("Break point"), str(roster.break_point.total)),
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
    ]


def _named(sheet: Sheet, kind: str, typed: str) -> Entry:
    entry = sheet.rules.named(kind, typed)
    if entry is None:
        raise Refusal(say("The rules have no “{item}”.", item=typed[:80]))
    return entry


def _read_list(sheet: Sheet, typed: str) -> Sheet:
    """A row that names a list is a posse."""
    entry = _named(sheet, "list", typed)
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
        return [] if is_posse(sheet) or not write(sheet) else [write(sheet)]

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
    entry = _named(sheet, "type", typed)
    return sheet if sheet.taken(entry.id) else profile.enlist(sheet, entry)


def _read_experience(sheet: Sheet, typed: str) -> Sheet:
    gained = read_level(typed, "Experience", 0, 9999) - sheet.character.balance
    return ledger.award(sheet, say("Earlier adventures"), gained) if gained else sheet


def columns(rules: Rules) -> list[Column[Model]]:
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
        pick_column("Gear", "mount", "gear", aliases=["Equipment"]),
        pick_column("Vehicles", "vehicle"),
        pick_column("Injuries", "injury"),
    ]
