"""A changeling's spreadsheet columns. A mortal's cells in them are empty."""

from dataclasses import replace

from frontier_desk.games.nwod_1875.changeling import nature, wyrd
from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.tabletop.character.columns import (
    Column,
    pick_column,
    rating_column,
    read_level,
    read_pick,
    split_item,
)
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed
from frontier_desk.tabletop.rules.rulebook import Rules

_MANTLE = "Mantle"
_NONE = ("", "none", "mortal", "courtless")


def leading_columns(rules: Rules) -> list[Column[Mortal]]:
    """They come before the traits, which Wyrd lets go above 5, and before the merits."""
    return [
        _nature_column("Seeming", "seeming"),
        _nature_column("Kith", "kith"),
        _nature_column("Court", "court"),
        _only_for_changelings(_wyrd_column(rules)),
    ]


def trailing_columns(rules: Rules) -> list[Column[Mortal]]:
    """The rest."""
    glamour: Column[Mortal] = Column("Glamour", _check_glamour, _write_glamour)
    return [
        _only_for_changelings(glamour),
        _only_for_changelings(rating_column(rules.ratings["clarity"])),
        _only_for_changelings(pick_column("Contracts", "contract", "clause")),
    ]


def _only_for_changelings(column: Column[Mortal]) -> Column[Mortal]:
    def write(sheet: Sheet) -> list[str]:
        if sheet.character.changeling:
            return list(column.write(sheet))
        return []

    return replace(column, write=write)


def _nature_column(header: str, kind: str) -> Column[Mortal]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        if squeezed(typed) in _NONE:
            return sheet
        name = typed.strip().removesuffix(" Court")
        return nature.choose(sheet, kind, read_pick(sheet.rules, [kind], name).entry.id)

    def write(sheet: Sheet) -> list[str]:
        return [english(held.entry.name) for held in sheet.held(kind)]

    return Column(header, read, write)


def _wyrd_column(rules: Rules) -> Column[Mortal]:
    """Anyone with Wyrd is a changeling, even before a Seeming is chosen."""
    plain: Column[Mortal] = rating_column(rules.ratings["wyrd"])

    def read(sheet: Sheet, typed: str) -> Sheet:
        rated = plain.read(sheet, typed)
        if rated.rating("wyrd") or sheet.character.changeling:
            return rated.changed(changeling=True)
        return sheet

    return replace(plain, read=read)


def _write_glamour(sheet: Sheet) -> list[str]:
    return [str(wyrd.most_glamour(sheet).total)]


def _check_glamour(sheet: Sheet, typed: str) -> Sheet:
    """The most that can be held follows from Wyrd, so the cell can only agree or not."""
    most = wyrd.most_glamour(sheet).total
    if sheet.character.changeling and read_level(typed, "Glamour", 0, 999) != most:
        level = sheet.rating("wyrd")
        raise Refusal(say("Wyrd {wyrd} holds {most} Glamour at most.", wyrd=level, most=most))
    return sheet


def with_mantle(merits: Column[Mortal]) -> Column[Mortal]:
    """The column of merits, which also lists the Mantle that is kept with the Court."""

    def read(sheet: Sheet, item: str) -> Sheet:
        name, level = split_item(item)
        if not squeezed(name).startswith(squeezed(_MANTLE)):
            return merits.read(sheet, item)
        court = nature.chosen(sheet, "court")
        if court is None:
            raise Refusal(say("A Mantle needs a Court."))
        dots = read_level(str(level or 1), _MANTLE, 1, max(court.entry.levels))
        return sheet.with_pick(court.pick.but(level=dots))

    def write(sheet: Sheet) -> list[str]:
        items = list(merits.write(sheet))
        if dots := nature.mantle(sheet):
            items.append(f"{_MANTLE} {dots}")
        return items

    return replace(merits, read=read, write=write)
