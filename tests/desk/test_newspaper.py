import re
from datetime import date
from itertools import pairwise

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import calendar, campaigns, fights, journal, posters, rolling
from frontier_desk.desk.campaign.visibility import make_known
from frontier_desk.desk.newspaper import issues, phrases
from frontier_desk.desk.newspaper.facts import Facts, Fighters, FightFacts, Person
from frontier_desk.desk.newspaper.stories import advertisement, front_page
from frontier_desk.desk.newspaper.voice import Voice, described
from frontier_desk.desk.nights import closing, recaps, tonight
from frontier_desk.desk.nights.closing import Closing
from frontier_desk.desk.pages import filing
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.clock import days_later
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.night import Night
from frontier_desk.tabletop.props.mail import Letter
from tests import markers
from tests.keeping import change, documents_in, dry_gulch, set_visibility
from tests.markers import HIDDEN, SECRET


def close(desk, home, **chosen):
    """Gives the page of the night's issue."""
    tonight.begin(desk, home)
    night = tonight.current(desk, home)
    with closing.new_step(desk) as step:
        finish(closing.closing(desk, step, home, Closing(with_newspaper=True, **chosen)))
    return issues.issue_of(desk, home, night)


def printed(page):
    return "\n".join(page.prop.words())


def fight_out(desk, fight_id):
    make_known(desk, [fight_id])
    dice = rolling.dice(desk.random)
    desk.edit(fight_id, "Fight", lambda scene: autoplay(scene.game.fight_rules, scene, dice))


def bare_campaign(desk):
    campaign = campaigns.blank_campaign(desk, "twtw", "Bare").but(date="1876-05-01")
    with desk.step("New") as step:
        step.put(campaign)
    return campaign.id


def write(desk, home, **fields):
    page = JournalPage(**fields)
    journal.add_page(desk, home, page)
    return page.id


def post_bounty(desk, id, dollars, visibility):
    page_id = posters.poster_for(desk, id)
    posters.set_reward(desk, page_id, dollars)
    set_visibility(desk, [page_id], visibility)


@pytest.mark.parametrize("game_id", list(GAMES))
def test_nothing_that_the_players_do_not_know_is_printed(desk, game_id):
    planted = markers.plant(desk, game_id)
    home = planted.campaign
    today = desk.campaign(home).date
    people = [planted.known, planted.covered, planted.hidden, planted.secret]
    set_visibility(desk, [planted.known, planted.covered, planted.page], "hidden")
    tonight.begin(desk, home)
    set_visibility(desk, [planted.known, planted.covered, planted.page], "known")
    tonight.write_notes(desk, home, f"{SECRET}notes")
    linked = [f"Ask [[{id}|x]] about it." for id in people]
    typed = [f"Beware of {HIDDEN}name.", f"Beware of {SECRET}name.", f"Rain. %%{SECRET}remark%%"]
    lines = "\n".join([*typed, *reversed(linked), "%%", f"{SECRET}long", "%%"])
    issues.write_for_press(desk, home, "rumours", lines)
    issues.write_for_press(desk, home, "advertisements", lines)
    passage = " ".join(["The well holds lye.", *linked, *typed[:2]])
    for visibility, words in [("known", passage), ("hidden", HIDDEN), ("secret", SECRET)]:
        text = f"%%{words}%% %%{SECRET}unrevealed%%"
        journal.reveal(desk, write(desk, home, title="Well", text=text, visibility=visibility), 0)
    for day in (today, days_later(today, 2)):
        calendar.add_event(desk, home, f"{HIDDEN}event", day)
        calendar.add_event(desk, home, f"A dance %%{SECRET}event%%", day, visibility="known")
    post_bounty(desk, planted.hidden, 777, "hidden")
    post_bounty(desk, planted.secret, 777, "secret")
    meeting = close(desk, home)
    with desk.step("Fight") as step:
        fight = desk.fight_scene(planted.fight).fight
        step.put(fight.but(name=f"The end of {HIDDEN}name", stage="finished"))
    for id in people:
        change(desk, id, status="dead")
    night = tonight.begun(desk, home)
    killing = close(desk, home)
    again = journal.page(desk, issues.draft_for(desk, night.id))

    assert all(words in printed(meeting) for words in ("holds lye.", "A dance.", "Rain."))
    assert "lives lost" in printed(killing)
    for page in (meeting, killing, again):
        assert markers.markers_in(repr(page)) == []
        assert "777" not in printed(page)
        assert markers.KNOWN_PERSON in printed(page)
        assert "Tall Stranger" in printed(page)


def test_a_doctor_who_is_fetched_afterwards_did_not_fight(desk):
    campaign, ids = dry_gulch(desk)
    tonight.begin(desk, campaign.id)
    (fight,) = fights.fights(desk, campaign.id)
    fight_out(desk, fight.id)
    fights.add_from_cast(desk, fight.id, [ids["Inés"]])

    def as_a_helper(scene):
        return scene.but(fight=scene.fight.with_fighters([ids["Inés"]], came_to_help=True))

    desk.edit(fight.id, "Fetch a doctor", as_a_helper)
    story = close(desk, campaign.id).prop.pieces[0].text
    assert "Gus Pruitt" in story
    assert "Inés" not in story


def test_a_night_becomes_a_front_page_in_the_step_that_closes_it(desk):
    campaign, ids = dry_gulch(desk)
    home = campaign.id
    tonight.begin(desk, home)
    (fight,) = fights.fights(desk, home)
    fight_out(desk, fight.id)
    change(desk, ids["Silas"], status="dead")
    post_bounty(desk, ids["Hattie"], 1500, "known")
    set_visibility(desk, [ids["Ada"]], "known")
    before = documents_in(desk)

    page = close(desk, home)

    paper = page.prop
    assert (page.title, paper.date) == ("Dry Gulch Clarion, No. 8", "Monday 14 June 1875")
    assert "High Noon on Main Street\nOne life lost" in printed(page)
    assert "Ada Whitlock, Telegrapher," in printed(page)
    assert "18 June: The circuit judge arrives.\nFull moon on 18 June." in printed(page)
    by_kind = {piece.kind: piece for piece in paper.pieces}
    assert by_kind["notice"].text == "Silas Vane, Gunfighter."
    poster = by_kind["poster"]
    assert (poster.subheading, poster.text) == ("The woman with the lasso", "$1,500")
    assert page.id in tonight.current(desk, home).pinned
    assert PlayersView(desk, home).page(page.id) is None
    desk.undo()
    assert documents_in(desk) == before


def test_a_fight_before_the_night_was_opened_is_told_once(desk):
    campaign, ids = dry_gulch(desk)
    home = campaign.id
    (fight,) = fights.fights(desk, home)
    fight_out(desk, fight.id)
    desk.edit(fight.id, "End", lambda scene: scene.but(fight=scene.fight.but(stage="finished")))
    change(desk, ids["Silas"], status="dead")
    change(desk, ids["Inés"], status="dead")

    first = close(desk, home)
    journal.change_page(desk, tonight.current(desk, home).id, "Forget", night=Night())
    second = close(desk, home)

    assert "High Noon on Main Street\nOne life lost" in printed(first)
    assert "Inés" not in printed(first)
    assert "High Noon" not in printed(second)


@pytest.mark.parametrize("kind", ["place", "event"])
def test_a_props_own_notes_stay_out_after_a_change_of_kind(desk, kind):
    home = bare_campaign(desk)
    tonight.begin(desk, home)
    private = {"title": f"{SECRET}title", "text": f"{SECRET}notes", "date": "1876-05-02"}
    id = write(desk, home, kind="handout", visibility="known", prop=Letter(), **private)
    finish(filing.setting_kind(desk, [id], kind))
    assert markers.markers_in(printed(close(desk, home))) == []


def test_the_name_is_remembered_and_quiet_issues_differ(desk):
    home = bare_campaign(desk)
    first = close(desk, home)
    assert first.title == "Territorial Clarion, No. 1"
    journal.change_page(desk, first.id, "Rename", prop=first.prop.but(name="Bugle", number=40))
    papers = [first.prop, close(desk, home).prop, close(desk, home).prop]
    assert [paper.title() for paper in papers[1:]] == ["Bugle, No. 41", "Bugle, No. 42"]
    assert all(len(paper.pieces) >= 6 and paper.headline for paper in papers)
    assert len({paper.headline for paper in papers[1:]}) == 2
    shared = set(papers[1].pieces) & set(papers[2].pieces)
    assert [piece.heading for piece in shared] == ["Almanac"]


def test_showing_a_paper_is_no_news_but_a_standing_bounty_is(desk):
    home = dry_gulch(desk)[0].id
    make_known(desk, [close(desk, home).id])
    assert recaps.gather(desk, home, tonight.current(desk, home)).learned == ()
    assert "Wanted\nSilas Vane\n$500" in printed(close(desk, home))


def test_a_rumour_is_printed_once_and_waits_while_it_names_a_stranger(desk):
    campaign, ids = dry_gulch(desk)
    home = campaign.id
    waiting = "Wren Tallow casts no shadow"
    issues.write_for_press(desk, home, "rumours", f"{waiting}\n- the river is low %%true%%")
    assert issues.held_back(desk, home) == [waiting]
    first = printed(close(desk, home))
    assert "The river is low." in first
    assert desk.campaign(home).press.rumours == waiting
    set_visibility(desk, [ids["Wren"]], "known")
    second = printed(close(desk, home))
    assert (waiting in first, waiting in second, "river" in second) == (False, True, False)


def test_advertisements_take_turns_and_stay(desk):
    home = bare_campaign(desk)
    shops = [f"Shop {number}" for number in range(5)]
    issues.write_for_press(desk, home, "advertisements", "\n".join(f"{s}: Open." for s in shops))
    seen = [re.findall(r"Shop (\d)", printed(close(desk, home))) for _ in range(2)]
    assert seen == [["0", "1", "2"], ["3", "4", "0"]]


@pytest.mark.parametrize(
    ("line", "heading", "text", "emblem"),
    [
        ("Gilded Mule: Faro nightly.", "Gilded Mule", "Faro nightly.", "poker-hand"),
        ("Ott, Barber – open at 7:30", "Ott, Barber", "Open at 7:30", "scissors"),
        ("Eggs wanted by 7:30", "", "Eggs wanted by 7:30", "horseshoe"),
    ],
)
def test_an_advertisement_is_read_from_one_line(line, heading, text, emblem):
    piece = advertisement(line)
    assert (piece.heading, piece.text, piece.emblem) == (heading, text, emblem)


@pytest.mark.parametrize(
    ("company", "words"),
    [
        (Fighters(("The Kid",)), "the Kid"),
        (Fighters(("Ann", "Bo", "Cy")), "Ann, Bo and Cy"),
        (Fighters(("Ann",), 1), "Ann and one other"),
        (Fighters(tuple("ABCDEFG"), 1), "A, B, C, D and four others"),
        (Fighters((), 1), "a stranger"),
        (Fighters((), 30, 2), "30 strangers and two creatures"),
    ],
)
def test_a_company_is_named_and_counted(company, words):
    assert described(company) == words


def test_every_wording_is_whole_and_fits_one_or_many():
    day = date(1875, 6, 14)
    for names, wrong in [
        (("Ann",), r"Ann (are|were|have)\b"),
        (("Ann", "Bo"), r"Bo (is|was|has)\b"),
    ]:
        company = Fighters(names)
        people = [Person(name, is_hero=True) for name in names]
        fought = FightFacts(
            title="",
            day=day,
            posse=company,
            opposition=Fighters((), 3),
            is_over=True,
            winner="opposition",
            killed=company,
            felled=company,
            fled=company,
        )
        facts = Facts(today=day, fights=[fought], deaths=people, wounded=people)
        texts = [repr(front_page(Voice("seed", issue), facts, [], [])) for issue in range(12)]
        assert all(one != other for one, other in pairwise(texts))
        assert not re.search(rf"{wrong}|[{{}}‹]|\.\.| ,", " ".join(texts))


def test_no_phrase_guesses_a_gender():
    ways = [value for name, value in vars(phrases).items() if name.isupper()]
    assert not re.findall(r"\b(?:he|she|his|her|him|man|men|woman|women)\b", repr(ways).lower())


def test_nobody_is_wanted_in_the_issue_that_buries_them(desk):
    campaign, ids = dry_gulch(desk)
    tonight.begin(desk, campaign.id)
    set_visibility(desk, [ids["Wren"]], "known")
    post_bounty(desk, ids["Wren"], 1234, "known")
    change(desk, ids["Wren"], status="dead")
    paper = printed(close(desk, campaign.id))
    assert "Wren Tallow" in paper
    assert "$1,234" not in paper
