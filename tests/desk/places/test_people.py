"""Whereabouts and factions as links, and places within places."""

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, journal, samples, trash
from frontier_desk.desk.exporting.requests import ExportRequest, whole_campaign
from frontier_desk.desk.pages import history
from frontier_desk.desk.places import graph, maps, people
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.pictures import is_picture
from frontier_desk.exchange.prose.spellings import links_in, picture_markup
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import change, documents_in, dry_gulch, export, import_file
from tests.paper import text_of
from tests.pictures import plain_picture


class Town:
    """The sample campaign, in which Mack and Gus are at places of the test's own."""

    def __init__(self, desk):
        self.desk = desk
        campaign, self.ids = dry_gulch(desk)
        self.id = campaign.id
        self.jail = self.add("The Jail", visibility="known")
        self.cell = self.add("Cell", inside=self.jail)
        change(desk, self.ids["Mack"], whereabouts=" jail")
        change(desk, self.ids["Gus"], whereabouts="Cell")

    def add(self, title, kind="place", **fields):
        page = JournalPage(title=title, kind=kind, **fields)
        journal.add_page(self.desk, self.id, page)
        return page.id

    def page(self, id):
        return journal.page(self.desk, id)

    def people(self, id):
        found = people.people_of(self.desk, self.id, self.page(id))
        return [person.summary.name.split()[0] for person in found]

    def where(self, name):
        return self.desk.character(self.ids[name]).whereabouts

    def type_title(self, id, *titles):
        for title in titles:
            journal.change_page(self.desk, id, "Rename", f"title {id}", title=title)


@pytest.fixture
def town(desk):
    return Town(desk)


def test_a_place_has_whoever_names_it_or_a_place_inside_it(town):
    assert town.people(town.jail) == ["Gus", "Mack"]
    assert town.people(town.cell) == ["Gus"]
    journal.change_page(town.desk, town.cell, "Alias", aliases=("the hole",))
    change(town.desk, town.ids["Inés"], whereabouts="The Hole")
    assert town.people(town.cell) == ["Gus", "Inés"]


def test_people_follow_a_rename_in_one_step_and_nobody_is_caught_on_the_way(town):
    change(town.desk, town.ids["Inés"], whereabouts="Cellar")
    before = documents_in(town.desk)
    town.type_title(town.jail, "The Ja", "", "Cell", "Cellar", "Cellar prison")
    assert list(map(town.where, ["Mack", "Gus", "Inés"])) == ["Cellar prison", "Cell", "Cellar"]
    town.desk.undo()
    assert documents_in(town.desk) == before


def test_a_new_page_that_is_being_named_takes_nobody_along(town):
    town.type_title(town.add(""), "Cell", "Cell block")
    assert town.where("Gus") == "Cell"


def test_players_never_read_the_name_or_an_alias_of_a_place_that_they_do_not_know(town):
    def seen():
        return PlayersView(town.desk, town.id).person(town.ids["Gus"]).whereabouts

    town.type_title(town.cell, "Tunnel")
    assert (town.where("Gus"), seen()) == ("Tunnel", "")
    journal.change_page(town.desk, town.cell, "Alias", aliases=("Way out",))
    change(town.desk, town.ids["Gus"], whereabouts="Way out")
    assert seen() == ""
    journal.change_page(town.desk, town.cell, "Tell", visibility="known")
    assert seen() == "Way out"


def test_a_page_made_from_a_name_is_as_known_as_the_name(town):
    change(town.desk, town.ids["Mack"], faction="Rangers")
    change(town.desk, town.ids["Wren"], faction="The Court")
    note = town.add("Vigilantes", kind="note", text="Masked.")

    def made(name):
        return people.make_page(town.desk, town.id, "faction", name)

    assert made("Rangers").visibility == "known"
    assert made("The Court").visibility == "hidden"
    assert made("vigilantes").id == note
    assert PlayersView(town.desk, town.id).person(town.ids["Mack"]).faction == "Rangers"


def test_a_place_cannot_lie_inside_itself_and_a_file_that_says_so_does_no_harm(town):
    with pytest.raises(Refusal):
        people.move_inside(town.desk, town.jail, town.cell)
    journal.change_page(town.desk, town.jail, "Loop", inside=town.cell)
    assert town.people(town.cell) == ["Gus", "Mack"]


def test_what_happened_is_what_is_dated_and_leads_there(town):
    town.add("Escape", kind="event", date="1875-06-03", pinned=(town.cell,))
    town.add("Arrest", kind="night", date="1875-06-01", text="To [[the jail]].")
    town.add("Gossip", kind="note", text="[[The Jail]]")
    town.add("Rain", kind="event", date="1875-06-02")
    happened = people.happened_at(town.desk, town.id, town.page(town.jail))
    assert [entry.line for entry in happened] == ["Arrest", "Escape"]


def test_a_pin_is_as_secret_as_its_target(town):
    def pins():
        return [pin.name for pin in PlayersView(town.desk, town.id).map(town.jail).pins]

    maps.set_map(town.desk, town.jail, plain_picture())
    for target in (town.cell, town.ids["Gus"]):
        maps.place_pin(town.desk, town.jail, target, (1.7, 0.5))
    assert town.page(town.jail).pins[town.cell] == (1, 0.5)
    assert pins() == ["Gus Pruitt"]
    journal.change_page(town.desk, town.cell, "Tell", visibility="known")
    trash.throw_away(town.desk, "characters", [town.ids["Gus"]])
    assert pins() == ["Cell"]


def test_a_picture_in_a_secret_passage_cannot_become_the_map(town):
    with town.desk.step("Add") as step:
        hash = step.attach(plain_picture())
        step.put(town.page(town.jail).but(text=f"%% {picture_markup(hash, '')} %%"))
    with pytest.raises(Refusal):
        maps.use_as_map(town.desk, town.jail, hash)
    journal.reveal(town.desk, town.jail, 0)
    maps.use_as_map(town.desk, town.jail, hash)
    assert town.page(town.jail).map == hash


@pytest.mark.parametrize("way", ["backup", "without secrets", "duplicate"])
def test_maps_pins_and_relations_travel_with_the_campaign(town, open_desk, tmp_path, way):
    desk = town.desk
    picture = plain_picture()
    maps.set_map(desk, town.jail, picture)
    maps.place_pin(desk, town.jail, town.cell, (0.25, 0.5))
    journal.relate(desk, Relation(of=town.jail, word="holds", to=town.ids["Gus"]))
    graph.arrange(desk, town.id, "", {town.jail: (10, 20)})
    finish(trash.emptying(desk))
    if way == "duplicate":
        home = finish(campaigns.duplicating(desk, town.id))
    else:
        request = whole_campaign(desk, town.id, with_secrets=way == "backup")
        path = export(desk, request, tmp_path / f"town{BACKUP_SUFFIX}")
        desk = open_desk("other")
        import_file(desk, path)
        home = desk.campaigns()[0].id
    places = people.named_pages(desk, home, "place")
    jail = places.named("Jail")
    cell = places.named("Cell")
    assert desk.attachment(jail.map) == picture
    assert (jail.pins, cell.inside) == ({cell.id: (0.25, 0.5)}, jail.id)
    assert [each.word for each in journal.relations(desk, home) if each.of == jail.id] == ["holds"]
    if way != "without secrets":
        assert desk.campaign(home).arrangements == {"": {jail.id: (10, 20)}}


def test_a_restored_page_takes_its_people_along_and_shows_no_old_map(town):
    maps.set_map(town.desk, town.jail, plain_picture())
    past = town.page(town.jail)
    town.type_title(town.jail, "Gaol")
    maps.remove_map(town.desk, town.jail)
    finish(history.restoring(town.desk, past))
    assert (town.where("Mack"), town.page(town.jail).visibility) == ("The Jail", "hidden")


@pytest.mark.parametrize("game_id", list(GAMES))
def test_every_sample_has_a_peopled_map_with_a_pin_that_players_lack(desk, game_id):
    (campaign,) = samples.add_samples(desk, [game_id])
    pages = journal.pages(desk, campaign.id)
    (town,) = [page for page in pages if page.map]
    assert is_picture(desk.attachment(town.map))
    assert people.people_of(desk, campaign.id, town)
    assert people.happened_at(desk, campaign.id, town)
    assert 2 < len(PlayersView(desk, campaign.id).map(town.id).pins) < len(town.pins)
    links = journal.links_of(desk, campaign.id)
    assert [link for page in pages for link in links_in(page.text) if not links.target(link)] == []


@pytest.mark.parametrize("with_secrets", [False, True])
def test_a_printed_map_has_a_key_to_the_pins_that_its_reader_may_see(town, tmp_path, with_secrets):
    journal.change_page(town.desk, town.cell, "Hide", title="Tunnel", visibility="secret")
    maps.set_map(town.desk, town.jail, plain_picture())
    for target in (town.ids["Gus"], town.cell):
        maps.place_pin(town.desk, town.jail, target, (0.5, 0.5))
    request = ExportRequest(town.id, pages=[town.jail], with_secrets=with_secrets)
    text = " ".join(text_of(export(town.desk, request, tmp_path / "a.pdf").read_bytes()).split())
    assert "1 Gus Pruitt" in text
    assert ("2 Tunnel (secret)" in text) == with_secrets
