"""A campaign goes out as a folder of notes, and comes back."""

import json
from random import Random

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.cli.arguments import parse
from frontier_desk.cli.files import export
from frontier_desk.desk.campaign import campaigns, fights, journal, samples
from frontier_desk.desk.documents import attachment_hashes, by_lineage, encode
from frontier_desk.desk.exporting import vault
from frontier_desk.exchange.notes.layout import RECORDS
from frontier_desk.exchange.notes.saving import InTheWay
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.exchange.prose.spellings import link_name, picture_markup
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage, Relation
from frontier_desk.tabletop.character.character import OwnField
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.tabletop.stored import lineage_of
from frontier_desk.tabletop.visibility import VISIBILITIES
from tests.keeping import change, dry_gulch, import_file
from tests.notes import cast_of, export_notes, import_notes, link, pages_of, write_notes
from tests.pictures import plain_picture

AWKWARD = [
    *("Inn", "inn", "CON", "a/b: c?", ".hidden", "Peña’s #1", "no", "007", "1875-06-14", "- x"),
    *("date", "Secret", "title", "'quoted'", "two, three", "漢字", "long " * 40 + "name", "null"),
]
PARAGRAPHS = ["# Heading", "---", "Plain #words.", "%%Hush.%%", "> [!secret]\n> Shh.", "- [ ] Ride"]


def generated(desk, game, random):
    """The game's sample, with awkward pages, stories, pictures and relations. Gives its id."""
    [home] = samples.add_samples(desk, [game])
    cast = [desk.character(each.id) for each in desk.roster.find(home.id)]
    pages = [JournalPage(title=title) for title in random.sample(AWKWARD, 10)]
    names = {each.id: each.name for each in cast} | {each.id: each.title for each in pages}

    def some(among=AWKWARD):
        return tuple(random.sample(list(among), random.randrange(3)))

    with desk.step("Fill") as step:
        picture = step.attach(plain_picture("tan"))
        for page in pages:
            links = [f"[[{id}|{link_name(names[id])}]]" for id in some(names)]
            links += [f"| a |\n|---|\n| [[{id}|x\\|them]] |" for id in some(names)]
            parts = [*some(PARAGRAPHS), *links, *some([picture_markup(picture, "Map"), "[[Lost]]"])]
            page = page.but(
                kind=random.choice(list(PAGE_KINDS)),
                visibility=random.choice(list(VISIBILITIES)),
                text="\n\n".join(parts),
                folder="/".join(some(["Texas", "What?", "People"])),
                tags=some(),
                aliases=some(["Pit", "One, two"]),
                properties={name: random.choice([*AWKWARD, "", "a\nb #c"]) for name in some()},
                date=random.choice(["", "1875-06-14"]),
                until=random.choice(["", "1875-07-01"]),
                played=random.choice(["", "2026-01-02"]),
                deadline=random.random() < 0.3,
                closed=random.random() < 0.3,
                inside=random.choice(["", pages[0].id]),
                map=random.choice(["", picture]),
                pinned=some(names),
                pins={id: (random.random(), 0.5) for id in some(names)},
            )
            step.put(page, home.id)
        face = step.attach(as_portrait("face", plain_picture("red")))
        for character in cast:
            character = character.but(
                portrait=random.choice(["", face]),
                notes="\n\n".join(some(PARAGRAPHS)),
                secrets="\n\n".join(some(PARAGRAPHS)),
                own_fields=tuple(
                    OwnField(name, random.choice(AWKWARD)) for name in some(AWKWARD[1:])
                ),
                aliases=some(),
                want=random.choice(AWKWARD),
                cover_name=random.choice(["", "The Stranger"]),
            )
            step.put(character)
        for word in random.sample(AWKWARD, 6):
            of, to = random.sample(list(names), 2)
            step.put(Relation(of=of, word=word, to=to, secret=random.random() < 0.5), home.id)
    return home.id


def contents(desk, campaign_id, as_read=False):
    """Everything, by lineage. `as_read` takes texts as they are shown, not as they are spelt."""
    links = journal.links_of(desk, campaign_id)
    documents = [desk.campaign(campaign_id), *fights.fights(desk, campaign_id)]
    for page in journal.pages(desk, campaign_id):
        text = repr(links.for_gm(page.text)) if as_read else page.text
        documents.append(page.but(text=text, note_checksum=""))
    for id in desk.roster.of(campaign_id):
        character = desk.character(id).but(note_checksum="")
        if as_read:
            own_fields = sorted(character.own_fields, key=lambda field: field.name)
            character = character.but(own_fields=tuple(own_fields))
        documents.append(character)
    found = {lineage_of(each.id): json.loads(by_lineage(encode(each))) for each in documents}
    hashes = attachment_hashes(b"".join(map(encode, documents)))
    relations = [
        by_lineage(encode(each.but(id=""))) for each in journal.relations(desk, campaign_id)
    ]
    return found, sorted(relations), {hash: desk.attachment(hash) for hash in hashes}


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_a_generated_campaign_comes_back_equal(open_desk, tmp_path, seed, game):
    here = open_desk("here")
    home = generated(here, game, Random(seed))
    root = export_notes(here, home, tmp_path / "notes")
    there = open_desk("there")
    import_notes(there, root, game="", campaign="")
    assert contents(there, there.campaigns()[0].id) == contents(here, home)

    # Once an editor has saved them, it is the notes themselves that must say it all.
    for path in root.rglob("*.md"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    there.undo()
    import_notes(there, root, game="", campaign="")
    copy = there.campaigns()[0].id
    assert contents(there, copy, as_read=True) == contents(here, home, as_read=True)


def test_the_notes_alone_still_bring_the_story_and_keep_the_numbers_secret(open_desk, tmp_path):
    here = open_desk("here")
    home, ids = dry_gulch(here)
    root = export_notes(here, home.id, tmp_path / "notes")
    (root / RECORDS).unlink()
    there = open_desk("there")
    import_notes(there, root)
    silas = here.character(ids["Silas"])
    copy = cast_of(there)[silas.name]
    assert (copy.concept, copy.notes, copy.story_only) == (silas.concept, silas.notes, True)
    assert silas.secrets in copy.secrets
    assert "Health" in copy.secrets
    assert pages_of(there).keys() == pages_of(here).keys()


@pytest.mark.parametrize("with_secrets", [True, False])
def test_a_folder_that_comes_home_brings_only_its_edits(desk, tmp_path, with_secrets):
    home, ids = dry_gulch(desk)
    change(
        desk, ids["Silas"], visibility="known", status="alive", secrets="Hush.", cover_name="Rider"
    )
    root = export_notes(desk, home.id, tmp_path / "notes", with_secrets)
    change(desk, ids["Silas"], concept="Changed here")
    before = contents(desk, home.id)
    assert "new" not in import_notes(desk, root, game="", campaign="", update=True)
    assert contents(desk, home.id) == before
    silas = desk.character(ids["Silas"])
    note = root / "People" / f"{silas.name if with_secrets else 'Rider'}.md"
    note.write_text(note.read_text("utf-8").replace("status: alive", "status: dead"), "utf-8")
    import_notes(desk, root, game="", campaign="", update=True)
    assert desk.character(silas.id).but(note_checksum="") == silas.but(status="dead")


def test_nobody_elses_file_is_replaced_unasked(desk, tmp_path):
    home, ids = dry_gulch(desk)
    root = write_notes(tmp_path / "notes", {"Mine.md": "Mine."})
    export_notes(desk, home.id, root)
    change(desk, ids["Silas"], name="Renamed")
    export_notes(desk, home.id, root)
    assert not list(root.glob("People/Silas*"))
    note = root / "People/Renamed.md"
    note.write_text("Edited.")
    with pytest.raises(InTheWay, match=r"People/Renamed\.md"):
        export_notes(desk, home.id, root)
    assert note.read_text() == "Edited."
    export_notes(desk, home.id, root, overwrite=True)
    assert "kind: character" in note.read_text("utf-8")
    assert (root / "Mine.md").read_text() == "Mine."


def test_an_export_writes_nothing_outside_its_folder_or_when_cancelled(desk, tmp_path):
    home, _ = dry_gulch(desk)
    root = write_notes(tmp_path / "notes", {"Mine.md": "Mine."})
    job = finish(vault.exporting(desk, home.id, with_secrets=True)).saving(root)
    while next(job) < 0.5:
        pass
    job.close()
    assert [path.name for path in root.iterdir()] == ["Mine.md"]
    link(root / "People", tmp_path)
    with pytest.raises(Refusal, match="link to another folder"):
        export_notes(desk, home.id, root, overwrite=True)


def test_the_command_line(desk, tmp_path, capsys):
    home, _ = dry_gulch(desk)
    root = write_notes(tmp_path / "notes", {str(RECORDS): "Mine."})
    words = ["export", "--campaign", home.name, "-o", str(root), "--layout", "vault"]
    with pytest.raises(Refusal, match="--overwrite"):
        export(desk, parse(words))
    export(desk, parse([*words, "--overwrite"]))
    assert "Left out as unknown to the players" in capsys.readouterr().err
    import_file(desk, root, campaign="Players")
    copy = campaigns.named(desk, "Players")
    assert {page.visibility for page in journal.pages(desk, copy.id)} == {"known"}
    assert all(each.story_only for each in desk.roster.find(copy.id) if each.role == "npc")
