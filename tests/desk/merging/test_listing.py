"""Differences are listed in words, for fields that exist and for those that will."""

from collections.abc import Mapping

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.merging import listing
from frontier_desk.desk.merging.fingerprints import fingerprint_of
from frontier_desk.desk.merging.merge import Merge
from frontier_desk.desk.merging.texts import merged_text
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.stored import Stored
from tests.playing import given, rated


class Horse(Stored, frozen=True):
    name: str = ""
    miles_ridden: int = 0


class Rider(Character, frozen=True, kw_only=True):
    horse: Horse = Horse()
    grudges: Mapping[str, int] = {}
    brands: tuple[str, ...] = ()


def lines(old, new):
    return [line[1:] for line in listing.between(old, new)]


def test_a_field_that_nobody_labelled_is_merged_and_listed():
    base = GAMES["nwod-1875"].blank_scene().with_character(Rider(brands=("Bar K",)))
    mine = base.changed(horse=Horse(miles_ridden=30), grudges={"the-mayor": 2}, brands=())
    theirs = base.changed(horse=Horse("Buck"), grudges={"gus": 1}, brands=("Bar K", "Lazy S"))
    merge = Merge(mine, theirs, fingerprint_of(theirs), fingerprint_of(base))
    assert merge.clashes == []
    assert lines(base, merge.result) == [
        ("Horse · Name", "", "Buck"),
        ("Horse · Miles ridden", "0", "30"),
        ("Grudges · The mayor", "", "2"),
        ("Grudges · Gus", "", "1"),
        ("Brands", "Bar K", ""),
        ("Brands", "", "Lazy S"),
    ]


def test_ratings_picks_and_choices_go_by_their_names():
    old = GAMES["nwod-1875"].blank_scene()
    new = given(rated(old, animal_ken=2, wits=1), "fast-reflexes", 2).changed(status="missing")
    assert lines(old, new) == [
        ("Animal Ken", "0", "2"),
        ("Merit", "", "Fast Reflexes 2"),
        ("Status", "Alive", "Missing"),
    ]


def test_long_notes_are_shown_where_they_part():
    blank = GAMES["nwod-1875"].blank_scene()
    old, new = (blank.changed(notes="Dust. " * 200 + end) for end in ("Gus lives.", "Gus died."))
    ((_, before, after),) = lines(old, new)
    assert (before[0], before[-10:], after[-9:]) == ("…", "Gus lives.", "Gus died.")


def test_lines_that_two_notes_share_are_left_out():
    blank = GAMES["nwod-1875"].blank_scene()
    old, new = (blank.changed(notes=f"Tall.\nThin.\n{line}\nTired.") for line in ("Rich.", "Poor."))
    assert lines(old, new) == [("Notes", "…\nRich.\n…", "…\nPoor.\n…")]


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("a b c", "a b c d", "z a b c", "z a b c d"),
        ("a b c", "a B c", "a b", "a B"),
        ("a b c", "a B c", "a β c", "a B β c"),
        ("a b", "a b x", "a b y", "a b x y"),
        ("", "mine", "theirs", "mine theirs"),
    ],
)
def test_two_typed_texts_merge_by_line(base, mine, theirs, merged):
    texts = (text.replace(" ", "\n") for text in (base, mine, theirs))
    assert merged_text(*texts) == merged.replace(" ", "\n")
