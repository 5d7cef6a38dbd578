from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.sheet import naming
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.messages import english
from tests.games.twtw.helpers import BLANK
from tests.playing import answered, chores, faults, rated, sheet_values, with_option


def test_creation_has_chores_but_no_budget():
    assert chores(BLANK) == ["Give each trait a die and a level.", "Name a skill or two."]
    sheet = rated(BLANK, strength=5, strength_die=12)
    sheet = answered(sheet, naming.name_skill(sheet), name="Riveting", trait="strength", level=5)
    assert chores(sheet) == faults(sheet) == []
    assert "Riveting 5d12" in [english(line) for _, line in GAME.stat_block(sheet)]


def test_a_campaign_that_sets_prices_pays_for_each_step_of_a_die():
    sheet = with_option(BLANK, "die-price", 4).changed(mode="play")
    sheet = ledger.set_rating(sheet, "reflexes-die", 10)
    assert (sheet_values(sheet)["Reflexes"], sheet.character.balance) == ("1d10", -8)
    sheet = ledger.refund(sheet, sheet.character.ledger[-1].id)
    assert (sheet_values(sheet)["Reflexes"], sheet.character.balance) == ("1d8", -4)
