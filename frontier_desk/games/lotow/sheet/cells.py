"""Cells and tables that the figure's sheet, the roster, the cards and the board all show."""

from collections.abc import Iterable

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.rules import profile, weapon_text
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Explain, setting
from frontier_desk.tabletop.layout.blocks import Boxes, Cell, Grid, Name, Passage, Run, Score
from frontier_desk.tabletop.messages import Text, joined, render, say

INITIALS: dict[str, Text] = {
    "shootin": say("Sh"),
    "fightin": say("Fi"),
    "strength": say("St"),
    "grit": say("Gr"),
    "attacks": say("At"),
    "wounds": say("Wo"),
    "pluck": say("Pl"),
}
_SMALL_PRINT = 8.5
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
    return profile.written(id, profile.stat(figure, id))


def stat_score(figure: Sheet, id: str) -> Score:
    total = profile.breakdown(figure, id)
    return Score(total.name, profile.written(id, total.total), Explain(total), total)


def stat_cells(figure: Sheet) -> list[Name]:
    totals = {id: profile.breakdown(figure, id) for id in INITIALS}
    return [Name(profile.written(id, total.total), why=total) for id, total in totals.items()]


def profile_line(figure: Sheet) -> Text:
    return joined(joined([name, stat_text(figure, id)], " ") for id, name in INITIALS.items())


def track(figure: Sheet, id: str) -> Boxes:
    """Wounds, Fame or Fortune. In print the boxes are empty, ready for a game."""
    name, total = figure.rules.ratings[id].name, profile.stat(figure, id)
    spent = getattr(figure_of(figure), TRACKS[id]) if figure.medium == "screen" else 0

    def mark(spent: int) -> Action:
        edit = setting(common_blocks.change_of(name), **{TRACKS[id]: spent})
        is_member = figure.character.id in figure.members
        return member_edit(figure.character.id, edit) if is_member else edit

    return common_blocks.spent_boxes(name, min(spent, total), total, mark)


def track_grid(figure: Sheet) -> Grid:
    """For a card: only the tracks that the figure has points in."""
    ids = [id for id in TRACKS if profile.stat(figure, id)]
    names = [figure.rules.ratings[id].name for id in ids]
    return Grid(names, [[track(figure, id) for id in ids]], [1] * len(ids))


def type_note(figure: Sheet) -> Text:
    """The figure's type, unless its name already says it."""
    name = profile.type_name(figure)
    return "" if figure.character.name.startswith(render(name)) else name


def names(held: Iterable[Held]) -> Text:
    return common_blocks.listing(each.title for each in held)


def skills_of(figure: Sheet) -> list[Text]:
    """With Archaeology, and the injuries that a player must remember."""
    skills = [held.title for held in figure.held("skill", "injury")]
    if level := profile.stat(figure, "archaeology"):
        skills.insert(0, say("Archaeology {level}", level=level))
    return skills


def weapon_numbers(owner: Sheet, weapon: Held) -> list[Cell]:
    return [Name(text) for text in weapon_text.weapon_cells(owner.rules, Weapon.of(weapon), owner)]


def rule_of(held: Held) -> Text:
    return held.text("effect") or held.entry.summary


def headed(name: Text, text: Text) -> Passage:
    """A printed line that starts with a name in bold."""
    return Passage([Run(say("{name}: ", name=name), bold=True), Run(text)], size=_SMALL_PRINT)


def reminder(held: Held) -> Passage:
    return headed(held.entry.name, rule_of(held))
