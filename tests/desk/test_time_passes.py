import pytest

from frontier_desk.desk.campaign import campaigns, fights, rolling, samples
from frontier_desk.desk.campaign.time_passes import pass_time
from frontier_desk.games.deadlands.rules.wounds import add_wounds
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.fight.actions.care import Bleed
from frontier_desk.tabletop.clock import DAY, HOUR, WEEK
from frontier_desk.tabletop.messages import Refusal, english
from tests.keeping import change, documents_in, dry_gulch
from tests.playing import called, space


def test_three_lethal_and_two_bashing_are_two_lethal_after_three_days(desk):
    campaign, ids = dry_gulch(desk)
    campaigns.change(desk, campaign.id, "Date", date="1875-06-14")
    change(desk, ids["Mack"], wounds=Wounds(bashing=2, lethal=3), willpower_spent=4)
    before = documents_in(desk)
    passage = pass_time(desk, campaign.id, 3 * DAY)
    mack = desk.character(ids["Mack"])
    assert (mack.wounds, mack.willpower_spent) == (Wounds(lethal=2), 1)
    assert english(passage.headline) == "3 days later, it is 17 June 1875, 12:00."
    assert "Wounds: 3 lethal, 2 bashing → 2 lethal" in " ".join(map(english, passage.lines))
    assert rolling.log(desk, campaign.id, 1)[0].private
    desk.undo()
    assert documents_in(desk) == before


def test_the_dying_die_unless_stabilised(desk):
    campaign, ids = dry_gulch(desk)
    for name in ("Mack", "Gus"):
        health = desk.roster.of(campaign.id)[ids[name]].numbers[0]
        change(desk, ids[name], wounds=Wounds(lethal=health), stabilised=name == "Gus")
    assert not pass_time(desk, campaign.id, 2).deaths
    assert desk.character(ids["Mack"]).wounds.aggravated == 2
    assert [each.id for each in pass_time(desk, campaign.id, 2 * DAY).deaths] == [ids["Mack"]]
    roster = desk.roster.of(campaign.id)
    assert (roster[ids["Mack"]].status, roster[ids["Gus"]].injury) == ("dead", "badly-hurt")
    assert not desk.character(ids["Gus"]).stabilised


def test_a_mount_heals_and_the_unhurt_are_not_touched(desk):
    campaign, _ = dry_gulch(desk)
    pass_time(desk, campaign.id, 20 * WEEK)
    horse = next(iter(desk.roster.riders(campaign.id)))
    change(desk, horse, wounds=Wounds(bashing=3))
    pass_time(desk, campaign.id, HOUR)
    changes = desk.next_undo.row_changes
    assert [each.id for each in changes if each.table_name == "characters"] == [horse]
    assert desk.character(horse).wounds == Wounds()


def test_minutes_add_up_past_midnight(desk):
    campaign, _ = dry_gulch(desk)
    campaigns.change(desk, campaign.id, "Date", date="1875-12-31", minute=DAY - 5)
    pass_time(desk, campaign.id, 10)
    assert (desk.campaign(campaign.id).date, desk.campaign(campaign.id).minute) == ("1876-01-01", 5)


def test_seven_days_equal_a_week_where_healing_is_rolled(desk):
    (campaign,) = samples.add_samples(desk, ["deadlands"])
    ids = list(desk.roster.of(campaign.id))
    for id in ids:
        change(desk, id, wounds={"left-arm": 1, "right-leg": 2})
    pass_time(desk, campaign.id, WEEK, seed=4)
    after_a_week = [desk.character(id) for id in ids]
    assert len({str(each.wounds) for each in after_a_week}) > 1
    desk.undo()
    for _ in range(7):
        pass_time(desk, campaign.id, DAY, seed=4)
    assert [desk.character(id) for id in ids] == after_a_week


@pytest.mark.parametrize(("date", "minutes"), [("", 0), ("", 4000 * DAY), ("9999-12-31", DAY)])
def test_impossible_times_are_refused(desk, date, minutes):
    campaign, _ = dry_gulch(desk)
    campaigns.change(desk, campaign.id, "Date", date=date)
    before = documents_in(desk)
    with pytest.raises(Refusal):
        pass_time(desk, campaign.id, minutes)
    assert documents_in(desk) == before


def test_healing_rolls_wait_for_players_who_throw_real_dice(desk):
    (campaign,) = samples.add_samples(desk, ["deadlands"])
    campaigns.change(desk, campaign.id, "Real dice", real_dice="players")
    hero = next(id for id, each in desk.roster.of(campaign.id).items() if each.role == "pc")
    change(desk, hero, wounds={"left-arm": 2}, picks=())
    summary = pass_time(desk, campaign.id, 2 * WEEK)
    assert "Healing rolls to make: 0 → 2" in " ".join(map(english, summary.lines))
    after_two_weeks = desk.character(hero)
    assert after_two_weeks.wounds == {"left-arm": 2}
    desk.undo()
    for _ in range(14):
        pass_time(desk, campaign.id, DAY)
    assert desk.character(hero) == after_two_weeks
    sheet = called(desk.scene(hero), "natural-healing", {"vigor": 12})
    assert (sheet.character.wounds, sheet.character.healing_rolls) == ({"left-arm": 1}, 1)
    assert add_wounds(sheet, "head", 1).character.healing_rolls == 0
    sheet = called(desk.scene(hero), "natural-healing", {"first": 12, "second": 12}, all_due=True)
    assert (sheet.character.wounds, sheet.character.healing_rolls) == ({}, 0)


def test_minutes_spent_on_the_dying_move_the_clock_and_rest_the_others(desk):
    campaign, ids = dry_gulch(desk)
    campaigns.change(desk, campaign.id, "Date", date="1875-06-14", minute=DAY - 1)
    fight = fights.create(desk, campaign.id)
    fights.add_from_cast(desk, fight, [ids["Mack"], ids["Gus"]])
    health = desk.roster.of(campaign.id)[ids["Mack"]].numbers[0]
    change(desk, ids["Mack"], wounds=Wounds(lethal=health))
    change(desk, ids["Gus"], wounds=Wounds(bashing=1), mending={"bashing": 14})
    before = documents_in(desk)
    desk.edit(fight, "A minute passes", Bleed().apply)
    assert (desk.campaign(campaign.id).date, desk.campaign(campaign.id).minute) == ("1875-06-15", 0)
    assert desk.character(ids["Mack"]).wounds == Wounds(lethal=health - 1, aggravated=1)
    assert desk.character(ids["Gus"]).wounds == Wounds()
    desk.undo()
    assert documents_in(desk) == before


def test_a_fight_takes_the_date_on_which_it_begins(desk):
    (campaign,) = samples.add_samples(desk, ["boot-hill"])
    (fight,) = fights.fights(desk, campaign.id)
    pass_time(desk, campaign.id, WEEK)
    desk.edit(fight.id, "Start", space)
    assert desk.fight_scene(fight.id).fight.date == desk.campaign(campaign.id).date != fight.date
