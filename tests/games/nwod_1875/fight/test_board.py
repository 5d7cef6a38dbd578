from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import duel, marked_dead
from tests.playing import board_of, button, next_step, parts_of, space_and_call


def test_the_aftermath_lists_the_wounded():
    parts = parts_of(GAME.board.aftermath(space_and_call(duel("pistol"), successes=2)))
    names = [english(part.text) for part in parts if isinstance(part, Name)]
    assert names == ["Bo", "0 aggravated, 2 lethal, 0 bashing"]


def test_a_card_says_dead_and_offers_no_attack():
    *_, order = board_of(marked_dead(duel("pistol"), "Bo"))
    name, _, more = order.blocks[1].head
    assert (english(name.text), english(name.note)) == ("Bo", "dead")
    assert [english(text) for text, _ in more.act.items] == ["Damage…", "Heal a box", "Condition…"]


def test_a_threat_is_made_as_its_form_is_filled_in():
    ask = button(duel("pistol"), "Make a threat").act
    scene = ask.then(Values({"target": "Cy", "how": "drawn"})).change(duel("pistol"))
    made = scene.fight.standoff
    assert (made.threat, made.target, made.how) == ("Ann", "Cy", "drawn")
    assert next_step(scene) == "Go for the guns"
