"""What each release stored still opens, and means what it meant."""

import json
import tarfile
from pathlib import Path

import pytest

from frontier_desk.desk.campaign import fights, history, rule_changes
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.loading import DOCUMENT_VERSION
from tests.fixtures import stored_fields
from tests.keeping import import_file, spelt_out
from tests.playing import board_of

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(params=range(1, DOCUMENT_VERSION + 1))
def meaning(request, tmp_path):
    """Unpacks a release's files, and gives its documents with every default written out."""
    with tarfile.open(FIXTURES / f"version-{request.param}.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    documents = json.loads((tmp_path / "meaning.json").read_bytes())
    for document in documents.values():
        say_who_sees_it(document)
        if request.param == 1:
            split_last_laid(document)
            move_targets_to_the_fighters(document)
            gather_deadlands_stances(document)
            gather_pulp_stances(document)
            count_deadlands_cents(document)
            mount_the_horses(document)
    return documents


def say_who_sees_it(document):
    """What version 1 called GM-only is secret, and everything else is known."""
    if "gm_only" in document and "word" in document:
        document["secret"] = document.pop("gm_only")
    elif "gm_only" in document:
        document["visibility"] = "secret" if document.pop("gm_only") else "known"


def gather_deadlands_stances(document):
    """Version 1 kept the last attacks, who had swapped and who was late in three lists."""
    if "latecomers" not in document or "swapped" not in document:
        return
    stances = document["stances"] = document.pop("attacks")
    for fighter in document["fighters"]:
        if last := stances.get(fighter["id"]):
            fighter["target"] = last.pop("target")
            yards = last.pop("yards")
            fighter["distance"] = None if yards in (0, 5) else yards
    for id in document.pop("swapped"):
        stances.setdefault(id, {})["swapped"] = True
    for id in document.pop("latecomers"):
        stances.setdefault(id, {})["late"] = True


def gather_pulp_stances(document):
    """Version 1 kept who had acted, moved, fled and used True Grit in four lists."""
    if "grit_used" not in document:
        return
    stances = document["stances"] = {}
    for name in ("done", "grit_used"):
        for id in document.pop(name):
            stances.setdefault(id, {})[name] = True
    for id, move in document.pop("moved").items():
        stances.setdefault(id, {})["moved"] = move
    fled = document.pop("fled")
    for fighter in document["fighters"]:
        fighter["fled"] = fighter["id"] in fled
        for place in document["order"]:
            if len(place["ids"]) > 1 and fighter["id"] in place["ids"]:
                fighter["group"] = place["ids"][0]
    assert not document.pop("due")


def count_deadlands_cents(document):
    """Version 1 kept whole dollars."""
    if "wind_lost" in document:
        dollars = document.pop("cash")
        document["cents"] = dollars and 100 * dollars


def mount_the_horses(document):
    """Version 1 kept a horse as a pick of its rider's."""
    for pick in list(document.get("picks", ())):
        if "horse" in (pick["entry"]["kind"], pick["entry"]["id"]):
            document["picks"].remove(pick)
            document["members"].append(mounts.id_for(document["id"], pick["id"]))


def split_last_laid(document):
    """In The West That Wasn't, version 1 wrote a class and an allotment as one text."""
    for id, text in document.get("last_laid", {}).items():
        declared, allotment = text.split()
        document["last_laid"][id] = {"declared": declared, "allotment": allotment}


def move_targets_to_the_fighters(document):
    """Version 1 kept them in the stances of Boot Hill and The West That Wasn't, with the deeds."""
    if "deeds" not in document and "last_laid" not in document:
        return
    document.pop("deeds", None)
    fighters = {fighter["id"]: fighter for fighter in document["fighters"]}
    for id, stance in document["stances" if "stances" in document else "counters"].items():
        fighters[id]["target"] = stance.pop("target")
        stance.pop("did", None)
        if "band" in stance:
            fighters[id]["distance"] = {"short": 4, "long": 20, "extreme": 40}.get(
                stance.pop("band")
            )
            stance["earned"] = "same-target" if stance.pop("fired") else ""


def as_far_as(then, now):
    """`now` without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def test_the_stored_fields_are_those_recorded_for_this_version():
    """If not, write any upgrade that is needed, then `python -m tests.fixtures.stored_fields`."""
    assert stored_fields.listing() == stored_fields.RECORDED.read_text("utf-8").splitlines()


def test_a_library_opens_whole(meaning, open_desk):
    desk = open_desk("library")
    assert as_far_as(meaning, spelt_out(desk)) == meaning
    assert len({campaign.game for campaign in desk.campaigns()}) >= 5
    for campaign in desk.campaigns():
        scenes = [desk.scene(each.id) for each in desk.roster.find(campaign.id)]
        for scene in scenes:
            assert scene.game.screen(scene)
            shipped = [pick for pick in scene.character.picks if pick.entry.origin != "yours"]
            assert {pick.entry.id for pick in shipped} <= scene.rules.entries.keys()
        (pictured,) = (scene.character for scene in scenes if scene.character.portrait)
        assert desk.attachment(pictured.portrait)
        assert history.snapshots(desk, pictured.id)
        fight = desk.any_scene(fights.fights(desk, campaign.id)[0].id)
        assert fight.fight.round and board_of(fight)


@pytest.mark.parametrize("meaning", [1], indirect=True)
def test_a_deadlands_horse_of_the_first_release_is_a_mount(meaning, open_desk):
    desk = open_desk("library")
    (campaign,) = (each for each in desk.campaigns() if each.game == "deadlands")
    (boone,) = (each for each in desk.roster.find(campaign.id) if each.name == "Isaiah Boone")
    (horse,) = mounts.mounts_of(desk.scene(boone.id))
    assert (horse.character.name, horse.rating("size")) == ("Horse", 10)


def test_campaign_files_import_whole(meaning, open_desk, tmp_path):
    desk = open_desk("new")
    for path in tmp_path.glob("*-campaign.json"):
        import_file(desk, path)
    assert as_far_as(meaning, spelt_out(desk)) == meaning


def test_rules_files_and_a_printed_sheet_import(meaning, open_desk, tmp_path):
    desk = open_desk("new")
    for path in tmp_path.glob("*-rules.json"):
        import_file(desk, path)
    assert len(desk.campaigns()) >= 5
    for campaign in desk.campaigns():
        assert rule_changes.rules_of(desk, campaign.id).entries["own-coin"].name == "Lucky coin"
    import_file(desk, tmp_path / "sheet.pdf")
    (arrived,) = (each for home in desk.campaigns() for each in desk.roster.find(home.id))
    assert arrived.name == meaning[arrived.id]["name"]
