from frontier_desk.desk.campaign import npcs
from frontier_desk.desk.exporting import formats
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.stored import new_id
from tests.keeping import change, dry_gulch
from tests.paper import text_of


def cards(desk, ids, **choices):
    request = ExportRequest(desk.home_of(ids[0]), ids, layout="cards", **choices)
    return text_of(finish(formats.exporting(desk, request, ".pdf")).data)


def copies(desk, id, *names):
    scene = desk.scene(id).changed(members=(), secrets="", notes="").but(members={})
    with desk.step("Copy") as step:
        made = [scene.changed(id=new_id(), name=name) for name in names]
        return [npcs.put_whole(step, each, desk.home_of(id)) for each in made]


def test_identical_npcs_share_a_card_that_keeps_what_each_has_alone(desk):
    _, ids = dry_gulch(desk)
    gang = copies(desk, ids["Hattie"], "Rustler 1", "Rustler 2", "Rustler 5", "Rustler 6")
    change(desk, gang[1], notes="Limps.", secrets="A Pinkerton.")
    change(desk, gang[3], ratings={"stamina": 5})
    text = cards(desk, gang)
    assert "Rustler × 3" in text and "Rustler 6" in text
    assert text.count("Attributes") == 2
    assert "2 · Notes Limps." in text and "Pinkerton" not in text
    assert "Health Willpower Rifle 1 2 5" in text
    assert "2 · GM secrets A Pinkerton." in cards(desk, gang, with_secrets=True)


def test_those_of_different_names_share_a_card_only_if_they_act_together(desk):
    _, ids = dry_gulch(desk)
    twins = copies(desk, ids["Hattie"], "Ike", "Mike")
    assert cards(desk, twins).count("Attributes") == 2
    together = cards(desk, twins, groups=[twins])
    assert "Ike and 1 other" in together and "Ike Mike" in together


def test_the_players_cards_do_not_tell_who_is_alike(desk):
    _, ids = dry_gulch(desk)
    gang = copies(desk, ids["Hattie"], "Rustler 1", "Rustler 2")
    for id in gang:
        change(desk, id, visibility="known", cover_name="")
    text = cards(desk, gang, groups=[gang], for_players=True)
    assert "Rustler 1" in text and "Rustler 2" in text
    assert "×" not in text and "Health" not in text


def test_a_mount_has_a_card_of_its_own_unless_it_is_secret(desk):
    _, ids = dry_gulch(desk)
    (horse,) = desk.scene(ids["Mack"]).character.mounts
    assert cards(desk, [ids["Mack"], horse]).count("ridden by Mack Calloway") == 1
    change(desk, horse, visibility="secret")
    assert "Deacon" not in cards(desk, [ids["Mack"]])
