"""The rolls that follow a game, one at a time, from a figure's or a posse's sheet."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.lotow.character import (
    MOST_DOLLARS,
    Model,
    OpenAdvance,
    Sheet,
    is_posse,
    posse_of,
)
from frontier_desk.games.lotow.posse import advances, injuries, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.roller.figure_choice import done_to, real_subject, subject_inputs
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.layout.actions import Ask, Edit, answered_edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Part


def _injury(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = real_subject(sheet, inputs)
    fate = injuries.roll(figure, chance)
    word = "recovers"
    steps: list[Text] = []
    if fate.row.dead:
        word = "dead"
    elif fate.injury:
        word = "injured"
        steps.append(fate.injury.entry.summary)
    if fate.costs:
        steps.append(say("It costs {dollars}.", dollars=prices.dollars(fate.costs)))

    def suffer(scene: Sheet) -> Sheet:
        scene = done_to(figure, fate.suffered_by)(scene)
        if is_posse(scene):
            scene = treasury.book(scene, fate.row.name, -fate.costs)
        return scene

    title = say("{name}’s injury", name=figure.character.title)
    return Outcome(word, fate.row.name, {"row": fate.row.id}, steps, change=suffer, title=title)


INJURY: Procedure[Scene[Model]] = Procedure(
    id="injury",
    name=say("Injury"),
    run=_injury,
    outcomes={"dead": say("Dead"), "injured": say("Marked by it"), "recovers": say("Recovers")},
    inputs=subject_inputs,
    good=("injured", "recovers"),
    watch=("dead",),
    summary=say("For a figure that was out of action when the game ended."),
)


def _group(figure: Sheet, posse: Sheet | None) -> list[Sheet]:
    return PosseFigures(posse).group_of(figure) if posse else [figure]


def choice_buttons(figure: Sheet, advance: OpenAdvance, posse: Sheet | None) -> list[Button]:
    """The ways to take an advance. With the posse, a henchman's whole group takes it."""
    group = _group(figure, posse)

    def taking(name: Text, gain: Change[Model]) -> Edit:
        return Edit(name, partial(advances.choose, group=group, choice=advance, gain=gain))

    buttons = []
    for rating in profile.ratings_named(figure.rules, *advance.ratings):
        name = say("Improve {name}", name=rating.name)
        buttons.append(Button(name, taking(name, partial(profile.improved, rating=rating))))
    if not advance.skill:
        return buttons
    posse_list = prices.list_named(figure.rules, profile.type_of(figure).list)
    if posse:
        posse_list = prices.list_of(posse)
    skills = {entry.id: entry for entry in advances.skills_on_offer(figure, advance, posse_list)}
    if not skills:
        name = say("No skill is left to learn")
        return [Button(name, taking(name, lambda sheet: sheet))]
    name = say("Learn a skill")

    def learn(answers: Values) -> Edit:
        entry = skills[answers.text("skill")]
        return taking(name, lambda sheet: sheet.with_pick(Pick(entry)))

    names = {id: joined([entry.name, entry.summary], ": ") for id, entry in skills.items()}
    ask = Ask(name, [choice("skill", say("Skill"), names)], learn)
    return [Button(say("Choose the skill…"), ask)]


def _advance(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = real_subject(sheet, inputs)
    posse = sheet if is_posse(sheet) else None
    advance = advances.roll(figure, chance)
    word = "characteristic"
    if advance.promotes:
        word = "hero"
    elif advance.skill:
        word = "skill"
    return Outcome(
        word,
        advance.name,
        change=partial(advances.give, group=_group(figure, posse), advance=advance),
        then=choice_buttons(figure, advance.choice, posse) if advance.choice else (),
        title=say("{name}’s advance", name=figure.character.title),
    )


ADVANCE: Procedure[Scene[Model]] = Procedure(
    id="advance",
    name=say("Advance ‹after a game›"),
    run=_advance,
    outcomes={
        "characteristic": say("A characteristic"),
        "skill": say("A skill"),
        "hero": say("Becomes a hero"),
    },
    inputs=subject_inputs,
    summary=say("Rolled from the posse, it goes to all the henchmen of a group."),
)


def award_experience(figures: Sequence[Sheet]) -> Ask:
    """Asks for the points of each figure."""
    name = say("Award experience")
    fields = [words("note", say("For"))]
    for place, figure in enumerate(figures):
        fields.append(number(f"points-{place}", figure.character.title, default=1, least=0))

    def award(scene: Sheet, answers: Values) -> Sheet:
        note = answers.text("note") or say("A game")
        for place, figure in enumerate(figures):
            if points := answers.number(f"points-{place}"):
                gain = partial(ledger.award, note=note, amount=points)
                scene = done_to(figure, gain)(scene)
        return scene

    return Ask(name, fields, answered_edit(name, award))


def _rested(sheet: Sheet) -> Sheet:
    if not is_posse(sheet):
        return riding.rested(sheet)
    for figure in PosseFigures(sheet).fit:
        sheet = sheet.on_member(figure.character.id, riding.rested)
    return treasury.settled(sheet)


REST = Edit(say("Rest for the next game"), _rested)


def _loot_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    hint = say("Leave it blank to roll for it, or enter what the scenario gives.")
    fields = [number("dollars", say("Dollars won"), None, least=0, most=MOST_DOLLARS, summary=hint)]
    if inputs.maybe("dollars") is None:
        fields.append(flag("won", say("The posse won")))
    return [*fields, flag("retainers", say("Pay the hired guns"), True)]


def _loot(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    name = posse_of(sheet).title
    figures = PosseFigures(sheet).fit
    if inputs.maybe("dollars") is None:
        standing = [figure for figure in figures if profile.wounds_left(figure)]
        loot = treasury.loot(sheet, standing, chance, won=inputs.flag("won"))
    else:
        loot = Part(say("Loot"), inputs.number("dollars"))
    takings = [loot, treasury.winnings(figures, chance)]
    if inputs.flag("retainers"):
        takings.append(treasury.retainers(figures))
    total = sum(part.amount for part in takings)
    return Outcome(
        "banked",
        say("{name} banks {dollars}", name=name, dollars=prices.dollars(total)),
        values={"dollars": total},
        steps=prices.itemized(takings),
        change=partial(treasury.bank, takings=takings),
    )


LOOT: Procedure[Scene[Model]] = Procedure(
    id="loot",
    name=say("Loot and wages"),
    run=_loot,
    outcomes={"banked": say("Banked")},
    inputs=_loot_inputs,
    chart="dollars",
    listed=is_posse,
)
