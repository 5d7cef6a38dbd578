"""Shorthand for testing rules without a window."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from random import Random

from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.resting import Period
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.clock import NOON
from frontier_desk.tabletop.dice.chance import Answer, Asking, Rolling
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.fields import Values, filled
from frontier_desk.tabletop.fight import order_rows, sections
from frontier_desk.tabletop.fight.actions import settled
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import SIDES, Tactics
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, ForMember, Later, Menu, Roll
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rolls.odds import odds_of


def rated(scene, **ratings):
    """`animal_ken=2` sets the rating "animal-ken"."""
    for id, level in ratings.items():
        scene = scene.with_character(scene.character.rated(id.replace("_", "-"), level))
    return scene


def given(scene, entry_id, level=None, detail="", **own):
    """Adds a pick whose id is the entry's, without charging for it."""
    entry = scene.rules.entries[entry_id]
    level = min(entry.levels) if level is None else level
    id = entry_id if scene.find(entry_id) is None else f"{entry_id}-{len(scene.character.picks)}"
    return scene.with_pick(Pick(entry, level, detail, fields=_dashed(own), id=id))


def with_option(scene, id, value):
    return scene.but(rules=scene.rules.with_option(id, value))


def inputs_for(scene, procedure_id, **inputs):
    procedure = procedure_for(scene, procedure_id)
    values = procedure.fill(scene, _dashed(inputs))[1]
    for id, value in _dashed(inputs).items():
        assert values.given.get(id) == value, f"{procedure_id} does not take {id}={value!r}"
    return procedure, values


def faces(**throws):
    """Scripted dice in the order thrown, each named for what it is for."""
    thrown = []
    for dice in throws.values():
        thrown += dice if isinstance(dice, list | tuple) else [dice]
    return " ".join(map(str, thrown))


def roll(scene, procedure_id, faces="", cards="", **inputs):
    """Runs a procedure with exactly these dice and cards."""
    procedure, values = inputs_for(scene, procedure_id, **inputs)
    source = TypedSource(faces, cards, RandomSource(Random(0)))
    outcome = procedure.run(scene, values, Rolling(source))
    source.check_used_up()
    return outcome


def space(scene):
    """Presses Space in a fight whose next step takes no dice."""
    return scene.game.board.next_step(scene).act.change(scene)


def space_and_roll(scene, faces, **inputs):
    """Presses Space, changes some of the roller's inputs, and throws these dice."""
    act = scene.game.board.next_step(scene).act
    return roll(scene, act.procedure, faces, **{**_given(act.inputs), **inputs}).change(scene)


def _given(inputs):
    return {id: value for id, value in inputs.items() if value is not None}


def answered(scene, ask, **answers):
    """The scene after a small form is filled in."""
    return ask.then(filled(ask.fields, answers)).change(scene)


def odds(scene, procedure_id, **inputs):
    procedure, values = inputs_for(scene, procedure_id, **inputs)
    return finish(odds_of(procedure, scene, values))


def faults(scene):
    return [english(problem.message) for problem in all_problems(scene) if not problem.chore]


def chores(scene):
    return [english(problem.message) for problem in all_problems(scene) if problem.chore]


def sheet_values(scene):
    return {english(name): value for name, value in scene.game.values(scene)}


def parts_of(layout):
    """Every block and cell in a sheet, however deep."""
    waiting = [layout]
    while waiting:
        part = waiting.pop()
        if isinstance(part, (list, tuple)):
            waiting += reversed(part)
        elif isinstance(part, blocks.Order):
            waiting.append(_with_rows_made(part))
        elif (names := _field_names(type(part))) is not None:
            yield part
            waiting += [getattr(part, name) for name in reversed(names)]


@cache
def _field_names(kind):
    """None for what is no block or cell."""
    if is_dataclass(kind) and kind.__module__ == blocks.__name__:
        return [field.name for field in fields(kind)]
    return None


def fight_between(posse, opposition):
    """The scene of a prepared fight between two lists of characters' scenes."""
    first = [*posse, *opposition][0]
    game = first.game
    scene = game.blank_fight(first.rules)
    for side, sheets in (("posse", posse), ("opposition", opposition)):
        for sheet in sheets:
            scene = scene.game.fight_rules.join(scene, sheet, side)
    return scene


def called(scene, procedure_id, results, **inputs):
    """The scene after a roll whose results are called out: one a throw, each under a name."""
    procedure, values = inputs_for(scene, procedure_id, **inputs)
    chance = Asking(Answer(result=str(result)) for result in results.values())
    outcome = procedure.run(scene, values, chance)
    assert len(chance.thrown) == len(results)
    if isinstance(scene, FightScene):
        scene = settled(scene, procedure_id, values.given)
    return outcome.change(scene)


def space_and_call(scene, **results):
    """Presses Space, and calls out the result of each throw."""
    act = scene.game.board.next_step(scene).act
    return called(scene, act.procedure, results, **_given(act.inputs))


def next_step(scene):
    """What the button for Space says."""
    return english(scene.game.board.next_step(scene).text)


def board_of(scene):
    """The action bar and everything under it."""
    board = scene.game.board
    bar = [] if scene.fight.stage == "finished" else list(board.turn_buttons(scene))
    sides = [sections.side_chip(board, scene, side) for side in SIDES]
    return [blocks.Buttons(bar), sides, *map(_with_rows_made, sections.board_blocks(board, scene))]


def _with_rows_made(block):
    if isinstance(block, blocks.Order):
        return [make() for make in block.makers.values()]
    if isinstance(block, blocks.Section):
        return replace(block, blocks=list(map(_with_rows_made, block.blocks)))
    return block


def row_of(scene, id):
    """The row of a fighter, or of the group that they are in."""
    first = scene.fight.group_of(id)[0]
    return order_rows.order(scene.game.board, scene).makers[first]()


def menu_item(scene, menu, *path):
    """The action of the item that starts so, through any menus within the menu."""
    for text in path:
        if isinstance(menu, Later):
            menu = menu.build(scene)
        menu = next(action for name, action in menu.items if english(name).startswith(text))
    return menu


def button(scene, text):
    """The first button on the fight board that says this."""
    for part in parts_of(board_of(scene)):
        if isinstance(part, blocks.Button) and english(part.text) == text:
            return part
    raise AssertionError(f"the board has no button {text!r}")


def click(scene, text):
    """The fight after a click on a button that takes no dice."""
    found = button(scene, text)
    assert found.enabled
    return found.act.change(scene)


def preview(scene, procedure_id, **inputs):
    """The blocks that the roller shows before the throw."""
    procedure, values = inputs_for(scene, procedure_id, **inputs)
    return procedure.preview(scene, values)


def remarks(scene, procedure_id, **inputs):
    """The roller's reminders before the throw."""
    shown = preview(scene, procedure_id, **inputs)
    return [english(block.text) for block in shown if isinstance(block, blocks.Remark)]


def after(scene, procedure, faces="", cards="", **inputs):
    """A roll's outcome, and the scene after it."""
    outcome = roll(scene, procedure, faces, cards, **inputs)
    return outcome, outcome.change(scene) if outcome.change else scene


def told(outcome):
    """An outcome's headline and steps."""
    return " ".join(map(english, [outcome.headline, *outcome.steps]))


def offers(outcome):
    """What the buttons after a roll say."""
    return [english(button.text) for button in outcome.then]


def buttons(scene):
    """Every button on a sheet or a board."""
    game = scene.game
    page = board_of(scene) if isinstance(scene, FightScene) else game.screen(scene)
    return [part for part in parts_of(page) if isinstance(part, blocks.Button)]


def press(scene, buttons, text, faces="", cards="", **answers):
    """Clicks the button that starts with `text`. Gives its outcome, if any, and the scene."""
    action = next(button.act for button in buttons if english(button.text).startswith(text))
    return _carry_out(scene, action, faces, cards, answers)


def _carry_out(scene, action, faces, cards, answers):
    match action:
        case Edit():
            return None, action.change(scene)
        case Ask():
            return _carry_out(scene, action.then(Values(answers)), faces, cards, {})
    procedure = procedure_for(scene, action.procedure)
    source = TypedSource(faces, cards, RandomSource(Random(0)))
    values = procedure.fill(scene, {**action.inputs, **answers})[1]
    outcome = procedure.run(scene, values, Rolling(source))
    source.check_used_up()
    return outcome, outcome.change(scene) if outcome.change else scene


def perform(scene, action, random):
    """Does what the window would, with random answers and dice. Gives the scene afterwards."""
    match action:
        case Edit():
            return action.change(scene)
        case Ask():
            answers = {field.id: any_value(field, random) for field in action.fields}
            return perform(scene, action.then(Values(answers)), random)
        case Menu():
            return perform(scene, random.choice(action.items)[1], random)
        case Later():
            return perform(scene, action.build(scene), random)
        case ForMember():
            return scene.on_member(action.member, lambda own: perform(own, action.action, random))
        case Roll():
            procedure = procedure_for(scene, action.procedure)
            values = procedure.fill(scene, action.inputs)[1]
            outcome = procedure.run(scene, values, Rolling(RandomSource(random)))
            if isinstance(scene, FightScene):
                scene = settled(scene, procedure.id, values.given)
            after = outcome.change(scene) if outcome.change else scene
            if outcome.then and random.random() < 0.5:
                return perform(after, random.choice(outcome.then).act, random)
            return after
    return scene


def any_value(field, random):
    match field.kind:
        case "number":
            near = (field.default or 0) + random.randint(-3, 3)
            return max(field.least, min(field.most, near))
        case "flag":
            return random.random() < 0.3
        case "choice":
            return random.choice(field.choices).id if field.choices else field.default
    return field.default


def any_click(layout, random):
    """The action behind one of the controls in a sheet or a board."""
    actions = []
    for part in parts_of(layout):
        match part:
            case blocks.Button(enabled=False):
                pass
            case blocks.Name() | blocks.Button() | blocks.Score() | blocks.Chip() if part.act:
                actions.append(part.act)
            case blocks.FighterRow():
                actions.extend(filter(None, [part.act, part.more]))
            case blocks.Dots() if part.set:
                actions.append(part.set(random.randint(part.least, part.most)))
            case blocks.Boxes() if part.mark and part.marks:
                actions.append(part.mark(random.randrange(len(part.marks))))
            case blocks.Cards() if part.choose and part.cards:
                actions.append(part.choose(random.randrange(len(part.cards))))
            case blocks.Input():
                actions.append(part.set(any_value(part.blank, random)))
    return random.choice(actions)


def _dashed(values):
    return {id.replace("_", "-"): value for id, value in values.items()}


def rested(scene, minutes, seed="1"):
    """The scene after so many minutes, from noon."""
    return scene.game.resting.rest(scene, Period(start=NOON, minutes=minutes, seed=seed))


def spending(scene):
    """The fight with "Spends" ticked for the posse."""
    return scene.but(fight=scene.fight.but(tactics={"posse": Tactics(spends=True)}))


def with_row(sheet, table_id, row_id, **changes):
    """With some fields of one row changed, as a house rule."""
    table = sheet.rules.tables[table_id]
    rows = [r.but(fields={**r.fields, **changes}) if r.id == row_id else r for r in table.rows]
    return sheet.but(rules=sheet.rules.with_table(table.but(rows=tuple(rows), origin="yours")))
