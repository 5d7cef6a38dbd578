import pytest

from frontier_desk.games.deadlands.core import derived
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import BOARD, fighter, order, space, standoff
from tests.playing import after, buttons, faces, given, odds, offers, press, roll


def holding(power, **own):
    """Jo is about to act, on her only card."""
    jo = given(given(fighter("Jo"), "hexslingin", 1), power, **own)
    return space(standoff(jo), faces(jo=2, hale=1), "AS")


PAIR = "9C 9D 2H 4S 7S"


def cast(scene, cards=PAIR):
    return after(scene, "hex", faces(hex=5), cards, fighter="Jo")


def test_a_blast_waits_for_its_target_with_the_dice_of_its_hand():
    _, scene = cast(holding("soul-blast", effect_pair="Deals 2d8 damage.", effect_jacks="9d8"))
    assert english(BOARD.next_step(scene).text) == "Deal its damage"
    scene = space(scene, faces(location=16, damage=[7, 6], wind=[1, 2], stun=[12, 1]))
    assert scene.members["Hale"].wounds == {"guts": 2}
    assert (scene.members["Jo"].decisions, order(scene)) == ((), [])


def test_a_blast_without_written_dice_asks_for_them():
    _, scene = cast(holding("soul-blast"))
    with pytest.raises(Refusal, match="Type the damage"):
        space(scene)
    outcome, scene = press(scene, buttons(scene), "Choose the target", damage="30", area="head")
    assert english(outcome.title) == "Jo · Soul Blast at Hale"
    assert scene.members["Hale"].status == "dead"


def test_dice_of_wind_take_only_wind():
    _, scene = cast(holding("soul-blast", effect_ace="1d6 Wind"))
    hale = space(scene, faces(wind=4)).member("Hale")
    assert (hale.character.wounds, derived.wind_left(hale)) == ({}, 14)


def test_the_dead_mans_hand_kills_the_target():
    _, scene = cast(holding("soul-blast"), "AS AC 8S 8C JD")
    assert space(scene).members["Hale"].status == "dead"


def test_a_hex_that_falls_short_or_does_no_harm_leaves_nothing_to_settle():
    for scene, cards in ((holding("soul-blast"), "2C 4D 6H 8S 9S"), (holding("mirage"), PAIR)):
        outcome, scene = cast(scene, cards)
        assert (offers(outcome), scene.members["Jo"].decisions) == ([], ())


def test_outside_a_fight_a_blast_is_rolled_against_a_size():
    jo = given(given(fighter("Jo"), "hexslingin", 1), "soul-blast", effect="2d8")
    outcome, jo = after(jo, "hex", faces(hex=5), PAIR)
    outcome, later = press(
        jo, outcome.then, "Deal its damage", faces(damage=[7, 6], wind=1), area="guts", size=12
    )
    assert english(outcome.headline) == "Guts: 1 wound"
    assert later.character == jo.character


@pytest.mark.parametrize(
    ("power", "own", "procedure", "dice"),
    [
        ("invention", {"reliability": 19}, "use-gizmo", faces(reliability=3)),
        ("soul-eater", {}, "use-power", ""),
        ("sanctify", {"tn": 5}, "miracle", faces(faith=[5, 3])),
        ("lightning-strike", {"cost": 1}, "ritual", faces(ritual=[5, 3])),
    ],
)
def test_any_power_with_dice_in_its_text_offers_to_deal_them(power, own, procedure, dice):
    scene = holding(power, effect="Burns for 3d10+2.", **own)
    scene = scene.on_member(
        "Jo", lambda jo: given(given(jo, "faith", 2), "paint", tn=5, appeasement=1)
    )
    scene = scene.on_member("Jo", lambda jo: given(jo, "ritual", 2))
    outcome, _ = after(scene, procedure, dice, fighter="Jo")
    assert offers(outcome) == ["Deal its damage"]
    assert outcome.then[0].act.inputs["damage"] == "3d10+2"


def test_the_chance_to_put_the_target_down_is_shown():
    chances = odds(standoff(), "power-damage", fighter="Jo", damage="1d20", wind=True)
    assert chances.outcomes["down"] == pytest.approx(3 / 20)


def test_on_a_sheet_dynamite_offers_its_damage_for_others_in_the_blast():
    outcome = roll(given(fighter("Jo"), "dynamite"), "attack", faces(to_hit=2), weapon="dynamite")
    assert offers(outcome)[0] == "Catch another in the blast"


def test_a_hands_damage_is_asked_for_once_and_kept_in_the_rules():
    _, scene = cast(holding("soul-blast"))
    dice = faces(damage=[1, 1], wind=1, stun=9)
    _, scene = press(scene, buttons(scene), "Choose the target", dice, damage="2d6", area="guts")
    assert scene.rules.entries["soul-blast"].fields["amount-pair"] == "2d6"
    for cards, asks in ((PAIR, False), ("9C 9D 9H 4S 7S", True)):
        _, later = cast(holding("soul-blast").but(rules=scene.rules), cards)
        inputs = BOARD.next_step(later).act.inputs
        assert (inputs["damage"], inputs["asks"]) == ("2d6", asks)
    assert space(later, dice, area="guts").rules is scene.rules


def test_damage_that_is_no_dice_does_not_hold_the_fight_up():
    _, scene = cast(holding("soul-blast", amount="plenty"))
    assert space(scene).members["Jo"].decisions == ()
