"""Known, hidden and secret: where things start, what changes that, and what never does."""

from random import Random

import pytest

from frontier_desk.desk.campaign import campaigns, cast, fights, history, journal, samples
from frontier_desk.desk.campaign.visibility import make_known, visibility_of
from frontier_desk.desk.campaign.write_ups import write_to_journal
from frontier_desk.desk.exporting.requests import ExportRequest, whole_campaign
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from tests.keeping import change, dry_gulch, export, import_file, set_visibility
from tests.playing import perform


def everyone(desk):
    found = {}
    for campaign in desk.campaigns():
        for summary in desk.roster.find(campaign.id):
            found[summary.name] = visibility_of(desk, summary.id)
    return found


def only_character(desk, name):
    return desk.character(cast.called(desk, name, desk.campaigns()).id)


def begin(desk, fight):
    def first_step(scene):
        return perform(scene, scene.game.board.next_step(scene).act, Random(1))

    desk.edit(fight, "Begin", first_step)
    assert desk.fight_scene(fight).fight.stage == "running"


def npc(desk, campaign, name, visibility="hidden"):
    id = cast.create(desk, campaign, "npc")
    change(desk, id, name=name, visibility=visibility)
    return id


@pytest.fixture
def posse(desk):
    """The campaign, a secret posse of NPCs, and one of its figures, whose own mark is known."""
    (campaign,) = samples.add_samples(desk, ["lotow"])
    group = next(
        each for each in desk.roster.find(campaign.id) if each.members and each.role == "npc"
    )
    set_visibility(desk, [group.id], "known")
    set_visibility(desk, [group.id], "secret")
    assert desk.character(group.members[0]).visibility == "known"
    return campaign, group.id, group.members[0]


def test_new_npcs_and_pages_are_hidden_and_player_characters_known(desk):
    campaign, _ = dry_gulch(desk)
    page = JournalPage()
    journal.add_page(desk, campaign.id, page)
    new = [cast.create(desk, campaign, "npc"), page.id, cast.create(desk, campaign, "pc")]
    assert [visibility_of(desk, id) for id in new] == ["hidden", "hidden", "known"]


def test_showing_reveals_the_hidden_and_never_a_secret(desk):
    campaign, _ = dry_gulch(desk)
    pages = [JournalPage(), JournalPage(visibility="secret")]
    for page in pages:
        journal.add_page(desk, campaign.id, page)
    people = [npc(desk, campaign, "Orla"), npc(desk, campaign, "Crake", "secret")]
    fight = fights.create(desk, campaign.id)
    fights.add_from_cast(desk, fight, people)
    assert visibility_of(desk, fight) == "hidden"
    make_known(desk, [pages[0].id, pages[1].id, fight])
    seen = [visibility_of(desk, id) for id in (pages[0].id, pages[1].id, *people, fight)]
    assert seen == ["known", "secret", "known", "secret", "known"]


def test_hiding_a_secret_player_character_does_not_reveal_them(desk):
    _, ids = dry_gulch(desk)
    set_visibility(desk, [ids["Mack"]], "secret")
    assert set_visibility(desk, [ids["Mack"]], "hidden") == [ids["Mack"]]
    assert visibility_of(desk, ids["Mack"]) == "secret"


def test_a_fight_under_way_makes_its_hidden_fighters_known_in_the_same_step(desk):
    campaign, ids = dry_gulch(desk)
    early = npc(desk, campaign, "Orla")
    late = npc(desk, campaign, "Jeb")
    secret = npc(desk, campaign, "Crake", "secret")
    fight = fights.create(desk, campaign.id)
    fights.add_from_cast(desk, fight, [ids["Mack"], early, secret])
    assert visibility_of(desk, early) == "hidden"
    begin(desk, fight)
    fights.add_from_cast(desk, fight, [late])
    assert [visibility_of(desk, id) for id in (early, late, secret)] == ["known", "known", "secret"]
    desk.undo()
    assert [visibility_of(desk, id) for id in (early, late)] == ["known", "hidden"]
    desk.undo()
    assert visibility_of(desk, early) == "hidden"


def test_a_group_is_made_known_with_its_figures_but_for_a_secret_one(desk, posse):
    _, group, _ = posse
    spy, other = desk.character(group).members[:2]
    set_visibility(desk, [spy], "secret")
    set_visibility(desk, [other], "hidden")
    assert set_visibility(desk, [other], "known") == [other]
    set_visibility(desk, [other], "hidden")
    set_visibility(desk, [group], "known")
    assert [visibility_of(desk, id) for id in (spy, other)] == ["secret", "known"]


def test_a_secret_groups_figure_stays_secret_in_a_fight_and_its_write_up(desk, posse):
    campaign, _, figure = posse
    fight = fights.create(desk, campaign.id)
    fights.add_from_cast(desk, fight, [figure])
    assert desk.fight_scene(fight).visibility_of(figure) == "secret"
    assert visibility_of(desk, write_to_journal(desk, fight)) == "secret"
    desk.edit(fight, "Leave", lambda scene: scene.game.fight_rules.leave(scene, figure))
    assert visibility_of(desk, write_to_journal(desk, fight)) == "secret"
    empty = fights.create(desk, campaign.id)
    assert visibility_of(desk, write_to_journal(desk, empty)) == "hidden"


@pytest.mark.parametrize("visibility", ["hidden", "secret"])
def test_a_figure_who_leaves_their_group_is_as_hidden_as_it_was(
    desk, posse, open_desk, tmp_path, visibility
):
    campaign, group, figure = posse
    set_visibility(desk, [group], visibility)
    for suffix in ("csv", "json"):
        order = ExportRequest(campaign.id, [figure], with_secrets=True)
        elsewhere = open_desk(suffix)
        import_file(elsewhere, export(desk, order, tmp_path / f"figure.{suffix}"))
        assert list(everyone(elsewhere).values()) == [visibility]
    other = campaigns.blank_campaign(desk, "lotow", "Next door")
    campaigns.create(desk, other)
    copies = [
        *finish(cast.copying_to(desk, [figure], campaign)),
        *finish(cast.copying_to(desk, [figure], other)),
    ]
    finish(cast.moving_to(desk, [figure], other))
    assert [visibility_of(desk, id) for id in (*copies, figure)] == [visibility] * 3


def test_going_back_in_a_characters_history_reveals_nothing(desk):
    campaign, _ = dry_gulch(desk)
    id = npc(desk, campaign, "Orla", "known")
    past = desk.scene(id)
    change(desk, id, name="Orla Crake", visibility="secret", cover_name="The widow")
    history.restore(desk, past)
    restored = desk.character(id)
    assert (restored.name, restored.cover_name) == ("Orla", "The widow")
    assert visibility_of(desk, id) == "secret"


@pytest.mark.parametrize("with_secrets", [False, True])
def test_a_players_file_reveals_nothing(desk, open_desk, tmp_path, with_secrets):
    campaign, _ = dry_gulch(desk)
    id = npc(desk, campaign, "Crake")
    change(desk, id, cover_name="Mr Lyle")
    order = ExportRequest(campaign.id, [id], with_secrets=True)
    player = open_desk("player")
    import_file(player, export(desk, order, tmp_path / "out.json"))
    change(player, id, visibility="known", cover_name="", role="pc", notes="Tall")
    order = ExportRequest(player.home_of(id), [id], with_secrets=with_secrets)
    import_file(desk, export(player, order, tmp_path / "back.json"), update=True)
    merged = desk.character(id)
    assert (merged.notes, merged.cover_name) == ("Tall", "Mr Lyle")
    assert visibility_of(desk, id) == "hidden"


def test_an_older_campaign_file_does_not_reveal_a_page_hidden_since(desk, tmp_path):
    campaign, _ = dry_gulch(desk)
    page = JournalPage(title="The Jail", visibility="known")
    journal.add_page(desk, campaign.id, page)
    path = export(desk, whole_campaign(desk, campaign.id), tmp_path / "all.json")
    set_visibility(desk, [page.id], "hidden")
    import_file(desk, path, campaign=campaign.name, update=True)
    assert visibility_of(desk, page.id) == "hidden"


def test_a_secret_column_marks_a_character_or_holds_their_secret(desk, tmp_path):
    path = tmp_path / "people.csv"
    path.write_text(
        "Name,[Storyteller] Notes,Secret,Known\n"
        "Edna Voss,She burnt the mill.,no,yes\n"
        "Lyle Marsh,,yes,yes\n"
        "Tom Reed,,Owes the bank,\n"
    )
    import_file(desk, path, "boot-hill")
    assert everyone(desk) == {"Edna Voss": "known", "Lyle Marsh": "secret", "Tom Reed": "hidden"}
    edna = only_character(desk, "Edna")
    assert (edna.notes, edna.secrets) == ("", "[Storyteller] Notes: She burnt the mill.")
    assert only_character(desk, "Lyle").secrets == ""
    assert only_character(desk, "Tom").secrets == "Owes the bank"


@pytest.mark.parametrize("title", ["(Referee) Notes", "[Spoiler] Faction", "[True] Name"])
def test_text_under_an_unknown_prefix_is_secret(desk, tmp_path, title):
    path = tmp_path / "people.csv"
    path.write_text(f"{title},Name,[Public] Concept,[Physical] Strength\nThe Ring,Edna,Cook,3\n")
    import_file(desk, path, "nwod-1875")
    edna = only_character(desk, "Edna")
    assert (edna.name, edna.notes, edna.faction, edna.concept) == ("Edna", "", "", "Cook")
    assert edna.secrets == f"{title}: The Ring"
    assert edna.ratings["strength"] == 3


def test_visibility_and_cover_names_go_to_a_spreadsheet_and_back(desk, open_desk, tmp_path):
    campaign, _ = dry_gulch(desk)
    ids = [npc(desk, campaign, each, each) for each in ("known", "hidden", "secret")]
    change(desk, ids[0], cover_name="Mr Lyle")
    order = ExportRequest(campaign.id, ids, with_secrets=True)
    there = open_desk("there")
    import_file(there, export(desk, order, tmp_path / "all.csv"))
    assert everyone(there) == {"known": "known", "hidden": "hidden", "secret": "secret"}
    assert only_character(there, "known").cover_name == "Mr Lyle"
    plain = export(desk, order, tmp_path / "plain.csv", with_secrets=False).read_text("utf-8")
    assert [line.split(",")[0] for line in plain.splitlines()[1:]] == ["known", "hidden"]
    assert "Lyle" not in plain


@pytest.mark.parametrize("visibility", ["known", "hidden", "secret"])
def test_a_page_comes_back_from_markdown_as_it_was(desk, open_desk, tmp_path, visibility):
    campaign, _ = dry_gulch(desk)
    page = JournalPage(
        title="The Well", kind="place", date="1875-06-02", text="Dry.", visibility=visibility
    )
    journal.add_page(desk, campaign.id, page)
    order = ExportRequest(campaign.id, pages=[page.id], with_secrets=True)
    there = open_desk("there")
    import_file(there, export(desk, order, tmp_path / "well.md"), "nwod-1875")
    (arrived,) = journal.pages(there, there.campaigns()[0].id)
    assert arrived.but(id=page.id) == page.but(file_name="well")


@pytest.mark.parametrize("into", ["", "Mesa"])
def test_a_campaign_imported_as_known_keeps_its_secrets(desk, open_desk, tmp_path, into):
    campaign, _ = dry_gulch(desk)
    npc(desk, campaign, "Orla")
    npc(desk, campaign, "Crake", "secret")
    journal.add_page(desk, campaign.id, JournalPage(title="Prep"))
    order = whole_campaign(desk, campaign.id, with_secrets=True)
    there = open_desk("there")
    if into:
        campaigns.create(there, campaigns.blank_campaign(there, "nwod-1875", into))
    import_file(there, export(desk, order, tmp_path / "all.json"), campaign=into, known=True)
    assert (everyone(there)["Orla"], everyone(there)["Crake"]) == ("known", "secret")
    pages = journal.pages(there, there.campaigns()[0].id)
    assert {page.visibility for page in pages} == {"known", "secret"}
