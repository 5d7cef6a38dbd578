"""A folder of notes that another program keeps."""

import pytest

from frontier_desk.desk.campaign import journal
from frontier_desk.exchange.notes import folder
from frontier_desk.exchange.portraits import is_portrait
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.spellings import pictures_in
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import change, documents_in, import_file
from tests.notes import cast_of, import_notes, link, linked_from, pages_of, write_notes
from tests.pictures import plain_picture


@pytest.fixture
def root(tmp_path):
    return tmp_path / "notes"


def test_every_spelling_of_a_link_leads_to_its_page(desk, root):
    spellings = [
        *("[[02 Creek]]", "[[02 creek.md]]", "[[Land/02 Creek]]", "[[../Land/02 Creek|there]]"),
        *("[[Bitter Creek]]", "[[The Wash]]", "[[02 Creek#Ford]]", "[[02 Creek#^a1|the ford]]"),
        *("![[02 Creek]]", "| [[02 Creek\\|wet]] |", "[a](../Land/02%20Creek.md#Ford)"),
        *("[b](<02 Creek.md>)", "[c](/Land/02 Creek.md)", "[d]: 02%20Creek.md"),
    ]
    files = {
        "Land/02 Creek.md": "---\naliases: [The Wash]\n---\n# Bitter Creek\n\n## Ford",
        "Log/Day.md": "\n\n".join(spellings),
        "Log/Night.md": "[[#Dusk]] [[Nowhere]] [web](https://example.com/a.md)",
    }
    told = import_notes(desk, write_notes(root, files))
    pages = pages_of(desk)
    assert linked_from(pages["Day"]) == [pages["Bitter Creek"].id] * len(spellings)
    assert linked_from(pages["Night"]) == [pages["Night"].id, ""]
    assert "Links that lead to no note (1): Nowhere" in told


def test_of_two_namesakes_a_link_means_the_nearer_unless_it_gives_a_path(desk, root):
    files = {"East/Inn.md": "e", "West/Inn.md": "w", "West/Road.md": "[[Inn]] [[East/Inn]]"}
    import_notes(desk, write_notes(root, files))
    inns = {
        page.folder: page.id
        for page in journal.pages(desk, desk.campaigns()[0].id)
        if page.title == "Inn"
    }
    assert linked_from(pages_of(desk)["Road"]) == [inns["West"], inns["East"]]


@pytest.mark.parametrize(
    ("front", "field", "value"),
    [
        ("tags:\n  - session\n  - '#old'", "tags", ("session", "old")),
        ("Tags: #mine #cave", "tags", ("mine", "cave")),
        ("tags:\n- #mine", "tags", ("mine",)),
        ("tags: [#mine, #deep cave]", "tags", ("mine", "deep cave")),
        ("alias: Pit, The Hole", "aliases", ("Pit", "The Hole")),
        ("title: Part 1: Dust", "title", "Part 1: Dust"),
        ("title: Well\nphoto:\n  title: Porch", "title", "Well"),
        ("date: 14 June 1875", "date", "1875-06-14"),
        ("date: 1875-06-14T10:30:00", "date", "1875-06-14"),
        ("type: Location", "kind", "place"),
        ("a: no\nb: 007\nc: 1:30\nd:", "properties", {"a": "no", "b": "007", "c": "1:30"}),
        ("room: Number #4\nboss: [[Hob]]", "properties", {"room": "Number #4", "boss": "Hob"}),
        ("known: Yes", "visibility", "known"),
        ("known: yes\nGM Only: TRUE", "visibility", "secret"),
        ("gm-only: yes\ngm-only: no", "visibility", "secret"),
        ("gm-only:yes", "visibility", "secret"),
        ("gm-only: [yes\n  broken", "visibility", "secret"),
        ("tags: [secret]", "visibility", "secret"),
        ("gm-only: no", "visibility", "hidden"),
    ],
)
def test_properties_as_people_type_them(desk, root, front, field, value):
    import_notes(desk, write_notes(root, {"a.md": f"---\n{front}\n---\nDeep."}))
    [page] = pages_of(desk).values()
    assert getattr(page, field) == value
    assert without_passages(page.text) == "Deep."


def test_what_has_no_place_is_kept_in_secrets_and_reported(desk, root):
    bomb = "a: &a [x, x]\nb:\n  - *a\n  - *a\nc: " + "[" * 5000
    files = {"Thaw.md": f"---\ndate: Spring 1875\n{bomb}\n---\nLate. #weather #4"}
    told = import_notes(desk, write_notes(root, files))
    page = pages_of(desk)["Thaw"]
    assert (page.date, page.tags) == ("", ("weather",))
    assert without_passages(page.text) == "Late. #weather #4"
    assert "date: Spring 1875" in page.text
    assert "- *a" in page.text
    assert "“Spring 1875” (Thaw.md)" in told
    assert "properties that are not understood, kept in secrets (1): Thaw.md" in told


def test_a_location_puts_a_place_inside_another_and_a_shared_heading_is_no_title(desk, root):
    files = {
        "Places/Town.md": "# Overview\nSmall.",
        "Places/Jail.md": '---\nlocation: "[[Town]]"\n---\n# Overview\nFull.',
    }
    import_notes(desk, write_notes(root, files))
    pages = pages_of(desk)
    assert (pages["Jail"].kind, pages["Jail"].inside) == ("place", pages["Town"].id)


def test_every_spelling_of_a_picture(desk, root):
    text = '![[Old map.PNG|300]] ![The ford](../art/Old%20map.png "x") <img src="Old map.png">'
    files = {"Log/a.md": f"{text} ![[lost.png]]", "art/Old map.png": plain_picture("tan")}
    told = import_notes(desk, write_notes(root, files | {"art/spare.png": b"", "song.mp3": b""}))
    text = pages_of(desk)["a"].text
    [hash] = pictures_in(text)
    assert (
        text.replace(hash, "") == "![](picture:) ![The ford](picture:) ![](picture:) ![[lost.png]]"
    )
    assert desk.attachment(hash) == plain_picture("tan")
    for line in ("folder (1): lost.png", "left out (1): art/spare.png", "left out (1): song.mp3"):
        assert line in told


@pytest.mark.parametrize("imported", ["", "a.md"])
def test_a_note_brings_in_nothing_from_outside_its_folder(desk, root, tmp_path, imported):
    outside = write_notes(tmp_path / "out", {"x.png": plain_picture("red"), "Diary.md": "Mine."})
    names = ["../out/x.png", str(outside / "x.png"), "link.png", "door/x.png", "..%2Fout%2Fx.png"]
    text = " ".join(f"![[{name}]] ![]({name})" for name in [*names, "in.png"])
    write_notes(
        root, {"a.md": f"---\nimage: ../out/x.png\n---\n{text}", "in.png": plain_picture("tan")}
    )
    link(root / "link.png", outside / "x.png")
    link(root / "link.md", outside / "Diary.md")
    link(root / "door", outside)
    import_notes(desk, root / imported)
    [page] = pages_of(desk).values()
    assert list(map(desk.attachment, pictures_in(page.text))) == [plain_picture("tan")]


def test_a_bad_file_stops_no_other_and_all_is_one_step(desk, root):
    files = {
        "good.md": "![[torn.png]]",
        "torn.png": b"\x89PNG torn",
        "binary.md": b"\x01\0\0\x02",
        "huge.md": "a" * 2_000_001,
        "cast.csv": "Name\nOrla\n",
        "broken.json": "{",
        ".trash/old.md": "Gone.",
    }
    told = import_notes(desk, write_notes(root, files))
    assert (list(pages_of(desk)), list(cast_of(desk))) == (["good"], ["Orla"])
    for name in ("torn.png", "binary.md", "huge.md", "broken.json"):
        assert name in told
    desk.undo()
    assert documents_in(desk) == {}


@pytest.mark.parametrize("limit", ["MOST_NOTES", "MOST_FILES", "MOST_DEPTH"])
def test_a_folder_past_a_limit_is_refused(desk, root, monkeypatch, limit):
    monkeypatch.setattr(folder, limit, 1)
    with pytest.raises(Refusal, match="over 1 "):
        import_notes(desk, write_notes(root, {"a.md": "", "b/c/d.md": ""}))


PEOPLE = {
    "NPCs/Hob.md": "---\noccupation: Rustler\nlocation: '[[02 Creek]]'\nstatus: Deceased\n"
    "bounty: $50\nsecret: He can swim.\n---\n![[hob.png]]\nHides at [[02 Creek]].",
    "NPCs/NPCs.md": "[[Hob]]",
    "02 Creek.md": "# Bitter Creek",
    "hob.png": plain_picture("tan"),
}


def test_notes_about_people_become_characters_if_asked(desk, root):
    import_notes(desk, write_notes(root, PEOPLE), characters=True)
    hob = cast_of(desk)["Hob"]
    assert (hob.concept, hob.whereabouts, hob.status) == ("Rustler", "Bitter Creek", "dead")
    assert (hob.notes, hob.secrets) == ("Hides at [[Bitter Creek]].", "He can swim.")
    assert [(each.name, each.text) for each in hob.own_fields] == [("bounty", "$50")]
    assert (hob.story_only, hob.own_visibility) == (True, "hidden")
    assert is_portrait(desk.attachment(hob.portrait))
    assert linked_from(pages_of(desk)["NPCs"]) == [hob.id]
    desk.undo()
    import_notes(desk, root)
    assert cast_of(desk) == {}


def test_importing_again_changes_only_what_the_notes_have_changed(desk, root):
    import_notes(desk, write_notes(root, PEOPLE | {"Well.md": "Dry."}), characters=True)
    before = pages_of(desk)
    journal.change_page(desk, before["Bitter Creek"].id, "Write", text="Written here.")
    change(desk, cast_of(desk)["Hob"].id, notes="Caught.")
    write_notes(root, {"Land/Well.md": "Wet.", "New.md": "[[Well]]"})
    (root / "Well.md").unlink()
    told = import_notes(desk, root, update=True)
    pages = pages_of(desk)
    assert "1 new page, 1 updated, 3 unchanged" in told
    assert "History keeps (1): Well" in told
    assert (pages["Well"].text, pages["Well"].folder) == ("Wet.", "Land")
    assert linked_from(pages["New"]) == [before["Well"].id]
    assert (pages["Bitter Creek"].text, cast_of(desk)["Hob"].notes) == ("Written here.", "Caught.")


def test_a_note_adds_to_a_character_who_was_written_here(desk, root):
    import_notes(desk, write_notes(root / "a", {"cast.csv": "Name,Notes,Secrets\nHob,Tall.,Bald."}))
    import_notes(desk, write_notes(root / "b", PEOPLE), update=True)
    hob = cast_of(desk)["Hob"]
    assert (hob.notes, hob.secrets) == ("Tall.\nHides at [[Bitter Creek]].", "Bald.\nHe can swim.")


def test_a_callout_becomes_a_quote_or_a_secret(desk, root):
    text = "> [!tip]+ Water\n> Boil it.\n\n> [!DM] Poisoned\n> By Hob."
    import_notes(desk, write_notes(root, {"a.md": text}))
    assert without_passages(pages_of(desk)["a"].text) == "> **Water**\n> Boil it."


def test_what_a_folder_or_a_label_calls_the_gms_is_secret_and_reported(desk, root):
    files = {
        "02 GM only/Plot.md": "The railroad did it.",
        "Town.md": "Dusty.\n\n## Secrets\nThe well is poisoned. #poison",
        "Road.md": "Long.",
    }
    told = import_notes(desk, write_notes(root, files))
    pages = pages_of(desk)
    assert (pages["Plot"].visibility, pages["Town"].visibility) == ("secret", "hidden")
    assert (without_passages(pages["Town"].text), pages["Town"].tags) == ("Dusty.", ())
    assert "is kept secret (2): " in told


def test_an_encoding_that_is_assumed_is_named_and_may_be_chosen(desk, root):
    write_notes(root, {"a.md": "José Muñoz".encode("mac_roman")})
    assert "encoding assumed (1): a.md" in import_notes(desk, root)
    import_file(desk, root, campaign="Ferry", update=True, encoding="mac_roman")
    assert pages_of(desk)["a"].text == "José Muñoz"


def test_a_persons_further_pictures_go_on_a_secret_page(desk, root):
    files = {"People/Hob.md": "![[a.png]]\nHis hut: ![[b.png]]"}
    files |= {"a.png": plain_picture("tan"), "b.png": plain_picture("red")}
    import_notes(desk, write_notes(root, files), characters=True, known=True)
    page = pages_of(desk)["Pictures of Hob"]
    assert list(map(desk.attachment, pictures_in(page.text))) == [files["b.png"]]
    assert page.visibility == "secret"
    assert cast_of(desk)["Hob"].notes == "His hut: [[Pictures of Hob]]"
