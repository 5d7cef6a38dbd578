"""Props in the journal and in files, and the bounties that posters put on characters."""

import pytest

from frontier_desk.desk.campaign import journal, posters, trash
from frontier_desk.desk.exporting import formats
from frontier_desk.desk.exporting.requests import ExportRequest, whole_campaign
from frontier_desk.desk.pages import history, search
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.money import read_reward
from frontier_desk.tabletop.props.mail import Telegram
from tests.keeping import change, dry_gulch, export, import_file, set_visibility
from tests.notes import export_notes, import_notes
from tests.paper import page_texts
from tests.pictures import plain_picture


def titled(desk, campaign_id, title):
    (page,) = [each for each in journal.pages(desk, campaign_id) if each.title == title]
    return page


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", (0, "")),
        ("500", (500, "")),
        ("$1,500", (1500, "")),
        ("1.500 $", (1500, "")),
        ("$20.00", (20, "")),
        ("$500 in gold", (500, "$500 in gold")),
        ("40 acres", (0, "40 acres")),
        ("$12345678901", (0, "$12345678901")),
    ],
)
def test_a_reward_is_dollars_or_words(typed, read):
    assert read_reward(typed) == read


def test_a_poster_is_filled_in_without_secrets(desk):
    _, ids = dry_gulch(desk)
    change(desk, ids["Hattie"], look="Freckles. %%A wig.%%", aliases=("Mrs Vane",))
    page = journal.page(desk, posters.poster_for(desk, ids["Hattie"]))
    assert (page.prop.name, page.prop.alias) == ("The woman with the lasso", "")
    assert page.prop.description.strip() == "Freckles."
    assert (page.prop.date, page.prop.issuer) == ("14 June 1875", "Marshal Orrin Tate, Dry Gulch")
    assert (page.visibility, page.prop.emblem) == ("hidden", "bandit")
    assert posters.poster_for(desk, ids["Hattie"]) == page.id


def test_players_know_a_bounty_while_they_know_its_poster(desk):
    campaign, ids = dry_gulch(desk)
    mack = ids["Mack"]

    def known():
        view = PlayersView(desk, campaign.id)
        assert view.hero_scene(mack).character.bounty == view.person(mack).bounty
        return view.person(mack).bounty

    page = posters.poster_for(desk, mack)
    posters.set_reward(desk, page, 200)
    assert (desk.roster.of(campaign.id)[mack].bounty, known()) == (200, 0)
    set_visibility(desk, [page], "known")
    assert known() == 200
    change(desk, mack, cover_name="Mr Lyle")
    assert known() == 0
    desk.undo()
    posters.set_bounty(desk, mack, 0)
    assert (known(), journal.page(desk, page).prop.reward) == (0, 200)
    desk.undo()
    trash.throw_away(desk, "pages", [page])
    assert (desk.character(mack).bounty, known()) == (200, 0)
    assert journal.page(desk, posters.poster_for(desk, mack)).prop.reward == 200


def test_the_title_follows_the_prop_until_it_is_given_one(desk):
    campaign, _ = dry_gulch(desk)
    page = JournalPage(kind="handout", title="Telegram", prop=Telegram())
    journal.add_page(desk, campaign.id, page)
    journal.change_page(desk, page.id, "Edit", prop=Telegram(to="Gus"))
    assert journal.page(desk, page.id).title == "Telegram to Gus"
    journal.change_page(desk, page.id, "Edit", title="The lure")
    journal.change_page(desk, page.id, "Edit", prop=Telegram(to="Mack"))
    assert journal.page(desk, page.id).title == "The lure"


def test_going_back_to_words_that_are_now_secret_hides_the_prop(desk):
    campaign, _ = dry_gulch(desk)
    past = titled(desk, campaign.id, "Wanted: Silas Vane")
    journal.change_page(desk, past.id, "Edit", prop=past.prop.but(alias="%%the Sexton%%"))
    assert finish(history.restoring(desk, past))


def test_a_search_finds_what_is_on_a_prop(desk):
    campaign, _ = dry_gulch(desk)
    (match,) = search.find(journal.pages(desk, campaign.id), "roan")
    assert match.page.title == "Wanted: Silas Vane"
    assert "roan" in match.line()


def test_the_poster_layout_prints_the_journal_s_poster_or_a_new_one(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    request = ExportRequest(campaign.id, [ids["Silas"], ids["Gus"]], layout="poster")
    path = export(desk, request, tmp_path / "a.pdf", crime="murder", reward="A good mule")
    silas, gus = page_texts(path.read_bytes())
    assert "SILAS VANE alias “the Sexton” For murder Six feet" in silas
    assert gus == "WANTED DEAD OR ALIVE GUS PRUITT For murder Stage guard A GOOD MULE REWARD"


def test_a_prop_prints_without_its_notes_and_markdown_has_both(desk, tmp_path):
    campaign, _ = dry_gulch(desk)
    request = ExportRequest(
        campaign.id, pages=[titled(desk, campaign.id, "Telegram from Red Mesa").id]
    )
    assert page_texts(export(desk, request, tmp_path / "a.pdf").read_bytes()) == [
        "Territorial Telegraph Co. From RED MESA To M. CALLOWAY Dated 14 JUNE 1875 "
        "STAGE DRIVER NOT IN HIS GRAVE STOP DID YOU SEND FOR HIM STOP UNDERTAKER"
    ]
    assert finish(formats.exporting(desk, request, ".pdf")).title == "Telegram to M. Calloway"
    markdown = export(desk, request, tmp_path / "a.md").read_text("utf-8")
    assert "> Did you send for him stop" in markdown
    assert "held it back" in markdown


def test_a_poster_comes_back_from_a_folder_of_notes_with_its_photograph(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    id = posters.poster_for(desk, ids["Silas"])
    posters.set_portrait(desk, id, "face.png", plain_picture())
    poster = journal.page(desk, id).prop.but(alias="the *Deacon* %%his own\nbrother%%")
    journal.change_page(desk, id, "Edit", prop=poster)
    (note,) = export_notes(desk, campaign.id, tmp_path / "notes").rglob("Wanted*.md")
    written = note.read_text("utf-8")
    assert "%%his own brother%%" in written
    note.write_text(written + "\nTorn down twice.\n", "utf-8")
    import_notes(desk, tmp_path / "notes", game="nwod-1875", campaign="Copy")
    (copy,) = [each for each in desk.campaigns() if each.id != campaign.id]
    page = titled(desk, copy.id, "Wanted: Silas Vane")
    assert (page.prop, page.text) == (poster, "Torn down twice.")
    assert desk.character(posters.subject_of(desk, page)).bounty == 500


def test_update_takes_a_changed_prop_and_keeps_what_a_players_file_lacks(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    id = posters.poster_for(desk, ids["Silas"])
    poster = journal.page(desk, id).prop.but(alias="the Deacon %%and the Bishop%%")
    journal.change_page(desk, id, "Edit", prop=poster, title="The lure", text="Mine.")
    before = journal.page(desk, id)
    request = whole_campaign(desk, campaign.id)
    theirs = export(desk, request, tmp_path / "theirs.json", for_players=True)
    mine = export(desk, request, tmp_path / "mine.json", with_secrets=True)
    import_file(desk, theirs, campaign=campaign.name, update=True)
    assert journal.page(desk, id) == before
    journal.change_page(desk, id, "Edit", prop=poster.but(crime="spitting"))
    import_file(desk, mine, campaign=campaign.name, update=True)
    assert journal.page(desk, id) == before
