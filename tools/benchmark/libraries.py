"""What the libraries under test are filled with."""

import io
from contextlib import closing
from random import Random
from string import ascii_lowercase

from PIL import Image

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.exchange.pictures import as_picture
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.exchange.prose.spellings import picture_markup
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.creatures import is_creature_archetype

FIRST = next(iter(GAMES))


def portrait(seed):
    noise = Image.frombytes("RGB", (64, 64), Random(seed).randbytes(64 * 64 * 3))
    data = io.BytesIO()
    noise.resize((512, 512)).save(data, "PNG", compress_level=0)
    return as_portrait("portrait", data.getvalue())


def peopled(folder, count, game=FIRST):
    """A library of generated NPCs who share up to 300 portraits."""
    path = folder / f"{game}-{count}.sqlite"
    is_new, desk = not path.exists(), Desk(path, GAMES, random=Random(1))
    if is_new:
        home, names = campaigns.blank_campaign(desk, game), campaigns.Names(())
        blank = desk.blank_scene(home)
        with desk.step("Fill") as step:
            step.put(home)
            faces = [step.attach(portrait(seed)) for seed in range(min(count, 300))]
            for number in range(count):
                draft = npcs.draft(npcs.archetypes(blank.rules), None, names, desk.random)
                scene = npcs.build(blank, draft).changed(portrait=faces[number % len(faces)])
                npcs.put_whole(step, scene.changed(faction=f"Gang {number % 20}"), home.id)
        desk.store.undoable.clear()
    return closing(desk)


def new_people(desk, count):
    """The ids of so many unhurt NPCs of any archetype and competence, each with a portrait."""
    home = desk.campaigns()[0]
    blank = desk.blank_scene(home)
    kinds = [each for each in npcs.archetypes(blank.rules) if not is_creature_archetype(each)]
    names = campaigns.Names(())
    ids = []
    with desk.step("Fill") as step:
        for number in range(count):
            scene = npcs.build(blank, npcs.draft(kinds, None, names, desk.random))
            scene = scene.changed(portrait=step.attach(portrait(number % 10)))
            npcs.put_whole(step, scene, home.id)
            ids.append(scene.character.id)
    return ids


def picture(seed, size):
    noise = Image.frombytes("RGB", (120, 80), Random(seed).randbytes(120 * 80 * 3))
    data = io.BytesIO()
    noise.resize(size).save(data, "JPEG")
    return data.getvalue()


def fill_journal(desk):
    """2,000 linked pages of 300 words. Every fourth has a picture, and the first a large map."""
    random = Random(1)
    words = [
        "".join(random.choices(ascii_lowercase, k=random.randint(3, 9))) for _ in range(20_000)
    ]
    pages = []
    for number in range(2000):
        title = " ".join(random.sample(words, 2)).title()
        folder = f"Part {number % 20}" * (number % 2)
        pages.append(JournalPage(title=title, folder=folder, tags=(words[number % 50],)))
    with desk.step("Fill") as step:
        for number, page in enumerate(pages):
            parts = [" ".join(random.choices(words, k=50)) for _ in range(6)]
            parts += [f"[[{each.id}|{each.title}]]" for each in random.sample(pages, 4)]
            parts.append("- [ ] Who warned them?\n\n| d6 | Street |\n|-|-|\n| 1-6 | 2d4 miners |")
            if number % 4 == 0:
                data = picture(number, (1200, 800) if number else (6000, 4000))
                parts.insert(0, picture_markup(step.attach(as_picture("", data))))
            step.put(page.but(text="\n\n".join(parts)), desk.campaigns()[0].id)
    return pages, words


def note_folder(root, count):
    """Notes of 2 kB with properties and ten links each. Every fifth shows a photograph."""
    random = Random(1)
    (root / "Pictures").mkdir(parents=True)
    photograph = io.BytesIO()
    noise = Image.frombytes("RGB", (40, 30), random.randbytes(40 * 30 * 3))
    noise.resize((1200, 900)).save(photograph, "JPEG")
    for number in range(count):
        folder = root / ("People" if number % 5 == 1 else f"County {number % 30}")
        folder.mkdir(exist_ok=True)
        lines = [f"---\ntags: [town, t{number % 9}]\naliases:\n  - Alias {number}\nsize: 40\n---"]
        for _ in range(10):
            lines.append(f"{'Dust and long roads. ' * 9} See [[Note {random.randrange(count)}]].\n")
        if number % 5 == 0:
            # The bytes after its end make each a picture of its own.
            picture = photograph.getvalue() + str(number).encode()
            (root / "Pictures" / f"{number}.jpg").write_bytes(picture)
            lines.append(f"![[{number}.jpg|300]]")
        (folder / f"Note {number}.md").write_text("\n".join(lines))
    return root
