from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import movement, profile, riding
from frontier_desk.tabletop.messages import english
from tests.games.lotow.outfits import figure, posse
from tests.games.lotow.posses import action
from tests.playing import faces, given, roll, sheet_values


def pace(sheet):
    return english(movement.figure_pace(sheet).good)


def test_a_wranglers_horse_is_free_and_has_wounds_of_its_own():
    wrangler = figure("Shorty", "wrangler")
    (horse,) = riding.horses(wrangler)
    assert (sheet_values(wrangler)["Cost"], sheet_values(horse)["Grit"]) == (22, 4)
    assert pace(wrangler) == "10”"
    unhorsed = wrangler.on_member(horse.character.id, lambda own: profile.hurt(own, 1))
    assert (pace(unhorsed), unhorsed.injury) == ("6”", "unhurt")
    assert unhorsed.member(horse.character.id).injury == "down"
    assert pace(action(unhorsed, "Rest").change(unhorsed)) == "10”"


def test_a_riders_rolls_are_his_own():
    lieutenant = figure("Ames", "lieutenant")
    assert roll(lieutenant, "pluck", faces(pluck=(3, 3))).word == "success"


def test_a_horse_that_was_a_pick_is_carried_over_with_its_receipt_and_its_numbers():
    rider = given(figure("Boss", "trail-boss"), "mule", detail="Sal", price=7, move=9)
    paid = GAME.entering_play(posse("P", "cowboys", given(rider, "motorcycle")))
    carried = paid.on_member("Boss", GAME.carry_over_horses)
    boss = carried.member("Boss")
    (mule,) = riding.horses(boss)
    assert (mule.character.name, sheet_values(mule)["Grit"], pace(boss)) == ("Sal", 5, "9”")
    assert [held.entry.id for held in boss.held("mount")] == ["motorcycle"]
    assert sheet_values(carried) == sheet_values(paid)
    assert sheet_values(paid)["Cash"] == 200 - 24 - 7 - 20


def test_a_mount_added_on_the_sheet_is_bought_at_the_lists_price():
    skinner = figure("Jo", "skinner")
    ways = {english(name): edit for name, edit in action(skinner, "Add a mount").items}
    mounted = ways["Mule"].change(skinner)
    assert (sheet_values(mounted)["Cost"], pace(mounted)) == (7 + 9, "8”")


def test_a_horse_is_offered_no_gun_to_roll_with():
    (horse,) = riding.horses(figure("Shorty", "wrangler"))
    offered = [procedure.id for procedure in GAME.procedures if procedure.listed(horse)]
    assert offered == ["fight", "pluck", "jump", "injury"]
