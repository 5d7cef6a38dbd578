from frontier_desk.games.boot_hill import GAME
from tests.games.boot_hill.helpers import generated
from tests.playing import sheet_values


def test_a_spreadsheet_row_reads_back_the_same(sheet):
    written = generated(sheet.rules.entries["gambler"], 2, 3)
    written = written.changed(gun_hand="left", shot_table="percentile-wounds")
    for column in GAME.columns(sheet.rules):
        for item in column.write(written):
            sheet = column.read(sheet, item)
    assert sheet_values(sheet) == sheet_values(written)
    assert GAME.stat_block(sheet) == GAME.stat_block(written)
