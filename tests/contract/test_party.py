"""In every game, the heroes can all make the same check."""

from random import Random

from frontier_desk.desk.campaign import party, rolling
from frontier_desk.tabletop.fields import filled
from tests.keeping import documents_in, stored
from tests.playing import any_value


def test_each_check_is_one_step_with_a_line_for_everyone(desk, game, generated):
    heroes = [scene.changed(role="pc") for scene in generated(3)]
    home = stored(desk, heroes).campaign
    ids = [each.id for each in party.heroes(desk, home)]
    scene = party.together(desk, home, ids)
    random = Random(1)
    usual = [game.party.answers(scene, each) for each in game.party.usual_checks(scene)]
    assert 1 <= len(usual) <= 4
    assert all(game.party.check_value(hero, check).value for hero in heroes for check in usual)
    assert all(map(game.party.tracks, heroes))
    fields = game.party.check_fields(scene)
    others = [filled(fields, {f.id: any_value(f, random) for f in fields}) for _ in range(5)]
    before = documents_in(desk)
    for check in (*usual, *others):
        party.roll_all(desk, home, party.same_check(scene, ids, check), rolling.dice(random))
        assert [entry.by for entry in reversed(rolling.log(desk, home, 9))] == ids
        desk.undo()
        assert documents_in(desk) == before
