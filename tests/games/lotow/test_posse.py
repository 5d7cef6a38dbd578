from random import Random

import pytest

from frontier_desk.games.lotow import GAME, generator
from frontier_desk.games.lotow.posse import hiring
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.layout.blocks import Boxes
from frontier_desk.tabletop.messages import Refusal
from tests.games.lotow.outfits import BLANK, ENTRIES, answer, buttons, figure, posse, words_in
from tests.playing import chores, faults, given, parts_of, rated, roll, sheet_values, with_option


def hands(count, type="cowpoke", unit="Hands"):
    return [figure(f"{unit} {place}", type, "sixgun", unit=unit) for place in range(count)]


@pytest.fixture
def outfit():
    return posse("Bar T", "cowboys", figure("Boss", "trail-boss", "sixgun"), *hands(4))


def button(sheet, text):
    return buttons(GAME.screen(sheet))[text].act


def test_totals(outfit):
    totals = {"Models": 5, "Break point": 3, "Infamy": 33, "Cost": 90, "Cash": 110}
    assert sheet_values(outfit) == totals
    assert faults(outfit) + chores(outfit) == []


def test_the_dead_and_the_trashed_count_for_nothing_and_refund_nothing(outfit):
    dead = outfit.on_member("Hands 0", lambda own: own.changed(status="dead")).changed(mode="play")
    totals = {"Models": 4, "Break point": 2, "Infamy": 28, "Cost": 75, "Cash": 110}
    assert sheet_values(dead) == totals
    assert sheet_values(outfit.but(trashed=frozenset({"Hands 0"}))) == totals
    assert sheet_values(button(dead, "Strike off the roster").change(dead)) == totals


def test_a_gun_crew_counts_in_every_total(outfit):
    armed = given(outfit, "gatling-gun")
    assert "Gatling gun needs a crew of 2; it has 0." in chores(armed)
    crewed = answer(armed, button(armed, "Hire a crew"), type="cowpoke")
    totals = {"Models": 7, "Break point": 4, "Infamy": 43, "Cost": 160, "Cash": 40}
    assert sheet_values(crewed) == totals
    assert chores(crewed) == []


def test_hired_guns_have_a_fixed_infamy_and_a_wranglers_horse_is_free():
    assert sheet_values(figure("Slim", "gunslinger"))["Infamy"] == 20
    wrangler = figure("Shorty", "wrangler")
    assert wrangler.taken("horse")
    assert sheet_values(wrangler)["Cost"] == 22


def test_limits():
    boss = figure("Boss", "trail-boss", "sixgun")
    assert faults(posse("P", "cowboys", boss, *hands(3, "buckaroo"))) == []
    assert faults(posse("P", "cowboys", boss, *hands(4, "buckaroo"))) == [
        "Buckaroo: 4 hired, but only 3 allowed."
    ]
    assert faults(posse("P", "cowboys", boss, *hands(2, "tough"))) == [
        "Tough is not on this posse’s list."
    ]
    assert faults(posse("P", "free", boss, *hands(6, "tough"))) == []
    assert faults(posse("P", "cowboys", boss, *hands(15))) == [
        "16 models, but only 15 allowed.",
        "The posse is $55 over its budget.",
    ]
    assert chores(posse("P", "cowboys")) == ["Hire at least 3 models; it has 0.", "Hire a leader."]


def test_no_more_banners_than_heroes(outfit):
    one = outfit.on_member("Hands 0", lambda own: given(own, "banner"))
    two = one.on_member("Hands 1", lambda own: given(own, "banner"))
    assert (faults(one), faults(two)) == ([], ["More banners than heroes: 2 to 1."])


def test_a_figures_own_faults():
    laden = figure("Jo", "cowpoke", "rifle", "shotgun", "bow", "sixgun", "knife")
    assert faults(laden) == [
        "5 weapons, but only 4 allowed.",
        "3 two-handed weapons, but only 2 allowed.",
    ]
    sharp = rated(figure("Jo"), shootin=3)
    assert faults(sharp) == ["A new Cowpoke has Shootin' 5+; Jo has 3+."]
    assert faults(button(sharp, "Go back to the type’s profile").change(sharp)) == []
    assert faults(sharp.changed(mode="free")) == []


def test_a_missing_price_is_set_in_the_builder(outfit):
    pulp = outfit.on_member("Boss", lambda own: given(own, "smg"))
    assert chores(pulp) == ["The total is incomplete: set a price for SMG."]
    assert "$90 + ?" in words_in(GAME.paper(pulp.but(medium="paper")))
    form = button(pulp, "Set the prices…")
    assert chores(answer(pulp, form)) == chores(pulp)
    priced = answer(pulp, form, smg=25)
    assert (sheet_values(priced)["Cost"], chores(priced)) == (115, [])


def test_henchmen_are_hired_and_armed_as_a_group():
    empty = posse("P", "outlaws")
    hired = answer(empty, button(empty, "Rowdy · $8"), count=3)
    roster = Roster(hired)
    assert [each.character.name for each in roster.unit("Rowdy unit")] == [
        "Rowdy 1",
        "Rowdy 2",
        "Rowdy 3",
    ]
    rearmed = answer(hired, button(hired, "Change"), add="shotgun", drop="sixgun")
    assert sheet_values(rearmed)["Cost"] == 3 * (8 + 14)
    for where, left in (("trash", 2), ("cast", 3)):
        fewer = answer(rearmed, button(rearmed, "Change"), dismiss=where)
        assert (len(fewer.character.members), len(fewer.members)) == (2, left)


def test_a_posse_takes_in_figures_but_no_posse(outfit):
    joined = hiring.take_on("Jo").change(outfit.with_member(figure("Jo").character))
    assert sheet_values(joined)["Models"] == 6
    with pytest.raises(Refusal, match="single figure"):
        hiring.take_on("P").change(outfit.with_member(posse("P", "free").character))


@pytest.mark.parametrize("list", ["lawmen", "outlaws", "cowboys", "free"])
@pytest.mark.parametrize("budget", [60, 200, 500])
def test_a_filled_posse_is_legal_and_armed(list, budget):
    for seed in range(4):
        full = generator.fill(posse("P", list).changed(budget=budget), Random(seed))
        assert faults(full) + chores(full) == []


def test_filling_follows_its_die():
    empty = posse("P", "lawmen")

    def names(face):
        return [each.name for each in roll(empty, "muster", face).change(empty).members.values()]

    assert names("7") == names("7") != names("8")
    with pytest.raises(Refusal, match="no money"):
        roll(empty.changed(budget=5), "muster", "7")


def test_generated_figures_are_legal_armed_and_better_with_competence():
    npc = BLANK.changed(role="npc", mode="free")
    for archetype in BLANK.rules.offered("archetype"):
        made = [GAME.generate(npc, archetype.values, level, Random(level)) for level in range(3)]
        assert all(len(each.held("weapon")) == 2 for each in made)
        assert [text for each in made for text in faults(each) + chores(each)] == []
        assert made[0].character.balance < made[2].character.balance


def test_a_posse_rolls_with_its_first_figures_own_weapon():
    band = given(posse("P", "free", figure("Jo", "kid", "auto-pistol")), "hmg")
    assert roll(band, "shoot", "2 2", shots=2).title == ENTRIES["auto-pistol"].name


def test_injuries(outfit):
    def after(id, faces):
        return roll(outfit, "injury", faces, fighter=id).change(outfit).member(id)

    assert after("Boss", "1 5").character.status == "dead"
    assert after("Hands 0", "2").character.status == "dead"
    assert after("Hands 0", "3").character == outfit.members["Hands 0"]
    blinded = after("Boss", "3 1")
    blinded = blinded.with_fields(blinded.taken("blinded-in-one-eye").id, {"worsens": "shootin"})
    assert sheet_values(blinded)["Shootin'"] == "5+"


def test_a_group_advances_together_and_only_once(outfit):
    shootin, fightin = roll(outfit, "advance", "3", fighter="Hands 0").then
    better = shootin.act.change(outfit)
    assert [profile.stat(each, "shootin") for each in Roster(better).unit("Hands")] == [4] * 4
    assert faults(better) == []
    with pytest.raises(Refusal, match="already"):
        fightin.act.change(better)


def test_hero_advances(outfit):
    lucky = roll(outfit, "advance", "5 6  4", fighter="Boss").change(outfit)
    assert lucky.member("Boss").rating("fortune") == 2
    (choose,) = roll(outfit, "advance", "1 2", fighter="Boss").then
    offered = {choice.id for choice in choose.act.fields[0].choices}
    assert ("nimble" in offered, "true-grit" in offered) == (True, False)
    promoted = roll(outfit, "advance", "6", fighter="Hands 1").change(outfit)
    assert profile.is_hero(promoted.member("Hands 1"))


def test_experience_thresholds_are_the_users(outfit):
    outfit = with_option(outfit, "hero-advances", "5, 10, 15")
    assert chores(outfit) == []
    seasoned = answer(outfit, button(outfit, "2. Experience"), **{"points-0": 2})
    assert chores(seasoned) == ["Boss: 1 advance is due."]
    assert sheet_values(seasoned)["Infamy"] == 33 + 2 + 4


def test_loot_with_cards_and_retainers():
    band = posse("P", "free", figure("Ace", "kid", "card-sharp"), figure("Slim", "gunslinger"))
    richer = roll(band, "loot", "4", dollars=30).change(band)
    assert sheet_values(richer)["Cash"] - sheet_values(band)["Cash"] == 30 + 4 - 10


def test_the_printed_roster_is_enough_to_play_from(outfit):
    worn = outfit.on_member("Boss", lambda own: given(own.changed(wounds_taken=1), "dodge"))
    page = GAME.paper(given(given(worn, "mortar", detail="Hands"), "tachanka").but(medium="paper"))
    for expected in ("Break point", "Sixgun", "Ignores a wound", "6” clear", "every other", "rear"):
        assert expected in words_in(page)
    assert {mark for part in parts_of(page) if isinstance(part, Boxes) for mark in part.marks} == {
        ""
    }


def test_a_row_reads_back_the_same(outfit):
    veteran = rated(figure("Jo", "sheriff", "smg", "mule", "fury", "leg-wound", unit="A"), fame=3)
    for sheet in (veteran, given(given(outfit, "hmg", detail="Hands"), "whippet")):
        columns, read = GAME.columns(sheet.rules), BLANK
        for column in columns:
            for cell in column.write(sheet):
                read = column.read(read, cell)
        assert type(read.character) is type(sheet.character)
        assert [c.write(read) for c in columns] == [c.write(sheet) for c in columns]


def test_a_type_that_is_gone_from_the_rules_still_serves():
    homebrew = ENTRIES["kid"].but(id="homebrew", fields={"rank": "hero", "price": 5})
    band = posse("P", "free", profile.enlist(BLANK, homebrew))
    assert sheet_values(band)["Cost"] == 5
    assert "Kid" in words_in(GAME.paper(band))


def dearer(sheet, id, price):
    entry = sheet.rules.entries[id]
    return sheet.but(
        rules=sheet.rules.with_entry(entry.but(fields={**entry.fields, "price": price}))
    )


def test_before_a_game_the_cash_follows_the_prices(outfit):
    assert sheet_values(dearer(outfit, "sixgun", 10))["Cash"] == 110 - 5 * 4
    assert sheet_values(answer(outfit, button(outfit, "Change"), drop="sixgun"))["Cash"] > 110


def test_money_paid_stays_paid(outfit):
    veterans = roll(outfit, "loot", dollars=10).change(outfit)
    repriced = dearer(veterans, "sixgun", 10)
    disarmed = repriced.on_member("Boss", lambda own: own.changed(picks=own.character.picks[:1]))
    dismissed = answer(disarmed, button(disarmed, "Change"), dismiss="trash")
    for sheet in (veterans, repriced, disarmed, dismissed):
        assert sheet_values(sheet)["Cash"] == 120
    rearmed = answer(disarmed, button(disarmed, "Change"), add="sixgun", group=False)
    assert sheet_values(rearmed)["Cash"] == 110


def test_in_play_a_purchase_is_paid_at_once(outfit):
    playing = outfit.changed(mode="play")
    swapped = answer(playing, button(playing, "Change"), add="shotgun", drop="sixgun", group=False)
    assert sheet_values(dearer(swapped, "shotgun", 99))["Cash"] == 110 - 14


def test_entering_play_fixes_the_prices(outfit):
    playing = GAME.entering_play(outfit.changed(mode="play"))
    assert sheet_values(dearer(playing, "sixgun", 10))["Cash"] == 110
    assert GAME.entering_play(playing).character == playing.character
    boss = outfit.member("Boss")
    assert GAME.entering_play(boss).character == boss.character


def test_a_card_has_boxes_for_the_points_that_the_figure_has(outfit):
    def boxes(sheet):
        parts = parts_of(GAME.card_tracks(sheet.but(medium="paper")))
        return [len(part.marks) for part in parts if isinstance(part, Boxes)]

    assert boxes(figure("Etta", "sheriff")) == [2, 1, 2]
    assert boxes(figure("Slim", "cowpoke")) == [1]
    assert boxes(outfit) == []


@pytest.mark.parametrize(("type", "price"), [("cowpoke", 12), ("greenhorn", 16), ("rowdy", 16)])
def test_only_cowboy_henchmen_get_the_repeating_rifle_cheap(type, price):
    band = posse("Band", "free", figure("Sol", type, "repeating-rifle"))
    cost, totals = ENTRIES[type].values.number("price") + price, sheet_values(band)
    assert (totals["Cost"], totals["Cash"]) == (cost, 200 - cost)


def test_a_trick_shooters_misspelt_gun_is_a_fault():
    def shooter(gun):
        return given(figure("Sol", "cowpoke", "sixgun"), "trick-shooter", detail=gun)

    assert faults(shooter("Sixgun")) == faults(shooter("Pistol")) == []
    assert faults(shooter("Sixgnu")) == ["Trick Shooter (Sixgnu) names no gun that the rules know."]
