from frontier_desk.games.lotow import GAME
from tests.games.lotow.outfits import BLANK, ENTRIES, figure, posse
from tests.games.lotow.posses import bar_t
from tests.playing import faces, given, rated, roll


def test_a_row_reads_back_the_same():
    veteran = rated(figure("Jo", "sheriff", "smg", "mule", "fury", "leg-wound", unit="A"), fame=3)
    columns = GAME.columns(BLANK.rules)
    for sheet in (veteran, given(given(bar_t(), "hmg", detail="Hands"), "whippet")):
        read = BLANK
        for column in columns:
            for cell in column.write(sheet):
                read = column.read(read, cell)
        assert type(read.character) is type(sheet.character)
        assert [c.write(read) for c in columns] == [c.write(sheet) for c in columns]


def test_a_row_read_again_gives_no_second_horse():
    (gear,) = [column for column in GAME.columns(BLANK.rules) if column.header == "Gear"]
    rider = GAME.carry_over_horses(gear.read(figure("Jo"), "Mule"))
    assert gear.read(rider, "Mule").character == rider.character


def test_a_posse_rolls_with_its_first_figures_own_weapon():
    band = given(posse("P", "free", figure("Jo", "kid", "auto-pistol")), "hmg")
    assert roll(band, "shoot", faces(to_hit=(2, 2)), shots=2).title == ENTRIES["auto-pistol"].name
