"""Cells and tables that the figure's sheet, the roster, the cards and the board all show."""

from collections.abc import Iterable

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.posse import after_game, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile, weapon_text
from frontier_desk.games.lotow.rules.movement import Pace
from frontier_desk.games.lotow.rules.picks import Injury
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Explain, Menu, setting
from frontier_desk.tabletop.layout.blocks import (
    Boxes,
    Button,
    Cell,
    Name,
    Score,
    Scores,
)
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.tabletop.rules.breakdown import Breakdown

INITIALS: dict[str, Text] = {
    "shootin": say("Sh"),
    "fightin": say("Fi"),
    "strength": say("St"),
    "grit": say("Gr"),
    "attacks": say("At"),
    "wounds": say("Wo"),
    "pluck": say("Pl"),
}
_MOST_IN_A_LINE = 2
TRACKS = {"wounds": "wounds_taken", "fame": "fame_spent", "fortune": "fortune_spent"}
WEAPON_HEADERS = (
    say("Weapon"),
    say("Range"),
    say("Str"),
    say("Move"),
    say("Shots"),
    say("Special"),
)


def stat_text(figure: Sheet, id: str) -> str:
    """A characteristic as a profile prints it."""
    return profile.written(id, profile.stat(figure, id))


def stat_score(figure: Sheet, id: str) -> Score:
    """A characteristic in a box. A click opens its parts."""
    total = profile.breakdown(figure, id)
    return Score(total.name, profile.written(id, total.total), Explain(total), total)


def stat_cells(figure: Sheet) -> list[Name]:
    """The profile as a row of a table."""
    totals = {id: profile.breakdown(figure, id) for id in INITIALS}
    return [Name(profile.written(id, total.total), why=total) for id, total in totals.items()]


def heroics(fame: int, fortune: int) -> str:
    """Fame and Fortune for one cell, which is empty for a figure with neither."""
    return f"{fame}/{fortune}" if fame or fortune else ""


def dollar_score(total: Breakdown) -> Score:
    """A sum of money in a box. A click opens its parts."""
    return Score(total.name, prices.dollars(total.total), Explain(total), total)


def totals(roster: PosseFigures) -> Scores:
    """A posse's size, break point, Infamy, cost and cash."""
    return Scores(
        [
            Score(say("Models"), str(len(roster.fit))),
            common_blocks.score(roster.break_point),
            common_blocks.score(roster.infamy),
            dollar_score(roster.cost),
            dollar_score(treasury.cash(roster.sheet)),
        ]
    )


def pace_scores(pace: Pace) -> Scores:
    """The move in each terrain."""
    road = Score(say("Road"), pace.road)
    good = Score(say("Good going"), pace.good)
    return Scores([road, good, Score(say("Difficult"), pace.difficult)])


def profile_line(figure: Sheet) -> Text:
    """Such as "Sh 4+ · Fi 3"."""
    return joined(joined([name, stat_text(figure, id)], " ") for id, name in INITIALS.items())


def horse_numbers(horse: Sheet) -> Text:
    """What matters of a mount's profile, but for its Wounds."""
    ids = ("strength", "grit", "pluck")
    return joined(joined([horse.rules.ratings[id].name, stat_text(horse, id)], " ") for id in ids)


def track(figure: Sheet, id: str) -> Boxes:
    """Wounds, Fame or Fortune. In print the boxes are empty, ready for a game."""
    name = figure.rules.ratings[id].name
    total = profile.stat(figure, id)
    spent = 0
    if figure.medium == "screen":
        spent = getattr(figure_of(figure), TRACKS[id])

    def mark(spent: int) -> Action:
        edit = setting(common_blocks.change_of(name), **{TRACKS[id]: spent})
        is_member = figure.character.id in figure.members
        return member_edit(figure.character.id, edit) if is_member else edit

    return common_blocks.spent_boxes(name, min(spent, total), total, mark)


def advance_choices(figures: Iterable[Sheet], posse: Sheet | None) -> list[list[Cell]]:
    """A line for each figure, or each group of henchmen, with an advance to choose."""
    lines: list[list[Cell]] = []
    listed: set[str] = set()
    for figure in figures:
        if figure.character.id in listed or not figure_of(figure).open_advances:
            continue
        advance = figure_of(figure).open_advances[0]
        group = PosseFigures(posse).group_of(figure) if posse else [figure]
        choosing = [mate.character for mate in group if advance in figure_of(mate).open_advances]
        listed.update(mate.id for mate in choosing)
        buttons = after_game.choice_buttons(figure, advance, posse)
        if len(buttons) > _MOST_IN_A_LINE:
            buttons = [Button(say("Choose…"), Menu([(each.text, each.act) for each in buttons]))]
        lines.append([Name(common_blocks.listing(mate.title for mate in choosing)), *buttons])
    return lines


def type_note(figure: Sheet) -> Text:
    """The figure's type, unless its name already says it."""
    name = profile.type_name(figure)
    return "" if figure.character.name.startswith(render(name)) else name


def names(held: Iterable[Held]) -> Text:
    """The picks' titles, with commas between them."""
    return common_blocks.listing(each.title for each in held)


def skills_of(figure: Sheet) -> list[Text]:
    """With Archaeology, and the injuries that a player must remember."""
    skills = [held.title for held in figure.held("skill", "injury")]
    if level := profile.stat(figure, "archaeology"):
        skills.insert(0, say("Archaeology {level}", level=level))
    return skills


def weapon_numbers(owner: Sheet, weapon: Held) -> list[Cell]:
    """The cells after its name under `WEAPON_HEADERS`."""
    return [Name(text) for text in weapon_text.weapon_cells(owner.rules, Weapon.of(weapon), owner)]


def rule_of(held: Held) -> Text:
    """What a pick does, in the user's own words if there are any."""
    return Injury.of(held).effect or held.entry.summary
