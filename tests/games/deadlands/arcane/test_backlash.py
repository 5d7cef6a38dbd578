from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.core.traits import trait_dice
from frontier_desk.tabletop.rules.entries import Row
from tests.games.deadlands.helpers import harrowed, huckster
from tests.playing import after, faces, offers, press, roll, told, with_option


def test_bodily_backlash_wounds_the_guts_but_the_hex_works():
    outcome, sheet = after(
        huckster(),
        "hex",
        faces(hex=5, backlash=10, damage=[4, 4, 5], wind=[2, 3], stun=[7, 7]),
        "9C BJ 2H 5S KC",
    )
    assert "cast, with backlash" in told(outcome)
    assert (sheet.character.wounds, sheet.character.wind_lost) == ({"guts": 2}, 5)


def test_bodily_backlash_spoils_the_hex_of_a_huckster_who_drops():
    tired = huckster().changed(wind_lost=16)
    assert "spoils" in told(
        roll(
            tired, "hex", faces(hex=5, backlash=10, damage=[4, 4, 5], wind=[2, 3]), "9C BJ 2H 5S KC"
        )
    )


def test_fear_spoils_the_hex_only_if_the_huckster_cannot_go_on():
    cards = "9C BJ 2H 5S KC"
    assert "cast, with" in told(roll(huckster(), "hex", faces(hex=5, backlash=6, guts=7), cards))
    outcome, sheet = after(
        huckster(), "hex", faces(hex=5, backlash=6, guts=3, scart=[2, 3, 3], wind=4), cards
    )
    assert "spoils" in told(outcome) and sheet.taken("willies")
    outcome, sheet = after(
        with_option(huckster(), "instant-willies", True),
        "hex",
        faces(hex=5, backlash=6, wind=4),
        cards,
    )
    assert "spoils" in told(outcome) and sheet.taken("willies")


def test_mental_backlash_leaves_the_marshal_a_choice():
    outcome, sheet = after(harrowed(huckster()), "hex", faces(hex=1, backlash=14))
    assert (
        trait_dice(press(sheet, outcome.then, "Lose a Smarts", faces(hours=3))[1], "smarts").code
        == "3d12"
    )
    assert not press(sheet, outcome.then, "Risk a level", faces(spirit=[6, 5, 2]))[1].taken(
        "shadow-man"
    )
    assert press(sheet, outcome.then, "Risk a level", faces(spirit=[7, 5, 2]))[1].taken(
        "shadow-man"
    )
    assert dominion.shares(press(sheet, outcome.then, "Lose a point")[1]) == (4, 6)


def test_going_for_broke_rolls_twice_more():
    outcome = roll(huckster(), "hex", faces(hex=1, backlash=20, two_more=[18, 2]))
    assert "Corruption" in told(outcome) and "Lose 3d6 Wind" in offers(outcome)


def test_an_edited_backlash_table_is_the_one_rolled_on():
    sheet = huckster()
    table = sheet.rules.tables["backlash"]
    hiccups = table.but(rows=(Row("hiccups", "Hiccups", 1, 20),))
    assert "Hiccups" in told(
        roll(sheet.but(rules=sheet.rules.with_table(hiccups)), "hex", faces(hex=1, backlash=10))
    )
    assert "in your book" in told(
        roll(with_option(sheet, "alternate-backlash", False), "hex", faces(hex=1))
    )
