"""After a game: injuries, experience, advances and cash."""

import re
from collections.abc import Sequence

from frontier_desk.games.lotow.character import (
    MOST,
    MOST_DOLLARS,
    Model,
    Sheet,
    figure_of,
    is_posse,
    posse_of,
)
from frontier_desk.games.lotow.posse import members, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.roller.figure_choice import done_to, real_subject, subject_inputs
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.entries import Entry, Rating, Row


def _prefix(figure: Sheet) -> str:
    return "hero" if profile.is_hero(figure) else "henchman"


def _roll_on(figure: Sheet, tables: str, chance: Chance) -> Row:
    table = figure.rules.tables[f"{_prefix(figure)}-{tables}"]
    return table.at(chance.throw(Total(table.dice or "d6"), table.name))


def _posse_with(scene: Sheet, figure: Sheet) -> Sheet | None:
    if is_posse(scene):
        return scene
    for member in scene.members.values():
        if figure.character.id in member.members:
            return scene.member(member.id)
    return None


def _injury(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = real_subject(scene, inputs)
    row = _roll_on(figure, "injuries", chance)
    lasting = scene.rules.named("injury", english(row.name))
    word = "dead" if row.values.flag("dead") else "injured" if lasting else "recovers"

    def suffer(sheet: Sheet) -> Sheet:
        if word == "dead":
            return sheet.changed(status="dead")
        return profile.rested(sheet.with_pick(Pick(lasting)) if lasting else sheet)

    steps = [say("Open it on the sheet to enter its effect.")] if word == "injured" else []
    title = say("{name}’s injury", name=figure.character.title)
    return Outcome(word, row.name, {"row": row.id}, steps, done_to(figure, suffer), title=title)


INJURY: Procedure[Scene[Model]] = Procedure(
    id="injury",
    name=say("Injury"),
    run=_injury,
    outcomes={"dead": say("Dead"), "injured": say("Marked by it"), "recovers": say("Recovers")},
    inputs=lambda scene, inputs: subject_inputs(scene),
    good=("injured", "recovers"),
    watch=("dead",),
    summary=say("For a figure that was out of action when the game ended."),
)


def advances_due(figure: Sheet) -> int:
    """Thresholds that the figure's type starts beyond earn nothing."""
    listed = figure.options.text(f"{_prefix(figure)}-advances")
    start = profile.type_values(figure).number("experience")
    thresholds = map(int, re.findall(r"[0-9]{1,6}", listed))
    earned = sum(start < points <= figure.character.balance for points in thresholds)
    return max(0, earned - figure_of(figure).advances)


def _advanced(figures: Sequence[Sheet], gain: Change[Model]) -> Change[Model]:
    """The gain, once: a second click on a choice finds the advance already taken."""
    taken = figure_of(figures[0]).advances

    def advance(sheet: Sheet) -> Sheet:
        count = figure_of(sheet).advances
        if sheet.character.id == figures[0].character.id and count != taken:
            raise Refusal(say("{name} has already taken this advance.", name=sheet.character.title))
        return gain(sheet).changed(advances=min(MOST, count + 1))

    def change(scene: Sheet) -> Sheet:
        for figure in figures:
            scene = done_to(figure, advance)(scene)
        return scene

    return change


def _raising(figures: Sequence[Sheet], rating: Rating) -> Edit:
    name = say("Improve {name}", name=rating.name)
    return Edit(name, _advanced(figures, lambda sheet: profile.improved(sheet, rating)))


def _skills_on_offer(figure: Sheet, posse_list: Values) -> list[Entry]:
    """From the list's preferred tables, or from all if those have nothing left."""
    allowed = (entry for entry in figure.rules.offered("skill") if not entry.banned)
    new = [entry for entry in allowed if not figure.taken(entry.id)]
    return [entry for entry in new if posse_list.flag(entry.values.text("table"))] or new


def _learning(figure: Sheet, posse_list: Values) -> list[Button]:
    skills = {entry.id: entry for entry in _skills_on_offer(figure, posse_list)}
    names = {id: joined([entry.heading, entry.name], ": ") for id, entry in skills.items()}

    def learn(answers: Values) -> Edit:
        pick = Pick(skills[answers.text("skill")])
        return Edit(say("Learn a skill"), _advanced([figure], lambda sheet: sheet.with_pick(pick)))

    ask = Ask(say("Learn a skill"), [choice("skill", say("Skill"), names)], learn)
    return [Button(say("Choose the skill…"), ask)] if skills else []


def _advance(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = real_subject(scene, inputs)
    own_posse = _posse_with(scene, figure)
    row = _roll_on(figure, "advances", chance)
    title = say("{name}’s advance", name=figure.character.title)
    if row.values.flag("promotes"):
        promote = _advanced([figure], lambda sheet: sheet.changed(promoted=True, unit=""))
        return Outcome("hero", row.name, change=promote, title=title)
    if skill := row.values.text("skill"):
        posse_list = (
            members.list_of(own_posse) if own_posse and skill == "preferred" else Values({})
        )
        then = _learning(figure, posse_list)
        return Outcome("skill", row.name, then=then, title=title)
    group = Roster(own_posse).group_of(figure) if own_posse else [figure]
    ratings = profile.ratings_in(scene.rules, row.values, "raises", "or")
    if row.values.flag("rolled") and ratings:
        face = chance.throw(Total("d6"), row.name, aside=True)
        ratings = [ratings[(face - 1) * len(ratings) // 6]]
    edits = [_raising(group, each) for each in ratings if profile.can_improve(figure, each)]
    if len(edits) == 1:
        return Outcome("characteristic", edits[0].name, change=edits[0].change, title=title)
    steps = [] if edits else [say("That can get no better: roll again.")]
    then = [Button(edit.name, edit) for edit in edits]
    return Outcome("characteristic", row.name, steps=steps, then=then, title=title)


ADVANCE: Procedure[Scene[Model]] = Procedure(
    id="advance",
    name=say("Advance ‹after a game›"),
    run=_advance,
    outcomes={
        "characteristic": say("A characteristic"),
        "skill": say("A skill"),
        "hero": say("Becomes a hero"),
    },
    inputs=lambda scene, inputs: subject_inputs(scene),
    summary=say("Rolled from the posse, it goes to all the henchmen of a group."),
)


def award_experience(figures: Sequence[Sheet]) -> Ask:
    name = say("Award experience")

    def award(answers: Values) -> Edit:
        note = answers.text("note") or say("A game")

        def change(scene: Sheet) -> Sheet:
            for place, figure in enumerate(figures):
                scene = _awarded(scene, figure, note, answers.number(f"points-{place}"))
            return scene

        return Edit(name, change)

    points = [
        number(f"points-{place}", figure.character.title, 1, 0)
        for place, figure in enumerate(figures)
    ]
    return Ask(name, [words("note", say("For")), *points], award)


def _awarded(scene: Sheet, figure: Sheet, note: Text, points: int) -> Sheet:
    if not points:
        return scene
    awarded: Sheet = done_to(figure, lambda sheet: ledger.award(sheet, note, points))(scene)
    return awarded


def rest(figures: Sequence[Sheet]) -> Edit:
    def change(scene: Sheet) -> Sheet:
        for figure in figures:
            scene = done_to(figure, profile.rested)(scene)
        return treasury.settled(scene) if is_posse(scene) else scene

    return Edit(say("Rest for the next game"), change)


def _loot_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    hint = say("By your book’s loot table, or as the scenario gives.")
    return [
        number("dollars", say("Dollars won"), 0, 0, MOST_DOLLARS, summary=hint),
        flag("retainers", say("Pay the hired guns"), True),
    ]


def _loot(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    sheet = scene.member(inputs.text("fighter")) if inputs.text("fighter") else scene
    name, figures = posse_of(sheet).title, Roster(sheet).fit
    lines: list[tuple[Text, int]] = [(say("Loot"), inputs.number("dollars"))]
    if sharps := sum(profile.knows(figure, "card-sharp") for figure in figures):
        lines.append((say("Cards"), chance.throw(Total(f"{sharps}d6"), say("Card Sharp"))))
    if inputs.flag("retainers"):
        owed = sum(profile.type_values(figure).number("retainer") for figure in figures)
        lines.append((say("Retainers"), -owed))

    def bank(sheet: Sheet) -> Sheet:
        for note, amount in lines:
            sheet = treasury.book(sheet, note, amount)
        return treasury.settled(sheet)

    total = sum(amount for _, amount in lines)
    steps = [joined([note, profile.dollars(amount)], " ") for note, amount in lines if amount]
    headline = say("{name} banks {dollars}", name=name, dollars=profile.dollars(total))
    return Outcome("banked", headline, {"dollars": total}, steps, done_to(sheet, bank))


LOOT: Procedure[Scene[Model]] = Procedure(
    id="loot",
    name=say("Loot and wages"),
    run=_loot,
    outcomes={"banked": say("Banked")},
    inputs=_loot_inputs,
    chart="dollars",
    listed=is_posse,
)
