"""What each audience is given, in the ways that once gave a secret away."""

import io
import json

import pypdf
import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import journal, npcs, rolling, rule_changes, samples
from frontier_desk.desk.campaign.visibility import make_known
from frontier_desk.desk.exporting import formats, stat_blocks
from frontier_desk.desk.exporting.requests import ExportRequest, whole_campaign
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rules.entries import Entry, Has, Row, Table, Waiver
from tests.exchanging import Table as TwoLibraries
from tests.keeping import change, dry_gulch, export, import_file, set_visibility
from tests.paper import page_texts, text_of
from tests.playing import given


def made(desk, request, suffix):
    return finish(formats.exporting(desk, request, suffix))


def attachment(data):
    ((attached,),) = pypdf.PdfReader(io.BytesIO(data)).attachments.values()
    return attached.decode()


def merit(name, **fields):
    return Entry(name.lower(), "merit", name, "yours", **fields)


def add_rules(desk, campaign_id, *added):
    rules = rule_changes.rules_of(desk, campaign_id)
    for rule in added:
        rules = rules.with_entry(rule) if isinstance(rule, Entry) else rules.with_table(rule)
    finish(rule_changes.applying(desk, campaign_id, "Rules", rules))


def take(desk, id, entry):
    desk.edit(id, "Take", lambda scene: scene.with_pick(Pick(entry)))


def test_imported_npcs_and_tonights_prep_are_not_shown(desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    before = PlayersView(desk, campaign.id)
    people, pages = before.people(), before.pages()
    path = tmp_path / "gang.csv"
    path.write_text("Name,Faction,Status\nHob,The Ring,dead\nJeb,The Ring,alive\n")
    import_file(desk, path, campaign=campaign.name)
    journal.add_page(desk, campaign.id, JournalPage(title="Tonight", kind="night"))
    after = PlayersView(desk, campaign.id)
    assert (after.people(), after.pages()) == (people, pages)
    journal.add_page(desk, campaign.id, JournalPage(title="The Ring", visibility="secret"))
    change(desk, ids["Gus"], faction="Ring")
    assert PlayersView(desk, campaign.id).person(ids["Gus"]).faction == ""


def test_a_cover_name_holds_in_old_rolls(desk):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Silas"], visibility="secret", cover_name="")
    scene = desk.scene(ids["Silas"])
    procedure = procedure_for(scene, scene.game.procedures[0].id)
    inputs = procedure.fill(scene, {})[1]
    rolling.roll(desk, campaign.id, ids["Silas"], procedure, inputs, rolling.dice(desk.random))
    assert PlayersView(desk, campaign.id).rolls(1) == []
    change(desk, ids["Silas"], visibility="known", cover_name="Mr Lyle")
    (roll,) = PlayersView(desk, campaign.id).rolls(1)
    assert roll.title.startswith("Mr Lyle")
    assert "Silas" not in repr(roll)


@pytest.mark.parametrize("suffix", [".pdf", ".md"])
def test_the_book_names_known_npcs_without_their_numbers(desk, suffix):
    campaign, ids = dry_gulch(desk)
    for id in ids.values():
        change(desk, id, visibility="known", cover_name="")
    set_visibility(desk, [ids["Ada"]], "secret")
    for page in journal.pages(desk, campaign.id):
        set_visibility(desk, [page.id], "known")
    for title in ("Prep", "More prep"):
        journal.add_page(desk, campaign.id, JournalPage(title=title))
    change(desk, ids["Silas"], notes="Wears grey.")
    book = made(desk, whole_campaign(desk, campaign.id), suffix)
    text = text_of(book.data) if suffix == ".pdf" else book.data.decode()
    line = "Left out as unknown to the players: 1 character, 2 pages."
    assert line in text
    assert list(map(english, book.notes)) == [line]
    assert "Wears grey." in text
    assert "willpower" in text.lower()
    only_npc = ExportRequest(campaign.id, [ids["Silas"]], layout="book")
    alone = made(desk, only_npc, suffix).data
    assert "willpower" not in (text_of(alone) if suffix == ".pdf" else alone.decode()).lower()


@pytest.mark.parametrize("suffix", [".json", ".csv"])
def test_players_get_no_file_of_an_npcs_numbers(desk, suffix):
    campaign, ids = dry_gulch(desk)
    make_known(desk, [ids["Silas"]])
    with pytest.raises(Refusal, match="an NPC’s numbers"):
        made(desk, ExportRequest(campaign.id, [ids["Silas"]], for_players=True), suffix)


def test_a_poster_and_its_file_name_keep_to_a_cover_name(desk):
    campaign, ids = dry_gulch(desk)
    change(desk, ids["Silas"], cover_name="Mr Lyle", visibility="hidden")
    poster = made(desk, ExportRequest(campaign.id, [ids["Silas"]], layout="poster"), ".pdf")
    assert page_texts(poster.data) == ["WANTED DEAD OR ALIVE MR LYLE $500 REWARD"]
    assert poster.title == pypdf.PdfReader(io.BytesIO(poster.data)).metadata.title == "Mr Lyle"


def test_a_players_pdf_carries_only_the_open_rules_that_it_uses(desk, open_desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    curse = merit("Cursed", secret=True)
    expert = merit("Expert", requires=(Has("novice"), Has("cursed")))
    weather = Table("weather", "Weather", "yours", (Row("rain", "Rain", 1, 6),), dice="1d6")
    add_rules(desk, campaign.id, curse, merit("Novice"), expert, merit("Unused"), weather)
    npcs.save_as_archetype(desk, ids["Silas"], "Assassin")
    take(desk, ids["Mack"], expert)
    take(desk, ids["Mack"], curse)
    path = export(desk, ExportRequest(campaign.id, [ids["Mack"]]), tmp_path / "mack.pdf")
    attached = attachment(path.read_bytes())
    amendments = json.loads(attached)["campaign"]["amendments"]
    assert (set(amendments["entries"]), amendments.get("tables")) == ({"novice", "expert"}, None)
    assert "cursed" not in (attached + text_of(path.read_bytes())).lower()
    player = open_desk("player")
    import_file(player, path)
    assert player.scene(ids["Mack"]).rules.entries["expert"].requires == (Has("novice"), Waiver())
    handout = text_of(made(desk, ExportRequest(campaign.id, layout="rules"), ".pdf").data)
    shown = [name for name in ("Unused", "Weather", "Cursed", "Assassin") if name in handout]
    assert shown == ["Unused", "Weather"]


def test_an_open_archetype_does_not_pass_on_a_secret_entry(desk, open_desk, tmp_path):
    campaign, ids = dry_gulch(desk)
    curse = merit("Cursed", secret=True)
    add_rules(desk, campaign.id, curse)
    take(desk, ids["Silas"], curse)
    npcs.save_as_archetype(desk, ids["Silas"], "Assassin")
    rules = rule_changes.rules_of(desk, campaign.id)
    saved = rules.named("archetype", "Assassin").but(secret=False)
    listed = rules.offered("archetype")[0]
    field = next(each for each in rules.kinds["archetype"].fields if "merit" in each.lists)
    listed = listed.but(fields={**listed.fields, field.id: "Cursed; Gunslinger"})
    add_rules(desk, campaign.id, saved, listed)
    path = export(desk, ExportRequest(campaign.id, layout="rules"), tmp_path / "rules.json")
    assert "Assassin" in path.read_text("utf-8")
    assert "cursed" not in path.read_text("utf-8").lower()
    player = open_desk("player")
    import_file(player, path)
    arrived = rule_changes.rules_of(player, player.campaigns()[0].id)
    assert arrived.entries[listed.id].fields[field.id] == "Gunslinger"


def test_a_harrowed_heros_pdf_lacks_the_manitous_spirit_and_update_keeps_it(open_desk, tmp_path):
    table = TwoLibraries(open_desk("gm"), open_desk("player"), tmp_path, "deadlands", "")
    table.gm.edit(table.id, "Return", lambda scene: given(scene, "harrowed"))
    change(table.gm, table.id, manitou="common", manitou_spirit="7d12+9")
    data = table.file_from(table.gm, ".pdf").read_bytes()
    assert "7d12" not in text_of(data) + attachment(data)
    assert "7d12" in text_of(table.file_from(table.gm, ".pdf", with_secrets=True).read_bytes())
    table.send(table.gm, table.player, with_secrets=True)
    change(table.player, table.id, concept="Back again")
    assert table.send(table.player, table.gm) == []
    merged = table.gm.character(table.id)
    assert (merged.concept, merged.manitou_spirit) == ("Back again", "7d12+9")


@pytest.mark.parametrize("with_secrets", [False, True])
def test_update_keeps_a_secret_entry_that_the_file_lacks(open_desk, tmp_path, with_secrets):
    table = TwoLibraries(open_desk("gm"), open_desk("player"), tmp_path)
    curse = merit("Cursed", secret=True)
    add_rules(table.gm, table.campaign.id, curse)
    take(table.gm, table.id, curse)
    table.send(table.gm, table.player, with_secrets=with_secrets)
    change(table.player, table.id, concept="Drifter")
    assert table.send(table.player, table.gm) == []
    assert table.gm.scene(table.id).level("cursed") == 1


def test_notes_keep_their_brackets_and_lose_links_to_secrets(desk):
    campaign, ids = dry_gulch(desk)
    set_visibility(desk, [ids["Ada"]], "secret")
    change(desk, ids["Gus"], notes="[x] paid *twice*")
    change(desk, ids["Mack"], notes="Met [[Ada Whitlock|a widow]] and [[Gus Pruitt]].")
    copied = finish(stat_blocks.for_clipboard(desk, campaign.id, [ids["Gus"], ids["Mack"]]))
    assert "Notes: [x] paid *twice*" in copied
    assert "Notes: Met a widow and Gus Pruitt." in copied


def test_a_file_without_secrets_keeps_a_riders_mount(desk, open_desk, tmp_path):
    (campaign,) = samples.add_samples(desk, ["nwod-1875"])
    hero = next(each for each in desk.roster.find(campaign.id) if each.role == "pc")

    def with_mule(scene):
        mule = scene.game.blank(scene.rules).but(name="Biscuit", creature=True)
        return scene.with_member(mule).changed(members=(mule.id,))

    desk.edit(hero.id, "Mount", with_mule)
    there = open_desk("there")
    import_file(there, export(desk, whole_campaign(desk, campaign.id), tmp_path / "all.json"))
    assert [each.name for each in there.scene(hero.id).members.values()] == ["Biscuit"]


@pytest.mark.parametrize("game_id", list(GAMES))
def test_a_sample_keeps_the_gms_checklists_and_tables_from_the_players(desk, game_id):
    (campaign,) = samples.add_samples(desk, [game_id])
    copies = AllowedCopies(desk, campaign.id, ["known"])
    pages = journal.pages(desk, campaign.id)
    for_the_gm = "\n".join(page.text for page in pages)
    for_players = "\n".join(copy.text for copy in map(copies.page, pages) if copy)
    for preparation in ("- [ ]", "| d6 |"):
        assert preparation in for_the_gm
        assert preparation not in for_players
