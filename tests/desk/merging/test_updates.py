"""Update keeps what only one side changed, however the files travel."""

import json
import shutil
from datetime import timedelta

import pytest

from frontier_desk.cli.arguments import parse
from frontier_desk.cli.files import import_files
from frontier_desk.desk.campaign import campaigns, cast, journal, trash
from frontier_desk.desk.exporting import requests
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.stored import new_id
from tests.exchanging import Table, apply, buy, plan, sheet_of, take, update_from
from tests.keeping import change, documents_in, export, import_file


@pytest.fixture
def table(open_desk, tmp_path):
    return Table(open_desk("gm"), open_desk("player"), tmp_path)


@pytest.fixture
def posse(open_desk, tmp_path):
    return Table(open_desk("gm"), open_desk("player"), tmp_path, "lotow", "")


def wound(desk, id, lethal):
    change(desk, id, wounds=desk.character(id).wounds.but(lethal=lethal))


def edit_file(path, edit):
    data = json.loads(path.read_text("utf-8"))
    edit(data)
    path.write_text(json.dumps(data), "utf-8")
    return path


def as_first_release(path):
    def strip(data):
        data["version"] = 1
        for character in data["characters"]:
            del character["exchanges"]

    return edit_file(path, strip)


@pytest.mark.parametrize("bought", [False, True])
def test_a_dot_lowered_before_one_exchange_and_raised_before_the_next_is_as_it_was(table, bought):
    level = table.player.scene(table.id).rating("wits") + bought
    buy(table.player, table.id, "wits", level)
    table.player.edit(table.id, "Award", lambda scene: ledger.award(scene, "A good night", 1))
    before = table.player.character(table.id).ledger
    for step in (level, level - 1, level):
        buy(table.player, table.id, "wits", step)
        assert table.send(table.player, table.gm) == []
        assert table.gm.scene(table.id).rating("wits") == step
        assert table.gm.character(table.id).balance == table.player.character(table.id).balance
    assert table.gm.character(table.id).ledger == before


def test_a_game_night_survives_the_players_new_merit(table):
    gm, player, id = table.gm, table.player, table.id
    gun = gm.scene(id).held("weapon")[0].id
    wound(gm, id, 3)
    change(gm, id, willpower_spent=2, faction="Pinkertons", whereabouts="", secrets="Cursed")
    gm.edit(id, "Shoot", lambda scene: scene.with_fields(gun, {"fired": 4}))
    night = sheet_of(gm, id)
    take(player, id, "barfly")
    change(player, id, concept="Barfly")
    assert table.send(player, gm, suffix=".pdf") == []
    merged = sheet_of(gm, id)
    assert merged.picks[-1].entry.id == "barfly"
    assert merged == night.but(
        concept="Barfly",
        picks=(*night.picks, merged.picks[-1]),
        ledger=player.character(id).ledger,
    )


def test_a_player_who_never_gets_a_file_back(table):
    gm, player, id = table.gm, table.player, table.id
    for night, concept in enumerate(["Drifter", "Deputy", "Drifter"], 1):
        wound(gm, id, night)
        change(player, id, concept=concept)
        assert table.send(player, gm) == []
        assert (gm.character(id).concept, gm.character(id).wounds.lethal) == (concept, night)


def test_files_go_both_ways_for_more_nights_than_are_recorded(table):
    gm, player, id = table.gm, table.player, table.id
    for night in range(12):
        wound(gm, id, 2 + night % 2)
        assert table.send(gm, player) == []
        assert player.character(id).wounds.lethal == 2 + night % 2
        wound(player, id, night % 2)
        assert table.send(player, gm) == []
        assert gm.character(id).wounds.lethal == night % 2
    assert len(gm.character(id).exchanges) <= 10


def test_files_that_cross_in_the_post(table):
    gm, player, id = table.gm, table.player, table.id
    concept = gm.character(id).concept
    wound(gm, id, 2)
    change(player, id, concept="Deputy")
    from_gm, from_player = table.file_from(gm), table.file_from(player)
    assert update_from(gm, from_player) == update_from(player, from_gm) == []
    # Each now takes back what they sent, which must not be mistaken for never having had it.
    wound(gm, id, 0)
    change(player, id, concept=concept)
    from_gm, from_player = table.file_from(gm), table.file_from(player)
    assert update_from(gm, from_player) == update_from(player, from_gm) == []
    for desk in (gm, player):
        assert (desk.character(id).concept, desk.character(id).wounds.lethal) == (concept, 0)


def test_the_same_file_or_an_older_one_reverts_nothing(table):
    gm, player, id = table.gm, table.player, table.id
    own = table.file_from(gm)
    files = []
    for concept in ("First", "Second", "Third"):
        change(player, id, concept=concept)
        files.append(table.file_from(player))
    update_from(gm, files[0])
    update_from(gm, files[2])
    change(gm, id, concept="Fourth")
    before = sheet_of(gm, id)
    for path in (*files, own):
        assert update_from(gm, path, "file") == []
        assert sheet_of(gm, id) == before


@pytest.mark.parametrize(("side", "faction"), [("here", "Law"), ("file", "Outlaws")])
def test_what_both_changed_is_asked_once(table, side, faction):
    change(table.gm, table.id, faction="Law")
    change(table.player, table.id, faction="Outlaws")
    asked = update_from(table.gm, table.file_from(table.player), side)
    assert asked == [("Faction", "Law", "Outlaws")]
    assert table.send(table.player, table.gm) == table.send(table.gm, table.player) == []
    assert {desk.character(table.id).faction for desk in (table.gm, table.player)} == {faction}


def test_an_update_that_was_undone_can_be_made_again(table):
    change(table.player, table.id, concept="Deputy")
    sent, before = table.file_from(table.player), documents_in(table.gm)
    update_from(table.gm, sent)
    table.gm.undo()
    assert documents_in(table.gm) == before
    assert update_from(table.gm, sent) == []
    assert table.gm.character(table.id).concept == "Deputy"


@pytest.mark.parametrize(("side", "level", "cost"), [("here", 4, 20), ("file", 5, 45)])
def test_the_ledger_follows_the_level_that_is_chosen(table, side, level, cost):
    balance = table.gm.character(table.id).balance
    buy(table.gm, table.id, "dexterity", 4)
    buy(table.player, table.id, "dexterity", 5)
    asked = update_from(table.gm, table.file_from(table.player), side)
    assert asked == [("Dexterity", "4", "5")]
    table.send(table.gm, table.player)
    for desk in (table.gm, table.player):
        scene = desk.scene(table.id)
        assert (scene.rating("dexterity"), scene.character.balance) == (level, balance - cost)


def test_what_both_bought_is_paid_for_once_even_if_the_files_cross(table):
    for desk in (table.gm, table.player):
        buy(desk, table.id, "dexterity", 4)
        take(desk, table.id, "barfly")
    alone = table.gm.character(table.id)
    for _ in range(2):
        from_gm, from_player = table.file_from(table.gm), table.file_from(table.player)
        assert update_from(table.gm, from_player) == update_from(table.player, from_gm) == []
        for desk in (table.gm, table.player):
            merged = desk.character(table.id)
            assert (merged.balance, len(merged.picks)) == (alone.balance, len(alone.picks))


def test_a_file_without_secrets_deletes_none_and_says_nothing_of_them(table):
    gm, player, id = table.gm, table.player, table.id
    change(gm, id, secrets="Cursed", notes="Since removed")
    table.send(gm, player, with_secrets=True)
    table.send(player, gm, with_secrets=True)
    change(gm, id, notes="")
    now = gm.clock()
    gm.clock = lambda: now
    sent = table.file_from(gm).read_text("utf-8")
    assert "Since removed" not in sent
    change(gm, id, secrets="Blessed")
    assert table.file_from(gm).read_text("utf-8") == sent
    change(gm, id, visibility="secret")
    assert table.send(player, gm) == []
    assert (gm.character(id).secrets, gm.character(id).visibility) == ("Blessed", "secret")


def test_files_with_secrets_merge_them_too(table):
    change(table.gm, table.id, secrets="Cursed")
    table.send(table.gm, table.player, with_secrets=True)
    change(table.player, table.id, secrets="Cured")
    assert table.send(table.player, table.gm, with_secrets=True) == []
    assert table.gm.character(table.id).secrets == "Cured"


def test_exporting_writes_nothing_to_the_library(table):
    before = table.gm.path.read_bytes()
    table.file_from(table.gm, ".pdf")
    assert (table.gm.path.read_bytes(), table.gm.save_error) == (before, None)


def test_a_file_edited_by_hand_brings_only_its_edits(table):
    path = edit_file(
        table.file_from(table.gm), lambda data: data["characters"][0].update(name="Mac")
    )
    wound(table.gm, table.id, 2)
    assert update_from(table.gm, path) == []
    merged = table.gm.character(table.id)
    assert (merged.name, merged.wounds.lethal) == ("Mac", 2)


def test_without_a_record_the_history_settles_what_is_stale_and_the_rest_is_asked(table):
    gm, player, id = table.gm, table.player, table.id
    gm.clock.now += timedelta(days=1)
    concept = gm.character(id).concept
    wound(gm, id, 2)
    change(player, id, concept="Deputy")
    buy(player, id, "dexterity", 4)
    first = as_first_release(table.file_from(player))
    assert update_from(gm, first) == [("Concept", concept, "Deputy"), ("Dexterity", "3", "4")]
    assert gm.character(id).wounds.lethal == 2
    assert gm.character(id).balance == player.character(id).balance
    change(player, id, concept="Sheriff")
    assert update_from(gm, as_first_release(table.file_from(player))) == []
    assert update_from(gm, first) == []
    assert (gm.character(id).concept, gm.character(id).wounds.lethal) == ("Sheriff", 2)


def test_without_a_record_or_a_history_nothing_is_lost_by_default(table):
    change(table.gm, table.id, notes="Owes Gus", changeling=True)
    change(table.player, table.id, notes="Hates Gus")
    asked = update_from(table.gm, as_first_release(table.file_from(table.player)))
    assert [before for _, before, _ in asked] == ["Owes Gus", "yes"]
    merged = table.gm.character(table.id)
    assert (merged.changeling, merged.notes) == (True, "Owes Gus\nHates Gus")


def test_a_copy_of_the_library_is_not_mistaken_for_its_past(table, open_desk, tmp_path):
    table.gm.close()
    shutil.copy(table.gm.path, tmp_path / "laptop.sqlite")
    table.gm = open_desk("gm")
    laptop = open_desk("laptop")
    change(laptop, table.id, concept="Deputy")
    table.send(laptop, table.gm)
    assert table.gm.character(table.id).concept == "Deputy"


def test_a_restored_library_takes_in_its_own_later_file(table, open_desk):
    table.gm.close()
    backup = table.gm.path.read_bytes()
    table.gm = open_desk("gm")
    table.gm.clock.now += timedelta(days=1)
    change(table.gm, table.id, concept="Deputy")
    later = table.file_from(table.gm)
    table.gm.close()
    table.gm.path.write_bytes(backup)
    restored = open_desk("gm")
    assert [name for name, *_ in update_from(restored, later)] == ["Concept"]
    assert restored.character(table.id).concept == "Deputy"


def test_a_change_made_after_the_preview_refuses_the_update(table):
    update = plan(table.gm, table.file_from(table.player))
    wound(table.gm, table.id, 2)
    with pytest.raises(Refusal, match="changed meanwhile"):
        apply(table.gm, update)


def _duplicate(table, folder):
    return finish(campaigns.duplicating(table.gm, table.campaign.id))


def _copy_character(table, folder):
    other = campaigns.blank_campaign(table.gm, table.campaign.game, "Other")
    campaigns.create(table.gm, other)
    finish(cast.copying_to(table.gm, [table.id], other))
    return other.id


def _import_backup(table, folder):
    request = requests.whole_campaign(table.gm, table.campaign.id)
    import_file(table.gm, export(table.gm, request, folder / "all.json", with_secrets=True))
    return table.gm.campaigns()[-1].id


def _keep_both(table, folder):
    import_file(table.gm, table.file_from(table.player), campaign="Other")
    return campaigns.named(table.gm, "Other").id


@pytest.mark.parametrize("copying", [_duplicate, _copy_character, _import_backup, _keep_both])
@pytest.mark.parametrize("named", [False, True])
def test_a_file_dropped_on_a_copy_updates_the_copy(posse, tmp_path, copying, named):
    gm, player = posse.gm, posse.player
    copy = copying(posse, tmp_path)
    before = documents_in(gm)
    figure = player.character(posse.id).members[0]
    change(player, figure, concept="Turncoat")
    if named:
        import_file(gm, posse.file_from(player), campaign=gm.campaign(copy).name, update=True)
    else:
        assert update_from(gm, posse.file_from(player), open_id=copy) == []
    after = documents_in(gm)
    assert after.keys() == before.keys()
    assert {row.campaign_id for key, row in after.items() if row != before[key]} == {copy}
    (turncoat,) = gm.roster.find(copy, "Turncoat")
    assert turncoat.name == player.character(figure).name


def test_a_duplicate_is_somebody_else(table):
    (other,) = finish(cast.copying_to(table.player, [table.id], table.player.campaigns()[0]))
    table.id = other
    assert plan(table.gm, table.file_from(table.player)).merges == {}


def hire(desk, posse_id, name):
    def change(scene):
        figure = scene.members[scene.character.members[-1]]
        recruit = scene.game.blank(scene.rules).but(name=name, picks=figure.picks)
        return scene.with_member(recruit).changed(members=(*scene.character.members, recruit.id))

    desk.edit(posse_id, "Hire", change)
    return desk.character(posse_id).members[-1]


def figures(desk, posse_id):
    scene = desk.scene(posse_id)
    return {scene.members[id].name for id in scene.character.members if id not in scene.trashed}


def test_a_posse_keeps_both_sides_hires_accounts_and_dismissals(posse):
    gm, player, id = posse.gm, posse.player, posse.id
    first, second, third = gm.character(id).members[-3:]
    stayers = figures(gm, id) - {gm.character(each).name for each in (first, second)}
    line = ledger.award(gm.scene(id), "Bounty", 40).character.ledger[-1]
    change(gm, id, accounts=(*gm.character(id).accounts, line))
    change(gm, third, wounds_taken=1)
    hire(gm, id, "Hired Hank")
    change(gm, hire(gm, id, "The spy"), visibility="secret")
    trash.throw_away(gm, "characters", [first])
    hire(player, id, "Cousin Lu")
    trash.throw_away(player, "characters", [second])
    for sender, recipient in [(player, gm), (gm, player), (player, gm)]:
        assert posse.send(sender, recipient) == []
    assert figures(player, id) == stayers | {"Hired Hank", "Cousin Lu"}
    assert figures(gm, id) == figures(player, id) | {"The spy"}
    for desk in (gm, player):
        assert desk.character(id).accounts[-1] == line
        assert desk.character(third).wounds_taken == 1
        assert not desk.is_live("characters", first)
        assert not desk.is_live("characters", second)


@pytest.mark.parametrize(("side", "stays"), [("here", False), ("file", True)])
def test_dismissing_a_figure_clashes_with_editing_it(posse, side, stays):
    figure = posse.gm.character(posse.id).members[-1]
    name = posse.gm.character(figure).name
    trash.throw_away(posse.gm, "characters", [figure])
    change(posse.player, figure, concept="Deputy")
    assert update_from(posse.gm, posse.file_from(posse.player), side) == [("Figure", "", name)]
    assert (name in figures(posse.gm, posse.id)) is stays
    assert posse.gm.is_live("characters", figure) is stays
    assert (posse.gm.character(figure).concept == "Deputy") is stays


def test_the_command_lets_the_file_win_a_clash_and_says_so(table, capsys):
    change(table.gm, table.id, faction="Law", whereabouts="Jail")
    change(table.player, table.id, faction="Outlaws")
    path = table.file_from(table.player)
    capsys.readouterr()
    import_file(table.gm, path, update=True)
    said = capsys.readouterr()
    assert said.out == f"{path.name}: 1 updated and 0 added in Dry Gulch.\n"
    assert said.err == (
        "Mack Calloway, Faction: both sides changed it, so the file wins: "
        "“Outlaws” replaces “Law”.\n"
    )
    merged = table.gm.character(table.id)
    assert (merged.faction, merged.whereabouts) == ("Outlaws", "Jail")


def test_the_command_matches_rows_and_notes_by_name(table, tmp_path, capsys):
    gm = table.gm
    page = JournalPage(title="The Jail", text="Empty.", visibility="secret", date="1875-06-02")
    journal.add_page(gm, table.campaign.id, page)
    (tmp_path / "cast.csv").write_text("Name,Faction\nmack calloway,Law\nNew Ned,Law\n", "utf-8")
    (tmp_path / "jail.md").write_text("# the jail\n\nFull.", "utf-8")
    count = len(documents_in(gm))
    for name in ["cast.csv", "jail.md"] * 2:
        import_file(gm, tmp_path / name, campaign="Dry Gulch", update=True)
    assert len(documents_in(gm)) == count + 1
    assert (gm.character(table.id).faction, gm.character(table.id).role) == ("Law", "pc")
    assert journal.page(gm, page.id) == page.but(title="the jail", text="Full.", file_name="jail")
    assert capsys.readouterr().err.count("replaces that of “The Jail”") == 1


def test_the_command_merges_a_whole_campaign_without_doubling_it(table, open_desk, tmp_path):
    def send():
        request = requests.whole_campaign(table.gm, table.campaign.id)
        import_file(other, export(table.gm, request, tmp_path / "book.json"), update=True)

    other = open_desk("other")
    send()
    before = documents_in(other)
    change(other, table.id, concept="Deputy")
    wound(table.gm, table.id, 2)
    send()
    assert documents_in(other).keys() == before.keys()
    merged = other.character(table.id)
    assert (merged.concept, merged.wounds.lethal) == ("Deputy", 2)


@pytest.mark.parametrize("side", ["here", "file"])
def test_a_figure_whose_type_both_changed_keeps_one_type(posse, side):
    figure = posse.gm.character(posse.id).members[0]
    present = posse.gm.scene(figure).held("type")[0]
    offered = [
        each for each in posse.gm.scene(figure).rules.offered("type") if each != present.entry
    ]
    types = {"here": offered[0], "file": offered[1]}
    for desk, entry in zip((posse.gm, posse.player), types.values(), strict=True):
        changed = desk.character(figure).without_pick(present.id).with_pick(Pick(entry))
        change(desk, figure, picks=changed.picks)
    asked = update_from(posse.gm, posse.file_from(posse.player), side)
    assert asked == [("Figure type", english(types["here"].name), english(types["file"].name))]
    assert [held.entry for held in posse.gm.scene(figure).held("type")] == [types[side]]


def test_a_reloaded_gun_does_not_clash_with_a_fired_one(table):
    gun = table.gm.scene(table.id).held("weapon")[0].id
    table.player.edit(table.id, "Reload", lambda scene: scene.with_fields(gun, {"fired": 0}))
    table.gm.edit(table.id, "Shoot", lambda scene: scene.with_fields(gun, {"fired": 4}))
    assert table.send(table.player, table.gm) == []
    assert table.gm.scene(table.id).get(gun).pick.fields["fired"] == 4


def test_a_dot_given_up_is_refunded_once_on_both_sides(table):
    buy(table.player, table.id, "dexterity", 5)
    table.send(table.player, table.gm)
    for desk in (table.gm, table.player):
        desk.edit(table.id, "Award", lambda scene: ledger.award(scene, "A night", 3))
        buy(desk, table.id, "dexterity", 4)
    balance = table.gm.character(table.id).balance + 3
    assert table.send(table.player, table.gm) == table.send(table.gm, table.player) == []
    for desk in (table.gm, table.player):
        scene = desk.scene(table.id)
        assert (scene.rating("dexterity"), scene.character.balance) == (4, balance)


def test_a_copy_that_the_first_release_made_is_found_by_its_name_and_picks(table):
    gm = table.gm
    other = campaigns.blank_campaign(gm, table.campaign.game, "Other")
    copy = sheet_of(gm, table.id).but(id=new_id())
    with gm.step("Copy") as step:
        step.put(other)
        step.put(copy, other.id)
    change(table.player, table.id, concept="Deputy")
    update_from(gm, table.file_from(table.player), open_id=other.id)
    assert gm.character(copy.id).concept == "Deputy"
    assert gm.character(table.id).concept != "Deputy"


def test_one_command_takes_in_two_files_of_one_character(table, open_desk):
    files = [table.file_from(table.player)]
    change(table.player, table.id, concept="Deputy")
    files.append(table.file_from(table.player))
    other = open_desk("other")
    import_files(other, parse(["import", "--update", *map(str, [*files, files[0]])]))
    assert [each.concept for each in other.roster.find(other.campaigns()[0].id)] == ["Deputy"]
