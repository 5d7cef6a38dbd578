"""In Play, a click never costs or destroys unseen."""

from itertools import islice
from random import Random

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.prices import price_of
from frontier_desk.tabletop.messages import Refusal, english
from tests.playing import any_click, parts_of


def in_play(generated, count):
    return [ledger.begin_play(scene, 500) for scene in generated(count)]


def levels_of(scene):
    ratings = {id: scene.rating(id) for id in scene.rules.ratings}
    return ratings | {held.id: held.level for held in scene.everything_held}


def dials(scene):
    """Each control that is set to a number, as its value, its other values and its setter."""
    for part in parts_of(scene.game.screen(scene)):
        match part:
            case blocks.Dots() if part.set:
                yield part.value, range(part.least, part.most + 1), part.set
            case blocks.Input(blank=field) if field.kind == "number" and field.default is not None:
                near = range(field.default - 2, field.default + 3)
                yield field.default, list(filter(field.accepts, near)), part.set
            case blocks.Input(blank=field) if field.kind == "choice":
                ids = [choice.id for choice in field.choices]
                if all(map(str.isdecimal, ids)):
                    yield int(field.default), list(map(int, ids)), as_text(part.set)


def as_text(set_choice):
    return lambda value: set_choice(str(value))


def level_dials(scene):
    """Those that set a rating or a pick's level, by their places among all dials."""
    found = {}
    levels = levels_of(scene)
    for place, (value, values, set_value) in enumerate(dials(scene)):
        edits = (set_value(other) for other in values if other != value)
        edit = next(edits, None)
        if isinstance(edit, Edit) and levels_of(edit.change(scene)) != levels:
            found[place] = value, values, set_value
    return found


def as_seen(scene):
    """The sheet and the ledger, without the ids that only a merge reads."""
    character = scene.character
    lines = [line.but(id="") for line in character.ledger]
    return levels_of(scene), lines, character.but(ratings={}, ledger=(), refunded=())


def played_on(scene, random):
    """After some days of buying, lowering and correcting."""
    for day in range(1, 13):
        scene = scene.but(today=f"1875-03-{day // 2 + 1:02}")
        _, values, set_value = random.choice(list(level_dials(scene).values()))
        scene = set_value(random.choice(values)).change(scene)
        if random.random() < 0.3:
            line = random.choice(scene.character.ledger)
            scene = ledger.correct(scene, line.id, "Corrected", line.amount + 1)
    return scene


def test_lowering_and_raising_again_leaves_the_sheet_and_the_ledger(generated):
    random = Random(1)
    tried = 0
    for fresh in in_play(generated, 24):
        if tried > 200:
            break
        for scene in (fresh, played_on(fresh, random)):
            for place, (value, values, set_value) in level_dials(scene).items():
                for lower in (other for other in values if other < value):
                    lowered = set_value(lower).change(scene)
                    _, _, set_again = next(islice(dials(lowered), place, None))
                    raised = set_again(value).change(lowered)
                    assert as_seen(raised) == as_seen(scene)
                    lines = {line.id for line in raised.character.ledger}
                    assert not lines & set(lowered.character.refunded)
                    tried += 1
    assert tried > 20


def test_a_click_that_costs_or_removes_says_so_first(generated):
    random = Random(2)
    for scene in in_play(generated, 3):
        for _ in range(40):
            action = any_click(scene.game.screen(scene), random)
            if not isinstance(action, Edit):
                continue
            said = english(price_of(scene, action))
            try:
                after = action.change(scene)
            except Refusal:
                assert not said
                continue
            cost = scene.character.balance - after.character.balance
            assert (f"Costs {cost} " in said) == (cost > 0)
            for held in scene.everything_held:
                assert after.find(held.id) or f"Removes {english(held.title)}." in said
            scene = after
