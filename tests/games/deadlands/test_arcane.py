import pytest

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.character import Study
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.traits import trait_dice
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.tabletop.layout.blocks import Strip
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rules.entries import Row
from tests.games.deadlands.posse import after, hero, offers, press, told
from tests.playing import faults, given, inputs_for, odds, roll, with_option

PAIR, NOTHING = "9C 9D 2H 5S KC", "2C 5D 9H JS KC"


def huckster(edition="original", occult=3, hexslinging=2):
    sheet = hero(edition=edition, smarts="4d12", spirit="3d10", vigor="2d8", knowledge="2d8")
    sheet = given(given(sheet, "huckster"), "academia", occult, "occult")
    return given(given(given(sheet, "hexslingin", hexslinging), "shadow-man", 1), "guts", 1)


def studied(chip="white", **how):
    return chips.add_own(huckster(**how).changed(studies=(Study("mirage", 9),)), chip, 1)


def harrowed(sheet, dominion=None, manitou="common"):
    return given(sheet, "harrowed").changed(
        dominion=dominion, manitou=manitou, manitou_spirit="2d8"
    )


def test_a_raise_draws_another_card_and_the_edition_sets_the_dice():
    assert roll(huckster(), "hex", "10", PAIR + " 9H").values["hand"] == "three-of-a-kind"
    assert roll(huckster("revised"), "hex", "5 2", PAIR).word == "cast"
    assert roll(huckster(), "hex", "5", "AC 5D 9H JS KC").word == "too-low"
    assert roll(huckster(), "hex", "4").word == "failure"


def test_the_odds_of_each_hand_and_of_backlash_come_first():
    sheet = huckster()
    procedure, inputs = inputs_for(sheet, "hex", modifier=0)
    (strip,) = (block for block in procedure.preview(sheet, inputs) if isinstance(block, Strip))
    assert len(strip.tiles) == 12

    def joker(cards):
        return 1 - (54 - cards) * (53 - cards) / (54 * 53)

    totals = [total for total in range(5, 100) if total % 12]
    expected = 1 / 12 + sum(12.0 ** -(1 + total // 12) * joker(4 + total // 5) for total in totals)
    found = odds(sheet, "hex")
    assert found.outcomes["backlash"] == pytest.approx(expected) and not found.estimate


def test_bodily_backlash_wounds_the_guts_but_the_hex_works():
    outcome, sheet = after(huckster(), "hex", "5  10  4 4 5  2 3  7 7", "9C BJ 2H 5S KC")
    assert "cast, with backlash" in told(outcome)
    assert (sheet.character.wounds, sheet.character.wind_lost) == ({"guts": 2}, 5)


def test_bodily_backlash_spoils_the_hex_of_a_huckster_who_drops():
    tired = huckster().changed(wind_lost=16)
    assert "spoils" in told(roll(tired, "hex", "5  10  4 4 5  2 3", "9C BJ 2H 5S KC"))


def test_fear_spoils_the_hex_only_if_the_huckster_cannot_go_on():
    cards = "9C BJ 2H 5S KC"
    assert "cast, with" in told(roll(huckster(), "hex", "5  6  7", cards))
    outcome, sheet = after(huckster(), "hex", "5  6  3  2 3 3  4", cards)
    assert "spoils" in told(outcome) and sheet.taken("willies")
    outcome, sheet = after(with_option(huckster(), "instant-willies", True), "hex", "5 6 4", cards)
    assert "spoils" in told(outcome) and sheet.taken("willies")


def test_mental_backlash_leaves_the_marshal_a_choice():
    outcome, sheet = after(harrowed(huckster()), "hex", "1 14")
    assert trait_dice(press(sheet, outcome.then, "Lose a Smarts", "3")[1], "smarts").code == "3d12"
    assert not press(sheet, outcome.then, "Risk a level", "6 5 2")[1].taken("shadow-man")
    assert press(sheet, outcome.then, "Risk a level", "7 5 2")[1].taken("shadow-man")
    assert dominion.shares(press(sheet, outcome.then, "Lose a point")[1]) == (4, 6)


def test_going_for_broke_rolls_twice_more():
    outcome = roll(huckster(), "hex", "1  20 18 2")
    assert "Corruption" in told(outcome) and "Lose 3d6 Wind" in offers(outcome)


@pytest.mark.parametrize(
    ("sheet", "faces"), [(huckster(occult=4), "5"), (huckster("revised", hexslinging=3), "5 2 2")]
)
def test_a_learned_huckster_chooses_whether_to_keep_the_red_joker(sheet, faces):
    outcome, sheet = after(sheet, "hex", faces, "9C 9D RJ 5S KC")
    assert press(sheet, outcome.then, "Discard it: Pair")[0].word == "cast"
    assert press(sheet, outcome.then, "Keep it: Three of a Kind", "18")[0].word == "backlash"


def test_a_lesser_huckster_cannot_discard_it():
    assert roll(huckster(occult=3), "hex", "5 18", "9C 9D RJ 5S KC").word == "backlash"


@pytest.mark.parametrize(("malfunction", "tn"), [(10, 10), (20, 5), (19, 5), (18, 6), (None, 11)])
def test_the_tn_of_a_hoyles(malfunction, tn):
    outcome = roll(hero(), "hex-research", "7 3 2 11 12", malfunction=malfunction)
    assert dict(outcome.values) == {"tn": tn, "hours": 23}


def test_a_hex_must_be_intact_in_the_book():
    sheet = given(huckster(), "hoyle-1876")
    _, found = after(sheet, "study-hex", "8 3 2 2  10  5 6", hex="mirage")
    assert found.character.studies == (Study("mirage", 11),)
    outcome, garbled = after(sheet, "study-hex", "8 3 2 2  11  5 6", hex="mirage")
    assert (outcome.word, garbled.character.studies) == ("failure", ())
    assert roll(garbled, "study-hex", "8 3 2 2  5 6", hex="mirage").values["tn"] == 11


@pytest.mark.parametrize(("chip", "level"), [("white", 1), ("red", 2), ("blue", 3), ("legend", 4)])
def test_the_chip_sets_the_level_learned_off_the_cuff(chip, level):
    _, sheet = after(studied(chip), "off-the-cuff", "7 2 2", PAIR, chip=chip)
    assert (sheet.level("mirage"), sheet.character.chips, sheet.character.studies) == (
        level,
        {},
        (),
    )


@pytest.mark.parametrize(
    ("memory", "prodigy", "modifier"), [(False, False, -2), (True, False, -4), (True, True, -2)]
)
def test_off_the_cuff_penalties(memory, prodigy, modifier):
    sheet = given(studied(), "arcane-prodigy") if prodigy else studied()
    outcome = roll(sheet, "off-the-cuff", "11 2 2", PAIR, memory=memory)
    assert f"{11 + modifier} against 5" in told(outcome)


@pytest.mark.parametrize(
    ("faces", "cards", "rolls", "inputs"),
    [
        ("6 2 2", NOTHING, 1, {}),
        ("1 1 9", NOTHING, 2, {}),
        ("1 1 9", "RJ BJ 2C 5D 9H", 4, {}),
        ("7 2 2", NOTHING, 1, {}),
        ("11 2 2", "RJ 3C 2C 5D 9H", 2, {"interrupted": True}),
    ],
)
def test_a_failed_off_the_cuff_hex_piles_up_backlash_and_is_barred(faces, cards, rolls, inputs):
    outcome, sheet = after(studied(), "off-the-cuff", faces + " 18" * rolls, cards, **inputs)
    assert told(outcome).count("Corruption") == rolls
    assert not sheet.taken("mirage") and not sheet.character.chips
    with pytest.raises(Refusal, match="More must be learned"):
        roll(sheet.changed(chips={"white": 1}), "off-the-cuff")


def test_no_joker_is_discarded_off_the_cuff():
    outcome = roll(studied(occult=5), "off-the-cuff", "7 2 2 2 2 18", "9C 9D RJ 5S KC")
    assert outcome.word == "backlash"


@pytest.mark.parametrize(("option", "left"), [(False, 5), (True, 4)])
def test_a_failed_off_the_cuff_hex_may_cost_dominion(option, left):
    sheet = with_option(harrowed(studied()), "cuff-dominion", option)
    assert dominion.shares(after(sheet, "off-the-cuff", "6 2 2 18", NOTHING)[1])[0] == left


def test_revised_learns_for_a_further_blue_chip():
    sheet = chips.add_own(studied(edition="revised"), "blue", 1)
    outcome, sheet = after(sheet, "off-the-cuff", "7 2 2", PAIR)
    assert not sheet.taken("mirage")
    _, sheet = press(sheet, outcome.then, "Learn it")
    assert sheet.taken("mirage") and not sheet.character.chips


@pytest.mark.parametrize(("faces", "learned"), [("3 2", True), ("1 1 18", False)])
def test_revised_learns_for_a_legend_chip_unless_the_roll_goes_bust(faces, learned):
    _, sheet = after(studied("legend", edition="revised"), "off-the-cuff", faces)
    assert bool(sheet.taken("mirage")) == learned and not sheet.character.chips


def scientist():
    sheet = given(hero(knowledge="2d12", smarts="2d12"), "mad-scientist")
    return given(given(given(sheet, "mad-science"), "tinkerin"), "spring-heeled-boots")


def test_from_blueprint_to_malfunction():
    outcome, sheet = after(scientist(), "blueprint", "10", "9C 9D 2H 2S KC 4D")
    built, sheet = press(sheet, outcome.then, "Build it", "12 5")
    assert built.values["reliability"] == 10 + 2 * (1 + 2)
    assert odds(sheet, "use-gizmo").outcomes["works"] == pytest.approx(0.8)
    assert "Catastrophic" in told(roll(sheet, "use-gizmo", "17 6 5"))


def test_temporary_and_lasting_dementia_stay_on_the_sheet():
    outcome, sheet = after(scientist(), "blueprint", "5 7", "9C 9D BJ 2S KC")
    assert outcome.word == "mad-blueprint" and sheet.taken("temporary-insanity")
    outcome, sheet = after(sheet, "dementia", "11")
    _, sheet = press(sheet, outcome.then, "Say what", detail="hums")
    outcome, sheet = after(sheet, "dementia", "15")
    _, sheet = press(sheet, outcome.then, "Deepen Quirk (hums)")
    _, sheet = after(sheet.changed(wounds={"guts": 1}), "natural-healing", "2 3")
    assert [(english(each.title), each.level) for each in sheet.held("affliction")] == [
        ("Quirk (hums)", 2)
    ]


def shaman(edition="original"):
    sheet = given(given(hero(edition=edition), "shaman"), "guardian-spirit", 3, "Wolf")
    sheet = given(given(given(sheet, "paint", 4), "war-cry", 3), "scar", 3)
    return given(given(sheet, "faith", 2), "academia", 1, "occult")


def test_fights_in_anger_has_eight_favors():
    outcome = roll(hero(), "favors", rituals="4,3,3", guardian=3, unfavored=2)
    assert dict(outcome.values) == {"total": 8, "favored": 4}
    sheet = given(given(shaman(), "curse", unfavored=True), "pact", unfavored=True)
    for favor in ("shapeshift", "earth-speak", "guiding-wind", "vision-quest"):
        sheet = given(sheet, favor)
    assert budgets.starting(sheet, "favor").allowed == 8 and faults(sheet) == []
    sheet = given(sheet, "spirit-warrior")
    assert faults(sheet) == ["Favors: 9 spent, but only 8 allowed."]
    assert faults(with_option(sheet, "edition", "revised")) == []


def test_rituals_gather_appeasement_and_a_second_request_costs_more():
    sheet = given(shaman(), "curse")
    _, sheet = after(sheet, "ritual", "5 2 2 2", ritual="paint", tn=5, appeasement=2)
    assert sheet.character.request.gathered == 2
    outcome, sheet = after(sheet, "ritual", "5 2 2 2", ritual="paint")
    assert outcome.word == "granted" and sheet.character.appeasement == 0
    _, sheet = after(sheet, "ritual", "6 2 2 2 5", ritual="paint", favor="")
    assert sheet.character.appeasement == 3
    outcome, sheet = after(sheet, "ritual", "5 2 2 2", ritual="paint")
    assert outcome.word == "granted" and sheet.character.appeasement == 1


def test_a_bust_ritual_brings_a_manitou():
    outcome, sheet = after(shaman(), "ritual", "1 1 1 2", ritual="paint")
    _, sheet = press(sheet, outcome.then, "Fight it off", "2 2  7 3  3 3 3 3  1 1  5 5")
    assert sheet.character.wounds == {"guts": 2}


@pytest.mark.parametrize(("faces", "level"), [("6 2 1", 2), ("5 2", 0)])
def test_an_unknown_ritual_uses_faith_at_minus_two_and_always_costs_the_chip(faces, level):
    sheet = shaman().changed(chips={"red": 1})
    assert offers(roll(shaman(), "recall-ritual", "5", ritual="dance")) == []
    recalled = roll(sheet, "recall-ritual", "6 1", ritual="dance")
    _, sheet = press(sheet, recalled.then, "Try it", faces)
    assert (sheet.level("dance"), sheet.character.chips) == (level, {})


def preacher():
    sheet = given(given(hero(spirit="2d12"), "blessed"), "faith", 3)
    return with_option(given(sheet, "professional", 2, "theology"), "unknown-miracles", True)


def test_unknown_miracles_are_off_by_default():
    with pytest.raises(Refusal, match="house rule"):
        roll(given(hero(), "blessed"), "recall-miracle")


@pytest.mark.parametrize(
    ("chip", "faces", "word", "learned"),
    [
        ("white", "7 2", "success", False),
        ("blue", "8 2", "failure", False),
        ("blue", "9 2", "success", True),
    ],
)
def test_trying_and_learning_an_unknown_miracle(chip, faces, word, learned):
    sheet = preacher().changed(chips={chip: 1})
    outcome, sheet = after(sheet, "unknown-miracle", faces, miracle="smite", learn=chip == "blue")
    assert (outcome.word, bool(sheet.taken("smite")), sheet.character.chips) == (word, learned, {})


def test_a_bust_on_an_unknown_miracle_shakes_faith():
    outcome, sheet = after(
        preacher().changed(chips={"white": 1}), "unknown-miracle", "1 1", miracle="smite"
    )
    assert press(sheet, outcome.then, "Lose a level")[1].level("faith") == 2
    _, shaken = press(given(sheet, "smite"), outcome.then, "−2")
    assert roll(shaken, "miracle", "6 2 2").word == "failure"


def test_holy_roller_wins_a_chip_by_its_raises_and_sin_costs_faith():
    _, sheet = after(given(preacher(), "holy-roller"), "miracle", "10 2 2")
    assert sheet.character.chips == {"red": 1}
    _, sheet = after(preacher(), "sin", "8 3", sin="major")
    assert sheet.level("faith") == 2 and sheet.taken("forsaken", "a day")


@pytest.mark.parametrize(
    ("host", "card", "word", "spirit"),
    [
        ("3d8", "2C", "legion-or-minor", None),
        ("4d12", "8S", "manitou", "3d10"),
        ("1d4", "3C", "manitou", "1d6"),
        ("2d8", "9H", "manitou", "3d8"),
        ("4d12", "JH", "manitou", "4d10"),
        ("1d4", "QD", "manitou", "2d8"),
        ("4d10", "KD", "manitou", "4d12"),
        ("2d8", "AS", "manitou", "4d10"),
        ("4d12+2", "AS", "manitou", "5d12"),
        ("2d6", "RJ", "greater", "3d12+4"),
    ],
)
def test_the_manitou_table(host, card, word, spirit):
    outcome = roll(hero(), "manitou", cards=card, spirit=host)
    assert (outcome.word, outcome.values["spirit"]) == (word, spirit)


@pytest.mark.parametrize(("host", "spirit"), [("3d4", "1d4"), ("3d8", "1d6"), ("2d12+2", "1d10")])
def test_a_minor_manitou_is_a_step_below_its_host(host, spirit):
    outcome, sheet = after(given(hero(spirit=host), "harrowed"), "manitou", cards="2H")
    assert dominion.manitou_spirit(press(sheet, outcome.then, "A minor")[1]) == spirit


def test_a_minor_manitou_heals_worse_and_sleeps_longer():
    hurt = hero(vigor="1d8").changed(wounds={"guts": 1})
    assert roll(harrowed(hurt), "natural-healing", "6").word == "all"
    assert roll(harrowed(hurt, manitou="minor"), "natural-healing", "6").word == "none"
    assert list(odds(harrowed(hurt), "sleep").chart) == [1, 2, 3, 4, 5, 6]
    assert list(odds(harrowed(hurt, manitou="minor"), "sleep").chart) == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(("capped", "left"), [(True, 3), (False, 1)])
def test_the_manitou_adds_at_most_five_more_than_the_hero(capped, left):
    sheet = with_option(harrowed(hero(spirit="1d12"), dominion=2), "dominion-cap", capped)
    _, sheet = after(sheet, "dominion", "9  3 2")
    assert dominion.shares(sheet) == (left, 12 - left)


def test_supernatural_spirit_does_not_count_for_dominion_but_a_greater_manitous_does():
    sheet = given(
        harrowed(hero(spirit="1d12"), manitou="greater"), "supernatural-trait", 2, "Spirit"
    )
    sheet = sheet.changed(manitou_spirit="")
    assert trait_dice(sheet, "spirit").code == "1d12+4"
    assert "11 against 15" in told(roll(sheet, "dominion", "5  5 2 2"))
    assert roll(sheet, "dominion", "5  5 2 2").values["dominion"] == 5


def test_a_joker_brings_a_hero_back():
    dead = hero().changed(status="dead", wounds={"guts": 5})
    assert roll(dead, "come-back", cards="AS").word == "dead"
    _, sheet = after(dead, "come-back", cards="BJ")
    assert sheet.character.status == "alive" and sheet.taken("harrowed")


def test_an_edited_backlash_table_is_the_one_rolled_on():
    sheet = huckster()
    table = sheet.rules.tables["backlash"]
    hiccups = table.but(rows=(Row("hiccups", "Hiccups", 1, 20),))
    assert "Hiccups" in told(roll(sheet.but(rules=sheet.rules.with_table(hiccups)), "hex", "1 10"))
    assert "in your book" in told(roll(with_option(sheet, "alternate-backlash", False), "hex", "1"))


@pytest.mark.parametrize(
    ("sheet", "procedure", "inputs", "word", "chance"),
    [
        (preacher(), "recall-miracle", {}, "success", 1 - (5 / 6) ** 2),
        (
            preacher().changed(chips={"white": 1}),
            "unknown-miracle",
            {"miracle": "smite"},
            "success",
            1 - (6 / 12) ** 2,
        ),
        (huckster(), "keep-level", {}, "success", 1 - 0.6**3 - 3 * 0.1**2 * 0.4),
        (huckster(), "hex-hand", {"hand": "pair", "RJ": True}, "backlash", 1),
    ],
)
def test_the_odds_of_rare_rolls(sheet, procedure, inputs, word, chance):
    assert odds(sheet, procedure, **inputs).outcomes[word] == pytest.approx(chance)


def test_a_rituals_particulars_show_before_it_is_performed():
    sheet = shaman().with_fields("paint", {"speed": "10 minutes"})
    procedure, inputs = inputs_for(sheet, "ritual", ritual="paint")
    assert english(procedure.preview(sheet, inputs)[-1].text) == "Speed 10 minutes"
