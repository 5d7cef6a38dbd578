import pytest

from frontier_desk.desk.campaign import calendar, campaigns, fights, journal, samples
from frontier_desk.desk.exporting import requests
from frontier_desk.desk.nights import closing, purse, recaps, threads, tonight
from frontier_desk.desk.nights.closing import Closing
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.prose.passages import revealed, without_passages
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.clock import days_later
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.night import Recap
from tests.keeping import change, documents_in, dry_gulch, export, import_file, set_visibility


def close(desk, home, **chosen):
    with closing.new_step(desk) as step:
        return finish(closing.closing(desk, step, home, Closing(**chosen)))


def gathered(desk, home):
    return recaps.gather(desk, home, tonight.current(desk, home))


def write(desk, home, **fields):
    page = JournalPage(**fields)
    journal.add_page(desk, home, page)
    return page.id


def sample(desk, game_id):
    return samples.add_samples(desk, [game_id])[0].id


def test_a_recap_has_only_what_happened_tonight_and_keeps_the_gms_part_secret(desk):
    campaign, ids = dry_gulch(desk)
    home = campaign.id
    well = write(desk, home, title="Well", text="Deep. %%It holds lye.%%", visibility="known")
    plot = write(desk, home, title="Plot", text="%%The marshal is paid.%%")
    set_visibility(desk, [ids["Ada"], ids["Hattie"]], "hidden")
    set_visibility(desk, [ids["Silas"]], "known")
    tonight.begin(desk, home)
    assert gathered(desk, home) == Recap()
    set_visibility(desk, [ids["Ada"]], "known")
    change(desk, ids["Silas"], status="dead")
    change(desk, ids["Hattie"], status="dead")
    journal.reveal(desk, well, 0)
    journal.reveal(desk, plot, 0)
    dance = calendar.add_event(desk, home, "A dance", campaign.date, visibility="known")
    tonight.write_notes(desk, home, "They blame %%the doctor%% and [[Gus Pruitt]].")
    (fight,) = fights.fights(desk, home)
    with desk.step("Fight") as step:
        step.put(fight.but(stage="finished"))

    recap = gathered(desk, home)
    assert (recap.met, recap.learned) == ((ids["Ada"],), (dance,))
    assert set(recap.deaths) == {ids["Silas"], ids["Hattie"]}
    public = recaps.for_players(desk, home, recap)
    assert (public.deaths, public.notes) == ((ids["Silas"],), "")
    draft = recaps.draft(desk, home, recap)
    for_players = PlayersView(desk, home).text(draft)
    for words in (fight.name, "Silas Vane", "Ada Whitlock", "A dance", "It holds lye."):
        assert words in for_players
    for words in ("Hattie", "marshal", "blame", "doctor", "Gus"):
        assert words in draft
        assert words not in for_players

    night = tonight.current(desk, home).id
    close(desk, home, recap=draft)
    assert journal.page(desk, night).night.recap == recap
    assert journal.page(desk, night).text.endswith(draft)
    assert gathered(desk, home) == Recap()


def test_a_passage_that_is_made_secret_again_stays_out_of_the_recap(desk):
    home = sample(desk, "twtw")
    well = write(desk, home, text="%%It holds lye.%%", visibility="known")
    tonight.begin(desk, home)
    journal.reveal(desk, well, 0)
    journal.change_page(desk, well, "Hide", text="%%It holds lye.%%")
    assert gathered(desk, home).passages == ()


def test_a_copy_of_the_campaign_is_in_the_same_night(desk):
    home = sample(desk, "twtw")
    tonight.write_notes(desk, home, "Rain")
    assert gathered(desk, finish(campaigns.duplicating(desk, home))) == Recap(notes="Rain")


@pytest.mark.parametrize("visibility", ["hidden", "known"])
def test_a_recap_can_be_shown_without_the_preparation(desk, visibility):
    home = dry_gulch(desk)[0].id
    id = tonight.current(desk, home).id
    prep = "## Plan\n\nHattie changes sides. %%She lies.%%\n\n- [ ] Burn the barn"
    journal.change_page(desk, id, "Prepare", text=prep, visibility=visibility)
    close(desk, home, recap="We rode out.")
    page = journal.page(desk, id)
    assert "We rode out." in without_passages(page.text)
    assert ("Hattie" in without_passages(page.text)) == (visibility == "known")
    assert len(journal.tick_boxes(page)) == 1
    if visibility == "hidden":
        opened = without_passages(revealed(page.text, 0))
        assert ("Hattie" in opened, "lies" in opened) == (True, False)


def test_closing_awards_heals_moves_the_date_and_opens_the_next_night_in_one_step(desk):
    campaign, ids = dry_gulch(desk)
    home = campaign.id
    threads.add(desk, home, "Who warned [[Silas Vane]]?")
    tonight.pin(desk, home, [ids["Ada"]])
    night = tonight.current(desk, home)
    mack = desk.character(ids["Mack"])
    before = documents_in(desk)
    close(desk, home, awards={ids["Mack"]: 3, ids["Gus"]: 1}, days=30, played="2026-03-07")
    assert desk.character(ids["Mack"]).balance == mack.balance + 3
    assert desk.scene(ids["Mack"]).injury == "unhurt"
    assert desk.character(ids["Gus"]).ledger[-1].amount == 1
    closed = journal.page(desk, night.id)
    assert (closed.closed, closed.played, closed.date) == (True, "2026-03-07", campaign.date)
    following = tonight.current(desk, home)
    assert following.is_under_way
    assert following.date == desk.campaign(home).date == days_later(campaign.date, 30)
    assert ids["Ada"] in following.pinned
    links = journal.links_of(desk, home)
    remaining = [thread.words(links) for thread in threads.open_threads(desk, home)]
    assert remaining.count("Who warned Silas Vane?") == 1
    desk.undo()
    assert documents_in(desk) == before
    assert desk.scene(ids["Mack"]).injury != "unhurt"


def test_a_ledger_does_not_name_a_night_that_the_players_do_not_know(desk):
    campaign, ids = dry_gulch(desk)
    tonight.switch_to(desk, write(desk, campaign.id, kind="night", title="Ada’s betrayal"))
    close(desk, campaign.id, awards={ids["Gus"]: 1})
    assert english(desk.character(ids["Gus"]).ledger[-1].note) == "Game night"


@pytest.mark.parametrize(
    ("game_id", "paid"), [("deadlands", 1275), ("boot-hill", 1200), ("lotow", 1200)]
)
def test_no_cent_is_made_or_lost_in_sharing(desk, game_id, paid):
    home = sample(desk, game_id)
    hero = next(each for each in closing.heroes(desk, home) if each.has_cash)
    cents = desk.game(home).cents
    held = cents(desk.scene(hero.id))
    in_purse = desk.campaign(home).purse
    close(desk, home, takings=5000, shares={hero.id: 1275})
    assert cents(desk.scene(hero.id)) == held + paid
    assert desk.campaign(home).purse == in_purse + 5000 - paid
    before = documents_in(desk)
    with pytest.raises(Refusal):
        close(desk, home, shares={hero.id: in_purse + 5000})
    with pytest.raises(Refusal):
        purse.pay(desk, home, -in_purse - 5000)
    assert documents_in(desk) == before


def test_a_prepared_night_comes_next_and_another_can_take_over(desk):
    home = sample(desk, "twtw")
    tonight.write_notes(desk, home, "Rain")
    first = tonight.current(desk, home).id
    other = write(desk, home, kind="night", title="The bank")
    tonight.switch_to(desk, other)
    assert gathered(desk, home).notes == "Rain"
    close(desk, home)
    assert tonight.current(desk, home).id == first
    assert gathered(desk, home).notes == ""


@pytest.mark.parametrize("game_id", ["nwod-1875", "deadlands", "lotow", "boot-hill", "twtw"])
def test_someone_is_improvised_hidden_pinned_and_in_one_step(desk, game_id):
    home = sample(desk, game_id)
    before = documents_in(desk)
    person = desk.character(tonight.improvise(desk, home, "The depot"))
    assert all([person.name, person.look, person.voice, person.want])
    assert (person.whereabouts, person.visibility) == ("The depot", "hidden")
    assert tonight.current(desk, home).pinned[0] == person.id
    desk.undo()
    assert documents_in(desk) == before


def test_a_thread_added_to_a_night_that_the_players_know_is_secret(desk):
    home = sample(desk, "twtw")
    night = write(desk, home, kind="night", text="We ride.", visibility="known")
    tonight.switch_to(desk, night)
    threads.add(desk, home, "The marshal is paid")
    assert threads.open_threads(desk, home)[0].is_secret
    assert PlayersView(desk, home).page(night).text.strip() == "We ride."


def test_a_backup_brings_back_the_night_as_it_stood(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    tonight.write_notes(desk, campaign.id, "Rain")
    purse.pay(desk, campaign.id, 250)
    change(desk, ids["Silas"], status="dead")
    request = requests.whole_campaign(desk, campaign.id, with_secrets=True)
    import_file(desk, export(desk, request, tmp_path / "backup.frontier"))
    (copy,) = [each for each in desk.campaigns() if each.id != campaign.id]
    recap = gathered(desk, copy.id)
    assert [desk.character(id).name for id in recap.deaths] == ["Silas Vane"]
    assert recap.but(deaths=()) == Recap(notes="Rain")
    assert copy.purse == campaign.purse + 250


def test_the_next_night_follows_the_gms_own_numbers(desk):
    home = sample(desk, "twtw")
    write(desk, home, kind="night", title="27. The stage is late", closed=True)
    write(desk, home, kind="night", title="The 310 to Yuma", closed=True)
    assert tonight.blank_night(desk, home).title == "Night 28"
