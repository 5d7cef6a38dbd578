import pytest

from frontier_desk.desk.exporting.gm_screen import screen_page
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Entry
from tests.paper import letter_boxes, page_texts, pdf_of, sheet_texts


def screen(game, rules=None, paper="letter"):
    return pdf_of(screen_page("Mesa", game.blank_scene(rules)), paper)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_gms_screen_is_one_page_inside_the_margins(game, paper):
    (((width, height), boxes),) = letter_boxes(screen(game, paper=paper))
    left, bottom, right, top = zip(*boxes, strict=True)
    assert len(boxes) > 1000
    assert min(left) > 38 and max(right) < width - 38
    assert min(bottom) > 26 and max(top) < height - 30


def test_the_gms_screen_survives_the_other_value_of_every_option(game):
    rules = game.blank_scene().rules
    for option in rules.option_fields:
        if option.kind == "flag":
            rules = rules.with_option(option.id, not option.default)
        elif option.kind == "choice":
            other = next(choice.id for choice in option.choices if choice.id != option.default)
            rules = rules.with_option(option.id, other)
    (text,) = page_texts(screen(game, rules))
    assert "HOUSE RULES IN FORCE" in text


def test_a_changed_table_shows_on_the_screen_and_on_a_second_side(game, generated):
    (scene,) = generated(1)
    rules = scene.rules
    for table in rules.tables.values():
        rows = tuple(row.but(name="Xyzzy") for row in table.rows)
        rules = rules.with_table(table.but(rows=rows))
    assert "Xyzzy" in page_texts(screen(game, rules))[0]
    assert "Xyzzy" in sheet_texts(scene.but(rules=rules))[1]


def test_the_second_side_says_what_each_rule_does(game, generated):
    (scene,) = generated(1)
    kinds = [*game.aids.rule_kinds, "ability"]
    for kind in kinds:
        entry = Entry(f"own-{kind}", kind, f"Own {kind}", "yours", summary=f"Does {kind} things.")
        scene = scene.with_pick(Pick(entry))
    back = " ".join(sheet_texts(scene)[1:])
    assert [kind for kind in kinds if f"Own {kind} Does {kind} things." not in back] == []


def test_a_card_has_every_weapon_and_boxes_to_tick(game, generated):
    for scene in generated(6):
        card = game.card(scene.but(medium="paper"))
        armed = {english(weapon.name) for weapon in card.weapons}
        assert armed >= {english(held.title) for held in scene.held("weapon")}
        assert all(track.marks for track in card.members[0].tracks)
        assert card.members[0].tracks
