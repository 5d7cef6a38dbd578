"""A typed view reads only fields that the game's data declares."""

from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.views import view_fields


def views_of(game, base=PickView):
    package = type(game).__module__.rpartition(".")[0]
    for view in base.__subclasses__():
        if view.__module__.startswith(package):
            yield view
        yield from views_of(game, view)


def test_every_attribute_of_a_view_is_a_field_of_its_kinds(game):
    kinds = game.blank_scene().rules.kinds
    views = list(views_of(game))
    assert views
    for view in views:
        declared = {field.id for kind in view.kinds for field in kinds[kind].fields}
        assert {field.id for field in view_fields(view)} <= declared | set(view.state), view
