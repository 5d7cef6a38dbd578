"""The board as a whole: the turn so far, what comes next, and what follows the game."""

from collections.abc import Sequence
from typing import Any

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions import checks as trials
from frontier_desk.games.lotow.fight.actions import melee as melees
from frontier_desk.games.lotow.fight.actions import shooting as gunfire
from frontier_desk.games.lotow.fight.actions import turn as turns
from frontier_desk.games.lotow.fight.board import machine_cards as hardware
from frontier_desk.games.lotow.fight.board import order as lineup
from frontier_desk.games.lotow.fight.forces import Band, survey
from frontier_desk.games.lotow.fight.state import MOVES, STEPS, Due, Skirmish
from frontier_desk.games.lotow.posse import after_game, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.roller import checks
from frontier_desk.games.lotow.rules import movement, profile
from frontier_desk.games.lotow.rules import rolls as jumps
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.fight.board import (
    Board,
    concealed,
    fight_edit,
    fighter_choices,
    fighter_name,
)
from frontier_desk.tabletop.fight.endings import end_button
from frontier_desk.tabletop.layout.actions import Ask, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
    Strip,
    Tile,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say

_MOST_HEROIC_LINKS = 4


def _due_name(scene: Sheet, due: Due) -> Text:
    return joined([scene.members[due.id].title, trials.TRIALS[due.trial]], ": ")


def _due_line(scene: Sheet, due: Due) -> list[Cell]:
    skip = fight_edit(say("Skip a roll"), lambda fight: fight.without_due(due))
    return [
        Name(_due_name(scene, due), tone="warning"),
        Button(say("Roll"), trials.roll_for(due)),
        Button(say("Skip"), skip, "link"),
    ]


def _choices(scene: Sheet) -> list[Button]:
    """What those whose turn it is can do, the most likely thing first."""
    field = survey(scene)
    ids, who = field.acting, {"fighter": field.acting[0]}
    if field.fight.step == "fight":
        return [Button(say("Fight ‹verb›"), Roll("fight", who))]
    if field.fight.step == "move":
        moves = [Button(name, turns.march(name, ids, move)) for move, name in MOVES.items()]
        return [*moves, Button(say("Charge ‹verb›"), Roll("charge", who))]
    buttons = [
        Button(say("Fire: {weapon}", weapon=arm.name), gunfire.fire(ids[0], arm))
        for arm in arsenal.ready(scene, ids[0])
        if field.foes(ids[0])
    ]
    hold = say("Hold fire")
    buttons.append(Button(hold, turns.finish_with(hold, ids[:1])))
    if profile.knows(field.figure(ids[0]), "lightning-jack"):
        buttons.append(Button(turns.DASH.name, Roll("dash", who), why=turns.DASH.summary))
    if len(ids) > 1:
        buttons.append(Button(say("All hold fire"), turns.finish_with(hold, ids)))
    return buttons


def _acting_card(scene: Sheet) -> TraitCard:
    field = survey(scene)
    id, *mates = field.acting
    figure = field.figure(id)
    note = joined([profile.type_name(figure), field.band_of(id).name])
    lines: list[list[Cell]] = []
    if not concealed(scene, id):
        pace = say("Moves {pace}", pace=movement.figure_pace(figure).caption)
        lines.append([Name(cells.profile_line(figure)), Name(pace)])
    if mates:
        names = tuple(scene.members[mate].title for mate in mates)
        lines.append([Name(say("With {names}", names=names), tone="quiet")])
    if state := lineup.state(scene, id):
        lines.append([Name(state, tone="warning")])
    if not concealed(scene, id):
        lines += [[Name(skill.title, note=cells.rule_of(skill))] for skill in figure.held("skill")]
    return TraitCard([fighter_name(scene, id, note)], lines, current=True)


def _heroic_buttons(scene: Sheet) -> list[Button]:
    """A link for each hero who can break the order, or one menu for a crowd of them."""
    field = survey(scene)
    able = (id for id in field.standing if turns.can_be_heroic(scene, id))
    heroes = [id for id in able if not concealed(scene, id)]
    if len(heroes) <= _MOST_HEROIC_LINKS:
        asks = (turns.heroic_action(scene, id) for id in heroes)
        return [Button(ask.name, ask, "link", ask.summary) for ask in asks]
    name = turns.HEROIC_ACTIONS[field.fight.step]
    who = choice("hero", say("Hero"), fighter_choices(scene, heroes))
    menu = Ask(name, [who], lambda answers: turns.heroic_action(scene, answers.text("hero")))
    return [Button(say("Break the order: {action}", action=name), menu, "link")]


def _now(scene: Sheet) -> list[Block]:
    field = survey(scene)
    step = field.fight.step
    tiles = [
        Tile(str(place), name, "strong" if id == step else "quiet")
        for place, (id, name) in enumerate(STEPS.items(), 1)
    ]
    blocks: list[Block] = [Strip(tiles, len(tiles))]
    if field.due:
        blocks.append(Lines([_due_line(scene, due) for due in field.due]))
    if field.acting:
        after = turns.following(step)
        skip = Button(say("Skip to: {step}", step=STEPS[after]), turns.go_to(after), "link")
        blocks += [_acting_card(scene), Buttons([*_choices(scene), skip])]
    if heroics := _heroic_buttons(scene):
        blocks.append(Buttons(heroics))
    return blocks


def _band_score(scene: Sheet, band: Band) -> Score:
    field = survey(scene)
    losses, limit = field.losses(band), band.break_point
    name = say("{posse}: breaks at {limit} lost", posse=band.name, limit=limit)
    if any(id in field.fight.fled for id in band.ids):
        name = say("{posse}: fled", posse=band.name)
    elif band.ids and losses >= limit:
        name = say("{posse}: broken", posse=band.name)
    standing = say("{standing} of {models}", standing=len(band.ids) - losses, models=len(band.ids))
    why = say("A broken posse tests Head for the Hills at the start of each turn.")
    return Score(name, standing, why=why)


def _after_line(scene: Sheet, id: str) -> list[Cell]:
    field, who = survey(scene), {"fighter": id}
    figure = field.figure(id)
    if figure.character.status == "dead":
        return [fighter_name(scene, id, say("Dead"))]
    if id in field.down:
        injury = Button(say("Roll the injury"), Roll("injury", who), "primary")
        return [fighter_name(scene, id, say("Out of action")), injury]
    points = "" if concealed(scene, id) else say("{points} XP", points=figure.character.balance)
    note = joined([points, cells.names(figure.held("injury"))])
    advance = say("Advance due") if after_game.advances_due(figure) else say("Roll an advance")
    return [fighter_name(scene, id, note), Button(advance, Roll("advance", who), "link")]


def _after_the_game(scene: Sheet, band: Band) -> Section:
    figures = map(survey(scene).figure, band.ids)
    living = [figure for figure in figures if figure.character.status != "dead"]
    buttons = [Button(say("Award experience"), after_game.award_experience(living))]
    aside: Text = ""
    if band.posse:
        id, roster = band.posse.character.id, Roster(band.posse)
        buttons.append(Button(say("Loot and wages"), Roll("loot", {"fighter": id})))
        cash = profile.dollars(treasury.cash(band.posse).total)
        aside = say("Infamy {infamy} · {cash}", infamy=roster.infamy.total, cash=cash)
        aside = "" if concealed(scene, id) else aside
    buttons.append(Button(say("Rest for the next game"), after_game.rest(living)))
    lines = Lines([_after_line(scene, id) for id in band.ids])
    return Section(band.name, [lines, Buttons(buttons)], aside)


class SkirmishBoard(Board[Model, Any]):
    fight_type = Skirmish
    procedures = (
        turns.DEAL,
        gunfire.SHOOT,
        gunfire.MORTAR,
        gunfire.HITS,
        trials.FAMOUS_WOUND,
        melees.CHARGE,
        melees.FIGHT,
        trials.PLUCK,
        trials.FORTUNE,
        checks.ARCHAEOLOGY,
        jumps.JUMP,
        turns.DASH,
        trials.BREAKDOWN,
        trials.FREE_CART,
        after_game.INJURY,
    )

    def phase(self, scene: Sheet) -> Text:
        field = survey(scene)
        if not field.fight.round:
            return ""
        acting = scene.members[field.acting[0]].title if field.acting else ""
        return joined([STEPS[field.fight.step], acting])

    def screen(self, scene: Sheet) -> Sequence[Block]:
        field = survey(scene)
        if not field.bands:
            return [Remark(say("Add a posse to each side, or single figures."))]
        scores = Scores([_band_score(scene, band) for band in field.bands])
        tally = Section(say("Still standing"), [scores])
        now = _now(scene) if field.fight.stage == "running" else []
        # In a column of its own, what comes and goes does not rebuild the long order below.
        return [Columns([now]), lineup.order(scene), *hardware.section(scene), tally]

    def next_step(self, scene: Sheet) -> Button:
        field = survey(scene)
        fight = field.fight
        if field.due:
            return Button(_due_name(scene, field.due[0]), trials.roll_for(field.due[0]))
        if fight.round and field.is_decided:
            return end_button()
        if not fight.round or fight.step == "end":
            return Button(turns.DEAL.name, Roll("deal"), enabled=bool(field.standing))
        if field.acting:
            return _choices(scene)[0]
        after = turns.following(fight.step)
        return Button(say("On to: {step}", step=STEPS[after]), turns.go_to(after))

    def after_joining(self, scene: Sheet, id: str) -> Sheet:
        return turns.admit(scene, id)

    def before_leaving(self, scene: Sheet, id: str) -> Sheet:
        return turns.withdraw(scene, id)

    def aftermath(self, scene: Sheet) -> Sequence[Block]:
        steps = Remark(say("After the game: injuries, experience and advances, loot, then rest."))
        return [steps, *(_after_the_game(scene, band) for band in survey(scene).bands)]
