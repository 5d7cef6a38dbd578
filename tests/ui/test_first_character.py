"""The main job, with clicks and keys: build, keep, roll and print a gunfighter."""

import re

from frontier_desk.tabletop.messages import english
from tests.paper import page_texts
from tests.playing import chores, faults, sheet_values

DOTS = {
    "Strength": 2,
    "Dexterity": 3,
    "Stamina": 3,
    "Intelligence": 2,
    "Wits": 3,
    "Resolve": 2,
    "Presence": 2,
    "Composure": 3,
    "Firearms": 4,
    "Ride": 3,
    "Athletics": 2,
    "Brawl": 2,
    "Intimidation": 3,
    "Streetwise": 2,
    "Subterfuge": 2,
    "Investigation": 3,
    "Medicine": 1,
}


def test_a_legal_gunfighter_from_the_first_page_to_the_pdf(user):
    user.begin("nwod-1875")
    user.type("Mack Calloway")
    user.fill("Concept", "Bounty hunter")
    for trait, dots in DOTS.items():
        user.mark(trait, dots)
    user.fill("Virtue", "Justice")
    user.fill("Vice", "Wrath")
    for skill, specialty in (("Firearms", "revolvers"), ("Ride", "jumping"), ("Brawl", "boxing")):
        user.add("Add a specialty", skill, specialty)
    user.add("Add a merit", "Quick Draw", "guns")
    user.add("Add a merit", "Stunt Riding")
    user.add("Add a merit", "Gunslinger")
    user.add("Add a weapon", "Pistol")

    flag = "Gunslinger needs Dexterity 4; Mack Calloway has 3."
    assert flag in user.text(user.window.side)
    user.click("Gunslinger", within=user.page)
    assert "Dexterity 4 house rule | has 3" in user.text()
    assert not user.find("Remove").visibleRegion().isEmpty()
    user.click("Raise Dexterity")
    user.press("Escape")
    assert flag not in user.text()
    user.mark("Stamina", 3)
    assert faults(user.scene) + chores(user.scene) == []

    user.click("Dexterity", within=user.page)
    user.click("Firearms", within=user.page)
    assert "Pool, 10-again 8" in user.text(user.roller)
    assert "94.2% to succeed" in user.text(user.roller)
    user.enter_dice("10 8 3 4 5 6 7 1 9")
    assert "3 successes" in user.text(user.window.side.log)

    built = user.scene.character
    user.restart()
    assert user.scene.character == built
    assert "Mack Calloway · Dexterity + Firearms" in user.text(user.window.side.log)

    text, _ = page_texts(user.print_to_pdf())
    values = sheet_values(user.scene)
    for name in ("Defense", "Initiative", "Speed", "Size", "Dodge"):
        assert f"{values[name]} {name}" in text
    assert f"Health {values['Health']}" in text
    assert f"Willpower {values['Willpower']}" in text
    for held in user.scene.held("merit", "weapon"):
        assert english(held.title) in text
    for trait, dots in (DOTS | {"Dexterity": 4, "Stamina": 2}).items():
        assert re.search(rf"{trait} ([a-z]+ )?{dots}", text)
    for words in ("Mack Calloway", "Bounty hunter", "Justice", "Wrath", "revolvers", "Morality 7"):
        assert words in text
