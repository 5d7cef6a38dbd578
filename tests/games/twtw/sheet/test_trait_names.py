from random import Random

import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.rules import traits
from frontier_desk.games.twtw.sheet import trait_names
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.validation import amendment_faults
from tests.games.twtw.helpers import BLANK
from tests.playing import answered, faces, roll, sheet_values, with_option


def named(sheet, **answers):
    return answered(sheet, trait_names.name_traits(sheet.rules), **answers)


def read_back(sheet, header, typed):
    column = next(each for each in GAME.columns(sheet.rules) if each.header == header)
    sheet = column.read(sheet, typed)
    assert column.write(sheet) == [typed]
    return sheet


@pytest.fixture
def lucky():
    return read_back(named(BLANK, intangible="Blind luck"), "Blind luck trait", "3d10")


def luck(sheet):
    return sheet.rules.named("trait", "Blind luck")


def test_an_untouched_form_changes_nothing():
    assert named(BLANK).rules.amendments == BLANK.rules.amendments


def test_a_renamed_trait_keeps_its_dice_and_can_get_its_name_back():
    sheet = named(read_back(BLANK, "Reflexes", "2d8"), reflexes="Quickness")
    assert sheet_values(sheet)["Quickness"] == "2d8"
    assert (
        english(roll(sheet, "trait", faces(reflexes=[1, 5]), trait="reflexes").title) == "Quickness"
    )
    assert named(sheet, reflexes="").rules.amendments == BLANK.rules.amendments


def test_an_added_trait_takes_skills_and_is_rolled_up_for_npcs(lucky):
    sheet = read_back(lucky, "Skills", "Dowsing (Blind luck) 1")
    inputs = {"trait": luck(sheet).id, "skill": sheet.held("skill")[0].id}
    assert roll(sheet, "trait", faces(dowsing=9), **inputs).word == "bump"
    assert list(amendment_faults(GAME, sheet.rules)) == []
    archetype = sheet.rules.offered("archetype")[0].values
    npc = GAME.generate(BLANK.but(rules=sheet.rules), archetype, 1, Random(0))
    assert luck(sheet).id in npc.character.ratings


def test_a_removed_trait_comes_back_with_its_dice(lucky):
    sheet = named(lucky, **{luck(lucky).id: ""})
    assert len(traits.in_use(sheet.rules)) == 8
    assert sheet_values(named(sheet, physical="blind luck"))["Blind luck"] == "3d10"


def test_an_added_trait_costs_experience_like_any_other(lucky):
    sheet = with_option(lucky, "level-price", 3).changed(mode="play")
    raised = ledger.set_rating(sheet, luck(sheet).id, 4)
    (line,) = raised.character.ledger
    assert (english(line.note), line.amount) == ("Blind luck 4", -3)
    assert sheet_values(ledger.refund(raised, line.id))["Blind luck"] == "3d10"


def test_two_traits_cannot_share_a_name():
    with pytest.raises(Refusal, match="both be called"):
        named(BLANK, physical="acuity")
