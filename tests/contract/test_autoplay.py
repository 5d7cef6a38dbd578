"""Every game's fights play themselves, and Space does just the same."""

import re
from itertools import islice
from random import Random

import pytest

from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight import endings, sections
from frontier_desk.tabletop.fight.actions import RolledAction, after_roll, play, settled
from frontier_desk.tabletop.fight.autoplay import autoplay, playing
from frontier_desk.tabletop.fight.rules import MOST_ROUNDS
from frontier_desk.tabletop.fight.state import SIDES
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.languages import choose_language
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.rolls.procedure import Procedure
from tests.playing import fight_between

FIGHTS = 200
MOST_STEPS = 5000


class OwnChance:
    """Valid dice of another class than the app's."""

    def __init__(self, seed):
        self._source = RandomSource(Random(seed))

    def throw(self, throw, purpose="", *, aside=False):
        return throw.roll(self._source).reading


def dice(seed):
    return Rolling(RandomSource(Random(seed)))


@pytest.fixture
def fights(generated):
    """Makes prepared fights of one to three a side, among NPCs of every archetype."""

    def make(count):
        everyone = generated(48)
        for seed in range(count):
            random = Random(seed)
            chosen = random.sample(everyone, random.randint(2, 5))
            split = len(chosen) // 2
            yield seed, fight_between(chosen[:split], chosen[split:])

    return make


def state_of(scene):
    """What a fight has come to, apart from the ids of things made on the way."""
    return scene.fight, scene.stock, [without_new_ids(each) for each in scene.members.values()]


def without_new_ids(character):
    return re.sub(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "", repr(character))


def test_seeded_fights_run_to_their_end_with_no_refusal_and_no_form(game, fights, monkeypatch):
    monkeypatch.delattr(Procedure, "fill")
    undecided = 0
    for seed, prepared in fights(FIGHTS):
        *_, scene = islice(playing(game.fight_rules, prepared, dice(seed)), MOST_STEPS)
        assert scene.fight.stage == "finished", f"fight {seed} goes nowhere"
        assert scene.is_decided or scene.fight.round > MOST_ROUNDS
        undecided += not scene.is_decided
    assert undecided <= FIGHTS // 50


def test_space_does_what_autoplay_does(game, fights):
    for seed, scene in fights(8):
        while scene.fight.stage != "finished":
            seed += 100
            expected = play(scene, game.fight_rules.next_action(scene), dice(seed))
            button = game.board.next_step(scene)
            assert button.enabled
            assert state_of(pressed(scene, button, dice(seed))) == state_of(expected)
            scene = expected


def pressed(scene, button, chance):
    """As the window does it: through the roller's form."""
    if isinstance(button.act, Edit):
        return button.act.change(scene)
    procedure = procedure_for(scene, button.act.procedure)
    _, inputs = procedure.fill(scene, button.act.inputs)
    outcome = procedure.run(scene, inputs, chance)
    scene = settled(scene, procedure.id, inputs.given)
    return after_roll(scene, outcome.title or procedure.name, outcome)


def test_no_legal_action_is_refused_and_each_has_a_button(game, fights):
    rules = game.fight_rules
    tried = set()
    for seed, scene in fights(8):
        random = Random(seed)
        for _ in range(60):
            if scene.fight.stage == "finished":
                break
            acting = rules.whose_turn(scene)
            actions = list(rules.legal_actions(scene, acting)) if acting else []
            if not actions or random.random() < 0.5:
                actions = [rules.next_action(scene)]
            action = random.choice(actions)
            assert game.board.button(scene, action).text
            if isinstance(action, RolledAction):
                assert procedure_for(scene, action.procedure_id)
            assert sorted(rules.order(scene)) == sorted(set(rules.order(scene)))
            tried.add(type(action))
            scene = play(scene, action, dice(random.random()))
    assert len(tried) >= 4


def test_a_fight_comes_out_the_same_in_any_language_and_with_any_chance(game, fights):
    for seed, scene in fights(5):
        in_english = autoplay(game.fight_rules, scene, dice(seed))
        choose_language(["es"])
        in_spanish = autoplay(game.fight_rules, scene, OwnChance(seed))
        choose_language(["en"])
        assert state_of(in_spanish) == state_of(in_english)


def test_a_finished_fight_keeps_its_outcome_when_the_losers_heal(game, fights):
    for seed, prepared in fights(3):
        ended = autoplay(game.fight_rules, prepared, dice(seed))
        healed = ended.but(members=prepared.members)
        assert healed.winner == ended.winner
        assert endings.result(healed) == endings.result(ended)
        for side in SIDES:
            assert sections.side_summary(healed, side) == sections.side_summary(ended, side)
