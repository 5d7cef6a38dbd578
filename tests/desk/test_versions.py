"""Older records are upgraded on the way in, and newer ones are named and left alone."""

import json

import pytest

from frontier_desk.desk.campaign import campaigns, cast, history, journal, npcs
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.exporting import requests
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Damaged, DocumentKind, Newer, load
from frontier_desk.tabletop.messages import Refusal, render
from tests.keeping import documents_in, dry_gulch, export, import_file

NEXT_VERSION = DOCUMENT_VERSION + 1


def store_as(desk, table_name, id, version, **fields):
    row = desk.row(table_name, id)
    data = json.dumps(json.loads(row.document) | fields).encode()
    with desk.step("Another release") as step:
        step.set_row(table_name, id, row._replace(version=version, document=data))


def backed_up(desk, campaign, path):
    return export(desk, requests.whole_campaign(desk, campaign.id, with_secrets=True), path)


def heading_to_title(raw, version):
    if version == 1:
        raw["title"] = raw.pop("heading")


def test_an_upgrade_runs_only_on_older_data_and_never_on_the_callers():
    kind = DocumentKind(JournalPage, (heading_to_title,))
    old = {"heading": "The well"}
    assert load(old, kind, 1).title == "The well"
    assert old == {"heading": "The well"}
    assert load(b'{"title": "The mine"}', kind, DOCUMENT_VERSION).title == "The mine"


@pytest.mark.parametrize(("data", "version"), [(b"{}", 1), (b"[]", 1), (b"{", 1), (b"{}", 0)])
def test_what_an_upgrade_cannot_take_is_damaged(data, version):
    with pytest.raises(Damaged):
        load(data, DocumentKind(JournalPage, (heading_to_title,)), version)


@pytest.fixture
def old_mack(desk, monkeypatch):
    """Mack, stored under a version that called a concept a trade, in a game that upgrades that."""

    def upgrade(raw, version):
        if version == 1 and "trade" in raw:
            raw["concept"] = raw.pop("trade")

    campaign, ids = dry_gulch(desk)
    game = desk.game(campaign.id)
    steps = (*game.character_kind.upgrades, upgrade)
    monkeypatch.setattr(game, "character_kind", DocumentKind(game.character_type, steps))
    store_as(desk, "characters", ids["Mack"], 1, trade="Cooper")
    return campaign, ids["Mack"]


def concept_of_mack(desk, campaign_id):
    return desk.character(cast.called(desk, "Mack", [desk.campaign(campaign_id)]).id).concept


def test_an_old_character_is_upgraded_however_it_is_copied(desk, old_mack, open_desk, tmp_path):
    campaign, mack = old_mack
    assert history.snapshots(desk, mack)[0][1].character.concept == "Cooper"
    assert concept_of_mack(desk, finish(campaigns.duplicating(desk, campaign.id))) == "Cooper"
    there = open_desk("there")
    import_file(there, backed_up(desk, campaign, tmp_path / "gulch.frontier"))
    assert concept_of_mack(there, campaign.id) == "Cooper"
    (copy,) = finish(cast.copying_to(desk, [mack], campaign))
    assert desk.character(copy).concept == "Cooper"


def test_an_old_file_is_upgraded_with_its_history(desk, old_mack, open_desk, tmp_path):
    campaign, mack = old_mack
    path = backed_up(desk, campaign, tmp_path / "gulch.json")
    data = json.loads(path.read_bytes())
    character = {"id": mack, "name": "Mack", "trade": "Farrier"}
    past = {"taken": "1999-01-01T00:00", "character": character}
    head = {key: data[key] for key in ("format", "contents", "campaign")}
    path.write_text(json.dumps(head | {"characters": [character], "history": [past], "version": 1}))
    there = open_desk("there")
    import_file(there, path)
    assert concept_of_mack(there, campaign.id) == "Farrier"
    assert {scene.character.concept for _, scene in history.snapshots(there, mack)} == {"Farrier"}


def with_quoted_archetype(text):
    entry = {"id": "a", "kind": "archetype", "name": "Killer", "origin": "yours"}
    return {"entries": {"a": entry | {"fields": {"pattern": text}}}}


def a_killer(desk, campaign_id):
    blank = desk.blank_scene(desk.campaign(campaign_id))
    archetype = npcs.archetype_named(blank.rules, "Killer")
    return npcs.build(blank, npcs.draft([archetype], 0, Names(()), desk.random)).character


def test_an_archetype_of_version_1_is_unquoted_and_upgraded(desk, old_mack):
    campaign, _ = old_mack
    amendments = with_quoted_archetype('{"ratings": {"wits": 4}, "trade": "Killer"}')
    draft = {"base": amendments, "wanted": amendments}
    store_as(desk, "campaigns", campaign.id, 1, amendments=amendments, draft=draft)
    upgraded = desk.campaign(campaign.id)
    assert upgraded.amendments.entries["a"].fields == {}
    assert upgraded.draft.base == upgraded.draft.wanted == upgraded.amendments
    campaigns.change(desk, campaign.id, "Save it under the present version", date="1875-07-04")
    assert a_killer(desk, campaign.id).ratings == {"wits": 4}


def test_a_damaged_archetype_does_not_take_its_campaign_along(desk):
    campaign, _ = dry_gulch(desk)
    store_as(desk, "campaigns", campaign.id, 1, amendments=with_quoted_archetype('{"rat'))
    with pytest.raises(Refusal, match="Killer is damaged"):
        a_killer(desk, campaign.id)


def test_a_newer_character_is_called_newer_and_never_written_over(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    past = desk.scene(ids["Mack"])
    store_as(desk, "characters", ids["Mack"], NEXT_VERSION, hat="tall")
    before = documents_in(desk)
    summary = desk.roster.of(campaign.id)[ids["Mack"]]
    assert (summary.name, render(summary.why_unreadable)) == (past.character.name, "newer")
    with pytest.raises(Newer):
        history.restore(desk, past)
    with pytest.raises(Newer):
        export(
            desk, ExportRequest(campaign.id, [ids["Mack"]], with_secrets=True), tmp_path / "a.json"
        )
    assert documents_in(desk) == before


def test_a_newer_record_keeps_its_version_in_a_backup_and_a_duplicate(desk, open_desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    store_as(desk, "characters", ids["Mack"], NEXT_VERSION, hat="tall")
    there = open_desk("there")
    import_file(there, backed_up(desk, campaign, tmp_path / "gulch.frontier"))
    arrived = there.row("characters", ids["Mack"])
    assert arrived.version == NEXT_VERSION
    assert arrived.document == desk.row("characters", ids["Mack"]).document
    copy = finish(campaigns.duplicating(desk, campaign.id))
    assert [each.newer for each in desk.roster.find(copy) if each.unreadable] == [True]


def test_newer_and_damaged_pages_are_told_apart(desk):
    campaign, _ = dry_gulch(desk)
    newer, damaged, *_ = journal.pages(desk, campaign.id)
    store_as(desk, "pages", newer.id, NEXT_VERSION, weather="x")
    journal.pages(desk, campaign.id)
    assert "amaged" not in render(desk.damage_report())
    store_as(desk, "pages", damaged.id, DOCUMENT_VERSION, weather="x")
    journal.pages(desk, campaign.id)
    about_damaged, about_newer = render(desk.damage_report()).split("Saved by a newer")
    assert damaged.title in about_damaged
    assert newer.title in about_newer
