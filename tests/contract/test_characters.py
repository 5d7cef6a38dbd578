"""What holds for a character of any game."""

from contextlib import suppress
from random import Random

from frontier_desk.desk.campaign import campaigns, cast, npcs, samples
from frontier_desk.desk.exporting import formats, pdf_files, requests
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.spreadsheet_columns import columns_of, row_of
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.messages import Refusal, english, minus
from frontier_desk.tabletop.rules.breakdown import Breakdown
from tests.keeping import documents_in, export, import_file, stored
from tests.paper import page_texts, text_of
from tests.playing import any_click, faults, parts_of, perform, sheet_values


def test_a_blank_character_has_a_sheet_and_breaks_no_rule(game):
    for form in game.info.forms:
        scene = game.blank_scene(form=form)
        assert game.screen(scene)
        assert [english(name) for name, _ in game.key_numbers(scene)] == [
            english(name) for name, _ in game.key_numbers(game.blank_scene())
        ]
    assert not faults(cast.as_npc(game.blank_scene()))


def test_a_blank_sheet_is_one_page_a_form(game):
    for paper in ("letter", "a4"):
        pages = page_texts(finish(pdf_files.printing_blank(game, paper)))
        assert len(pages) == len(game.info.forms)


def test_two_hundred_npcs_are_legal_armed_and_different(game, generated):
    scenes = generated(200)
    assert len(npcs.archetypes(scenes[0].rules)) >= 8
    assert [english(problem.message) for scene in scenes for problem in all_problems(scene)] == []
    rows = [row_of(scene, columns_of(scene)) for scene in scenes]
    assert all(row["Weapons"] and row["Look"] and row["Secrets"] for row in rows)
    assert len({row["Name"] for row in rows}) == 200
    numbers = {
        str(row | {"Name": "", "Look": "", "Voice": "", "Want": "", "Secrets": ""}) for row in rows
    }
    assert len(numbers) > 150


def test_characters_survive_json_pdf_and_spreadsheets(game, generated, open_desk, tmp_path):
    desk, scenes = open_desk(), generated(24)
    order = stored(desk, scenes)
    for suffix in (".json", ".pdf", ".csv", ".xlsx"):
        there = open_desk(suffix[1:])
        import_file(there, export(desk, order, tmp_path / f"out{suffix}", with_secrets=True))
        (campaign,) = there.campaigns()
        arrived = {each.name: there.scene(each.id) for each in there.roster.find(campaign.id)}
        for scene in scenes:
            other = arrived[scene.character.name]
            assert row_of(other, columns_of(other)) == row_of(scene, columns_of(scene))
            if suffix in (".json", ".pdf"):
                assert other.character.but(exchanges=()) == scene.character
                assert sheet_values(other) == sheet_values(scene)


def test_parts_screen_paper_and_export_agree(game, generated, desk, tmp_path):
    for scene in generated(9):
        order = stored(desk, [scene])
        path = export(desk, order, tmp_path / "sheet.pdf", second_side=False)
        (text,) = page_texts(path.read_bytes())
        values = sheet_values(scene)
        on_paper = [
            each
            for each in parts_of(game.paper(scene.but(medium="paper")))
            if isinstance(each, blocks.Score)
        ]
        on_screen = [
            each for each in parts_of(game.screen(scene)) if isinstance(each, blocks.Score)
        ]
        assert scene.character.name in text
        for score in on_paper:
            assert f"{english(score.value)} {english(score.name)}".strip() in text
        for score in on_screen:
            if isinstance(score.why, Breakdown) and english(score.value).lstrip("−").isdecimal():
                assert english(score.value) == minus(sum(part.amount for part in score.why.parts))
        for name, value in game.key_numbers(scene):
            assert values.get(english(name), value) == value
        shared = {english(score.name): english(score.value) for score in reversed(on_screen)}
        assert all(
            shared.get(english(s.name), english(s.value)) == english(s.value) for s in on_paper
        )


def test_undoing_any_run_of_edits_gives_the_start_and_redoing_the_end(game, desk):
    (campaign,) = samples.add_samples(desk, [game.id])
    start, random = documents_in(desk), Random(3)
    desk.store.undoable.clear()
    ids = [summary.id for summary in desk.roster.find(campaign.id)]
    for _ in range(120):
        id = random.choice(ids)
        action = any_click(game.screen(desk.scene(id)), random)
        with suppress(Refusal):
            desk.edit(id, "A click", lambda scene, action=action: perform(scene, action, random))
    end = documents_in(desk)
    assert len(desk.store.undoable) > 20
    while desk.store.undoable:
        desk.undo()
    assert documents_in(desk) == start
    while desk.store.redoable:
        desk.redo()
    assert documents_in(desk) == end


def test_the_sample_campaign_prints_every_way(game, desk, tmp_path):
    (campaign,) = samples.add_samples(desk, [game.id])
    book = text_of(
        export(desk, requests.whole_campaign(desk, campaign.id), tmp_path / "book.pdf").read_bytes()
    )
    for summary in desk.roster.find(campaign.id):
        if desk.roster.visibility(campaign.id, summary.id) != "known":
            continue
        assert (summary.cover_name or summary.name).split()[0] in book
        scene = desk.scene(summary.id).but(medium="paper")
        for layout in ("sheet", "cards", "poster", *game.printouts(scene)):
            printed = finish(
                formats.exporting(
                    desk, ExportRequest(campaign.id, [summary.id], layout=layout), ".pdf"
                )
            )
            assert (printed.notes, bool(text_of(printed.data))) == ([], True)
    handout = finish(formats.exporting(desk, ExportRequest(campaign.id, layout="rules"), ".pdf"))
    assert (handout.notes, "House rules" in text_of(handout.data)) == ([], True)


def test_a_character_opens_and_prints_when_its_entries_are_gone(game, generated, desk, tmp_path):
    (scene,) = generated(1)
    orphans = [
        pick.but(entry=pick.entry.but(id=f"gone-{n}"))
        for n, pick in enumerate(scene.character.picks)
    ]
    scene = scene.changed(picks=tuple(orphans))
    assert game.screen(scene)
    text = text_of(export(desk, stored(desk, [scene]), tmp_path / "sheet.pdf").read_bytes())
    assert english(scene.held("weapon")[0].entry.name) in text


def test_a_duplicated_campaign_shares_no_id(game, desk):
    (campaign,) = samples.add_samples(desk, [game.id])
    copy = finish(campaigns.duplicating(desk, campaign.id))
    originals = {row.id for row in documents_in(desk).values() if row.campaign_id == campaign.id}
    copies = [row for row in documents_in(desk).values() if row.campaign_id == copy]
    assert len(copies) == len(originals)
    assert not originals & {id for row in copies for id in campaigns.ids_in(row)}
