"""Legends of the Old West with clicks and keys: a figure, a posse and a turn of a fight."""

from frontier_desk.games.lotow.character import Figure
from frontier_desk.games.lotow.fight import turns
from frontier_desk.games.lotow.posse import treasury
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

    (page,) = page_texts(user.print_to_pdf())
    for expected in ("Amparo Quiroga", "Deputy", "4+ Shootin'", "Auto pistol 10” 3", "Nimble"):
        assert expected in page


def test_a_posse_from_the_first_page_to_the_pdf(user):
    user.begin("lotow")
    user.menu("New posse", start=user.window.menus.new["cast"])
    user.type("The Red Mesa gang")
    user.fill("List", "Outlaws")
    answer(user, "Desperado", Name="Silas Vane", Weapon="SMG")
    answer(user, "Rowdy", How_many=3, Unit="The Boggs boys")
    assert "set a price for SMG" in user.text(user.window.side)
    answer(user, "Set the prices…", SMG=25)
    user.add("Add a crew-served gun", "Gatling gun")
    user.fill("Crew", "The Boggs boys")
    totals = {"Models": 4, "Break point": 2, "Infamy": 28, "Cost": 137, "Cash": 63}
    assert sheet_values(user.scene) == totals

    user.click("Fill the posse", within=user.page)
    assert sheet_values(user.scene)["Cash"] < 12
    assert faults(user.scene) + chores(user.scene) == []
    user.press("Ctrl+Z")
    assert sheet_values(user.scene) == totals

    (page,) = page_texts(user.print_to_pdf())
    for expected in ("Silas Vane", "Rowdy 3", "2 Break point", "$137", "SMG 18” 3", "45° arc"):
        assert expected in page
    assert "Rowdy 2".upper() in page_texts(user.print_to_pdf("Figure cards"))[0]
    assert len(page_texts(user.print_to_pdf("Quick reference"))) == 1


def test_a_full_turn_with_real_cards_and_dice(user):
    user.begin("lotow", "Sample campaign")
    user.go("The gate of San Lázaro")

    def sheet(name):
        return next(each for each in user.scene.members.values() if each.name == name)

    def acting():
        return [user.scene.members[id].name for id in turns.acting(user.scene)]

    user.enter_dice("KH 9C 8C 7C 2D AS KS 3D")
    user.press("Space")
    assert acting() == ["Dutch Malloy"]
    user.click("Half move", within=user.page)
    for _ in range(3):
        user.press("Space")
    assert acting() == ["Wong Sam"]
    user.click("Charge Piet Vos", within=user.page)
    user.fill("Against", "Sparks Okafor", within=user.roller)
    user.press("Space")
    user.click("Skip to: Shooting", within=user.page)

    user.click("More circumstances…", within=user.roller)
    user.fill("Target", "Amparo Quiroga", within=user.roller)
    user.enter_dice("6 1 1 3 4 5", "4")
    assert sheet("Amparo Quiroga").wounds_taken == 1
    assert "SMG: Jammed until turn 3" in user.text(user.page)
    user.enter_dice("5")
    assert (sheet("Amparo Quiroga").wounds_taken, sheet("Amparo Quiroga").fortune_spent) == (0, 1)

    user.click("Etta Rawlins: Quickdraw", within=user.page)
    user.press("Return")
    assert (acting(), sheet("Etta Rawlins").fame_spent) == (["Etta Rawlins"], 1)
    user.click("More circumstances…", within=user.roller)
    user.fill("Target", "Piet Vos", within=user.roller)
    user.enter_dice(6, "4", "4")
    assert "no spotter" in user.text(user.page)

    fight = user.scene.fight
    user.restart()
    user.go("The gate of San Lázaro")
    assert user.scene.fight == fight
    user.click("Skip to: Fighting", within=user.page)
    user.enter_dice(4, 4, "4")
    assert sheet("Sparks Okafor").wounds_taken == 1
    user.press("Space")
    assert "End of turn | Round 1" in user.text(user.page)


def test_a_figure_is_wounded_from_its_menu(user):
    user.begin("lotow", "Sample campaign")
    user.go("The gate of San Lázaro")
    user.click("More…", within=user.page)
    user.pick("Take a wound")
    members = user.scene.members.values()
    assert sum(each.wounds_taken for each in members if isinstance(each, Figure)) == 1


def test_the_sample_posse_in_play_has_paid_for_everything(user):
    user.begin("lotow", "Sample campaign")
    user.go("The Ocotillo posse")
    assert user.scene.character.receipts
    assert treasury.settled(user.scene).character == user.scene.character


def test_a_posse_pays_on_entering_play(user):
    user.begin("lotow", "Sample campaign")
    user.go("Kessler’s company")
    assert not user.scene.character.receipts
    user.click("Play", within=user.page)
    assert sorted(each.dollars for each in user.scene.character.receipts) == [2, 10]


def test_the_samples_ledgers_bear_no_dates(user):
    user.begin("lotow", "Sample campaign")
    user.go("The gate of San Lázaro")
    lines = [
        line
        for each in user.scene.members.values()
        for line in (each.ledger if isinstance(each, Figure) else each.accounts)
    ]
    assert {line.date for line in lines} == {""}
    assert sum(line.amount for line in lines) == 12 + 3 + 2 + 8 + 25
