"""A true name stays out of what the program writes for the players, and of a typed link."""

from random import Random

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import fights, journal, samples
from frontier_desk.desk.campaign.visibility import make_known
from frontier_desk.desk.campaign.write_ups import write_to_journal
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.nights import recaps
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.prose.tree import plain_text
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.night import Fought, Recap
from frontier_desk.tabletop.props.poster import Poster
from tests.keeping import change, dry_gulch, export, import_file, set_visibility


def played(desk, game_id):
    """The sample's fight, fought to its end."""
    (campaign,) = samples.add_samples(desk, [game_id])
    fight = fights.fights(desk, campaign.id)[0]
    dice = Rolling(RandomSource(Random(3)))
    desk.edit(fight.id, "Play", lambda scene: autoplay(scene.game.fight_rules, scene, dice))
    return campaign, desk.fight_scene(fight.id)


def for_players(desk, campaign, page_id):
    make_known(desk, [page_id])
    return AllowedCopies(desk, campaign.id, ["known"]).page(journal.page(desk, page_id))


@pytest.mark.parametrize("game_id", list(GAMES))
@pytest.mark.parametrize("later", ["cover", "secret"])
def test_a_write_up_follows_what_the_players_may_call_each_fighter(desk, game_id, later):
    campaign, scene = played(desk, game_id)
    page_id = write_to_journal(desk, scene.fight.id)
    fighters = [scene.members[id] for id in scene.fight.ids]
    for number, fighter in enumerate(fighters):
        if later == "cover":
            change(desk, fighter.id, cover_name=f"Masked {number}")
        else:
            set_visibility(desk, [fighter.id], "secret")
    links = journal.links_of(desk, campaign.id)
    gm_reads = plain_text(links.for_gm(journal.page(desk, page_id).text))
    players_read = for_players(desk, campaign, page_id).text
    assert len(players_read.splitlines()) > 5
    assert [each.name for each in fighters if each.name not in gm_reads] == []
    assert [each.name for each in fighters if each.name in players_read] == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Silas Vane’s ambush", "A fight"),
        ("[[Silas Vane]] at noon", "The Preacher at noon"),
        ("The Preacher’s ambush", "The Preacher’s ambush"),
    ],
)
def test_a_fights_title_gives_no_true_name_away(desk, typed, told):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Silas"], cover_name="The Preacher", visibility="known")
    id = fights.create(desk, campaign.id, typed)
    make_known(desk, [id])
    assert PlayersView(desk, campaign.id).fight(id).title == told
    assert "Silas" not in recaps.draft(desk, campaign.id, Recap(fights=(Fought(id, typed, ""),)))
    page = for_players(desk, campaign, write_to_journal(desk, id))
    assert (page.title, "Silas" in page.text) == (told, False)


def test_a_link_on_a_prop_reads_as_it_would_on_a_page(desk):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Silas"], cover_name="The Preacher", visibility="known")
    change(desk, ids["Gus"], visibility="secret")
    poster = Poster(name="[[Silas Vane]]", description="Rides with [[Gus Pruitt]] *by night*.")
    page = JournalPage(title="Poster", kind="handout", prop=poster)
    linking = JournalPage(text="See the [[Poster]].")
    journal.add_page(desk, campaign.id, page)
    journal.add_page(desk, campaign.id, linking)
    shown = for_players(desk, campaign, page.id).prop
    assert shown.name == "The Preacher"
    assert shown.description == "Rides with (name withheld) *by night*."
    assert "Silas" not in for_players(desk, campaign, linking.id).text


@pytest.mark.parametrize("game_id", list(GAMES))
def test_nobody_is_acting_in_a_fight_that_is_over(desk, game_id):
    campaign, scene = played(desk, game_id)
    running = scene.fight.but(stage="running")
    desk.edit(running.id, "Not ended yet", lambda scene: scene.but(fight=running))
    shown = PlayersView(desk, campaign.id).fight(running.id)
    assert shown.phase == "The fight is over"
    assert not any(each.is_acting or each.is_next for each in shown.fighters)


@pytest.mark.parametrize("suffix", [".csv", ".json"])
def test_a_file_without_the_cover_name_does_not_make_the_true_one_known(desk, tmp_path, suffix):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Silas"], cover_name="The Preacher", visibility="known")
    path = export(desk, ExportRequest(campaign.id, [ids["Silas"]]), tmp_path / f"silas{suffix}")
    import_file(desk, path, campaign=campaign.name, update=True)
    silas = desk.character(ids["Silas"])
    assert (silas.cover_name, silas.visibility) == ("The Preacher", "known")
    import_file(desk, path, campaign="Elsewhere")
    elsewhere = next(each for each in desk.campaigns() if each.name == "Elsewhere")
    assert [each.visibility for each in desk.roster.find(elsewhere.id, "Silas")] == ["hidden"]
