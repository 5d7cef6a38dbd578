"""A campaign that has been played for years, with some of everything in it."""

import shutil
from contextlib import closing
from random import Random
from string import ascii_lowercase

import msgspec

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.clock import days_later
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, load
from tools.benchmark.libraries import portrait

HEROES = 6
WOUNDS = {
    "nwod-1875": {"wounds": {"bashing": 2, "lethal": 2}},
    "deadlands": {"wounds": {"guts": 1, "left-leg": 2}},
    "lotow": {"wounds_taken": 1},
    "boot-hill": {"wounds": [{"severity": "minor"}, {"severity": "serious"}]},
    "twtw": {"wounds": [{"penalty": 2}]},
}
KINDS = ("note", "place", "event", "handout", "note", "place", "night", "faction", "note", "note")


def long_campaign(folder, count, game):
    """A fresh copy of a library with so many people, and a page for every five of them."""
    original = folder / f"long-{game}-{count}.sqlite"
    if not original.exists():
        with closing(Desk(original, GAMES, random=Random(1))) as desk:
            _fill(desk, count, game)
    copy = shutil.copyfile(original, folder / "long-copy.sqlite")
    return closing(Desk(copy, GAMES, random=Random(2)))


def _fill(desk, count, game):
    home = campaigns.blank_campaign(desk, game)
    pages = _blank_pages(home, count // 5)
    with desk.step("Fill") as step:
        step.put(home)
        people = _add_people(desk, step, home, pages, count)
        for page in _written(pages, people):
            step.put(page, home.id)
        for _ in range(count // 2):
            of, to = desk.random.sample(people, 2)
            step.put(Relation(of=of.id, word="owes", to=to.id), home.id)


def _blank_pages(home, count):
    pages = []
    for number in range(count):
        kind = KINDS[number % len(KINDS)]
        page = JournalPage(
            title=f"{kind.title()} {number}",
            kind=kind,
            date=days_later(home.date, number // 4 - count // 5),
            folder=f"County {number % 20}",
            closed=kind == "night",
            visibility="known" if number % 3 else "hidden",
        )
        pages.append(page)
    return pages


def _add_people(desk, step, home, pages, count):
    """One in twenty is hurt, and the players know half of them."""
    blank = desk.blank_scene(home)
    names = campaigns.Names(())
    faces = [step.attach(portrait(seed)) for seed in range(30)]
    places = [page.title for page in pages if page.kind == "place"]
    factions = [page.title for page in pages if page.kind == "faction"][:20]
    people = []
    for number in range(count):
        scene = npcs.build(
            blank, npcs.draft(npcs.archetypes(blank.rules), None, names, desk.random)
        )
        if number % 20 == 0:
            raw = msgspec.json.decode(msgspec.json.encode(scene.character)) | WOUNDS[home.game]
            scene = scene.with_character(load(raw, scene.game.character_kind, DOCUMENT_VERSION))
        scene = scene.changed(
            role="pc" if number < HEROES else "npc",
            portrait=desk.random.choice(faces),
            faction=desk.random.choice(factions),
            whereabouts=desk.random.choice(places),
            visibility="known" if number % 2 or number < HEROES else "hidden",
            notes=f"Last seen at [[{desk.random.choice(places)}]].",
        )
        npcs.put_whole(step, scene, home.id)
        people.append(scene.character)
    return people


def _written(pages, people):
    """300 words each, with links, an open thread and a secret passage."""
    random = Random(1)
    words = ["".join(random.choices(ascii_lowercase, k=random.randint(3, 9))) for _ in range(9000)]
    for page in pages:
        parts = [" ".join(random.choices(words, k=50)) for _ in range(6)]
        parts += [f"[[{each.id}|{each.title}]]" for each in random.sample(pages, 2)]
        parts += [f"[[{each.id}|{each.name}]]" for each in random.sample(people, 2)]
        parts += ["- [ ] Who warned them?", "%%The sheriff did.%%"]
        yield page.but(text="\n\n".join(parts))
