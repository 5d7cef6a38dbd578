"""Small files in the shapes that other programs save, about invented people."""

import io
import json
import zipfile

from reportlab.pdfgen.canvas import Canvas


def roll20(name, attributes, **more):
    attribs = [{"name": key, "current": value, "max": ""} for key, value in attributes.items()]
    character = {"name": name, "bio": "", "attribs": attribs, **more}
    return json.dumps({"schema_version": 3, "type": "character", "character": character}).encode()


def foundry(name, system, items=(), key="system"):
    items = [{"name": name, "type": kind, key: data} for kind, name, data in items]
    return json.dumps({"name": name, "type": "npc", key: system, "items": items}).encode()


def form(texts, ticked):
    data = io.BytesIO()
    canvas = Canvas(data)
    for name, text in texts.items():
        canvas.acroForm.textfield(name=name, value=text)
    for name in dict.fromkeys([*ticked, "willdot1", "dot9"]):
        canvas.acroForm.checkbox(name=name, checked=name in ticked)
    canvas.showPage()
    canvas.save()
    return data.getvalue()


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


PDF = form(
    {
        "name": "Inés Barlow",
        "player": "Sam",
        "Virtue": "Temperence",
        "Vice": " ",
        "abilities12": "Pistols, Rifles",
        "merits1": "Fast Reflexes ",
        "merits2": "Trail Cook",
        "weap/att1": "Remington revolver",
        "weap/att4": "3L",
        "weap/att7": "20/40/80",
        "weap/att10": "6",
        "speed": "14",
        "exp": "4",
    },
    ["dot33", "dot34", "dot35", "dot81", "dot154", "dot265", "dot266", "dot275", "humandot5"],
)

ROLL20_1875 = roll20(
    "Eli Stroud",
    {
        "Age": "Robin",
        "Chronicle": "41",
        "Dexterity": 3,
        "Composure": "2",
        "Academics": "-3",
        "Computer": "-3",
        "Drive": "2",
        "Firearms_flag": "1",
        "specializations1": "Firearms (Rifles); Tall tales",
        "merit1_name": "Giant",
        "merit1": "4",
        "giant": "1",
        "healthbox_1": "1",
        "healthbox_2": "2",
        "healthbox_3": "1",
        "attack_name1": "Old Faithful",
        "attack_damage1": "2",
        "attack_type1": "{{fir=1}}",
        "armor_name0": "Stove door",
        "armor_ballistic0": "1",
        "equipment": "Rope, Horse\nMouth organ",
    },
    bio="%3Cp%3EBorn%20in%20%3Cb%3ESanta%20F%E9%3C/b%3E%u2026%3C/p%3E",
    gmnotes="%3Cp%3EHe%20did%20it.%3C/p%3E",
)

FOUNDRY_1875 = foundry(
    "Mae Tolliver",
    {
        "attributes_mental": {"intelligence": {"value": 3}},
        "attributes_physical": {"stamina": {"value": 2}},
        "skills_social": {"animalKen": {"value": 2, "specialties": ["Mules", "Dogs"]}},
        "virtue": "Patient",
        "integrity": 6,
        "health": {"max": 7, "aggravated": 6, "lethal": 4, "value": 3},
        "description": '<p>A <em>widow</em>.</p><section class="secret">Twice over.</section>',
    },
    [("merit", "Resources", {"rating": 2}), ("condition", "Shaken", {})],
)

NWOD = """\
Runs the ferry.

@type Human
@name Orla Pruitt
@group Rivermen

--Notes--
Owes Crake money.

--Stats--
attributes
    str         •••
    dex         2

advantages
    morality 6
    health   6 (stam+size)
    Virtue   Justice
    Vice     [Envy, Gluttony, Greed]

skills
    computer        0
    drive           •• (Wagons)
    animal ken      • + 1

merits
    Allies •• (Bargemen)
    River Sense •••
        Reads the current.

attacks
    fists - 0B - atk 3
    Boat hook - 2L, size 3 - atk 5

gear
    Lantern - dented
""".encode()

ROLL20_DEADLANDS = roll20(
    "Cass Weller",
    {
        "charocc": "Gunslinger",
        "deflvl": "4",
        "defdtype": "d12",
        "searchlvl": 2,
        "gutswtype": "2",
        "fatew": "3",
        "bountyunspent": "5",
        "money": "$12.50",
        "nightmare": "Deep water",
        "repeating_shootinconc_-A_b_shootinconc": "Pistol",
        "repeating_shootinconc_-A_b_shootinlvl": "5",
        "repeating_fightin_-C_fightinlvl": "2",
        "repeating_extramienapt_-D_extramienapt": "Yodelin'",
        "repeating_extramienapt_-D_extramienaptlvl": "1",
        "repeating_hinds_-E_hindname": "Ailin' (cough)",
        "repeating_range_-F_ranged_name": "Volcanic rifle",
        "repeating_range_-F_ranged_damage": "3d8",
        "repeating_melee_-G_h2h_name": "Pick handle",
        "repeating_melee_-G_h2h_damage": "STR+1d6",
    },
    controlledby="-player",
)

CHORSS = foundry(
    "Deacon Roe",
    {
        "traits": {
            "deftness": {"dieCount": 2, "dieType": "d12", "modifier": 2, "aptitudes": {}},
            "spirit": {"dieCount": 3, "dieType": "d8", "aptitudes": {"guts": {"level": 2}}},
        },
        "hexslingin": {"level": 3},
        "wounds": {"upperGuts": {"severity": 1}, "gizzards": {"severity": 2}},
        "wind": {"value": 9, "max": 12},
        "pace": 11,
        "grit": 1,
    },
    [
        ("hex", "Dust Devil", {"trait": "smarts", "hand": "twoPair"}),
        ("weapon", "Colt Peacemaker", {"damage": "Special"}),
    ],
)

DULUX = foundry(
    "Hob Yancey",
    {
        "Deftness": {"cardRanks": 2, "bountyRanks": 1, "cardDieSize": 4, "startDieSize": 1},
        "Shootin'": {"trait": "Deftness", "startRanks": 3, "concentrations": ["Pistol", "Rifle"]},
        "Dodge": {"trait": "Nimbleness", "defaultRanks": 0},
        "left arm": 2,
    },
    [("gun", "Yancey special", {"damage": "3d6", "price": 1500})],
)

RHOMBUS = foundry(
    "Lottie Shaw",
    {
        "traits": {
            "deftness": {
                "level": "3",
                "die_type": "d10",
                "skills": {"shootin_rifle": {"name": "Shootin' Rifle", "level": "4"}},
            }
        },
        "bounty": {"value": 2, "max": 9},
    },
    [("chip", "Red", {}), ("hinderance", "Curious", {"cost": "-3"}), ("action_deck", "Ace", {})],
    key="data",
)

ROSTER = b"""\
<?xml version="1.0" encoding="UTF-8"?>
<roster name="Dry Fork" gameSystemName="Legends of the Old West"
        xmlns="http://www.battlescribe.net/schema/rosterSchema">
  <forces><force name="Posse" catalogueName="Lawmen">
    <selections>
      <selection name="Sheriff" customName="Ada Crane" number="1" type="model">
        <profiles><profile name="Sheriff"><characteristics>
          <characteristic name="Shootin'">3+</characteristic>
          <characteristic name="Grit" value="5"/>
        </characteristics></profile></profiles>
        <selections>
          <selection name="Heavy Pistol" number="1" type="upgrade"/>
          <selection name="Horse" number="1" type="upgrade"/>
          <selection name="1. Fast Draw" number="1" type="upgrade"/>
          <selection name="Experince" number="14" type="upgrade"/>
        </selections>
      </selection>
      <selection name="Vigilantes" number="3" type="model">
        <selections>
          <selection name="Sixgun" number="3" type="upgrade"/>
          <selection name="Rifle" number="1" type="upgrade"/>
        </selections>
      </selection>
    </selections>
    <forces><force name="Unlimited" catalogueName="Characters"><selections>
      <selection name="Dutch Annie" number="1" type="model">
        <costs><cost name=" $" value="30.0"/></costs>
        <selections><selection name="Pepperbox pistol" number="1" type="upgrade">
          <profiles><profile name="Pepperbox"><characteristics>
            <characteristic name="Range">6"</characteristic>
            <characteristic name="Strength">3/5*</characteristic>
          </characteristics></profile></profiles>
        </selection></selections>
      </selection>
    </selections></force></forces>
  </force></forces>
</roster>
"""

_SHERIFF = {"name": "Sheriff", "customName": "Ada Crane", "number": 1, "type": "model"}
_FORCE = {"name": "Posse", "catalogueName": "Lawmen", "selections": [_SHERIFF]}
NEW_RECRUIT = json.dumps({"roster": {"name": "Dry Fork", "forces": [_FORCE]}}).encode()

FILES = {
    "ines.pdf": PDF,
    "eli.json": ROLL20_1875,
    "mae.json": FOUNDRY_1875,
    "orla.nwod": NWOD,
    "cass.json": ROLL20_DEADLANDS,
    "roe.json": CHORSS,
    "hob.json": DULUX,
    "lottie.json": RHOMBUS,
    "fork.ros": ROSTER,
    "fork.rosz": zipped("fork.ros", ROSTER),
    "fork.json": NEW_RECRUIT,
}
