from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.lotow import GAME, generator
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions import turn as turns
from frontier_desk.games.lotow.fight.board import machine_cards as hardware
from frontier_desk.games.lotow.fight.forces import survey
from frontier_desk.games.lotow.fight.state import Skirmish
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.dice.chance import Answer, Asking
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.blocks import Boxes, Input
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.outfits import BLANK, answer, buttons, figure, posse, words_in
from tests.playing import (
    any_click,
    fight_between,
    given,
    inputs_for,
    parts_of,
    perform,
    roll,
    with_option,
)

BOARD = GAME.board


def lawmen():
    return posse(
        "Law",
        "lawmen",
        figure("Etta", "sheriff", "sixgun", "sword"),
        figure("Lige", "vigilante", "rifle", unit="Tatums"),
        figure("Orpha", "vigilante", "shotgun", unit="Tatums"),
    )


def outlaws(*machines, crew=2):
    men = [figure(f"Man {place}", "rowdy", "sixgun", unit="Crew") for place in range(crew)]
    band = posse("Gang", "outlaws", figure("Vane", "desperado", "sixgun"), *men)
    for id in machines:
        band = given(band, id, detail="Crew")
    return band


def rolled(scene, procedure, faces="", cards="", **inputs):
    return roll(scene, procedure, faces, cards, **inputs).change(scene)


def deal(scene):
    return rolled(
        scene, "deal", cards=" ".join(["KH", "3C", "KS", "9D"][: len(survey(scene).muster())])
    )


def started(*machines, crew=2):
    return deal(fight_between([lawmen()], [outlaws(*machines, crew=crew)]))


def at(scene, step):
    return turns.go_to(step).change(scene)


def space(scene):
    return perform(scene, BOARD.next_step(scene).act, Random(0))


def click(scene, text):
    return buttons(BOARD.screen(scene))[text].act.change(scene)


def prompt(scene):
    return english(BOARD.next_step(scene).text)


def why_not(scene, id):
    return english(arsenal.hindrance(scene, arsenal.arms(scene, id)[0]))


def test_a_full_turn():
    scene = started()
    assert [place.ids for place in scene.fight.order] == [
        ("Vane",),
        ("Etta",),
        ("Man 0", "Man 1"),
        ("Lige", "Orpha"),
    ]
    scene = space(scene)
    assert english(BOARD.phase(scene)) == "Movement · Vane"
    scene = space(space(scene))
    scene = click(rolled(scene, "charge", fighter="Man 0", target="Orpha"), "Full move")
    scene = space(click(scene, "Half move"))

    assert english(BOARD.phase(scene)) == "Shooting · Vane"
    scene = rolled(scene, "shoot", "4 5", target="Etta")
    assert (scene.members["Etta"].wounds_taken, prompt(scene)) == (1, "Etta: Fortune")
    scene = rolled(rolled(scene, "fortune", "3", fighter="Etta"), "fortune", "4", fighter="Etta")
    assert (scene.members["Etta"].wounds_taken, scene.members["Etta"].fortune_spent) == (0, 2)
    scene = rolled(scene, "shoot", "6 2", target="Man 1")
    assert prompt(scene) == "Man 1: Dive for Cover"
    scene = rolled(scene, "pluck", "2 2", fighter="Man 1", reason="dive")
    assert scene.fight.fighter("Man 1").has("diving")
    scene = click(scene, "Hold fire")
    assert (survey(scene).acting, prompt(scene)) == (["Lige"], "Hold fire")

    scene = space(space(scene))
    assert english(BOARD.phase(scene)) == "Fighting · Man 0"
    scene = rolled(scene, "fight", "2 5  4")
    assert survey(scene).down == ["Man 0"]
    scene = space(scene)
    assert (scene.fight.step, prompt(scene)) == ("end", "Deal the cards")
    assert not deal(deal(scene)).fight.fighter("Man 1").has("diving")


def test_the_order_of_the_cards_is_an_option():
    def first(scene):
        return rolled(scene, "deal", cards="AH KC KS 2D").fight.order[0].card

    scene = fight_between([lawmen()], [outlaws()])
    kings = with_option(scene, "card-order", "king-high")
    clubs = with_option(kings, "suit-order", "CDHS")
    assert [first(each) for each in (scene, kings, clubs)] == ["AH", "KS", "KC"]


def test_fame_breaks_the_order():
    scene = at(started(), "shoot")
    ask = buttons(BOARD.screen(scene))["Etta: Quickdraw"].act
    scene = answer(scene, ask, Lige=True)
    assert (survey(scene).acting, scene.members["Etta"].fame_spent) == (["Etta", "Lige"], 1)
    assert survey(click(scene, "All hold fire")).acting == ["Vane"]


def test_fame_turns_a_miss_into_a_hit():
    scene = at(started(), "shoot")
    (offer,) = roll(scene, "shoot", "2", target="Lige").then
    assert not roll(scene, "hits", "3", **offer.act.inputs).then
    after = rolled(scene, "hits", "4", **offer.act.inputs)
    assert (survey(after).down, after.members["Vane"].fame_spent) == (["Lige"], 2)


def test_a_jam_or_a_reload_costs_the_next_turn():
    scene = rolled(rolled(started(), "shoot", "1 1", fighter="Etta"), "shoot", "2", fighter="Lige")
    scene = deal(scene)
    assert why_not(scene, "Etta") == "Jammed until turn 3"
    assert why_not(scene, "Lige") == "Reloading until turn 3"
    with pytest.raises(Refusal, match="Jammed"):
        roll(scene, "shoot", fighter="Etta")
    assert why_not(deal(scene), "Etta") == why_not(deal(scene), "Lige") == ""


def test_a_shotgun_reloads_after_its_second_barrel():
    scene = deal(rolled(started(), "shoot", "2", fighter="Orpha"))
    with pytest.raises(Refusal, match="spent"):
        roll(scene, "shoot", fighter="Orpha", mode="both")
    assert (
        why_not(rolled(scene, "shoot", "2", fighter="Orpha"), "Orpha") == "Reloading until turn 4"
    )


def test_a_machine_gun_takes_a_turn_to_set_up_but_a_bar_fires_on_the_move():
    move = turns.march("", ["Man 0", "Man 1", "Man 2"], "half").change
    scene = move(started("hmg", crew=3))
    assert [why_not(each, "Man 0") for each in (scene, deal(scene), deal(deal(scene)))] == [
        "Moved",
        "Setting up",
        "",
    ]
    walking = roll(move(started("bar", crew=3)), "shoot", "6 5 5 5  1", fighter="Man 0")
    assert walking.values["hits"] == 1


def test_crew_losses():
    def after_firing(gun, crew, procedure, faces):
        scene = rolled(started(gun, crew=crew), procedure, faces, fighter="Man 0")
        return why_not(deal(scene), "Man 0")

    assert after_firing("hmg", 2, "shoot", "1 1") == ""
    assert after_firing("hmg", 1, "shoot", "1 1") == "Reloading until turn 3"
    assert after_firing("mortar", 3, "mortar", "6 6") == ""
    assert after_firing("mortar", 2, "mortar", "6 6") == "Reloading until turn 3"
    assert "no spotter" in words_in(BOARD.screen(started("hmg", crew=2)))


def test_an_hmg_position_is_fearsome():
    scene = started("hmg")
    shot = roll(scene, "shoot", "2 3", fighter="Etta", target="Man 0")
    assert english(shot.headline) == "Dares not shoot"
    assert roll(scene, "shoot", "2 3", fighter="Etta", target="Gang/hmg").word == "balks"
    assert roll(scene, "charge", "3 4", fighter="Lige", target="Man 0").word == "balks"
    assert roll(scene, "charge", "3 4", fighter="Lige", target="Man 0", near=True).word == "charges"


def test_a_cannon_uses_its_best_shot_and_takes_two_turns_to_unlimber():
    scene = started("field-gun", crew=4).on_member(
        "Man 3", lambda own: profile.enlist(own, BLANK.rules.entries["buckaroo"])
    )
    assert roll(scene, "shoot", "4 3", fighter="Man 0", target="Lige").word == "down"
    scene = scene.on_member(
        "Gang", lambda own: own.with_fields("field-gun", {"limber": "mule-team"})
    )
    scene = deal(deal(click(scene, "Limber up")))
    assert why_not(scene, "Man 0") == "Limbered"
    scene = deal(click(scene, "Unlimber"))
    assert (bool(why_not(scene, "Man 0")), why_not(deal(scene), "Man 0")) == (True, "")


def test_vehicles_break_down_and_are_knocked_out():
    scene, cart = started("tachanka"), "Gang/tachanka"
    stuck = rolled(scene, "breakdown", "6 6")
    assert rolled(stuck, "free-cart", "5").fight.wear_of(cart).broken
    assert not rolled(stuck, "free-cart", "6").fight.wear_of(cart).broken
    moved = turns.march("", ["Man 0"], "full").change(scene)
    assert why_not(moved, "Man 0") == "Cannot fire after moving"
    assert survey(rolled(scene, "shoot", "4 4 4", fighter="Etta", target=cart)).down == ["Man 1"]
    scene = scene.on_member("Etta", lambda own: given(own, "at-rifle"))
    wrecked = rolled(scene, "shoot", "4 4", fighter="Etta", weapon="Etta/at-rifle", target=cart)
    assert why_not(wrecked, "Man 0") == "Knocked out"


def test_shooting_at_a_vehicles_crew_is_queried():
    scene = started("armoured-car")

    def preview(target):
        procedure, inputs = inputs_for(scene, "shoot", fighter="Etta", target=target)
        return words_in(procedure.preview(scene, inputs))

    assert "aim at the vehicle" in preview("Man 0")
    assert "aim at the vehicle" not in preview("Vane")
    with pytest.raises(Refusal, match="cannot harm armour"):
        preview("Gang/armoured-car")


def test_a_train_changes_speed_by_six_inches():
    def speed(scene):
        inputs = (part for part in parts_of(BOARD.screen(scene)) if isinstance(part, Input))
        return next(each for each in inputs if each.blank.id == "speed")

    scene = started("train")
    assert speed(scene).blank.most == 6
    blank = speed(deal(speed(scene).set(6).change(scene))).blank
    assert (blank.least, blank.default, blank.most) == (0, 6, 12)


def test_losing_half_leads_to_the_hills_and_on_to_injuries():
    scene = started(crew=3).on_member("Man 0", lambda own: profile.hurt(own, 1))
    assert deal(scene).fight.due == ()
    scene = deal(scene.on_member("Man 1", lambda own: profile.hurt(own, 1)))
    assert prompt(scene) == "Vane: Head for the Hills"
    test = roll(scene, "pluck", "3 3", fighter="Vane", reason="hills")
    fled = test.change(scene)
    assert prompt(test.then[0].act.change(fled)) == "On to: Movement"
    ended = space(fled)
    assert ended.fight.stage == "finished"
    assert buttons(BOARD.aftermath(ended))["Roll the injury"].act.inputs == {"fighter": "Man 1"}
    ended = rolled(rolled(ended, "injury", "1", fighter="Man 0"), "injury", "5", fighter="Man 1")
    assert "Roll the injury" not in buttons(BOARD.aftermath(ended))
    assert "Infamy 23" in words_in(BOARD.aftermath(ended))


def test_joining_leaving_and_reordering():
    scene = GAME.fight_rules.join(
        at(started(), "move"), BLANK.changed(id="Stranger", name="Stranger"), "posse"
    )
    assert scene.fight.order[-1].ids == ("Stranger",)
    assert survey(scene.but(fight=turns.swapped(scene.fight, "Etta", -1))).acting == ["Etta"]
    assert survey(scene.game.fight_rules.leave(scene, "Vane")).acting == ["Etta"]
    assert scene.game.fight_rules.leave(scene, "Gang").fight.ids == [
        "Law",
        "Etta",
        "Lige",
        "Orpha",
        "Stranger",
    ]


def test_a_figure_or_a_whole_posse_can_change_sides():
    def foes_after_turning(id):
        scene = started()
        fight = scene.fight.with_fighter(scene.fight.fighter(id).but(side="posse"))
        return survey(scene.but(fight=fight)).foes("Etta")

    assert foes_after_turning("Man 0") == ["Vane", "Man 1"]
    assert foes_after_turning("Gang") == []


@pytest.mark.parametrize("seed", range(8))
def test_random_fights_keep_their_invariants(seed):
    random = Random(seed)
    machines = [
        e.id for e in BLANK.rules.entries.values() if e.kind == "vehicle" or "crew" in e.fields
    ]
    law = generator.fill(posse("Law", "lawmen"), random)
    scene = fight_between([law], [outlaws(*random.sample(machines, 3), crew=3)])
    for _ in range(120):
        finished = scene.fight.stage == "finished"
        layout = BOARD.aftermath(scene) if finished else BOARD.screen(scene)
        pressed = not finished and random.random() < 0.6
        action = BOARD.next_step(scene).act if pressed else any_click(layout, random)
        with suppress(Refusal):
            scene = perform(scene, action, random)
        fight = scene.fight
        cards = [place.card for place in fight.order if place.card]
        placed = [id for place in fight.order for id in place.ids]
        assert len(cards) == len(set(cards))
        assert len(placed) == len(set(placed))
        assert set(placed) <= set(fight.ids)
        assert msgspec.json.decode(msgspec.json.encode(fight), type=Skirmish) == fight


def test_space_alone_plays_a_fight_to_its_end():
    random = Random(1)
    scene = fight_between([lawmen()], [outlaws("hmg", "armoured-car", crew=3)])
    for _ in range(2000):
        scene = perform(scene, BOARD.next_step(scene).act, random)
        if scene.fight.stage == "finished":
            break
    assert survey(scene).is_decided


def test_jokers_are_an_option():
    scene, cards = fight_between([lawmen()], [outlaws()]), "AS BJ RJ 2C"
    with pytest.raises(Refusal):
        roll(scene, "deal", cards=cards)
    for jokers, order in (("first", "RJ BJ AS 2C"), ("last", "AS 2C RJ BJ")):
        fight = rolled(with_option(scene, "jokers", jokers), "deal", cards=cards).fight
        assert [place.card for place in fight.order] == order.split()
        assert msgspec.json.decode(msgspec.json.encode(fight), type=Skirmish) == fight


def test_what_a_missing_man_costs_is_an_option():
    scene = with_option(started("hmg"), "first-missed", "loader")
    assert "no loader" in words_in(BOARD.screen(scene))
    assert "Reloading" in why_not(rolled(scene, "shoot", "1 1", fighter="Man 0"), "Man 0")
    scene = with_option(started("mortar"), "slow-mortar", False)
    assert why_not(deal(rolled(scene, "mortar", "6 6", fighter="Man 0")), "Man 0") == ""


def test_what_small_arms_do_to_a_car_is_an_option():
    scene, shot = started("tachanka"), {"fighter": "Etta", "target": "Gang/tachanka"}
    assert roll(with_option(scene, "small-arms", "exposed"), "shoot", "4 4", **shot).word == "down"
    with pytest.raises(Refusal, match="do nothing"):
        roll(with_option(scene, "small-arms", "harmless"), "shoot", **shot)


def test_fame_shifts_a_wound_die_but_not_past_a_dodge():
    scene = at(started(), "shoot").on_member("Lige", lambda own: given(own, "dodge"))
    assert not roll(scene, "shoot", "4 1", target="Lige").then
    shot = roll(scene, "shoot", "4 2", target="Lige")
    scene, offer = shot.change(scene), shot.then[0].act
    after = rolled(scene, offer.procedure, "5", **offer.inputs)
    assert (survey(after).down, after.members["Vane"].fame_spent) == (["Lige"], 2)
    assert survey(rolled(scene, offer.procedure, "6", **offer.inputs)).down == []


def test_fame_wins_a_fight_and_is_spent_only_if_it_does():
    def spent(faces, **fame):
        outcome = roll(started(), "fight", faces, fighter="Vane", target="Etta", **fame)
        after = outcome.change(started())
        return outcome.values["won"], *(after.members[id].fame_spent for id in ("Vane", "Etta"))

    assert spent("4 3  1", fame=2) == (True, 1, 0)
    assert spent("6 1  1", fame=2) == (True, 0, 0)
    assert spent("1 5  1", fame=2) == (False, 0, 0)
    assert spent("4 3  1", foe_fame=1) == (False, 0, 1)


def test_fame_shifts_the_wound_die_of_a_blow():
    (offer,) = roll(started(), "fight", "6 1  3", fighter="Etta", target="Man 0").then
    assert survey(perform(started(), offer.act, Random(0))).down == ["Man 0"]


def test_a_skill_of_the_gms_own_works_as_trick_shooter():
    scene = started()
    own = BLANK.rules.entries["dodge"].but(id="ricochet", fields={"works-as": "trick-shooter"})
    scene = scene.but(rules=scene.rules.with_entry(own))
    scene = scene.on_member("Etta", lambda etta: given(etta, "ricochet"))
    assert roll(scene, "shoot", "4 4", fighter="Etta", target="Man 0", cover="wall").word == "down"


def test_the_first_deal_pays_for_a_posse_in_play():
    scene = deal(fight_between([lawmen().changed(mode="play")], [outlaws()]))
    assert [bool(scene.members[id].receipts) for id in ("Law", "Gang")] == [True, False]


def test_a_crowd_of_heroes_shares_one_menu():
    kids = [figure(f"Kid {place}", "kid") for place in range(5)]
    scene = at(space(fight_between(kids, [lawmen()])), "move")
    menu = buttons(BOARD.screen(scene))["Break the order: Yeehaw!"].act
    call = menu.then(Values({"hero": "Kid 3"}))
    assert survey(answer(scene, call)).acting == ["Kid 3"]


def knowing(scene, id, skill):
    return scene.on_member(id, lambda own: given(own, skill))


def test_a_machine_gun_has_grit_and_wounds_of_its_own():
    scene, shot = started("gatling-gun"), {"fighter": "Etta", "target": "Gang/gatling-gun"}
    assert roll(scene, "shoot", "4 5", **shot).word == "unharmed"
    for _ in range(3):
        assert why_not(scene, "Man 0") == ""
        scene = rolled(scene, "shoot", "4 6", **shot)
    assert why_not(scene, "Man 0") == "Knocked out"
    boxes = next(part for part in parts_of(hardware.section(scene)) if isinstance(part, Boxes))
    assert why_not(boxes.mark(2).change(scene), "Man 0") == ""


def test_fame_is_offered_at_each_price_when_only_a_count_is_called():
    scene = at(started(), "shoot")
    procedure, inputs = inputs_for(scene, "shoot", target="Lige")
    called = Asking([Answer(result="4"), Answer(result="0")])
    offers = procedure.run(scene, inputs, called).then
    assert [offer.act.inputs["fame"] for offer in offers] == [1, 2]
    after = perform(scene, offers[0].act, Random(0))
    assert (survey(after).down, after.members["Vane"].fame_spent) == (["Lige"], 1)


def test_repartee_makes_the_winner_test_pluck_to_strike():
    scene, pair = knowing(started(), "Man 0", "repartee"), {"fighter": "Etta", "target": "Man 0"}
    assert roll(scene, "fight", "6 1  2 3", **pair).word == "wins"
    assert roll(scene, "fight", "6 1  3 3  4", **pair).word == "fells"


def test_a_trigger_happy_figure_shoots_whoever_charges():
    scene, charge = at(started(), "move"), {"fighter": "Man 1", "target": "Etta"}
    assert not roll(scene, "charge", **charge).then
    scene = knowing(scene, "Etta", "trigger-happy")
    outcome = roll(scene, "charge", **charge)
    after = rolled(outcome.change(scene), "shoot", "4 4", **outcome.then[0].act.inputs)
    assert (survey(after).down, survey(after).melees) == (["Man 1"], [])


def test_a_lightning_jack_moves_instead_of_shooting():
    scene = knowing(at(started(), "shoot"), "Vane", "lightning-jack")
    act = buttons(BOARD.screen(scene))["Move instead of shooting"].act
    outcome = roll(scene, act.procedure, "5", **act.inputs)
    assert english(outcome.headline) == "Vane moves 5”"
    assert survey(outcome.change(scene)).acting == ["Etta"]
