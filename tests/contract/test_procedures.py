"""Every procedure's odds against what it really rolls."""

from collections import Counter
from contextlib import suppress
from math import sqrt
from random import Random

import pytest

from frontier_desk.desk.campaign import fights, samples
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION
from frontier_desk.tabletop.rolls.odds import odds_of
from tests.playing import board_of, parts_of, perform, with_option

ROLLS = 400
FROM_THE_BOOK = {
    "ritual": {"tn": 3, "appeasement": 3, "cost": 1},
    "unknown-ritual": {"tn": 5, "appeasement": 1, "cost": 2},
    "power-effect": {"amount": "1", "rounds": 2},
}
"""Numbers that the rules lack, without which these rolls are refused."""


def set_ups(scene, random):
    """Rolls that can be made: from the roller's menu, from the page, and after other rolls."""
    game = scene.game
    page = board_of(scene) if isinstance(scene, FightScene) else game.screen(scene)
    menu = (
        game.board.procedures if isinstance(scene, FightScene) else game.procedures_by_id.values()
    )
    rolls = [Roll(each.id) for each in menu if each.listed(scene) and each is not EXPRESSION]
    rolls += [part.act for part in parts_of(page) if isinstance(getattr(part, "act", None), Roll)]
    rolls += [game.board.next_step(scene).act] if isinstance(scene, FightScene) else []
    waiting = [(scene, roll, 0) for roll in rolls]
    for scene, roll, depth in waiting:
        with suppress(Refusal):
            if isinstance(roll, Roll):
                procedure = procedure_for(scene, roll.procedure)
                inputs = procedure.fill(scene, FROM_THE_BOOK.get(procedure.id, {}) | roll.inputs)[1]
                outcome = procedure.run(scene, inputs, Rolling(RandomSource(random)))
                yield procedure, scene, inputs
                if outcome.then and depth < 2:
                    after = outcome.change(scene) if outcome.change else scene
                    waiting += [(after, button.act, depth + 1) for button in outcome.then]


def test_odds_agree_with_rolls(game, generated, desk):
    (campaign,) = samples.add_samples(desk, [game.id])
    random, found = Random(2), {}
    scenes = [desk.scene(each.id) for each in desk.roster.find(campaign.id)] + generated(24)
    fight = desk.any_scene(fights.fights(desk, campaign.id)[0].id)
    for _ in range(12):
        with suppress(Refusal):
            fight = perform(fight, game.board.next_step(fight).act, random)
        scenes.append(fight)
    for option in game.rulebook.options:
        scenes += [with_option(scenes[0], option.id, each.id) for each in option.choices]
    for scene in scenes:
        for procedure, *set_up in set_ups(scene, random):
            found.setdefault(id(procedure), (procedure, *set_up))
    tried = {procedure.id for procedure, _, _ in found.values()}
    # A few need an option that is off, or a rare throw before them.
    assert len({each.id for each in game.procedures} - tried) <= len(game.procedures) // 12
    for procedure, scene, inputs in found.values():
        odds = finish(odds_of(procedure, scene, inputs))
        chance = Rolling(RandomSource(Random(5)))
        outcomes = [procedure.run(scene, inputs, chance) for _ in range(ROLLS)]
        words = Counter(outcome.word for outcome in outcomes)
        assert sum(odds.outcomes.values()) == pytest.approx(1)
        for word, share in odds.outcomes.items():
            tolerance = 4.5 * sqrt(share * (1 - share) / ROLLS + 1e-12) + 0.006
            assert words[word] / ROLLS == pytest.approx(share, abs=tolerance), (procedure.id, word)
        if odds.chart:
            charted = [outcome.values[procedure.chart] for outcome in outcomes]
            charted = [value for value in charted if value is not None]
            mass = sum(odds.chart.values())
            spread = sqrt(
                sum(
                    share * (value - odds.average / mass) ** 2
                    for value, share in odds.chart.items()
                )
                / mass
            )
            assert sum(charted) / len(charted) == pytest.approx(
                odds.average / mass, abs=4.5 * spread / sqrt(len(charted)) + 0.01
            ), procedure.id
        assert all(english(outcome.headline) for outcome in outcomes)


def test_a_procedure_without_a_character_runs_on_its_defaults(game):
    scene = game.blank_scene().changed(mode="free")
    free = {each.id: each for each in game.procedures if not each.needs_character}
    assert free
    for procedure in free.values():
        outcome = procedure.run(scene, procedure.read(scene, {}), Rolling(RandomSource(Random(0))))
        assert outcome.word in procedure.outcomes
