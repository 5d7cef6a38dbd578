import pytest

from frontier_desk.desk.campaign import campaigns, fights
from frontier_desk.tabletop.layout.actions import Edit
from tests.games.deadlands.helpers import loaded
from tests.playing import spending

pytestmark = pytest.mark.sample("deadlands", at="Trouble at the pump house")

BUST = ("bust",)


@pytest.fixture
def marshal(user):
    return user


def sheet_of(user, name):
    scene = user.scene
    return next(scene.member(id) for id in scene.fight.ids if name in scene.members[id].name)


def test_four_heroes_and_six_extras_are_dealt_in_four_prompts(marshal):
    desk = marshal.desk
    scene = marshal.scene
    campaigns.change(desk, marshal.session.campaign_id, "Dice", real_dice="players")
    hale, lupe = scene.fight.on_side("opposition")

    def recast(scene):
        rules = scene.game.fight_rules
        scene = rules.change_side(rules.leave(scene, hale), lupe, "posse")
        return scene.with_member(scene.members[lupe].but(role="pc"))

    marshal.page._perform(Edit("Recast", recast), marshal.page)
    rustler = scene.rules.entries["rustler"]
    fights.add_extras(desk, scene.fight.id, "Rustler", 6, rustler, 1, "opposition", together=True)
    marshal.settle()
    marshal.press("Space")
    assert "Quickness of Velvet Jo Lacroix" in marshal.text(marshal.roller.real_dice)
    marshal.enter_dice(7, 3, 12, 5)
    fight = marshal.scene.fight
    hands = {tuple(card.card for card in fight.hand(id)) for id in fight.on_side("opposition")}
    assert (fight.round, len(fight.ids), len(hands)) == (1, 10, 1)


def test_a_round_with_real_dice_and_cards(marshal):
    marshal.enter_dice(BUST, 7, "KS 4D", BUST, BUST, 3, "9H")
    assert "Isaiah Boone’s turn" in marshal.text()

    marshal.click("Target Lupe Ortega", within=marshal.page)
    assert "Lupe Ortega · Space" in marshal.text(marshal.page)
    marshal.click("More circumstances…", within=marshal.roller)
    marshal.fill("How", "From the hip", within=marshal.roller)
    marshal.click("Enter my dice", within=marshal.roller)
    for answer in ("9", "16"):
        marshal.type(answer, marshal.roller.real_dice.box)
        marshal.press("Return")
    asked = marshal.text(marshal.roller.real_dice)
    assert "Damage to Lupe Ortega (Upper guts)" in asked and "5d6 and add them up" in asked
    marshal.enter_dice(13, 5, 12)
    assert sheet_of(marshal, "Lupe").character.wounds == {"guts": 2}
    assert loaded(sheet_of(marshal, "Isaiah").taken("double-barrel-shotgun")) == 1

    marshal.click("Target Isaiah Boone", within=marshal.page)
    marshal.enter_dice(9, 16, 19)
    before = marshal.scene.fight
    marshal.restart()
    assert marshal.scene.fight == before
    marshal.click("Blue: stop 3", within=marshal.page)
    assert sheet_of(marshal, "Isaiah").character.chips == {"white": 1}
    assert "guts" not in sheet_of(marshal, "Isaiah").character.wounds


def test_space_alone_fights_to_the_end(marshal):
    marshal.desk.edit(marshal.scene.fight.id, "Spend chips", spending)
    for _ in range(300):
        if marshal.scene.fight.stage == "finished":
            break
        marshal.press("Space")
    assert marshal.scene.fight.stage == "finished"
    assert "The hurt and the dying" in marshal.text()


def test_a_soul_blast_leads_on_to_its_damage_even_after_a_restart(marshal):
    marshal.enter_dice(3, "AS", BUST, BUST, BUST, BUST)
    marshal.click("More ▾", within=marshal.page)
    marshal.pick("Cast Soul Blast")
    marshal.enter_dice(6, "9C 9D 2H 4S 7S")
    marshal.restart()

    marshal.click("Choose the target…", within=marshal.page)
    marshal.fill("Target", "Lupe", within=marshal.roller)
    marshal.fill("Damage", "4d8", within=marshal.roller)
    assert "Goes down" in marshal.text(marshal.roller)
    marshal.enter_dice(16, 13, 5, 8)
    assert sheet_of(marshal, "Lupe").character.wounds == {"guts": 2}
    assert "Deal the next round" in marshal.text(marshal.page)
