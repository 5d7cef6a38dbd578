"""Characters from other programs."""

import json

import pytest

from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.importing import outsiders, readers
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.exchange.sources import Source
from frontier_desk.games.lotow.posse import advances
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Refusal, english, render
from tests.keeping import change, documents_in, export, import_file
from tests.other_programs import FILES, NWOD, ROSTER, form, foundry, roll20, zipped


@pytest.fixture
def bring(desk, tmp_path):
    """Gives the sheet of whoever the file is about, and the report."""

    def imported(name, data=None, update=False):
        path = tmp_path / name
        path.write_bytes(data or FILES[name])
        with desk.step("Import") as step:
            unattended = UnattendedImport(desk, step, "", "", update=update)
            unattended.take(Source.at(path))
        [home] = desk.campaigns()
        called = outsiders.read(Source.at(path)).name
        [found] = [each for each in desk.roster.find(home.id) if each.name == called]
        return desk.scene(found.id), "\n".join(map(render, unattended.warnings))

    return imported


def has(sheet, **expected):
    values = {english(name): value for name, value in game_of(sheet).values(sheet)}
    return {name: values[name] for name in expected} == expected


def titles(sheet, *kinds):
    return {english(held.title): held.level for held in sheet.held(*kinds)}


def named(sheet, name):
    [held] = [each for each in sheet.everything_held if english(each.entry.name) == name]
    return held


def test_the_fillable_pdf(bring):
    sheet, report = bring("ines.pdf")
    assert has(sheet, Dexterity=3, Ride=2, Morality=6, Virtue="Temperance", XP=4, Speed=9)
    assert (sheet.character.role, sheet.character.player) == ("pc", "Sam")
    assert titles(sheet, "merit") == {"Fast Reflexes": 2, "Trail Cook": 3}
    assert len(sheet.held("specialty")) == 2
    gun = named(sheet, "Remington revolver").entry
    assert gun.origin == "yours"
    assert gun.fields == {
        "use": "pistol",
        "damage": 3,
        "lethal": True,
        "capacity": 6,
        "short": 20,
        "medium": 40,
        "long": 80,
    }
    assert "Speed 9, not 14" in report
    assert sheet.character.secrets == "Computer: 1\nSpeed: 14"


def test_roll20_for_1875(bring):
    sheet, report = bring("eli.json")
    eli = sheet.character
    assert has(sheet, Academics=0, Ride=2, Health=7, Bashing=2, Lethal=1, Morality=7)
    assert (eli.player, eli.age, eli.role) == ("Robin", "41", "npc")
    assert eli.notes == "Born in **Santa Fé**…"
    assert eli.secrets == "He did it.\nSpecialty: Tall tales"
    assert len(eli.mounts) == 1
    assert "Check Stove door" in report


def test_a_second_edition_actor_is_flagged_and_keeps_its_secret(bring):
    sheet, report = bring("mae.json")
    assert has(sheet, Aggravated=1, Lethal=2, Bashing=1, Morality=6, Resources=2)
    assert sheet.character.tags == ("review",)
    assert "second-edition" in report
    assert sheet.character.notes == "A *widow*."
    assert sheet.character.secrets == "Twice over.\nVirtue: Patient\ncondition: Shaken"


@pytest.mark.parametrize(
    "data",
    [
        NWOD,
        NWOD.replace(b"\n", b"\r\n").replace(b"    ", b"\t"),
        NWOD.replace(b"\n", b"\r").replace(b"drive", b"DRIVE").replace(b"skills", b"Skills:"),
        NWOD.decode().replace("•", "*").encode("utf-16"),
    ],
    ids=["plain", "windows", "typed", "utf-16"],
)
def test_nwod_text(bring, data):
    sheet, _ = bring("orla.txt", data)
    assert has(sheet, Strength=3, Dexterity=2, Ride=2, Virtue="Justice", Morality=6)
    assert titles(sheet, "merit") == {"Allies (Bargemen)": 2, "River Sense": 3}
    assert titles(sheet, "weapon") == {"Boat hook": 1}
    assert named(sheet, "River Sense").entry.summary == "Reads the current."
    assert (sheet.character.faction, sheet.character.notes) == ("Rivermen", "Runs the ferry.")
    assert "Owes Crake money." in sheet.character.secrets


def test_an_encoding_that_was_assumed_is_named(bring):
    sheet, report = bring("orla.nwod", NWOD.decode().encode("cp1252"))
    assert has(sheet, Strength=3)
    assert "not Unicode" in report


def test_roll20_for_deadlands(bring):
    sheet, _ = bring("cass.json")
    cass = sheet.character
    assert has(sheet, Deftness="4d12", Vigor="1d4", Search=2, Bounty=5, Cash="12.50")
    assert (cass.chips, cass.wounds, cass.mode) == ({"white": 3}, {"guts": 2}, "play")
    assert sheet.level("shootin", "pistol") == 5
    assert sheet.level("fightin", "brawlin’") == 2
    assert named(sheet, "Yodelin'").entry.fields == {"trait": "mien"}
    assert named(sheet, "Volcanic rifle").entry.fields["concentration"] == "rifle"
    assert named(sheet, "Pick handle").entry.fields["damage"] == "1d6"
    assert cass.secrets == ""


def test_foundry_by_chorss(bring):
    sheet, report = bring("roe.json", FILES["roe.json"].replace(b'"npc"', b'"huckster"'))
    assert has(sheet, Deftness="2d12+2", Spirit="3d8", Pace=6, Grit=1)
    assert (sheet.character.wounds, sheet.character.wind_lost) == ({"guts": 3}, 3)
    assert sheet.taken("huckster")
    assert named(sheet, "Dust Devil").entry.fields == {"trait": "smarts", "hand": "two-pairs"}
    assert "Pace 6, not 11" in report
    assert "Colt Peacemaker, damage: Special" in sheet.character.secrets


def test_foundry_by_dulux_oz(bring):
    sheet, _ = bring("hob.json")
    assert has(sheet, Deftness="3d10")
    assert sheet.level("shootin", "pistol, rifle") == 3
    assert sheet.character.wounds == {"left-arm": 2}
    assert named(sheet, "Yancey special").entry.fields["price"] == 15


def test_foundry_by_rhombusweasel(bring):
    sheet, _ = bring("lottie.json")
    assert has(sheet, Deftness="3d10", Bounty=2, Curious=3)
    assert sheet.level("shootin", "rifle") == 4
    assert sheet.character.secrets == "Fate Chips: 1 red\nbounty max: 9"


@pytest.mark.parametrize("name", ["fork.ros", "fork.rosz"])
def test_a_roster_is_a_posse_with_each_weapon_on_its_own_model(bring, name):
    posse, report = bring(name)
    figures = {posse.members[id].name: posse.member(id) for id in posse.character.members}
    assert titles(posse, "list") == {"Lawmen": 1}
    assert {name: list(titles(each, "weapon")) for name, each in figures.items()} == {
        "Ada Crane": ["Heavy pistol"],
        "Vigilante 1": ["Sixgun", "Rifle"],
        "Vigilante 2": ["Sixgun"],
        "Vigilante 3": ["Sixgun"],
        "Dutch Annie": ["Pepperbox pistol"],
    }
    ada = figures["Ada Crane"]
    assert has(ada, Grit=5, Experience=14)
    assert ada.taken("fast-draw")
    assert len(ada.character.mounts) == 1
    assert advances.due(ada) == 0
    assert named(figures["Dutch Annie"], "Dutch Annie").entry.fields["price"] == 30
    assert "Check which of the Vigilantes has Rifle" in report


@pytest.mark.parametrize("name", FILES)
def test_the_same_file_again_changes_nothing_and_one_undo_takes_it_back(desk, bring, name):
    bring(name)
    before = documents_in(desk)
    _, report = bring(name, update=True)
    assert documents_in(desk) == before
    assert "Not in the file" not in report
    desk.undo()
    assert desk.campaigns() == []


def test_an_update_keeps_what_only_the_desk_has(desk, bring):
    attributes = {"Wits": 2, "Brawl": 3, "merit1_name": "Barfly", "merit1": 1}
    first, _ = bring("eli.json", roll20("Eli", attributes))
    change(desk, first.character.id, secrets="A deserter.", visibility="secret")
    sheet, report = bring("eli.json", roll20("Eli", {"Wits": 4}), update=True)
    assert sheet.character.id == first.character.id
    assert has(sheet, Wits=4, Brawl=0, Barfly=1)
    assert (sheet.character.secrets, sheet.character.visibility) == ("A deserter.", "secret")
    assert "left on the sheet: Barfly" in report


def test_pasted_text_is_known_too(desk):
    [arrival] = readers.read(desk, Source("The clipboard", pasted=FILES["cass.json"].decode()))
    assert arrival.name == "Cass Weller"


REFUSED = {
    "not a character": json.dumps({"schema_version": 3, "type": "handout"}).encode(),
    "a game or a sheet that cannot be read": foundry("Elf", {"abilities": {"str": 8}}),
    "is a roster for Bolt": ROSTER.replace(b"Legends of the Old West", b"Bolt"),
    "over 100 figures": ROSTER.replace(b'number="3" type="model"', b'number="9999" type="model"'),
    "DOCTYPE": b'<!DOCTYPE a [<!ENTITY b "c">]><roster name="&b;"/>',
    "nests them": b"<roster>" + b"<forces><force>" * 99 + b"</force></forces>" * 99 + b"</roster>",
    "limit of 10 MB": zipped("a.ros", b" " * 10_000_001),
    "over 500,000 letters": roll20("Eli", {"Wits": 2}, bio="%20" * 200_000),
    "over 500 things": roll20("Eli", {"Wits": 2, "equipment": "Rope," * 501}),
    "over 10,000 lines": NWOD + b"\n" * 10_000,
    "line 1": FILES["eli.json"][:-1] + b",}",
    "damaged": ROSTER[:400],
    "too much formatted": roll20("Eli", {"Wits": 2}, bio="<b>" * 30_000),
    "not the usual": form({"name": "Tax"}, []).replace(b"willdot1", b"somebox1"),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_names_the_file_and_its_cause(desk, bring, reason):
    with pytest.raises(Refusal, match=f"bad.*{reason}"):
        bring("bad", REFUSED[reason])
    assert desk.campaigns() == []


@pytest.mark.parametrize("name", ["ines.pdf", "cass.json", "fork.ros"])
def test_own_entries_go_on_to_another_library(desk, open_desk, bring, tmp_path, name):
    sheet, _ = bring(name)
    request = ExportRequest(desk.home_of(sheet.character.id), [sheet.character.id])
    other = open_desk("other")
    import_file(other, export(desk, request, tmp_path / "sent.pdf"))
    [home] = other.campaigns()
    [copy] = [each for each in other.roster.find(home.id) if each.name == sheet.character.name]
    game = game_of(sheet)
    assert game.values(other.scene(copy.id)) == game.values(sheet)
