import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.traits import trait_dice
from frontier_desk.games.deadlands.fight.rounds import DealRound
from frontier_desk.games.deadlands.rules.wounds import Victim
from frontier_desk.games.deadlands.sheet.effect_cells import effect_cell
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import PAIR, fighter, hero, preacher, space, standoff, written
from tests.playing import after, buttons, faces, given, press


def cast(hex):
    jo = given(given(fighter("Jo"), "hexslingin", 1), hex)
    scene = space(standoff(jo), faces(jo=2, hale=1), "AS")
    return after(scene, "hex", faces(hex=5), PAIR, fighter="Jo")[1]


def test_smite_raises_strength_a_step_for_each_success_until_the_fight_is_over():
    _, sheet = after(given(preacher(), "smite"), "miracle", faces(faith=[10, 2, 2]))
    assert trait_dice(sheet, "strength").code == "2d10"
    assert written(sheet)["Afflictions"] == []
    _, sheet = after(sheet, "miracle", faces(faith=[5, 2, 2]))
    assert trait_dice(sheet, "strength").code == "2d8"


def test_armor_o_righteousness_takes_the_roll_off_damage():
    _, sheet = after(given(preacher(), "armor-o-righteousness"), "miracle", faces(faith=[9, 2, 2]))
    assert Victim(sheet).protection("head").light == 9


def test_a_modifier_asks_once_and_lasts_its_rounds():
    scene = cast("mind-twist")
    with pytest.raises(Refusal, match="asked for only once"):
        space(scene)
    _, scene = press(
        scene, buttons(scene), "Choose the target", amount="1", rounds=2, trait="spirit"
    )
    fields = scene.rules.entries["mind-twist"].fields
    assert (fields["amount-pair"], fields["rounds"]) == ("1", 2)
    for dice in ("2d4", "2d4", "2d6"):
        assert trait_dice(scene.member("Hale"), "spirit").code == dice
        scene = after(scene, DealRound.procedure_id, faces(jo=1, hale=1))[1]


def test_healing_outside_a_fight_goes_to_someone_from_the_cast():
    jo = given(given(fighter("Jo"), "hexslingin", 1), "helpin-hand")
    outcome, jo = after(jo, "hex", faces(hex=5), PAIR)
    outcome, jo = press(jo, outcome.then, "Apply it", amount="2")
    patient = hero("Doc").changed(wounds={"guts": 3, "head": 1, "left-arm": 5}).character
    (choose,) = outcome.then
    jo = choose.act.then(patient.id).change(jo.with_member(patient))
    assert jo.members[patient.id].wounds == {"guts": 1, "left-arm": 5}


@pytest.mark.parametrize(
    ("best", "healer", "patient"), [(9, {}, {}), (8, {"guts": 3}, {"guts": 3, "head": 1})]
)
def test_lay_on_hands_heals_everything_or_copies_the_worst_wound(best, healer, patient):
    scene = standoff(given(given(fighter("Jo"), "faith", 2), "lay-on-hands").changed(id="Jo"))
    scene = scene.on_member("Jo", lambda jo: jo.with_character(jo.character.rated("spirit", 5)))
    scene = scene.on_member("Hale", lambda hale: hale.changed(wounds={"guts": 3, "head": 1}))
    _, scene = after(scene, "miracle", faces(faith=[best, 2]), fighter="Jo")
    assert (scene.members["Jo"].wounds, scene.members["Hale"].wounds) == (healer, patient)


def test_a_failed_holy_roller_loses_the_best_chip():
    sheet = given(preacher(), "holy-roller").changed(chips={"white": 1, "blue": 1})
    outcome, sheet = after(sheet, "miracle", faces(faith=[4, 2, 2]))
    assert press(sheet, outcome.then, "Let it stand")[1].character.chips == {"white": 1}


def test_the_menus_write_into_the_campaigns_rules():
    sheet = given(hero().changed(wind_lost=9), "ghost")
    form = effect_cell(sheet, sheet.get("ghost")).act

    def answered(amount):
        answers = filled(form.fields, {"does": "breath", "target": "self", "amount": amount})
        return form.then(answers).change(sheet)

    with pytest.raises(Refusal):
        answered("plenty")
    other = given(GAME.blank_scene(answered("1d6").rules), "ghost").changed(wind_lost=9)
    outcome, other = after(other, "use-power", faces(wind=4))
    assert english(outcome.steps[-1]) == "Nameless: Regains 4 Wind"
    assert derived.wind_left(other) == 7


def test_a_favor_from_store_has_its_effect():
    sheet = given(given(hero(), "guardian-spirit", 3), "speed-of-the-wolf", cost=2)
    sheet = sheet.with_fields("speed-of-the-wolf", {"target": "self", "amount": "6", "rounds": 0})
    _, sheet = after(sheet.changed(appeasement=3), "stored-favor")
    assert (derived.pace(sheet).total, sheet.character.appeasement) == (12, 1)
