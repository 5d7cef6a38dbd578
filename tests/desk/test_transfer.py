"""Characters and campaigns between machines, and what must stay behind."""

import io
import json
import zipfile

import pytest
from PIL import Image

from frontier_desk.desk.campaign import cast, fights, history, journal, npcs, samples, trash
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.importing import own_files
from frontier_desk.desk.importing.rule_differences import rule_differences
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.desk_file_reader import reading_desk_file
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from tests.keeping import change, documents_in, dry_gulch, export, import_file
from tests.paper import text_of


def arrival_of(desk, path):
    return finish(own_files.unpacking(desk, path.name, finish(reading_desk_file(path))))


def update_from(desk, path):
    import_file(desk, path, update=True)


def all_that_is_in(path):
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return " ".join(book.read(name).decode() for name in book.namelist())
    if path.suffix != ".pdf":
        return path.read_text("utf-8")
    import pypdf

    reader = pypdf.PdfReader(io.BytesIO(path.read_bytes()))
    attached = [data.decode() for files in reader.attachments.values() for data in files]
    return " ".join(
        [text_of(path.read_bytes()), *attached, str(reader.outline), str(reader.metadata)]
    )


SECRETS = ("no shadow", "Ada Whitlock", "kin of", "What was in the box", "wants a body", "Own kind")


@pytest.mark.parametrize(
    ("layout", "suffix"),
    [("sheet", suffix) for suffix in requests.SUFFIXES]
    + [
        ("book", ".pdf"),
        ("book", ".json"),
        ("book", ".md"),
        ("cards", ".pdf"),
        ("poster", ".pdf"),
        ("rules", ".json"),
        ("rules", ".pdf"),
    ],
)
def test_no_secret_leaves_unless_it_is_asked_for(desk, tmp_path, layout, suffix):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Ada"], visibility="secret")
    npcs.save_as_archetype(desk, ids["Ada"], "Own kind")
    journal.add_page(
        desk, campaign.id, JournalPage(title="Rumours", text="See [[What was in the box]].")
    )
    order = requests.whole_campaign(desk, campaign.id)
    order = (
        order if layout == "book" else ExportRequest(campaign.id, order.characters, layout=layout)
    )
    path = tmp_path / f"out{suffix}"
    assert finish(formats.exporting(desk, order, suffix)).left_out_secrets
    text = all_that_is_in(export(desk, order, path))
    assert [secret for secret in (*SECRETS, ids["Ada"]) if secret in text] == []
    text = all_that_is_in(export(desk, order, path, with_secrets=True))
    assert any(secret in text for secret in SECRETS)


def test_updating_merges_ledgers_and_keeps_what_is_the_gms(open_desk, tmp_path):
    gm, player = open_desk("gm"), open_desk("player")
    campaign, ids = dry_gulch(gm)
    mack = ids["Mack"]
    import_file(player, export(gm, ExportRequest(campaign.id, [mack]), tmp_path / "mack.pdf"))
    gm.edit(
        mack, "Award", lambda scene: ledger.set_rating(ledger.award(scene, "Posse", 10), "ride", 3)
    )
    gm.edit(
        mack,
        "Correct",
        lambda scene: ledger.correct(scene, scene.character.ledger[1].id, "Stage", 5),
    )
    change(gm, mack, secrets="Cursed", tags=("marked",))
    player.edit(mack, "Buy", lambda scene: ledger.set_rating(scene, "dexterity", 4))
    sent = export(player, ExportRequest(player.home_of(mack), [mack]), tmp_path / "back.pdf")

    before = gm.scene(mack)
    update_from(gm, sent)
    after = gm.scene(mack)
    assert (after.rating("dexterity"), after.rating("ride")) == (4, 3)
    assert after.character.balance == 18 + 5 + 10 - 9 - 20
    assert (after.character.secrets, after.character.tags) == ("Cursed", ("marked",))
    assert any(relation.of == mack for relation in journal.relations(gm, campaign.id))
    update_from(gm, sent)
    assert gm.character(mack) == after.character
    gm.undo()
    assert gm.character(mack) == before.character


def test_a_refund_is_not_revived_by_an_older_copy(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    desk.edit(ids["Mack"], "Buy", lambda scene: ledger.set_rating(scene, "dexterity", 4))
    old = export(desk, ExportRequest(campaign.id, [ids["Mack"]]), tmp_path / "mack.json")
    desk.edit(ids["Mack"], "Refund", lambda scene: ledger.set_rating(scene, "dexterity", 3))
    update_from(desk, old)
    scene = desk.scene(ids["Mack"])
    assert (scene.rating("dexterity"), scene.character.balance) == (3, 22)


def test_a_campaign_moves_house_whole(open_desk, tmp_path):
    here, there = open_desk("here"), open_desk("there")
    campaign, ids = dry_gulch(here)
    Image.new("RGB", (900, 1200), "brown").save(tmp_path / "face.png")
    cast.set_portrait(here, ids["Mack"], tmp_path / "face.png")
    trash.throw_away(here, "characters", [ids["Gus"]])
    fights.add_extras(
        here, fights.fights(here, campaign.id)[0].id, "Thug", 2, None, 0, "opposition"
    )
    path = export(
        here, requests.whole_campaign(here, campaign.id), tmp_path / "all.json", with_secrets=True
    )
    import_file(there, path)

    def contents(desk):
        return {key: (row.document, bool(row.deleted)) for key, row in documents_in(desk).items()}

    assert contents(there) == contents(here)
    portrait = here.character(ids["Mack"]).portrait
    assert there.attachment(portrait) == here.attachment(portrait)
    assert len(history.snapshots(there, ids["Mack"])) >= len(history.snapshots(here, ids["Mack"]))
    import_file(there, path)
    assert [each.name for each in there.campaigns()] == ["Dry Gulch", "Dry Gulch (2)"]


def test_other_rules_are_named_on_arrival(open_desk, tmp_path):
    here, there = open_desk("here"), open_desk("there")
    campaign, ids = dry_gulch(here)
    here.edit(
        ids["Mack"],
        "Rules",
        lambda scene: scene.but(rules=scene.rules.with_option("demanding-gunslinger", False)),
    )
    incoming = arrival_of(
        there, export(here, ExportRequest(campaign.id, [ids["Mack"]]), tmp_path / "mack.json")
    )
    assert list(map(english, rule_differences(there, incoming, dry_gulch(there)[0]))) == [
        "Gunslinger needs Dexterity 4: built with no, here yes.",
        "Gunslinger differs here; this campaign’s version applies.",
    ]


def _edited(path, change):
    data = json.loads(path.read_text("utf-8"))
    change(data)
    return json.dumps(data).encode()


MERIT = {"id": "m", "kind": "merit", "name": "Mule", "origin": "yours"}


def _with_merit(**fields):
    return lambda data: data["campaign"].update(amendments={"entries": {"m": MERIT | fields}})


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data.update(version=99), "newer Frontier Desk"),
        (lambda data: data.update(format="other"), "not a Frontier Desk file"),
        (lambda data: data["campaign"].update(game="poker"), "no game “poker”"),
        (lambda data: data["characters"][0].update(hat="tall"), "unknown field `hat`"),
        (lambda data: data["characters"][0]["ratings"].update(wits="high"), "ratings"),
        (lambda data: data["characters"][0]["picks"][0]["entry"].update(kind="odd"), "damaged"),
        (lambda data: data["characters"].append(data["characters"][0]), "ids"),
        (lambda data: data.update(portraits={"x": "AAAA"}), "not a picture"),
        (_with_merit(levels="three"), "“m”.*levels"),
        (_with_merit(bonuses=[{"target": "__import__('os')"}]), "Mule, field “bonuses”"),
        (_with_merit(requires=[{"need": "entry", "of": "m"}]), "Mule, field “requires”.*circle"),
    ],
)
def test_a_faulty_file_is_refused_by_name_and_changes_nothing(desk, tmp_path, spoil, reason):
    campaign, ids = dry_gulch(desk)
    path = export(desk, ExportRequest(campaign.id, [ids["Mack"]]), tmp_path / "mack.json")
    path.write_bytes(_edited(path, spoil))
    before = documents_in(desk)
    with pytest.raises(Refusal, match=reason):
        import_file(desk, path)
    assert documents_in(desk) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(desk, tmp_path, encoding):
    campaign, ids = dry_gulch(desk)
    path = export(desk, ExportRequest(campaign.id, [ids["Inés"]]), tmp_path / "ines.json")
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    scenes = finish(own_files.opening(desk, Source.at(path))).scenes
    assert [each.character.but(exchanges=()) for each in scenes.values()] == [
        desk.character(ids["Inés"])
    ]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("cut.json", b'{"format": "frontier-desk", "ver', "damaged"),
        ("deep.json", b'{"a":' + b"[" * 100_000, "damaged"),
        ("broken.pdf", b"%PDF-1.4 rubbish", "damaged"),
        ("broken.xlsx", b"PK rubbish", "damaged"),
        ("tune.mp3", b"", "is not a kind of file"),
    ],
)
def test_rubbish_is_refused(desk, tmp_path, name, data, reason):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refusal, match=reason):
        import_file(desk, tmp_path / name)


def test_the_members_of_a_secret_group_are_secret(desk, tmp_path):
    (campaign,) = samples.add_samples(desk, ["lotow"])
    posse = next(each for each in desk.roster.find(campaign.id) if each.members)
    change(desk, posse.id, visibility="secret")
    figures = [desk.character(id).name for id in posse.members]
    text = export(desk, requests.whole_campaign(desk, campaign.id), tmp_path / "book.md").read_text(
        "utf-8"
    )
    assert [name for name in figures if f"## {name}" in text] == []
    assert not {*PlayersView(desk, campaign.id).people().values()} & {*figures}


def test_no_kind_of_link_gives_a_secret_name_away(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    page = JournalPage(text="[[Silas Vane|a stranger]], [[Silas Vane#Past]], [[The mayor did it]]")
    secret = JournalPage(title="The mayor did it", visibility="secret")
    for each in (page, secret):
        journal.add_page(desk, campaign.id, each)
    change(desk, ids["Silas"], visibility="secret")
    trash.throw_away(desk, "pages", [secret.id])
    path = export(desk, ExportRequest(campaign.id, pages=[page.id]), tmp_path / "page.md")
    assert path.read_text("utf-8") == "# Untitled\n\na stranger, (name withheld), (name withheld)\n"


def test_a_merit_bought_on_both_machines_is_paid_for_once(open_desk, tmp_path):
    gm, player = open_desk("gm"), open_desk("player")
    campaign, ids = dry_gulch(gm)
    import_file(
        player, export(gm, ExportRequest(campaign.id, [ids["Mack"]]), tmp_path / "mack.json")
    )
    for desk in (gm, player):
        desk.edit(
            ids["Mack"],
            "Buy",
            lambda scene: ledger.take(scene, Pick(scene.rules.entries["barfly"])),
        )
    update_from(gm, export(player, ExportRequest("", [ids["Mack"]]), tmp_path / "back.json"))
    merged, sent = gm.character(ids["Mack"]), player.character(ids["Mack"])
    assert [pick.entry.id for pick in merged.picks] == [pick.entry.id for pick in sent.picks]
    assert (merged.balance, len(merged.ledger)) == (sent.balance, len(sent.ledger))
