"""The big numbers at the top of a sheet. In play, they start with how the hero is right now."""

from functools import partial

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.dominion import DominionTest
from frontier_desk.games.deadlands.character import COLORS, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.rules.wounds import is_dead, is_down, set_wind_left
from frontier_desk.games.deadlands.sheet.condition import wind_input, wound_effects, wounds_form
from frontier_desk.tabletop.fields import Values, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll
from frontier_desk.tabletop.layout.blocks import Block, Score, Scores
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count


def _wind_score(sheet: Sheet) -> Score:
    def leave(answers: Values) -> Edit:
        return Edit(say("Mark Wind"), partial(set_wind_left, left=answers.number("wind")))

    whole = derived.wind(sheet)
    name = say("Winded") if is_down(sheet) and not is_dead(sheet) else say("Wind left")
    left = say("{left} of {total}", left=minus(derived.wind_left(sheet)), total=whole.total)
    return Score(name, left, Ask(say("Mark Wind"), [wind_input(sheet).blank], leave), whole)


def _wounds_score(sheet: Sheet) -> Score:
    state: Text = say("Unhurt")
    if is_dead(sheet):
        state = say("Dead")
    elif worst := derived.worst_wound(sheet):
        state = wound_level(sheet, worst).name
        if penalty := derived.wound_penalty(sheet):
            state = joined([state, minus(penalty)], " ")
    return Score(say("Wounds"), state, wounds_form(sheet), wound_effects(sheet))


def _chips_score(sheet: Sheet) -> Score:
    held = sheet.character.chips
    name = common_blocks.change_of(say("Fate Chips"))

    def record(answers: Values) -> Edit:
        changes = []
        for color in COLORS:
            more = answers.number(color) - held.get(color, 0)
            changes.append(partial(chips.add_own, color=color, more=more))
        return Edit(name, in_turn(*changes))

    fields = []
    for color in COLORS:
        fields.append(number(color, chips.chip(sheet, color).name, held.get(color, 0), least=0))
    colors = chips.listed(sheet, held)
    return Score(colors or say("Fate Chips"), _chip_count(sheet), Ask(name, fields, record))


def _chip_count(sheet: Sheet) -> Text:
    return say_count("{count} chip", "{count} chips", sum(sheet.character.chips.values()))


def _present_scores(sheet: Sheet) -> list[Score]:
    hero = sheet.character
    scores = [_wind_score(sheet), _wounds_score(sheet)]
    if hero.role == "pc" and not hero.creature:
        scores.append(_chips_score(sheet))
    return scores


def _creature_score(sheet: Sheet, id: str, total: int) -> Score:
    rating = sheet.rules.ratings[id]
    set_rating = common_blocks.set_rating(sheet, id)
    field = common_blocks.rating_number(sheet, id).blank
    name = common_blocks.change_of(rating.name)
    form = Ask(name, [field], lambda answers: set_rating(answers.number(id)), rating.summary)
    return Score(rating.name, minus(total) if total else "–", form, rating.summary)


def _creature_scores(sheet: Sheet) -> list[Score]:
    return [
        _creature_score(sheet, "terror", sheet.rating("terror")),
        _creature_score(sheet, "size", derived.size(sheet).total),
        _creature_score(sheet, "pace", derived.pace(sheet).total),
        _creature_score(sheet, "armor", derived.armor(sheet)),
    ]


def _lasting_scores(sheet: Sheet) -> list[Score]:
    if sheet.character.creature:
        return _creature_scores(sheet)
    numbers = [derived.pace(sheet), derived.size(sheet), derived.grit(sheet)]
    scores = list(map(common_blocks.score, numbers))
    if is_harrowed(sheet):
        test = Roll(DominionTest.procedure_id)
        scores.append(Score(say("Dominion"), dominion.score(sheet), test))
    if sheet.medium != "screen":
        scores.append(common_blocks.balance_score(sheet))
    return scores


def score_boxes(sheet: Sheet) -> list[Block]:
    """Paper, and a hero who is still being made, have only the whole Wind."""
    lasting = _lasting_scores(sheet)
    if sheet.medium == "screen" and not sheet.creating:
        return [Scores(_present_scores(sheet)), Scores(lasting)]
    return [Scores([common_blocks.score(derived.wind(sheet)), *lasting])]
