"""Legends of the Old West with clicks and keys: a figure, a posse and a turn of a fight."""

import pytest

from frontier_desk.desk.campaign import campaigns, fights, npcs
from frontier_desk.games.lotow.character import Figure
from frontier_desk.games.lotow.fight import arms, turns
from frontier_desk.games.lotow.posse import treasury
from frontier_desk.tabletop.layout.actions import Roll
from tests.paper import page_texts
from tests.playing import chores, faults, sheet_values


def answer(user, button, **answers):
    user.click(button, within=user.page)
    for name, value in answers.items():
        user.fill(name.replace("_", " "), value)
    user.press("Return")


def test_a_figure_from_the_first_page_to_the_pdf(user):
    user.begin("lotow")
    user.type("Amparo Quiroga")
    user.fill("Type", "Lawmen: Deputy")
    user.add("Add a weapon", "Auto pistol")
    user.add("Add a skill", "Nimble")
    user.mark("Archaeology", 2)
    assert faults(user.scene) + chores(user.scene) == []

    user.click("Archaeology", within=user.page)
    assert "41.7% to succeed" in user.text(user.roller)
    user.enter_dice("3 4")
    assert "9 does not beat 9." in user.text(user.window.side.log)

    page, _ = page_texts(user.print_to_pdf())
    for expected in ("Amparo Quiroga", "Deputy", "4+ Shootin'", "Auto pistol 10” 3", "Nimble"):
        assert expected in page


def new_posse(user, name, list):
    user.begin("lotow", "New posse")
    user.type(name)
    user.fill("List", list)


def test_a_us_cavalry_posse_from_the_first_page_to_the_pdf(user):
    new_posse(user, "B Troop", "US Cavalry")
    user.click("Hire…", within=user.page)
    assert "Lieutenant" in user.text()
    assert "2/1" in user.text()
    user.fill("Trooper", 4)
    assert "The posse is $12 over its budget." in user.text()
    user.fill("Trooper", 1)
    user.fill("Raw Recruit", 2)
    user.press("Return")
    user.click("Change", within=user.page)
    user.fill("Name", "Lt. Ames")
    user.fill("Weapon 2", "Sword")
    user.press("Return")
    user.click("Change", within=user.page, nth=1)
    user.fill("Gear 1", "Bugle")
    user.press("Return")
    cost = (42 + 10 + 1) + (25 + 15 + 18) + 2 * (16 + 15)
    totals = {"Models": 4, "Break point": 2, "Infamy": 28, "Cost": cost, "Cash": 200 - cost}
    assert sheet_values(user.scene) == totals
    assert faults(user.scene) + chores(user.scene) == []

    page, _ = page_texts(user.print_to_pdf())
    for expected in ("Lt. Ames", "Raw Recruit 2", "$173", "Carbine 20” 4", "Bugle", "Horse 10”"):
        assert expected in page
    assert page.count("Grit 4") == 4

    user.click("Lt. Ames", within=user.page)
    user.mark("Wounds", 1, nth=1)
    assert user.scene.injury == "unhurt"
    assert "In the saddle" not in user.text(user.page)
    user.restart()
    user.go("B Troop")
    assert sheet_values(user.scene) == totals


def test_a_pulp_posse_from_the_first_page_to_the_pdf(user):
    new_posse(user, "The Red Mesa gang", "Free list")
    answer(user, "Hire…", Mobster=1)
    user.add("Add a crew-served gun", "Lewis gun")
    answer(user, "Hire a crew", Regular=0, Porter=3)
    totals = {"Models": 5, "Break point": 3, "Infamy": 33, "Cost": 139, "Cash": 61}
    assert sheet_values(user.scene) == totals

    user.click("Fill the posse", within=user.page)
    assert sheet_values(user.scene)["Cash"] < 12
    assert faults(user.scene) + chores(user.scene) == []
    user.press("Ctrl+Z")
    assert sheet_values(user.scene) == totals

    page, back = page_texts(user.print_to_pdf())
    for expected in ("Expedition Leader", "Porter 3", "$139", "SMG 18” 3"):
        assert expected in page
    assert "90° arc" in back
    assert "Porter 2" in " ".join(page_texts(user.print_to_pdf("Figure cards")))
    assert len(page_texts(user.print_to_pdf("Quick reference"))) == 1


@pytest.mark.sample("lotow", at="The gate of San Lázaro")
def test_a_full_turn_with_real_cards_and_dice(user):

    def sheet(name):
        return next(each for each in user.scene.members.values() if each.name == name)

    def acting():
        return [user.scene.members[id].name for id in turns.acting(user.scene)]

    user.enter_dice("KH 9C 8C 7C 2D AS KS 3D")
    assert acting() == ["Dutch Malloy"]
    user.click("Half move", within=user.page)
    for _ in range(3):
        user.press("Space")
    assert acting() == ["Wong Sam"]
    user.click("Target Sparks Okafor")
    user.click("Charge", within=user.page)
    user.press("Space")
    user.click("The rest stand")

    user.click("Target Amparo Quiroga")
    user.enter_dice("6 1 1 3 4 5", "4")
    assert sheet("Amparo Quiroga").wounds_taken == 1
    assert "SMG: Jammed until turn 3" in user.text(user.page)
    user.enter_dice("5")
    assert (sheet("Amparo Quiroga").wounds_taken, sheet("Amparo Quiroga").fortune_spent) == (0, 1)

    user.click("Quickdraw ▾", within=user.page)
    user.pick("Etta Rawlins")
    user.press("Return")
    assert (acting(), sheet("Etta Rawlins").fame_spent) == (["Etta Rawlins"], 1)
    user.click("Other target ▾", within=user.page)
    user.pick("Piet Vos")
    user.enter_dice(6, "4", "4")
    assert "no spotter" in user.text(user.page)

    fight = user.scene.fight
    user.restart()
    user.go("The gate of San Lázaro")
    assert user.scene.fight == fight
    skip_to(user, "Fighting")
    user.enter_dice(4, 4, "4")
    assert sheet("Sparks Okafor").wounds_taken == 1
    assert "Deal the cards · Space" in user.text(user.page)


def skip_to(user, step):
    user.click("More ▾", within=user.page)
    user.pick(f"Skip to: {step}")


def sixteen_models(user):
    """The sample's two posses, with hired hands to make up the number."""
    scene = user.scene
    missing = 16 - len(scene.standing)
    archetype = npcs.archetypes(scene.rules)[0]
    id = scene.fight.id
    fights.add_extras(user.desk, id, "Hand", missing, archetype, 0, "opposition", together=True)
    user.settle()
    assert len(user.scene.standing) == 16


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sample("lotow", at="The gate of San Lázaro")
def test_a_turn_of_sixteen_models_takes_at_most_25_keys_with_the_players_dice(user, seed):
    user.desk.random.seed(seed)
    sixteen_models(user)
    campaigns.change(user.desk, user.session.campaign_id, "Dice", real_dice="players")
    user.page.setFocus()
    user.press("Space")
    user.click("The rest stand")
    keys = 2
    while user.scene.fight.step != "end" or user.scene.fight.follow_ups:
        user.type("1")
        if not user.roller.real_dice.is_asking:
            user.press("Space")
        else:
            # Left to the program, which takes one key as Enter does.
            user.press("Backspace")
            user.press("Space")
        keys += 1
        assert keys <= 25


@pytest.mark.sample("lotow", at="The gate of San Lázaro")
def test_a_template_is_a_tick_list_and_its_rolls_wait_on_the_board(user):
    user.press("Space")
    lonnie = next(id for id, each in user.scene.members.items() if each.name == "Lonnie Sayre")
    grenade = arms.of_figure(user.scene, lonnie)[-1].key
    throw = Roll("shoot", {"fighter": lonnie, "weapon": grenade})
    user.roller.set_up(user.scene.fight.id, throw)
    user.enter_dice(6, 1, "1")
    user.click("Tick who is caught…", within=user.page)
    user.fill("Wong Sam", True)
    user.press("Return")
    user.go("The Ocotillo posse")
    user.go("The gate of San Lázaro")
    assert "Wong Sam: under the template" in user.text(user.page)


@pytest.mark.sample("lotow", at="The gate of San Lázaro")
def test_a_figure_is_wounded_from_its_menu(user):
    user.click("⋯", within=user.find("Target Etta Rawlins"))
    user.pick("Take a wound")
    members = user.scene.members.values()
    assert sum(each.wounds_taken for each in members if isinstance(each, Figure)) == 1


@pytest.mark.sample("lotow", at="The Ocotillo posse")
def test_the_sample_posse_in_play_has_paid_for_everything(user):
    assert user.scene.character.receipts
    assert treasury.settled(user.scene).character == user.scene.character


@pytest.mark.sample("lotow", at="Kessler’s company")
def test_a_posse_pays_on_entering_play(user):
    assert not user.scene.character.receipts
    user.click("Play", within=user.page)
    paid = sum(each.dollars for each in user.scene.character.receipts)
    assert paid == sheet_values(user.scene)["Cost"] > 0


@pytest.mark.sample("lotow", at="The gate of San Lázaro")
def test_the_samples_ledgers_bear_no_dates(user):
    lines = [
        line
        for each in user.scene.members.values()
        for line in (each.ledger if isinstance(each, Figure) else each.accounts)
    ]
    assert {line.date for line in lines} == {""}
    assert sum(line.amount for line in lines) == 12 + 3 + 2 + 8 + 25


@pytest.mark.sample("lotow", at="The gate of San Lázaro")
def test_the_after_game_runs_from_the_finished_fight(user):
    user.press("Space")
    user.click("End the fight", within=user.page)
    user.press("Space")
    user.fill("Winner", "The Ocotillo posse")
    user.press("Return")
    shown = user.text(user.page)
    for expected in ("The game goes to The Ocotillo posse", "+2 XP", "Loot $"):
        assert expected in shown
    user.restart()
    user.go("The gate of San Lázaro")
    assert "+2 XP" in user.text(user.page)
    assert "Run the after-game" not in user.text(user.page)
