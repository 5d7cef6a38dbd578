"""The cast, the trash, the journal and the history."""

from datetime import timedelta

import pytest

from frontier_desk.desk.campaign import (
    campaigns,
    cast,
    fights,
    history,
    journal,
    npcs,
    rolling,
    samples,
    trash,
)
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.importing.vault.lone_note import read_lone_note
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.files import file_name
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import change, documents_in, dry_gulch
from tests.playing import board_of


def names(desk, campaign, search=""):
    return [each.name for each in desk.roster.find(campaign.id, search)]


@pytest.mark.parametrize("search", ["lukasz", "ŁUKASZ", "明", "pena knife", "gunsmith", "100%_"])
def test_search_is_blind_to_case_and_accents(desk, search):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Gus"], name="Łukasz Peña 李明远", tags=("gunsmith",), notes="Sure, 100%_")
    assert names(desk, campaign, search) == ["Łukasz Peña 李明远"]


def test_secrets_are_searched_only_by_the_gm(desk):
    campaign, _ = dry_gulch(desk)
    assert names(desk, campaign, "shadow") == ["Silas Vane"]


def test_summaries_follow_the_rules_and_undo(open_desk):
    desk = open_desk()
    campaign, ids = dry_gulch(desk)
    desk.edit(
        ids["Mack"],
        "Rules",
        lambda scene: scene.but(rules=scene.rules.with_option("demanding-gunslinger", False)),
    )
    assert [each.roster.of(campaign.id)[ids["Mack"]].faults for each in (desk, open_desk())] == [
        0,
        0,
    ]
    desk.undo()
    assert [each.roster.of(campaign.id)[ids["Mack"]].faults for each in (desk, open_desk())] == [
        1,
        1,
    ]


def test_restoring_a_campaign_revives_only_what_went_with_it(open_desk):
    desk = open_desk()
    campaign, ids = dry_gulch(desk)
    trash.throw_away(desk, "characters", [ids["Gus"]])
    trash.throw_away(desk, "campaigns", [campaign.id])
    later = open_desk()
    assert later.campaigns() == []
    assert [item.name for item in finish(trash.listing(later))] == ["Dry Gulch", "Gus Pruitt"]
    finish(trash.restoring(later, finish(trash.listing(later))[:1]))
    assert len(names(later, campaign)) == 6


def test_a_fight_keeps_a_trashed_fighter_and_outlives_an_emptied_trash(desk):
    campaign, ids = dry_gulch(desk)
    (fight,) = desk.store.rows("fights", campaign.id)
    trash.throw_away(desk, "characters", [ids["Gus"]])
    scene = desk.any_scene(fight.id)
    assert (scene.members[ids["Gus"]].name, scene.trashed) == ("Gus Pruitt", {ids["Gus"]})
    finish(trash.emptying(desk))
    scene = desk.any_scene(fight.id)
    assert board_of(scene)
    trash.throw_away(desk, "campaigns", [campaign.id])
    finish(trash.emptying(desk))
    assert documents_in(desk) == {}


def test_copies_get_free_names_and_stay_in_their_game(desk):
    campaign, ids = dry_gulch(desk)
    finish(cast.copying_to(desk, finish(cast.copying_to(desk, [ids["Ada"]], campaign)), campaign))
    assert names(desk, campaign, "whitlock") == [
        "Ada Whitlock",
        "Ada Whitlock (2)",
        "Ada Whitlock (3)",
    ]
    other = campaigns.blank_campaign(desk, "boot-hill")
    campaigns.create(desk, other)
    with pytest.raises(Refusal, match="plays Boot Hill"):
        finish(cast.moving_to(desk, [ids["Ada"]], other))


def test_links_survive_a_rename_even_if_typed_before_their_target(desk):
    campaign, ids = dry_gulch(desk)
    page = JournalPage(title="Talk", text="[[mack calloway]] met [[Newcomer]].")
    journal.add_page(desk, campaign.id, page)
    newcomer = cast.create(desk, campaign)
    for id, name in ((newcomer, "Newcomer"), (newcomer, "Old Hand"), (ids["Mack"], "Mack Dade")):
        cast.rename(desk, id, name)
    links = journal.links_of(desk, campaign.id)
    assert links.for_editing(journal.page(desk, page.id).text) == "[[Mack Dade]] met [[Old Hand]]."
    assert [
        each.title
        for each in journal.backlinks(journal.pages(desk, campaign.id), newcomer, "Old Hand")
    ] == ["Talk"]


def test_editing_a_page_keeps_its_link_to_someone_in_the_trash(desk):
    campaign, ids = dry_gulch(desk)
    page = JournalPage(text="[[Gus Pruitt]]")
    journal.add_page(desk, campaign.id, page)
    trash.throw_away(desk, "characters", [ids["Gus"]])
    journal.change_page(desk, page.id, "Write", text="Poor [[Gus Pruitt]]")
    assert ids["Gus"] in journal.page(desk, page.id).text


def test_history_keeps_a_snapshot_for_every_ten_minutes(desk):
    _, ids = dry_gulch(desk)
    for name in ("First", "Second"):
        desk.clock.now += timedelta(minutes=10)
        change(desk, ids["Ada"], name="Typing")
        change(desk, ids["Ada"], name=name)
    past = [scene for _, scene in history.snapshots(desk, ids["Ada"])]
    assert [scene.character.name for scene in past] == ["Second", "First", "Ada Whitlock"]
    history.restore(desk, past[-1])
    assert desk.character(ids["Ada"]).name == "Ada Whitlock"
    times, scenes = zip(*history.snapshots(desk, ids["Ada"]), strict=True)
    assert [scene.character.name for scene in scenes[:3]] == ["Ada Whitlock", "Second", "First"]
    assert list(times) == sorted(times, reverse=True)


def test_a_saved_archetype_gives_its_numbers_but_not_its_secrets(desk):
    campaign, ids = dry_gulch(desk)
    npcs.save_as_archetype(desk, ids["Silas"], "Killer")
    blank = desk.blank_scene(desk.campaign(campaign.id))
    draft = npcs.draft([npcs.archetype_named(blank.rules, "killer")], 0, Names(()), desk.random)
    made = npcs.build(blank, draft).character
    assert made.ratings == desk.character(ids["Silas"]).ratings
    assert (made.name, made.secrets) == (draft.name, draft.motive)
    npcs.save_as_archetype(desk, ids["Silas"], "Gunfighter")
    assert npcs.archetype_named(desk.scene(ids["Silas"]).rules, "Gunfighter (2)").pattern


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_markdown_file_with_front_matter(tmp_path, line_end):
    front = ["---", "Date: 1875-06-02", "kind: Place", "GM only: yes", "mood: grim", "---"]
    text = line_end.join([*front, "# Peña’s well", "Deep."])
    (tmp_path / "well.md").write_bytes(text.encode("utf-16"))
    page = read_lone_note(Source.at(tmp_path / "well.md")).page
    assert (page.title, page.date, page.kind, page.visibility == "secret") == (
        "Peña’s well",
        "1875-06-02",
        "place",
        True,
    )
    assert (page.text, page.properties) == ("Deep.", {"mood": "grim"})


@pytest.mark.parametrize(
    ("title", "name"), [("../a/b:c", "a b c.pdf"), ("NUL", "_NUL.pdf"), ("", "Frontier Desk.pdf")]
)
def test_a_name_is_a_safe_file_name(title, name):
    assert file_name(title, ".pdf") == name


@pytest.mark.parametrize(
    "front", ["secrets: Ada did it\n---", "gm-only: yes\n--- ", "secret: a well\n..."]
)
def test_front_matter_that_may_be_secret_keeps_the_page_secret(tmp_path, front):
    (tmp_path / "page.md").write_text(f"---\n{front}\nText")
    assert read_lone_note(Source.at(tmp_path / "page.md")).page.visibility == "secret"


def test_a_heading_under_a_title_in_front_matter_is_kept(tmp_path):
    (tmp_path / "a.md").write_text("---\ntitle: Night one\ndate: June 14, 1875\n---\n# The ranch")
    page = read_lone_note(Source.at(tmp_path / "a.md")).page
    assert (page.title, page.date, page.text) == ("Night one", "1875-06-14", "# The ranch")


def test_a_second_posse_takes_the_other_side_and_its_figures_follow_it(desk):
    (campaign,) = samples.add_samples(desk, ["lotow"])
    posses = [each.id for each in desk.roster.find(campaign.id) if each.members]
    for posse in posses:
        change(desk, posse, role="pc")
    id = fights.create(desk, campaign.id)
    fights.add_from_cast(desk, id, posses)
    scene = desk.fight_scene(id)
    assert [scene.fight.fighter(posse).side for posse in posses] == ["posse", "opposition"]
    united = scene.game.fight_rules.change_side(scene, posses[1], "posse")
    assert {fighter.side for fighter in united.fight.fighters} == {"posse"}


def test_a_secret_fighters_shot_is_logged_without_the_name(desk):
    campaign, ids = dry_gulch(desk)
    (fight,) = fights.fights(desk, campaign.id)
    change(desk, ids["Silas"], visibility="secret")
    scene = desk.any_scene(fight.id)
    attack = procedure_for(scene, "fight-attack")
    inputs = attack.fill(scene, {"fighter": ids["Silas"], "target": ids["Gus"]})[1]
    rolling.roll(desk, campaign.id, fight.id, attack, inputs, rolling.dice(desk.random))

    def for_the_players():
        return PlayersView(desk, campaign.id).rolls(9)

    (shown,) = for_the_players()
    assert (shown.title, shown.steps) == ("Someone shoots Gus Pruitt", ())
    change(desk, ids["Silas"], name="The Stranger")
    assert for_the_players() == [shown]


def test_a_harrowed_npc_passes_for_a_stranger(desk):
    (campaign,) = samples.add_samples(desk, ["deadlands"])
    blank = desk.blank_scene(campaign)
    drifter = blank.rules.entries["harrowed-drifter"]
    npc = npcs.build(blank, npcs.NpcDraft(drifter, 1, "Eli", "Pale.", "Wants rest.", 1)).character
    assert (npc.concept, npc.secrets) == ("Stranger", "Harrowed drifter\nWants rest.")
    (fight,) = fights.fights(desk, campaign.id)
    fights.add_extras(desk, fight.id, "", 1, drifter, 1, "opposition")
    assert desk.character(desk.any_scene(fight.id).fight.ids[-1]).name == "Stranger"
