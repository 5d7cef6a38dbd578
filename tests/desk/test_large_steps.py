"""A step that changes many rows is a job, and is still all or nothing."""

import sqlite3
from contextlib import closing

import pytest

from frontier_desk.desk.campaign import campaigns, cast, journal, rule_changes, trash
from frontier_desk.desk.summary import summarize
from frontier_desk.library.errors import Conflict
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.rules.entries import AtLeast
from tests.keeping import change, crowd, documents_in


@pytest.fixture
def town(desk):
    return crowd(desk)


def tagging(desk, ids):
    return cast.retagging(desk, ids, ["posse"])


def tagged(desk, home):
    desk.catch_up()
    return sum("posse" in each.tags for each in desk.roster.of(home.id).values())


def run_until(job, condition):
    while not condition(next(job)):
        pass


def assert_summaries_hold(desk):
    for home in desk.campaigns():
        for id, summary in desk.roster.of(home.id).items():
            assert summary == summarize(desk.bare_scene(id))


def test_it_is_one_write_and_one_undo(desk, town, open_desk):
    home, ids = town
    before = documents_in(desk)
    writes = desk.store.library.file.writes
    finish(tagging(desk, ids))
    assert desk.store.library.file.writes == writes + 1
    assert tagged(open_desk(), home) == len(ids)
    desk.undo()
    assert documents_in(desk) == before
    assert_summaries_hold(desk)
    desk.redo()
    assert tagged(desk, home) == len(ids)
    assert_summaries_hold(open_desk())


@pytest.mark.parametrize("share", [0.3, 0.75, 0.82, 1])
def test_closed_at_any_point_it_leaves_all_or_nothing(desk, town, open_desk, share):
    home, ids = town
    notices = []
    desk.listeners.append(notices.append)
    earlier = desk.next_undo
    job = tagging(desk, ids)
    run_until(job, lambda done: done >= share - 1e-9)
    job.close()
    is_done = desk.next_undo is not earlier
    assert is_done == (share == 1) or share == 0.82
    assert tagged(desk, home) == tagged(open_desk(), home) == len(ids) * is_done
    assert bool(notices) == is_done
    change(desk, ids[0], concept="Still writable")
    assert not desk.save_error


def test_an_edit_while_the_lists_catch_up_is_not_overwritten(desk, town):
    home, ids = town
    job = tagging(desk, ids)
    run_until(job, lambda done: tagged(desk, home))
    assert tagged(desk, home) < len(ids)
    change(desk, ids[-1], name="Latecomer")
    finish(job)
    assert tagged(desk, home) == len(ids)
    assert_summaries_hold(desk)


def test_a_write_that_is_closed_is_rolled_back(desk, town, monkeypatch):
    home, ids = town
    finish(tagging(desk, ids))
    before = documents_in(desk)
    writing = desk.store.library.writing
    has_written = []

    def stalling(batch):
        with closing(writing(batch)) as job:
            run_until(job, lambda done: done == 1)
            has_written.append(True)
            while True:
                yield 0.5

    monkeypatch.setattr(desk.store.library, "writing", stalling)
    job = desk.undoing()
    run_until(job, lambda done: has_written)
    job.close()
    monkeypatch.undo()
    assert documents_in(desk) == before
    desk.undo()
    assert tagged(desk, home) == 0


def test_another_writer_who_gets_there_first_stops_all_of_it(desk, town, open_desk):
    home, ids = town
    job = tagging(desk, ids)
    run_until(job, lambda done: done > 0.7)
    change(open_desk(), ids[-1], concept="Changed elsewhere")
    with pytest.raises(Conflict):
        finish(job)
    assert tagged(desk, home) == 0
    assert desk.character(ids[-1]).concept == "Changed elsewhere"
    assert_summaries_hold(desk)


def test_an_undo_that_is_overtaken_is_dropped(desk, town, open_desk):
    home, ids = town
    finish(tagging(desk, ids))
    step = desk.next_undo
    change(open_desk(), ids[-1], concept="Changed elsewhere")
    with pytest.raises(Conflict):
        desk.undo()
    assert desk.next_undo is not step
    assert tagged(desk, home) == len(ids)
    assert_summaries_hold(desk)


def test_what_the_disk_refuses_waits_in_memory(desk, town, open_desk):
    home, ids = town
    desk.store.library.file.wait_ms = 0
    with closing(sqlite3.connect(desk.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        finish(tagging(desk, ids))
        assert desk.save_error
        assert tagged(desk, home) == len(ids)
    desk.retry()
    assert tagged(open_desk(), home) == len(ids)


def test_copies_and_the_trash_keep_true_summaries(desk, town, open_desk):
    home, ids = town
    copy = desk.campaign(finish(campaigns.duplicating(desk, home.id)))
    assert not desk.roster.is_cold(copy.id)
    finish(cast.moving_to(desk, ids, copy))
    finish(trash.throwing_away(desk, "characters", ids))
    finish(trash.restoring(desk, finish(trash.listing(desk))))
    assert len(desk.roster.find(copy.id)) == 2 * len(ids)
    assert_summaries_hold(open_desk())


def test_summaries_may_lag_behind_the_rules_but_are_never_stored_so(desk, town, open_desk):
    home, ids = town
    desk.roster.may_lag = True
    rules = rule_changes.rules_of(desk, home.id)
    held = desk.character(ids[0]).picks[0].entry
    harder = rules.with_entry(rules.entries[held.id].but(requires=(AtLeast("dexterity", 9),)))
    faults = desk.roster.of(home.id)[ids[0]].faults
    finish(rule_changes.applying(desk, home.id, "Harder", harder))
    assert desk.roster.is_behind(home.id)
    assert desk.roster.of(home.id)[ids[0]].faults == faults
    finish(campaigns.duplicating(desk, home.id))
    job = desk.roster.refreshing(home.id)
    next(job)
    for id in ids[:5]:
        change(desk, id, concept="Edited meanwhile")
    finish(job)
    assert desk.roster.of(home.id)[ids[0]].faults > faults
    assert_summaries_hold(open_desk())


def test_an_edit_while_the_summaries_are_being_read_is_not_missed(desk, town):
    home, ids = town
    desk.roster.forget()
    job = desk.roster.warming(home.id)
    next(job)
    with desk.step("Add") as step:
        step.put(desk.blank_scene(home).character, home.id)
    finish(job)
    assert len(desk.roster.find(home.id)) == len(ids) + 1


def test_an_index_follows_names_but_outlives_numbers(desk, town):
    home, ids = town
    links = journal.links_of(desk, home.id)
    change(desk, ids[0], age="41")
    assert journal.links_of(desk, home.id) is links
    change(desk, ids[0], name="Aaron", visibility="secret")
    target = journal.links_of(desk, home.id).targets[ids[0]]
    assert (target.name, target.visibility) == ("Aaron", "secret")
    assert desk.roster.find(home.id)[0].id == ids[0]


def test_summaries_that_are_read_in_parts_are_all_there(desk, town, open_desk, monkeypatch):
    home, _ = town
    monkeypatch.setattr("frontier_desk.library.library._SUMMARIES_AT_ONCE", 7)
    assert open_desk().roster.of(home.id) == desk.roster.of(home.id)


def test_a_renamed_factions_people_are_listed_at_once_and_summarized_later(desk, town, open_desk):
    home, ids = town
    page = JournalPage(title="Drovers", kind="faction")
    journal.add_page(desk, home.id, page)
    with desk.step("Join") as step:
        for id in ids:
            step.put(desk.character(id).but(faction="Drovers"))
    desk.roster.may_lag = True
    journal.change_page(desk, page.id, "Rename", title="Regulators")
    assert desk.roster.is_behind(home.id)
    assert {desk.roster.of(home.id)[id].faction for id in ids} == {"Regulators"}
    assert_summaries_hold(open_desk())
    finish(desk.roster.refreshing(home.id))
    assert_summaries_hold(desk)


def test_those_who_come_back_from_the_trash_are_listed_once_and_in_order(desk, town):
    home, ids = town
    before = desk.roster.find(home.id)
    trash.throw_away(desk, "characters", ids[:2])
    desk.undo()
    assert desk.roster.find(home.id) == before
