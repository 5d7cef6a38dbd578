"""A campaign's backup, of any size, comes back whole or not at all."""

import io
import json
import sqlite3
import tracemalloc
from contextlib import closing
from itertools import islice
from random import Random

import pypdf
import pytest
from PIL import Image

from frontier_desk.desk.campaign import history, trash
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.importing import own_files, whole_campaign
from frontier_desk.desk.importing.unfinished import deleting_unfinished
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.exchange.sources import Source
from frontier_desk.library.errors import CannotWrite
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import change, documents_in, dry_gulch, export, import_file, spelt_out


def a_portrait():
    png = io.BytesIO()
    Image.frombytes("L", (512, 512), Random(1).randbytes(512 * 512)).save(png, "PNG")
    return as_portrait("noise", png.getvalue())


def whole(desk):
    (campaign,) = desk.campaigns()
    return requests.whole_campaign(desk, campaign.id, with_secrets=True)


@pytest.fixture
def backup(desk, tmp_path):
    _, ids = dry_gulch(desk)
    with desk.step("Portrait") as step:
        step.put(desk.character(ids["Mack"]).but(portrait=step.attach(a_portrait())))
    trash.throw_away(desk, "characters", [ids["Silas"]])
    return export(desk, whole(desk), tmp_path / "gulch.frontier")


@pytest.fixture
def in_batches(monkeypatch):
    """Makes the sample campaign count as a large one."""
    monkeypatch.setattr(whole_campaign, "MOST_AT_ONCE", 3)


def importing(desk, path):
    return whole_campaign.importing_campaign(desk, finish(own_files.opening(desk, Source.at(path))))


def assert_same(there, desk):
    assert spelt_out(there) == spelt_out(desk)
    assert list(documents_in(there)) == list(documents_in(desk))
    for summary in desk.roster.find(desk.campaigns()[0].id):
        assert there.attachment(summary.portrait) == desk.attachment(summary.portrait)
        pasts = [scene.character for _, scene in history.snapshots(desk, summary.id)]
        arrived = [scene.character for _, scene in history.snapshots(there, summary.id)]
        assert all(past in arrived for past in pasts)


def test_it_is_json_with_one_record_a_line(backup):
    lines = [line.removesuffix(",") for line in backup.read_text("utf-8").splitlines()]
    characters = json.loads(backup.read_bytes())["characters"]
    first = lines.index('"characters":[') + 1
    assert [json.loads(line) for line in lines[first : first + len(characters)]] == characters


@pytest.mark.parametrize(
    ("name", "options", "encoding"),
    [
        ("gulch.json", {"indent": 4, "sort_keys": True}, "utf-8"),
        ("gulch.frontier.txt", {"ensure_ascii": False}, "utf-16"),
        ("gulch", {"indent": "\t"}, "utf-8-sig"),
    ],
)
def test_it_reads_the_same_saved_again_or_renamed(desk, backup, open_desk, name, options, encoding):
    again = backup.with_name(name)
    again.write_text(json.dumps(json.loads(backup.read_bytes()), **options), encoding)
    there = open_desk("there")
    import_file(there, again)
    assert_same(there, desk)


def test_one_that_is_cut_short_is_refused(backup, open_desk):
    there = open_desk("there")
    data = backup.read_bytes()
    line_ends = [place + 1 for place, byte in enumerate(data[:-1]) if byte == ord("\n")]
    for length in [*line_ends, len(data) // 2, len(data) - 2]:
        backup.write_bytes(data[:length])
        with pytest.raises(Refusal, match="frontier is damaged: it was cut short"):
            import_file(there, backup)
    assert documents_in(there) == {}


def test_an_empty_one_is_called_empty(desk, backup):
    backup.write_bytes(b"")
    with pytest.raises(Refusal, match="is empty"):
        import_file(desk, backup)


@pytest.mark.parametrize(
    ("typed", "kept"), [("14 June 1875", "1875-06-14"), ("6/7/1875", "6/7/1875")]
)
def test_a_date_typed_into_it_is_read_but_never_guessed(backup, open_desk, typed, kept):
    data = json.loads(backup.read_bytes())
    dated = [data["campaign"], data["pages"][0], data["fights"][0]]
    for record in dated:
        record["date"] = typed
    backup.write_text(json.dumps(data))
    there = open_desk("there")
    import_file(there, backup)
    assert [spelt_out(there)[record["id"]]["date"] for record in dated] == [kept] * 3


@pytest.mark.parametrize(
    "damage",
    [
        "document = 'not even a blob'",
        "version = 'two'",
    ],
)
def test_a_damaged_character_does_not_spoil_it(desk, backup, open_desk, damage):
    request = whole(desk)
    with closing(sqlite3.connect(desk.path)) as connection, connection:
        connection.execute(f"UPDATE characters SET {damage} WHERE id = ?", request.characters[:1])
        connection.execute("DELETE FROM summaries")
    desk.catch_up()
    there = open_desk("there")
    import_file(there, export(desk, request, backup))
    assert set(there.roster.of(request.campaign)) == set(desk.roster.of(request.campaign))


def test_nor_does_one_that_the_rules_cannot_evaluate(desk, backup, open_desk, monkeypatch):
    request = whole(desk)
    odd = request.characters[0]
    game = desk.game(request.campaign)
    problems = game.problems

    def failing_for_one(scene):
        if scene.character.id == odd:
            raise KeyError("odd")
        return problems(scene)

    monkeypatch.setattr(game, "problems", failing_for_one)
    with desk.step("Outdate its summary") as step:
        step.put(desk.character(odd).but(notes="Odd"))
    there = open_desk("there")
    import_file(there, export(desk, request, backup))
    assert there.row("characters", odd).document == desk.row("characters", odd).document


def test_a_large_one_is_one_step_to_undo(desk, backup, open_desk, in_batches):
    there = open_desk("there")
    import_file(there, backup)
    assert_same(there, desk)
    there.undo()
    assert (there.campaigns(), finish(trash.listing(there))) == ([], [])
    there.redo()
    assert_same(there, desk)
    there.undo()
    import_file(there, backup)
    assert_same(there, desk)


def test_a_large_one_beside_its_original_shares_no_id(desk, backup, in_batches):
    before = spelt_out(desk)
    import_file(desk, backup)
    added = {id: document for id, document in spelt_out(desk).items() if id not in before}
    assert len(added) == len(before)
    assert not any(id in json.dumps(added) for id in before)


def test_cancelling_at_any_moment_leaves_nothing(backup, open_desk, in_batches):
    there = open_desk("there")
    steps = len(list(importing(open_desk("counted"), backup)))
    for count in [*range(1, steps, 7), steps]:
        job = importing(there, backup)
        list(islice(job, count))
        assert (there.campaigns(), finish(trash.listing(there))) == ([], [])
        job.close()
        finish(deleting_unfinished(there))
        assert documents_in(there) == {}
    assert there.attachment(next(iter(json.loads(backup.read_bytes())["portraits"]))) is None


def test_an_import_that_was_cut_off_is_cleared_by_the_next(desk, backup, open_desk, in_batches):
    first = importing(open_desk("there"), backup)
    there = open_desk("there")
    while len(documents_in(there)) < 5:
        next(first)
    assert (there.campaigns(), finish(trash.listing(there))) == ([], [])
    import_file(there, backup)
    with pytest.raises(Refusal):
        finish(first)
    assert_same(there, desk)


def test_redo_cannot_bring_back_one_that_is_half_deleted(backup, open_desk, in_batches):
    there = open_desk("there")
    import_file(there, backup)
    there.undo()
    next(deleting_unfinished(there))
    with pytest.raises(Refusal):
        there.redo()
    assert there.campaigns() == []


def test_a_disk_that_fills_halfway_leaves_nothing(backup, open_desk, in_batches, monkeypatch):
    there = open_desk("there")
    write = there.store.library.write

    def no_room_for_pictures(batch):
        if batch.attachments:
            raise CannotWrite("The disk is full.")
        return write(batch)

    monkeypatch.setattr(there.store.library, "write", no_room_for_pictures)
    with pytest.raises(Refusal, match="full"):
        import_file(there, backup)
    assert (documents_in(there), there.save_error) == ({}, None)


def test_a_cancelled_save_leaves_the_old_backup(desk, backup):
    before = backup.read_bytes()
    change(desk, whole(desk).characters[0], name="Somebody else")
    job = finish(formats.exporting(desk, whole(desk), backup.suffix)).saving(backup)
    next(job)
    job.close()
    assert backup.read_bytes() == before
    assert not list(backup.parent.glob("*.partial"))


def test_memory_does_not_grow_with_the_file(desk, backup, open_desk):
    # A blank one, since what is worked out about a few hundred characters is cached.
    character = desk.blank_scene(desk.campaign(whole(desk).campaign)).character
    jpeg = a_portrait()
    with desk.step("Portraits") as step:
        for number in range(150):
            portrait = step.attach(jpeg + bytes([number]))
            step.put(
                character.but(id=f"{number:08}{character.id[8:]}", portrait=portrait),
                whole(desk).campaign,
            )
    there = open_desk("there")
    import_file(open_desk("warm"), backup)
    tracemalloc.start()
    try:
        finish(finish(formats.exporting(desk, whole(desk), backup.suffix)).saving(backup))
        import_file(there, backup)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < backup.stat().st_size / 2
    assert_same(there, desk)


def test_a_pdf_with_a_password_is_called_locked(desk, tmp_path):
    writer = pypdf.PdfWriter()
    writer.add_blank_page(100, 100)
    writer.encrypt("sesame", algorithm="RC4-128")
    writer.write(tmp_path / "locked.pdf")
    with pytest.raises(Refusal, match="pdf is locked"):
        import_file(desk, tmp_path / "locked.pdf")


@pytest.mark.parametrize("where", ["a copy", "a pick", "the rules"])
def test_a_backup_with_an_entry_of_an_unknown_kind_comes_back(desk, open_desk, tmp_path, where):
    campaign, ids = dry_gulch(desk)
    mack = desk.character(ids["Mack"])
    pick = mack.picks[0]
    odd = pick.entry.but(kind="odd", id=pick.entry.id if where == "a copy" else "odd")
    with desk.step("Damage") as step:
        if where == "the rules":
            step.put(campaign.but(amendments=campaign.amendments.but(entries={"odd": odd})))
        else:
            step.put(mack.with_pick(pick.but(entry=odd)))
    request = requests.whole_campaign(desk, campaign.id, with_secrets=True)
    there = open_desk("there")
    import_file(there, export(desk, request, tmp_path / "all.frontier"))
    assert there.roster.of(campaign.id).keys() == desk.roster.of(campaign.id).keys()
    assert there.character(ids["Mack"]) == desk.character(ids["Mack"])
    assert there.campaign(campaign.id) == desk.campaign(campaign.id)
