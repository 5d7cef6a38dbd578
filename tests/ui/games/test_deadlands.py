import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.paper import page_texts
from tests.playing import chores, faults

TRAITS = {
    "Deftness": "2d8",
    "Nimbleness": "1d8",
    "Quickness": "3d6",
    "Strength": "4d4",
    "Vigor": "4d6",
    "Cognition": "2d10",
    "Knowledge": "3d8",
    "Mien": "2d6",
    "Smarts": "4d12",
    "Spirit": "3d10",
}


def take(user, button, name, *dots):
    user.add(button, name)
    if user.dialog:
        user.press("Return")
    for level in dots:
        user.mark(name, level, within=user.page)


def test_a_harrowed_huckster_from_the_deal_to_the_pdf(user):
    user.begin("deadlands")
    user.fill("Edition", "Original")
    user.press("Return")
    user.fill("Name", "Velvet Jo", within=user.page)

    user.click("Enter a real draw")
    user.enter_dice("9D 9C 5H 2S 7S KD JH 6D RJ QH 3C 4C", "AS")
    user.mark("The deal", 12)
    assert "cannot be dropped" in user.text()
    for place in (10, 11):
        user.mark("The deal", place)
    for trait, dice in TRAITS.items():
        user.fill(f"Card for {trait}", dice)

    take(user, "Add an Edge", "Arcane Background: huckster")
    user.click("Take Academia: occult 3")
    take(user, "Add an Edge", "Harrowed")
    take(user, "Add a hex", "Soul Blast", 3)
    take(user, "Add a weapon", "Derringer")
    take(user, "Add a power", "Claws", 3)
    assert faults(user.scene) == []

    user.click("Draw the manitou", within=user.page)
    user.enter_dice("2C")
    user.click("A minor manitou", within=user.roller)
    flag = "With a minor manitou, Claws cannot start above 2."
    assert faults(user.scene) == [flag] and flag in user.text()
    user.mark("Claws", 2, within=user.page)
    take(user, "Add a power", "Ghost")
    assert faults(user.scene) == []
    assert chores(user.scene) == [
        "Points: 21 left to spend.",
        "Hindrances give up to 10 more points.",
    ]

    user.click("Cast", within=user.page)
    user.enter_dice("7 3 2", "AS AC 8S 8C JD")
    assert "it kills outright" in user.text()

    user.restart()
    page, _ = page_texts(user.print_to_pdf())
    expected = ["Velvet Jo", "Academia: occult 3", "Soul Blast", "3d10 Spirit", "Claws", "5 : 5"]
    expected += ["A minor manitou", "Mysterious Past", "Sleeps 2d4 hours", "Derringer", "$242"]
    for text in expected + [f"{trait} {dice}" for trait, dice in TRAITS.items()]:
        assert text in page


@pytest.mark.parametrize(
    ("calling", "needs", "powers", "use", "dice", "printed"),
    [
        (
            "shaman",
            ["Faith"],
            {"Add a ritual": "Paint", "Add a favor": "Pact"},
            "Perform",
            [5],
            ["RITUALS", "Paint", "FAVORS", "Pact"],
        ),
        (
            "blessed",
            ["Faith", "Professional"],
            {"Add a miracle": "Smite"},
            "Invoke",
            [5],
            ["MIRACLES", "Smite"],
        ),
        (
            "mad scientist",
            ["Mad science", "Tinkerin"],
            {"Add a gizmo": "Spring"},
            "Blueprint",
            [5, "9C 9D 9H 9S KC"],
            ["GIZMOS", "A blueprint"],
        ),
    ],
)
def test_each_calling_from_the_deal_to_the_pdf(user, calling, needs, powers, use, dice, printed):
    user.begin("deadlands")
    user.press("Return")
    user.click("Deal twelve cards", within=user.page)
    take(user, "Add an Edge", f"Arcane Background: {calling}")
    user.click("Place the rest for me")
    for need in needs:
        user.click(f"Take {need}")
    for button, name in powers.items():
        take(user, button, name)
    if calling == "shaman":
        user.mark("Paint", 2, within=user.page)
    user.click(use, within=user.page)
    if calling == "shaman":
        assert "Fill these in from your book" in user.text(user.roller)
        for name in ("The favor’s Appeasement", "The ritual’s TN", "Appeasement a success"):
            user.fill(name, 3, within=user.roller)
    user.enter_dice(*dice)
    assert faults(user.scene) == []
    page, _ = page_texts(user.print_to_pdf())
    assert all(text in page for text in printed)


@pytest.mark.sample("deadlands", at="Isaiah Boone")
def test_a_roll_that_waits_for_a_chip_outlasts_a_restart(user):
    user.click("Guts check", within=user.page)
    user.enter_dice(2)
    user.restart()
    user.click("Let it stand", within=user.page)
    assert not user.scene.character.decisions and "Scart" in user.text()


def test_typing_1_as_a_level_gives_1(user):
    user.begin("deadlands")
    user.press("Return")
    user.click("1d6", within=user.page)
    menu = user.find("Level", QComboBox)
    QTest.keyClicks(menu, "1")
    user.settle()
    assert (menu.currentText(), user.scene.level("climbin")) == ("1", 1)


def test_a_walkin_dead_from_an_empty_library_to_the_pdf(user):
    user.begin("deadlands")
    user.press("Return")
    user.menu("Creatures from the rules", start=user.window.menus.new["cast"])
    user.fill("Archetype", "Walkin’ dead")
    user.click("Add to the cast")
    user.go("Walkin’ dead")
    assert "Cash" not in user.text(user.page) and "Language" not in user.text(user.page)

    user.click("Terror 9", within=user.page)
    user.fill("Terror", 11)
    user.press("Return")
    user.add("Add an ability", "Immunity", "arrows")
    user.add("Add a natural weapon", "Claw")
    user.fill("One track of hits", True, within=user.page)
    user.mark("Hits", 2, within=user.page)

    user.restart()
    (page,) = page_texts(user.print_to_pdf())
    expected = ["Walkin’ dead", "11 Terror", "6 Size", "8 Pace", "12 Wind", "Strength 3d8"]
    expected += ["Bite 3d8 STR", "Claw", "Undead", "Fearless", "Immunity (arrows)", "Hits"]
    for text in expected:
        assert text in page
    assert "$" not in page and "Language" not in page


def test_a_dot_takes_an_aptitude_and_an_archetype_fills_in_the_rest(user):
    user.begin("deadlands")
    user.press("Return")
    user.click("Deal twelve cards")
    user.mark("Gamblin’", 4, within=user.page)
    user.click("Fill in the rest as…")
    user.pick("Sheriff")
    assert (faults(user.scene), chores(user.scene)) == ([], [])
    assert user.scene.level("gamblin") == 4
    assert "Pace 20, Size 10" in user.text(user.page)

    user.click("$46", within=user.page)
    user.fill("Cash in dollars", "12.5")
    user.press("Return")
    assert "$12.50" in user.text(user.page)


@pytest.mark.sample("deadlands", at="Velvet Jo")
def test_a_hex_heals_someone_else_outside_a_fight(user):
    take(user, "Add a hex", "Helpin’ Hand")
    user.click("Cast", within=user.page, nth=3)
    user.enter_dice(6, "9C 9D 2H 4S 7S")
    user.click("Apply it", within=user.page)
    user.fill("Wound levels mended", 1, within=user.roller)
    user.click("Roll", within=user.roller)
    user.click("Choose who gets it…", within=user.roller)
    user.choose("Isaiah")
    assert user.scene.character.members == ()
    user.go("Isaiah Boone")
    assert user.scene.character.wounds == {"left-arm": 1}
    assert user.scene.rules.entries["helpin-hand"].fields["amount-pair"] == "1"
