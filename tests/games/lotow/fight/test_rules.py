from random import Random

import msgspec
import pytest

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.fight import forces, rulings, turns
from frontier_desk.games.lotow.fight.actions.checks import DiveForCover
from frontier_desk.games.lotow.fight.actions.melee import Charge
from frontier_desk.games.lotow.fight.actions.turn import March
from frontier_desk.games.lotow.fight.state import Skirmish, Stance
from frontier_desk.games.lotow.posse import muster
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.actions import EndFight, Flee, play
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.fight.state import Tactics
from frontier_desk.tabletop.messages import Refusal
from tests.games.lotow.fight.table import (
    MACHINES,
    RULES,
    at,
    deal,
    hurt,
    lawmen,
    outlaws,
    prepared,
    rolled,
    started,
)
from tests.games.lotow.outfits import BLANK, figure, posse
from tests.playing import faces, fight_between, next_step, roll, space, with_option


def dice(seed):
    return Rolling(RandomSource(Random(seed)))


def cards_of(scene):
    return " ".join(place.card for place in scene.fight.order)


def test_a_unit_shares_a_card_and_moves_as_one():
    scene = at(started(), "move")
    assert RULES.order(scene) == ["Vane", "Etta", "Man 0", "Man 1", "Lige", "Orpha"]
    assert RULES.usual_action(space(space(scene))) == March(("Man 0", "Man 1"), "none")


def test_a_group_of_extras_shares_a_card_and_fires_one_volley():
    scene = fight_between([lawmen()], [])
    for name in ("Ike", "Zeke"):
        scene = RULES.join(scene, figure(name, "rowdy", "sixgun"), "opposition", group="extras")
    scene = at(deal(scene, "2C 3C AS"), "shoot")
    assert scene.fight.order[0].ids == ("Ike", "Zeke")
    after = rolled(scene, "group-turn", {"ike_misses": 2, "zeke_misses": 3})
    assert RULES.whose_turn(after) == "Lige"


def test_the_order_of_the_cards_is_an_option():
    kings = with_option(prepared(), "card-order", "king-high")
    clubs = with_option(kings, "suit-order", "CDHS")
    orders = [cards_of(deal(each, "AH KC KS 2D")) for each in (prepared(), kings, clubs)]
    assert orders == ["AH KS KC 2D", "KS KC 2D AH", "KC KS 2D AH"]


def test_jokers_are_an_option():
    with pytest.raises(Refusal):
        deal(prepared(), "AS BJ RJ 2C")
    for jokers, order in (("first", "RJ BJ AS 2C"), ("last", "AS 2C RJ BJ")):
        scene = deal(with_option(prepared(), "jokers", jokers), "AS BJ RJ 2C")
        assert cards_of(scene) == order
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Skirmish) == scene.fight


def test_those_without_a_gun_charge_while_their_unit_stands():
    gunman = figure("Gun", "rowdy", "sixgun", unit="Pair")
    knifeman = figure("Knife", "rowdy", "knife", unit="Pair")
    scene = fight_between([posse("Gang", "outlaws", gunman, knifeman)], [lawmen()])
    scene = at(deal(scene, "AS 2C 3C"), "move")
    assert RULES.usual_action(scene) == March(("Gun",), "none")
    assert RULES.usual_action(space(scene)) == Charge(fighter="Knife", target="Orpha")


def test_the_usual_shot_never_goes_into_a_fight():
    scene = rolled(started(), "shoot", {"miss": 2}, fighter="Vane", target="Etta")
    scene = rolled(at(deal(scene), "move"), "charge", fighter="Man 0", target="Etta")
    assert RULES.usual_action(at(scene, "shoot")).target in ("Lige", "Orpha")
    scene = rolled(scene, "charge", fighter="Lige", target="Man 1")
    scene = rolled(scene, "charge", fighter="Orpha", target="Man 1")
    assert at(scene, "shoot").fight.step == "fight"


def test_a_figure_keeps_to_its_last_target():
    scene = rolled(started(), "shoot", {"miss": 2}, fighter="Vane", target="Etta")
    assert RULES.usual_action(at(started(), "shoot")).target != "Etta"
    assert RULES.usual_action(at(deal(scene), "shoot")).target == "Etta"


def test_the_last_games_wounds_and_spent_points_are_gone_at_the_first_deal():
    scene = hurt(prepared(), "Lige").on_member("Etta", lambda own: profile.spend_fame(own, 1))
    assert scene.stands("Lige")
    assert scene.members["Lige"].wounds_taken == 1
    scene = deal(scene)
    assert (scene.members["Lige"].wounds_taken, scene.members["Etta"].fame_spent) == (0, 0)
    assert not deal(hurt(scene, "Lige")).stands("Lige")


def test_a_latecomer_comes_rested_and_acts_last():
    stranger = profile.hurt(BLANK.changed(id="Stranger", name="Stranger"), 1)
    scene = RULES.join(hurt(started(), "Lige"), stranger, "posse")
    assert scene.fight.order[-1].ids == ("Stranger",)
    assert (scene.stands("Stranger"), scene.stands("Lige")) == (True, False)


def test_leaving_and_reordering():
    scene = at(started(), "move")
    assert turns.acting(scene.but(fight=rulings.swapped(scene.fight, "Etta", -1))) == ["Etta"]
    assert turns.acting(RULES.leave(scene, "Vane")) == ["Etta"]
    assert RULES.leave(scene, "Gang").fight.ids == ["Law", "Etta", "Lige", "Orpha"]


def test_a_figure_or_a_whole_posse_can_change_sides():
    assert RULES.change_side(started(), "Man 0", "posse").foes("Etta") == ["Vane", "Man 1"]
    assert RULES.change_side(started(), "Gang", "posse").foes("Etta") == []


def test_losing_half_leads_to_the_hills():
    scene = hurt(started(crew=3), "Man 0")
    assert deal(scene).fight.follow_ups == ()
    scene = deal(hurt(scene, "Man 1"))
    assert next_step(scene) == "Vane: Head for the Hills"
    test = roll(scene, "hills", faces(pluck=[3, 3]), fighter="Vane")
    fled = test.change(scene)
    assert (fled.winner, forces.fled(fled)) == ("posse", ["Vane", "Man 2"])
    assert RULES.next_action(fled) == EndFight()
    (fame,) = test.then
    assert next_step(fame.act.change(fled)) == "Stands"


def test_a_side_that_runs_at_its_first_loss_does_not_count_its_posse_as_lost():
    scene = started()
    scene = scene.but(fight=scene.fight.but(tactics={"opposition": Tactics(runs="first-loss")}))
    assert RULES.next_action(scene) != Flee("opposition")
    assert RULES.next_action(hurt(scene, "Man 0")) == Flee("opposition")


def test_fortune_can_save_the_last_of_a_side():
    scene = deal(fight_between([figure("Etta", "sheriff")], [outlaws()]))
    scene = hurt(scene, *["Etta"] * (profile.stat(scene.member("Etta"), "wounds") - 1))
    scene = rolled(scene, "shoot", {"hit": 6, "wound": 6}, fighter="Vane")
    assert (next_step(scene), forces.kills(scene, "Vane")) == ("Etta: Fortune", ["Etta"])
    saved = rolled(scene, "fortune", {"save": 4}, fighter="Etta")
    assert (saved.stands("Etta"), saved.fight.stance("Etta").felled_by) == (True, "")


def test_a_finished_game_keeps_its_result_when_the_figures_rest():
    scene = rolled(started(), "shoot", {"hit": 6, "wound": 6}, fighter="Etta", target="Man 0")
    scene = Flee("opposition").apply(hurt(scene, "Man 1"))
    scene = EndFight().apply(scene)
    scene = hurt(scene.on_member("Man 0", profile.rested), "Lige")
    assert forces.casualties(scene) == ["Man 0", "Man 1"]
    assert (scene.winner, forces.kills(scene, "Etta")) == ("posse", ["Man 0"])


def test_the_first_deal_pays_for_a_posse_in_play():
    scene = deal(fight_between([lawmen().changed(mode="play")], [outlaws()]))
    assert [bool(scene.members[id].receipts) for id in ("Law", "Gang")] == [True, False]


def test_a_first_release_fight_keeps_who_has_moved_acted_and_fled():
    raw = {"done": ["a"], "moved": {"a": "half"}, "fled": ["b"], "grit_used": ["b"]}
    raw["fighters"] = [{"id": "a"}, {"id": "b"}]
    raw["order"] = [{"ids": ["a", "b"], "card": "AS"}]
    raw["due"] = [{"trial": "dive", "id": "a"}]
    GAME.upgrade_fight(raw, 1)
    fight = msgspec.convert(raw, Skirmish)
    assert [fighter.fled for fighter in fight.fighters] == [False, True]
    assert fight.group_of("a") == ["a", "b"]
    assert RULES.follow_up_action(*fight.follow_ups) == DiveForCover(fighter="a")
    assert fight.stances == {
        "a": Stance(done=True, moved="half"),
        "b": Stance(grit_used=True),
    }


@pytest.mark.parametrize("machine", MACHINES)
def test_posses_with_any_gun_or_vehicle_play_to_the_end(machine):
    scene = with_option(prepared(machine, crew=4), "vehicle-damage", True)
    assert autoplay(RULES, scene, dice(machine)).winner


@pytest.mark.parametrize("seed", range(6))
def test_no_legal_action_of_a_posse_with_machines_is_refused(seed):
    random = Random(seed)
    law = muster.fill(posse("Law", "lawmen"), random)
    scene = fight_between([law], [outlaws(*random.sample(MACHINES, 3), crew=4)])
    while scene.fight.stage != "finished":
        id = RULES.whose_turn(scene)
        actions = RULES.legal_actions(scene, id) if id else []
        action = random.choice([*actions, RULES.next_action(scene)])
        assert GAME.board.button(scene, action).text
        scene = play(scene, action, dice(random.random()))
    assert scene.winner
